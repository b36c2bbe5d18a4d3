"""When each cell joined the frontier and when it left, worked out from a solver's steps."""

from abc import ABC, abstractmethod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...maze import Cells
from .parents import Parents, cell_list

Steps = NDArray[np.int32]
"""Step numbers. 0 means never, and -1 before the first step."""


class Counts(NamedTuple):
    steps: int
    explored: int
    backtracks: int | None
    """None for a solver with no stack."""
    waiting: int
    peak_frontier: int | None
    """None if no cell has waited, as with the wall follower."""
    remembered: int


class Timeline(ABC):
    """It knows the steps up to its last `catch_up`."""

    left: Steps
    """For each cell, the step at which it left the frontier."""
    explored_at_first = 0
    """Cells explored before the first step: one, for a solver whose steps are moves."""

    def __init__(self, parents: Parents) -> None:
        self._parents, maze = parents, parents.maze
        self.backlog = cell_list()
        """Where the solver has stood since the last `catch_up`."""
        self.known = 0
        """The steps before those."""
        # Room for a push and a pop of every cell. Moving millions to a larger array stalls a frame.
        self._stood_on = np.empty(2 * maze.size + 1, np.int32)
        self._stood_on[0] = maze.start
        self._first_stood_on: Steps = np.zeros(maze.size, np.int32)

    def catch_up(self) -> None:
        if not self.backlog:
            return
        cells = np.array(self.backlog, np.intp)
        del self.backlog[:]
        first, self.known = self.known + 1, self.known + len(cells)
        if self.known >= len(self._stood_on):
            self._stood_on = np.resize(self._stood_on, 2 * self.known)
        self._stood_on[first : self.known + 1] = cells
        steps = np.arange(first, self.known + 1, dtype=np.int32)
        # Backwards, so that of two steps to one cell the earlier is written last.
        before = self._first_stood_on.take(cells)
        self._first_stood_on.put(cells[::-1], np.where(before, before, steps)[::-1])
        self._note(cells, steps, self._first_stood_on.take(cells) == steps)

    def stood_on(self, first: int, last: int) -> Cells:
        """Where the solver stood after each of these steps. After step 0 that is the start."""
        return self._stood_on[first : min(last, self.known) + 1]

    @abstractmethod
    def _note(self, cells: Cells, steps: Steps, new: NDArray[np.bool_]) -> None:
        """Take in some more steps. `new` says which went to a cell for the first time."""

    @abstractmethod
    def entered(self, cells: Cells) -> Steps:
        """The step at which each of these cells was marked."""

    @abstractmethod
    def counts(self, step: int) -> Counts: ...
