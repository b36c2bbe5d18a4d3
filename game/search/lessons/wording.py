"""The phrases that the sentences about a search are made of."""

from collections.abc import Iterable

from ...maze import Move
from ...text import listed
from ..graphs.graph import State
from ..recording.moment import Moment


def here(moment: Moment) -> str:
    return moment.graph.label(moment.current)


def at_goal(moment: Moment) -> bool:
    return moment.step > 0 and moment.graph.is_goal(moment.current)


def labels(moment: Moment, states: Iterable[State]) -> str:
    """`(1,2) and (2,1)`."""
    return listed([moment.graph.label(state) for state in states])


def ways(moves: Iterable[Move]) -> str:
    """`north and east`."""
    return listed(["waiting" if move is Move.WAIT else move.name.lower() for move in moves])


def go(move: Move) -> str:
    return "wait" if move is Move.WAIT else f"go {ways([move])}"
