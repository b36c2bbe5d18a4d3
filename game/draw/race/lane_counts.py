"""A lane's live counts, and the head of its stack, queue or heap."""

from pygame import Rect

from ...search import Frontier, Moment
from ...text import amount
from ..canvas import Canvas
from ..layout import cut_top
from ..theme import Font, mix
from .frame import RaceFrame
from .lane_layout import FIGURE_HEIGHT
from .names import first_to_fit

_MOST_CHIPS = 8
MEANINGS = {
    "Explored": "Explored: the places that it has visited, each counted once",
    "Backtracks": "Backtracks: the steps that it has taken back, out of dead ends",
    "Waiting": "Waiting: the places that it has found, and has yet to visit",
    "Bound": "Bound: how far this round may go. When it fails, the next goes further",
    "Peak": "Peak: the most places that have waited on its stack, queue or heap at once",
    "Memory": "Memory: all the places that it has had to remember",
    "Moves": "Moves: the length of its route, once it has one",
    "Cost": "Cost: the price of its route, with mud and diagonals counted",
}


def short(value: float) -> str:
    """A large count in five characters."""
    if value >= 10**6:
        return f"{value / 1e6:.1f}M"
    return f"{value // 1000:.0f}k" if value >= 10**4 else f"{value:.4g}"


def count_text(canvas: Canvas, value: float | None, width: int) -> str:
    """The count in full if it fits, and a dash where there is none."""
    if value is None:
        return "–"
    return first_to_fit(canvas, width, Font.MONO_SMALL, amount(value), short(value))


def _figures(moment: Moment, shows_memory: bool) -> list[tuple[str, float | None]]:
    """The two in the middle give way where there is little room, the later one first."""
    counts, route, solver = moment.counts, moment.route, moment.search.solver
    stacked, maze = solver.frontier is Frontier.STACK, moment.search.maze
    second = ("Backtracks", counts.backtracks) if stacked else ("Waiting", counts.waiting)
    now = second if moment.bound is None else ("Bound", moment.bound)
    peak = f"Peak {solver.frontier_name.split()[-1]}", counts.peak_frontier
    return [
        ("Explored", counts.explored),
        *([("Memory", counts.remembered), now] if shows_memory else [now, peak]),
        ("Cost" if maze.has_costs or maze.diagonal else "Moves", route.cost if route else None),
    ]


def draw_figures(
    canvas: Canvas, places: list[Rect], frame: RaceFrame, lane: int, best: bool
) -> None:
    """With `best`, the route's figure is green. Iterative deepening pays in steps to save memory,
    so in its races every lane shows that."""
    moment, theme = frame.moments[lane], canvas.theme
    figures = _figures(moment, any(other.search.solver.deepens for other in frame.moments))
    del figures[max(2, len(places) - 1) : -1]
    if len(places) == 2:
        del figures[1 if moment.route else 2]
    tall = places[0].h >= canvas.px(FIGURE_HEIGHT)
    in_a_row = places[0].y == places[-1].y  # so a count must stand nearest to its own name
    values = []
    for place, (label, value) in zip(places, figures, strict=True):
        room = place.move_to(width=place.w - canvas.px(4))
        frame.explain(place, MEANINGS[label.split()[0]])
        width = room.w - canvas.px(8 if tall else 30)
        name = first_to_fit(canvas, width, Font.SMALL, label, label.split()[0])
        if tall:
            top = cut_top(room, canvas.px(26))
            canvas.text(name, cut_top(room, canvas.px(16)), Font.SMALL, theme.muted)
        else:
            taken = canvas.text(name, room, Font.SMALL, theme.muted).w + canvas.px(6) * in_a_row
            top = room.move_to(width=room.w - taken, right=room.right)
        values.append((count_text(canvas, value, top.w), top))
    fonts = (Font.FIGURE, Font.MONO_BOLD) if tall else (Font.MONO_BOLD,)
    gap = canvas.px(8 if tall and in_a_row else 0)  # or two counts would read as one
    fitting = (f for f in fonts if all(canvas.width(t, f) + gap <= top.w for t, top in values))
    font = next(fitting, Font.MONO_SMALL)
    for text, top in values:
        color = theme.good if best and top is values[-1][1] else None
        canvas.text(text, top, font, color, "midleft" if tall or in_a_row else "midright")


def draw_head(canvas: Canvas, room: Rect, moment: Moment) -> None:
    """The first few waiting cells, as many as there is room for."""
    theme, solver, room = canvas.theme, moment.search.solver, room.copy()
    if solver.frontier is Frontier.NONE:
        canvas.paragraph("It keeps no cells waiting.", room, Font.SMALL, theme.muted)
        return
    name = solver.frontier_name.upper()
    heading = first_to_fit(
        canvas, room.w, Font.CAPS, f"{name}, {solver.frontier.first} first", name
    )
    canvas.text(heading, cut_top(room, canvas.px(20), canvas.px(2)), Font.CAPS, theme.muted)
    if moment.counts.waiting:
        _draw_chips(canvas, room, moment)
    else:
        canvas.text("empty", cut_top(room, canvas.px(24)), Font.SMALL, theme.muted)


def _draw_chips(canvas: Canvas, room: Rect, moment: Moment) -> None:
    theme, maze, waiting = canvas.theme, moment.search.maze, moment.counts.waiting
    color, gap, line = theme.agent(moment.search.solver.name), canvas.px(4), canvas.px(28)
    brackets = "" if maze.cols > 100 else "()"  # bare, 512,417 would read as one number
    widest = canvas.width(maze.label(maze.size - 1).strip(brackets), Font.MONO_SMALL)
    width = min(room.w, widest + canvas.px(12))
    more = canvas.width(f"+{short(waiting)}", Font.SMALL) + gap
    rows = max(1, (room.h + gap) // line)
    places = [
        Rect(x, room.y + row * line, width, canvas.px(24))
        for row in range(rows)
        for x in range(room.x, room.right - width + 1 - more * (row == rows - 1), width + gap)
    ][:_MOST_CHIPS] or [Rect(room.x, room.y, width, canvas.px(24))]
    entries = moment.frontier(len(places))
    for number, (entry, place) in enumerate(zip(entries, places, strict=False)):
        canvas.box(place, mix(theme.panel, color, 0.17 if number else 0.45), 6)
        label = moment.graph.label(entry.state).strip(brackets)
        canvas.text(label, place, Font.MONO_SMALL, align="center")
    last = places[-1]
    after = Rect(last.right + gap, last.y, room.right - last.right, last.h)
    after = after if after.w >= more else Rect(room.x, last.y + line, room.w, last.h)
    if waiting > len(entries) and after.bottom <= room.bottom + gap:
        canvas.text(f"+{short(waiting - len(entries))}", after, Font.SMALL, theme.muted)
