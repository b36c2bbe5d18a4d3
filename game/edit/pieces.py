"""Edits of what stands on the ground: the start, the goals, gems and the hunter."""

from dataclasses import replace
from enum import StrEnum

from ..maze import MAX_GEMS, Breed, Cell, Hunter, Maze, MazeError, Tile
from .revising import revised, rules_of, with_rules


class Piece(StrEnum):
    START = "start"
    GOAL = "goal"
    GEM = "gem"
    HUNTER = "hunter"


def cells_of(maze: Maze, piece: Piece) -> list[Cell]:
    rules = rules_of(maze)
    match piece:
        case Piece.START:
            return [maze.start]
        case Piece.GOAL:
            return sorted(maze.goals)
        case Piece.GEM:
            return list(rules.gems)
        case Piece.HUNTER:
            return [rules.hunter.start] if rules.hunter else []


def pieces_on(maze: Maze) -> dict[Cell, Piece]:
    """Where two share a cell, as a hunter that guards a gem, the one on top."""
    return {cell: piece for piece in Piece for cell in cells_of(maze, piece)}


def place(maze: Maze, piece: Piece, cell: Cell, instead_of: Cell | None = None) -> Maze:
    """Put a piece down, and take up the one at `instead_of`. A wall gives way to it."""
    if cell in cells_of(maze, piece):
        return maze
    maze = _clear_ground(maze, piece, cell)
    cells = [*(other for other in cells_of(maze, piece) if other != instead_of), cell]
    if piece is Piece.GEM and len(cells) > MAX_GEMS:
        raise MazeError(f"A level has at most {MAX_GEMS} gems.")
    return _with_pieces(maze, piece, cells)


def remove(maze: Maze, piece: Piece, cell: Cell) -> Maze:
    cells = [other for other in cells_of(maze, piece) if other != cell]
    if not cells and piece in (Piece.START, Piece.GOAL):
        raise MazeError(f"A maze needs a {piece}.")
    return _with_pieces(maze, piece, cells)


def _clear_ground(maze: Maze, piece: Piece, cell: Cell) -> Maze:
    """A file has one symbol a cell, so an end needs plain floor. Rules only need no wall."""
    for other in Piece:
        may_share = Piece.HUNTER in (piece, other) and Piece.START not in (piece, other)
        if not may_share and cell in cells_of(maze, other):
            raise MazeError(f"The {piece} can't share {maze.label(cell)} with the {other}.")
    ground, is_end = maze.tile(cell), piece in (Piece.START, Piece.GOAL)
    if is_end and ground >= Tile.STAIRS_UP:
        raise MazeError(f"The {piece} can't stand on stairs.")
    if ground is Tile.WALL or (is_end and ground is Tile.MUD):
        tiles = maze.tiles.copy()
        tiles.put(cell, Tile.FLOOR)
        return revised(maze, tiles)
    return maze


def _with_pieces(maze: Maze, piece: Piece, cells: list[Cell]) -> Maze:
    match piece:
        case Piece.START:
            return revised(maze, start=cells[-1])
        case Piece.GOAL:
            return revised(maze, goals=cells)
        case Piece.GEM:
            return with_rules(maze, gems=tuple(cells))
        case Piece.HUNTER:
            hunter = rules_of(maze).hunter or Hunter(Breed.SIMPLE, 0, Breed.SIMPLE.usual_speed)
            return with_rules(maze, hunter=replace(hunter, start=cells[-1]) if cells else None)
