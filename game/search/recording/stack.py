"""The directions tried at each entry of a stack, worked out from the record."""

from itertools import pairwise
from typing import NamedTuple

from ...maze import Cell, Direction, Order
from ..lessons.narration import here, ways
from .moment import Moment


class StackEntry(NamedTuple):
    cell: Cell
    tried: tuple[Direction, ...]
    """The directions that are done with, in the order tried."""
    trying: Direction | None
    """The way to the entry above or, on top, of the next push. None before a pop, or at a goal."""


def sides(moment: Moment) -> Order:
    return moment.search.maze.sides(moment.search.order)


def stack_entries(moment: Moment, limit: int | None = None, skip: int = 0) -> list[StackEntry]:
    """The stack, top first: up to `limit` entries, after the first `skip`."""
    from_above = moment.frontier(None if limit is None else limit + bool(skip), max(0, skip - 1))
    below = [_entry_below(moment, entry.cell, above.cell) for above, entry in pairwise(from_above)]
    return [top_entry(moment), *below] if from_above and not skip else below


def top_entry(moment: Moment) -> StackEntry:
    maze, cell, order = moment.search.maze, moment.current, sides(moment)
    if cell in maze.goals:
        return StackEntry(cell, (), None)
    for count, side in enumerate(order):
        neighbor = maze.neighbor(cell, side)
        if neighbor is not None and not moment.is_marked(neighbor):
            return StackEntry(cell, order[:count], side)
    return StackEntry(cell, order, None)


def _entry_below(moment: Moment, cell: Cell, above: Cell) -> StackEntry:
    order, side = sides(moment), moment.search.maze.direction(cell, above)
    return StackEntry(cell, order[: order.index(side)], side)


def choice(moment: Moment, top: StackEntry) -> str:
    """Why the top entry goes the way it does, as the first part of a sentence."""
    if top.trying is None:
        return f"At {here(moment)}: no side leads anywhere new"
    if not top.tried:
        return f"At {here(moment)}: {ways([top.trying])} comes first, and is open and new"
    lead = "leads" if len(top.tried) == 1 else "lead"
    return f"At {here(moment)}: {ways(top.tried)} {lead} nowhere new"
