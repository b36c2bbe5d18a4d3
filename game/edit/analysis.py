"""The best route, the facts and par, kept up to date by machines while a maze changes."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from ..machine import Job, Status, Task, Work, run_out
from ..maze import Maze, Route
from ..play import Par, Rival, par_under
from ..search import cheapest_route
from .facts import count_facts
from .revising import rules_of

T = TypeVar("T", covariant=True)


class LatestAnswer(Generic[T]):
    """The latest answer to one question. It stays on show until the next has been found."""

    def __init__(self, question: Callable[[Maze], Work[T]], maze: Maze) -> None:
        self._question = question
        self._found: tuple[Maze, T] | None = None
        self._wanted = maze
        self._begin()

    def _begin(self) -> None:
        self._asked, self._task = self._wanted, Task(self._question(self._wanted))

    def follow(self, maze: Maze, patient: bool) -> bool:
        """If `patient`, work in hand is finished first: during a long drag on a large maze,
        beginning again at each move would never give an answer."""
        self._wanted, done = maze, self._task.status is Status.DONE
        news = done and (self._found is None or self._found[0] is not self._asked)
        if news:
            self._found = self._asked, self._task.result
        if self._asked is not maze and (done or not patient):
            self._begin()
        return news

    @property
    def job(self) -> Job:
        return Job(self._task)

    @property
    def fresh(self) -> bool:
        return self._found is not None and self._found[0] is self._wanted

    @property
    def known(self) -> bool:
        """Whether there is an answer for a maze of this size, if perhaps an older state of it."""
        return self._found is not None and self._found[0].tiles.shape == self._wanted.tiles.shape

    @property
    def value(self) -> T | None:
        return self._found[1] if self._found and self.known else None


class Contest(NamedTuple):
    """How a level plays under its rules."""

    par: Par
    run: Route | None
    """The way of a winning run, where gems or a hunter have a say in it."""
    arrival: int | None
    """The tick in which the rival reaches the goal. None if it never does, or if there is none."""


def judge_rules(maze: Maze) -> Work[Contest | None]:
    """None for a maze with no rules, whose par is just the cost of its best route."""
    rules = rules_of(maze)
    has_pieces = bool(rules.describe(maze))
    if not (rules.rival or rules.fog or has_pieces):
        return None
    par = yield from par_under(maze, rules)
    run = par.route if has_pieces else None
    if not rules.rival:
        return Contest(par, run, None)
    rival = yield from run_out(Rival(maze, rules.rival, rules.rival_speed))
    return Contest(par, run, rival.arrival)


class Analysis:
    def __init__(self, maze: Maze) -> None:
        self.route = LatestAnswer(lambda maze: cheapest_route(maze, maze.start), maze)
        self.facts = LatestAnswer(count_facts, maze)
        self.contest = LatestAnswer(judge_rules, maze)
        self._answers = self.route, self.facts, self.contest
        self._patient = False

    def follow(self, maze: Maze, patient: bool = False) -> bool:
        """Call it each frame. Returns whether a new answer has come in."""
        self._patient = patient
        return sum(answer.follow(maze, patient) for answer in self._answers) > 0

    def jobs(self) -> list[Job]:
        """The route comes first, except in a drag, where it would never leave time for the rest."""
        if self.route.job.pending and not self._patient:
            return [self.route.job]
        return [answer.job for answer in self._answers]

    @property
    def fresh(self) -> bool:
        return all(answer.fresh for answer in self._answers)
