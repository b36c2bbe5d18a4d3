"""One solver at work on one maze."""

from array import array
from collections.abc import Generator, Iterator
from itertools import islice

import numpy as np

from ..machine import BATCH, CHORE, Status, Work
from ..maze import DEFAULT_ORDER, Maze, Move, Order, Route, Tile, read_pieces
from .algorithms.frontiers import PriorityQueue
from .algorithms.tables import Steps
from .graphs.graph import GaveUp, Graph, State, States
from .graphs.grid import GridGraph
from .graphs.level import LevelGraph
from .graphs.tracker import referee_for
from .recording.queue_record import QueueRecord
from .recording.record import Record
from .recording.stack_record import StackRecord
from .solver import Frontier, Solver

_UNWIND = 4096  # states of a route that are traced back in one chore
_RECURSIVE_BATCH = 32  # steps; each one passes through every open call


def graph_of(maze: Maze, order: Order = DEFAULT_ORDER) -> Graph:
    """The whole level, with its pieces. Waiting is tried last."""
    if not read_pieces(maze).describe(maze):
        return GridGraph(maze, order)
    return LevelGraph(referee_for(maze), [*(Move(s.letter) for s in maze.sides(order)), Move.WAIT])


def refusal(maze: Maze, why: str) -> str:
    """What to say where only a plain maze will do. Nothing, if the maze is one."""
    pieces = read_pieces(maze)
    if not (what := pieces.describe(maze)):
        return ""
    way_round = f"; {pieces.options_to_drop(maze)} leaves a plain maze"
    return f"this level has {what}, and {why}{'' if maze.has(Tile.ICE, Tile.HOLE) else way_round}"


class Search:
    """The machine that runs a solver, and keeps its record. Look at it through a `Moment`."""

    def __init__(
        self, maze: Maze, solver: Solver, order: Order = DEFAULT_ORDER, graph: Graph | None = None
    ) -> None:
        self.maze, self.solver, self.order = maze, solver, order
        self.graph = graph or graph_of(maze, order)
        kind = StackRecord if solver.frontier is Frontier.STACK else QueueRecord
        self.record: Record = kind(self.graph, solver)
        self.status = Status.RUNNING
        self.route: Route | None = None
        self.route_states: States = np.zeros(0, np.int32)
        self.failure: GaveUp | None = None
        self._batch = min(self.graph.batch, _RECURSIVE_BATCH if solver.recurses else 1 << 16)
        self._body = self._run()

    @property
    def steps(self) -> int:
        return self.record.steps

    @property
    def gave_up(self) -> str | None:
        return str(self.failure) if self.failure else None

    def advance(self, steps: int) -> None:
        if steps and self.status is Status.RUNNING:
            self.record.follow(self._body, min(steps, self._batch))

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
            way_back = yield from self._begin()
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
        if self.solver.plain_only and (reason := refusal(self.maze, self.solver.plain_only)):
            raise GaveUp(reason)
        yield from self.maze.prepare()
        yield from self.record.prepare()
        if "h" in self.solver.heap_terms:
            yield from self.graph.prepare_estimate()

    def _begin(self) -> Steps:
        record, algorithm = self.record, self.solver.algorithm
        if isinstance(record, QueueRecord) and "g" in self.solver.heap_terms:
            heap = PriorityQueue(record.note_update)
            return algorithm(self.graph, record.came_from.data, record.cost_so_far.data, heap)
        return algorithm(self.graph, record.came_from.data)

    def _unwind(self, way_back: Iterator[State]) -> Work[None]:
        states = array("I", islice(way_back, _UNWIND))
        while part := list(islice(way_back, _UNWIND)):
            states.extend(part)
            yield CHORE
        self.route_states = np.frombuffer(states, np.int32)[::-1]
        self.route = yield from self.graph.route(self.route_states)


def _in_pauses(work: Work[None]) -> Iterator[None]:
    """Work that is no step of the search, with a pause after each chore or batch of it."""
    for count, chore in enumerate(work, 1):
        if chore or count % BATCH == 0:
            yield None
