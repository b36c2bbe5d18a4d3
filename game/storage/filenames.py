"""Names for new files, and paths as people type them."""

import os
import re
import sys
from collections.abc import Callable
from itertools import count
from pathlib import Path

from ..text import printable

_LONGEST_STEM = 60  # characters
_DEVICES = r"con|prn|aux|nul|(com|lpt)\d"  # names that Windows keeps for itself


def free_path(
    folder: Path, title: str, ending: str, is_taken: Callable[[Path], bool] = os.path.lexists
) -> Path:
    """A file for that title, whose name every system takes and is not in use there."""
    stem = re.sub(r"[\W_]+", "-", title.lower())[:_LONGEST_STEM].strip("-") or "my-maze"
    stem += "-maze" if re.fullmatch(_DEVICES, stem) else ""
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(path for name in names if not is_taken(path := folder / f"{name}.{ending}"))


def is_device_name(path: Path) -> bool:
    """On Windows `nul.txt` is no file: what is written to it is gone. Plain `NUL` asks for that."""
    stem, dot, _ = path.name.lower().partition(".")
    return sys.platform == "win32" and bool(dot and re.fullmatch(_DEVICES, stem.rstrip()))


def typed_path(folder: Path, typed: str) -> Path:
    """A path as people type or paste it, which may be in quotes or begin with `~`."""
    plain = os.path.expanduser(_plain(typed))  # noqa: PTH111 (Path's raises on ~nobody)
    return (folder / plain).absolute()


def names_folder(folder: Path, typed: str) -> bool:
    """Whether a file's name is missing. A bare name isn't, even if a folder has it too."""
    plain, path = _plain(typed), typed_path(folder, typed)
    is_bare = plain == path.name != os.pardir
    is_folder = os.path.isdir(path)  # noqa: PTH112 (Path's raises on a name that is too long)
    return not plain or plain.endswith(("/", os.sep)) or (is_folder and not is_bare)


def _plain(typed: str) -> str:
    return printable(typed).strip().strip("\"'")
