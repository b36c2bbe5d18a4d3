"""Solvers, the record that they keep, and races between them."""

from game.search.moment import Entry, Moment
from game.search.pathfinder import pathfinder
from game.search.race import MOST_LANES, Race
from game.search.record import Record
from game.search.search import Search
from game.search.solver import Frontier, GaveUp, Solver
from game.search.table import DEFAULT_RACERS, SOLVERS, solver_called
from game.search.timeline import Counts

__all__ = [
    "DEFAULT_RACERS",
    "MOST_LANES",
    "SOLVERS",
    "Counts",
    "Entry",
    "Frontier",
    "GaveUp",
    "Moment",
    "Race",
    "Record",
    "Search",
    "Solver",
    "pathfinder",
    "solver_called",
]
