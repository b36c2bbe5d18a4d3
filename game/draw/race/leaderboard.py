"""The live standings: a row for each racer, the leader first."""

from pygame import Rect

from ...machine import Status
from ...maze import floor_name
from ...search import Moment
from ...search.standings import Place
from ...text import amount
from ..canvas import Canvas
from ..layout import cut_bottom, cut_left, cut_right, cut_top
from ..theme import Font, mix
from .frame import RaceFrame
from .lane_counts import MEANINGS, short
from .names import draw_face, draw_name, first_to_fit

ROWS = (88, 58, 36)  # units: the heights that a row can have
TO_GO_MEANS = "Moves to go: the fewest moves to the win from the best place that it has explored"


def _standing_text(frame: RaceFrame, place: Place) -> str:
    """`Leads by 6`, `17 behind`, `Arrived at step 85`."""
    moment, first = frame.moments[place.lane], frame.places[0]
    if moment.status is not Status.RUNNING:
        failure = "Gave up" if moment.status is Status.GAVE_UP else "Found no route"
        return f"Arrived at step {moment.step:,}" if moment.route else failure
    if place.to_go is None or first.to_go is None or len(frame.places) == 1:
        return moment.search.solver.motto
    if first.to_go == 0:
        return "Still searching"
    if place.rank != 1:
        return f"{place.to_go - first.to_go:,} behind"
    second = frame.places[1]
    if second.rank == 1:
        return "Tied"
    return f"Leads by {second.to_go - place.to_go:,}" if second.rank and second.to_go else "Leads"


def round_text(moment: Moment) -> str:
    """Of iterative deepening, and nothing for any other search."""
    return "" if moment.bound is None else f"round {moment.round:,}, bound {amount(moment.bound)}"


def progress(frame: RaceFrame, place: Place) -> float:
    total = frame.standings.total
    return 1 - place.to_go / total if place.to_go and total else float(place.to_go == 0)


def draw_row(canvas: Canvas, card: Rect, frame: RaceFrame, place: Place) -> None:
    """The taller the card, the more it says."""
    theme, moment = canvas.theme, frame.moments[place.lane]
    color = theme.agent(frame.name(place.lane))
    leads = frame.leads(place.lane)
    plain = mix(theme.panel, theme.raised, 0.55)
    canvas.box(card, mix(theme.panel, color, 0.17) if leads else plain, 10)
    if leads or frame.lit == place.lane:
        canvas.box(card, theme.text if frame.lit == place.lane else color, 10, 1.5)
    is_full, is_low = card.h >= canvas.px(ROWS[0] - 1), card.h < canvas.px(ROWS[1] - 1)
    room = card.inflate(-canvas.px(20), -canvas.px(14 if is_full else 8))
    if is_full:
        foot = cut_bottom(room, canvas.px(16), canvas.px(3))
        text = round_text(moment) or f"{moment.counts.explored:,} explored"
        meaning = "Explored" if moment.bound is None else "Bound"
        frame.explain(canvas.text(text, foot, Font.SMALL, theme.muted), MEANINGS[meaning])
        there = "" if place.to_go is None else f"{int(100 * progress(frame, place))}% there"
        where = floor_name(frame.layer_of(place.lane)) if frame.maze.layers > 1 else there
        canvas.text(where, foot, Font.SMALL, theme.muted, "midright")
    track = cut_bottom(room, canvas.px(8 if is_full else 4), canvas.px(5 if is_full else 2))
    if is_full:
        flag = cut_right(track, canvas.px(14), canvas.px(5))
        canvas.stamp("tiles/goal", (flag.centerx, flag.centery - 2), canvas.px(16), theme.good)
    canvas.bar(track, progress(frame, place), color, theme.background)
    _draw_heading(canvas, room, frame, place, leads, is_low)


def _draw_heading(
    canvas: Canvas, room: Rect, frame: RaceFrame, place: Place, leads: bool, is_low: bool
) -> None:
    theme, name = canvas.theme, frame.name(place.lane)
    rank = cut_left(room, canvas.px(12), canvas.px(5))
    font, ink = Font.STRONG if is_low else Font.HEADING, theme.gold if leads else theme.muted
    canvas.text(str(place.rank or "–"), rank.inflate(8, 0), font, ink, "center")
    draw_face(canvas, name, room, 20 if is_low else 30, 7)
    if place.to_go == 0:
        icon = "trophy" if place.rank == 1 else "check"
        spot = cut_right(room, canvas.px(18), canvas.px(2)).center
        canvas.icon(icon, spot, theme.gold if place.rank == 1 else theme.good, 20)
    elif place.to_go is not None and place.lane in frame.starters:
        text = short(place.to_go)
        large = Font.TITLE if len(text) <= 3 and not is_low else Font.HEADING
        taken = canvas.text(text, room, large, theme.agent(name), "midright")
        frame.explain(taken, TO_GO_MEANS)
        cut_right(room, taken.w + canvas.px(5))
    label, fonts = frame.label(place.lane), (font, Font.STRONG, Font.SMALL)
    if is_low:
        draw_name(canvas, label, room, *fonts)
        return
    lines = room.move_to(height=canvas.px(38), center=room.center)
    draw_name(canvas, label, cut_top(lines, canvas.px(22)), *fonts)
    text = _standing_text(frame, place)
    text = first_to_fit(canvas, lines.w, Font.SMALL, text, text.removeprefix("Arrived at "))
    canvas.text(text, lines, Font.SMALL, ink)
