"""Solvers, the record that they keep, and races between them."""

from .pathfinder import pathfinder
from .race import MOST_LANES, Race
from .recording.moment import Entry, Moment
from .recording.record import Record
from .recording.timeline import Counts
from .registry import DEFAULT_RACERS, SOLVERS, solver_called
from .search import Search
from .solver import Frontier, GaveUp, Solver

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
