"""What is asked of an answer, and what is said of it."""

from enum import Enum
from typing import NamedTuple

from ...maze import Maze, Order, Route
from ...search import Solver
from ...search.algorithms.frontiers import Ties
from ...text import plural, printable

_QUOTED = 100  # characters


class AnswerRules(NamedTuple):
    shortest: bool = False
    """The route must have the fewest moves."""
    visited: bool = False
    """Stars mark visited cells, so they need only contain a route."""
    cheapest: bool = False
    like: Solver | None = None
    order: Order | None = None
    """With `like`: the order of directions, which leaves the algorithm no choice."""
    ties: Ties | None = None
    """With `like`: the rule for ties, if one was named."""

    @property
    def fixes_the_route(self) -> bool:
        """With a heap that takes a rule for ties, as well as an order."""
        return bool(
            self.like and self.order and (self.ties or "ties" not in self.like.option_names)
        )

    def by_cost(self, maze: Maze) -> bool:
        """Where both are asked, as of A*, the moves count unless there is mud."""
        return self.cheapest and (maze.has_mud or not self.shortest)


class Fault(Enum):
    """The ways not to be right. The values appear in JSON, so scripts rely on them."""

    THROUGH_WALL = "through-wall"
    GAP = "gap"
    UNFINISHED = "unfinished"
    DEAD_END = "dead-end"
    OUT_OF_REACH = "out-of-reach"
    MAZE_CHANGED = "maze-changed"
    MISSED_SOLUTION = "missed-solution"
    FALSE_SOLUTION = "false-solution"
    NOT_SHORTEST = "not-shortest"
    NOT_CHEAPEST = "not-cheapest"
    CRASH = "crash"
    ENDLESS = "endless"
    FLOOD = "flood"
    OTHER_ORDER = "other-order"
    # These leave the verdict unclear.
    NO_ANSWER = "no-answer"
    NO_ROUTE = "no-route"
    WAITING = "waiting"
    SLOW = "slow"
    NOT_RUN = "not-run"
    NO_SOLVE = "no-solve"
    PYTHON_LIMIT = "python-limit"
    PIECES = "pieces"


_UNCLEAR = {
    *(Fault.NO_ANSWER, Fault.NO_ROUTE, Fault.WAITING, Fault.SLOW, Fault.NOT_RUN),
    *(Fault.NO_SOLVE, Fault.PYTHON_LIMIT, Fault.PIECES),
}


class Verdict(NamedTuple):
    fault: Fault | None
    reason: str
    moves: int | None = None
    """Of a right route, where the answer shows just one."""
    notes: tuple[str, ...] = ()
    """What is worth pointing out, but doesn't change the verdict."""

    @property
    def correct(self) -> bool | None:
        """None if that is unclear."""
        return None if self.fault in _UNCLEAR else self.fault is None


def missed_solution(route: Route) -> Verdict:
    ends = " to ".join(map(route.maze.label, route.cells[[0, -1]].tolist()))
    one = f"there is one of {plural(route.moves, 'move')} from {ends}"
    return Verdict(Fault.MISSED_SOLUTION, f'the answer is "no solution", but {one}')


def quoted(lines: list[str]) -> str:
    """The end of what was printed, on one line and in quotes."""
    last = [line.strip()[-2 * _QUOTED :] for line in lines[-50:] if line.strip()][-3:]
    text = printable(" / ".join(last))
    return f'"...{text[-_QUOTED:]}"' if len(text) > _QUOTED else f'"{text}"'
