"""The two hunters. Each moves after the player, towards the cell where the player then stands."""

from collections.abc import Container
from dataclasses import dataclass
from enum import StrEnum

from .cells import Cell
from .direction import Direction
from .maze import Maze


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


def step_closer(maze: Maze, cell: Cell, player: Cell, shut: Container[Cell]) -> Cell | None:
    """A neighbour that is closer to the player: across, else along, else by the stairs."""
    (layer, row, col), (to_layer, to_row, to_col) = maze.locate(cell), maze.locate(player)
    for gap, more, less in (
        (to_col - col, Direction.EAST, Direction.WEST),
        (to_row - row, Direction.SOUTH, Direction.NORTH),
        (to_layer - layer, Direction.UP, Direction.DOWN),
    ):
        ahead = maze.neighbor(cell, more if gap > 0 else less) if gap else None
        if ahead is not None and ahead not in shut:
            return ahead
    return None
