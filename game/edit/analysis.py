"""The best run, the facts and the difficulty, kept up to date by machines while a maze changes."""

from collections.abc import Callable
from contextlib import closing, suppress
from enum import StrEnum
from typing import Generic, NamedTuple, TypeVar

from ..machine import Job, Status, Task, Work, run_out
from ..maze import Maze, Route, Tile
from ..play import Par, Rival, par_under, under_rules
from ..play.difficulty import Difficulty, measure_difficulty
from ..search import GaveUp, cheapest_route
from .facts import count_facts
from .revising import checked_rules, rules_of, what_is_missing

_DIFFICULTY_STATES = 30_000  # it is measured again after every edit
_GRACE = 0.2  # seconds for which an old answer is shown as current, against flicker

T = TypeVar("T", covariant=True)


class LatestAnswer(Generic[T]):
    """The latest answer to one question. It stays on show until the next has been found."""

    def __init__(self, question: Callable[[Maze], Work[T]], maze: Maze) -> None:
        self._question = question
        self._found: T | None = None
        self.about: Maze | None = None
        """The state of the maze that the answer was found for."""
        self._wanted = maze
        self._begin()

    def _begin(self) -> None:
        self._asked, self._task = self._wanted, Task(self._question(self._wanted))

    def follow(self, maze: Maze, patient: bool) -> bool:
        """If `patient`, work in hand is finished first: during a long drag on a large maze,
        beginning again at each move would never give an answer."""
        self._wanted, done = maze, self._task.status is Status.DONE
        news = done and self.about is not self._asked
        if news:
            self.about, self._found = self._asked, self._task.result
        if self._asked is not maze and (done or not patient):
            self.close()
            self._begin()
        return news

    def close(self) -> None:
        """A search of a large maze holds many megabytes, so one that is given up is freed now."""
        self._task.close()

    @property
    def job(self) -> Job:
        return Job(self._task)

    @property
    def fresh(self) -> bool:
        return self.about is self._wanted

    @property
    def known(self) -> bool:
        """Whether there is an answer for a maze of this size, if perhaps an older state of it."""
        return self.about is not None and self.about.tiles.shape == self._wanted.tiles.shape

    @property
    def value(self) -> T | None:
        return self._found if self.known else None


class Solvability(StrEnum):
    SOLVABLE = "Solvable"
    NO_ROUTE = "No route"
    """The walls alone rule out a win."""
    NO_WIN = "Can't be won"
    UNKNOWN = "Too large to tell"
    UNFINISHED = "Unfinished"


class BestRun(NamedTuple):
    """How the whole level can be won, with all its pieces."""

    verdict: Solvability
    par: Par


def find_best_run(maze: Maze) -> Work[BestRun]:
    rules, _, flaws = checked_rules(maze)
    missing = what_is_missing(maze)
    par = Par(None) if flaws else (yield from par_under(maze, rules))
    if missing:
        return BestRun(Solvability.UNFINISHED, par._replace(why_not=missing))
    if par.route or par.gave_up:
        return BestRun(Solvability.SOLVABLE if par.route else Solvability.UNKNOWN, par)
    if maze.has(Tile.HOLE):  # a fall may lead where walls and stairs don't
        return BestRun(Solvability.NO_WIN, Par(None, why_not="no run wins"))
    if rules.describe(maze) and (yield from cheapest_route(maze, maze.start)):
        return BestRun(Solvability.NO_WIN, Par(None, why_not="the pieces stop every run"))
    return BestRun(Solvability.NO_ROUTE, Par(None))


def find_arrival(maze: Maze) -> Work[int | None]:
    """The tick in which the rival reaches the goal. None if it never does, or if there is none."""
    rules = rules_of(maze)
    if not rules.rival:
        return None
    with closing(Rival(maze, rules.rival, rules.rival_speed)) as rival, closing(rival.search):
        return (yield from run_out(rival)).arrival


def find_difficulty(maze: Maze) -> Work[Difficulty | None]:
    """None if the level is unfinished, can't be won, or is too large to measure."""
    if what_is_missing(maze):
        return None
    level = under_rules(maze, rules_of(maze))
    with suppress(GaveUp):
        return (yield from measure_difficulty(level, _DIFFICULTY_STATES))
    return None


class Analysis:
    def __init__(self, maze: Maze) -> None:
        self.best = LatestAnswer(find_best_run, maze)
        self.facts = LatestAnswer(count_facts, maze)
        self.arrival = LatestAnswer(find_arrival, maze)
        self.difficulty = LatestAnswer(find_difficulty, maze)
        self._answers = self.best, self.facts, self.arrival, self.difficulty
        self._patient = False
        self._waited = 0.0  # seconds since all answers were fresh

    @property
    def route(self) -> Route | None:
        return self.best.value.par.route if self.best.value else None

    def follow(self, maze: Maze, patient: bool = False, seconds: float = 0) -> bool:
        """Call it each frame. Returns whether there is something new to show."""
        self._patient, was_late = patient, self._waited > _GRACE
        news = sum(answer.follow(maze, patient) for answer in self._answers) > 0
        self._waited = 0 if self.fresh else self._waited + seconds
        return news or was_late != (self._waited > _GRACE)

    def is_current(self, answer: LatestAnswer[object]) -> bool:
        return answer.fresh or (answer.known and self._waited <= _GRACE)

    def jobs(self) -> list[Job]:
        """The best run comes first, except in a drag, where it would leave the rest no time."""
        if self.best.job.pending and not self._patient:
            return [self.best.job]
        return [answer.job for answer in self._answers]

    def close(self) -> None:
        for answer in self._answers:
            answer.close()

    @property
    def fresh(self) -> bool:
        return all(answer.fresh for answer in self._answers)
