"""Where a step lies along a timeline or a chart."""

from typing import NamedTuple

import numpy as np

_LOPSIDED, _CONTEST = 8, 0.45


class TimeAxis(NamedTuple):
    """It is even, unless a slow racer goes on many times as long as the winner did: then the steps
    up to the `finish` keep nearly half of it."""

    length: int
    finish: int | None = None

    def _marks(self) -> tuple[list[float], list[float]]:
        if self.finish and self.length > _LOPSIDED * self.finish:
            return [0, self.finish, self.length], [0, _CONTEST, 1]
        return [0, max(1, self.length)], [0, 1]

    def shares(self, steps: list[int]) -> list[float]:
        return list(np.interp(steps, *self._marks()).tolist())

    def share(self, step: int) -> float:
        return self.shares([step])[0]

    def steps(self, shares: list[float]) -> list[int]:
        return list(np.interp(shares, *self._marks()[::-1]).round().astype(int).tolist())
