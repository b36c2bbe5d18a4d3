"""Putting a solver through the trial mazes, and finding a small maze on which it fails."""

import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...maze import Maze
from .first_difference import Difference
from .habits import Habits
from .shrink import shrink
from .trial_mazes import Trial
from .verdict import Fault, Verdict

# In multiples of the limit on one run:
_SHRINKING = 3  # how long shrinking may take in all
_STOPPED = 6  # how long the runs that have to be stopped may take together
_STOPPED_AT_FIRST = 2  # the same, while no trial has been passed

_HAD_TO_BE_STOPPED = (Fault.ENDLESS, Fault.FLOOD, Fault.WAITING)
_NO_VERDICT = (*_HAD_TO_BE_STOPPED, Fault.CRASH, Fault.MISSED_SOLUTION)


class TrialResult(NamedTuple):
    """What came of one run on one maze."""

    maze: Maze
    verdict: Verdict
    shown: list[str]
    """The solver's answer, as lines to show."""
    departure: Difference | None = None
    is_left_out: bool = False
    """Whether the maze is too much for the solver's kind of search, and so doesn't count."""
    text: str = ""
    """The maze's file, where a program was given one."""


Candidate = Callable[[Maze, float], TrialResult]
"""Runs a solver on a maze, for at most so many seconds."""


class PassCount(NamedTuple):
    passed: int
    trials: int

    def __str__(self) -> str:
        return f"{self.passed:,} of {self.trials:,}"


class Marks(NamedTuple):
    """How a solver did on all the trials."""

    results: list[tuple[Trial, TrialResult]]
    """Of the trials that count."""
    left_out: int
    failure: tuple[Trial, TrialResult] | None
    """The first wrong trial or else the first unclear one, with the smallest maze that shows it."""

    @property
    def score(self) -> PassCount:
        return _tally([bool(result.verdict.correct) for _, result in self.results])

    @property
    def verdicts(self) -> PassCount:
        """How often it rightly told whether there is a solution."""
        return _tally([_tells_rightly(trial, result.verdict) for trial, result in self.results])

    @property
    def routes(self) -> PassCount:
        """How often its route was right, where there is one."""
        solvable = (result for trial, result in self.results if trial.is_solvable)
        return _tally([bool(result.verdict.correct) for result in solvable])


def _tally(outcomes: list[bool]) -> PassCount:
    return PassCount(sum(outcomes), len(outcomes))


def _tells_rightly(trial: Trial, verdict: Verdict) -> bool:
    if not trial.is_solvable:
        return verdict.fault in (None, Fault.OTHER_ORDER, Fault.OUT_OF_REACH)
    if verdict.correct is None:
        return verdict.fault is Fault.NO_ROUTE
    return verdict.fault not in _NO_VERDICT


class Examiner:
    """`report(trials done)` is called after every run, for a progress bar."""

    def __init__(
        self, candidate: Candidate, seconds: float, report: Callable[[int], object] = int
    ) -> None:
        self._candidate, self._seconds, self._report = candidate, seconds, report
        self._done = 0
        self._slowest_pass: float | None = None  # seconds
        self._spent_on_stopped = 0.0
        self._no_solve: Verdict | None = None

    def mark(self, trials: Sequence[Trial], habits: Habits) -> Marks:
        results = [(trial, self._try(trial.maze)) for trial in trials]
        counted = [(trial, result) for trial, result in results if not result.is_left_out]
        wrong = [each for each in counted if each[1].verdict.correct is False]
        failure = next((each for each in wrong + counted if not each[1].verdict.correct), None)
        if failure and wrong and (plan := failure[0].plan):
            failure = failure[0], self._smallest(plan, failure[1], habits)
        return Marks(counted, len(results) - len(counted), failure)

    def _try(self, maze: Maze) -> TrialResult:
        """Once a run has had to be stopped, the rest get less time, and in the end none."""
        self._done += 1
        allowed = _STOPPED_AT_FIRST if self._slowest_pass is None else _STOPPED
        if self._spent_on_stopped >= allowed * self._seconds:
            reason = "it was not run, as too many runs before it had to be stopped"
            return TrialResult(maze, Verdict(Fault.NOT_RUN, reason), [])
        if self._no_solve:
            return TrialResult(maze, self._no_solve, [])
        began = time.monotonic()
        is_in_haste = self._spent_on_stopped and self._slowest_pass is not None
        result = self._attempt(maze, self._hasty() if is_in_haste else self._seconds)
        if result.verdict.fault in _HAD_TO_BE_STOPPED and not result.is_left_out:
            self._spent_on_stopped += time.monotonic() - began
        if result.verdict.fault is Fault.NO_SOLVE:  # that is so on every maze
            self._no_solve = result.verdict
        return result

    def _hasty(self) -> float:
        return min(self._seconds, round(0.3 + 5 * (self._slowest_pass or 0.1), 1))

    def _attempt(self, maze: Maze, seconds: float) -> TrialResult:
        began = time.monotonic()
        result = self._candidate(maze, seconds)
        if result.verdict.correct:
            self._slowest_pass = max(self._slowest_pass or 0, time.monotonic() - began)
        self._report(self._done)
        return result

    def _smallest(self, plan: Maze, failed: TrialResult, habits: Habits) -> TrialResult:
        """Shrink the maze while the fault stays of the same kind."""
        deadline = time.monotonic() + _SHRINKING * self._seconds
        # An endless loop would use up the time in a few runs, so these get less of it.
        seconds = self._hasty() if failed.verdict.fault is Fault.ENDLESS else self._seconds
        failures = [failed]  # each smaller than the one before

        def still_fails(smaller: Maze) -> bool:
            if time.monotonic() > deadline or not (maze := habits.fit(smaller)):
                return False
            result = self._attempt(maze, seconds)
            if result.verdict.fault is failed.verdict.fault and not result.is_left_out:
                failures.append(result)
            return failures[-1] is result

        shrink(plan, still_fails)
        return self._confirmed(failures) if seconds < self._seconds else failures[-1]

    def _confirmed(self, failures: list[TrialResult]) -> TrialResult:
        """A late one that fails with the full time too: in haste, slow looks the same as stuck."""
        place = len(failures) - 1
        while place:
            result = self._attempt(failures[place].maze, self._seconds)
            if result.verdict.fault is failures[0].verdict.fault:
                return result
            place //= 2
        return failures[0]
