"""A maze as lines of text, with a route or a search marked on it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..maze import DIGIT_TILES, Cell, Cells, Maze, Tile

MARK = "*"
CURRENT = "@"
TERRAIN = {"~": Tile.MUD, "<": Tile.STAIRS_UP, ">": Tile.STAIRS_DOWN, "=": Tile.STAIRS_BOTH}

SLIDES_AND_FALLS = {"/": Tile.ICE, "v": Tile.HOLE}
DIGITS = {str(cost): tile for cost, tile in DIGIT_TILES.items()}
"""They are tiles only under the line `costs: digits`."""


class Symbols(NamedTuple):
    """The characters to print a maze in. Mud and stairs are the same in all."""

    wall: str
    floor: str
    start: str
    goal: str


NATIVE = Symbols("#", ".", "S", "E")


def render(
    maze: Maze,
    symbols: Symbols = NATIVE,
    marked: Sequence[Cell] | Cells = (),
    current: Cell | None = None,
) -> str:
    """The maze with `*` on the plain floor among `marked`, and `@` on `current`.

    Several layers get a `layer N` line each, so the text opens again. It has no last newline.
    """
    layers = render_layers(maze, symbols, marked, current)
    if maze.layers == 1:
        return "\n".join(layers[0])
    lines = ["stairs: everywhere"] if maze.stairs_everywhere else []
    for number, rows in enumerate(layers):
        lines += [f"layer {number}", *rows]
    return "\n".join(lines)


def render_layers(
    maze: Maze,
    symbols: Symbols = NATIVE,
    marked: Sequence[Cell] | Cells = (),
    current: Cell | None = None,
) -> list[list[str]]:
    """As `render`, but only the rows of each layer: one character a cell."""
    if current is not None and CURRENT in symbols:  # the solver would look like a wall
        symbols = NATIVE
    by_tile = np.array(
        [symbols.wall, symbols.floor, *TERRAIN, *SLIDES_AND_FALLS, *list(DIGITS)[1:]]
    )
    picture = by_tile[maze.tiles]
    cells = np.asarray(marked, np.intp)
    picture.put(cells[maze.tiles.take(cells) == Tile.FLOOR.value], MARK)
    picture.put(list(maze.goals), symbols.goal)
    picture.put(maze.start, symbols.start)
    if current is not None:
        picture.put(current, CURRENT)
    rows: list[list[str]] = picture.view(f"U{maze.cols}")[..., 0].tolist()
    return rows
