"""The six ways out of a cell, and the order in which a solver tries them."""

from enum import IntEnum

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
