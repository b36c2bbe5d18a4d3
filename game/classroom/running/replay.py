"""A user's solver as a search, told only by the cells whose neighbours it asks for."""

import numpy as np

from ...maze import Cell, Order
from ...search import Record


class Replay:
    """It writes the record. The frontier is the cells that were shown and not yet asked about."""

    def __init__(self, record: Record, order: Order) -> None:
        self._record, self._maze = record, record.maze
        self._moves = self._maze.moves(order)
        self._done = self._maze.zeros(np.uint8)
        self._last = self._maze.start
        record.mark_root(self._maze.start)

    def ask_about(self, cell: Cell) -> None:
        """One step, which shows the solver the cell's neighbours."""
        self.stand_on(cell)
        came_by, side = self._record.parents.came_by, self._record.parents.side
        for move in self._moves[self._maze.exits[cell]]:
            if not came_by[cell + move]:
                came_by[cell + move] = side[move]

    def stand_on(self, cell: Cell) -> None:
        """One step, which shows it nothing."""
        record, last = self._record, self._last
        if not record.parents.came_by[cell]:  # out of the blue, as when it searches from the goal
            record.visit(cell)
        else:
            if not self._done[cell] and self._done[last] and cell in self._maze.neighbors(last):
                record.parents.reroute(cell, last)  # a depth-first trail is then the way it came
            record.stand_on(cell)
        self._done[cell], self._last = True, cell
