"""Depth-first search with an explicit stack."""

from ..graphs.graph import Graph
from .frontiers import Stack
from .tables import NOWHERE, Steps, Table, way_back


def depth_first(graph: Graph, came_from: Table) -> Steps:
    """Follow one corridor as far as it goes, and back up when nothing new is in reach."""
    came_from[graph.start] = graph.start
    stack = Stack()
    stack.push(graph.start)
    while stack:
        state = stack.top()
        yield state  # one step on the screen
        if graph.is_goal(state):
            return way_back(state, came_from)
        for neighbor in graph.neighbors(state):
            if came_from[neighbor] == NOWHERE:
                came_from[neighbor] = state
                stack.push(neighbor)
                break
        else:  # no neighbour was new
            stack.pop()
    return None
