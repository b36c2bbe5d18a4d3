"""The distances that a heuristic can be named after. None of them sees the walls."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from ...maze import Cell, Maze
from .graph import SLANTED, STRAIGHT

Formula = Callable[[Any, Any, Any], Any]
"""From the layers, rows and columns between cells, as arrays, to their distances."""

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
