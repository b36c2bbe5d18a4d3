"""Where an estimate is more than the true cost that is left, which can lose A* the best route."""

from collections import defaultdict
from contextlib import closing
from itertools import pairwise
from math import inf
from typing import Any, NamedTuple

from ..machine import CHORE, Work, run_out
from ..maze import Cell, Maze, Route
from ..text import amount
from .algorithms.a_star import a_star
from .algorithms.frontiers import PriorityQueue
from .algorithms.tables import way_back
from .graphs.diagonal import grid_of
from .graphs.flood import backwards
from .graphs.graph import STRAIGHT, State
from .graphs.level import LevelGraph
from .recording.moment import Moment
from .registry import SOLVERS
from .search import Search
from .solver import Frontier, Promise

ROUNDING = STRAIGHT // 100_000  # by which an estimate may be over, since a user's is a float
_MOST_CELLS = 300_000  # that are checked, from the goal outwards


class Overestimate(NamedTuple):
    cell: Cell
    estimate: float
    """With its weight."""
    true_cost: float

    def clause(self, maze: Maze) -> str:
        said, true = amount(self.estimate), amount(self.true_cost)
        return f"at {maze.label(self.cell)} it says {said}, and the true cost is {true}"


def find_overestimate(search: Search) -> Work[Overestimate | None]:
    """Of a search that has ended. A best route that it lost has a state that was left waiting
    for its estimate, and that is the one to show. Or else the worst on that route, or of all."""
    graph, solver = search.graph, search.solver
    if solver.promise is not Promise.NOTHING or solver.heap_terms != ("g", "h") or not search.steps:
        return None
    scale = STRAIGHT // graph.unit
    if isinstance(graph, LevelGraph):
        left, on_route = yield from _left_on_best_win(search, graph)
    else:
        left, on_route = yield from costs_to_goal(search.maze)
    waiting = set(Moment(search).waiting.tolist() if solver.frontier is Frontier.HEAP else ())
    for states in (filter(waiting.__contains__, on_route), on_route, left):
        worst, most = None, ROUNDING
        for state in states:
            if (excess := graph.estimate(state) * scale - left[state]) > most:
                worst, most = state, excess
            yield None
        if worst is not None:
            estimate = graph.in_moves(graph.estimate(worst))
            return Overestimate(graph.cell_of(worst), estimate, left[worst] / STRAIGHT)
    return None


def costs_to_goal(maze: Maze) -> Work[tuple[dict[Cell, int], list[Cell]]]:
    """The true cost that is left from each cell, in fine units, and the cells of a best route."""
    grid = grid_of(maze)
    yield from grid.prepare()
    came_from: dict[Cell, Cell] = {}
    costs: Any = defaultdict(lambda: inf)
    left, scale = {}, STRAIGHT // grid.unit
    graph = backwards(sorted(maze.goals), maze.size, grid.neighbors, grid.cost)
    for cell in a_star(graph, came_from, costs, PriorityQueue()):
        if cell is not None and cell < maze.size:
            left[cell] = scale * costs[cell]
        if len(left) == _MOST_CELLS:
            break
        yield None
    route = way_back(maze.start, came_from) if maze.start in left else ()
    return left, [cell for cell in route if cell in left]


def _left_on_best_win(
    search: Search, graph: LevelGraph
) -> Work[tuple[dict[State, int], list[State]]]:
    """A level may have millions of states, so only those of one best win are checked."""
    best = yield from run_out(Search(search.maze, SOLVERS["astar"], search.order))
    if not best.route or len(graph.situations) + best.route.moves > graph.limit:
        return {}, []
    states = [graph.start]
    for state, neighbor in pairwise(best.route_states.tolist()):
        states.append(graph.moves(states[-1])[best.graph.move_between(state, neighbor)])
        yield CHORE
    left = {states[-1]: 0}
    for later, state in pairwise(reversed(states)):
        left[state] = left[later] + graph.cost(state, later) * (STRAIGHT // graph.unit)
    return left, states


class EstimateReview(NamedTuple):
    better: Route | None = None
    """A best route, where the solver's own costs more."""
    overestimate: Overestimate | None = None

    def sentence(self, maze: Maze) -> str:
        best = f"The thin line costs only {amount(self.better.cost)}" if self.better else ""
        if not self.overestimate:
            return best and f"{best}."
        clause = self.overestimate.clause(maze)
        if not best:
            return f"None is cheaper, though the estimate is too high: {clause}."
        return f"{best}. The estimate is too high: {clause}."


def review_estimate(search: Search) -> Work[EstimateReview]:
    """What its estimate has cost a search that has ended, against one that is sure to be best."""
    solver = search.solver
    if not search.route or "h" not in solver.heap_terms or solver.promise is Promise.LOWEST_COST:
        return EstimateReview()
    too_high = yield from find_overestimate(search)
    with closing(Search(search.maze, SOLVERS["astar"])) as best:
        yield from run_out(best)
    if best.route is None:  # it has met the limit of states, so nothing can be said
        return EstimateReview()
    is_better = round(search.route.cost - best.route.cost, 6) > 0
    return EstimateReview(best.route if is_better else None, too_high)
