"""One solver at work on one maze."""

from collections.abc import Generator, Iterator

import numpy as np

from ..machine import BATCH, Status, Work
from ..maze import DEFAULT_ORDER, Maze, Move, Order, Route, Tile, read_pieces
from .algorithms.tables import gathered
from .estimates import prepare_estimate
from .graphs.diagonal import grid_of
from .graphs.graph import GaveUp, Graph, State, States, one_move
from .graphs.jumps import JumpGraph
from .graphs.level import LevelGraph
from .graphs.tracker import referee_for
from .recording.deepening_record import DeepeningRecord
from .recording.heap_record import HeapRecord
from .recording.queue_record import QueueRecord
from .recording.record import Record
from .recording.stack_record import StackRecord
from .solver import Frontier, Solver, SolverOptions

_RECURSIVE_BATCH = 32  # steps; each one passes through every open call


def graph_of(maze: Maze, order: Order = DEFAULT_ORDER) -> Graph:
    """The whole level, with its pieces. Waiting is tried last."""
    if not read_pieces(maze).describe(maze):
        return grid_of(maze, order)
    return LevelGraph(referee_for(maze), [*(Move(s.letter) for s in maze.sides(order)), Move.WAIT])


def refusal(maze: Maze, why: str) -> str:
    """What to say where only a plain maze with straight moves will do. Nothing, if it is one."""
    return _refusal(maze, why, why)


def _refusal(maze: Maze, of_pieces: str, of_diagonals: str) -> str:
    """From a reason against each, if there is one."""
    if of_pieces and (what := (pieces := read_pieces(maze)).describe(maze)):
        advice = f"; {pieces.options_to_drop(maze)} leaves a plain maze"
        can_drop = not maze.has(Tile.ICE, Tile.HOLE)
        return f"this level has {what}, and {of_pieces}{advice if can_drop else ''}"
    if of_diagonals and maze.diagonal:
        return f"this maze has diagonal moves, and {of_diagonals}; --no-diagonal leaves them out"
    return ""


def _record_of(graph: Graph, solver: Solver) -> Record:
    """Where no state can come back to the frontier, a record takes much less time and room."""
    if solver.frontier is Frontier.STACK:
        return (DeepeningRecord if solver.deepens else StackRecord)(graph, solver)
    is_usual = solver.options == SolverOptions() and graph.unit == 1
    if solver.frontier is Frontier.HEAP and not is_usual:
        return HeapRecord(graph, solver)
    return QueueRecord(graph, solver)


class Search:
    """The machine that runs a solver, and keeps its record. Look at it through a `Moment`."""

    def __init__(
        self, maze: Maze, solver: Solver, order: Order = DEFAULT_ORDER, graph: Graph | None = None
    ) -> None:
        self.maze, self.solver, self.order = maze, solver, order
        self.graph = graph or (solver.graph or graph_of)(maze, order)
        self.record = _record_of(self.graph, solver)
        self.status = Status.RUNNING
        self.route: Route | None = None
        self.route_states: States = np.zeros(0, np.int32)
        self.failure: GaveUp | None = None
        self._batch = min(self.graph.batch, _RECURSIVE_BATCH if solver.recurses else 1 << 14)
        self._body = self._run()

    @property
    def steps(self) -> int:
        return self.record.steps

    @property
    def gave_up(self) -> str | None:
        return str(self.failure) if self.failure else None

    def advance(self, steps: int) -> None:
        if steps and self.status is Status.RUNNING:
            self.record.follow(
                self._body, min(steps, self._batch, self.record.step_limit - self.steps)
            )
            if self.steps == self.record.step_limit:
                self._stop(self.record.too_long())
                self.close()

    def close(self) -> None:
        """Abandon the search and free its memory at once."""
        self._body.close()
        self._stop(GaveUp("it was stopped"))

    def _stop(self, failure: GaveUp) -> None:
        if self.status is Status.RUNNING:
            self.status, self.failure = Status.GAVE_UP, failure.with_traceback(None)

    def _run(self) -> Generator[State | None, None, None]:
        try:
            yield from _in_pauses(self._prepare())
            way_back = yield from self.solver.algorithm(self.graph, *self.record.tools())
            if way_back:
                yield from _in_pauses(self._unwind(way_back))
            elif self.solver.frontier is Frontier.STACK:
                yield self.graph.start  # popping the start is a step too
            self.status = Status.DONE if way_back else Status.NO_SOLUTION
        except GaveUp as failure:
            self._stop(failure)
        finally:
            self._stop(GaveUp("it was stopped"))

    def _prepare(self) -> Work[None]:
        maze, graph, solver = self.maze, self.graph, self.solver
        rules = "its rules know no diagonal moves" if maze.diagonal else ""
        if reason := _refusal(maze, solver.plain_only or rules, solver.straight_only):
            raise GaveUp(reason)
        yield from graph.prepare()
        yield from self.record.prepare()
        if isinstance(graph, JumpGraph):
            graph.came_from = self.record.came_from.data
        if "h" in solver.heap_terms:
            yield from prepare_estimate(graph, solver.options)
        elif solver.deepens:
            graph.cost, graph.unit = one_move, 1

    def _unwind(self, way_back: Iterator[State]) -> Work[None]:
        self.route_states = (yield from gathered(way_back))[::-1]
        self.route = yield from self.graph.route(self.route_states)


def _in_pauses(work: Work[None]) -> Iterator[None]:
    """Work that is no step of the search, with a pause after each chore or batch of it."""
    for count, chore in enumerate(work, 1):
        if chore or count % BATCH == 0:
            yield None
