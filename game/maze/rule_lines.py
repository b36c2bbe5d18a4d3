"""The `key: value` lines that hold a level's rules, and how to read each kind of value."""

import re
from collections.abc import Collection, Mapping

from ..text import listed, printable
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
SWITCHED_OFF = ("", "no", "none", "off", "false", "0")
_NUMBER = r"\b[0-9]{1,9}\b"


class FileValue(str):
    """A header's value as it was read. It knows its lines in the file, for an error to name."""

    lines: Mapping[int, str] = {}
    """By its number, what each line gave."""


def with_lines(maze: Maze, keys: Collection[str], lines: Mapping[str, str]) -> Maze:
    """The maze with these lines in place of any that it had under those keys."""
    others = {key: value for key, value in maze.header.items() if _plain(key) not in keys}
    return maze.with_header(others | {key: value for key, value in lines.items() if value})


def _plain(key: str) -> str:
    """`Rival speed` and `rival_speed` are `rival-speed`."""
    return re.sub(r"[\s_-]+", "-", key.strip().lower())


class RuleLines:
    """A maze's header lines under these keys. A bad one is a MazeError that names it."""

    def __init__(self, maze: Maze, keys: Collection[str]) -> None:
        self.maze = maze
        self._as_read = {_plain(k): v for k, v in maze.header.items() if _plain(k) in keys}
        self.values = {key: value.strip() for key, value in self._as_read.items()}
        for key, value in self.values.items():
            if value and key in _NEEDS and _NEEDS[key] not in self.values:
                raise self.error(key, f"it needs a `{_NEEDS[key]}:` line too")

    def error(self, key: str, cause: str, about: Cell | str = "") -> MazeError:
        """Where a rule takes several lines, the faulty one has the place or word it is `about`."""
        value = self._as_read[key]
        if not isinstance(value, FileValue):
            return MazeError(printable(f"the rule `{key}: {value.strip()[:60]}`: {cause}"))
        about = about if isinstance(about, str) else self.maze.label(about).strip("()")
        words = r"\s*,\s*".join(re.escape(part.strip()) for part in about.split(","))
        found = [n for n, text in value.lines.items() if re.search(rf"(?i)\b{words}\b", text)]
        numbers = found[-1:] if about and found else list(value.lines)[:5]
        where = ("lines " if len(numbers) > 1 else "line ") + listed([str(n) for n in numbers])
        quoted = "; ".join(value.lines[number] for number in numbers)[:60]
        return MazeError(printable(f"{where}: {cause} (`{key}: {quoted}`)"))

    def text(self, key: str) -> str:
        """The value, or nothing if the rule is missing or switched off."""
        value = self.values.get(key, "")
        return "" if value.lower() in SWITCHED_OFF else value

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

    def cells(self, key: str, text: str, most: int, noun: str) -> list[Cell]:
        """The open cells that text such as `1,3 (5, 7)` names."""
        form = "LAYER,ROW,COL" if self.maze.layers > 1 else "ROW,COL"
        # Places that touch, as in `1,3,3,1`, could be cut up in more than one way.
        position = r"\s*,\s*".join([_NUMBER] * (form.count(",") + 1)) + r"(?!,[0-9])"
        places = re.findall(position, text)
        if not places or re.sub(position, "", text).strip("()[],; \t"):
            raise self.error(key, f"give each place as {form}")
        if len(places) > most:
            raise self.error(key, f"{len(places):,} places are past the limit of {most}")
        return [self._open_cell(key, place, noun) for place in places]

    def _open_cell(self, key: str, place: str, noun: str) -> Cell:
        maze = self.maze
        try:
            cell = maze.cell(tuple(map(int, place.split(","))))
        except MazeError as error:
            raise self.error(key, str(error), place) from None
        faults = {Tile.WALL: "a wall; places count from 0", Tile.HOLE: "a hole"}
        if fault := "the start" if cell == maze.start else faults.get(maze.tile(cell)):
            raise self.error(key, f"the {noun}'s place, {maze.label(cell)}, is {fault}", place)
        return cell
