"""What is called out over a race, and the countdown before it."""

from typing import NamedTuple

from pygame import Rect

from ...maze import Maze
from ...search import LevelGraph
from ...search.standings import LeadChange
from ...text import listed, plural
from ..canvas import Canvas
from ..layout import cut_bottom, cut_left, cut_right, cut_top
from ..theme import Font, mix
from . import RaceView
from .frame import RaceFrame
from .names import draw_face, draw_name

HEADLINE, COLUMN = 40, 226  # units
_MOST_EARLIER = 6
_TAKES_LEAD = "takes the lead"


class Callout(NamedTuple):
    lane: int
    headline: str
    detail: str = ""


def callout(frame: RaceFrame, span: float, is_slowed: bool = False) -> Callout | None:
    """The winner, once there is one. Before that, a change of lead within the last `span` steps."""
    first = frame.places[0]
    if len(frame.moments) < 2:
        return None
    if frame.replays and frame.run(moment := frame.moments[frame.featured]) < 1:
        moves = plural(len(moment.search.route_states) - 1, "move")
        return Callout(frame.featured, f"{frame.label(frame.featured)}'s run", moves)
    if first.to_go == 0:
        winners = [frame.label(place.lane) for place in frame.places if place.rank == 1]
        headline = f"{winners[0]} wins" if len(winners) == 1 else f"{listed(winners)} tie"
        return Callout(first.lane, headline, f"at step {first.since:,}")
    if is_slowed:
        question = f"{frame.label(first.lane)} or {frame.label(frame.places[1].lane)}?"
        return Callout(first.lane, "A close finish", question)
    changes = frame.lead_changes
    is_fresh = changes and frame.step - changes[-1].step <= span
    return _of_change(frame, changes[-1]) if is_fresh else None


def about(frame: RaceFrame, view: RaceView) -> str:
    """A line for when there is no news."""
    level = frame.standings.graph
    pieces = level.referee.pieces if isinstance(level, LevelGraph) else None
    is_shared = view is not RaceView.LANES and frame.step and not frame.results
    if is_shared and pieces and (pieces.gems or pieces.hunter or pieces.coloured):
        return f"The pieces stand as {frame.label(frame.featured)} has left them."
    return frame.maze.header.get("about", "")


def _of_change(frame: RaceFrame, change: LeadChange) -> Callout:
    step, lane, passed = change
    past = "" if passed is None else f"past {frame.label(passed)}, "
    detail = f"{past}with {plural(frame.standings.to_go(lane, step), 'move')} to go"
    return Callout(lane, f"{frame.label(lane)} {_TAKES_LEAD}", detail)


