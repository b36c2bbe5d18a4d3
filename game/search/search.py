"""One solver at work on one maze."""

from itertools import islice

from game.machine import State, Work
from game.maze import DEFAULT_ORDER, Maze, Order, Route
from game.search.record import Record
from game.search.solver import Frontier, GaveUp, Solver


class Search:
    """The machine that runs a solver. Look at it through a `Moment`."""

    def __init__(self, maze: Maze, solver: Solver, order: Order = DEFAULT_ORDER) -> None:
        self.maze = maze
        self.solver = solver
        self.order = order
        self.record = Record(maze)
        self.state = State.RUNNING
        self.route: Route | None = None
        self.gave_up: str | None = None
        self._body = self._run()

    @property
    def steps(self) -> int:
        return self.record.steps

    def advance(self, steps: int) -> None:
        any(islice(self._body, steps))  # `any` stops early at the first chore
        if self.solver.frontier is Frontier.STACK:
            self.record.stack_sizes.catch_up()
        else:
            self.record.keep_checkpoint()

    def close(self) -> None:
        """Abandon the search and free its memory at once."""
        self._body.close()

    def _run(self) -> Work[None]:
        yield from self.maze.prepare()
        try:
            self.route = yield from self.solver.body(self.maze, self.record, self.order)
        except GaveUp as reason:
            self.state, self.gave_up = State.GAVE_UP, str(reason)
        else:
            self.state = State.DONE if self.route else State.NO_SOLUTION
