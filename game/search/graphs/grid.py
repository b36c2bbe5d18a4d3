"""A plain maze as a graph. A state is a cell."""

from collections.abc import Collection, Iterator

import numpy as np

from ...machine import CHORE, Work
from ...maze import COSTS, DEFAULT_ORDER, Cell, Cells, Maze, Move, Order, Route
from .graph import Graph, State, States
from .manhattan import manhattan

_MOVES = list(Move)
_TABLED = 1 << 21  # cells, up to which a table of estimates is made within a chore
_SLICE = 1 << 16  # cells scanned or costed in one chore


def _one(state: State, neighbor: State) -> int:
    return 1


class GridGraph(Graph):
    noun = "cell"

    def __init__(
        self,
        maze: Maze,
        order: Order = DEFAULT_ORDER,
        start: Cell | None = None,
        goals: Collection[Cell] | None = None,
    ) -> None:
        """It can be searched once `maze.prepare` has run."""
        self.maze, self.size, self.sides = maze, maze.size, maze.sides(order)
        self.start = maze.start if start is None else start
        self.goals = maze.goals if goals is None else frozenset(goals)
        self.order = tuple(_MOVES[side] for side in self.sides)
        self._exits, self._offsets = maze.exits_so_far.data, maze.moves(order)
        tiles = maze.tiles.reshape(-1).data
        self.is_goal = self.goals.__contains__
        self.cost = (lambda _, neighbor: COSTS[tiles[neighbor]]) if maze.has_costs else _one

    def neighbors(self, state: State) -> list[State]:
        found = []  # a comprehension would slow every search by a fifth
        for offset in self._offsets[self._exits[state]]:
            found.append(state + offset)
        return found

    def prepare_estimate(self) -> Work[None]:
        is_whole = self.start == self.maze.start  # as against a short way within a large maze
        self.estimate = yield from manhattan(
            self.maze, self.goals, is_whole and self.size < _TABLED
        )

    def moves(self, state: State) -> dict[Move, State]:
        exits, offsets = self._exits[state], self.maze.offsets
        ways = zip(self.order, self.sides, strict=True)
        return {move: state + offsets[side] for move, side in ways if exits >> side & 1}

    def dead_ends(self) -> Iterator[list[State]]:
        """The cells with one way out, in reading order, a part of the maze at a time."""
        for first in range(0, self.size, _SLICE):
            ways_out = np.bitwise_count(self.maze.exits_so_far[first : first + _SLICE])
            yield (first + np.flatnonzero(ways_out == 1)).tolist()

    def edges_from(self, states: States) -> tuple[States, States]:
        bits = np.array([side.bit for side in self.sides], np.uint8)
        offsets = np.array([self.maze.offsets[side] for side in self.sides])
        edges = np.flatnonzero(self.maze.exits_so_far.take(states)[:, None] & bits != 0)
        index = edges // len(bits)
        return index, states.take(index) + offsets.take(edges - index * len(bits))

    def cell_of(self, state: State) -> Cell:
        return state

    def cells_of(self, states: States) -> Cells:
        return states

    def states_on(self, cells: Cells) -> States:
        return cells

    def by_cell(self, values: States, cells: Cells) -> States:
        return values

    def route(self, states: States) -> Work[Route]:
        """It is costed in stretches, or the first look at a long route's cost would stall."""
        route, cost = Route(self.maze, states), 0
        for first in range(0, route.moves, _SLICE):
            if first:
                yield CHORE
            cost += Route(self.maze, states[first : first + _SLICE + 1]).cost
        route.cost = cost
        return route
