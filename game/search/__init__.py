"""Solvers, the graphs that they search, the record that is kept of them, and races."""

from .graphs.graph import GaveUp, Graph, State
from .graphs.grid import GridGraph
from .graphs.level import LevelGraph
from .graphs.tracker import referee_for
from .pathfinder import cheapest_route, cheapest_win
from .race import MOST_LANES, Race
from .recording.moment import Entry, Moment
from .recording.record import Counts
from .registry import DEFAULT_RACERS, SOLVERS, solver_called
from .search import Search, graph_of, refusal
from .solver import Frontier, Promise, Solver
