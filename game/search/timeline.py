"""When each cell joined the frontier and when it left, worked out from a solver's steps."""

from abc import ABC, abstractmethod
from array import array
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.maze import Cells
from game.search.parents import Parents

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

    def __init__(self, current: "array[int]", parents: Parents) -> None:
        self._current, self._parents = current, parents
        self._known = 0
        self._first_stood_on: Steps = np.zeros(parents.maze.size, np.int32)

    @property
    def backlog(self) -> int:
        return len(self._current) - 1 - self._known

    def catch_up(self) -> None:
        if not self.backlog:
            return
        first, self._known = self._known + 1, len(self._current) - 1
        cells = self._cells(first, self._known).astype(np.intp)
        steps = np.arange(first, self._known + 1, dtype=np.int32)
        # Backwards, so that of two steps to one cell the earlier is written last.
        before = self._first_stood_on.take(cells)
        self._first_stood_on.put(cells[::-1], np.where(before, before, steps)[::-1])
        self._note(cells, steps, self._first_stood_on.take(cells) == steps)

    def _cells(self, first: int, last: int) -> Cells:
        """Where the solver stood at these steps."""
        return np.frombuffer(self._current[first : last + 1], np.int32)

    @abstractmethod
    def _note(self, cells: Cells, steps: Steps, new: NDArray[np.bool_]) -> None:
        """Take in some more steps. `new` says which went to a cell for the first time."""

    @abstractmethod
    def entered(self, cells: Cells) -> Steps:
        """The step at which each of these cells was marked."""

    @abstractmethod
    def counts(self, step: int) -> Counts: ...
