"""What a level has besides its tiles, and the header lines that say so."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain
from typing import NamedTuple

import numpy as np

from ..text import listed
from .cells import Cell
from .hunter import Breed, Hunter
from .limits import MazeError
from .maze import Maze
from .rule_lines import RANGES, RuleLines, with_lines
from .tiles import Tile, bad_holes

MAX_GEMS = 12
MAX_VISITS = 1000
"""The most goals under `visit: all`."""
MAX_COLOURED = 200
"""The most pieces of one kind and colour."""


class Colour(StrEnum):
    RED = "red"
    GREEN = "green"
    BLUE = "blue"
    YELLOW = "yellow"

    @property
    def bit(self) -> int:
        return 1 << list(Colour).index(self)


class PieceKind(StrEnum):
    """The pieces that have a colour, each under the key of its header line."""

    KEY = "keys"
    DOOR = "doors"
    SWITCH = "switches"
    GATE = "gates"
    OPEN_GATE = "open-gates"

    @property
    def noun(self) -> str:
        return self.name.lower().removeprefix("open_")


PIECE_KEYS = ("gems", *map(str, PieceKind), "hunter", "hunter-speed", "visit")
PUZZLE_KEYS = (*PIECE_KEYS, "costs", "diagonal", *RANGES, "rival")
"""The header lines that make it another puzzle. Any other, such as a title, only describes it."""
_NEEDS = {
    PieceKind.DOOR: PieceKind.KEY,
    PieceKind.GATE: PieceKind.SWITCH,
    PieceKind.OPEN_GATE: PieceKind.SWITCH,
}


class ColouredPiece(NamedTuple):
    kind: PieceKind
    colour: Colour
    cell: Cell

    def is_shut(self, keys: int, flipped: int) -> bool:
        """Whether it is a wall, while these colours' keys are held and those gates are flipped."""
        if self.kind is PieceKind.DOOR:
            return not keys & self.colour.bit
        is_flipped = bool(flipped & self.colour.bit)
        return self.kind is (PieceKind.OPEN_GATE if is_flipped else PieceKind.GATE)


@dataclass(frozen=True)
class Pieces:
    gems: tuple[Cell, ...] = ()
    hunter: Hunter | None = None
    visit_all: bool = False
    coloured: tuple[ColouredPiece, ...] = ()

    def of_kind(self, *kinds: PieceKind) -> list[ColouredPiece]:
        return [piece for piece in self.coloured if piece.kind in kinds]

    def shut(self, keys: int, flipped: int) -> frozenset[Cell]:
        return frozenset(piece.cell for piece in self.coloured if piece.is_shut(keys, flipped))

    def targets(self, maze: Maze) -> tuple[Cell, ...]:
        """The cells to visit before the level can end."""
        goals = sorted(maze.goals) if self.visit_all and len(maze.goals) > 1 else []
        return *self.gems, *goals

    def describe(self, maze: Maze) -> str:
        """`gems and a hunter`. Nothing, for a plain maze."""
        kinds = {
            "gems": self.gems,
            "keys": self.of_kind(PieceKind.KEY),
            "switches": self.of_kind(PieceKind.SWITCH),
            "ice": maze.has(Tile.ICE),
            "holes": maze.has(Tile.HOLE),
            "a hunter": self.hunter,
            "several goals to visit": len(self.targets(maze)) > len(self.gems),
        }
        return listed([kind for kind, present in kinds.items() if present])

    def options_to_drop(self, maze: Maze) -> str:
        """The options that set these pieces aside."""
        options = {
            "--walls-only": self.gems or self.hunter or self.coloured,
            "--visit any": len(self.targets(maze)) > len(self.gems),
        }
        return " ".join(option for option, needed in options.items() if needed)


class Flaw(NamedTuple):
    """Something on a cell that keeps a level from being played, as a door with no key does."""

    cell: Cell
    cause: str


