"""Several solvers on one maze, one step each a tick."""

from collections.abc import Iterable

from ..machine import Status
from ..maze import DEFAULT_ORDER, Maze, Order
from .search import Search
from .solver import Solver

MOST_LANES = 6


class Race:
    """The machine that keeps its lanes in lockstep. Its steps are the ticks that all have run."""

    def __init__(self, maze: Maze, solvers: Iterable[Solver], order: Order = DEFAULT_ORDER) -> None:
        self.maze = maze
        self.lanes = [Search(maze, solver, order) for solver in solvers]

    def _running(self) -> list[Search]:
        return [lane for lane in self.lanes if lane.status is Status.RUNNING]

    @property
    def status(self) -> Status:
        return Status.RUNNING if self._running() else Status.DONE

    @property
    def steps(self) -> int:
        last = max(lane.steps for lane in self.lanes)
        return min((lane.steps for lane in self._running()), default=last)

    def advance(self, steps: int) -> None:
        tick = self.steps + steps
        for lane in self._running():
            lane.advance(max(0, tick - lane.steps))

    def close(self) -> None:
        for lane in self.lanes:
            lane.close()
