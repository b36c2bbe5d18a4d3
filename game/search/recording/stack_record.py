"""The record of a stack. A step to a new state was a push, and any other a pop."""

from array import array

import numpy as np
from numpy.typing import NDArray

from ..graphs.graph import Graph, States
from ..solver import Solver
from .record import Counts, Record, StepNumbers

_BLOCK = 2048  # steps


class StackRecord(Record):
    """The stack's size after any step comes from a few numbers for each block of steps."""

    def __init__(self, graph: Graph, solver: Solver) -> None:
        super().__init__(graph, solver)
        self.entered = self._first_stood_on
        self.left = np.zeros(graph.size, np.int32)
        self._firsts = [0]  # for each block, the size at its first step
        self._peaks = [0]  # and the largest size up to that step
        self._lows = array("q")  # for each whole block, the least size within it

    def _note(self, states: States, steps: StepNumbers, new: NDArray[np.bool_]) -> None:
        tops_before = self.stood_on(steps[0] - 1, steps[-1] - 1)
        self.left.put(tops_before[~new], steps[~new])
        while (end := len(self._firsts) * _BLOCK) <= self.known:
            sizes = self._sizes(len(self._firsts) - 1, end)
            self._firsts.append(int(sizes[-1]))
            self._peaks.append(max(self._peaks[-1], int(sizes.max())))
            self._lows.append(int(sizes.min()))

    def stays(self, states: States, step: int) -> tuple[StepNumbers, StepNumbers]:
        return self.entered.take(states), self.left.take(states)

    def counts(self, step: int) -> Counts:
        sizes = self._sizes(step // _BLOCK, step)
        size, peak = int(sizes[-1]), max(self._peaks[step // _BLOCK], int(sizes.max()))
        pops = (step - size) // 2
        return Counts(step, size + pops, pops, size, peak, size + pops)

    def last_step_with(self, size: int, step: int) -> int:
        """When the stack was last that small. Its top then is still in that place at `step`."""
        block = step // _BLOCK
        if self._sizes(block, step).min() > size:
            block = int(np.flatnonzero(np.array(self._lows[:block]) <= size)[-1])
            step = (block + 1) * _BLOCK
        return block * _BLOCK + int(np.flatnonzero(self._sizes(block, step) == size)[-1])

    def _sizes(self, block: int, last: int) -> NDArray[np.int_]:
        """The size after each step, from the block's first to `last`."""
        first = block * _BLOCK
        pushed = self.entered.take(self.stood_on(first, last)) == np.arange(first, last + 1)
        changes = np.where(pushed, 1, -1)
        changes[0] = self._firsts[block]
        return changes.cumsum()
