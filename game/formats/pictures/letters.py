"""Letters or dots on the floor, in the walls' own shade."""

import numpy as np

from ...maze import Cell, Mask
from .cuts import AxisCuts
from .lattice import core_shares
from .regions import Numbers, bounds

_LEAST_TILE = 6  # pixels


def lettered(ink: Mask, rows: Numbers, cols: Numbers, floor: Mask) -> list[Cell]:
    """The two rooms that have ink in their middle, the likelier start first, or else one or none.

    `rows` and `cols` are the edges of the tiles, in the pixels of `ink`.
    """
    narrow, wide = sorted(int(np.diff(edges).max()) for edges in (rows, cols))
    if narrow < _LEAST_TILE:
        return []
    shares = core_shares(ink, AxisCuts(rows, narrow), AxisCuts(cols, narrow))
    is_room = floor & np.outer(*(2 * np.diff(edges) > narrow for edges in (rows, cols)))
    cells: list[Cell] = np.flatnonzero(is_room & (shares > 0.06 * narrow / wide)).tolist()

    def has_stem(cell: Cell) -> bool:
        """E, F and B have a straight stroke down their left side, and S and A have not."""
        row, col = divmod(cell, is_room.shape[1])
        rim = narrow // 8 + 1
        room = ink[rows[row] + rim : rows[row + 1] - rim, cols[col] + rim : cols[col + 1] - rim]
        if not room.any():
            return False
        letter = room[bounds(room)]
        return bool(letter[:, : 1 + letter.shape[1] // 4].mean(axis=0).max() > 0.9)

    return sorted(cells, key=has_stem) if len(cells) <= 2 else []
