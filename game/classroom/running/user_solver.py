"""A user's Python as a Solver. A file runs in a child process, and nothing it says is trusted."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ...maze import COSTS
from ...search import Frontier, Graph, GridGraph, LevelGraph, Solver, State
from ...search.algorithms.tables import Steps, Table
from ...text import printable
from ..marking.claim import is_denial
from ..marking.verdict import Fault
from .child import NoAnswer, UserMaze, endless, route_cells
from .replay import Calls, Failed, replay
from .solver_process import messages_from_child
from .user_level import UserLevel


class Limits(NamedTuple):
    """What a solver may spend on a small maze before it counts as stuck."""

    steps: int = 200_000
    silence: float = 5
    """Seconds between two steps."""
    seconds: float = 60
    memory: int = 1 << 30
    """Bytes."""

    def for_graph(self, graph: Graph) -> "Limits":
        return Limits(
            self.steps + 7 * graph.maze.size + graph.size,
            self.silence + graph.maze.size // 500_000,
            self.seconds + graph.size // 20_000,
            self.memory + 200 * graph.size,
        )


@dataclass(frozen=True)
class FileAlgorithm:
    path: Path
    quiet: bool = False
    limits: Limits = Limits()  # noqa: RUF009  # a tuple

    def __call__(self, graph: Graph, came_from: Table) -> Steps:
        with closing(self.calls(graph)) as calls:
            return (yield from replay(graph, came_from, calls))

    def calls(self, graph: Graph, **task: object) -> Calls:
        """`task` adds to the job that the child is given."""
        limits, route = self.limits.for_graph(graph), list[int]()
        job = _input(self.path, graph, limits, task)
        with closing(messages_from_child(job, patience=2 * limits.silence + 2)) as messages:
            for kind, value in messages:
                if kind == "calls":
                    yield from value
                elif kind in ("route", "wait"):
                    route += value or ()
                    yield None
                elif kind == "print":
                    self._echo(value)
                elif kind == "done" or (kind == "crash" and not task and is_denial(value)):
                    break
                else:
                    raise Failed(Fault(kind), printable(value))
        return route

    def _echo(self, printed: str) -> None:
        if printed and not self.quiet and sys.stderr:
            lines = (printable(f"{self.path.name}: {line}") for line in printed.splitlines())
            print("\n".join(lines), file=sys.stderr)


def user_solver(name: str, path: Path, *, quiet: bool) -> Solver:
    label, algorithm = printable(path.name), FileAlgorithm(path, quiet)
    return Solver(name, label, "your solver", Frontier.UNSEEN, algorithm, file=path)


def function_solver(solve: Callable[[Any], Any]) -> Solver:
    """A function of the caller's own program. It runs there, and may raise."""

    def calls(graph: Graph) -> Calls:
        asked: list[State] = []
        most = Limits().for_graph(graph).steps

        def on_step(state: State) -> None:
            if len(asked) == most:
                raise endless(most)
            asked.append(state)

        try:
            route = route_cells(solve(as_user_sees(graph, on_step)), by_cells(graph), most)
        except NoAnswer as stop:
            yield from asked
            raise Failed(Fault(stop.kind), str(stop)) from None
        yield from asked
        return route

    def algorithm(graph: Graph, came_from: Table) -> Steps:
        return replay(graph, came_from, calls(graph))

    name = getattr(solve, "__name__", "solve")
    return Solver(name, name, "your solver", Frontier.UNSEEN, algorithm)


def as_user_sees(graph: Graph, on_step: Callable[[State], object] = bool) -> UserMaze | UserLevel:
    plain = by_cells(graph, on_step)
    return UserLevel(graph, plain, on_step) if isinstance(graph, LevelGraph) else plain


def by_cells(graph: Graph, on_step: Callable[[State], object] = bool) -> UserMaze:
    return UserMaze(_job(graph), _grid(graph).exits.data, _costs(graph), on_step)


def with_limits(solver: Solver, limits: Limits) -> Solver:
    """The same solver under other limits. A built-in one needs none."""
    if not isinstance(solver.algorithm, FileAlgorithm):
        return solver
    return replace(solver, algorithm=replace(solver.algorithm, limits=limits))


def _grid(graph: Graph) -> GridGraph:
    """A level's `neighbors` come from its own graph, so any order will do for its cells."""
    return graph if isinstance(graph, GridGraph) else GridGraph(graph.maze)


def _job(graph: Graph) -> dict[str, Any]:
    maze, letters, grid = graph.maze, "".join(graph.order).strip("."), _grid(graph)
    level = {"header": dict(maze.header), "stairs_everywhere": maze.stairs_everywhere}
    return {
        "shape": maze.tiles.shape,
        "start": maze.start,
        "goals": sorted(maze.goals),
        "moves": grid.offsets,
        "exit_bytes": grid.exits.itemsize,
        "order": letters,
        "states": graph.size,
        "level": level if isinstance(graph, LevelGraph) else None,
    }


def _costs(graph: Graph) -> memoryview:
    return np.array(COSTS, np.uint8)[graph.maze.tiles.reshape(-1)].data


def _input(
    path: Path, graph: Graph, limits: Limits, task: dict[str, object]
) -> Iterator[bytes | memoryview]:
    """What the child reads. This runs in the thread that talks to it."""
    job = _job(graph) | limits._asdict() | {"path": str(path)}
    yield json.dumps(job | task).encode() + b"\n"
    yield _grid(graph).exits.data
    yield _costs(graph)
    if job["level"]:
        yield graph.maze.tiles.tobytes()
