"""The cheapest way to a cell, or to a win: the same A* that races, with no record kept."""

from collections import defaultdict

from ..machine import BATCH, CHORE, Work, batches
from ..maze import Cell, Maze, Move, Outcome, Referee, Route, Situation, overridden
from .algorithms.a_star import a_star
from .algorithms.frontiers import PriorityQueue
from .algorithms.tables import INFINITY, NOWHERE, Table, gathered, new_table, way_back
from .graphs.graph import GaveUp, Graph
from .graphs.grid import GridGraph
from .graphs.level import MAX_STATES, LevelGraph

# Par and hints are found while the player waits, so their search ends sooner than a solver's.
PAR_STATES, PAR_STATES_A_CELL = 100_000, 8


def cheapest_route(maze: Maze, source: Cell, target: Cell | None = None) -> Work[Route | None]:
    """By the walls alone, to `target` or else to the goal that is cheapest to reach."""
    maze = overridden(maze, diagonal=False) if maze.diagonal else maze  # a player has four moves
    graph = GridGraph(maze, start=source, goals=None if target is None else [target])
    yield from graph.prepare()
    yield from graph.prepare_estimate()
    came_from = yield from new_table(maze.size, NOWHERE)
    cost_so_far = yield from new_table(maze.size, INFINITY)
    return (yield from _cheapest(graph, came_from, cost_so_far))


def cheapest_win(referee: Referee, now: Situation) -> Work[Route | None]:
    """The win in the fewest ticks, or None if there is no win. Raises GaveUp past the limit."""
    maze = referee.maze
    if now.outcome is Outcome.CAUGHT:
        return None
    if not referee.pieces.describe(maze):
        return (yield from cheapest_route(maze, now.cell))
    limit = min(MAX_STATES, PAR_STATES + PAR_STATES_A_CELL * maze.open_cells)
    # A wait comes first, so that a hint never paces to and fro.
    graph = LevelGraph(referee, reversed(Move), now, limit)
    yield from maze.prepare()
    yield from graph.prepare_estimate()
    if graph.is_hopeless:
        return None
    try:
        return (yield from _cheapest(graph, {}, defaultdict(lambda: INFINITY)))
    except GaveUp:
        raise GaveUp(f"there are more than {limit:,} situations to search") from None


def _cheapest(graph: Graph, came_from: Table, cost_so_far: Table) -> Work[Route | None]:
    steps = a_star(graph, came_from, cost_so_far, PriorityQueue())
    for *_, last in batches(steps, min(BATCH, graph.batch)):
        if last is not None and graph.is_goal(last):
            states = yield from gathered(way_back(last, came_from))
            return (yield from graph.route(states[::-1]))
        yield CHORE
    return None
