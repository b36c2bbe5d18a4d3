"""Stairs as flights between floors. Both ends are laid from a flight, so neither is ever alone."""

import numpy as np
from numpy.typing import NDArray

from game.maze import Tile, Tiles

Flights = NDArray[np.bool_]
"""Shaped like the tiles: whether stairs lead up from each cell."""


def flights_of(tiles: Tiles) -> Flights:
    """The flights that have both of their ends."""
    flights = np.zeros(tiles.shape, bool)
    feet, heads = tiles[:-1], tiles[1:]
    rising = (feet == Tile.STAIRS_UP.value) | (feet == Tile.STAIRS_BOTH.value)
    flights[:-1] = rising & (heads >= Tile.STAIRS_DOWN.value)
    return flights


def lay(tiles: Tiles, flights: Flights) -> None:
    """Put in these stairs, and turn all others into floor."""
    heads = np.roll(flights, 1, axis=0)  # the top floor has no flights, so none wraps round
    tiles[tiles >= Tile.STAIRS_UP.value] = Tile.FLOOR
    tiles[flights] = Tile.STAIRS_UP
    tiles[heads] = Tile.STAIRS_DOWN
    tiles[flights & heads] = Tile.STAIRS_BOTH
