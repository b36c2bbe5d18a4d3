"""The quickest way to win from any situation, found by search. It gives par and the hints."""

from collections.abc import Callable, Sequence
from heapq import heappop, heappush
from itertools import count, pairwise
from math import inf
from typing import NamedTuple

from ..machine import CHORE, Work, run_out
from ..maze import Cell, Maze, Route
from ..search import SOLVERS, GaveUp, Moment, Search, pathfinder
from .moves import Move, moves_along
from .turn import Outcome, Referee, Situation

MAX_SITUATIONS = 100_000
"""The most pairings of player, gems and hunter that a search looks at."""


class Plan(NamedTuple):
    moves: str
    ticks: int


def cheapest_route(maze: Maze, source: Cell, target: Cell | None = None) -> Work[Route | None]:
    return (yield from run_out(pathfinder(maze, source, target))).route


def best_plan(referee: Referee, situation: Situation) -> Work[Plan | None]:
    """The win in the fewest ticks, or None if there is no win. Raises GaveUp past the limit."""
    if situation.outcome is not Outcome.PLAYING:
        return Plan("", 0) if situation.outcome is Outcome.WON else None
    plan = yield from _tour(referee.maze, situation.cell, sorted(situation.gems))
    if plan is None or situation.hunter is None:
        return plan
    # A hunter can only make things slower, so a tour that escapes it is still the best.
    if (yield from _wins(referee, situation, plan.moves)):
        return plan
    return (yield from _outwit(referee, situation))


def _tour(maze: Maze, source: Cell, gems: Sequence[Cell]) -> Work[Plan | None]:
    """Through every gem in the best order, then to a goal (which None stands for)."""
    legs: dict[tuple[Cell | None, Cell | None], Plan] = {}
    pairs = [(a, b) for a in (source, *gems) for b in gems if a != b]
    for a, b in [*pairs, *((a, None) for a in gems or [source])]:
        route = yield from cheapest_route(maze, a, b)
        if route is None:
            return None
        legs[a, b] = Plan((yield from moves_along(route)), route.cost)
    # Held and Karp: of the ways to collect a set of gems and end on one, only the best matters.
    best: dict[tuple[int, Cell], tuple[int, tuple[Cell, ...]]] = {(0, source): (0, (source,))}
    for _ in gems:
        shorter, best = best, {}
        for (held, last), (ticks, order) in shorter.items():
            for index, gem in enumerate(gems):
                if not held >> index & 1:
                    key, cost = (held | 1 << index, gem), ticks + legs[last, gem].ticks
                    if key not in best or cost < best[key][0]:
                        best[key] = cost, (*order, gem)
            yield None
    ticks, order = min((t + legs[order[-1], None].ticks, order) for t, order in best.values())
    return Plan("".join(legs[pair].moves for pair in pairwise([*order, None])), ticks)


def _wins(referee: Referee, situation: Situation, moves: str) -> Work[bool]:
    for move in moves:
        turn = referee.apply(situation, Move(move))
        if turn is None:
            break
        situation = turn.after
        yield CHORE
    return situation.outcome is Outcome.WON


def _outwit(referee: Referee, first: Situation) -> Work[Plan | None]:
    """A*, over whole situations instead of cells."""
    estimate = yield from _estimator(referee.maze, first)
    came_from: dict[Situation, tuple[Situation, Move]] = {}
    cost_so_far = {first: 0}
    entries = count(1)
    frontier = [(0, 0, 0, first)]
    while frontier:
        _, _, ticks, situation = heappop(frontier)
        if ticks > cost_so_far[situation]:
            continue  # a stale entry
        if situation.outcome is Outcome.WON:
            return Plan(_moves_to(situation, came_from), ticks)
        if len(cost_so_far) > MAX_SITUATIONS:
            raise GaveUp(f"the hunter makes more than {MAX_SITUATIONS:,} situations to search")
        for move in reversed(Move):  # a wait first, so that a hint never paces to and fro
            turn = referee.apply(situation, move)
            if turn is None:
                continue
            after, cost = turn.after, ticks + turn.ticks
            if after.outcome is not Outcome.CAUGHT and cost < cost_so_far.get(after, inf):
                came_from[after], cost_so_far[after] = (situation, move), cost
                heappush(frontier, (cost + estimate(after), next(entries), cost, after))
            yield CHORE  # a tracker's turn is a search of its own
    return None


def _estimator(maze: Maze, first: Situation) -> Work[Callable[[Situation], int]]:
    """At least how many ticks a win still takes: those to the goal by way of the worst gem."""
    to_gem = {}
    for gem in first.gems:
        to_gem[gem] = yield from _ticks_to(maze, gem, first.cell)
    if len(maze.goals) > 1:
        return lambda now: max([0, *(to_gem[gem](now.cell) for gem in now.gems)])
    to_goal = yield from _ticks_to(maze, min(maze.goals), first.cell)
    return lambda now: max(
        [to_goal(now.cell), *(to_gem[gem](now.cell) + to_goal(gem) for gem in now.gems)]
    )


def _ticks_to(maze: Maze, target: Cell, source: Cell) -> Work[Callable[[Cell], int]]:
    """The cost from any cell to the target: exact out to `source`, and never too high beyond."""
    flood = yield from run_out(Search(maze.with_ends(target, [source]), SOLVERS["dijkstra"]))
    is_done, cost_back = Moment(flood).has_left, flood.record.cost_so_far
    # Walked the other way, a route pays for entering the target instead of for entering the cell.
    return lambda cell: (
        cost_back[cell if is_done(cell) else source] + maze.cost(target) - maze.cost(cell)
    )


def _moves_to(situation: Situation, came_from: dict[Situation, tuple[Situation, Move]]) -> str:
    moves = []
    while situation in came_from:
        situation, move = came_from[situation]
        moves.append(move)
    return "".join(reversed(moves))
