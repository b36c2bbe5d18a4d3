"""One solver at work on one maze."""

from itertools import islice

from ..machine import CHORE, State, Work
from ..maze import DEFAULT_ORDER, Maze, Order, Route
from .recording.record import Record
from .solver import Frontier, GaveUp, Solver

_BACKLOG = 1 << 14  # steps that the timeline takes in at once, unless somebody looks sooner
_STRETCH = 1 << 17  # moves of a route that are costed in one chore


class Search:
    """The machine that runs a solver. Look at it through a `Moment`."""

    def __init__(self, maze: Maze, solver: Solver, order: Order = DEFAULT_ORDER) -> None:
        self.maze = maze
        self.solver = solver
        self.order = order
        self.record = Record(maze, order, stacked=solver.frontier is Frontier.STACK)
        self.state = State.RUNNING
        self.route: Route | None = None
        self.gave_up: str | None = None
        self._body = self._run()

    @property
    def steps(self) -> int:
        return self.record.steps

    def advance(self, steps: int) -> None:
        any(islice(self._body, steps))  # `any` stops early at the first chore
        if len(self.record.timeline.backlog) >= _BACKLOG:
            self.record.timeline.catch_up()

    def close(self) -> None:
        """Abandon the search and free its memory at once."""
        self._body.close()

    def _run(self) -> Work[None]:
        yield from self.maze.prepare()
        try:
            route = yield from self.solver.body(self.maze, self.record, self.order)
        except GaveUp as reason:
            self.state, self.gave_up = State.GAVE_UP, str(reason)
        else:
            if route:
                yield from _count_mud(route)
            self.route, self.state = route, State.DONE if route else State.NO_SOLUTION


def _count_mud(route: Route) -> Work[None]:
    """Ahead of time and in stretches, or the first look at a long route's cost would stall."""
    mud = 0
    for first in range(0, route.moves, _STRETCH):
        if first:
            yield CHORE
        mud += Route(route.maze, route.cells[first : first + _STRETCH + 1]).mud
    route.mud = mud
