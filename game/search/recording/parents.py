"""How a search reached each cell. A parent is a neighbour, so one byte can say which."""

from array import array
from collections.abc import Iterator
from operator import mul

import numpy as np
from numpy.typing import NDArray

from ...machine import CHORE, Work
from ...maze import Cell, Cells, Maze, Order, Route

_UNWIND = 4096  # cells of a route that are traced back in one chore

# The low half of a cell's byte says how it was marked: 0 for not yet, 1 to 6 for the side of a
# move, or one of these two. The high half is the side of a better way found later, if any.
ROOT = 7  # it waits from the outset, and has no parent
AT_ONCE = 8  # the solver stood on it as it marked it, so it never waited
_HALF = 16


def cell_list(data: bytes = b"") -> "array[int]":
    """A list at four bytes a cell. Unsigned, because Python appends to those twice as fast."""
    return array("I", data)


class Parents:
    """A solver marks a neighbour, and notes its parent, with `came_by[neighbor] = side[move]`."""

    def __init__(self, maze: Maze, order: Order) -> None:
        self.maze = maze
        self.came_by = maze.zeros(np.uint8)
        """For each cell, zero until it is marked."""
        # In a maze of one row or column, a way that doesn't exist may have the offset of another.
        ways = [way for way in order if abs(sum(map(mul, way.delta, maze.tiles.shape))) > 1]
        self.side = {maze.offsets[way]: side for side, way in enumerate(ways, 1)}
        """For each move, its number, from 1 in the order tried."""
        moves = [0, *self.side, *[0] * _HALF][:_HALF]
        self._first_move = np.array(moves * _HALF, np.int32)  # by a cell's byte
        self._best_move = [better or first for better in moves for first in moves]

    def reroute(self, cell: Cell, parent: Cell) -> None:
        """Give a marked cell a better parent."""
        self.came_by[cell] = self.came_by[cell] % _HALF + self.side[cell - parent] * _HALF

    def of(self, cell: Cell) -> Cell:
        """The cell's parent, or the cell itself if it has none."""
        return cell - self._best_move[self.came_by[cell]]

    def of_all(self, cells: Cells) -> Cells:
        return cells - np.array(self._best_move, np.int32).take(self._bytes(cells))

    def first_of_all(self, cells: Cells) -> Cells:
        """The parents that marked these cells, whatever better ones came later."""
        return cells - self._first_move.take(self._bytes(cells))

    def how_marked(self, cells: Cells) -> NDArray[np.uint8]:
        """For each cell a side, `ROOT`, `AT_ONCE` or zero."""
        return np.bitwise_and(self._bytes(cells), np.uint8(_HALF - 1))

    def _bytes(self, cells: Cells) -> NDArray[np.uint8]:
        return np.asarray(self.came_by).take(cells, mode="wrap")

    def children(self, cells: Cells) -> tuple[Cells, NDArray[np.intp]]:
        """The cells that these marked, side after side, and for each which of them it was."""
        # A number past the edge wraps round, to a cell that can't have been reached from that side.
        around = np.add.outer(np.array(list(self.side), np.intp), cells)
        sides = np.array(list(self.side.values()), np.uint8)
        found = np.flatnonzero(self.how_marked(around) == sides[:, None])
        return around.take(found), found - found // len(cells) * len(cells)

    def way_back(self, cell: Cell) -> Iterator[Cell]:
        """The cell, its parent, and so on back to where the search began."""
        best_move, came_by = self._best_move, self.came_by
        yield cell
        while move := best_move[came_by[cell]]:
            cell -= move
            yield cell

    def route_to(self, cell: Cell) -> Work[Route]:
        """Unwind the route from the start to this cell."""
        cells = cell_list()
        for parent in self.way_back(cell):
            cells.append(parent)
            if len(cells) % _UNWIND == 0:
                yield CHORE
        return Route(self.maze, np.frombuffer(cells, np.int32)[::-1])
