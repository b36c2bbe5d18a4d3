"""Solvers, the graphs that they search, the record that is kept of them, and races."""

from .graphs.graph import GaveUp, Graph, State
from .graphs.grid import GridGraph
from .graphs.level import LevelGraph
from .graphs.tracker import referee_for
from .naming import racers_named_by, solver_called, with_options
from .pathfinder import cheapest_route, cheapest_win
from .race import MOST_LANES, Race
from .recording.moment import Entry, Moment
from .recording.record import Counts
from .registry import DEFAULT_RACERS, SOLVERS
from .search import Search, graph_of, refusal
from .solver import Frontier, Heuristic, Promise, Solver
