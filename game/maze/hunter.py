"""The two hunters. Each moves after the player, towards the cell where the player then stands."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from .cells import Cell
from .direction import Direction
from .maze import Maze

FindTrack = Callable[[Cell, Cell], list[Cell] | None]
"""The cells that lead from a tracker to the player, or None if it can't tell."""


class Breed(StrEnum):
    SIMPLE = "simple"
    """Only ever steps closer or stands still, so a wall can trap it."""
    TRACKER = "tracker"
    """Takes the cheapest way to the player, so it has to be outrun."""

    @property
    def usual_speed(self) -> int:
        return 2 if self is Breed.SIMPLE else 1


@dataclass(frozen=True)
class Hunter:
    breed: Breed
    start: Cell
    speed: int
    """Steps a tick."""


def steps_closer(maze: Maze, cell: Cell, player: Cell) -> Iterator[Cell]:
    """Step closer for as long as there is a way to: across, else along, else by the stairs."""
    target = maze.locate(player)
    while True:
        up, south, east = (b - a for a, b in zip(maze.locate(cell), target, strict=True))
        wishes = (
            (east, Direction.EAST if east > 0 else Direction.WEST),
            (south, Direction.SOUTH if south > 0 else Direction.NORTH),
            (up, Direction.UP if up > 0 else Direction.DOWN),
        )
        ways = (maze.neighbor(cell, direction) for gap, direction in wishes if gap)
        ahead = next((way for way in ways if way is not None), None)
        if ahead is None:
            return
        yield (cell := ahead)
