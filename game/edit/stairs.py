"""Stairs as flights between floors. Both ends are laid from a flight, so neither is ever alone."""

import numpy as np
from numpy.typing import NDArray

from ..maze import Tile, Tiles, is_stairs, leads_down, leads_up

Flights = NDArray[np.bool_]
"""Shaped like the tiles: whether stairs lead up from each cell."""


def flights_of(tiles: Tiles) -> Flights:
    """The flights that have both of their ends."""
    flights = np.zeros(tiles.shape, bool)
    flights[:-1] = leads_up(tiles[:-1]) & leads_down(tiles[1:])
    return flights


def lay(tiles: Tiles, flights: Flights) -> None:
    """Put in these stairs, and turn all others into floor."""
    heads = np.roll(flights, 1, axis=0)  # the top floor has no flights, so none wraps round
    tiles[is_stairs(tiles)] = Tile.FLOOR
    tiles[flights] = Tile.STAIRS_UP
    tiles[heads] = Tile.STAIRS_DOWN
    tiles[flights & heads] = Tile.STAIRS_BOTH
