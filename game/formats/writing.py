"""The text formats that a maze can be written in. None is ever written with a loss."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType

from ..maze import Cell, Cells, Maze, MazeError, Tile
from ..text import printable
from .printing import MARK, NATIVE, Symbols, render

Marked = Sequence[Cell] | Cells


def write(maze: Maze, format: str = "native", marked: Marked = ()) -> str:
    """The text of a file that reads back as the same maze, or a MazeError if there is none.

    The `marked` cells, such as a route, show as `*`, or as 4 in the numeric format.
    """
    if format not in FORMATS:
        raise MazeError(f"{format!r} is no format: choose from {', '.join(FORMATS)}")
    _check_ends(maze)
    return FORMATS[format](maze, marked) + "\n"


def _native(maze: Maze, marked: Marked) -> str:
    header = [f"{key}: {printable(value)}".rstrip() for key, value in maze.header.items()]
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
    if maze.layers > 1 or (maze.tiles > Tile.FLOOR.value).any():
        lost = "layers" if maze.layers > 1 else "mud"
        raise MazeError(f"the {format} format can't hold {lost}; the native format can")


def _check_ends(maze: Maze) -> None:
    """A cell has one symbol, so an end would hide whatever else is there."""
    if maze.start in maze.goals:
        raise MazeError(f"a file can't hold a start that is also a goal: {maze.label(maze.start)}")
    for end in (maze.start, *maze.goals):
        if maze.tile(end) is not Tile.FLOOR:
            ground = "mud" if maze.tile(end) is Tile.MUD else "stairs"
            raise MazeError(f"a file can't hold a start or goal on {ground}: {maze.label(end)}")


FORMATS: Mapping[str, Callable[[Maze, Marked], str]] = MappingProxyType(
    {"native": _native, "numeric": _numeric, "x": _x}
)
