"""Putting a solver through the trial mazes, and finding a small maze on which it fails."""

import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...maze import Maze
from .first_difference import Difference
from .shrink import shrink
from .trial_mazes import Trial, squared
from .verdict import Fault, Verdict

_SHRINKING = 3  # times the limit on one run: how long shrinking may take in all


class TrialResult(NamedTuple):
    """What came of one run on one maze."""

    maze: Maze
    verdict: Verdict
    shown: list[str]
    """The solver's answer, as lines to show."""
    departure: Difference | None = None


Candidate = Callable[[Maze, float], TrialResult]
"""Runs a solver on a maze, for at most so many seconds."""


class Failure(NamedTuple):
    trial: Trial
    passed: int
    """How many trials it passed before this one."""
    smallest: TrialResult


class Examiner:
    """`report(runs)` is called after every run, for a progress bar."""

    def __init__(self, candidate: Candidate, seconds: float, report: Callable[[int], None]) -> None:
        self._candidate, self._seconds, self._report = candidate, seconds, report
        self._runs = 0
        self._slowest_pass = 0.0  # seconds

    def first_failure(self, trials: Sequence[Trial], *, square: bool = False) -> Failure | None:
        for passed, trial in enumerate(trials):
            attempt = self._attempt(trial.maze, self._seconds)
            if not attempt.verdict.correct:
                return Failure(trial, passed, self._smallest(attempt, square))
        return None

    def _attempt(self, maze: Maze, seconds: float) -> TrialResult:
        began = time.monotonic()
        attempt = self._candidate(maze, seconds)
        if attempt.verdict.correct:
            self._slowest_pass = max(self._slowest_pass, time.monotonic() - began)
        self._runs += 1
        self._report(self._runs)
        return attempt

    def _smallest(self, failed: TrialResult, square: bool) -> TrialResult:
        """Shrink the maze while the fault stays of the same kind."""
        deadline = time.monotonic() + _SHRINKING * self._seconds
        # An endless loop would use up the time in a few runs, so these get less of it.
        hasty = min(self._seconds, round(0.4 + 3 * self._slowest_pass, 1))
        seconds = hasty if failed.verdict.fault is Fault.ENDLESS else self._seconds
        failures = [failed]  # each smaller than the one before

        def still_fails(maze: Maze) -> bool:
            if time.monotonic() > deadline:
                return False
            attempt = self._attempt(squared(maze) if square else maze, seconds)
            if attempt.verdict.fault is failed.verdict.fault:
                failures.append(attempt)
            return failures[-1] is attempt

        shrink(failed.maze, still_fails)
        return self._confirmed(failures) if seconds < self._seconds else failures[-1]

    def _confirmed(self, failures: list[TrialResult]) -> TrialResult:
        """A late one that fails with the full time too: in haste, slow looks the same as stuck."""
        place = len(failures) - 1
        while place:
            attempt = self._attempt(failures[place].maze, self._seconds)
            if attempt.verdict.fault is failures[0].verdict.fault:
                return attempt
            place //= 2
        return failures[0]
