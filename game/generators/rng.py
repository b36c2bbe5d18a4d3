"""Random numbers that are the same for a seed on every platform and in every release.

Python promises a stable stream only for `random()`, and numpy only for the raw bits of a bit
generator: `shuffle`, `choice` and their kin have changed between releases. So everything here is
whole-number arithmetic on the raw bits of PCG64.
"""

from collections.abc import Callable, Iterator
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from ..maze import Cell, Cells

SIDES = 1 << 30  # the largest range in which Python's integers are at their fastest
_BLOCK = 512  # rolls that are made at once


class Rng:
    roll: Callable[[], int]
    """A number below SIDES. `roll() % n` picks one of n things."""

    def __init__(self, seed: int) -> None:
        self._bits = np.random.PCG64([abs(seed), int(seed < 0) << 64])
        blocks = iter(lambda: self.rolls(_BLOCK).tolist(), None)
        self.roll = chain.from_iterable(blocks).__next__

    def rolls(self, count: int) -> NDArray[np.int64]:
        return (self._bits.random_raw(count) >> 34).astype(np.int64)

    def chances(self, count: int, share: float) -> NDArray[np.bool_]:
        """That many draws, each true with the chance `share`."""
        return self.rolls(count) < int(share * SIDES)

    def deal(self, cells: Cells) -> Iterator[Cell]:
        """The cells in random order: a Fisher-Yates shuffle, one at a time. It uses them up."""
        rest, roll = cells.data, self.roll
        for left in range(len(rest), 0, -1):
            pick = roll() % left
            yield rest[pick]
            rest[pick] = rest[left - 1]
