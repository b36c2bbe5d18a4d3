"""The finish: one podium for first to the goal, a badge for the best route, the counts, and why."""

from pygame import Rect

from ...machine import Status
from ...search.results import Results, Standing
from ...text import amount, listed, ordinal, plural
from ..canvas import Canvas
from ..layout import cut_bottom, cut_left, cut_right, cut_top, grid
from ..theme import DARK, Font, mix
from .frame import RaceFrame
from .lane_counts import count_text, short
from .names import draw_face, draw_name, first_to_fit

_HEAD, _WIDTH = 30, 250  # units, of the table
_COLUMNS = (
    ("", 44, "What its route costs beyond the best that the maze has"),
    ("waiting", 46, "The most places that have waited on its stack, queue or heap at once"),
    ("in all", 42, "All the places that it has had to remember"),
)
_TWO_LINES = 39  # units that a step needs for its count of steps as well


def draw_column(canvas: Canvas, room: Rect, frame: RaceFrame, aside: str) -> dict[int, Rect]:
    """It is cut off the top of the room. Returns each lane's row of the table."""
    px, results, count = canvas.px, frame.results, len(frame.moments)
    assert results
    text = f"{aside} {results.why}".strip()
    words = len(canvas.wrap(text, room.w - px(12), Font.SMALL)) * canvas.line_height(Font.SMALL)
    spare = room.h - words - px(_HEAD + 20 * count + 50 + 18)
    _draw_podium(canvas, cut_top(room, max(px(112), min(px(190), spare)), px(8)), results)
    if results.first:
        _draw_badge(canvas, cut_top(room, px(42), px(4)), results)
    rows = _draw_table(canvas, cut_top(room, px(_HEAD + 20 * count), px(6)), frame, results)
    cut_top(room, canvas.paragraph(text, room.inflate(-px(12), 0), Font.SMALL).h, px(6))
    return rows


