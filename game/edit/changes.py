"""What an edit changed, as data that can be applied either way. Undo is a list of these."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from ..machine import result_of
from ..maze import Cell, Cells, Maze, Tiles
from ..storage.stored_maze import pack_tiles, unpack_tiles


class Side(NamedTuple):
    """A maze before or after a change, less the tiles that the change left alone."""

    tiles: Tiles | bytes
    shape: list[int]
    start: Cell
    goals: frozenset[Cell]
    stairs_everywhere: bool
    header: Mapping[str, str]


class Change(NamedTuple):
    """It takes memory for the cells that changed only, so there need be no limit to undo."""

    cells: Cells | None
    """Those whose tiles differ. None if the size does: each side then has all its tiles, packed."""
    before: Side
    after: Side

    @classmethod
    def between(cls, old: Maze, new: Maze) -> "Change":
        cells = None
        if old.tiles.shape == new.tiles.shape:
            cells = np.flatnonzero(old.tiles != new.tiles).astype(np.int32)
        return cls(cells, _side(old, cells), _side(new, cells))

    @property
    def is_empty(self) -> bool:
        return self.cells is not None and not len(self.cells) and self.before[1:] == self.after[1:]

    @property
    def reverse(self) -> "Change":
        return Change(self.cells, self.after, self.before)

    def apply(self, maze: Maze) -> Maze:
        kept, shape, start, goals, everywhere, header = self.after
        if isinstance(kept, bytes):
            tiles = result_of(unpack_tiles(kept, shape))
        else:
            assert self.cells is not None
            tiles = maze.tiles.copy()
            tiles.put(self.cells, kept)
        return Maze(tiles, start, goals, stairs_everywhere=everywhere, header=header)


def _side(maze: Maze, cells: Cells | None) -> Side:
    tiles = result_of(pack_tiles(maze.tiles)) if cells is None else maze.tiles.take(cells)
    shape = list(maze.tiles.shape)
    return Side(tiles, shape, maze.start, maze.goals, maze.stairs_everywhere, maze.header)
