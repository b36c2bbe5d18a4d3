"""Rooms with a wall or an opening on each side, as tiles: one for each room, wall and post."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from ..maze import Direction, Mask, MazeError, Tile, Tiles, check_size


def tiles_of_rooms(is_open: Mapping[str, Mask], lines: NDArray[np.integer]) -> Tiles:
    """`is_open` has a mask of the rooms for each of N, E, S and W, and `lines` their lines."""
    rows, cols = lines.shape
    check_size(1, 2 * rows + 1, 2 * cols + 1)
    tiles = np.zeros((2 * rows + 1, 2 * cols + 1), np.uint8)
    tiles[1::2, 1::2] = Tile.FLOOR
    sides = {
        side: tiles[1 + side.delta[1] :: 2, 1 + side.delta[2] :: 2][:rows, :cols]
        for side in list(Direction)[:4]
    }
    for side, walls in sides.items():
        walls[:] = is_open[side.letter]
    for side, walls in sides.items():
        differs = walls != is_open[side.letter]
        if differs.any():
            raise MazeError(
                f"a room on line {lines.flat[differs.argmax()]} and the room to its "
                f"{side.name.lower()} disagree about the wall between them: make both say the same"
            )
    return tiles[None]
