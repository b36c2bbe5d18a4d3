"""Whether a user's `estimate(cell, goal)` is admissible and consistent.

An estimate sees no walls, and walls and mud only make a way dearer. So the hardest maze for it is
an empty room, and the smallest room in which it fails is the counterexample.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..machine import result_of
from ..maze import Maze, Position, Tile
from ..search import GaveUp
from ..search.graphs.diagonal import grid_of
from ..search.graphs.distances import DISTANCES
from ..search.graphs.graph import STRAIGHT
from ..search.overestimates import ROUNDING
from .running.user_heuristic import ask_file

_Shape = tuple[int, int, int]
_FLAT: tuple[_Shape, ...] = ((1, 12, 12), (1, 80, 80), (1, 3, 1500), (1, 1500, 3))
_LAYERED: _Shape = (4, 6, 6)
_EVERY_GOAL = 150  # cells, up to which each cell of a room takes its turn as the goal
_SLACK = ROUNDING / STRAIGHT


class Counterexample(NamedTuple):
    """The estimate at `cell` is more than `cost` plus the estimate at `onward`. Where it
    overestimates, `onward` is None and `cost` is the true cost to the goal."""

    maze: Maze
    cell: Position
    goal: Position
    estimate: float
    cost: float
    onward: Position | None = None
    onward_estimate: float = 0


@dataclass
class HeuristicVerdict:
    overestimate: Counterexample | None = None
    sudden_drop: Counterexample | None = None
    """A move over which the estimate falls by more than the move costs."""
    pairs: int = 0
    """Of a cell and a goal, that it was asked about."""
    strength: float = 0
    """Its estimates on one floor, as a share of the true costs."""
    flat_only: str = ""
    """Why it could not be tested on several floors, if it could not."""

    @property
    def admissible(self) -> bool:
        return self.overestimate is None

    @property
    def consistent(self) -> bool:
        """That takes an estimate of 0 at the goal too, so whatever overestimates is not."""
        return self.admissible and self.sudden_drop is None


def check_heuristic(path: Path, *, diagonal: bool = False) -> HeuristicVerdict:
    """It raises GaveUp if the file gives no estimates for a maze of one floor."""
    rooms = [_AskedRoom(path, shape, diagonal) for shape in _FLAT]
    verdict = HeuristicVerdict(strength=float(rooms[0].said.sum() / rooms[0].true.sum()))
    try:
        rooms.append(_AskedRoom(path, _LAYERED, diagonal))
    except GaveUp as reason:
        verdict.flat_only = str(reason)
    verdict.pairs = sum(room.said.size for room in rooms)
    verdict.overestimate = _smallest([found for room in rooms for found in room.overestimates()])
    verdict.sudden_drop = _smallest([found for room in rooms for found in room.sudden_drops()])
    return verdict


def _smallest(found: list[Counterexample]) -> Counterexample | None:
    return min(found, key=lambda each: (each.maze.layers > 1, each.maze.size), default=None)


def _empty_room(shape: _Shape, diagonal: bool) -> Maze:
    tiles, header = np.full(shape, Tile.FLOOR, np.uint8), {"diagonal": "yes"} if diagonal else {}
    return Maze(tiles, 0, [tiles.size - 1], stairs_everywhere=shape[0] > 1, header=header)


class _AskedRoom:
    """An empty room. `said` and `true` have a row for each goal, and a column for each cell."""

    def __init__(self, path: Path, shape: _Shape, diagonal: bool) -> None:
        self.maze = maze = _empty_room(shape, diagonal)
        spread = product(*({0, length // 2, length - 1} for length in shape))
        few = sorted(int(np.ravel_multi_index(place, shape)) for place in spread)
        self.goals = np.arange(maze.size) if maze.size <= _EVERY_GOAL else np.array(few)
        goal_sets = [[goal] for goal in self.goals.tolist()]
        self.said = result_of(ask_file(path, maze, goal_sets, quiet=True))
        self.places = np.indices(shape).reshape(3, -1)
        apart = abs(self.places[:, None, :] - self.places[:, self.goals, None])
        self.true: NDArray[np.float64] = DISTANCES["octile" if diagonal else "manhattan"](*apart)

    def overestimates(self) -> Iterator[Counterexample]:
        """The one that needs the smallest room, if there is any."""
        rows, cells = np.nonzero(self.said > self.true + _SLACK)
        if len(cells):
            best = self._tightest(self.goals[rows], cells)
            row, cell = rows[best], int(cells[best])
            yield self._example(row, [cell], float(self.true[row, cell]))

    def sudden_drops(self) -> Iterator[Counterexample]:
        """The same for a move over which the estimate falls too fast."""
        grid = grid_of(self.maze)
        result_of(grid.prepare())
        cells, onward = grid.edges_from(np.arange(grid.size))
        costs = np.fromiter(map(grid.cost, cells.tolist(), onward.tolist()), float) / grid.unit
        rows, moves = np.nonzero(self.said[:, cells] > costs + self.said[:, onward] + _SLACK)
        if len(moves):
            best = self._tightest(self.goals[rows], cells[moves], onward[moves])
            row, move = rows[best], moves[best]
            yield self._example(row, [int(cells[move]), int(onward[move])], float(costs[move]))

    def _tightest(self, goals: NDArray[np.intp], *cells: NDArray[np.intp]) -> int:
        """Which case fits into the fewest cells. One that is off its goal shows the most."""
        sizes = (1 + self.places[:, np.array([goals, *cells])].max(axis=1)).prod(axis=0)
        return int(np.lexsort((sizes, goals == cells[0]))[0])

    def _example(self, row: int, cells: list[int], cost: float) -> Counterexample:
        """The room is cut off below and to the right only: an estimate may go by coordinates."""
        maze, goal = self.maze, int(self.goals[row])
        layers, rows, cols = (1 + self.places[:, [goal, *cells]].max(axis=1)).tolist()
        layers = max(layers, min(2, maze.layers))  # so that a position keeps its three numbers
        room = _empty_room((layers, rows, max(2, cols)), maze.diagonal)
        cell, *onward = map(maze.position, cells)
        end = room.cell(maze.position(goal))
        start = next(c for c in (room.cell(cell), 0, 1) if c != end)
        said = self.said[row, cells].tolist()
        found = Counterexample(
            room.with_ends(start, [end]), cell, room.position(end), said[0], cost
        )
        return found._replace(onward=onward[0], onward_estimate=said[1]) if onward else found
