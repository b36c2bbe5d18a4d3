"""Putting a solver through the trial mazes, and finding a small maze on which it fails."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...maze import Maze
from .first_difference import Difference
from .habits import Habits
from .shrink import shrink
from .trial_mazes import Trial
from .verdict import Fault, Verdict

_SHRINKING = 3  # how long shrinking may take in all, in multiples of the limit on one run
_MOST_PATIENCE = 4  # how many times that limit a run gets on a busy machine
_PROBE = 0.1  # seconds of work that show how busy it is
_HOPELESS = 12  # runs that are stopped, with none that ended, before the rest are not run
_SKIP = 7  # trials that are put off after a stopped run, as those beside it are much like it

_HAD_TO_BE_STOPPED = (Fault.ENDLESS, Fault.FLOOD, Fault.WAITING)
_NO_VERDICT = (*_HAD_TO_BE_STOPPED, Fault.CRASH, Fault.MISSED_SOLUTION)


class TrialResult(NamedTuple):
    """What came of one run on one maze."""

    maze: Maze
    verdict: Verdict
    shown: list[str]
    """The solver's answer, as lines to show."""
    difference: Difference | None = None
    is_left_out: bool = False
    """Whether the maze is too much for the solver's kind of search, and so doesn't count."""
    text: str = ""
    """The maze's file, where a program was given one."""
    seconds: float = 0
    """How long the run took."""


RunOnMaze = Callable[[Maze, float], TrialResult]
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


def _was_stopped(result: TrialResult) -> bool:
    return result.verdict.fault in _HAD_TO_BE_STOPPED and not result.is_left_out


def _busyness() -> float:
    """How many times longer work takes just now than it would with a core of its own."""
    began, worked = time.monotonic(), time.thread_time()
    while time.thread_time() - worked < _PROBE:
        pass
    return min(max(1, (time.monotonic() - began) / _PROBE), _MOST_PATIENCE)


class Examiner:
    """`report(trials done)` is called after every run, for a progress bar."""

    def __init__(
        self, run: RunOnMaze, seconds: float, report: Callable[[int], object] = int
    ) -> None:
        self._run, self._seconds, self._report = run, seconds, report
        self._results: dict[int, TrialResult] = {}
        """By the trial's number."""
        self._times: list[float] = []
        """In seconds, of the runs that ended by themselves."""

    def mark(self, trials: Sequence[Trial], habits: Habits) -> Marks:
        self._try_again(trials, self._try_each(trials))
        if self._times:  # those that had seemed hopeless, if there are any
            self._try_again(trials, self._try_each(trials))
        not_run = Verdict(Fault.NOT_RUN, "it was not run, as every run had to be stopped")
        results = [
            (trial, self._results.get(number) or TrialResult(trial.maze, not_run, []))
            for number, trial in enumerate(trials)
        ]
        counted = [(trial, result) for trial, result in results if not result.is_left_out]
        wrong = [each for each in counted if each[1].verdict.correct is False]
        failure = next((each for each in wrong + counted if not each[1].verdict.correct), None)
        if failure and wrong and (plan := failure[0].plan) and self._times:
            failure = failure[0], self._smallest(plan, failure[1], habits)
        return Marks(counted, len(results) - len(counted), failure)

    def _try_each(self, trials: Sequence[Trial]) -> dict[int, float]:
        """Returns the runs that were stopped, with their time. After one, the rest get less."""
        waiting = deque(number for number in range(len(trials)) if number not in self._results)
        stopped: dict[int, float] = {}
        while waiting and (len(stopped) < _HOPELESS or self._times):
            number, seconds = waiting.popleft(), self._short_time() if stopped else self._seconds
            result = self._results[number] = self._attempt(trials[number].maze, seconds)
            if result.verdict.fault is Fault.NO_SOLVE:  # that is so on every maze
                self._results |= dict.fromkeys(waiting, result)
                break
            if _was_stopped(result):
                stopped[number] = seconds
                waiting.rotate(-_SKIP)
        return stopped

    def _try_again(self, trials: Sequence[Trial], stopped: dict[int, float]) -> None:
        """A busy machine must not cost a mark, so one timeout proves nothing.

        Each gets the full time and more, until one is stopped again for the same fault. After that,
        only those that were cut short are run again, with little time.
        """
        confirmed: dict[Fault | None, float] = {}  # with the time that was not enough
        for number, had in sorted(stopped.items()):
            result, maze = self._results[number], trials[number].maze
            if result.verdict.fault not in confirmed:
                seconds = max(self._seconds, round(self._seconds * _busyness(), 1))
                if _was_stopped(result := self._attempt(maze, seconds)):
                    confirmed[result.verdict.fault] = seconds
            elif self._times and had < self._seconds and had <= result.seconds:
                result = self._attempt(maze, self._short_time())
            self._results[number] = result
        for number in stopped if self._is_slow(confirmed.get(Fault.ENDLESS, 0)) else ():
            if (result := self._results[number]).verdict.fault is Fault.ENDLESS:
                reason = (
                    f"it ran out of time, but it took {max(self._times):.1f} s on a maze that it "
                    "finished, so it may just be slow (--timeout allows more time)"
                )
                self._results[number] = result._replace(verdict=Verdict(Fault.SLOW, reason))

    def _is_slow(self, too_little: float) -> bool:
        """Whether it came near the limit where it ended, or takes much longer on larger mazes."""
        slowest, quickest = max(self._times, default=0), min(self._times, default=0)
        return 2 * slowest > too_little or 2 * (slowest - quickest) > self._seconds

    def _short_time(self) -> float:
        if not self._times:
            return self._seconds / 5
        return min(self._seconds, round(0.3 + 5 * max(self._times), 1))

    def _attempt(self, maze: Maze, seconds: float) -> TrialResult:
        result = self._run(maze, seconds)
        if result.verdict.fault not in _HAD_TO_BE_STOPPED:
            self._times.append(result.seconds)
        self._report(len(self._results))
        return result

    def _smallest(self, plan: Maze, failed: TrialResult, habits: Habits) -> TrialResult:
        """Shrink the maze while the fault stays of the same kind."""
        deadline = time.monotonic() + _SHRINKING * self._seconds
        # An endless loop would use up the time in a few runs, so these get less of it.
        seconds = self._short_time() if failed.verdict.fault is Fault.ENDLESS else self._seconds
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
        """A late one that fails with the full time too: with less, slow looks the same as stuck."""
        place = len(failures) - 1
        while place:
            result = self._attempt(failures[place].maze, self._seconds)
            if result.verdict.fault is failures[0].verdict.fault:
                return result
            place //= 2
        return failures[0]
