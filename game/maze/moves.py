"""A move is a letter, and a run is a string of them: `EESS.U`. Everything replays from that."""

from enum import StrEnum

from .direction import Direction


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
        return _DIRECTIONS.get(self)


_DIRECTIONS = dict(zip(Move, Direction, strict=False))
