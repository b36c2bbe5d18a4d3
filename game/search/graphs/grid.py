"""A plain maze as a graph. A state is a cell."""

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...machine import CHORE, Work
from ...maze import COSTS, DEFAULT_ORDER, Cell, Maze, Move, Order, Route, Way
from .distances import manhattan
from .graph import State, States, TwoWayGraph

_MOVES = list(Move)
_TABLED = 1 << 21  # cells, up to which a table of estimates is made within a chore
_SLICE = 1 << 16  # cells scanned or costed in one chore


class GridGraph(TwoWayGraph):
    noun = "cell"

    def __init__(
        self,
        maze: Maze,
        order: Order = DEFAULT_ORDER,
        start: Cell | None = None,
        goals: Collection[Cell] | None = None,
    ) -> None:
        self.maze, self.size, self.sides = maze, maze.size, maze.sides(order)
        self.start = maze.start if start is None else start
        self.goals = maze.goals if goals is None else frozenset(goals)
        self.order = tuple(_MOVES[side] for side in self.sides)
        self.exits: NDArray[np.unsignedinteger] = maze.exits_so_far
        """For each cell, a bit for each way out."""
        self.offsets = maze.moves(order)
        """For each such set of bits, what the ways out add to the cell's number."""
        self._exits, self._tiles = self.exits.data, maze.tiles.reshape(-1).data
        self._has_costs = maze.has_costs
        self.is_goal = self.goals.__contains__

    @cached_property
    def ways(self) -> dict[Way, tuple[int, int]]:
        """Each way's bit and offset."""
        return {_MOVES[side]: (side.bit, self.maze.offsets[side]) for side in self.sides}

    def neighbors(self, state: State) -> list[State]:
        found = []  # a comprehension would slow every search by a fifth
        for offset in self.offsets[self._exits[state]]:
            found.append(state + offset)
        return found

    def _cost_to_enter(self, state: State, neighbor: State) -> int:
        return COSTS[self._tiles[neighbor]] if self._has_costs else 1

    cost: Any = _cost_to_enter  # a method is the quickest to call; a graph may be given another

    def prepare_estimate(self) -> Work[None]:
        is_whole = self.start == self.maze.start  # as against a short way within a large maze
        tabled = is_whole and self.size < _TABLED
        self.estimate = yield from manhattan(self.maze, self.goals, tabled)

    def moves(self, state: State) -> dict[Way, State]:
        exits = self._exits[state]
        return {way: state + offset for way, (bit, offset) in self.ways.items() if exits & bit}

    def dead_ends(self) -> Iterator[list[State]]:
        """The cells with one way out, in reading order, a part of the maze at a time."""
        for first in range(0, self.size, _SLICE):
            ways_out = np.bitwise_count(self.exits[first : first + _SLICE])
            yield (first + np.flatnonzero(ways_out == 1)).tolist()

    def edges_from(self, states: States) -> tuple[States, States]:
        bits, offsets = np.array(list(self.ways.values())).T
        edges = np.flatnonzero(
            self.exits.take(states)[:, None] & bits.astype(self.exits.dtype) != 0
        )
        index = edges // len(bits)
        return index, states.take(index) + offsets.take(edges - index * len(bits))

    def route(self, states: States) -> Work[Route]:
        """It is costed in stretches, or the first look at a long route's cost would stall."""
        route, cost = Route(self.maze, states), 0.0
        if self.maze.diagonal:  # where a sum of rounded parts would be a little off
            return route
        for first in range(0, route.moves, _SLICE):
            if first:
                yield CHORE
            cost += Route(self.maze, states[first : first + _SLICE + 1]).cost
        route.cost = int(cost)
        return route
