"""One lane's card: who runs and how it stands, around its board."""

from collections.abc import Sequence

from pygame import Rect

from ..machine import Status
from ..maze import floor_name
from ..search import Moment
from ..search.results import Results
from ..text import ordinal, plural
from .canvas import Canvas
from .lane_counts import draw_figures, draw_head
from .lane_layout import LaneCard
from .layout import cut_bottom, cut_left, cut_right
from .theme import Font


def draw_card(
    canvas: Canvas,
    card: LaneCard,
    moment: Moment,
    everyone: Sequence[Moment],
    results: Results | None,
    layer: int,
) -> None:
    """All but the board. The two awards are equal, so either one gives it a gold edge."""
    ahead = sum(other.step < moment.step for other in everyone if other.route)
    place = 1 + ahead if moment.route else None
    cheapest = results is not None and any(s.lane is moment.search for s in results.cheapest)
    canvas.panel(card.whole)
    if place == 1 or cheapest:
        canvas.box(card.whole, canvas.theme.gold, 14, 1.5)
    floor = floor_name(layer) if moment.search.maze.layers > 1 else ""
    room = card.title.copy()
    _draw_badges(canvas, room, moment, place, cheapest, canvas.px(60 if floor else 0))
    _draw_name(canvas, room, moment, floor)
    draw_figures(canvas, card.figures, moment, cheapest)
    if card.head:
        draw_head(canvas, card.head, moment)


def _draw_badges(
    canvas: Canvas, room: Rect, moment: Moment, place: int | None, cheapest: bool, reserved: int
) -> None:
    """They are cut off the right of the room."""
    theme, text = canvas.theme, "gave up" if moment.status is Status.GAVE_UP else "no route"
    if place:
        text = f"{ordinal(place)} · step {moment.step:,}"
        name = max(canvas.px(44), canvas.width(moment.search.solver.label, Font.HEADING))
        needed = reserved + name + canvas.width(text, Font.STRONG) + canvas.px(90)
        text = text if room.w >= max(needed, reserved + canvas.px(270)) else ordinal(place)
    if moment.status is not Status.RUNNING:
        pill = canvas.pill(text, room, theme.gold if place == 1 else theme.muted)
        cut_right(room, pill.w + canvas.px(5))
    if cheapest:
        disc = cut_right(room, canvas.px(24), canvas.px(4))
        canvas.stamp("tiles/dot", disc.center, disc.w, theme.gold)
        canvas.icon("trophy", disc.center, theme.panel, 16)


def _draw_name(canvas: Canvas, room: Rect, moment: Moment, floor: str) -> None:
    theme, solver = canvas.theme, moment.search.solver
    face = cut_left(room, canvas.px(26), canvas.px(8))
    canvas.agent(solver.name, face.center, face.w, glow=False)
    spare = room.w - (canvas.width(floor, Font.SMALL) + canvas.px(9) if floor else 0)
    font = Font.HEADING if canvas.width(solver.label, Font.HEADING) <= spare else Font.STRONG
    cut_left(room, canvas.text(solver.label, room, font).w + canvas.px(9))
    note, color = (floor, theme.text) if floor else (solver.motto, theme.muted)
    if canvas.width(note, Font.SMALL) <= room.w:
        canvas.text(note, room.move(0, canvas.px(2)), Font.SMALL, color)


def draw_failure(canvas: Canvas, board: Rect, moment: Moment) -> Rect:
    """Why a lane has no route, on a note that is cut off the foot of its board."""
    reached = f"Reached {plural(moment.counts.explored, moment.graph.noun)}, but no goal"
    text = moment.search.gave_up or reached
    lines = len(canvas.wrap(text, board.w - canvas.px(16), Font.SMALL))
    note = cut_bottom(
        board, min(board.h // 2, lines * canvas.line_height(Font.SMALL) + canvas.px(8))
    )
    canvas.box(note, canvas.theme.raised, 6)
    canvas.paragraph(text, note.inflate(-canvas.px(16), -canvas.px(7)), Font.SMALL)
    return note
