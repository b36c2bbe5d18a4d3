"""One lane's card: who runs and how it stands, around its board."""

from pygame import Rect

from ...machine import Status
from ...maze import floor_name
from ...search import Moment
from ...text import ordinal, plural
from ..board import View
from ..canvas import Canvas
from ..estimates import draw_overestimate
from ..layout import cut_bottom, cut_left, cut_right
from ..searches import draw_search
from ..theme import DARK, Font
from .frame import RaceFrame
from .lane_counts import draw_figures, draw_head, short
from .lane_layout import LaneCard
from .leaderboard import TO_GO_MEANS, round_text
from .names import draw_name
from .podium import draw_route_badge

_LEAST_NAME = 96  # units that the face and the name keep, whatever else the title holds


def draw_card(canvas: Canvas, card: LaneCard, frame: RaceFrame, lane: int, layer: int) -> None:
    """All but the board. The leader's edge has its own colour, and only the winner's is gold."""
    theme, moment, results = canvas.theme, frame.moments[lane], frame.results
    cheapest = results is not None and any(s.lane is moment.search for s in results.cheapest)
    canvas.panel(card.whole)
    if frame.has_won(lane):
        canvas.box(card.whole, theme.gold, 14, 2)
    elif frame.leads(lane):
        canvas.box(card.whole, theme.agent(frame.name(lane)), 14, 1.5)
    floor = floor_name(layer) if frame.maze.layers > 1 else ""
    room, solver = card.title.copy(), moment.search.solver
    needed = canvas.width(f"{solver.label}  {floor}", Font.STRONG) + canvas.px(44)
    _draw_standing(canvas, room, frame, lane, max(canvas.px(_LEAST_NAME), needed))
    if cheapest:
        badge = cut_right(room, canvas.px(22), canvas.px(4))
        draw_route_badge(canvas, badge)
        frame.explain(badge, "Best route: no racer found a cheaper one")
    _draw_racer(canvas, room, moment, floor)
    if card.figures:
        draw_figures(canvas, card.figures, frame, lane, cheapest)
    if card.head:
        draw_head(canvas, card.head, moment)


def _draw_standing(canvas: Canvas, room: Rect, frame: RaceFrame, lane: int, reserved: int) -> None:
    """It is cut off the right of the room, and says less rather than take what is reserved."""
    theme, moment, place = canvas.theme, frame.moments[lane], frame.place_of(lane)
    rank = ordinal(place.rank) if place.rank and frame.is_contest else ""
    if moment.route:
        detail = f"step {moment.step:,}"
    elif moment.status is not Status.RUNNING:
        rank, detail = "gave up" if moment.status is Status.GAVE_UP else "no route", ""
    else:
        detail = "" if place.to_go is None else f"{short(place.to_go)} to go"
    if frame.has_won(lane):
        cup = cut_right(room, canvas.px(26), canvas.px(5))
        canvas.stamp("tiles/dot", cup.center, cup.w, DARK.gold)
        canvas.icon("trophy", cup.center, DARK.background, 17)
    elif rank:
        color = theme.agent(frame.name(lane)) if place.rank == 1 else theme.muted
        cut_right(room, canvas.pill(rank, room, color).w + canvas.px(6))
    width = canvas.width(detail, Font.LABEL)
    if detail and room.w - width >= reserved:
        ink = theme.gold if frame.has_won(lane) else theme.text
        spot = canvas.text(detail, cut_right(room, width, canvas.px(6)), Font.LABEL, ink)
        frame.explain(spot, "The step at which it arrived" if moment.route else TO_GO_MEANS)


def _draw_racer(canvas: Canvas, room: Rect, moment: Moment, floor: str) -> None:
    theme, solver = canvas.theme, moment.search.solver
    face = cut_left(room, min(room.h, canvas.px(26)), canvas.px(8))
    canvas.agent(solver.name, face.center, face.w, glow=False)
    spare = room.w - (canvas.width(floor, Font.SMALL) + canvas.px(9) if floor else 0)
    fonts = Font.HEADING, Font.STRONG, Font.SMALL
    name = draw_name(canvas, solver.label, room.move_to(width=max(spare, room.w // 2)), *fonts)
    cut_left(room, name.w + canvas.px(9))
    note = floor or round_text(moment)
    note, color = (note, theme.text) if note else (solver.motto, theme.muted)
    if canvas.width(note, Font.SMALL) <= room.w:
        canvas.text(note, room.move(0, canvas.px(2)), Font.SMALL, color)


def draw_board(view: View, frame: RaceFrame, lane: int) -> None:
    moment = frame.moments[lane]
    draw_search(view, moment, frame.glide_of(moment), frame.run(moment))
    if too_high := frame.overestimate(lane):
        draw_overestimate(view, too_high)


def failure_text(moment: Moment) -> str:
    """Why a lane has ended without a route. Nothing, if it has not."""
    if moment.status in (Status.RUNNING, Status.DONE):
        return ""
    reached = f"Reached {plural(moment.counts.explored, moment.graph.noun)}, but no goal"
    return moment.search.gave_up or reached


def reasons(frame: RaceFrame) -> list[str]:
    """Why racers have given up, for a board that they share."""
    return [
        f"{moment.search.solver.label} gave up: {moment.search.gave_up}"
        for moment in frame.moments
        if moment.status is Status.GAVE_UP
    ]


def draw_note(canvas: Canvas, board: Rect, text: str, most: float = 0.5) -> Rect:
    """It is cut off the foot of a board, and takes at most that share of it."""
    lines = len(canvas.wrap(text, board.w - canvas.px(16), Font.SMALL))
    height = lines * canvas.line_height(Font.SMALL) + canvas.px(8)
    note = cut_bottom(board, min(round(board.h * most), height), canvas.px(3))
    canvas.box(note, canvas.theme.raised, 6)
    canvas.paragraph(text, note.inflate(-canvas.px(16), -canvas.px(7)), Font.SMALL)
    return note
