"""The two hunters. Each moves after the player, towards the cell where the player then stands."""

from collections.abc import Container
from dataclasses import dataclass
from enum import StrEnum

from .cells import Cell
from .direction import Direction
from .maze import Maze

_NORTH, _EAST, _SOUTH, _WEST, _UP, _DOWN = (direction.bit for direction in Direction)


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
    exits, cols, area = maze.exits[cell], maze.cols, maze.rows * maze.cols
    for gap, offset, more, less in (
        (player % cols - cell % cols, 1, _EAST, _WEST),
        (player % area // cols - cell % area // cols, cols, _SOUTH, _NORTH),
        (player // area - cell // area, area, _UP, _DOWN),
    ):
        if gap > 0 and exits & more and cell + offset not in shut:
            return cell + offset
        if gap < 0 and exits & less and cell - offset not in shut:
            return cell - offset
    return None
