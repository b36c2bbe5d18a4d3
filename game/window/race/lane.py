"""One lane's card: who runs, its counts and the head of its frontier, around its board."""

from typing import NamedTuple

from pygame import Rect

from game.draw.layout import cut_bottom, cut_left, cut_right, cut_top, grid
from game.draw.theme import Color, Font, mix
from game.machine import State
from game.maze import Maze
from game.search import Frontier, Moment
from game.text import ordinal, plural
from game.window.ui import Ui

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


def lay_out(ui: Ui, room: Rect, count: int, maze: Maze) -> list[Card]:
    """Of all ways to arrange the lanes, the one that shows the maze largest."""

    def tile(cards: list[Card]) -> float:
        return min(cards[0].board.w / maze.cols, cards[0].board.h / maze.rows)

    ways = [
        [_card(ui, place, beside) for place in grid(room, -(-count // rows), rows, ui.px(_GAP))]
        for rows in (1, 2, 3)
        for beside in (False, True)
        if rows <= count and room.h // rows >= ui.px(190) and room.w * rows // count >= ui.px(190)
    ]
    usable = [cards for cards in ways if min(cards[0].board.size) >= ui.px(70)]
    return max(
        usable or ways or [[_card(ui, p, True) for p in grid(room, 3, 2, ui.px(_GAP))]], key=tile
    )[:count]


def _card(ui: Ui, whole: Rect, beside: bool) -> Card:
    room = whole.inflate(-2 * ui.px(_PADDING), -2 * ui.px(_PADDING - 2))
    title = cut_top(room, ui.px(_TITLE), ui.px(6))
    if beside:
        side = cut_right(room, ui.px(_SIDE if room.w < ui.px(520) else _SIDE + 40), ui.px(8))
        height = min(ui.px(_FIGURES + 4), max(ui.px(19), (side.h - ui.px(_HEAD)) // 4))
        height = height if height >= ui.px(_FIGURES) else min(height, ui.px(22))
        figures = [cut_top(side, height) for _ in range(4)]
        cut_top(side, ui.px(4))
        return Card(whole, title, room, figures, side)
    head = cut_bottom(room, ui.px(_HEAD), ui.px(4))
    figures = grid(cut_bottom(room, ui.px(_FIGURES), ui.px(6)), 4)
    return Card(whole, title, room, figures, head)


def draw_title(ui: Ui, room: Rect, moment: Moment, place: int | None, floor: str) -> None:
    """`place` is the lane's, once it has arrived."""
    theme, solver, room = ui.theme, moment.search.solver, room.copy()
    ui.agent(solver.name, cut_left(room, ui.px(26), ui.px(8)).center, ui.px(26), glow=False)
    spare = room.w - ui.width(solver.label, Font.HEADING) - ui.px(30)
    badge, color = "", theme.muted
    if place:
        long = f"{ordinal(place)} · step {moment.step:,}"
        badge = long if ui.width(long, Font.STRONG) <= spare else ordinal(place)
        color = theme.gold if place == 1 else theme.muted
    elif moment.state is not State.RUNNING:
        badge = "gave up" if moment.state is State.GAVE_UP else "no route"
    if badge:
        cut_right(room, ui.pill(badge, room, color).w + ui.px(6))
    font = Font.HEADING if ui.width(solver.label, Font.HEADING) <= room.w else Font.STRONG
    cut_left(room, ui.text(solver.label, room, font).w + ui.px(9))
    note = floor or solver.motto
    if ui.width(note, Font.SMALL) <= room.w:
        ui.text(note, room.move(0, ui.px(2)), Font.SMALL, theme.text if floor else theme.muted)


def draw_figures(ui: Ui, places: list[Rect], moment: Moment, muddy: bool) -> None:
    counts, route, solver = moment.counts, moment.route, moment.search.solver
    kind = "" if solver.frontier is Frontier.NONE else f" {solver.frontier.value}"
    second = ("Backtracks", counts.backtracks)
    figures: list[tuple[str, int | None]] = [
        ("Explored", counts.explored),
        second if counts.backtracks is not None else ("Waiting", counts.waiting),
        (f"Peak{kind}", counts.peak_frontier),
        ("Cost" if muddy else "Moves", route.cost if route else None),
    ]
    for number, (place, (label, value)) in enumerate(zip(places, figures, strict=True)):
        color = ui.theme.gold if route and number == 3 else None
        if ui.width(label, Font.SMALL) > place.w - ui.px(4):
            label = "Pops" if label == "Backtracks" else label.split()[0]
        _draw_figure(ui, place, label, value, color)


def short(value: int) -> str:
    """A large count in five characters."""
    return (
        f"{value / 1e6:.1f}M"
        if value >= 10**6
        else f"{value // 1000}k"
        if value >= 10**4
        else str(value)
    )


def _draw_figure(ui: Ui, place: Rect, label: str, value: int | None, color: Color | None) -> None:
    room = place.move_to(width=place.w - ui.px(4))
    tall = place.h >= ui.px(_FIGURES)
    if not tall:
        cut_left(room, ui.text(label, room, Font.SMALL, ui.theme.muted).w + ui.px(2))
    text = "–" if value is None else f"{value:,}"
    if value and ui.width(text, Font.MONO_SMALL) > room.w:
        text = short(value)
    if tall:
        ui.figure(room, text, label, color)
    else:
        font = Font.MONO_BOLD if ui.width(text, Font.MONO_BOLD) <= room.w else Font.MONO_SMALL
        ui.text(text, room, font, color, "midright")


def draw_head(ui: Ui, room: Rect, moment: Moment) -> None:
    """The first few waiting cells, as many as there is room for."""
    theme, solver, maze, room = ui.theme, moment.search.solver, moment.search.maze, room.copy()
    first = {Frontier.STACK: "top", Frontier.HEAP: "best", Frontier.QUEUE: "next"}.get(
        solver.frontier, "oldest"
    )
    heading = f"{solver.frontier_name.upper()}, {first} first"
    heading = heading if ui.width(heading, Font.CAPS) <= room.w else solver.frontier_name.upper()
    ui.text(heading, cut_top(room, ui.px(20), ui.px(2)), Font.CAPS, theme.muted)
    waiting, gap = moment.counts.waiting, ui.px(4)
    width = ui.width(maze.label(maze.size - 1)[1:-1], Font.MONO_SMALL) + ui.px(12)
    more = ui.width(f"+{short(waiting)}", Font.SMALL) + gap
    rows = max(1, (room.h + gap) // ui.px(28))
    places = [
        Rect(x, room.y + row * ui.px(28), width, ui.px(24))
        for row in range(rows)
        for x in range(
            room.x, room.right - width + 1 - (more if row == rows - 1 else 0), width + gap
        )
    ][:_MOST_CHIPS] or [Rect(room.x, room.y, min(width, room.w), ui.px(24))]
    entries = moment.frontier(len(places))
    for number, (entry, place) in enumerate(zip(entries, places, strict=False)):
        ui.box(place, mix(theme.panel, theme.agent(solver.name), 0.17 if number else 0.45), 6)
        ui.text(maze.label(entry.cell)[1:-1], place, Font.MONO_SMALL, align="center")
    if not entries:
        ui.text("empty", places[0].move_to(width=room.w), Font.SMALL, theme.muted)
    elif waiting > len(entries):
        last = places[-1]
        after = Rect(last.right + gap, last.y, room.right - last.right, last.h)
        after = after if after.w >= more else Rect(room.x, last.bottom + gap, room.w, last.h)
        if after.bottom <= room.bottom + gap:
            ui.text(f"+{short(waiting - len(entries))}", after, Font.SMALL, theme.muted)


def draw_failure(ui: Ui, board: Rect, moment: Moment) -> None:
    """Why a lane has no route, along the foot of its board."""
    reached = f"Reached {plural(moment.counts.explored, 'cell')}, but no goal"
    text = moment.search.gave_up or reached
    lines = len(ui.wrap(text, board.w - ui.px(16), Font.SMALL))
    note = cut_bottom(board, min(board.h // 2, lines * ui.line_height(Font.SMALL) + ui.px(8)))
    ui.box(note, ui.theme.raised, 6)
    ui.paragraph(text, note.inflate(-ui.px(16), -ui.px(7)), Font.SMALL)
