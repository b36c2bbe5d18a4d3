"""The tracker finds its way to the player by A*."""

from collections import defaultdict
from functools import lru_cache, partial
from itertools import islice, pairwise

from ...machine import result_of
from ...maze import Cell, Direction, Maze, Referee, Tile
from ..algorithms.a_star import a_star
from ..algorithms.frontiers import PriorityQueue
from ..algorithms.tables import INFINITY, way_back
from .graph import State
from .grid import GridGraph

# So that a turn fits in a frame, a tracker finds no way past either of these.
TRACKING_RANGE = 100  # moves, if there were no walls
TRACKING_STEPS = 1000  # of its search
_HOLE = Tile.HOLE.value


def referee_for(maze: Maze) -> Referee:
    """It remembers the tracker's searches, since a solver asks for the same ones over and over."""
    return Referee(maze, lru_cache(maxsize=1 << 14)(partial(_track, maze)))


class _Passable(GridGraph):
    """The maze as a hunter finds it: some cells are shut, and a hole leads only down."""

    def __init__(self, maze: Maze, hunter: Cell, player: Cell, shut: frozenset[Cell]) -> None:
        super().__init__(maze, start=hunter, goals=[player])
        self._shut, cost = shut, self.cost
        result_of(maze.prepare())
        result_of(self.prepare_estimate())
        if maze.has(Tile.HOLE):  # a fall takes no step of its own
            self.cost = lambda a, b: 0 if maze.tile(b) is Tile.HOLE else cost(a, b)
            self.estimate = lambda cell: 0

    def neighbors(self, state: State) -> list[State]:
        if self.maze.tiles.item(state) == _HOLE:
            return [state + self.maze.offsets[Direction.DOWN]]
        return [cell for cell in GridGraph.neighbors(self, state) if cell not in self._shut]


def _track(maze: Maze, hunter: Cell, player: Cell, shut: frozenset[Cell]) -> list[Cell] | None:
    if maze.moves_apart(hunter, player) > TRACKING_RANGE:
        return None
    came_from: dict[Cell, Cell] = {}
    graph = _Passable(maze, hunter, player, shut)
    steps = a_star(graph, came_from, defaultdict(lambda: INFINITY), PriorityQueue())
    if player not in islice(steps, TRACKING_STEPS + 1):
        return None
    way = pairwise(way_back(player, came_from))
    return [cell for cell, before in way if maze.tiles.item(before) != _HOLE][::-1]
