"""Errors for a file that holds a maze, but leaves something for the user to settle.

The message names the option that settles it in the terminal. The window asks by showing the
maze, and then reads `source` again with that option.
"""

from ..maze import Cell, MazeError, Tiles
from .grid import Grid
from .legends import Legend
from .reading import Source


class Unsettled(MazeError):
    source: Source
    """Set on the way out of `read` and `load`."""

    def __init__(self, cause: str, remedy: str) -> None:
        super().__init__(f"{cause}; {remedy}")
        self.cause = cause
        """The message without the file's name and the option."""


class WhichWall(Unsettled):
    """A symbol has no known meaning, or two."""

    def __init__(self, cause: str, remedy: str, grid: Grid, likely: Legend) -> None:
        super().__init__(cause, remedy)
        self.grid = grid
        self.likely = likely


class WhichEnds(Unsettled):
    """The start or the goal is missing or in doubt. The other one is given, if it is known."""

    def __init__(
        self, cause: str, remedy: str, tiles: Tiles, start: Cell | None, goals: list[Cell]
    ) -> None:
        super().__init__(cause, remedy)
        self.tiles = tiles
        self.start = start
        self.goals = goals


class WhichMaze(Unsettled):
    """The file has several grids, and nothing says that each is a maze of its own."""

    def __init__(self, cause: str, remedy: str, count: int) -> None:
        super().__init__(cause, remedy)
        self.count = count