def cut_news(canvas: Canvas, room: Rect, maze: Maze) -> Rect:
    """The place for the news of a flat board: a column, if the maze leaves one, or else a row."""
    spare = room.w - room.h * maze.cols // maze.rows
    if spare < canvas.px(COLUMN):
        return cut_top(room, canvas.px(HEADLINE), canvas.px(2))
    width = max(canvas.px(COLUMN), min(spare // 2, canvas.px(COLUMN + 50)))
    return cut_left(room, width - canvas.px(10), canvas.px(10))


def draw_news(
    canvas: Canvas,
    place: Rect,
    frame: RaceFrame,
    news: Callout | None,
    aside: str,
    align: str = "center",
) -> None:
    """In a column, the earlier changes of lead follow the news."""
    if place.w > place.h:
        draw_headline(canvas, place, frame, news, aside, align)
        return
    px, theme, room = canvas.px, canvas.theme, place.copy()
    if aside:
        height = len(canvas.wrap(aside, room.w - px(24))) * canvas.line_height() + px(20)
        note = cut_bottom(room, min(height, room.h // 2), px(6))
        canvas.box(note, mix(theme.panel, theme.raised, 0.4), 12)
        canvas.paragraph(aside, note.inflate(-px(24), -px(18)), color=theme.muted)
    if news:
        _draw_news_card(canvas, cut_top(room, px(66), px(8)), frame, news)
    for change in reversed(frame.lead_changes[-_MOST_EARLIER:]):
        if room.h >= px(30) and _of_change(frame, change) != news:
            row = cut_top(room, px(30), px(4))
            canvas.box(row, mix(theme.panel, theme.raised, 0.4), 9)
            row.inflate_ip(-px(18), 0)
            draw_face(canvas, frame.name(change.lane), row, 18, 7)
            when = canvas.text(f"step {change.step:,}", row, Font.SMALL, theme.muted, "midright")
            cut_right(row, when.w + px(6))
            draw_name(canvas, f"{frame.label(change.lane)} led", row, Font.SMALL)


def _draw_news_card(canvas: Canvas, card: Rect, frame: RaceFrame, news: Callout) -> None:
    theme, name, px = canvas.theme, frame.name(news.lane), canvas.px
    canvas.box(card, mix(theme.panel, theme.agent(name), 0.2), 14)
    canvas.box(card, theme.agent(name), 14, 1.5)
    room = card.inflate(-px(22), -px(16))
    canvas.text(news.detail, cut_bottom(room, px(20)), Font.SMALL)
    draw_face(canvas, name, room, 24, 7)
    _draw_headline_text(canvas, room, news)


def _draw_headline_text(canvas: Canvas, room: Rect, news: Callout) -> Rect:
    fits = canvas.width(news.headline, Font.STRONG) <= room.w
    text = news.headline if fits else news.headline.replace(_TAKES_LEAD, "leads")
    return draw_name(canvas, text, room, Font.HEADING, Font.STRONG)


def draw_callout(
    canvas: Canvas, room: Rect, frame: RaceFrame, news: Callout, align: str = "midtop"
) -> None:
    """On a pill at that point of the room. The detail is left out where it would not fit."""
    theme, name = canvas.theme, frame.name(news.lane)
    color, height = theme.agent(name), min(room.h, canvas.px(36))
    brief = canvas.width(news.headline, Font.HEADING) + canvas.px(62)
    whole = brief + canvas.width(news.detail) + canvas.px(12)
    width = whole if whole <= room.w and news.detail else min(brief, room.w)
    pill = Rect(0, 0, width, height).move_to(**{align: getattr(room, align)})
    canvas.box(pill, mix(theme.panel, color, 0.2), 18)
    canvas.box(pill, color, 18, 1.5)
    inside = pill.inflate(-canvas.px(22), 0)
    draw_face(canvas, name, inside, 24, 8)
    cut_left(inside, _draw_headline_text(canvas, inside, news).w + canvas.px(12))
    if width == whole:
        canvas.text(news.detail, inside.move(0, canvas.px(1)), color=mix(theme.text, color, 0.25))


def draw_headline(
    canvas: Canvas,
    row: Rect,
    frame: RaceFrame,
    news: Callout | None,
    aside: str,
    align: str = "center",
) -> None:
    """Over a shared board: the news, or else a quiet line on the race."""
    if news:
        draw_callout(canvas, row, frame, news, align)
    elif aside:
        width = min(row.w, canvas.width(aside) + canvas.px(28))
        pill = row.move_to(size=(width, canvas.px(28)), **{align: getattr(row, align)})
        canvas.box(pill, canvas.theme.panel, 14)
        inside = pill.inflate(-canvas.px(20), 0)
        canvas.text(aside, inside, color=canvas.theme.muted, align="center")


def draw_countdown(canvas: Canvas, room: Rect, count: int, share: float) -> None:
    """`share` is how much of this number's time is left."""
    theme = canvas.theme
    card = Rect(0, 0, canvas.px(150), canvas.px(138)).move_to(center=room.center)
    canvas.stamp("tiles/glow", card.center, canvas.px(380), theme.background)
    canvas.box(card, theme.raised, 22)
    canvas.box(card, theme.gold, 22, 2)
    canvas.text(str(count), card.move(0, -canvas.px(20)), Font.HERO, theme.gold, "center")
    track = Rect(0, 0, canvas.px(90), canvas.px(5)).move_to(center=card.center)
    canvas.bar(track.move(0, canvas.px(22)), share, theme.gold)
    canvas.text("any key skips", card.move(0, canvas.px(46)), Font.SMALL, theme.muted, "center")
