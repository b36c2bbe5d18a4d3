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

    @property
    def area(self) -> int:
        return self.shape[1] * self.shape[2]

    @property
    def barriers(self) -> list[ColouredPiece]:
        """The doors and gates."""
        return [piece for piece in self.coloured if piece.kind not in OPENERS]

    def maze(self) -> Maze:
        """Raises MazeError if an end is walled up. Whoever reads its rules checks the rest."""
        tiles = np.frombuffer(self.tiles, np.uint8).reshape(self.shape)
        maze = Maze(tiles, self.start, [self.goal])
        breed = Breed.SIMPLE
        hunter = None if self.hunter is None else Hunter(breed, self.hunter, breed.usual_speed)
        lines = piece_lines(maze, Pieces(hunter=hunter, coloured=self.coloured))
        return maze.with_header({key: value for key, value in lines.items() if value})

    def cells_of(self, tile: int) -> list[Cell]:
        return [cell for cell, kind in enumerate(self.tiles) if kind == tile]

    def is_free(self, cell: Cell) -> bool:
        """Whether it is on the board, and is plain floor or ice with nothing on it."""
        if not 0 <= cell < len(self.tiles) or self.tiles[cell] not in (FLOOR, ICE):
            return False
        taken = self.start, self.goal, self.hunter, *(piece.cell for piece in self.coloured)
        return cell not in taken

    def with_tiles(self, changes: dict[Cell, int]) -> "PuzzleBoard":
        tiles = bytearray(self.tiles)
        for cell, tile in changes.items():
            tiles[cell] = tile
        return replace(self, tiles=bytes(tiles))

    def without(self, *barriers: ColouredPiece) -> "PuzzleBoard":
        """A key goes with the last of its doors, and a switch with the last of its gates."""
        in_use = [piece.colour for piece in self.barriers if piece not in barriers]
        rest = [p for p in self.coloured if p.colour in in_use and p not in barriers]
        return replace(self, coloured=tuple(rest))

    def simpler(self) -> Iterator["PuzzleBoard"]:
        """The board without each of its pieces in turn, and in each way that one can go."""
        if self.hunter is not None:
            yield replace(self, hunter=None)
        for piece in self.coloured:
            if piece.kind in OPENERS:
                own = [other for other in self.barriers if other.colour is piece.colour]
                shut = [other.cell for other in own if other.is_shut(0, 0)]
                yield self.without(*own)
                yield self.without(*own).with_tiles(dict.fromkeys(shut, WALL))
            else:
                yield self.without(piece)
                yield self.without(piece).with_tiles({piece.cell: WALL})
        for hole in self.cells_of(HOLE):
            yield self.with_tiles({hole: FLOOR})
        if ICE in self.tiles:
            yield self.with_tiles(dict.fromkeys(self.cells_of(ICE), FLOOR))
            for patch in filter(self.is_free, self.cells_of(FLOOR)):
                yield self.with_tiles({patch: ICE})
