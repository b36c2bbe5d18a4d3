"""A maze as lines of text, with a route or a search marked on it."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

import numpy as np

from ..maze import DIGIT_TILES, Cell, Cells, Maze, PieceKind, Pieces, Situation, Tile
from ..maze.pieces import piece_lines

MARK = "*"
CURRENT = "@"
TERRAIN = {"~": Tile.MUD, "<": Tile.STAIRS_UP, ">": Tile.STAIRS_DOWN, "=": Tile.STAIRS_BOTH}

SLIDES_AND_FALLS = {"/": Tile.ICE, "v": Tile.HOLE}
DIGITS = {str(cost): tile for cost, tile in DIGIT_TILES.items()}
"""They are tiles only under the line `costs: digits`."""

PIECE_LETTERS = {
    "gems": "$",
    PieceKind.KEY: "k",
    PieceKind.DOOR: "D",
    PieceKind.SWITCH: "!",
    PieceKind.GATE: "H",
    PieceKind.OPEN_GATE: "h",
    "hunter": "&",
}
"""By the key of its rule, what stands for a piece in a printout. No family of mazes uses these."""
UNDER = "under"
"""The key of a printout's line on the ground that those letters hide, as in `under: / 1,3`."""

_NO_LETTERS: Mapping[Cell, str] = MappingProxyType({})
_GROUND = [*TERRAIN, *SLIDES_AND_FALLS, *list(DIGITS)[1:]]  # by Tile, after wall and floor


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
    letters: Mapping[Cell, str] = _NO_LETTERS,
) -> str:
    """The maze with `*` on the plain floor among `marked`, the `letters`, and `@` on `current`.

    Several layers get a `layer N` line each, so the text opens again. It has no last newline.
    """
    layers = render_layers(maze, symbols, marked, current, letters)
    lines = ["costs: digits"] if has_digits(maze) else []
    if maze.layers == 1:
        return "\n".join([*lines, *layers[0]])
    if maze.stairs_everywhere:
        lines.append("stairs: everywhere")
    for number, rows in enumerate(layers):
        lines += [f"layer {number}", *rows]
    return "\n".join(lines)


def render_layers(
    maze: Maze,
    symbols: Symbols = NATIVE,
    marked: Sequence[Cell] | Cells = (),
    current: Cell | None = None,
    letters: Mapping[Cell, str] = _NO_LETTERS,
) -> list[list[str]]:
    """As `render`, but only the rows of each layer: one character a cell."""
    if current is not None and CURRENT in symbols:  # the solver would look like a wall
        symbols = NATIVE
    by_tile = np.array([symbols.wall, symbols.floor, *_GROUND])
    picture = by_tile[maze.tiles]
    cells = np.asarray(marked, np.intp)
    picture.put(cells[maze.tiles.take(cells) == Tile.FLOOR.value], MARK)
    picture.put(list(letters), list(letters.values()))
    picture.put(list(maze.goals), symbols.goal)
    picture.put(maze.start, symbols.start)
    if current is not None:
        picture.put(current, CURRENT)
    rows: list[list[str]] = picture.view(f"U{maze.cols}")[..., 0].tolist()
    return rows


def has_digits(maze: Maze) -> bool:
    return bool(maze.tiles.max() >= Tile.COST_2)


def piece_letters(pieces: Pieces, now: Situation | None = None) -> dict[Cell, str]:
    """The pieces as they stand `now`, or else as the level begins. An open door has no letter."""
    keys, flipped = (now.keys, now.flipped) if now else (0, 0)
    gems = [gem for bit, gem in enumerate(pieces.gems) if now is None or now.left >> bit & 1]
    letters = dict.fromkeys(gems, PIECE_LETTERS["gems"])
    for piece in pieces.coloured:
        kind = piece.kind
        if kind in (PieceKind.GATE, PieceKind.OPEN_GATE):
            kind = PieceKind.GATE if piece.is_shut(keys, flipped) else PieceKind.OPEN_GATE
        if kind not in (PieceKind.KEY, PieceKind.DOOR) or not keys & piece.colour.bit:
            letters[piece.cell] = PIECE_LETTERS[kind]
    if pieces.hunter:
        hunter = pieces.hunter.start if now is None or now.hunter is None else now.hunter
        letters[hunter] = PIECE_LETTERS["hunter"]
    return letters


def lines_above(maze: Maze, pieces: Pieces) -> list[str]:
    """What a printout with the pieces' letters needs above it, to open again as the same level."""
    hidden = [cell for cell in sorted(piece_letters(pieces)) if maze.tile(cell) is not Tile.FLOOR]
    under = "; ".join(
        f"{_GROUND[maze.tile(cell) - Tile.MUD]} {maze.label(cell).strip('()')}" for cell in hidden
    )
    lines = piece_lines(maze, pieces) | {UNDER: under}
    return [f"{key}: {value}" for key, value in lines.items() if value]
