"""A move is a letter, and a run is a string of them: `EESS.U`. Everything replays from that."""

from enum import StrEnum

import numpy as np

from ..machine import CHORE, Work
from ..maze import Direction, Route

_SLICE = 1 << 14  # moves spelled in one chore


class Move(StrEnum):
    """The first six are in the order of `Direction`."""

    NORTH = "N"
    EAST = "E"
    SOUTH = "S"
    WEST = "W"
    UP = "U"
    DOWN = "D"
    WAIT = "."

    @property
    def direction(self) -> Direction | None:
        return None if self is Move.WAIT else Direction[self.name]


def moves_along(route: Route) -> Work[str]:
    """The moves that walk a route."""
    letters = np.frombuffer("".join(Move).encode(), np.uint8)
    deltas = np.array([direction.delta for direction in Direction])
    pieces = []
    for first in range(0, route.moves, _SLICE):
        places = np.unravel_index(route.cells[first : first + _SLICE + 1], route.maze.tiles.shape)
        directions = (deltas @ np.diff(places)).argmax(axis=0)
        pieces.append(letters[directions].tobytes().decode())
        yield CHORE
    return "".join(pieces)
