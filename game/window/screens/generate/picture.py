"""A maze under construction on a board, with its stack, queue or sets drawn over it."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from ....draw.board import View
from ....draw.theme import Color, Theme, mix
from ....generators import Generation
from ....generators.phase import WorkingData
from ....generators.sets import Sets
from ....generators.work_grid import CHANGED, NEW, WAITING, WorkGrid
from ....maze import Cell, Cells, Mask, Tile, Tiles

_HUES = 30  # for sets and wings
_WHEEL = ("greedy", "dfs", "wall-follower", "dijkstra", "bfs", "bidirectional", "astar")
_WAITING, _CHANGED = _HUES + 1, _HUES + 2
_COLORS = {
    WorkingData.STACK: "dfs",
    WorkingData.CHAMBERS: "dfs",
    WorkingData.FRONTIER: "bfs",
    WorkingData.QUEUE: "bfs",
    WorkingData.WALK: "astar",
}


def working_data_of(generation: Generation) -> WorkingData:
    return generation.script.working_data if generation.script else WorkingData.NONE


def accent(theme: Theme, kind: WorkingData) -> Color:
    """A stack has the colour of DFS and a queue that of BFS, as on the other screens."""
    return theme.agent(_COLORS.get(kind, "dijkstra"))


def set_shades(sets: Sets, cells: Cells) -> Tiles:
    """For each cell, its set's hue counted from 1, or 0 if it is alone. Neighbours seldom match."""
    numbers = (sets.roots(cells).astype(np.int64) * 2654435761 >> 11) % _HUES + 1
    return np.where(sets.alone(cells), 0, numbers).astype(np.uint8)


@lru_cache(maxsize=2)
def hues(theme: Theme) -> list[Color]:
    """Round the colour wheel in long strides, so that numbers next to each other differ most."""
    wheel = [theme.agent(name) for name in _WHEEL]
    places = (divmod(number * 11 % _HUES * len(wheel), _HUES) for number in range(_HUES))
    return [mix(wheel[n], wheel[(n + 1) % len(wheel)], rest / _HUES) for n, rest in places]


def draw_generation(view: View, generation: Generation) -> None:
    work_grid, kind, theme = generation.grid, working_data_of(generation), view.canvas.theme
    floor, color = view.terrain.art.floor, accent(theme, kind)
    strength = 0.85 if sum(floor) < sum(view.terrain.art.wall) else 0.5  # to stand off the walls
    palette = [mix(floor, hue, strength) for hue in hues(theme)]
    palette += [mix(floor, color, 0.36 if view.has_sprites else 0.9), mix(floor, color, 0.28)]
    marks = work_grid.marks.take(view.cells)
    waiting = marks == WAITING
    view.draw(_shades(view, work_grid, kind), palette)
    view.mark("tiles/dot", marks == NEW, view.terrain.art.wall_side, 0.22)
    if kind is WorkingData.STACK and view.has_sprites:
        _link(view, view.cells[waiting].astype(np.int32), work_grid, color)
    elif kind is WorkingData.WALK:
        view.line(_with_doors(work_grid.waiting()), color, 0.4)
    elif kind is WorkingData.CHAMBERS:
        _outline_chambers(view, work_grid.chambers, color)
    elif kind is not WorkingData.NONE and view.has_sprites:
        waiting |= _listed(view, work_grid.waiting())
        view.mark("tiles/frontier", waiting, mix(color, theme.text, 0.3))
    if generation.script is None:
        view.draw_ends()


def draw_digger(view: View, row: float, col: float) -> None:
    canvas, point = view.canvas, view.point(row, col)
    size, color = max(view.tile * 1.1, canvas.px(18)), canvas.theme.agent("dead-end-filling")
    with canvas.clipped(view.rect):
        canvas.stamp("tiles/glow", point, size * 2.4, canvas.theme.gold)
        canvas.stamp("generate/digger", view.upright(point, size), size, color)


def _shades(view: View, work_grid: WorkGrid, kind: WorkingData) -> Tiles:
    is_open = view.terrain.tiles != Tile.WALL.value
    if work_grid.sets:
        return np.where(is_open, set_shades(work_grid.sets, view.cells), 0)
    if kind is WorkingData.WINGS:
        wings = work_grid.wings.take(view.cells)
        return ((wings + 3 * view.layer) % _HUES + 1) * (wings > 0).view(np.uint8)
    marks = work_grid.marks.take(view.cells)
    shades = np.zeros(marks.shape, np.uint8)
    shades[(marks == WAITING) & (is_open | (not view.has_sprites))] = _WAITING
    shades[(marks == CHANGED) & is_open] = _CHANGED
    if kind is WorkingData.CHAMBERS and work_grid.chambers:
        shades[_within(view, *work_grid.chambers[-1]) & is_open] = _CHANGED
    return shades


def _link(view: View, cells: Cells, work_grid: WorkGrid, color: Color) -> None:
    """A line through the cells of the stack. In a tree, any two that touch follow each other."""
    for side in (1, work_grid.cols):
        joined = cells[work_grid.marks[cells + side] == WAITING]
        view.links(joined, joined + side, mix(color, view.canvas.theme.text, 0.25), 0.16)


def _with_doors(rooms: Sequence[Cell]) -> Cells:
    twice = np.array(rooms, np.int32).repeat(2)
    return (twice[:-1] + twice[1:]) // 2


def _listed(view: View, cells: Sequence[Cell]) -> Mask:
    """Which cells on show are in the list. One too long to look through in a frame is left out."""
    return np.isin(view.cells, np.array(cells if len(cells) < 10_000 else [], np.int32))


def _outline_chambers(view: View, chambers: Sequence[tuple[Cell, Cell]], color: Color) -> None:
    """The next to be split is bright, and those that wait under it are dim."""
    dim = mix(view.terrain.art.floor, color, 0.45)
    for number, (first, last) in enumerate(chambers, 1):
        if view.shows(first):
            paint, width = (color, 2) if number == len(chambers) else (dim, 1)
            view.frame(view.locate(first)[1:], view.locate(last)[1:], paint, 0.4, width)


def _within(view: View, first: Cell, last: Cell) -> Mask:
    """Which cells on show are in the block between two corners."""
    cols = view.shape[2]
    col = view.cells % cols
    inside = (view.cells >= first) & (view.cells <= last)
    return np.asarray(inside & (col >= first % cols) & (col <= last % cols))
