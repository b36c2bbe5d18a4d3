"""The distances to a goal that heuristics are named after. None of them sees the walls."""

from collections.abc import Callable, Collection
from functools import cache
from typing import Any

import numpy as np

from ...machine import CHORE, Work
from ...maze import Cell, Cells, Maze
from .graph import SLANTED, STRAIGHT

Formula = Callable[[Any, Any, Any], Any]
"""From the layers, rows and columns between cells, as arrays, to their distances."""

_SLICE = 1 << 17  # cells swept in one chore
_BLOCK = 256  # cells that are worked out together, when the first of them is asked for


def _octile(layers: Any, rows: Any, cols: Any) -> Any:
    return layers + abs(rows - cols) + np.minimum(rows, cols) * (SLANTED / STRAIGHT)


DISTANCES: dict[str, Formula] = {
    "manhattan": lambda layers, rows, cols: layers + rows + cols,
    "octile": _octile,
    "euclidean": lambda layers, rows, cols: np.sqrt(layers**2 + rows**2 + cols**2),
    "chebyshev": lambda layers, rows, cols: np.maximum(layers, np.maximum(rows, cols)),
    "zero": lambda layers, rows, cols: 0 * rows,
}


def in_units(distances: Any) -> memoryview:
    """Distances as the whole numbers that a search adds up."""
    units: memoryview = np.rint(distances * STRAIGHT).astype(np.int64).data
    return units


def to_nearest_goal(maze: Maze, formula: Formula) -> Callable[[Cell], int]:
    goals = np.unravel_index(sorted(maze.goals), maze.tiles.shape)

    @cache
    def block(number: int) -> memoryview:
        cells = np.arange(number * _BLOCK, min(maze.size, (number + 1) * _BLOCK))
        places = zip(np.unravel_index(cells, maze.tiles.shape), goals, strict=True)
        return in_units(formula(*(abs(ours - its[:, None]) for ours, its in places)).min(axis=0))

    return lambda cell: block(cell // _BLOCK)[cell % _BLOCK]


def manhattan(
    maze: Maze, goals: Collection[Cell], tabled: bool = False
) -> Work[Callable[[Cell], int]]:
    """The usual estimate, in whole moves. It takes the same time however many goals there are.
    A table for every cell takes longer to make, and is quicker to look up."""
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
        sheets = np.moveaxis(table, axis, 2)
        for sheet in min(sheets, sheets.swapaxes(0, 1), key=len):  # the fewest to loop over
            for lines in np.array_split(sheet, 1 + sheet.size // _SLICE):
                for way in (lines, lines[:, ::-1]):
                    way[:] = np.minimum.accumulate(way - along, axis=1) + along
                yield CHORE
    return table