def draw_row(canvas: Canvas, room: Rect, frame: RaceFrame, aside: str) -> dict[int, Rect]:
    px, results, count = canvas.px, frame.results, len(frame.moments)
    rows: dict[int, Rect] = {}
    assert results
    _draw_podium(canvas, cut_left(room, min(px(330), room.w * 24 // 100), px(16)), results)
    columns = 1 if px(_HEAD + 17 * count) <= room.h else 2
    table = cut_right(room, min(px(_WIDTH) * columns, room.w * 60 // 100), px(12))
    each = -(-count // columns)
    table = table.move_to(height=min(room.h + px(8), px(_HEAD + 24 * each)), center=table.center)
    for number, part in enumerate(grid(table, columns, gap=px(14))):
        rows |= _draw_table(canvas, part, frame, results, slice(number * each, (number + 1) * each))
    text = f"{aside} {results.why}".strip()
    room = room.move_to(height=min(room.h, px(130)), center=room.center)
    if results.first:
        badge = cut_top(room, px(42 if room.h >= px(120) else 25), px(4))
        _draw_badge(canvas, badge.move_to(width=min(room.w, px(420))), results)
    fits = len(canvas.wrap(text, room.w)) * canvas.line_height() <= room.h
    canvas.paragraph(text, room, Font.BODY if fits else Font.SMALL)
    return rows


def _draw_podium(canvas: Canvas, room: Rect, results: Results) -> None:
    """The winner's step is in the middle. Racers that tie share a step."""
    theme, px = canvas.theme, canvas.px
    if not results.first:
        _draw_no_winner(canvas, room, results)
        return
    ranks = sorted({standing.place for standing in results.standings if standing.place})[:3]
    if room.h >= px(135):
        title = cut_top(room, px(20), px(2))
        canvas.text("FIRST TO THE GOAL", title, Font.CAPS, theme.gold, "center")
    second, first, third = grid(room, 3, gap=px(4))
    size = min(px(44), room.h * 0.27)
    tallest = room.h - size - px(20)
    canvas.stamp("tiles/glow", (first.centerx, room.y + size / 2), size * 2.4, DARK.gold)
    for rank, column, share in zip(ranks, (first, second, third), (1, 0.72, 0.54), strict=False):
        group = [standing for standing in results.standings if standing.place == rank]
        least = px(20 if tallest < px(56) else _TWO_LINES)
        block = cut_bottom(column, max(least, round(tallest * share)), px(1))
        _draw_step(canvas, block, group)
        names = listed([standing.label for standing in group])
        names = "Tie" if group[1:] and canvas.width(names, Font.STRONG) > column.w else names
        line = cut_bottom(column, px(19))
        draw_name(canvas, names, line, Font.STRONG, Font.SMALL, align="center")
        own = size if rank == 1 else size * 0.8
        step = min(own, (column.w - own) / max(1, len(group) - 1))
        for number, standing in enumerate(group):
            x = column.centerx + step * (number - (len(group) - 1) / 2)
            canvas.agent(standing.lane.solver.name, (x, column.bottom - own / 2), own, glow=False)


def _draw_step(canvas: Canvas, block: Rect, group: list[Standing]) -> None:
    theme, px, won = canvas.theme, canvas.px, group[0].place == 1
    ink = DARK.background if won else theme.text
    canvas.box(block, DARK.gold if won else theme.raised, 7)
    room = block.inflate(-px(4), -px(8))
    count = group[0].counts.steps
    steps = first_to_fit(canvas, room.w, Font.SMALL, plural(count, "step"), short(count))
    if block.h < px(_TWO_LINES):
        if won:
            canvas.stamp("icons/trophy", block.center, room.h, ink)
        else:
            canvas.text(ordinal(group[0].place or 0), block, Font.TAG, ink, "center")
        return
    foot = cut_bottom(room, px(15))
    canvas.text(steps, foot, Font.SMALL, ink if won else theme.muted, "center")
    if won:
        canvas.stamp("icons/trophy", room.center, min(px(48), room.h), ink)
    else:
        font = Font.HEADING if room.h >= px(20) else Font.STRONG
        canvas.text(str(group[0].place), room, font, ink, "center")


def _draw_badge(canvas: Canvas, card: Rect, results: Results) -> None:
    """The second prize: small, and not in gold."""
    theme, px, best = canvas.theme, canvas.px, results.cheapest[0]
    canvas.box(card, mix(theme.panel, theme.raised, 0.55), 10)
    room, is_low = card.inflate(-px(18), -px(8)), card.h < px(40)
    draw_route_badge(canvas, cut_left(room, px(20 if is_low else 24), px(8)))
    title = f"Best route · cost {amount((results.optimum or 0) + (best.over or 0))}"
    title = first_to_fit(canvas, room.w, Font.SMALL, f"{title}, {best.verdict}", title)
    width = canvas.width(title, Font.SMALL)
    line = cut_left(room, width, px(8)) if is_low else cut_top(room, px(16))
    canvas.text(title, line, Font.SMALL, theme.muted)
    names = listed([standing.label for standing in results.cheapest])
    if len(results.cheapest) == len(results.standings) > 1:
        names = "All of them"
    if canvas.width(names, Font.STRONG) <= room.w or not results.cheapest[1:]:
        draw_name(canvas, names, room, Font.STRONG)
        return
    for standing in results.cheapest:
        canvas.agent(standing.lane.solver.name, cut_left(room, px(21)).center, px(18), glow=False)


def draw_route_badge(canvas: Canvas, place: Rect) -> None:
    theme = canvas.theme
    canvas.stamp("tiles/dot", place.center, place.w, mix(theme.panel, theme.good, 0.25))
    canvas.stamp("icons/route", place.center, place.w * 0.66, theme.good)


def _draw_no_winner(canvas: Canvas, card: Rect, results: Results) -> None:
    theme, px = canvas.theme, canvas.px
    canvas.box(card, theme.raised, 10)
    room = card.move_to(height=min(card.h, px(100)), center=card.center).inflate(-px(16), 0)
    canvas.icon("lock", cut_top(room, room.h - px(62), px(2)).center, theme.bad, 24)
    is_sure = results.optimum is None and results.standings[0].proved
    verdict = "No solution exists" if is_sure else "Nobody found the goal"
    draw_name(canvas, verdict, cut_top(room, px(24)), Font.HEADING, Font.STRONG, align="center")
    note = "The colours show all that they reached."
    canvas.paragraph(note, room, Font.SMALL, theme.muted, "center")


def _draw_table(
    canvas: Canvas, room: Rect, frame: RaceFrame, results: Results, part: slice = slice(None)
) -> dict[int, Rect]:
    """Each racer's route against the best, and its memory in both senses: that part of the racers,
    by their places. Returns each lane's row."""
    _draw_head(canvas, cut_top(room, canvas.px(_HEAD)), frame)
    order = sorted(enumerate(results.standings), key=lambda it: it[1].place or 99)[part]
    rows = dict(zip((lane for lane, _ in order), grid(room, 1, len(order)), strict=True))
    for lane, standing in order:
        if too_high := standing.overestimate:
            clause = too_high.clause(frame.maze)
            frame.explain(rows[lane], f"{standing.label} overestimates: {clause}")
        if lane == frame.lit:
            canvas.box(rows[lane], canvas.theme.raised, 6)
        _draw_counts(canvas, rows[lane], standing)
    return rows


def _cells(canvas: Canvas, row: Rect) -> list[Rect]:
    """The name's, and then each column's."""
    name = row.inflate(-canvas.px(6), 0)
    return [name, *[cut_right(name, canvas.px(width)) for _, width, _ in _COLUMNS[::-1]][::-1]]


def _draw_head(canvas: Canvas, room: Rect, frame: RaceFrame) -> None:
    muted = canvas.theme.muted
    _, route, waiting, in_all = _cells(canvas, cut_top(room, room.h // 2))
    canvas.text("Route", route, Font.TAG, muted, "midright")
    canvas.text("Memory", waiting.union(in_all).move(canvas.px(2), 0), Font.TAG, muted, "center")
    for (head, _, meaning), cell in zip(_COLUMNS, _cells(canvas, room)[1:], strict=True):
        canvas.text(head, cell, Font.SMALL, muted, "midright")
        frame.explain(cell.union(cell.move(0, -cell.h)), meaning)


def _draw_counts(canvas: Canvas, row: Rect, standing: Standing) -> None:
    name, route, waiting, in_all = _cells(canvas, row)
    draw_face(canvas, standing.lane.solver.name, name, 16, 4)
    draw_name(canvas, standing.label, name, Font.SMALL)
    color = canvas.theme.good if standing.over == 0 else None
    canvas.text(_verdict(canvas, standing, route.w), route, Font.SMALL, color, "midright")
    counts = standing.counts
    for value, cell in ((counts.peak_frontier, waiting), (counts.remembered, in_all)):
        text = count_text(canvas, value, cell.w - canvas.px(3))
        canvas.text(text, cell, Font.SMALL, align="midright")


def _verdict(canvas: Canvas, standing: Standing, width: int) -> str:
    if standing.lane.status is Status.NO_SOLUTION:
        return "none"
    if standing.over is None or canvas.width(standing.verdict, Font.SMALL) <= width:
        return standing.verdict
    return f"+{short(round(standing.over))}" if standing.over else "best"
