"""The phrases that the sentences about a search are made of."""

from collections.abc import Iterable

from ...maze import Move, Way
from ...text import amount, listed
from ..graphs.graph import State
from ..recording.moment import Entry, Moment
from ..solver import Solver


def here(moment: Moment) -> str:
    return moment.graph.label(moment.current)


def at_goal(moment: Moment) -> bool:
    return moment.step > 0 and moment.graph.is_goal(moment.current)


def labels(moment: Moment, states: Iterable[State]) -> str:
    """`(1,2) and (2,1)`."""
    return listed([moment.graph.label(state) for state in states])


def ways(moves: Iterable[Way]) -> str:
    """`north and east`."""
    return listed(["waiting" if move is Move.WAIT else move.name.lower() for move in moves])


def go(move: Way) -> str:
    return "wait" if move is Move.WAIT else f"go {ways([move])}"


def sum_of(solver: Solver, entry: Entry) -> str:
    """`3 + 4 = 7`, or with a weight `3 + 2 × 4 = 11`."""
    g, h, f = (amount(number or 0) for number in entry[2:])
    weight = "" if solver.options.weight == 1 else f"{solver.options.weight:g} × "
    return f"{g} + {weight}{h} = {f}"
