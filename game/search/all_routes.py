"""Every route that never crosses itself, in the order in which DFS would find them."""

from array import array
from collections import defaultdict
from collections.abc import Callable

import numpy as np

from ..machine import CHORE, Status, Task, Work, run_out
from ..maze import DEFAULT_ORDER, Cell, Maze, Order, Route, Turns
from .algorithms.bfs import breadth_first
from .algorithms.tables import NOWHERE
from .fewest_turns import straightest
from .graphs.flood import flood
from .registry import SOLVERS
from .search import Search, refusal

DEFAULT_LIMIT = 100
_FIRST_CHECK = 64  # steps without a route after which the goals' side is looked at
_STRETCH = 1 << 14  # moves whose turns are counted in one chore


class AllRoutes:
    """The machine that lists up to `limit` routes, and finds the two best of all.

    Raise `limit` at any time, and it runs on from where it stopped.
    """

    def __init__(self, maze: Maze, order: Order = DEFAULT_ORDER, limit: int = DEFAULT_LIMIT):
        self.maze = maze
        self.limit = limit
        self.gave_up = refusal(maze, "routes that never cross themselves take no account of that")
        self.shortest: Route | None = None
        """The fewest moves of all routes, listed or not."""
        self.fewest_turns: Route | None = None
        """The fewest turns of all routes, listed or not."""
        self._found: list[Route] = []  # up to one past the limit, which shows that there are more
        self._best = Task(self._find_best(order))
        self._list = Task(_list_routes(maze, order, self._keep))

    @property
    def steps(self) -> int:
        return self._best.steps + self._list.steps

    @property
    def routes(self) -> list[Route]:
        return self._found[: self.limit]

    @property
    def complete(self) -> bool:
        """Whether it is sure that no other route exists."""
        return self._list.status is Status.DONE and len(self._found) <= self.limit

    @property
    def status(self) -> Status:
        if self.gave_up:
            return Status.GAVE_UP
        if self._is_listing() or self._best.status is Status.RUNNING:
            return Status.RUNNING
        return Status.DONE if self._found else Status.NO_SOLUTION

    def _is_listing(self) -> bool:
        return self._list.status is Status.RUNNING and len(self._found) <= self.limit

    def advance(self, steps: int) -> None:
        """One route comes first, so that there is something to look at; then the two best."""
        seeking = self._found and self._best.status is Status.RUNNING
        (self._list if self._is_listing() and not seeking else self._best).advance(steps)

    def _find_best(self, order: Order) -> Work[None]:
        if not self._found:
            return
        shortest = (yield from run_out(Search(self.maze, SOLVERS["bfs"], order))).route
        assert shortest
        self.shortest = yield from _measured(shortest)
        fewest_turns = yield from straightest(self.maze, order)
        assert fewest_turns
        self.fewest_turns = yield from _measured(fewest_turns)

    def _keep(self, route: Route) -> Work[None]:
        self._found.append((yield from _measured(route)))
        yield CHORE  # so that `advance` looks at the limit


def _list_routes(maze: Maze, order: Order, keep: Callable[[Route], Work[None]]) -> Work[None]:
    """Backtracking that remembers its failures, so the next route is a linear time away.

    A cell that led nowhere stays barred until a cell that did lead somewhere is given up, since
    only that can open a new way. And a part of the maze that failed before can't fail again in the
    hunt for the same route: it now touches cells that are known to lead to a goal.

    In an open room the route often walls the goal in, and would then try all the rest of the room.
    So each time that a hunt's length doubles, a short search from the goals looks for that.
    """
    yield from maze.prepare()
    exits, moves = maze.exits, maze.moves(order)
    route, tried = array("i", [maze.start]), bytearray(1)
    on_route = np.zeros(maze.size, np.uint8).data
    on_route[maze.start] = True
    failed_in, attempt = np.zeros(maze.size, np.int32).data, 1
    proven = 0  # this many cells, from the start, are part of a route that was found
    steps, next_check = 0, _FIRST_CHECK
    while route:
        cell, steps = route[-1], steps + 1
        if cell in maze.goals:
            proven, steps, next_check = len(route), 0, _FIRST_CHECK
            yield from keep(Route(maze, np.array(route)))
        elif steps == next_check:
            next_check *= 2
            if touched := (yield from _beside_goals(maze, on_route, steps // 8)):
                useful = np.flatnonzero(np.isin(route, touched))[-1] + 1
                tried[useful:] = bytes([len(order)]) * (len(route) - useful)
            continue
        elif tried[-1] < len(ways := moves[exits[cell]]):
            neighbor = cell + ways[tried[-1]]
            tried[-1] += 1
            if not on_route[neighbor] and failed_in[neighbor] != attempt:
                on_route[neighbor] = True
                route.append(neighbor)
                tried.append(0)
                yield None
            continue
        if len(route) == proven:
            proven, attempt = proven - 1, attempt + 1
        else:
            failed_in[cell] = attempt
        on_route[route.pop()] = False
        tried.pop()
        yield None


def _beside_goals(maze: Maze, on_route: memoryview, most: int) -> Work[list[Cell]]:
    """The route's cells from which a goal can still be reached, if `most` steps find them all."""

    def onward(cell: Cell) -> list[Cell]:
        return [] if on_route[cell] else maze.neighbors(cell)

    came_from: dict[Cell, Cell] = defaultdict(lambda: NOWHERE)
    for goal in maze.goals:
        for _ in breadth_first(flood(goal, onward), came_from):
            if (most := most - 1) < 0:
                return []
            yield None
    return [cell for cell in came_from if on_route[cell]]


def _measured(route: Route) -> Work[Route]:
    """The route, with its turns counted a stretch at a time: millions at once stall a frame."""
    cells, area = route.cells, route.maze.rows * route.maze.cols
    first, turns = 0, Turns(0, 0, 0)
    while first < route.moves:
        # Stretches share one level move, which carries the heading from one to the next.
        last = first + _STRETCH
        while last < route.moves and cells[last] // area != cells[last + 1] // area:
            last += 1
        stretch = Route(route.maze, cells[first : last + 2]).turns
        first, turns = last, Turns(*(a + b for a, b in zip(turns, stretch, strict=True)))
        yield CHORE
    route.turns = turns
    return route
