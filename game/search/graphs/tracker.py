"""The tracker finds its way to the player by A*."""

from collections import defaultdict
from functools import lru_cache, partial
from itertools import islice, pairwise

from ...machine import result_of
from ...maze import COSTS, Cell, Direction, Maze, Referee, Tile
from ..algorithms.a_star import a_star
from ..algorithms.frontiers import PriorityQueue
from ..algorithms.tables import INFINITY, way_back
from .distances import manhattan
from .flood import flood

# So that a turn fits in a frame, a tracker finds no way past either of these.
TRACKING_RANGE = 100  # moves, if there were no walls
TRACKING_STEPS = 1000  # of its search
_HOLE = Tile.HOLE.value


def referee_for(maze: Maze) -> Referee:
    """It remembers the tracker's searches, since a solver asks for the same ones over and over."""
    return Referee(maze, lru_cache(maxsize=1 << 14)(partial(_track, maze)))


def _track(maze: Maze, hunter: Cell, player: Cell, shut: frozenset[Cell]) -> list[Cell] | None:
    """To a hunter some cells are shut, and a hole leads only down."""
    if maze.moves_apart(hunter, player) > TRACKING_RANGE:
        return None
    exits, offsets, tile = maze.exits, maze.moves(), maze.tiles.item

    def neighbors(cell: Cell) -> list[Cell]:
        if tile(cell) == _HOLE:
            return [cell + maze.offsets[Direction.DOWN]]
        return [cell + offset for offset in offsets[exits[cell]] if cell + offset not in shut]

    # A fall takes no step of its own, so with holes the distance could overestimate.
    graph = flood(hunter, neighbors, lambda _, to: 0 if tile(to) == _HOLE else COSTS[tile(to)])
    if not maze.has(Tile.HOLE):
        graph.estimate = result_of(manhattan(maze, [player]))
    came_from: dict[Cell, Cell] = {}
    steps = a_star(graph, came_from, defaultdict(lambda: INFINITY), PriorityQueue())
    if player not in islice(steps, TRACKING_STEPS + 1):
        return None
    way = pairwise(way_back(player, came_from))
    return [cell for cell, before in way if tile(before) != _HOLE][::-1]
