"""Depth-first search by recursion: Python's call stack does the job of the explicit one."""

from ..graphs.graph import GaveUp, Graph, State
from .tables import NOWHERE, Steps, Table, way_back

MAX_DEPTH = 800  # calls; Python allows 1,000, and whatever runs the search needs some of them
_TOO_DEEP = (
    f"the recursion would go more than {MAX_DEPTH} calls deep, and could overflow "
    "the call stack; this is what dfs avoids with its explicit stack"
)


def recursive(graph: Graph, came_from: Table) -> Steps:
    """A state leads to the goal if it is the goal, or if a new neighbour leads there."""

    def solve(state: State, parent: State, depth: int) -> Steps:
        if depth > MAX_DEPTH:
            raise GaveUp(_TOO_DEEP)
        came_from[state] = parent
        yield state
        if graph.is_goal(state):
            return way_back(state, came_from)
        for neighbor in graph.neighbors(state):
            if came_from[neighbor] == NOWHERE:
                route = yield from solve(neighbor, state, depth + 1)
                if route:
                    return route
                yield state
        return None

    return solve(graph.start, graph.start, 1)
