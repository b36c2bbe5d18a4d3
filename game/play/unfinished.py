"""Levels left half done. Each save holds the maze itself, so its file may move or change.

The tiles are written once, to a file of their own. The moves, which are saved again and again,
are in a small one beside it.
"""

import contextlib
import zlib
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..machine import CHORE, Work
from ..maze import Cell, Maze, MazeError, Tile, Tiles, check_size
from ..storage.json_store import Fields, Shelf, field
from .prepared_level import Stage, prepare_stage
from .rules import FindSolver, built_in_solver, header_with, read_rules
from .run import Run, replay
from .turn import Outcome

MOST_SAVES = 50  # more than the campaign has levels; beyond it the oldest go
_SLICE = 1 << 15  # tiles packed or unpacked in one chore


class Save(NamedTuple):
    name: str
    campaign: bool
    fingerprint: str
    moves: str
    hints: int
    seconds: float
    """What the player's timer showed."""
    shape: list[int]
    start: Cell
    goals: list[Cell]
    stairs_everywhere: bool
    header: dict[str, str]

    @property
    def title(self) -> str:
        return self.header.get("title", "")


def _describe(run: Run, seconds: float) -> Save:
    stage, maze = run.stage, run.stage.maze
    return Save(
        name=stage.name,
        campaign=stage.campaign,
        fingerprint=stage.fingerprint,
        moves=run.moves,
        hints=run.hints,
        seconds=float(seconds),
        shape=list(maze.tiles.shape),
        start=maze.start,
        goals=sorted(maze.goals),
        stairs_everywhere=maze.stairs_everywhere,
        header=header_with(maze, stage.rules),
    )


def _parse_save(fields: Fields) -> Save:
    kinds = (str, bool, str, str, int, float, list, int, list, bool, dict)
    save = Save._make(field(fields, *pair) for pair in zip(Save._fields, kinds, strict=True))
    if not (
        save.fingerprint.isalnum()
        and all(type(number) is int and 0 <= number < 2**31 for number in save.shape + save.goals)
        and all(type(value) is str for value in save.header.values())
        and len(save.shape) == 3
    ):
        raise ValueError("it describes no level")
    check_size(*save.shape)
    return save


class Unfinished:
    """One save for each stage, so that two windows on two levels don't disturb each other."""

    def __init__(self, folder: Path, shelf: Shelf) -> None:
        self._folder = folder
        self._shelf = shelf

    def _paths(self, fingerprint: str) -> tuple[Path, Path]:
        return self._folder / f"{fingerprint}.json", self._folder / f"{fingerprint}.tiles"

    def keep(self, run: Run, seconds: float = 0.0) -> Work[None]:
        """Save a run as it stands. One that is won, lost for good or not begun clears the save."""
        stage, maze = run.stage, run.stage.maze
        if not run.turns or (run.now.outcome is not Outcome.PLAYING and not run.can_undo):
            self.discard(stage)
            return
        path, tiles_path = self._paths(stage.fingerprint)
        is_new = not _is_there(tiles_path)
        if is_new:
            if not self._shelf.write_bytes(tiles_path, (yield from _pack(maze.tiles))):
                return
            if run.won:  # in the meantime
                self.discard(stage)
                return
        save = _describe(run, seconds)
        if self._shelf.write(path, save._asdict(), _parse_save) and is_new:
            for old in self._newest_first()[MOST_SAVES:]:
                if old != path:  # the clock may have been put back
                    self._remove(old.stem)
                    yield CHORE

    def discard(self, stage: Stage) -> None:
        self._remove(stage.fingerprint)

    def _remove(self, fingerprint: str) -> None:
        paths = self._paths(fingerprint)
        if self._shelf.read(paths[0], _parse_save):  # so never a file that is damaged or newer
            for path in paths:
                with contextlib.suppress(OSError):
                    path.unlink()

    def of(self, stage: Stage) -> Save | None:
        return self._shelf.read(self._paths(stage.fingerprint)[0], _parse_save)

    def latest(self, name: str | None = None) -> Save | None:
        """The level that was left last, or the last of those with this name."""
        saves = (self._shelf.read(path, _parse_save) for path in self._newest_first())
        return next((save for save in saves if save and name in (None, save.name)), None)

    def _newest_first(self) -> list[Path]:
        try:
            return sorted(self._folder.glob("*.json"), key=lambda path: -path.stat().st_mtime_ns)
        except OSError:
            return []

    def resume(
        self, save: Save, stage: Stage | None = None, find_solver: FindSolver = built_in_solver
    ) -> Work[Run]:
        """The saved run, on `stage` if that is open already. Raises MazeError if it can't be."""
        path, tiles_path = self._paths(save.fingerprint)
        try:
            maze = stage.maze if stage else (yield from _unpack(save, tiles_path.read_bytes()))
        except (FileNotFoundError, zlib.error, ValueError, OverflowError):
            raise self._damaged(path, tiles_path) from None
        except OSError as error:
            raise MazeError(f"{tiles_path} can't be read: {error.strerror}") from None
        if stage is None:
            rival = save.header.get("rival")
            if rival:
                find_solver(rival)  # a solver's file that has gone is no damage to the save
            try:
                rules = read_rules(maze, find_solver)
            except MazeError:
                raise self._damaged(path, tiles_path) from None
            stage = yield from prepare_stage(maze, rules, save.name, campaign=save.campaign)
        if stage.fingerprint != save.fingerprint:
            raise self._damaged(path, tiles_path)
        try:
            run = yield from replay(stage, save.moves)
        except MazeError:
            raise self._damaged(path) from None
        run.hints = save.hints
        return run

    def _damaged(self, *paths: Path) -> MazeError:
        for path in paths:
            self._shelf.set_aside(path)
        return MazeError("the half-done level can't be resumed, because its save is damaged")


def _is_there(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:
        return False


def _pack(tiles: Tiles) -> Work[bytes]:
    packer, flat, pieces = zlib.compressobj(1), tiles.reshape(-1).data, []
    for first in range(0, len(flat), _SLICE):
        pieces.append(packer.compress(flat[first : first + _SLICE]))
        yield CHORE
    return b"".join([*pieces, packer.flush()])


def _unpack(save: Save, packed: bytes) -> Work[Maze]:
    unpacker, tiles = zlib.decompressobj(), np.zeros(save.shape, np.uint8)
    flat = tiles.reshape(-1)
    for first in range(0, flat.size, 8 * _SLICE):
        part = flat[first : first + 8 * _SLICE]
        part[:] = np.frombuffer(unpacker.decompress(packed, len(part)), np.uint8)
        if part.max() > max(Tile):
            raise ValueError("no such tile")
        packed = unpacker.unconsumed_tail
        yield CHORE
    everywhere = save.stairs_everywhere
    return Maze(tiles, save.start, save.goals, stairs_everywhere=everywhere, header=save.header)
