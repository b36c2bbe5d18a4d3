"""Making a maze smaller and plainer for as long as it keeps some property, such as failing."""

from collections.abc import Callable, Iterator

import numpy as np

from ...maze import Maze, Tile, Tiles

_START, _GOAL = 8, 9  # stand-ins for tiles, so that the ends move with the cells around them
_SMALLEST = 3  # rows or columns; below this a drawing is hard to tell from other output


def shrink(maze: Maze, keeps: Callable[[Maze], bool]) -> Maze:
    """A maze of one layer and one goal, cut down until no single cut `keeps` it any more."""
    grid = maze.tiles[0].copy()
    grid.put([maze.start, *maze.goals], [_START, _GOAL])
    border = 0 if grid[[0, -1]].any() or grid[:, [0, -1]].any() else 1  # a wall all round stays
    refused = set()
    while True:
        for simpler in _simpler(grid, border):
            key = simpler.shape, simpler.tobytes()
            if key in refused or np.count_nonzero(simpler >= _START) < 2:
                continue
            if keeps(_maze_of(simpler)):
                grid = simpler
                break
            refused.add(key)
        else:
            return _maze_of(grid)


def _maze_of(grid: Tiles) -> Maze:
    tiles = np.where(grid >= _START, Tile.FLOOR.value, grid).astype(np.uint8)
    return Maze(tiles[None], int(np.argmax(grid == _START)), [int(np.argmax(grid == _GOAL))])


def _simpler(grid: Tiles, border: int) -> Iterator[Tiles]:
    """Every way to make it simpler, the boldest first."""
    for span in (8, 4, 2, 1):
        for axis, length in enumerate(grid.shape):
            if length - span >= _SMALLEST:
                for first in range(border, length - border - span + 1, max(1, span // 2)):
                    yield np.delete(grid, slice(first, first + span), axis)
    ground = np.flatnonzero((grid != Tile.WALL.value) & (grid < _START))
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
