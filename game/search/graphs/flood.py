"""Graphs with no goal, so that a search reaches all that it can. They measure distances."""

from collections.abc import Callable, Iterable
from types import SimpleNamespace
from typing import cast

from .graph import Graph, State, one_move

Neighbors = Callable[[State], list[State]]
Cost = Callable[[State, State], int]


def flood(start: State, neighbors: Neighbors, cost: Cost = one_move) -> Graph:
    """It has only what a solver uses of a graph."""
    blind = {"is_goal": frozenset[State]().__contains__, "estimate": Graph.estimate}
    return cast(Graph, SimpleNamespace(start=start, neighbors=neighbors, cost=cost, **blind))


def backwards(ends: Iterable[State], size: int, before: Neighbors, cost: Cost = one_move) -> Graph:
    """Every move reversed, from a made-up state numbered `size` that leads to each end for nothing.

    `before` gives the states that lead to a state, and `cost` is that of a move forwards.
    """
    first = list(ends)
    return flood(
        size,
        lambda state: first if state == size else before(state),
        lambda state, earlier: 0 if state == size else cost(earlier, state),
    )