def read_pieces(maze: Maze, *, finished: bool = True) -> Pieces:
    """A level that need not be `finished` may have `flaws`, as it does while it is being made."""
    lines = RuleLines(maze, PIECE_KEYS)
    gems = _read_gems(lines)
    pieces = Pieces(gems, _read_hunter(lines), _read_visit(lines), _read_coloured(lines, gems))
    if finished and (flaw := next(_flaws_of_pieces(maze, pieces), None)):
        kind = next(piece.kind for piece in pieces.coloured if piece.cell == flaw.cell)
        raise lines.error(kind, flaw.cause, flaw.cell)
    return pieces


def check_holes(maze: Maze) -> None:
    if flaw := next(_flaws_of_holes(maze), None):
        raise MazeError(flaw.cause)


def flaws(maze: Maze, pieces: Pieces) -> Iterator[Flaw]:
    return chain(_flaws_of_pieces(maze, pieces), _flaws_of_holes(maze))


def _flaws_of_pieces(maze: Maze, pieces: Pieces) -> Iterator[Flaw]:
    present = {piece[:2] for piece in pieces.coloured}
    for kind, colour, cell in pieces.coloured:
        if fault := why_not_there(maze, kind, cell):
            yield Flaw(cell, f"the {kind.noun}'s place, {maze.label(cell)}, {fault}")
        elif kind in _NEEDS and (_NEEDS[kind], colour) not in present:
            yield Flaw(cell, f"the {colour} {kind.noun} has no {_NEEDS[kind].noun}")


def _flaws_of_holes(maze: Maze) -> Iterator[Flaw]:
    if not maze.has(Tile.HOLE):
        return
    for end in (maze.start, *maze.goals):
        if maze.tile(end) is Tile.HOLE:
            yield Flaw(end, f"{maze.label(end)} is a hole, so it can't be the start or a goal")
    for hole in map(int, np.flatnonzero(bad_holes(maze.tiles))):
        below = hole - maze.rows * maze.cols
        ground = "no layer" if below < 0 else ground_name(maze.tile(below))
        yield Flaw(hole, f"the hole at {maze.label(hole)} has {ground} below it, and needs floor")


def why_not_there(maze: Maze, kind: PieceKind, cell: Cell) -> str:
    """Why the ground rules out such a piece on that cell. Nothing, if it doesn't."""
    above, tile = cell + maze.rows * maze.cols, maze.tile(cell)
    if cell == maze.start or cell in maze.goals:
        return "is the start" if cell == maze.start else "is a goal"
    if tile is Tile.ICE and kind is PieceKind.KEY:
        return ""
    if Tile.STAIRS_UP <= tile <= Tile.HOLE or tile is Tile.WALL:
        return f"is {ground_name(tile)}"
    is_landing = above < maze.size and maze.tile(above) is Tile.HOLE
    return "is below a hole" if is_landing and kind is not PieceKind.KEY else ""


def ground_name(tile: Tile) -> str:
    """As in `the key is on ice`."""
    if tile >= Tile.COST_2:
        return "a digit cost"
    names = {Tile.WALL: "a wall", Tile.HOLE: "a hole"}
    return names.get(tile, tile.name.lower().partition("_")[0])


def piece_lines(maze: Maze, pieces: Pieces) -> dict[str, str]:
    """The header lines that `read_pieces` reads as these pieces."""

    def places(*cells: Cell) -> str:
        return " ".join(maze.label(cell).strip("()") for cell in cells)

    def groups(kind: PieceKind) -> Iterator[str]:
        for colour in Colour:
            if cells := sorted(p.cell for p in pieces.of_kind(kind) if p.colour is colour):
                yield f"{colour} {places(*cells)}"

    lines = {"gems": places(*pieces.gems), "visit": "all" if pieces.visit_all else ""}
    lines |= {kind.value: "; ".join(groups(kind)) for kind in PieceKind}
    if pieces.hunter:
        lines["hunter"] = f"{pieces.hunter.breed} at {places(pieces.hunter.start)}"
        lines["hunter-speed"] = str(pieces.hunter.speed)
    return lines


