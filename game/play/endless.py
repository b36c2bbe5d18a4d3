"""Endless: a run of random levels that grow harder, with three lives and a best score."""

from enum import Enum
from itertools import count
from typing import NamedTuple

import numpy as np

from ..formats import read
from ..formats.share_code import write_code
from ..generators import fresh_seed
from ..generators.rng import Rng
from ..machine import Task, Work, run_out
from ..maze import Maze, MazeError, Outcome
from ..storage.json_store import Fields, parse_record
from .difficulty import Grade
from .prepared_level import Stage, prepare_stage
from .progress import Progress
from .random_levels import LEVEL_KINDS, LevelKind, making
from .run import Effort, Run

LIVES = 3
HINT_PRICE = 5  # ticks
_MOST_LEVELS = 100_000

FIRST_LEVELS = {Grade.EASY: 1, Grade.MEDIUM: 6, Grade.HARD: 14}
"""Where each difficulty begins."""

# A level allows a multiple of par, plus the spare ticks. The multiple falls by 0.1 with each level.
_MOST_PARS, _FEWEST_PARS, _SPARE = 4.0, 1.5, 10


class Loss(Enum):
    """What costs a life."""

    CAUGHT = "The hunter caught you."
    BEATEN = "The rival reached the flag first."
    SPENT = "You ran out of moves."


class EndlessRun(NamedTuple):
    """The run that is under way, or else the last one, and the best score of those before it."""

    seed: int = 0
    score: int = 0
    """The levels cleared."""
    lives: int = 0
    best_before: int = 0
    level: str = ""
    """The one that is up, as a share code, once it has been made."""
    fingerprint: str = ""
    effort: Effort = Effort()
    """What this life has put into that level."""

    @property
    def best(self) -> int:
        return max(self.score, self.best_before)

    @property
    def number(self) -> int:
        return self.score + 1

    @property
    def grade(self) -> Grade:
        return [grade for grade, first in FIRST_LEVELS.items() if self.number >= first][-1]

    @property
    def kind(self) -> LevelKind:
        """Each round has every kind once, in an order of its own, and never one twice running."""
        kinds, rng, order = list(LEVEL_KINDS.values()), Rng(self.seed), [-1]
        while len(order) <= self.number:
            dealt = list(rng.deal(np.arange(len(kinds), dtype=np.int32)))
            order += dealt[::-1] if dealt[0] == order[-1] else dealt
        return kinds[order[self.number]]

    def making(self) -> Task[Maze]:
        return making(self.kind.name, self.grade, self.seed << 20 | self.number)

    def allowed(self, par: int) -> int:
        """The ticks that a life may spend on a level with this par."""
        return round(par * max(_FEWEST_PARS, _MOST_PARS - self.score / 10)) + _SPARE

    def is_same_try(self, other: "EndlessRun") -> bool:
        return (self.seed, self.score, self.lives) == (other.seed, other.score, other.lives)


def ticks_spent(effort: Effort) -> int:
    return effort.ticks + HINT_PRICE * effort.hints


def loss_in(run: Run, ticks_left: int) -> Loss | None:
    """Whether the run, as it stands, costs a life. A win in the last tick, or a dead heat, is
    in time. The rival has to have been run to its end."""
    rival, earliest_win = run.stage.rival, not run.won
    if run.now.outcome is Outcome.CAUGHT:
        return Loss.CAUGHT
    if rival and rival.arrival is not None and run.ticks + earliest_win > rival.arrival:
        return Loss.BEATEN
    return Loss.SPENT if ticks_left < earliest_win else None


def _parse_run(fields: Fields) -> EndlessRun:
    run = parse_record(EndlessRun, fields)
    is_file_name = f"0{run.fingerprint}".isalnum()
    if run.score >= _MOST_LEVELS or run.lives > LIVES or not is_file_name:
        raise ValueError("it describes no run")
    return run


class EndlessRecord:
    """The stored run. Every change is saved at once, so quitting loses and regains nothing."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress

    def current(self) -> EndlessRun:
        return self._progress.read_record("endless", _parse_run) or EndlessRun()

    def _save(self, run: EndlessRun) -> EndlessRun:
        self._progress.write_record("endless", run, _parse_run)
        return run

    def begin(self) -> EndlessRun:
        """A new run, in place of any that is under way."""
        last = self.current()
        self._progress.unfinished.remove(last.fingerprint)
        return self._save(EndlessRun(fresh_seed(), 0, LIVES, last.best))

    def stage(self, run: EndlessRun) -> Work[Stage]:
        """The level that is up."""
        try:
            return (yield from prepare_stage(read(run.level).maze))
        except MazeError:  # there is none yet, or it is damaged
            maze = (yield from run_out(run.making())).result
        stage = yield from prepare_stage(maze)
        if (stored := self.current()).is_same_try(run):
            self._save(stored._replace(level=write_code(maze), fingerprint=stage.fingerprint))
        return stage

    def note(self, run: EndlessRun, effort: Effort, won: bool, lost: bool) -> EndlessRun | None:
        """How the run stands after that. None if another window has taken it further."""
        stored = self.current()
        if not stored.is_same_try(run):
            return None
        if lost:
            self._progress.unfinished.remove(stored.fingerprint)
            return self._save(stored._replace(lives=stored.lives - 1, effort=Effort()))
        if won:
            return self._save(EndlessRun(run.seed, run.score + 1, run.lives, stored.best_before))
        return self._save(stored._replace(effort=max(effort, stored.effort)))

    def earlier_stars(self) -> list[int]:
        """Of each level that was finished in version 1, where Endless had no lives."""
        stars = (self._progress.stars(earlier_name(number)).total for number in count(1))
        return list(iter(stars.__next__, 0))


def earlier_name(number: int) -> str:
    return f"endless-{number}"
