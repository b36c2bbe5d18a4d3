"""The cheapest way to a cell, or to a win: the same A* that races."""

from contextlib import closing

from ..machine import Work, run_out
from ..maze import Cell, Maze, Move, Outcome, Referee, Route, Situation, overridden
from .graphs.graph import GaveUp
from .graphs.grid import GridGraph
from .graphs.level import MAX_STATES, LevelGraph
from .registry import SOLVERS
from .search import Search

# Par and hints are found while the player waits, so their search ends sooner than a solver's.
PAR_STATES, PAR_STATES_A_CELL = 100_000, 8


def cheapest_route(maze: Maze, source: Cell, target: Cell | None = None) -> Work[Route | None]:
    """By the walls alone, to `target` or else to the goal that is cheapest to reach."""
    maze = _with_four_moves(maze)
    graph = GridGraph(maze, start=source, goals=None if target is None else [target])
    with closing(Search(maze, SOLVERS["astar"], graph=graph)) as search:
        return (yield from run_out(search)).route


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
    with closing(Search(_with_four_moves(maze), SOLVERS["astar"], graph=graph)) as search:
        yield from run_out(search)
    if search.failure:
        raise GaveUp(f"there are more than {limit:,} situations to search")
    return search.route


def _with_four_moves(maze: Maze) -> Maze:
    """As a player has."""
    return overridden(maze, diagonal=False) if maze.diagonal else maze
