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


class Diagonal(StrEnum):
    """The moves that `diagonal: yes` adds for solvers. Each is clockwise from its heading."""

    NORTHEAST = "NE"
    SOUTHEAST = "SE"
    SOUTHWEST = "SW"
    NORTHWEST = "NW"

    @property
    def sides(self) -> tuple[Direction, Direction]:
        """The two headings that it lies between: north or south, then east or west."""
        first, second = (_DIRECTIONS[Move(letter)] for letter in self)
        return first, second


Way = Move | Diagonal


def delta_of(way: Way) -> tuple[int, int, int]:
    """The change of layer, row and column."""
    if isinstance(way, Diagonal):
        return 0, way.sides[0].delta[1], way.sides[1].delta[2]
    return (0, 0, 0) if way.direction is None else way.direction.delta
