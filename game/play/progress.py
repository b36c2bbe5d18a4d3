"""Stars, best runs, settings and half-done levels, kept in the user's folder.

A finished run is a new file, which is never changed or removed afterwards. A level's stars and
best run are worked out from all of its files. So two windows need no lock, a kill can't undo a
result, and damage to one file costs one run at most.
"""

import contextlib
import uuid
from collections import deque
from collections.abc import Iterable
from dataclasses import asdict, replace
from functools import reduce
from pathlib import Path
from typing import Any, NamedTuple, TypeVar
from urllib.parse import quote

from ..formats import LevelFile
from ..machine import CHORE, Job, Status, Task, Work, run_jobs
from ..maze import MazeError
from ..storage.folders import user_folder
from ..storage.json_store import Fields, JsonStore, Parse, field, fields_of, parse_record
from ..storage.settings import Settings, parse_settings
from .prepared_level import Stage
from .run import Run, Stars, replay
from .unfinished import Unfinished

T = TypeVar("T")


class Result(NamedTuple):
    """A finished run."""

    fingerprint: str
    stars: Stars
    ticks: int
    seconds: float
    moves: str


def _parse_result(fields: Fields) -> Result:
    earned = field(fields, "stars", list)
    return parse_record(Result, {**fields, **{name: name in earned for name in Stars._fields}})


class Progress:
    """Nothing here raises over a file: what can't be saved is kept in memory, with a notice."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = (folder or user_folder()) / "progress"
        self._store = JsonStore()
        self._settings_path = self.folder / "settings.json"
        self._results: dict[str, dict[Path, Result]] = {}
        self._unsaved: dict[Path, Result] = {}
        self._unsaved_records: dict[str, Fields] = {}
        self._fresh: set[str] = set()
        self._backlog: deque[Task[None]] = deque()
        self.settings = self._store.read(self._settings_path, parse_settings) or Settings()
        self.unfinished = Unfinished(self.folder / "unfinished", self._store)

    def take_notices(self) -> list[str]:
        """What the player has to be told about the files. Any other call may add one."""
        return self._store.take_notices()

    def change_settings(self, **changes: Any) -> Settings:
        """Change these and save them. What another window has saved of the others stays."""
        self.settings = parse_settings(asdict(replace(self.settings, **changes)))
        saved = self._store.read(self._settings_path, parse_settings) or self.settings
        merged = replace(saved, **{name: getattr(self.settings, name) for name in changes})
        self._store.write(self._settings_path, asdict(merged), parse_settings)
        return self.settings

    def read_record(self, name: str, parse: Parse[T]) -> T | None:
        """A small file that changes. It is read afresh: another window may have written it."""
        if name in self._unsaved_records:
            return parse(self._unsaved_records[name])
        return self._store.read(self.folder / f"{name}.json", parse)

    def write_record(self, name: str, record: T, parse: Parse[T]) -> None:
        self._unsaved_records[name] = fields = fields_of(record)
        if self._store.write(self.folder / f"{name}.json", fields, parse):
            del self._unsaved_records[name]

    def refresh(self) -> None:
        """Take in what other windows have finished since."""
        self._fresh.clear()

    def stars(self, key: str) -> Stars:
        """Every star that any run has earned on the level with this name or `Stage.key`."""
        return reduce(Stars.union, (result.stars for result in self._of(key).values()), Stars())

    def total_stars(self, levels: Iterable[LevelFile]) -> int:
        return sum(self.stars(level.name).total for level in levels)

    def best(self, stage: Stage) -> Result | None:
        """The run with the fewest ticks, and of those the quickest."""
        runs = [r for r in self._of(stage.key).values() if r.fingerprint == stage.fingerprint]
        return min(runs, key=lambda result: (result.ticks, result.seconds), default=None)

    def ghost(self, stage: Stage) -> Work[Run | None]:
        """The best run, played out."""
        while best := self.best(stage):
            with contextlib.suppress(MazeError):
                run = yield from replay(stage, best.moves)
                if run.won and run.ticks == best.ticks:
                    return run
            results = self._of(stage.key)
            for path in [path for path, result in results.items() if result == best]:
                del results[path]
                self._store.set_aside(path)
        return None

    def record(self, run: Run) -> bool:
        """Save a won run if it earns a new star or is the best. Returns whether it did either.

        Call it at the moment of winning. Stars that are not certain yet are added by `jobs`.
        """
        if not run.won:
            return False
        if not run.is_judged:
            self._backlog.append(Task(self._judge(run)))
        is_news = self._add(run)
        self.unfinished.discard(run.stage)
        return is_news

    def jobs(self) -> list[Job]:
        """The judging of wins that came before their par. It goes on after the level is left."""
        while self._backlog and self._backlog[0].status is not Status.RUNNING:
            self._backlog.popleft()
        return [Job(task) for task in self._backlog]

    def release(self, stage: Stage) -> None:
        """Close a stage that has been left, as soon as no win is waiting to be judged."""
        self._backlog.append(task := Task(self._close_after(self.jobs(), stage)))
        task.advance(1)

    def _judge(self, run: Run) -> Work[None]:
        while not run.is_judged:
            run_jobs(run.jobs(), 0)
            yield CHORE
        self._add(run)

    def _close_after(self, jobs: list[Job], stage: Stage) -> Work[None]:
        while any(job.pending for job in jobs):
            yield CHORE
        stage.close()

    def _add(self, run: Run) -> bool:
        stage = run.stage
        result = Result(stage.fingerprint, run.stars, run.ticks, run.seconds, run.moves)
        best, stars = self.best(stage), self.stars(stage.key)
        is_best = best is None or (result.ticks, result.seconds) < (best.ticks, best.seconds)
        is_news = is_best or stars.union(result.stars) != stars
        if is_news:
            path = self._folder_of(stage.key) / f"{uuid.uuid4().hex}.json"
            self._of(stage.key)[path] = self._unsaved[path] = result
        self._save_results()
        return is_news

    def _save_results(self) -> None:
        """Write the new ones, and try again with any that the disk refused before."""
        for path, result in list(self._unsaved.items()):
            earned = [name for name, has in result.stars._asdict().items() if has]
            if self._store.write(path, result._asdict() | {"stars": earned}, _parse_result):
                del self._unsaved[path]

    def _folder_of(self, key: str) -> Path:
        return self.folder / "runs" / quote(key, safe="", errors="replace").replace(".", "%2E")

    def _of(self, key: str) -> dict[Path, Result]:
        results = self._results.setdefault(key, {})
        if key not in self._fresh:
            self._fresh.add(key)
            with contextlib.suppress(OSError):
                for path in self._folder_of(key).glob("*.json"):
                    if path not in results and (result := self._store.read(path, _parse_result)):
                        results[path] = result
        return results
