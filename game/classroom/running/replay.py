"""A user's solver as a search, told only by the states whose neighbours it asks for."""

from collections.abc import Generator, Iterator, Sequence
from itertools import pairwise

import numpy as np

from ...machine import run_out
from ...maze import Cell, Outcome
from ...search import SOLVERS, GaveUp, Graph, LevelGraph, Search, State
from ...search.algorithms.tables import NOWHERE, Steps, Table
from ...text import plural
from ..marking.verdict import Fault, missed_solution

Calls = Generator[State | None, None, list[Cell]]
"""The states that a solver asks about, with None for a wait. It returns the solver's route."""

_SLICE = 256  # cells checked between two pauses


class Failed(GaveUp):
    """A user's solver has no answer, or a wrong one."""

    def __init__(self, fault: Fault, reason: str) -> None:
        super().__init__(reason)
        self.fault = fault


def replay(graph: Graph, came_from: Table, calls: Calls) -> Steps:
    """Take a step for each call, then check the answer. What it was shown, and has not asked
    about, counts as its frontier."""
    done, last = np.zeros(graph.size, np.bool_).data, graph.start
    came_from[graph.start] = graph.start

    def stand_on(state: State) -> State:
        nonlocal last
        if came_from[state] == NOWHERE:  # it was never shown, as when it searches from the goal
            came_from[state] = state
        elif not done[state] and done[last] and state in graph.neighbors(last):
            came_from[state] = last  # a depth-first trail is then the way it came
        done[state], last = True, state
        return state

    def recorded() -> Iterator[State | None]:
        cells.extend((yield from calls))

    cells: list[Cell] = []
    for state in recorded():
        if state is None:
            yield None
            continue
        yield stand_on(state)
        for neighbor in graph.neighbors(state):
            if came_from[neighbor] == NOWHERE:
                came_from[neighbor] = state
    if not cells:
        yield from _confirm_no_solution(graph)
        return None
    route = yield from _checked_route(graph, cells)
    yield stand_on(route[-1])
    return reversed(route)


def _checked_route(graph: Graph, cells: Sequence[Cell]) -> Generator[None, None, list[State]]:
    """The route, as far as its first win, if every move on it can be made."""
    maze, first, last = graph.maze, cells[0], cells[-1]
    if first != maze.start:
        if last == maze.start and first in maze.goals:
            raise Failed(Fault.GAP, "its route runs backwards, from the goal to the start")
        begins = f"begins at {maze.label(first)}, not at the start {maze.label(maze.start)}"
        raise Failed(Fault.GAP, f"its route {begins}")
    route = [graph.start]
    for count, (here, there) in enumerate(pairwise(cells), 1):
        if graph.is_goal(route[-1]):
            break
        onward = [state for state in graph.neighbors(route[-1]) if graph.cell_of(state) == there]
        if not onward and (fault := _why_no_move(graph, route[-1], here, there)):
            raise Failed(Fault.GAP, fault)
        route += onward[:1]
        if count % min(_SLICE, graph.batch) == 0:
            yield None
    if graph.is_goal(route[-1]):
        return route
    reason = f"its route never reaches the goal: it ends at {maze.label(last)}"
    if isinstance(graph, LevelGraph) and last in maze.goals:
        left = graph.referee.targets_left(graph.situations[route[-1]])
        kind = "gem" if set(left) <= set(graph.referee.pieces.gems) else "place"
        reason = f"its route leaves out {plural(len(left), kind)}, such as {maze.label(left[0])}"
    raise Failed(Fault.UNFINISHED, reason)


def _why_no_move(graph: Graph, state: State, here: Cell, there: Cell) -> str:
    """Nothing, for a wait in which nothing happens."""
    label = graph.maze.label
    if isinstance(graph, LevelGraph):
        for move in graph.order:
            turn = graph.referee.apply(graph.situations[state], move)
            if turn and turn.after.cell == there:
                caught = turn.after.outcome is Outcome.CAUGHT
                return f"on its route the hunter catches it, at {label(there)}" if caught else ""
    if there == here:
        return f"its route has {label(here)} twice in a row"
    return f"its route has a gap from {label(here)} to {label(there)}"


def _confirm_no_solution(graph: Graph) -> Iterator[None]:
    search = Search(graph.maze, SOLVERS["bfs"])
    yield from (None for _ in run_out(search))
    if search.failure:
        raise search.failure
    if search.route:
        raise Failed(Fault.MISSED_SOLUTION, missed_solution(search.route).reason)
