"""A plain maze with eight moves. A diagonal one needs both cells beside it open."""

from functools import lru_cache

import numpy as np

from ...machine import CHORE, Work
from ...maze import COSTS, DEFAULT_ORDER, Diagonal, Direction, Maze, Order
from .distances import DISTANCES, to_nearest_goal
from .graph import SLANTED, STRAIGHT, State
from .grid import GridGraph

_SLICE = 1 << 16  # cells whose exits are found in one chore


class DiagonalGraph(GridGraph):
    """The diagonals are tried last, each in the turn of the heading that it is clockwise from."""

    unit = STRAIGHT

    def __init__(self, maze: Maze, order: Order = DEFAULT_ORDER) -> None:
        super().__init__(maze, order)
        for side in filter(Direction.UP.__gt__, self.sides):
            way = list(Diagonal)[side]
            self.ways[way] = 1 << len(Direction) + side, sum(maze.offsets[s] for s in way.sides)
        self.order, self.exits = tuple(self.ways), np.zeros(maze.size, np.uint16)
        self._exits, self.offsets = self.exits.data, _offsets(tuple(self.ways.values()))

    def cost(self, state: State, neighbor: State) -> int:
        cols = self.maze.cols
        slants = state % cols != neighbor % cols and state // cols != neighbor // cols
        return COSTS[self._tiles[neighbor]] * (SLANTED if slants else STRAIGHT)

    def prepare(self) -> Work[None]:
        yield from self.maze.prepare()
        straight = self.maze.exits_so_far
        for first in range(0, self.size, _SLICE):
            here, exits = straight[first : first + _SLICE], self.exits[first : first + _SLICE]
            exits[:] = here
            for way in Diagonal:
                along, across = way.sides
                cells = np.flatnonzero(here & (along.bit | across.bit) == along.bit | across.bit)
                beyond = straight.take(first + cells + self.maze.offsets[along])
                exits[cells[beyond & across.bit != 0]] |= self.ways[way][0]
            yield CHORE

    def prepare_estimate(self) -> Work[None]:
        self.estimate = to_nearest_goal(self.maze, DISTANCES["octile"])
        yield CHORE


@lru_cache(maxsize=8)
def _offsets(ways: tuple[tuple[int, int], ...]) -> tuple[tuple[int, ...], ...]:
    """For each set of exits, the offsets to the neighbours."""
    every_set = range(1 << len(Direction) + len(Diagonal))
    return tuple(tuple(offset for bit, offset in ways if exits & bit) for exits in every_set)


def grid_of(maze: Maze, order: Order = DEFAULT_ORDER) -> GridGraph:
    """The maze's cells, with the moves that it allows."""
    return DiagonalGraph(maze, order) if maze.diagonal else GridGraph(maze, order)
