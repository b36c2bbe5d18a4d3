"""Greedy best-first search."""

from ..graphs.graph import Graph
from .frontiers import PriorityQueue
from .tables import NOWHERE, Steps, Table, way_back


def greedy(graph: Graph, came_from: Table, frontier: PriorityQueue) -> Steps:
    """Always take the state that looks nearest to the goal, whatever it cost to get there."""
    came_from[graph.start] = graph.start
    frontier.push(graph.start, 0)
    while frontier:
        state = frontier.take()
        yield state  # one step on the screen
        if graph.is_goal(state):
            return way_back(state, came_from)
        for neighbor in graph.neighbors(state):
            if came_from[neighbor] == NOWHERE:
                came_from[neighbor] = state
                frontier.push(neighbor, graph.estimate(neighbor))
    return None
