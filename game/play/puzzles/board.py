"""A puzzle in the making: its tiles and pieces, as a value that is cheap to change."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from ...maze import Breed, Cell, ColouredPiece, Hunter, Maze, PieceKind, Pieces, Tile
from ...maze.pieces import piece_lines

WALL, FLOOR, ICE, HOLE = (tile.value for tile in (Tile.WALL, Tile.FLOOR, Tile.ICE, Tile.HOLE))
UP, DOWN = Tile.STAIRS_UP.value, Tile.STAIRS_DOWN.value
OPENERS = (PieceKind.KEY, PieceKind.SWITCH)


@dataclass(frozen=True)
class PuzzleBoard:
    shape: tuple[int, int, int]
    tiles: bytes
    start: Cell
    goal: Cell
    hunter: Cell | None = None
    coloured: tuple[ColouredPiece, ...] = ()
    gems: tuple[Cell, ...] = ()

    @property
    def area(self) -> int:
        return self.shape[1] * self.shape[2]

    def with_tiles(self, changes: dict[Cell, int]) -> "PuzzleBoard":
        tiles = bytearray(self.tiles)
        for cell, tile in changes.items():
            tiles[cell] = tile
        return replace(self, tiles=bytes(tiles))

    def maze(self) -> Maze:
        """Raises MazeError if an end is walled up. Whoever reads its rules checks the rest."""
        tiles = np.frombuffer(self.tiles, np.uint8).reshape(self.shape)
        maze = Maze(tiles, self.start, [self.goal])
        breed = Breed.SIMPLE
        hunter = None if self.hunter is None else Hunter(breed, self.hunter, breed.usual_speed)
        lines = piece_lines(maze, Pieces(tuple(sorted(self.gems)), hunter, coloured=self.coloured))
        return maze.with_header({key: value for key, value in lines.items() if value})

    def cells_of(self, tile: int) -> list[Cell]:
        return [cell for cell, kind in enumerate(self.tiles) if kind == tile]

    def without(self, piece: ColouredPiece) -> "PuzzleBoard":
        """A key goes with the last of its doors, and a switch with the last of its gates."""
        rest = [other for other in self.coloured if other != piece]
        in_use = {other.colour for other in rest if other.kind not in OPENERS}
        return replace(self, coloured=tuple(other for other in rest if other.colour in in_use))

    def simpler(self) -> Iterator["PuzzleBoard"]:
        """The board without each of its pieces in turn. A door or gate leaves floor or wall."""
        if self.hunter is not None:
            yield replace(self, hunter=None)
        for gem in self.gems:
            yield replace(self, gems=tuple(other for other in self.gems if other != gem))
        for piece in self.coloured:
            if piece.kind not in OPENERS:
                yield self.without(piece)
                yield self.without(piece).with_tiles({piece.cell: WALL})
        for hole in self.cells_of(HOLE):
            yield self.with_tiles({hole: FLOOR})
        if ICE in self.tiles:
            yield self.with_tiles(dict.fromkeys(self.cells_of(ICE), FLOOR))
