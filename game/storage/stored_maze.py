"""A maze in the user's folder: a few JSON fields, and its tiles compressed.

It is not the native format, which is slow at the largest sizes and can't hold every draft, such as
one with its start in mud.
"""

import zlib
from typing import NamedTuple

import numpy as np

from ..machine import CHORE, Work
from ..maze import Cell, Maze, Tile, Tiles, check_size
from .json_store import Fields, parse_record

_SLICE = 1 << 15  # tiles packed in one chore; unpacking is eight times as quick


class StoredMaze(NamedTuple):
    """All of a maze but its tiles. These are the names of the fields on disk."""

    shape: list[int]
    start: Cell
    goals: list[Cell]
    stairs_everywhere: bool
    header: dict[str, str]

    @classmethod
    def of(cls, maze: Maze) -> "StoredMaze":
        shape, goals = list(maze.tiles.shape), sorted(maze.goals)
        return cls(shape, maze.start, goals, maze.stairs_everywhere, dict(maze.header))

    @classmethod
    def parse(cls, fields: Fields) -> "StoredMaze":
        """Raises ValueError if they are damaged."""
        stored = parse_record(cls, fields)
        if not (
            all(type(n) is int and 0 <= n < 2**31 for n in stored.shape + stored.goals)
            and all(type(value) is str for value in stored.header.values())
            and len(stored.shape) == 3
        ):
            raise ValueError("it describes no maze")
        check_size(*stored.shape)
        return stored

    def with_tiles(self, packed: bytes) -> Work[Maze]:
        """Raises ValueError if they are damaged, or another maze's."""
        tiles = yield from unpack_tiles(packed, self.shape)
        everywhere = self.stairs_everywhere
        return Maze(tiles, self.start, self.goals, stairs_everywhere=everywhere, header=self.header)


def pack_tiles(tiles: Tiles) -> Work[bytes]:
    packer, flat, pieces = zlib.compressobj(1), tiles.reshape(-1).data, []
    for first in range(0, len(flat), _SLICE):
        pieces.append(packer.compress(flat[first : first + _SLICE]))
        yield CHORE
    return b"".join([*pieces, packer.flush()])


def unpack_tiles(packed: bytes, shape: list[int]) -> Work[Tiles]:
    unpacker, tiles = zlib.decompressobj(), np.zeros(shape, np.uint8)
    flat = tiles.reshape(-1)
    try:
        for first in range(0, flat.size, 8 * _SLICE):
            part = flat[first : first + 8 * _SLICE]
            part.data[:] = unpacker.decompress(packed, len(part))  # ValueError if too few
            if part.max() > max(Tile):
                raise ValueError("it has an unknown tile")
            packed = unpacker.unconsumed_tail
            yield CHORE
        if unpacker.decompress(packed, 1) or not unpacker.eof:  # this reads on to the checksum
            raise ValueError("its tiles don't fit its shape")
    except zlib.error as error:
        raise ValueError(error) from None
    return tiles
