"""The two hunters. Each moves after the player, towards the cell where the player then stands."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from ..machine import State
from ..maze import Cell, Direction, Maze
from ..search import pathfinder

# So that a turn fits in a frame, a tracker loses the scent past either of these.
SCENT_RANGE = 100  # moves, if there were no walls
SCENT_STEPS = 1000  # of its pathfinder


class Breed(StrEnum):
    SIMPLE = "simple"
    """Only ever steps closer or stands still, so a wall can trap it."""
    TRACKER = "tracker"
    """Follows the pathfinder, so it has to be outrun."""

    @property
    def usual_speed(self) -> int:
        return 2 if self is Breed.SIMPLE else 1


@dataclass(frozen=True)
class Hunter:
    breed: Breed
    start: Cell
    speed: int
    """Steps a tick."""


def moves_apart(maze: Maze, cell: Cell, other: Cell) -> int:
    """The moves between two cells if there were no walls."""
    return sum(abs(a - b) for a, b in zip(maze.locate(cell), maze.locate(other), strict=True))


class Chase:
    """One hunter in one maze. It remembers its searches: par asks the same ones over and over."""

    def __init__(self, maze: Maze, hunter: Hunter) -> None:
        self.maze = maze
        self.hunter = hunter
        self._track = lru_cache(maxsize=1 << 14)(self._find_track)

    def pursue(self, cell: Cell, stuck: int, prey: Cell, ticks: int) -> tuple[list[Cell], int]:
        """The cells that it enters in that time, and the steps for which mud still holds it."""
        track = self._track(cell, prey) if self.hunter.breed is Breed.TRACKER else None
        way = self._closer(cell, prey) if track is None else iter(track)
        entered = []
        for _ in range(ticks * self.hunter.speed):
            if stuck:
                stuck -= 1
            elif (ahead := next(way, None)) is not None:
                entered.append(ahead)
                stuck = self.maze.cost(ahead) - 1
        return entered, stuck

    def _closer(self, cell: Cell, prey: Cell) -> Iterator[Cell]:
        """Step closer for as long as there is a way to: across, else along, else by the stairs."""
        maze, target = self.maze, self.maze.locate(prey)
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

    def _find_track(self, cell: Cell, prey: Cell) -> list[Cell] | None:
        """The cheapest way to the prey, or None when the scent is lost."""
        if moves_apart(self.maze, cell, prey) > SCENT_RANGE:
            return None
        search = pathfinder(self.maze, cell, prey)
        while search.state is State.RUNNING and search.steps < SCENT_STEPS:
            search.advance(SCENT_STEPS - search.steps + 1)
        search.close()
        return search.route.cells[1:].tolist() if search.route else None
