"""Ends that are drawn outside a maze's wall, each in front of an opening."""

import numpy as np

from ...maze import Tile
from ..gaps import two_gaps
from ..parsed import ParsedMaze


def seal_outside(parsed: ParsedMaze) -> None:
    """The blank page round such a maze is no way from one end to the other."""
    tiles, ends = parsed.tiles[0], [parsed.start, *parsed.goals]
    if len(parsed.tiles) > 1 or parsed.start is None or len(ends) != 2 or tiles.all():
        return
    walls = tiles == Tile.WALL.value
    rows, cols = (np.flatnonzero(walls.any(axis=axis)) for axis in (1, 0))
    box = np.s_[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1]
    height, width = walls[box].shape
    kept = np.zeros_like(walls)
    for row, col in (divmod(gap, width) for gap in two_gaps(tiles[box][None])):
        if row in (0, height - 1):
            kept[np.s_[: rows[0]] if row == 0 else np.s_[rows[-1] + 1 :], cols[0] + col] = True
        else:
            kept[rows[0] + row, np.s_[: cols[0]] if col == 0 else np.s_[cols[-1] + 1 :]] = True
    if min(height, width) > 2 and kept.take(ends).all():
        kept[box] = True
        tiles[~kept] = Tile.WALL
        parsed.where = " (outside the wall, where the rest is solid)"
