"""Each racer's route against the best, and its memory in both senses."""

from pygame import Rect

from ...machine import Status
from ...search.results import Results, Standing
from ..canvas import Canvas
from ..layout import cut_left, cut_right, cut_top, grid
from ..theme import Font
from .frame import RaceFrame
from .lane_counts import count_text, short
from .names import draw_name

HEAD, WIDTH = 30, 250  # units
_COLUMNS = (
    ("", 44, "What its route costs beyond the best that the maze has"),
    ("waiting", 46, "The most places that have waited on its stack, queue or heap at once"),
    ("in all", 42, "All the places that it has had to remember"),
)


def draw_table(
    canvas: Canvas, room: Rect, frame: RaceFrame, results: Results, part: slice = slice(None)
) -> dict[int, Rect]:
    """That part of the racers, by their places. Returns each lane's row."""
    _draw_head(canvas, cut_top(room, canvas.px(HEAD)), frame)
    order = sorted(enumerate(results.standings), key=lambda it: it[1].place or 99)[part]
    rows = dict(zip((lane for lane, _ in order), grid(room, 1, len(order)), strict=True))
    for lane, standing in order:
        if too_high := standing.overestimate:
            clause = too_high.clause(frame.maze)
            frame.explain(rows[lane], f"{standing.label} overestimates: {clause}")
        if lane == frame.lit:
            canvas.box(rows[lane], canvas.theme.raised, 6)
        _draw_row(canvas, rows[lane], standing)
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


def _draw_row(canvas: Canvas, row: Rect, standing: Standing) -> None:
    name, route, waiting, in_all = _cells(canvas, row)
    face = cut_left(name, canvas.px(16), canvas.px(4))
    canvas.agent(standing.lane.solver.name, face.center, face.w, glow=False)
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
