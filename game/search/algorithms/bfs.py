"""Breadth-first search with a queue."""

from collections import deque

from ..graphs.graph import Graph
from .tables import NOWHERE, Steps, Table, way_back


def breadth_first(graph: Graph, came_from: Table) -> Steps:
    """Spread out in rings, so the first route found has the fewest moves."""
    came_from[graph.start] = graph.start
    frontier = deque([graph.start])
    while frontier:
        state = frontier.popleft()
        yield state  # one step on the screen
        if graph.is_goal(state):
            return way_back(state, came_from)
        for neighbor in graph.neighbors(state):
            if came_from[neighbor] == NOWHERE:
                came_from[neighbor] = state
                frontier.append(neighbor)
    return None
