"""Making a maze smaller and plainer for as long as it keeps some property, such as failing."""

from collections.abc import Callable, Iterator

import numpy as np

from ...maze import Maze, Tile, Tiles
from .habits import SMALLEST, as_grid, as_maze, is_end, is_walled


def shrink(maze: Maze, keeps: Callable[[Maze], bool]) -> Maze:
    """A maze of one layer and one goal, cut down until no single cut `keeps` it any more."""
    grid = as_grid(maze)
    border = int(is_walled(grid))  # a wall all round stays
    refused = set()
    while True:
        for simpler in _simpler(grid, border):
            key = simpler.shape, simpler.tobytes()
            if key in refused or np.count_nonzero(is_end(simpler)) < 2:
                continue
            if keeps(as_maze(simpler)):
                grid = simpler
                break
            refused.add(key)
        else:
            return as_maze(grid)


def _simpler(grid: Tiles, border: int) -> Iterator[Tiles]:
    """Every way to make it simpler, the boldest first."""
    for span in (8, 4, 2, 1):
        for axis, length in enumerate(grid.shape):
            if length - span >= SMALLEST:
                for first in range(border, length - border - span + 1, max(1, span // 2)):
                    yield np.delete(grid, slice(first, first + span), axis)
    ground = np.flatnonzero((grid != Tile.WALL.value) & ~is_end(grid))
    span = len(ground)
    while span:
        for first in range(0, len(ground), span):
            yield _with(grid, ground[first : first + span].tolist(), Tile.WALL)
        span //= 2
    for cell in np.flatnonzero(grid == Tile.MUD.value).tolist():
        yield _with(grid, [cell], Tile.FLOOR)


def _with(grid: Tiles, cells: list[int], tile: Tile) -> Tiles:
    changed = grid.copy()
    changed.put(cells, tile)
    return changed
