"""What is said of an answer."""

from enum import Enum
from typing import NamedTuple

from ...maze import Route
from ...text import plural


class Fault(Enum):
    """The ways to be wrong. The values appear in JSON, so scripts rely on them."""

    THROUGH_WALL = "through-wall"
    GAP = "gap"
    UNFINISHED = "unfinished"
    DEAD_END = "dead-end"
    MAZE_CHANGED = "maze-changed"
    MISSED_SOLUTION = "missed-solution"
    FALSE_SOLUTION = "false-solution"
    NOT_SHORTEST = "not-shortest"
    NO_ANSWER = "no-answer"
    CRASH = "crash"
    ENDLESS = "endless"
    FLOOD = "flood"
    OTHER_ORDER = "other-order"
    PYTHON_LIMIT = "python-limit"
    """Not the solver's fault: Python allows no deeper recursion. The verdict is unclear."""


class Verdict(NamedTuple):
    fault: Fault | None
    reason: str

    @property
    def correct(self) -> bool:
        return self.fault is None


def too_long(moves: int, best: Route) -> Verdict:
    reason = f"the route is not the shortest: it has {moves:,} moves, and {best.moves:,} would do"
    return Verdict(Fault.NOT_SHORTEST, reason)


def missed_solution(route: Route) -> Verdict:
    ends = " to ".join(map(route.maze.label, route.cells[[0, -1]].tolist()))
    one = f"there is one of {plural(route.moves, 'move')} from {ends}"
    return Verdict(Fault.MISSED_SOLUTION, f'the answer is "no solution", but {one}')
