"""A route through a maze, and what can be measured on it."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..machine import CHORE, Work
from .cells import Cell, Cells, Position
from .direction import Diagonal, Direction, Move, delta_of
from .maze import Maze
from .tiles import COSTS
from .turn import Turn

_SLICE = 1 << 14  # moves spelled in one chore
_NO_HEADING = 8
_HEADINGS = np.array([[7, 0, 1], [6, _NO_HEADING, 2], [5, 4, 3]])  # eighths of a turn from north


class Turns(NamedTuple):
    """Changes of heading, seen from above. A reversal is in the total, but has no side."""

    total: int
    left: int
    right: int


class Route:
    """Where the player stands at the start, and after each move or wait."""

    def __init__(self, maze: Maze, cells: Sequence[Cell] | Cells) -> None:
        """Each cell has to be beside the last. For any other route there is `of_turns`."""
        self.maze = maze
        self.cells: Cells = np.asarray(cells, np.int32)
        self.passed = self.cells
        """Every cell on the way, those of slides and falls too, each beside the last."""
        self._run: str | None = None

    @classmethod
    def of_turns(cls, maze: Maze, start: Cell, turns: Sequence[Turn]) -> "Route":
        route = cls(maze, [start, *(turn.after.cell for turn in turns)])
        route.passed = np.array([start, *(c for turn in turns for c in turn.passed)], np.int32)
        route._run = "".join(turn.move for turn in turns)
        route.cost = sum(turn.ticks for turn in turns)
        return route

    @property
    def moves(self) -> int:
        return len(self.cells) - 1

    @cached_property
    def cost(self) -> float:
        """A whole number, unless a move is diagonal: that costs √2 times its cell."""
        costs = np.array(COSTS, np.uint8).take(self.maze.tiles.take(self.cells[1:]))
        if self.maze.diagonal and (slanted := int(costs[self._headings() % 2 == 1].sum())):
            return round(int(costs.sum()) + slanted * (math.sqrt(2) - 1), 6)
        return int(costs.sum())

    def spell(self) -> Work[str]:
        """The moves, as in `EESS.U`. Where they may be diagonal, as in `E SE S`."""
        if self._run is not None:
            return self._run
        if self.maze.diagonal:
            names = {delta_of(way): way for way in (*Move, *Diagonal)}
            deltas = np.diff(np.unravel_index(self.cells, self.maze.tiles.shape)).tolist()
            return " ".join(names[delta] for delta in zip(*deltas, strict=True))
        letters = np.frombuffer("".join(Move).encode(), np.uint8)
        deltas = np.array([direction.delta for direction in Direction])
        parts = []
        for first in range(0, self.moves, _SLICE):
            places = np.unravel_index(self.cells[first : first + _SLICE + 1], self.maze.tiles.shape)
            parts.append(letters[(deltas @ np.diff(places)).argmax(axis=0)].tobytes().decode())
            yield CHORE
        return "".join(parts)

    def _headings(self) -> Cells:
        _, rows, cols = np.unravel_index(self.cells, self.maze.tiles.shape)
        return np.asarray(_HEADINGS.take(3 * np.sign(np.diff(rows)) + np.sign(np.diff(cols)) + 4))

    @cached_property
    def turns(self) -> Turns:
        headings = self._headings()
        eighths = np.diff(headings[headings != _NO_HEADING]) % 8  # stairs keep the heading
        counts = np.bincount(eighths, minlength=8).tolist()
        return Turns(sum(counts[1:]), sum(counts[5:]), sum(counts[1:4]))

    def positions(self) -> list[Position]:
        axes = np.unravel_index(self.cells, self.maze.tiles.shape)
        shown = axes if self.maze.layers > 1 else axes[1:]
        return list(zip(*(axis.tolist() for axis in shown), strict=True))
