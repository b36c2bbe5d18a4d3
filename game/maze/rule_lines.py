"""The `key: value` lines that hold a level's rules, and how to read each kind of value."""

import re
from collections.abc import Collection, Mapping

from ..text import printable
from .cells import Cell
from .limits import MazeError
from .maze import Maze
from .tiles import Tile

RANGES = {
    "rival-speed": (0.01, 100_000),
    "pace": (1, 20),
    "fog": (1, 30),
    "allowance": (0, 10_000_000),
    "hunter-speed": (1, 4),
}
"""The least and the most that each number may be."""

_NEEDS = {"rival-speed": "rival", "pace": "rival", "allowance": "fog", "hunter-speed": "hunter"}
_OFF = ("", "no", "none", "off", "false", "0")
_NUMBER = r"\b[0-9]{1,9}\b"


def with_lines(maze: Maze, keys: Collection[str], lines: Mapping[str, str]) -> Maze:
    """The maze with these lines in place of any that it had under those keys."""
    others = {key: value for key, value in maze.header.items() if _plain(key) not in keys}
    return maze.with_header(others | {key: value for key, value in lines.items() if value})


def _plain(key: str) -> str:
    """`Rival speed` and `rival_speed` are `rival-speed`."""
    return re.sub(r"[\s_-]+", "-", key.strip().lower())


class RuleLines:
    """A maze's header lines under these keys. A bad one is a MazeError that quotes it."""

    def __init__(self, maze: Maze, keys: Collection[str]) -> None:
        self.maze = maze
        self.values = {_plain(k): v.strip() for k, v in maze.header.items() if _plain(k) in keys}
        for key, value in self.values.items():
            if value and key in _NEEDS and _NEEDS[key] not in self.values:
                raise self.error(key, f"it needs a `{_NEEDS[key]}:` line too")

    def error(self, key: str, cause: str) -> MazeError:
        return MazeError(printable(f"the rule `{key}: {self.values[key][:60]}`: {cause}"))

    def text(self, key: str) -> str:
        """The value, or nothing if the rule is missing or switched off."""
        value = self.values.get(key, "")
        return "" if value.lower() in _OFF else value

    def number(self, key: str, default: float) -> float:
        if not self.values.get(key):
            return default
        return round(float(self._in_range(key, r"[0-9]*\.?[0-9]+", "a number")), 2)

    def whole(self, key: str) -> int:
        return int(self._in_range(key, r"[0-9]+", "a whole number"))

    def _in_range(self, key: str, form: str, kind: str) -> str:
        value, (least, most) = self.values[key], RANGES[key]
        if len(value) > 20 or not re.fullmatch(form, value) or not least <= float(value) <= most:
            raise self.error(key, f"give {kind} from {least:,} to {most:,}")
        return value

    def cells(self, key: str, text: str, most: int) -> list[Cell]:
        """The open cells that text such as `1,3 (5, 7)` names."""
        form = "LAYER,ROW,COL" if self.maze.layers > 1 else "ROW,COL"
        # Places that touch, as in `1,3,3,1`, could be cut up in more than one way.
        position = r"\s*,\s*".join([_NUMBER] * (form.count(",") + 1)) + r"(?!,[0-9])"
        places = re.findall(position, text)
        if not places or re.sub(position, "", text).strip("()[],; \t"):
            raise self.error(key, f"give each place as {form}")
        if len(places) > most:
            raise self.error(key, f"{len(places):,} places are past the limit of {most}")
        try:
            cells = [self.maze.cell(tuple(map(int, place.split(",")))) for place in places]
        except MazeError as error:
            raise self.error(key, str(error)) from None
        for cell in cells:
            if self.maze.tile(cell) is Tile.WALL:
                raise self.error(key, f"{self.maze.label(cell)} is a wall; {form} count from 0")
            if self.maze.tile(cell) is Tile.HOLE:
                raise self.error(key, f"{self.maze.label(cell)} is a hole")
            if cell == self.maze.start:
                raise self.error(key, f"{self.maze.label(cell)} is the start")
        return cells
