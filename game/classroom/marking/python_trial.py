"""A user's Python solver on one trial maze: is its route right, and its order the algorithm's?"""

import time
from itertools import pairwise
from typing import NamedTuple

from ...formats import render
from ...machine import finish
from ...maze import DEFAULT_ORDER, Cell, Maze
from ...search import Search, Solver
from ..running.replay import Failed
from ..running.user_solver import Limits, with_limits
from .first_difference import first_difference
from .route_check import judge_route
from .trials import TrialResult
from .verdict import AnswerRules, Fault, Verdict

_STEPS = 100_000  # 250 for each cell of the largest trial


class PythonTrial(NamedTuple):
    solver: Solver
    rules: AnswerRules

    def attempt(self, maze: Maze, seconds: float) -> TrialResult:
        solver = with_limits(self.solver, Limits(_STEPS, silence=seconds, seconds=seconds))
        began = time.monotonic()
        search = finish(Search(maze, solver, self.rules.order or DEFAULT_ORDER))
        result = self._answer(search)._replace(seconds=time.monotonic() - began)
        like, fault = self.rules.like, result.verdict.fault
        if fault is Fault.ENDLESS and _is_deepening(search.record.stood_on().tolist()):
            return result._replace(is_left_out=True)
        if not like or result.verdict.correct is None or fault in (Fault.CRASH, Fault.ENDLESS):
            return result
        if not (difference := first_difference(search, self.rules)):
            return result
        reason = difference.describe(maze, like.label)
        if fault:
            reason = f"{result.verdict.reason}; {reason}"
        verdict = Verdict(fault or Fault.OTHER_ORDER, reason)
        return result._replace(verdict=verdict, difference=difference)

    def _answer(self, search: Search) -> TrialResult:
        maze, route = search.maze, search.route
        if error := search.failure:
            fault = error.fault if isinstance(error, Failed) else Fault.NO_ANSWER
            picture = render(maze, marked=search.record.stood_on())
            verdict = Verdict(fault, str(error))
            return TrialResult(maze, verdict, ["It explored", *picture.split("\n")])
        if not route:
            return TrialResult(maze, Verdict(None, "there is no solution"), ["None"])
        verdict = judge_route(route, self.rules._replace(like=None))
        picture = render(maze, marked=route.cells)
        return TrialResult(maze, verdict, ["It returned", *picture.split("\n")])


def _is_deepening(calls: list[Cell]) -> bool:
    """Whether a solver that ran out of steps was searching afresh, and deeper each time.

    That takes exponential time where there are loops, however rightly it is written. One that
    has come to repeat itself is in an endless loop all the same.
    """
    text = "".join(map(chr, calls))
    ending = text[len(text) // 4 :]
    if text[::2].startswith(text[1::2]) or text.find(ending) < len(text) - len(ending):
        return False
    if text[0] == text[1]:  # its first round asks about the start alone
        return True
    rounds = text.split(text[0], 4)[1:-1]
    return len(rounds) > 1 and all(_grows(before, after) for before, after in pairwise(rounds))


def _grows(before: str, after: str) -> bool:
    rest = iter(after)
    return len(after) > len(before) and all(cell in rest for cell in before)
