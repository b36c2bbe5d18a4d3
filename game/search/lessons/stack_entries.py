"""The moves tried at each entry of a stack, worked out from the record."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ...maze import Way
from ...text import amount
from ..graphs.graph import State
from ..recording.moment import Moment
from .wording import here, ways


class StackEntry(NamedTuple):
    state: State
    tried: tuple[Way, ...]
    """The moves that are done with, in the order tried."""
    trying: Way | None
    """The way to the entry above or, on top, of the next push. None before a pop, or at a goal."""


def stack_entries(moment: Moment, limit: int | None = None, skip: int = 0) -> list[StackEntry]:
    """The stack, top first: up to `limit` entries, after the first `skip`."""
    from_above = moment.frontier(None if limit is None else limit + bool(skip), max(0, skip - 1))
    below = [_leading_to(moment, entry.state, above.state) for above, entry in pairwise(from_above)]
    return [top_entry(moment), *below] if from_above and not skip else below


def top_entry(moment: Moment) -> StackEntry:
    if moment.graph.is_goal(moment.current):
        return StackEntry(moment.current, (), None)
    for neighbor in untried(moment):
        if past_bound(moment, neighbor) is None:
            return _leading_to(moment, moment.current, neighbor)
    return StackEntry(moment.current, moment.graph.order, None)


def untried(moment: Moment) -> list[State]:
    """The neighbours that the top of the stack may still go to, if a bound allows."""
    neighbors = moment.neighbors()
    if not moment.search.solver.deepens:
        return [state for state in neighbors if not moment.is_marked(state)]
    if moment.entered_at(moment.current) != moment.step:  # it has backed up from one of them
        neighbors = neighbors[neighbors.index(moment.stood_on(moment.step - 1)) + 1 :]
    return [s for s in neighbors if not moment.waits(s)]


def past_bound(moment: Moment, neighbor: State) -> float | None:
    """The depth or the f that a neighbour of the top would have, if that is too high."""
    if moment.bound is None:
        return None
    graph, [top] = moment.graph, moment.record.ranked(np.array([moment.current]), moment.step, 1)
    f = graph.in_moves(top.g + graph.cost(top.state, neighbor) + graph.estimate(neighbor))
    return f if f > moment.bound else None


def _leading_to(moment: Moment, state: State, above: State) -> StackEntry:
    order, move = moment.graph.order, moment.graph.move_between(state, above)
    return StackEntry(state, order[: order.index(move)], move)


def choice(moment: Moment, top: StackEntry) -> str:
    """Why the top entry goes the way it does, as the first part of a sentence."""
    if cut_off := _cut_off(moment, top):
        return f"At {here(moment)}: {cut_off}"
    if top.trying is None:
        return f"At {here(moment)}: no side leads anywhere new"
    if not top.tried:
        new = "not on the stack" if moment.search.solver.deepens else "new"
        return f"At {here(moment)}: {ways([top.trying])} comes first, and is open and {new}"
    lead = "leads" if len(top.tried) == 1 else "lead"
    return f"At {here(moment)}: {ways(top.tried)} {lead} nowhere new"


def _cut_off(moment: Moment, top: StackEntry) -> str:
    """What the bound rules out before the way that is taken, if anything."""
    moves, open_ones = moment.graph.moves(top.state), untried(moment)
    passed = [way for way in top.tried if moves.get(way) in open_ones]
    if moment.bound is None or not passed:
        return ""
    if not moment.search.solver.heap_terms:
        return f"its depth is the bound, {amount(moment.bound)}"
    least = min(past_bound(moment, moves[way]) or 0 for way in passed)
    more = " or more" if len(passed) > 1 else ""
    f = f"f = {amount(least)}{more}"
    return f"{ways(passed)} would have {f}, past the bound of {amount(moment.bound)}"
