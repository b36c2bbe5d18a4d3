"""Levels left half done. Each save holds the maze itself, so its file may move or change.

The tiles are written once, to a file of their own. The moves, which are saved again and again,
are in a small one beside it.
"""

import contextlib
import os
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..machine import CHORE, Work
from ..maze import MazeError, Outcome
from ..storage.json_store import Fields, JsonStore, fields_of, parse_record
from ..storage.stored_maze import StoredMaze, pack_tiles
from .prepared_level import Stage, prepare_stage
from .rules import FindSolver, built_in_solver, read_rules
from .run import Run, replay

MOST_SAVES = 100  # more than the campaign has levels; beyond it the oldest go
_UNUSED = 600  # seconds, after which tiles with no save are nobody's


class Save(NamedTuple):
    name: str
    campaign: bool
    fingerprint: str
    moves: str
    hints: int
    seconds: float
    """What the player's timer showed."""
    maze: StoredMaze
    challenge: str | None = None

    @property
    def title(self) -> str:
        return self.maze.header.get("title", "")

    @classmethod
    def of(cls, run: Run) -> "Save":
        stage, maze = run.stage, StoredMaze.of(run.stage.maze)
        level = stage.name, stage.campaign, stage.fingerprint
        return cls(*level, run.moves, run.hints, run.seconds, maze, stage.challenge)


def _parse_save(fields: Fields) -> Save:
    save = parse_record(Save, fields)
    if not save.fingerprint.isalnum():  # it becomes a file's name
        raise ValueError("its fingerprint is damaged")
    return save._replace(maze=StoredMaze.parse(fields))


def _file_name(level: Stage | Save) -> str:
    """A friend's challenge is kept apart from the player's own try at the same level."""
    return level.fingerprint + ("" if level.challenge is None else "-challenge")


class Unfinished:
    """One save for each stage, so that two windows on two levels don't disturb each other."""

    def __init__(self, folder: Path, store: JsonStore) -> None:
        self._folder = folder
        self._store = store

    def _paths(self, name: str) -> tuple[Path, Path]:
        return self._folder / f"{name}.json", self._folder / f"{name}.tiles"

    def keep(self, run: Run) -> Work[None]:
        """Save a run as it stands. One that is won, lost for good or not begun clears the save."""
        stage, maze = run.stage, run.stage.maze
        if not run.turns or (run.now.outcome is not Outcome.PLAYING and not run.can_undo):
            self.discard(stage)
            return
        path, tiles_path = self._paths(_file_name(stage))
        is_new = not (os.path.isfile(path) and os.path.isfile(tiles_path))  # noqa: PTH113 (Path's may raise)
        if is_new:
            if not self._store.write_bytes(tiles_path, (yield from pack_tiles(maze.tiles))):
                return
            if run.won:  # in the meantime
                self.discard(stage)
                return
        if self._store.write(path, fields_of(Save.of(run)), _parse_save) and is_new:
            yield from self._remove_old(path)

    def _remove_old(self, newest: Path) -> Work[None]:
        for old in self._newest_first()[MOST_SAVES:]:
            if old != newest:  # the clock may have been put back
                self.remove(old.stem)
                yield CHORE
        for tiles in list(self._folder.glob("*.tiles")):
            with contextlib.suppress(OSError):
                is_old = time.time() - tiles.stat().st_mtime > _UNUSED
                if is_old and not tiles.with_suffix(".json").exists():
                    tiles.unlink()

    def discard(self, stage: Stage) -> None:
        self.remove(_file_name(stage))

    def remove(self, name: str) -> None:
        """By the name of its files, which is the fingerprint of any level but a challenge.

        Its tiles go later, since another window may be saving the same level just now.
        """
        path = self._paths(name)[0]
        if self._store.read(path, _parse_save):  # so never a file that is damaged or newer
            with contextlib.suppress(OSError):
                path.unlink()

    def of(self, stage: Stage) -> Save | None:
        return self._store.read(self._paths(_file_name(stage))[0], _parse_save)

    def latest(self, name: str | None = None) -> Save | None:
        """The level that was left last, or the last of those with this name."""
        return next((save for save in self.saves() if name in (None, save.name)), None)

    def saves(self) -> Iterator[Save]:
        return filter(None, (self._store.read(path, _parse_save) for path in self._newest_first()))

    def _newest_first(self) -> list[Path]:
        try:
            return sorted(self._folder.glob("*.json"), key=lambda path: -path.stat().st_mtime_ns)
        except OSError:
            return []

    def resume(
        self, save: Save, stage: Stage | None = None, find_solver: FindSolver = built_in_solver
    ) -> Work[Run]:
        """The saved run, on `stage` if that is open already, less a last move that got the
        player caught. Raises MazeError if it can't be resumed."""
        path, tiles_path = self._paths(_file_name(save))
        if stage is None:
            if rival := save.maze.header.get("rival"):
                find_solver(rival)  # a solver's file that has gone is no damage to the save
            try:
                maze = yield from save.maze.with_tiles(tiles_path.read_bytes())
                rules = read_rules(maze, find_solver)
            except (FileNotFoundError, ValueError):
                raise self._damaged(path, tiles_path) from None
            except OSError as error:
                raise MazeError(f"{tiles_path} can't be read: {error.strerror}") from None
            stage = yield from prepare_stage(
                maze, rules, save.name, campaign=save.campaign, challenge=save.challenge
            )
        if stage.fingerprint != save.fingerprint:
            raise self._damaged(path, tiles_path)
        try:
            run = yield from replay(stage, save.moves)
        except MazeError:
            raise self._damaged(path) from None
        run.hints, run.seconds = save.hints, save.seconds
        if run.now.outcome is Outcome.CAUGHT:
            run.undo()
        return run

    def _damaged(self, *paths: Path) -> MazeError:
        for path in paths:
            self._store.set_aside(path)
        return MazeError("the half-done level can't be resumed, because its save is damaged")
