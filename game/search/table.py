"""Every built-in solver. A line here puts one in every menu, command and shared test."""

from game.search.best_first import ASTAR, DIJKSTRA, GREEDY
from game.search.bfs import BFS
from game.search.bidirectional import BIDIRECTIONAL
from game.search.dead_end_filling import DEAD_END_FILLING
from game.search.dfs import DFS
from game.search.recursive import RECURSIVE
from game.search.solver import Solver
from game.search.wall_follower import WALL_FOLLOWER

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
