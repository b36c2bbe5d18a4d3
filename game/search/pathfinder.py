"""The cheapest way between any two cells: the same A* that races."""

from ..maze import Cell, Maze
from .algorithms.best_first import ASTAR
from .search import Search


def pathfinder(maze: Maze, source: Cell, target: Cell | None = None) -> Search:
    """A machine that finds the way to `target`, or else to the cheapest goal to reach."""
    return Search(maze.with_ends(source, None if target is None else [target]), ASTAR)
