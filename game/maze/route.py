"""A route through a maze, and what can be measured on it."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from .cells import Cell, Cells, Position
from .direction import Direction
from .maze import Maze
from .tiles import MUD_COST, Tile


class Turns(NamedTuple):
    """Changes of heading, seen from above. A reversal is in the total, but has no side."""

    total: int
    left: int
    right: int


class Route:
    """Cells in the order walked, each one move from the last."""

    def __init__(self, maze: Maze, cells: Sequence[Cell] | Cells) -> None:
        self.maze = maze
        self.cells: Cells = np.asarray(cells, np.int32)

    @property
    def moves(self) -> int:
        return len(self.cells) - 1

    @cached_property
    def mud(self) -> int:
        """How many cells of mud it enters."""
        return int(np.count_nonzero(self.maze.tiles.take(self.cells[1:]) == Tile.MUD.value))

    @property
    def cost(self) -> int:
        return self.moves + (MUD_COST - 1) * self.mud

    @cached_property
    def turns(self) -> Turns:
        _, rows, cols = np.unravel_index(self.cells, self.maze.tiles.shape)
        south, east = np.diff(rows), np.diff(cols)
        headings = np.select(
            [south < 0, east > 0, south > 0, east < 0],
            [Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST],
            Direction.UP,
        )
        quarters = np.diff(headings[headings != Direction.UP]) % 4  # stairs keep the heading
        _, right, back, left = np.bincount(quarters, minlength=4).tolist()
        return Turns(left + right + back, left, right)

    def positions(self) -> list[Position]:
        axes = np.unravel_index(self.cells, self.maze.tiles.shape)
        shown = axes if self.maze.layers > 1 else axes[1:]
        return list(zip(*(axis.tolist() for axis in shown), strict=True))
