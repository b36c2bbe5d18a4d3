"""A stack's size after any step, from a few numbers for each block of steps."""

from array import array

import numpy as np
from numpy.typing import NDArray

_BLOCK = 2048  # steps


class StackSizes:
    """It reads a record's `current` and `entered`: a step was a push if it marked its own cell."""

    def __init__(self, current: "array[int]", entered: memoryview) -> None:
        self._current, self._entered = current, np.asarray(entered)
        self._firsts = [0]  # for each block, the size at its first step
        self._peaks = [0]  # and the largest size up to that step
        self._lows = array("q")  # for each whole block, the least size within it

    def catch_up(self) -> None:
        """Sum up the blocks that have been finished since the last call."""
        while (end := len(self._firsts) * _BLOCK) < len(self._current):
            sizes = self._sizes(len(self._firsts) - 1, end)
            self._firsts.append(int(sizes[-1]))
            self._peaks.append(max(self._peaks[-1], int(sizes.max())))
            self._lows.append(int(sizes.min()))

    def size_and_peak(self, step: int) -> tuple[int, int]:
        sizes = self._sizes(step // _BLOCK, step)
        return int(sizes[-1]), max(self._peaks[step // _BLOCK], int(sizes.max()))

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
        cells = np.frombuffer(self._current[first : last + 1], np.int32)
        changes = np.where(self._entered[cells] == np.arange(first, last + 1), 1, -1)
        changes[0] = self._firsts[block]
        return changes.cumsum()
