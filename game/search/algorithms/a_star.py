"""A*. Where every estimate is 0, it is Dijkstra's algorithm."""

from ..graphs.graph import Graph
from .frontiers import PriorityQueue
from .tables import Steps, Table, way_back


def a_star(graph: Graph, came_from: Table, cost_so_far: Table, frontier: PriorityQueue) -> Steps:
    """Always take the state with the lowest f: its cost so far, g, plus its estimate, h."""
    came_from[graph.start] = graph.start
    cost_so_far[graph.start] = 0
    frontier.push(graph.start, 0)
    while frontier:
        state = frontier.take()
        yield state  # one step on the screen
        if graph.is_goal(state):
            return way_back(state, came_from)
        for neighbor in graph.neighbors(state):
            g = cost_so_far[state] + graph.cost(state, neighbor)
            if g < cost_so_far[neighbor]:
                h = graph.estimate(neighbor)
                frontier.push(neighbor, g + h, h)  # h settles a tie
                cost_so_far[neighbor] = g
                came_from[neighbor] = state
    return None
