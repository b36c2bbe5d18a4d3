"""Two breadth-first searches, one from the start and one from the goals, until they meet."""

from array import array
from itertools import chain, cycle

from ...machine import batches
from ..graphs.graph import State, TwoWayGraph
from .tables import NOWHERE, Steps, Table, way_back

_SLICE = 4096  # states of a route that are traced between two pauses


def bidirectional(graph: TwoWayGraph, came_from: Table) -> Steps:
    """The sides take a whole ring in turn, so they first meet on a route of the fewest moves."""
    ring, other_ring = [graph.start], sorted(graph.goals)
    for end in ring + other_ring:
        came_from[end] = end
    taken: set[State] = set()  # by the other side
    for forwards in cycle([True, False]):
        next_ring = []
        for state in ring:
            yield state
            if forwards and graph.is_goal(state):
                return iter([state])
            for neighbor in graph.neighbors(state):
                if neighbor in taken:
                    ends = (state, neighbor) if forwards else (neighbor, state)
                    return (yield from _joined(*ends, came_from))
            for neighbor in graph.neighbors(state):
                if came_from[neighbor] == NOWHERE:
                    came_from[neighbor] = state
                    next_ring.append(neighbor)
        taken, ring, other_ring = set(ring), other_ring, next_ring
        if not ring:
            break
    return None


def _joined(near: State, far: State, came_from: Table) -> Steps:
    """The way from a goal to where the two sides met, and on to the start."""
    to_goal = array("I")
    for part in batches(way_back(far, came_from), _SLICE):
        to_goal.extend(part)
        if len(part) == _SLICE:
            yield None
    return chain(reversed(to_goal), way_back(near, came_from))
