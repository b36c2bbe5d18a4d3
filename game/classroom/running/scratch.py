"""A copy of a student's folder to build and run in, so that the folder itself never changes."""

import os
import shutil
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory

MOST_FILES = 2_000
MOST_BYTES = 64 << 20
_SYSTEMS_OWN = ("__macosx", "__pycache__", "thumbs.db", "desktop.ini")

scratch_folder = partial(TemporaryDirectory, prefix="mazerace-", ignore_cleanup_errors=True)


class ScratchCopy:
    """Of a folder that is past the limits, it holds the `named` files and what is nearest them."""

    def __init__(self, original: Path, into: Path, named: list[Path]) -> None:
        self.original, self.path = original, into / "copy"
        self.path.mkdir()
        named = [path for path in named if path.is_relative_to(original)]
        nearest = (path if path.is_dir() else path.parent for path in named)
        room = MOST_BYTES
        entries = chain(named, islice(_entries([*nearest, original], into), MOST_FILES))
        for source in dict.fromkeys(entries):
            with suppress(OSError):  # the program can't have read it either
                copy = self.path / source.relative_to(original)
                (copy if source.is_dir() else copy.parent).mkdir(parents=True, exist_ok=True)
                if source.is_file() and (source in named or source.stat().st_size <= room):
                    room -= source.stat().st_size
                    shutil.copy2(source, copy)
                    copy.chmod(copy.stat().st_mode | 0o200)

    def place_of(self, path: Path) -> Path:
        """Its copy, if it has one."""
        if not path.is_relative_to(self.original):
            return path
        copy = self.path / path.relative_to(self.original)
        return copy if copy.exists() else path


def named_paths(words: list[str], folder: Path) -> dict[int, Path]:
    """The words of a command, by their place, that name the student's files or folders."""
    paths = {at: Path(os.path.normpath(folder / word)) for at, word in enumerate(words) if word}
    if sys.platform == "win32" and 0 in paths and not paths[0].suffix:
        paths[0] = Path(f"{paths[0]}.exe")
    if _is_tool(words[0]):
        paths.pop(0, None)
    return {at: path for at, path in paths.items() if os.path.exists(path)}  # noqa: PTH110


def _is_tool(word: str) -> bool:
    """Whether a command's first word is a program of the system's, such as Python or Java."""
    path = Path(word)
    if path.name == word:
        return sys.platform != "win32"  # where the current folder is searched as well
    is_known = word == sys.executable or path.name.startswith(("python", "java", "node"))
    return is_known or (path.is_absolute() and shutil.which(path.name) == word)


def folder_of(named: list[Path]) -> Path:
    """The program's folder: the current one, unless the program is somewhere else."""
    here = Path.cwd()
    if not named or named[0].is_relative_to(here):
        return here
    return named[0] if named[0].is_dir() else named[0].parent


def contents_of(folder: Path) -> list[Path]:
    """What people have put in it, in alphabetical order."""
    paths = sorted(folder.iterdir(), key=lambda path: (path.name.casefold(), path.name))
    return [p for p in paths if not p.name.startswith(".") and p.name.lower() not in _SYSTEMS_OWN]


def _entries(folders: list[Path], skipped: Path) -> Iterator[Path]:
    """What is in them, the nearest first, but for hidden folders and Python's environments."""
    waiting, seen = deque(folders), {skipped}
    while waiting:
        if (folder := waiting.popleft()) in seen:
            continue
        seen.add(folder)
        with suppress(OSError):
            for path in sorted(folder.iterdir()):
                if not os.path.isdir(path):  # noqa: PTH112 (Path's may raise)
                    yield path
                elif not path.name.startswith(".") and not os.path.exists(path / "pyvenv.cfg"):  # noqa: PTH110
                    yield path
                    waiting.append(path)
