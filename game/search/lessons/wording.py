"""The phrases that the sentences about a search are made of."""

from collections.abc import Iterable

from ...maze import Colour, Move, Way
from ...text import amount, listed
from ..graphs.graph import State
from ..graphs.level import LevelGraph
from ..recording.moment import Entry, Moment
from ..solver import Solver


def here(moment: Moment) -> str:
    return moment.graph.label(moment.current)


def at_goal(moment: Moment) -> bool:
    return moment.step > 0 and moment.graph.is_goal(moment.current)


def labels(moment: Moment, states: Iterable[State]) -> str:
    """Of neighbours of the current state: `(1,2) and (2,1)`, or `(1,2) [with the red key]`."""
    return listed([moment.graph.label(state) + _news_of(moment, state) for state in states])


def _news_of(moment: Moment, state: State) -> str:
    """What the move to a state changes besides the cell, which may be why the state is new."""
    if not isinstance(graph := moment.graph, LevelGraph):
        return ""
    before, after = graph.situations[moment.current], graph.situations[state]
    if keys := [colour.name.lower() for colour in Colour if after.keys & ~before.keys & colour.bit]:
        return f" [with the {listed(keys)} key]"
    if after.left != before.left and after.cell not in graph.maze.goals:
        return " [with one more gem]"
    if after.flipped != before.flipped:
        return " [with its switch pressed]"
    return " [after a wait]" if graph.moves(moment.current).get(Move.WAIT) == state else ""


def ways(moves: Iterable[Way]) -> str:
    """`north and east`."""
    return listed(["waiting" if move is Move.WAIT else move.name.lower() for move in moves])


def go(move: Way) -> str:
    return "wait" if move is Move.WAIT else f"go {ways([move])}"


def sum_of(solver: Solver, entry: Entry) -> str:
    """Its priority: `7`, `3 + 4 = 7`, or with a weight `3 + 2 × 4 = 11`."""
    g, h, f = (amount(number or 0) for number in entry[2:])
    if "f" not in solver.numbers:
        return f
    weight = "" if solver.options.weight == 1 else f"{solver.options.weight:g} × "
    return f"{g} + {weight}{h} = {f}"
