"""Every built-in solver. A line here puts one in every menu, command and shared test."""

from .algorithms.best_first import ASTAR, DIJKSTRA, GREEDY
from .algorithms.bfs import BFS
from .algorithms.bidirectional import BIDIRECTIONAL
from .algorithms.dead_end_filling import DEAD_END_FILLING
from .algorithms.dfs import DFS
from .algorithms.recursive import RECURSIVE
from .algorithms.wall_follower import WALL_FOLLOWER
from .solver import Solver

SOLVERS = {
    solver.name: solver
    for solver in (
        DFS,
        BFS,
        ASTAR,
        DIJKSTRA,
        GREEDY,
        BIDIRECTIONAL,
        WALL_FOLLOWER,
        DEAD_END_FILLING,
        RECURSIVE,
    )
}
DEFAULT_RACERS = ("dfs", "bfs", "astar")


def solver_called(name: str) -> Solver | None:
    """By its name, or as the results spell it: `astar`, `A*`, `Wall follower`."""
    return next((s for s in SOLVERS.values() if name.lower() in (s.name, s.label.lower())), None)
