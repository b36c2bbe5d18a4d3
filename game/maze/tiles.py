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

    ICE = 6
    HOLE = 7
    COST_2, COST_3, COST_4, COST_5, COST_6, COST_7, COST_8, COST_9 = range(8, 16)


DIGIT_TILES = {1: Tile.FLOOR} | {cost: Tile[f"COST_{cost}"] for cost in range(2, 10)}
"""The floor that costs so much."""

_COSTS = {Tile.WALL: 0, Tile.MUD: 4} | {tile: cost for cost, tile in DIGIT_TILES.items()}
COSTS = tuple(_COSTS.get(tile, 1) for tile in Tile)
"""For each kind of tile, what it costs to enter. A wall can't be entered."""


def is_stairs(tiles: Tiles) -> Mask:
    return (tiles >= Tile.STAIRS_UP.value) & (tiles <= Tile.STAIRS_BOTH.value)


def leads_up(tiles: Tiles) -> Mask:
    return np.asarray((tiles == Tile.STAIRS_UP.value) | (tiles == Tile.STAIRS_BOTH.value))


def leads_down(tiles: Tiles) -> Mask:
    return (tiles >= Tile.STAIRS_DOWN.value) & (tiles <= Tile.STAIRS_BOTH.value)


def bad_holes(tiles: Tiles) -> Mask:
    """The holes that have nothing to land on: no layer below, or wall, ice, stairs or a hole."""
    below, holes = tiles[:-1], np.asarray(tiles == Tile.HOLE.value)
    is_special = (below >= Tile.STAIRS_UP.value) & (below <= Tile.HOLE.value)
    holes[1:] &= (below == Tile.WALL.value) | is_special
    return holes


def count_beside(mask: Mask) -> NDArray[np.uint8]:
    """For each cell, how many of the four beside it on its layer are in the mask."""
    wide = np.pad(mask, [(0, 0)] * (mask.ndim - 2) + [(1, 1), (1, 1)]).view(np.uint8)
    return wide[..., :-2, 1:-1] + wide[..., 2:, 1:-1] + wide[..., 1:-1, :-2] + wide[..., 1:-1, 2:]
