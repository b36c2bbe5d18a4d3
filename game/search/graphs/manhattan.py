"""The Manhattan distance to the nearest goal: the moves needed if there were no walls."""

from collections.abc import Callable, Collection

import numpy as np

from ...machine import CHORE, Work
from ...maze import Cell, Cells, Maze

_SLICE = 1 << 17  # cells swept in one chore


def manhattan(
    maze: Maze, goals: Collection[Cell], tabled: bool = False
) -> Work[Callable[[Cell], int]]:
    """A cell's estimate takes the same time however many goals there are. A table for every cell
    takes longer to make, and is quicker to look up."""
    if len(goals) > 1:
        table = yield from _distances(maze, goals)
        return table.reshape(-1).data.__getitem__
    goal_layer, goal_row, goal_col = maze.locate(min(goals))
    to_row = np.add.outer(_gaps(maze.layers, goal_layer), _gaps(maze.rows, goal_row)).ravel().data
    to_col, cols = _gaps(maze.cols, goal_col).data, maze.cols
    if tabled:
        return np.add.outer(to_row, to_col).ravel().data.__getitem__
    return lambda cell: to_row[cell // cols] + to_col[cell % cols]


def _gaps(length: int, goal: int) -> Cells:
    return np.abs(np.arange(-goal, length - goal, dtype=np.int32))


def _distances(maze: Maze, goals: Collection[Cell]) -> Work[Cells]:
    """Every cell's distance: spread it from the goals, both ways along each axis in turn."""
    table = np.full(maze.tiles.shape, maze.size, np.int32)
    table.put(list(goals), 0)
    for axis in range(3):
        along = np.arange(table.shape[axis], dtype=np.int32)
        for sheet in np.moveaxis(table, axis, 2).transpose(*_short_side_first(table, axis), 2):
            for lines in np.array_split(sheet, 1 + sheet.size // _SLICE):
                for way in (lines, lines[:, ::-1]):
                    way[:] = np.minimum.accumulate(way - along, axis=1) + along
                yield CHORE
    return table


def _short_side_first(table: Cells, axis: int) -> tuple[int, int]:
    """The order of the other two axes that leaves the fewest sheets to loop over."""
    first, second = np.delete(table.shape, axis)
    return (0, 1) if first <= second else (1, 0)
