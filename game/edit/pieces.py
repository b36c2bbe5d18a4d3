"""Edits of what stands on the ground: the ends, gems, the hunter, keys, doors and the rest."""

from collections.abc import Collection
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from ..maze import Breed, Cell, Colour, ColouredPiece, Hunter, Maze, MazeError, PieceKind, Tile
from ..maze.pieces import MAX_COLOURED, MAX_GEMS, MAX_VISITS
from .revising import revised, rules_of, with_rules

_STAIRS = (Tile.STAIRS_UP, Tile.STAIRS_DOWN, Tile.STAIRS_BOTH)


class Plain(StrEnum):
    """The pieces that have no colour."""

    START = "start"
    GOAL = "goal"
    GEM = "gem"
    HUNTER = "hunter"


class Coloured(NamedTuple):
    kind: PieceKind
    colour: Colour

    def __str__(self) -> str:
        return f"{self.colour} {self.kind.noun}"


Piece = Plain | Coloured
ENDS = (Plain.START, Plain.GOAL)


def all_pieces(maze: Maze) -> list[tuple[Cell, Piece]]:
    """Each with its cell, from the bottom up: a hunter may stand on another."""
    rules = rules_of(maze)
    pieces: list[tuple[Cell, Piece]] = [(maze.start, Plain.START)]
    pieces += [(cell, Plain.GOAL) for cell in sorted(maze.goals)]
    pieces += [(cell, Plain.GEM) for cell in rules.gems]
    pieces += [(cell, Coloured(kind, colour)) for kind, colour, cell in rules.coloured]
    if rules.hunter:
        pieces.append((rules.hunter.start, Plain.HUNTER))
    return pieces


def cells_of(maze: Maze, piece: Piece) -> list[Cell]:
    return [cell for cell, other in all_pieces(maze) if other == piece]


def pieces_on(maze: Maze) -> dict[Cell, Piece]:
    """Where two share a cell, as a hunter that guards a gem, the one on top."""
    return dict(all_pieces(maze))


def may_stand_on(piece: Piece, ground: Tile) -> bool:
    """A file has one symbol a cell, so an end needs plain floor."""
    if piece in ENDS:
        return ground is Tile.FLOOR
    if isinstance(piece, Coloured) and ground in (Tile.ICE, *_STAIRS):
        return ground is Tile.ICE and piece.kind is PieceKind.KEY
    return ground not in (Tile.WALL, Tile.HOLE)


def place(maze: Maze, piece: Piece, cell: Cell, instead_of: Cell | None = None) -> Maze:
    """Put a piece down, and take up the one at `instead_of`. Unfit ground turns to floor."""
    if cell in cells_of(maze, piece):
        return maze
    cells = [*(other for other in cells_of(maze, piece) if other != instead_of), cell]
    _check_count(maze, piece, len(cells))
    return _with_pieces(_clear_ground(maze, piece, cell), piece, cells)


def remove(maze: Maze, piece: Piece, cell: Cell) -> Maze:
    cells = [other for other in cells_of(maze, piece) if other != cell]
    if not cells and piece in ENDS:
        raise MazeError(f"A maze needs a {piece}.")
    return _with_pieces(maze, piece, cells)


def erase(maze: Maze, cells: Collection[Cell]) -> Maze:
    """Take up whatever is on these cells, but for the start and the last goal."""
    rules = rules_of(maze)
    if (goals := maze.goals.difference(cells)) and goals != maze.goals:
        maze = revised(maze, goals=goals)
    return with_rules(
        maze,
        gems=tuple(gem for gem in rules.gems if gem not in cells),
        coloured=tuple(piece for piece in rules.coloured if piece.cell not in cells),
        hunter=None if rules.hunter and rules.hunter.start in cells else rules.hunter,
    )


def _check_count(maze: Maze, piece: Piece, count: int) -> None:
    if piece is Plain.GEM and count > MAX_GEMS:
        raise MazeError(f"A level has at most {MAX_GEMS} gems.")
    if piece is Plain.GOAL and count > MAX_VISITS and rules_of(maze).visit_all:
        raise MazeError(f"A level has at most {MAX_VISITS:,} goals to visit.")
    if isinstance(piece, Coloured) and count > MAX_COLOURED:
        raise MazeError(f"A level has at most {MAX_COLOURED} pieces of one kind and colour.")


def _clear_ground(maze: Maze, piece: Piece, cell: Cell) -> Maze:
    for other in (other for at, other in all_pieces(maze) if at == cell):
        if Plain.HUNTER not in (piece, other) or Plain.START in (piece, other):
            raise MazeError(f"The {piece} can't share {maze.label(cell)} with the {other}.")
    if may_stand_on(piece, maze.tile(cell)):
        return maze
    if maze.tile(cell) in _STAIRS:
        raise MazeError(f"The {piece} can't stand on stairs.")
    tiles = maze.tiles.copy()
    tiles.put(cell, Tile.FLOOR)
    return revised(maze, tiles)


def _with_pieces(maze: Maze, piece: Piece, cells: list[Cell]) -> Maze:
    match piece:
        case Plain.START:
            return revised(maze, start=cells[-1])
        case Plain.GOAL:
            return revised(maze, goals=cells)
        case Plain.GEM:
            return with_rules(maze, gems=tuple(cells))
        case Plain.HUNTER:
            hunter = rules_of(maze).hunter or Hunter(Breed.SIMPLE, 0, Breed.SIMPLE.usual_speed)
            return with_rules(maze, hunter=replace(hunter, start=cells[-1]) if cells else None)
        case Coloured(kind, colour):
            others = [other for other in rules_of(maze).coloured if other[:2] != piece]
            placed = [ColouredPiece(kind, colour, cell) for cell in cells]
            return with_rules(maze, coloured=tuple(sorted(others + placed)))
