"""The text formats that a maze can be written in. None ever loses a tile or a rule."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from types import MappingProxyType

from ..maze import Cell, Cells, Maze, MazeError, Tile
from ..maze.pieces import PUZZLE_KEYS, ground_name
from ..maze.rule_lines import SWITCHED_OFF
from ..text import listed, printable
from .header import read_header
from .native import may_be_row
from .printing import MARK, NATIVE, Symbols, has_digits, render

Marked = Sequence[Cell] | Cells


def write(maze: Maze, format: str = "native", marked: Marked = ()) -> str:
    """The text of a file that reads back as the same maze, or a MazeError if there is none.

    The `marked` cells, such as a route, show as `*`, or as 4 in the numeric format.
    """
    if format not in FORMATS:
        raise MazeError(f"{format!r} is no format: choose from {', '.join(FORMATS)}")
    _check_ends(maze)
    return FORMATS[format](maze, marked) + "\n"


def format_of(text: str, maze: Maze, ignored: str = "") -> str | None:
    """The format that writes the maze as this text, but for spacing and the `ignored` characters.

    If there is none, the text has more in it: symbols of its own, a note, a second maze.
    """
    substance = _substance(text, ignored)
    for format in FORMATS:
        with suppress(MazeError):
            if _substance(write(maze, format), ignored) == substance:
                return format
    return None


def _substance(text: str, ignored: str) -> tuple[list[tuple[str, str]], list[str]]:
    """A file's header entries and its other lines."""
    lines = [line.strip() for line in text.splitlines()]
    entries = sorted(entry for line in lines for entry in read_header([line]).items())
    others = (line for line in lines if not read_header([line]) and line != "layer 0")
    deleted = str.maketrans("", "", ignored)
    return entries, list(filter(None, (line.translate(deleted) for line in others)))


def _native(maze: Maze, marked: Marked) -> str:
    lines = dict(maze.header)
    if has_digits(maze):
        lines.pop("costs", None)  # `render` writes it
    header = [f"{key}: {printable(value)}".rstrip() for key, value in lines.items()]
    if header and may_be_row(header[-1], maze.cols):
        header.append("")
    return "\n".join([*header, render(maze, NATIVE, marked)])


def _numeric(maze: Maze, marked: Marked) -> str:
    _check_plain(maze, "numeric")
    rows = render(maze, Symbols("1", "0", "2", "3"), marked).replace(MARK, "4").split("\n")
    return "\n".join([f"{maze.rows} {maze.cols}", *map(" ".join, rows)])


def _x(maze: Maze, marked: Marked) -> str:
    _check_plain(maze, "x")
    if maze.rows != maze.cols:
        raise MazeError(
            f"the x format holds only square mazes, and this one is {maze.dimensions}; "
            "the native format holds any"
        )
    return f"{maze.rows}\n{render(maze, Symbols('X', ' ', 'S', 'E'), marked)}"


def _check_plain(maze: Maze, format: str) -> None:
    tiles = (tile for tile in Tile if tile > Tile.FLOOR and maze.has(tile))
    lost = ["layers"] if maze.layers > 1 else list(dict.fromkeys(map(ground_name, tiles)))
    lost += [f"`{key}:`" for key, value in maze.header.items() if _is_rule(key, value)]
    if lost:
        raise MazeError(f"the {format} format can't hold {listed(lost)}; the native format can")


def _is_rule(key: str, value: str) -> bool:
    return key.replace("_", "-") in PUZZLE_KEYS and value.lower() not in (*SWITCHED_OFF, "any")


def _check_ends(maze: Maze) -> None:
    """A cell has one symbol, so an end would hide whatever else is there."""
    if maze.start in maze.goals:
        raise MazeError(f"a file can't hold a start that is also a goal: {maze.label(maze.start)}")
    for end in (maze.start, *maze.goals):
        if maze.tile(end) is not Tile.FLOOR:
            ground = ground_name(maze.tile(end))
            raise MazeError(f"a file can't hold a start or goal on {ground}: {maze.label(end)}")


FORMATS: Mapping[str, Callable[[Maze, Marked], str]] = MappingProxyType(
    {"native": _native, "numeric": _numeric, "x": _x}
)
