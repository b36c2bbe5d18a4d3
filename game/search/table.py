"""Every built-in solver. A line here puts one in every menu, command and shared test."""

from game.search.best_first import ASTAR
from game.search.bfs import BFS
from game.search.dfs import DFS

SOLVERS = {solver.name: solver for solver in (DFS, BFS, ASTAR)}
DEFAULT_RACERS = ("dfs", "bfs", "astar")
