"""One lane's card: who runs, its counts and the head of its frontier, around its board."""

from typing import NamedTuple

from pygame import Rect

from game.draw.canvas import Canvas
from game.draw.layout import cut_bottom, cut_left, cut_right, cut_top, grid
from game.draw.theme import Color, Font, mix
from game.machine import State
from game.maze import Maze, floor_name
from game.search import Frontier, Moment
from game.text import ordinal, plural

# In units.
_PADDING, _GAP, _TITLE = 12, 12, 30
_FIGURES, _HEAD, _SIDE = 42, 48, 104
_MOST_CHIPS = 8


class Card(NamedTuple):
    whole: Rect
    title: Rect
    board: Rect
    figures: list[Rect]
    head: Rect


def lay_out(canvas: Canvas, room: Rect, count: int, maze: Maze) -> list[Card]:
    """Of all ways to arrange the lanes, the one that shows the maze largest."""

    def tile(cards: list[Card]) -> float:
        return min(cards[0].board.w / maze.cols, cards[0].board.h / maze.rows)

    ways = [
        [
            _card(canvas, place, beside)
            for place in grid(room, -(-count // rows), rows, canvas.px(_GAP))
        ]
        for rows in (1, 2, 3)
        for beside in (False, True)
        if rows <= count
        and room.h // rows >= canvas.px(190)
        and room.w * rows // count >= canvas.px(190)
    ]
    usable = [cards for cards in ways if min(cards[0].board.size) >= canvas.px(70)]
    return max(
        usable or ways or [[_card(canvas, p, True) for p in grid(room, 3, 2, canvas.px(_GAP))]],
        key=tile,
    )[:count]


def _card(canvas: Canvas, whole: Rect, beside: bool) -> Card:
    room = whole.inflate(-2 * canvas.px(_PADDING), -2 * canvas.px(_PADDING - 2))
    title = cut_top(room, canvas.px(_TITLE), canvas.px(6))
    if beside:
        side = cut_right(
            room, canvas.px(_SIDE if room.w < canvas.px(520) else _SIDE + 40), canvas.px(8)
        )
        height = min(canvas.px(_FIGURES + 4), max(canvas.px(19), (side.h - canvas.px(_HEAD)) // 4))
        height = height if height >= canvas.px(_FIGURES) else min(height, canvas.px(22))
        figures = [cut_top(side, height) for _ in range(4)]
        cut_top(side, canvas.px(4))
        return Card(whole, title, room, figures, side)
    head = cut_bottom(room, canvas.px(_HEAD), canvas.px(7))
    shares = (0.25, 0.3, 0.25, 0.2) if room.w >= canvas.px(228) else (0.33, 0.4, 0.27)
    row = cut_bottom(room, canvas.px(_FIGURES), canvas.px(6))
    figures = [cut_left(row, round(head.w * share)) for share in shares]
    return Card(whole, title, room, figures, head)


def draw_card(
    canvas: Canvas, card: Card, moment: Moment, place: int | None, layer: int, muddy: bool
) -> None:
    """All but the board. `place` is the lane's, once it has arrived."""
    canvas.panel(card.whole)
    if place == 1:
        canvas.box(card.whole, canvas.theme.gold, 14, 1.5)
    floor = floor_name(layer) if moment.search.maze.layers > 1 else ""
    _draw_title(canvas, card.title, moment, place, floor)
    _draw_figures(canvas, card.figures, moment, muddy)
    _draw_head(canvas, card.head, moment)


def _draw_title(canvas: Canvas, room: Rect, moment: Moment, place: int | None, floor: str) -> None:
    theme, solver, room = canvas.theme, moment.search.solver, room.copy()
    canvas.agent(
        solver.name, cut_left(room, canvas.px(26), canvas.px(8)).center, canvas.px(26), glow=False
    )
    spare = room.w - canvas.width(solver.label, Font.HEADING) - canvas.px(88 if floor else 30)
    badge, color = "", theme.muted
    if place:
        long = f"{ordinal(place)} · step {moment.step:,}"
        badge = long if canvas.width(long, Font.STRONG) <= spare else ordinal(place)
        color = theme.gold if place == 1 else theme.muted
    elif moment.state is not State.RUNNING:
        badge = "gave up" if moment.state is State.GAVE_UP else "no route"
    if badge:
        cut_right(room, canvas.pill(badge, room, color).w + canvas.px(6))
    font = Font.HEADING if canvas.width(solver.label, Font.HEADING) <= room.w else Font.STRONG
    cut_left(room, canvas.text(solver.label, room, font).w + canvas.px(9))
    note = floor or solver.motto
    if canvas.width(note, Font.SMALL) <= room.w:
        canvas.text(
            note, room.move(0, canvas.px(2)), Font.SMALL, theme.text if floor else theme.muted
        )


def _draw_figures(canvas: Canvas, places: list[Rect], moment: Moment, muddy: bool) -> None:
    counts, route, solver = moment.counts, moment.route, moment.search.solver
    kind = "" if solver.frontier is Frontier.NONE else f" {solver.frontier.value}"
    second = ("Backtracks", counts.backtracks)
    figures: list[tuple[str, int | None]] = [
        ("Explored", counts.explored),
        second if counts.backtracks is not None else ("Waiting", counts.waiting),
        (f"Peak{kind}", counts.peak_frontier or None),
        ("Cost" if muddy else "Moves", route.cost if route else None),
    ]
    if len(places) < len(figures):
        del figures[2]  # the results give the peak too
    for place, (label, value) in zip(places, figures, strict=True):
        color = canvas.theme.gold if route and place is places[-1] else None
        if canvas.width(label, Font.SMALL) > place.w - canvas.px(4):
            label = label.split()[0]
        _draw_figure(canvas, place, label, value, color)


def short(value: int) -> str:
    """A large count in five characters."""
    return (
        f"{value / 1e6:.1f}M"
        if value >= 10**6
        else f"{value // 1000}k"
        if value >= 10**4
        else str(value)
    )


def _draw_figure(
    canvas: Canvas, place: Rect, label: str, value: int | None, color: Color | None
) -> None:
    room = place.move_to(width=place.w - canvas.px(4))
    tall = place.h >= canvas.px(_FIGURES)
    if not tall:
        cut_left(room, canvas.text(label, room, Font.SMALL, canvas.theme.muted).w + canvas.px(2))
    text = "–" if value is None else f"{value:,}"
    if value and canvas.width(text, Font.MONO_SMALL) > room.w:
        text = short(value)
    if tall:
        canvas.figure(room, text, label, color)
    else:
        font = Font.MONO_BOLD if canvas.width(text, Font.MONO_BOLD) <= room.w else Font.MONO_SMALL
        canvas.text(text, room, font, color, "midright")


def _draw_head(canvas: Canvas, room: Rect, moment: Moment) -> None:
    """The first few waiting cells, as many as there is room for."""
    theme, solver, maze, room = canvas.theme, moment.search.solver, moment.search.maze, room.copy()
    if moment.step and not moment.counts.peak_frontier:
        canvas.paragraph("It keeps no cells waiting.", room, Font.SMALL, theme.muted)
        return
    first = {Frontier.STACK: "top", Frontier.HEAP: "best", Frontier.QUEUE: "next"}.get(
        solver.frontier, "oldest"
    )
    heading = f"{solver.frontier_name.upper()}, {first} first"
    heading = (
        heading if canvas.width(heading, Font.CAPS) <= room.w else solver.frontier_name.upper()
    )
    canvas.text(heading, cut_top(room, canvas.px(20), canvas.px(2)), Font.CAPS, theme.muted)
    waiting, gap = moment.counts.waiting, canvas.px(4)
    width = canvas.width(maze.label(maze.size - 1)[1:-1], Font.MONO_SMALL) + canvas.px(12)
    more = canvas.width(f"+{short(waiting)}", Font.SMALL) + gap
    rows = max(1, (room.h + gap) // canvas.px(28))
    places = [
        Rect(x, room.y + row * canvas.px(28), width, canvas.px(24))
        for row in range(rows)
        for x in range(
            room.x, room.right - width + 1 - (more if row == rows - 1 else 0), width + gap
        )
    ][:_MOST_CHIPS] or [Rect(room.x, room.y, min(width, room.w), canvas.px(24))]
    entries = moment.frontier(len(places))
    for number, (entry, place) in enumerate(zip(entries, places, strict=False)):
        canvas.box(place, mix(theme.panel, theme.agent(solver.name), 0.17 if number else 0.45), 6)
        canvas.text(maze.label(entry.cell)[1:-1], place, Font.MONO_SMALL, align="center")
    if not entries:
        canvas.text("empty", places[0].move_to(width=room.w), Font.SMALL, theme.muted)
    elif waiting > len(entries):
        last = places[-1]
        after = Rect(last.right + gap, last.y, room.right - last.right, last.h)
        after = after if after.w >= more else Rect(room.x, last.bottom + gap, room.w, last.h)
        if after.bottom <= room.bottom + gap:
            canvas.text(f"+{short(waiting - len(entries))}", after, Font.SMALL, theme.muted)


def draw_failure(canvas: Canvas, board: Rect, moment: Moment) -> Rect:
    """Why a lane has no route, on a note that is cut off the foot of its board."""
    reached = f"Reached {plural(moment.counts.explored, 'cell')}, but no goal"
    text = moment.search.gave_up or reached
    lines = len(canvas.wrap(text, board.w - canvas.px(16), Font.SMALL))
    note = cut_bottom(
        board, min(board.h // 2, lines * canvas.line_height(Font.SMALL) + canvas.px(8))
    )
    canvas.box(note, canvas.theme.raised, 6)
    canvas.paragraph(text, note.inflate(-canvas.px(16), -canvas.px(7)), Font.SMALL)
    return note
