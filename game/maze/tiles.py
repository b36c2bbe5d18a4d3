"""The kinds of tile, and questions about a whole array of them."""

from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

Tiles = NDArray[np.uint8]
Mask = NDArray[np.bool_]


class Tile(IntEnum):
    WALL = 0
    FLOOR = 1
    MUD = 2
    STAIRS_UP = 3
    STAIRS_DOWN = 4
    STAIRS_BOTH = 5


COSTS = tuple({Tile.WALL: 0, Tile.MUD: 4}.get(tile, 1) for tile in Tile)
"""For each kind of tile, what it costs to enter. A wall can't be entered."""


def leads_up(tiles: Tiles) -> Mask:
    return np.asarray((tiles == Tile.STAIRS_UP.value) | (tiles == Tile.STAIRS_BOTH.value))


def leads_down(tiles: Tiles) -> Mask:
    return tiles >= Tile.STAIRS_DOWN.value


def count_beside(mask: Mask) -> NDArray[np.uint8]:
    """For each cell, how many of the four beside it on its layer are in the mask."""
    wide = np.pad(mask, [(0, 0)] * (mask.ndim - 2) + [(1, 1), (1, 1)]).view(np.uint8)
    return wide[..., :-2, 1:-1] + wide[..., 2:, 1:-1] + wide[..., 1:-1, :-2] + wide[..., 1:-1, 2:]
