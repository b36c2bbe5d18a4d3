"""Unsaved drafts on disk, one file each, so that they outlive a quit or a kill.

A window holds a lock on each draft that it has open, and the system lets go of it when the
window's process ends, however that happens. A draft with no lock on it is there to be offered.
"""

import base64
import json
import math
import sys
import zlib
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

import numpy as np

from ..maze import Maze, Tile, Tiles, check_size
from ..storage.atomic import save_atomically
from ..storage.json_store import VERSION, Fields, Shelf, field
from .draft import Draft, Origin
from .reshaping import check_sides
from .stairs import flights_of, lay

_YEAR_3000 = 32_503_680_000  # seconds; Windows shows no later date


class Recovery:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.shelf = Shelf()
        self._locks: dict[str, BinaryIO] = {}

    def keep(self, key: str, maze: Maze, origin: Origin, edited: float) -> None:
        """Raises OSError if it can't."""
        self.folder.mkdir(parents=True, exist_ok=True)
        self._claim(key)
        text = json.dumps({"version": VERSION, **_fields(maze, origin, edited)}, indent=1)
        save_atomically(self._file(key), f"{text}\n".encode())

    def drop(self, key: str) -> None:
        """Forget a draft, unless another window has it open."""
        if self._claim(key):
            with suppress(OSError):
                self._file(key).unlink()
            self._release(key)

    def left_behind(self) -> list[Draft]:
        """The drafts that no window has open."""
        drafts = []
        for key in {path.stem for path in self.folder.glob("*.json")} - self._locks.keys():
            drafts.append(self.take(key))
            self._release(key)
        return list(filter(None, drafts))

    def take(self, key: str) -> Draft | None:
        """The draft, which is this window's from now on. None if another window was first."""
        if not self._claim(key):
            return None
        return self.shelf.read(self._file(key), lambda fields: _draft(key, fields))

    def close(self) -> None:
        for key in list(self._locks):
            self._release(key)

    def _file(self, key: str) -> Path:
        return self.folder / f"{key}.json"

    def _claim(self, key: str) -> bool:
        if key in self._locks:
            return True
        try:
            lock = (self.folder / f"{key}.lock").open("ab")
        except OSError:
            return True  # nothing can be changed in such a folder, so there is nothing to guard
        if not _lock(lock):
            lock.close()
            return False
        self._locks[key] = lock
        return True

    def _release(self, key: str) -> None:
        if lock := self._locks.pop(key, None):
            lock.close()
            if not self._file(key).exists():  # till then, all windows must lock the same file
                with suppress(OSError):
                    Path(lock.name).unlink()


def _lock(file: BinaryIO) -> bool:
    """Returns False if someone else holds the lock."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:  # any other error is a file system with no locks
        return not isinstance(error, BlockingIOError | PermissionError)
    return True


def _fields(maze: Maze, origin: Origin, edited: float) -> Fields:
    """Not the native format: a draft may be one that no file can hold, as with a start in mud."""
    return {
        "edited": int(edited),
        "name": origin.name,
        "digest": origin.digest,
        "source": str(origin.source or ""),
        "path": str(origin.path or ""),
        "header": dict(maze.header),
        "shape": maze.tiles.shape,
        "start": maze.start,
        "goals": sorted(maze.goals),
        "stairs_everywhere": maze.stairs_everywhere,
        "tiles": base64.b64encode(zlib.compress(maze.tiles.data, 1)).decode(),
    }


def _draft(key: str, fields: Fields) -> Draft:
    header, edited = field(fields, "header", dict), field(fields, "edited", int)
    if not all(type(value) is str for value in header.values()) or not 0 <= edited < _YEAR_3000:
        raise ValueError("its header or its date is damaged")
    maze = Maze(
        _tiles(_numbers(fields, "shape"), field(fields, "tiles", str)),
        field(fields, "start", int),
        _numbers(fields, "goals"),
        stairs_everywhere=field(fields, "stairs_everywhere", bool),
        header=header,
    )
    source, path = (field(fields, name, str) for name in ("source", "path"))
    files = Path(source) if source else None, Path(path) if path else None
    origin = Origin(field(fields, "name", str), field(fields, "digest", str), *files)
    return Draft(maze, origin, key, edited)


def _numbers(fields: Fields, name: str) -> list[int]:
    numbers = field(fields, name, list)
    if not all(type(number) is int and number >= 0 for number in numbers):
        raise ValueError(f"{name} is no list of numbers")
    return numbers


def _tiles(shape: list[int], packed: str) -> Tiles:
    layers, rows, cols = shape
    check_sides(rows, cols)
    check_size(layers, rows, cols)
    try:  # one byte more than is due, so that it reads on to the checksum
        data = zlib.decompressobj().decompress(base64.b64decode(packed), math.prod(shape) + 1)
    except zlib.error as error:
        raise ValueError(error) from None
    tiles = np.frombuffer(data, np.uint8).reshape(shape).copy()
    if tiles.max() > max(Tile):
        raise ValueError("it has an unknown tile")
    lay(tiles, flights_of(tiles))
    return tiles
