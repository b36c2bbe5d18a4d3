"""What can be counted in a maze: its dead ends, junctions and loops."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..machine import CHORE, Work
from ..maze import Cell, Cells, Direction, Maze, Tile
from ..search import GridGraph
from ..search.algorithms.bfs import breadth_first
from ..search.algorithms.tables import NOWHERE, fill

_SLICE = 1 << 14  # cells looked over in one chore


class Facts(NamedTuple):
    dead_ends: int
    """Cells with one way out, other than the start and the goals."""
    junctions: int
    """Cells with three ways out or more."""
    loops: int
    """The links that would have to be cut to leave at most one route between any two cells."""
    cut_off: int
    """Open cells that no way leads to from the start, even with every door and gate open."""
    stranded: NDArray[np.bool_]
    """For each cell, whether it is one of those."""


def count_facts(maze: Maze) -> Work[Facts]:
    yield from maze.prepare()
    ways = np.zeros(7, int)  # how many cells have no way out, one way, and so on
    for tiles, exits in zip(maze.tiles, np.reshape(maze.exits, maze.tiles.shape), strict=True):
        ways += np.bincount(np.bitwise_count(exits[tiles > 0]), minlength=len(ways))
        yield CHORE
    graph, came_from = GridGraph(maze, goals=()), np.empty(maze.size, np.int32)
    yield from fill(came_from, NOWHERE)
    regions, sources = 0, [maze.start]
    holes = np.flatnonzero(maze.tiles[1:] == Tile.HOLE.value) + maze.offsets[Direction.UP]
    while sources:  # the start's region, and then those that holes drop into
        regions += yield from _flood(maze, graph, sources, came_from)
        reached = came_from[holes] != NOWHERE
        sources, holes = (holes[reached] + maze.offsets[Direction.DOWN]).tolist(), holes[~reached]
    stranded = (came_from == NOWHERE) & (maze.tiles.reshape(-1) > 0)
    for first in range(0, maze.size, _SLICE):
        sources = (first + np.flatnonzero(stranded[first : first + _SLICE])).tolist()
        regions += yield from _flood(maze, graph, sources, came_from)
    cells, links = int(ways.sum()), int(ways @ np.arange(len(ways))) // 2
    ends = sum(maze.exits[cell].bit_count() == 1 for cell in {maze.start, *maze.goals})
    # With no loop, a region has one link fewer than it has cells.
    loops = links - (cells - regions)
    return Facts(int(ways[1]) - ends, int(ways[3:].sum()), loops, int(stranded.sum()), stranded)


def _flood(maze: Maze, graph: GridGraph, sources: list[Cell], came_from: Cells) -> Work[int]:
    """Mark all that can be reached from these cells. Returns how many new regions that is."""
    regions = 0
    for cell in sources:
        if came_from.item(cell) == NOWHERE and maze.tiles.item(cell) != Tile.WALL:
            graph.start, regions = cell, regions + 1
            for _ in breadth_first(graph, came_from.data):  # it has no goal
                yield None
    yield CHORE
    return regions
