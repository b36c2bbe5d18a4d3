"""What a solver takes to be left to pay: a heuristic, times its weight."""

from collections.abc import Callable
from functools import partial

from ..machine import CHORE, Work
from ..maze import Cell, Maze
from .graphs.distances import DISTANCES, Formula, to_nearest_goal
from .graphs.graph import STRAIGHT, Graph
from .graphs.grid import GridGraph
from .solver import Heuristic, SolverOptions


def _by_formula(formula: Formula, maze: Maze) -> Work[Callable[[Cell], int]]:
    yield CHORE
    return to_nearest_goal(maze, formula)


HEURISTICS = {name: Heuristic(name, partial(_by_formula, way)) for name, way in DISTANCES.items()}
WEIGHTS = (0, 0.25, 0.5, 0.75, 0.9, 1, 1.1, 1.25, 1.5, 2, 3, 5)
"""Those that the window offers."""


def prepare_estimate(graph: Graph, options: SolverOptions) -> Work[None]:
    """Give the graph the estimate that the options ask for, in finer units if it may need them."""
    if options.heuristic is None:
        yield from graph.prepare_estimate()
    graph.heuristic = graph.estimate
    if options.heuristic is None and options.weight == 1:
        return
    cost, usual, scale = graph.cost, graph.estimate, STRAIGHT // graph.unit
    if scale > 1:
        graph.unit, graph.cost = STRAIGHT, lambda state, neighbor: scale * cost(state, neighbor)
        graph.heuristic = lambda state: scale * usual(state)
    if options.heuristic:
        of_cell = yield from options.heuristic.prepare(graph.maze)
        is_plain = isinstance(graph, GridGraph)
        graph.heuristic = of_cell if is_plain else lambda state: of_cell(graph.cell_of(state))
    heuristic, percent = graph.heuristic, round(100 * options.weight)
    graph.estimate = heuristic if percent == 100 else lambda s: heuristic(s) * percent // 100
