"""The built-in levels, and the user's own."""

import math
import re
from pathlib import Path
from typing import NamedTuple

import webencodings

from ..storage.folders import LEVELS, user_folder
from ..text import printable
from .header import read_title_and_order

_HEADER_BYTES = 4096  # enough to find a title without reading a large maze


class LevelFile(NamedTuple):
    name: str
    """The file's stem, which opens it as MAZE."""
    title: str
    group: str
    """Its folder under levels/, such as `classics` or `campaign/garden`."""
    path: Path


def levels() -> list[LevelFile]:
    """The built-in levels, a group at a time. `order: NUMBER` lines sort levels and groups."""
    return _levels_in(LEVELS)


def user_levels() -> list[LevelFile]:
    """The levels that the user has saved."""
    return _levels_in(user_folder() / "levels")


def _levels_in(folder: Path) -> list[LevelFile]:
    orders = dict(_describe(path, folder) for path in folder.rglob("*.txt") if path.is_file())
    groups: dict[str, list[LevelFile]] = {}
    for level in sorted(orders, key=lambda level: (orders[level], _natural(level))):
        groups.setdefault(level.group, []).append(level)
    ranked = sorted(groups, key=lambda group: group.split("/")[0])
    return [level for group in ranked for level in groups[group]]


def _describe(path: Path, folder: Path) -> tuple[LevelFile, float]:
    try:
        with path.open("rb") as file:
            text, _ = webencodings.decode(file.read(_HEADER_BYTES), "utf-8")
    except OSError:
        text = ""  # it is listed by its name, and opening it says what is wrong
    title, order = read_title_and_order(text.splitlines())
    group = "/".join(path.relative_to(folder).parts[:-1])
    level = LevelFile(path.stem, printable(title or path.stem), group, path)
    return level, float(order) if re.fullmatch(r"-?[0-9]+(\.[0-9]+)?", order) else math.inf


def _natural(level: LevelFile) -> str:
    """A key by which maze2 comes before maze10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), f"{level.group}/{level.name}")
