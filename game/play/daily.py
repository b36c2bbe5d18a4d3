"""The daily puzzle: which level a day has, the player's first attempt at it, and the streak."""

from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from functools import partial
from itertools import count
from typing import NamedTuple

from ..formats import read
from ..formats.share_code import write_code
from ..machine import Task, Work, run_out
from ..maze import Maze, MazeError
from ..storage.json_store import parse_record
from ..text import plural
from .daily_maze import daily_maze_name
from .difficulty import Grade
from .prepared_level import Stage, prepare_stage
from .progress import Progress
from .random_levels import LEVEL_KINDS, LevelKind, making
from .run import Effort, Run, Stars, quick_limit

FIRST_DAY = date(2026, 1, 1)
"""The calendar goes back so far."""

# Five kinds and seven days, so each weekday comes to have each kind.
_KINDS = ("ice", "hunter", "switches", "tower", "keys")
_WEEK = (Grade.EASY,) * 2 + (Grade.MEDIUM,) * 3 + (Grade.HARD,) * 2
_PREFIX = "puzzle-"


def today() -> date:
    """By UTC, so that the daily changes at the same moment for everyone."""
    return datetime.now(UTC).date()


def time_to_next() -> timedelta:
    now = datetime.now(UTC)
    return now.replace(hour=0, minute=0, second=0, microsecond=0) + timedelta(1) - now


def day_named(name: str) -> date | None:
    """The day whose puzzle has this name."""
    with suppress(ValueError):
        return date.fromisoformat(name.removeprefix(_PREFIX)) if name.startswith(_PREFIX) else None
    return None


def daily_kind(day: date) -> LevelKind:
    return LEVEL_KINDS[_KINDS[day.toordinal() % len(_KINDS)]]


def daily_grade(day: date) -> Grade:
    return _WEEK[day.weekday()]


def daily_level(day: date) -> Task[Maze]:
    return making(daily_kind(day).name, daily_grade(day), day.toordinal())


class Attempt(NamedTuple):
    """The first attempt at a day's puzzle. It lasts until the first win, and then never changes."""

    level: str = ""
    """As a share code, so that it opens at once, and is the same in every later release."""
    effort: Effort = Effort()
    win: int = 0
    """The ticks of the winning run; 0 until there is one."""
    par: int = 0
    on_the_day: bool = False

    @property
    def stars(self) -> Stars:
        """Those of the winning run. A hint counts even if the player started again after it."""
        won, is_perfect = bool(self.win), self.win <= self.par and not self.effort.hints
        return Stars(won, won and self.win <= quick_limit(self.par), won and is_perfect)

    @property
    def summary(self) -> list[str]:
        """How it went, in words that tell nothing of the level, not even its par."""
        over, undone, hints = self.win - self.par, self.effort.ticks - self.win, self.effort.hints
        if not (over or undone or hints):
            return ["perfect"]
        return [
            f"{over:,} over par" if over else "on par",
            *([f"{plural(undone, 'move')} taken back"] if undone else []),
            *([plural(hints, "hint")] if hints else []),
        ]


_parse_attempt = partial(parse_record, Attempt)


class Dailies:
    """The player's attempts."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress

    def attempt(self, day: date) -> Attempt:
        return self._progress.read_record(f"daily/{day}", _parse_attempt) or Attempt()

    def _save(self, day: date, attempt: Attempt) -> None:
        self._progress.write_record(f"daily/{day}", attempt, _parse_attempt)

    def stage(self, day: date) -> Work[Stage]:
        try:
            maze = read(self.attempt(day).level).maze
        except MazeError:  # there is none yet, or it is damaged
            maze = (yield from run_out(daily_level(day))).result
            self._save(day, self.attempt(day)._replace(level=write_code(maze)))
        return (yield from prepare_stage(maze, name=f"{_PREFIX}{day}"))

    def unsolved_day_of(self, stage: Stage) -> Work[date | None]:
        """The day of the past week whose puzzle this is, if the first attempt is not yet over."""
        for day in (today() - timedelta(days) for days in range(len(_WEEK))):
            is_alike = stage.maze.title == daily_kind(day).level_title(daily_grade(day))
            if is_alike and not self.attempt(day).win:
                daily = yield from self.stage(day)
                if daily.fingerprint == stage.fingerprint:
                    return day
        return None

    def note(self, day: date, run: Run, effort: Effort, *, on_the_day: bool) -> Attempt:
        """Bring the first attempt up to date, unless it is over. The par has to be known."""
        attempt = self.attempt(day)
        if not attempt.win:
            attempt = attempt._replace(effort=max(effort, attempt.effort))
            if run.won and (par := run.stage.par):
                attempt = attempt._replace(win=run.ticks, par=par.ticks or 0, on_the_day=on_the_day)
            self._save(day, attempt)
        return attempt

    def maze_stars(self, day: date) -> Stars:
        """Those that the day's maze earned in version 1."""
        return self._progress.stars(daily_maze_name(day))

    def counts_for_streak(self, day: date) -> bool:
        return self.attempt(day).on_the_day or self.maze_stars(day).finished

    def streak(self, day: date) -> int:
        """The days in a row, up to this one, that were each solved on the day. It holds while
        this day is still unsolved."""
        earlier = next(n for n in count() if not self.counts_for_streak(day - timedelta(n + 1)))
        return earlier + self.counts_for_streak(day)
