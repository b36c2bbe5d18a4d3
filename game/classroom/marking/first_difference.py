"""The first step at which a user's solver does what an algorithm would not."""

import math
from collections.abc import Callable, Iterator
from itertools import zip_longest
from typing import NamedTuple

from ...machine import finish
from ...maze import DEFAULT_ORDER, Cell, Maze, Order
from ...search import Frontier, Promise, Search, Solver


class Difference(NamedTuple):
    """In `yours` and `reference`, None stands for "it stopped"."""

    step: int
    """As the user's solver counts its steps."""
    agreed: list[Cell]
    """The cells that both had explored until then."""
    yours: Cell | None
    reference: Cell | None

    def describe(self, maze: Maze, label: str) -> str:
        yours, theirs = (
            "stops" if cell is None else f"takes {maze.label(cell)}"
            for cell in (self.yours, self.reference)
        )
        return f"at step {self.step:,} your solver {yours}, where {label} {theirs}"


class _Waiting(NamedTuple):
    """What is known of a cell in the frontier."""

    cell: Cell
    moves: int
    cost: int
    first_seen: int
    last_seen: int


_Rank = Callable[[_Waiting], float]
"""An algorithm, as far as its order goes: it may take any waiting cell of the lowest rank."""


def first_difference(yours: Search, like: Solver, order: Order | None) -> Difference | None:
    """Only each cell's first visit counts: a DFS may or may not look again as it backs up.

    Any order that the algorithm allows will do, unless `order` or the solver's options fix one.
    """
    maze, steps = yours.maze, _first_visits(yours)
    ranks = [] if order or ":" in like.name else list(_ranks(maze, like))
    if not ranks:
        theirs = _first_visits(finish(Search(maze, like, order or DEFAULT_ORDER)))
        found = [_differ_from(maze, list(steps), list(theirs))]
    else:
        found = [_depart(maze, list(steps), rank) for rank in ranks]
    if not all(found):
        return None
    count, reference = max(filter(None, found), key=lambda each: each[0])
    agreed, (mine, *_) = list(steps)[:count], [*list(steps)[count:], None]
    step = yours.steps + 1 if mine is None else steps[mine]
    return Difference(step, agreed, mine, reference)


def _first_visits(search: Search) -> dict[Cell, int]:
    """The cells in the order explored, each with its step."""
    visits: dict[Cell, int] = {}
    for step, cell in enumerate(search.record.stood_on().tolist(), 1):
        visits.setdefault(cell, step)
    return visits


def _ranks(maze: Maze, like: Solver) -> Iterator[_Rank]:
    """Its textbook forms. There are none for a solver that is compared step by step."""
    if like.file or like.plain_only or like.deepens or like.name != like.family:
        return
    if like.frontier is Frontier.HEAP:
        by_cost, by_estimate = "g" in like.heap_terms, "h" in like.heap_terms
        goals = [maze.locate(goal) for goal in maze.goals]
        for distance in (_manhattan, math.dist):

            def rank(waiting: _Waiting, distance: Callable[..., float] = distance) -> float:
                estimate = min(distance(maze.locate(waiting.cell), goal) for goal in goals)
                return by_cost * waiting.cost + by_estimate * estimate

            yield rank
    elif like.promise is Promise.FEWEST_MOVES:
        yield lambda waiting: waiting.moves
    elif like.promise is Promise.NOTHING:
        yield lambda waiting: -waiting.last_seen  # marking a cell as it is taken
        yield lambda waiting: -waiting.first_seen  # marking it as it is pushed


def _manhattan(one: tuple[int, ...], other: tuple[int, ...]) -> float:
    return sum(abs(a - b) for a, b in zip(one, other, strict=True))


def _depart(maze: Maze, cells: list[Cell], rank: _Rank) -> tuple[int, Cell | None] | None:
    """How many of the cells the algorithm allows, and what it takes next. None if it allows all."""
    frontier, done = {maze.start: _Waiting(maze.start, 0, 0, 0, 0)}, set()
    for count, cell in enumerate(cells):
        if cell in maze.goals and cell in frontier:  # it may be tested as soon as it is seen
            return None
        best = min(frontier.values(), key=rank, default=None)
        if not best or cell not in frontier or rank(frontier[cell]) > rank(best) + 1e-9:
            return count, best.cell if best else None
        taken = frontier.pop(cell)
        done.add(cell)
        for near in (near for near in maze.neighbors(cell) if near not in done):
            new = _Waiting(near, taken.moves + 1, taken.cost + maze.cost(near), count, count)
            old = frontier.get(near, new)
            frontier[near] = old._replace(cost=min(old.cost, new.cost), last_seen=count)
    return (len(cells), min(frontier.values(), key=rank).cell) if frontier else None


def _differ_from(
    maze: Maze, cells: list[Cell], theirs: list[Cell]
) -> tuple[int, Cell | None] | None:
    """The same, where there is just one order."""
    for count, (cell, other) in enumerate(zip_longest(cells, theirs)):
        if cell != other:
            is_seen_goal = cell in maze.goals and {*maze.neighbors(cell)} & {*cells[:count]}
            return None if is_seen_goal else (count, other)
    return None
