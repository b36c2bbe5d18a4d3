"""The moves tried at each entry of a stack, worked out from the record."""

from itertools import pairwise
from typing import NamedTuple

from ...maze import Move
from ..graphs.graph import State
from ..recording.moment import Moment
from .wording import here, ways


class StackEntry(NamedTuple):
    state: State
    tried: tuple[Move, ...]
    """The moves that are done with, in the order tried."""
    trying: Move | None
    """The way to the entry above or, on top, of the next push. None before a pop, or at a goal."""


def stack_entries(moment: Moment, limit: int | None = None, skip: int = 0) -> list[StackEntry]:
    """The stack, top first: up to `limit` entries, after the first `skip`."""
    from_above = moment.frontier(None if limit is None else limit + bool(skip), max(0, skip - 1))
    below = [_leading_to(moment, entry.state, above.state) for above, entry in pairwise(from_above)]
    return [top_entry(moment), *below] if from_above and not skip else below


def top_entry(moment: Moment) -> StackEntry:
    if moment.graph.is_goal(moment.current):
        return StackEntry(moment.current, (), None)
    for neighbor in moment.neighbors():
        if not moment.is_marked(neighbor):
            return _leading_to(moment, moment.current, neighbor)
    return StackEntry(moment.current, moment.graph.order, None)


def _leading_to(moment: Moment, state: State, above: State) -> StackEntry:
    order, move = moment.graph.order, moment.graph.move_between(state, above)
    return StackEntry(state, order[: order.index(move)], move)


def choice(moment: Moment, top: StackEntry) -> str:
    """Why the top entry goes the way it does, as the first part of a sentence."""
    if top.trying is None:
        return f"At {here(moment)}: no side leads anywhere new"
    if not top.tried:
        return f"At {here(moment)}: {ways([top.trying])} comes first, and is open and new"
    lead = "leads" if len(top.tried) == 1 else "lead"
    return f"At {here(moment)}: {ways(top.tried)} {lead} nowhere new"
