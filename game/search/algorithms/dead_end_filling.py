"""Seen from above: fill in every dead end, then walk what is left."""

from ..graphs.graph import TwoWayGraph
from .bfs import breadth_first
from .tables import NOWHERE, Steps, Table


def dead_end_filling(graph: TwoWayGraph, came_from: Table) -> Steps:
    """With no loops only the route is left. Loops can't be filled, so the walk is a search."""

    def is_open(state: int) -> bool:
        return came_from[state] == NOWHERE

    for dead_ends in graph.dead_ends():
        yield None
        for state in dead_ends:
            while is_open(state) and state != graph.start:
                ways = graph.neighbors(state)
                ways_out = list(filter(is_open, ways))
                if len(ways_out) > 1 or graph.is_goal(state):
                    break
                came_from[state] = state  # filled
                yield state
                state = ways_out[0] if ways_out else state
    return (yield from breadth_first(graph, came_from))
