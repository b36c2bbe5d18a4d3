"""The six ways out of a cell, the order in which a solver tries them, and the moves."""

from enum import IntEnum, StrEnum

from .limits import MazeError


class Direction(IntEnum):
    """The four headings run clockwise, so one more is a right turn."""

    NORTH = 0
    EAST = 1
    SOUTH = 2
    WEST = 3
    UP = 4
    DOWN = 5

    @property
    def letter(self) -> str:
        return self.name[0]

    @property
    def bit(self) -> int:
        """Its place in a cell's byte of open exits."""
        return 1 << self

    @property
    def delta(self) -> tuple[int, int, int]:
        """The change of layer, row and column."""
        return ((0, -1, 0), (0, 0, 1), (0, 1, 0), (0, 0, -1), (1, 0, 0), (-1, 0, 0))[self]

    @property
    def opposite(self) -> "Direction":
        return Direction((2, 3, 0, 1, 5, 4)[self])


Order = tuple[Direction, ...]
"""All six directions, the first to be tried first."""

DEFAULT_ORDER: Order = tuple(Direction)


def parse_order(text: str) -> Order:
    """The order that letters such as `SWNE` name. Up and down come last unless they are named."""
    by_letter = {direction.letter: direction for direction in Direction}
    letters = [letter for letter in text.upper() if letter not in " ,"]
    if len(set(letters)) < len(letters) or not set("NESW") <= set(letters) <= set(by_letter):
        raise MazeError(
            f"{text!r} is no order: name each of N, E, S and W once, and U and D if you like"
        )
    named = [by_letter[letter] for letter in letters]
    return (*named, *(direction for direction in Direction if direction not in named))


class Move(StrEnum):
    """A letter, as in the run `EESS.U`. The first six are in the order of `Direction`."""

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
