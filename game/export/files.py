"""One way to every file that a maze can be saved as. Text needs no picture library."""

from functools import partial
from typing import NamedTuple

from ..draw.theme import THEMES
from ..formats import Reading, write
from ..machine import Work, run_out
from ..maze import Maze, MazeError, Route, read_pieces
from ..search import Search
from ..text import amount, plural
from .job import Contents, Export, Report
from .shape import check_picture

PICTURES = ("png", "svg", "pdf")
ORIGINAL = "original"
"""The look of a PNG that is drawn on the picture which the maze was read from."""


class Finding(NamedTuple):
    """What a finished search adds to a file."""

    route: Route | None
    words: str

    @classmethod
    def of(cls, search: Search) -> "Finding":
        label, route = search.solver.label, search.route
        if not route:
            return cls(None, f"{label} gave up" if search.gave_up else "no solution exists")
        cost = f", cost {amount(route.cost)}" if route.cost > route.moves else ""
        return cls(route, f"solved by {label} in {plural(route.moves, 'move')}{cost}")


def export(
    reading: Reading, kind: str, search: Search | Finding | None = None, look: str = "print"
) -> Export:
    """`kind` is a text format, or one of PICTURES. A `search` is run, and adds its route.

    `look` is a theme's name, ORIGINAL, or `print` for black on white, as a worksheet always is.
    """
    maze, theme = reading.maze, THEMES.get(look)
    if look == ORIGINAL and not reading.picture:
        raise MazeError(f"--look {ORIGINAL} is for a maze that was read from a picture")
    if kind in PICTURES:
        check_picture(kind, *maze.tiles.shape)
        read_pieces(maze)  # a faulty piece is refused now, and not half-way

    def body(report: Report) -> Work[Contents]:
        found = Finding.of((yield from run_out(search))) if isinstance(search, Search) else search
        route = found.route if found else None
        passed = route.passed if route else ()
        if kind not in PICTURES:
            return lambda: write(maze, kind, passed).encode()
        if look == ORIGINAL and reading.picture:
            from ..formats.pictures.overlay import with_route

            return partial(with_route, reading.picture, maze, passed)
        from . import pdf, raster, sheet, svg

        subject = sheet.Subject(maze, title_of(reading), route, _remark(maze, found))
        if kind == "pdf":
            return (yield from pdf.worksheet(subject, report))
        if kind == "svg":
            return (yield from svg.svg(sheet.Sheet(subject, theme), report))
        return (yield from raster.png(sheet.Sheet(subject, theme), maze, report))

    return Export(body)


def title_of(reading: Reading) -> str:
    named = reading.path.stem if reading.path else reading.name
    nameless = f"{reading.maze.header.get('generator', '')} maze".strip().capitalize()
    return reading.maze.title or (nameless if named in ("", "standard input") else named)


def _remark(maze: Maze, found: Finding | None) -> str:
    """Such as `21 × 21 · seed 7 · solved by A* in 40 moves, cost 46`."""
    seed = [f"seed {maze.header['seed']}"] if "seed" in maze.header else []
    return " · ".join([maze.dimensions, *seed, *([found.words] if found else [])])
