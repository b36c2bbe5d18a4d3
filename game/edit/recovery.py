"""Unsaved drafts on disk, one file each, so that they outlive a quit or a kill.

A window holds a lock on each draft that it has open, and the system lets go of it when the
window's process ends, however that happens. A draft with no lock on it is there to be offered.
"""

import base64
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from ..machine import result_of
from ..maze import Maze
from ..storage.atomic import save_atomically
from ..storage.json_store import Fields, JsonStore, encode, field
from ..storage.stored_maze import StoredMaze, pack_tiles
from .draft import Draft, Origin
from .reshaping import check_sides

if TYPE_CHECKING:
    from filelock import BaseFileLock

_YEAR_3000 = 32_503_680_000  # seconds; Windows shows no later date


class Recovery:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.store = JsonStore()
        self._locks: dict[str, BaseFileLock] = {}

    def keep(self, key: str, maze: Maze, origin: Origin, edited: float) -> None:
        """Raises OSError if it can't."""
        self.folder.mkdir(parents=True, exist_ok=True)
        self._claim(key)
        save_atomically(self._file(key), encode(_fields(maze, origin, edited)))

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
        return self.store.read(self._file(key), lambda fields: _draft(key, fields))

    def close(self) -> None:
        for key in list(self._locks):
            self._release(key)

    def _file(self, key: str) -> Path:
        return self.folder / f"{key}.json"

    def _claim(self, key: str) -> bool:
        from filelock import FileLock, Timeout  # here, so that the window opens sooner

        if key in self._locks:
            return True
        lock = FileLock(self.folder / f"{key}.lock", thread_local=False)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            return False
        except (OSError, NotImplementedError):
            return True  # the folder can't be written, or its disk has no locks
        self._locks[key] = lock
        return True

    def _release(self, key: str) -> None:
        if lock := self._locks.pop(key, None):
            lock.release()
            if not self._file(key).exists():  # till then, all windows must lock the same file
                with suppress(OSError):
                    Path(lock.lock_file).unlink()


def _fields(maze: Maze, origin: Origin, edited: float) -> Fields:
    return {
        "edited": int(edited),
        "name": origin.name,
        "digest": origin.digest,
        "source": str(origin.source or ""),
        "path": str(origin.path or ""),
        **StoredMaze.of(maze)._asdict(),
        "tiles": base64.b64encode(result_of(pack_tiles(maze.tiles))).decode(),
    }


def _draft(key: str, fields: Fields) -> Draft:
    stored = StoredMaze.parse(fields)
    check_sides(*stored.shape[1:])
    maze = result_of(stored.with_tiles(base64.b64decode(field(fields, "tiles", str))))
    source, path = (field(fields, name, str) for name in ("source", "path"))
    files = Path(source) if source else None, Path(path) if path else None
    origin = Origin(field(fields, "name", str), field(fields, "digest", str), *files)
    return Draft(maze, origin, key, field(fields, "edited", int, _YEAR_3000))
