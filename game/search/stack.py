"""The directions tried at each entry of a stack, worked out from the record."""

from itertools import pairwise
from typing import NamedTuple

from game.maze import Cell, Direction
from game.search.moment import Moment
from game.search.narration import here, ways


class StackEntry(NamedTuple):
    cell: Cell
    tried: tuple[Direction, ...]
    """The directions that are done with, in the order tried."""
    trying: Direction | None
    """The way to the entry above or, on top, of the next push. None before a pop, or at a goal."""


def sides(moment: Moment) -> tuple[Direction, ...]:
    """The directions in the order tried. A flat maze has no up or down."""
    flat = moment.search.maze.layers == 1
    return tuple(side for side in moment.search.order if not flat or side < Direction.UP)


def stack_entries(moment: Moment, limit: int | None = None) -> list[StackEntry]:
    """The stack, top first, or its top `limit` entries."""
    cells = [entry.cell for entry in moment.frontier(limit)]
    below = [entry_below(moment, cell, above) for above, cell in pairwise(cells)]
    return [top_entry(moment), *below] if cells else []


def top_entry(moment: Moment) -> StackEntry:
    maze, cell, order = moment.search.maze, moment.current, sides(moment)
    if cell in maze.goals:
        return StackEntry(cell, (), None)
    for count, side in enumerate(order):
        neighbor = maze.neighbor(cell, side)
        if neighbor is not None and not moment.is_marked(neighbor):
            return StackEntry(cell, order[:count], side)
    return StackEntry(cell, order, None)


def entry_below(moment: Moment, cell: Cell, above: Cell) -> StackEntry:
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
