"""Errors for a file that holds a maze, but leaves something for the user to settle.

The message ends in options that can be pasted. The window shows the maze with the same answer
filled in, and then reads `source` again with the user's own.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..maze import Cell, MazeError, Tiles, size_text
from .legends import GOALS, STARTS, Legend, legend_option
from .reading import PictureFit, Source

if TYPE_CHECKING:
    from .grid import SymbolGrid

Sizes = Sequence[tuple[int, ...]]


class Unsettled(MazeError):
    source: Source
    """Set on the way out of `read` and `load`."""
    picture: PictureFit | None = None

    def __init__(self, cause: str, remedy: str) -> None:
        super().__init__(f"{cause}; {remedy}")
        self.cause = cause
        """The message without the file's name and the option."""


class WhichWall(Unsettled):
    """A symbol has no known meaning, or two."""

    def __init__(
        self, cause: str, remedy: str, grid: "SymbolGrid", likely: Legend, doubted: str
    ) -> None:
        super().__init__(cause, remedy)
        self.grid = grid
        self.likely = likely
        self.doubted = doubted
        """The symbols that the question is about."""


def either_wall(
    cause: str, grid: "SymbolGrid", other: Legend, likely: Legend, doubted: str = ""
) -> WhichWall:
    """The question between two readings. The options name their walls, and any unusual ends."""
    remedy = f"say which with {_wall_option(other)} or, more likely, {_wall_option(likely)}"
    return WhichWall(cause, remedy, grid, likely, doubted or other.wall)


def _wall_option(legend: Legend) -> str:
    has_usual_start = set(legend.start.upper()) <= set(STARTS)
    has_usual_ends = has_usual_start and set(legend.goal.upper()) <= set(GOALS)
    return legend_option(Legend(legend.wall) if has_usual_ends else legend._replace(floor=""))


class WhichEnds(Unsettled):
    """The start or the goal is missing or in doubt. The other one is given, if it is known."""

    offer: tuple[Cell | None, Cell | None] = (None, None)
    """The start and the goal that the message offers for those that are missing."""

    def __init__(
        self, cause: str, remedy: str, tiles: Tiles, start: Cell | None, goals: list[Cell]
    ) -> None:
        super().__init__(cause, remedy)
        self.tiles = tiles
        self.start = start
        self.goals = goals


class WhichShade(Unsettled):
    """A picture makes a maze with light walls, and another with dark ones."""

    def __init__(self, tiles: Tiles, picture: PictureFit) -> None:
        super().__init__(
            f"either shade may be the wall; light walls make {size_text(*tiles.shape)} tiles",
            "say which with --legend wall=dark or, more likely, --legend wall=light",
        )
        self.tiles, self.picture = tiles, picture


class WhichMaze(Unsettled):
    """The file has several grids, and nothing says that each is a maze of its own."""

    sizes: Sizes = ()
    """Those that its lines may have as one maze, as `--size` takes them. The likeliest is first."""

    def __init__(self, cause: str, remedy: str, count: int) -> None:
        super().__init__(cause, remedy)
        self.count = count


class WhichSize(WhichMaze):
    """The lines make a maze of one size or of another, or else `count` separate mazes."""

    def __init__(self, cause: str, sizes: Sizes, count: int = 0) -> None:
        *others, likely = (f"--size {','.join(map(str, size))}" for size in reversed(sizes))
        others = ["--index N", *others] if count else others
        remedy = f"say what is meant with {', '.join(others)} or, more likely," if others else "try"
        super().__init__(cause, f"{remedy} {likely}", count)
        self.sizes = sizes