def overridden(
    maze: Maze, *, walls_only: bool = False, visit: str | None = None, diagonal: bool | None = None
) -> Maze:
    """The maze as `--walls-only`, `--visit` and `--diagonal` leave it."""
    if diagonal is not None:
        maze = with_lines(maze, ["diagonal"], {"diagonal": "yes" if diagonal else ""})
    if not maze.diagonal and (lines := RuleLines(maze, ["diagonal"])).text("diagonal"):
        raise lines.error("diagonal", "give yes or no")
    if visit not in (None, "any", "all"):
        raise MazeError(f"visit is 'any' or 'all', not {visit!r:.30}")
    if walls_only:
        maze = with_lines(maze, set(PIECE_KEYS) - {"visit"}, {})
    if visit:
        maze = with_lines(maze, ["visit"], {"visit": "" if visit == "any" else visit})
    return maze


def without_pieces(maze: Maze) -> Maze:
    """The plain maze, in which any goal will do, ice and holes are floor, and no move is
    diagonal."""
    if maze.has(Tile.ICE, Tile.HOLE):
        tiles = maze.tiles.copy()
        tiles[np.isin(tiles, [Tile.ICE, Tile.HOLE])] = Tile.FLOOR
        everywhere = maze.stairs_everywhere
        maze = Maze(tiles, maze.start, maze.goals, stairs_everywhere=everywhere, header=maze.header)
    return with_lines(maze, [*PIECE_KEYS, "diagonal"], {})


def _read_gems(lines: RuleLines) -> tuple[Cell, ...]:
    text = lines.text("gems")
    gems = lines.cells("gems", text, MAX_GEMS, "gem") if text else []
    for gem in gems:
        if gem in lines.maze.goals:
            raise lines.error("gems", f"{lines.maze.label(gem)} is a goal", gem)
        if gems.count(gem) > 1:
            raise lines.error("gems", f"{lines.maze.label(gem)} is named twice", gem)
    return tuple(gems)


def _read_coloured(lines: RuleLines, gems: tuple[Cell, ...]) -> tuple[ColouredPiece, ...]:
    pieces: list[ColouredPiece] = []
    taken = dict.fromkeys(gems, "gem")
    for kind in PieceKind:
        for colour, cell in _coloured_places(lines, kind):
            if cell in taken:
                place = f"the {kind.noun}'s place, {lines.maze.label(cell)},"
                raise lines.error(kind, f"{place} holds a {taken[cell]} already", cell)
            taken[cell] = kind.noun
            pieces.append(ColouredPiece(kind, colour, cell))
    return tuple(sorted(pieces))


def _coloured_places(lines: RuleLines, kind: PieceKind) -> Iterator[tuple[Colour, Cell]]:
    """From a line such as `doors: red 4,5 4,6; blue 7,1`."""
    before, *parts = re.split(r"([^\W\d]+)(?:\s+at\b)?:?", lines.text(kind).lower())
    choices = ", ".join(Colour)
    if before.strip(" ;,"):
        raise lines.error(kind, f"begin with a colour: {choices}")
    for name, places in zip(parts[::2], parts[1::2], strict=True):
        if name not in list(Colour):
            raise lines.error(kind, f"`{name[:20]}` is no colour: choose from {choices}", name)
        for cell in lines.cells(kind, places, MAX_COLOURED, kind.noun):
            yield Colour(name), cell


def _read_hunter(lines: RuleLines) -> Hunter | None:
    text = lines.text("hunter").lower()
    if not text:
        return None
    match = re.fullmatch(rf"({'|'.join(Breed)})[\s,]*(?:at)?(.*)", text)
    if not match:
        raise lines.error("hunter", "write `simple at ROW,COL` or `tracker at ROW,COL`")
    breed = Breed(match[1])
    (start,) = lines.cells("hunter", match[2], 1, "hunter")
    speed = lines.whole("hunter-speed") if lines.values.get("hunter-speed") else breed.usual_speed
    return Hunter(breed, start, speed)


def _read_visit(lines: RuleLines) -> bool:
    text, goals = lines.text("visit").lower(), len(lines.maze.goals)
    if text not in ("", "any", "all"):
        raise lines.error("visit", "write `any` or `all`")
    if text == "all" and goals > MAX_VISITS:
        cause = f"{goals:,} goals are past the limit of {MAX_VISITS:,}; use --visit any"
        raise lines.error("visit", cause)
    return text == "all"
