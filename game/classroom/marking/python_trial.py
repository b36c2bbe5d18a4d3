"""A user's Python solver on one trial maze: is its route right, and its order the reference's?"""

from collections import Counter
from typing import NamedTuple

from ...formats import render
from ...machine import finish
from ...maze import DEFAULT_ORDER, Maze, Order, Route
from ...search import Search, Solver
from ..running.replay import Failed
from ..running.user_solver import Limits, with_limits
from .first_difference import first_difference
from .route_check import fewest_moves
from .trials import TrialResult
from .verdict import Fault, Verdict, too_long

_STEPS = 100_000  # 250 for each cell of the largest trial
_CUT_SHORT = (Fault.CRASH, Fault.ENDLESS, Fault.PYTHON_LIMIT)


class PythonTrial(NamedTuple):
    solver: Solver
    shortest: bool = False
    like: Solver | None = None
    order: Order = DEFAULT_ORDER

    def attempt(self, maze: Maze, seconds: float) -> TrialResult:
        solver = with_limits(self.solver, Limits(_STEPS, silence=seconds, seconds=seconds))
        search = finish(Search(maze, solver, self.order))
        attempt = self._answer(search)
        if not self.like or attempt.verdict.fault in _CUT_SHORT:
            return attempt
        departure = first_difference(search, finish(Search(maze, self.like, self.order)))
        if not departure:
            return attempt
        reason = departure.describe(maze, self.like.label)
        fault = attempt.verdict.fault
        if fault:
            reason = f"{attempt.verdict.reason}; {reason}"
        verdict = Verdict(fault or Fault.OTHER_ORDER, reason)
        return attempt._replace(verdict=verdict, departure=departure)

    def _answer(self, search: Search) -> TrialResult:
        maze, route = search.maze, search.route
        if error := search.failure:
            fault = error.fault if isinstance(error, Failed) else Fault.NO_ANSWER
            picture = render(maze, marked=search.record.stood_on())
            return TrialResult(
                maze, Verdict(fault, str(error)), ["It explored", *picture.split("\n")]
            )
        if not route:
            return TrialResult(maze, Verdict(None, "there is no solution"), ["None"])
        picture = render(maze, marked=route.cells)
        return TrialResult(maze, self._judge(route), ["It returned", *picture.split("\n")])

    def _judge(self, route: Route) -> Verdict:
        """The route is known to lead from the start to a goal."""
        cell, times = Counter(route.cells.tolist()).most_common(1)[0]
        if times > 1:
            reason = (
                f"a dead end is left in its route, which comes back to {route.maze.label(cell)}"
            )
            return Verdict(Fault.DEAD_END, reason)
        best = fewest_moves(route.maze)
        # Mud comes with a solver to be like that minds it, and rightly takes more moves round it.
        if self.shortest and not route.maze.has_mud and best and route.moves > best.moves:
            return too_long(route.moves, best)
        return Verdict(None, "the route leads from the start to the goal")
