"""Walking with the left hand on the wall. It needs no frontier, and it can fail."""

from ...maze import Move
from ..graphs.graph import GaveUp, Graph, State
from .tables import NOWHERE, Steps, Table, way_back

# Clockwise from the side at one's back come left, ahead and right. Stairs are two more doors in
# that round, between west and north, so a maze of several floors with no loops is still solved.
_ROUND = "NESWUD"
_CLOCKWISE = {
    Move(side): [*map(Move, (_ROUND * 2)[n + 1 : n + 7])] for n, side in enumerate(_ROUND)
}
_OPPOSITE = dict(zip(map(Move, _ROUND), map(Move, "SWNEDU"), strict=True))

_WALLED_IN = "it is walled in at the start, and can't make a move"
_CIRCLING = (
    "the wall led it back to {} without passing a goal, so it would circle for ever; "
    "a route may still exist, away from this wall"
)


def wall_follower(graph: Graph, came_from: Table) -> Steps:
    """Leave each cell by the next opening clockwise from the one that led in."""
    state = came_from[graph.start] = graph.start
    behind = first_move = None
    if graph.is_goal(state):
        yield state  # it takes a step to see that
    while not graph.is_goal(state):
        behind = behind or wall_beside(graph, state)
        way = next_opening(graph, state, behind)
        if way is None:
            raise GaveUp(_WALLED_IN)
        if (state, way) == first_move:
            raise GaveUp(_CIRCLING.format(graph.label(state)))
        if behind:
            first_move = first_move or (state, way)
            behind = _OPPOSITE[way]
        last, state = state, graph.moves(state)[way]
        if came_from[state] == NOWHERE:
            came_from[state] = last
        yield state
    return way_back(state, came_from)


def headings(graph: Graph) -> list[Move]:
    return [Move(move) for move in graph.order if move in "NESW"]


def wall_beside(graph: Graph, state: State) -> Move | None:
    ways = graph.moves(state)
    return next((move for move in headings(graph) if move not in ways), None)


def next_opening(graph: Graph, state: State, behind: Move | None) -> Move | None:
    if behind is None:  # no wall is found yet, so go straight on
        return headings(graph)[0]
    return next(filter(graph.moves(state).__contains__, _CLOCKWISE[behind]), None)
