"""The tracker finds its way to the player by A*."""

from collections import defaultdict
from functools import lru_cache, partial
from itertools import islice

from ...machine import result_of
from ...maze import Cell, Maze, Referee
from ..algorithms.a_star import a_star
from ..algorithms.frontiers import PriorityQueue
from ..algorithms.tables import INFINITY, way_back
from .grid import GridGraph

# So that a turn fits in a frame, a tracker finds no way past either of these.
TRACKING_RANGE = 100  # moves, if there were no walls
TRACKING_STEPS = 1000  # of its search


def referee_for(maze: Maze) -> Referee:
    """It remembers the tracker's searches, since a solver asks for the same ones over and over."""
    return Referee(maze, lru_cache(maxsize=1 << 14)(partial(_track, maze)))


def _track(maze: Maze, hunter: Cell, player: Cell) -> list[Cell] | None:
    if maze.moves_apart(hunter, player) > TRACKING_RANGE:
        return None
    graph = GridGraph(maze, start=hunter, goals=[player])
    result_of(maze.prepare())
    result_of(graph.prepare_estimate())
    came_from: dict[Cell, Cell] = {}
    steps = a_star(graph, came_from, defaultdict(lambda: INFINITY), PriorityQueue())
    if player not in islice(steps, TRACKING_STEPS + 1):
        return None
    return list(way_back(player, came_from))[-2::-1]
