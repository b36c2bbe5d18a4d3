"""The timeline of a queue or heap, or of a solver with neither.

The first step to a cell takes it off the frontier, and its children joined in that same step.
"""

from array import array
from bisect import bisect_right

import numpy as np
from numpy.typing import NDArray

from ...maze import MAX_CELLS, Cell, Cells
from .parents import AT_ONCE, ROOT, Parents, cell_list
from .timeline import Counts, Steps, Timeline

_CHECKPOINT = 1 << 13  # the fewest steps between two copies of the frontier


class QueueTimeline(Timeline):
    def __init__(self, parents: Parents) -> None:
        super().__init__(parents)
        self.left = self._first_stood_on
        self._roots_entered = -1
        self._size = 0  # of the frontier now
        self._waiting = cell_list()  # the frontier, oldest first, and some cells that have left it
        self._peaks = array("q")  # the steps at which it first held one cell, two cells, and so on
        self._revisits = array("i")  # the steps to a cell that had been taken before
        self._checkpoints: list[tuple[int, Cells]] = [(0, np.zeros(0, np.int32))]

    def add_root(self, cell: Cell) -> None:
        self.catch_up()
        self._roots_entered = self.known or -1
        self._waiting.append(cell)
        self._size += 1
        if self._size > len(self._peaks):
            self._peaks.append(self._roots_entered)

    def begin_on(self, cell: Cell) -> None:
        self.left[cell] = -1
        self.explored_at_first += 1

    def _note(self, cells: Cells, steps: Steps, new: NDArray[np.bool_]) -> None:
        if not new.all():
            self._revisits.extend(steps[~new].tolist())
            cells, steps = cells[new], steps[new]
        if len(cells):
            children, parents = self._parents.children(cells)
            had_waited = self._parents.how_marked(cells) != AT_ONCE
            self._note_sizes(steps, np.bincount(parents, minlength=len(cells)) - had_waited)
            waiting = np.flatnonzero(self.left.take(children) == 0)
            in_turn = waiting[parents[waiting].argsort(kind="stable")]
            self._waiting.frombytes(children[in_turn].astype(np.int32).tobytes())
        if self.known - self._checkpoints[-1][0] > max(_CHECKPOINT, 4 * self._size):
            self._checkpoints.append((self.known, self._waiting_now()))

    def _note_sizes(self, steps: Steps, changes: NDArray[np.intp]) -> None:
        sizes = self._size + changes.cumsum()
        self._size = int(sizes[-1])
        new_peaks = np.arange(len(self._peaks), sizes.max()) + 1
        if len(new_peaks):
            first_reached = np.maximum.accumulate(sizes).searchsorted(new_peaks)
            self._peaks.extend(steps[first_reached].tolist())

    def entered(self, cells: Cells) -> Steps:
        marked_by_parent = self.left.take(self._parents.first_of_all(cells))
        is_root = self._parents.how_marked(cells) == ROOT
        return np.where(is_root, self._roots_entered, marked_by_parent)

    def counts(self, step: int) -> Counts:
        explored = self.explored_at_first + step - bisect_right(self._revisits, step)
        waiting = self._size if step == self.known else len(self.waiting_at(step))
        peak = bisect_right(self._peaks, step)
        return Counts(step, explored, None, waiting, peak or None, explored + waiting)

    def waiting_at(self, step: int) -> Cells:
        """The frontier after that step, in the order in which it left. Each of its cells was
        either taken before the next checkpoint or is in it, so the maze is never scanned."""
        later = bisect_right(self._checkpoints, step, key=lambda checkpoint: checkpoint[0])
        if later < len(self._checkpoints):
            end, still_waiting = self._checkpoints[later]
        else:
            end, still_waiting = self.known, self._waiting_now()
        taken = self.stood_on(step + 1, end)
        if self._revisits:
            taken = taken.compress(self.left.take(taken) == np.arange(step + 1, end + 1))
        cells = np.concatenate([taken, still_waiting])
        return cells.compress(self.entered(cells) <= step)

    def _waiting_now(self) -> Cells:
        cells = np.array(self._waiting, np.int32)
        cells = cells.compress(self.left.take(cells) == 0)
        self._waiting = cell_list(cells.tobytes())
        return cells

    def oldest_first(self, cells: Cells) -> Cells:
        """Waiting cells in the order in which they joined."""
        turns = self.entered(cells).astype(np.int64) * ROOT + self._parents.how_marked(cells)
        return (np.sort(turns * MAX_CELLS + cells) % MAX_CELLS).astype(np.int32)
