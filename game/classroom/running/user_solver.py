"""A user's Python file as a Solver. It runs in a child process, and nothing it says is trusted."""

import json
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ...machine import CHORE, Work, run_out
from ...maze import MUD_COST, Cell, Maze, Order, Route, Tile
from ...search import SOLVERS, Frontier, GaveUp, Record, Search, Solver
from ...text import printable
from ..marking.verdict import Fault, missed_solution
from .replay import Replay
from .solver_process import Link, Message

_NAP = 0.0005  # seconds; without it, waiting would take a core from the solver
_SLICE = 512  # cells checked in one chore


class Failed(GaveUp):
    """A user's solver has no answer, or a wrong one."""

    def __init__(self, fault: Fault, reason: str) -> None:
        super().__init__(reason)
        self.fault = fault


class Limits(NamedTuple):
    """What a solver may spend on a small maze before it counts as stuck."""

    steps: int = 200_000
    silence: float = 5
    """Seconds between two steps."""
    seconds: float = 60
    memory: int = 1 << 30
    """Bytes."""

    def for_maze(self, maze: Maze) -> "Limits":
        return Limits(
            self.steps + 8 * maze.size,
            self.silence + maze.size // 500_000,
            self.seconds + maze.size // 20_000,
            self.memory + 200 * maze.size,
        )


@dataclass(frozen=True)
class UserBody:
    """The algorithm of a user's solver: replay its calls to `neighbors`, then check its answer."""

    path: Path
    quiet: bool = False
    limits: Limits = Limits()  # noqa: RUF009  # a tuple

    def __call__(self, maze: Maze, record: Record, order: Order) -> Work[Route | None]:
        replay = Replay(record, order)
        cells = yield from self._watch(maze, replay, order)
        if not cells:
            yield from _confirm_no_solution(maze)
            return None
        route = yield from _checked_route(maze, cells)
        replay.stand_on(int(route.cells[-1]))
        return route

    def _watch(self, maze: Maze, replay: Replay, order: Order) -> Work[list[Cell]]:
        """Take a step for each call that the solver makes. Returns the cells that it returned."""
        limits = self.limits.for_maze(maze)
        route = []
        with closing(Link(partial(_job, self.path, maze, order, limits))) as link:
            while True:
                kind, value = yield from _next_message(link, patience=2 * limits.silence + 2)
                if kind == "calls":
                    for cell in value:
                        replay.ask_about(cell)
                        yield None
                elif kind == "route":
                    route += value
                    yield CHORE
                elif kind == "print":
                    self._echo(value)
                elif kind == "done":
                    return route
                else:
                    raise Failed(Fault(kind), printable(value))

    def _echo(self, printed: str) -> None:
        if printed and not self.quiet and sys.stderr:
            lines = (printable(f"{self.path.name}: {line}") for line in printed.splitlines())
            print("\n".join(lines), file=sys.stderr)


def user_solver(name: str, path: Path, *, quiet: bool) -> Solver:
    label = printable(path.name)
    return Solver(name, label, "your solver", Frontier.NONE, UserBody(path, quiet))


def with_limits(solver: Solver, limits: Limits) -> Solver:
    """The same solver under other limits. A built-in one needs none."""
    if not isinstance(solver.body, UserBody):
        return solver
    return replace(solver, body=replace(solver.body, limits=limits))


def _job(path: Path, maze: Maze, order: Order, limits: Limits) -> Iterator[bytes | memoryview]:
    """What the child reads. This runs in the link's thread."""
    job = limits._asdict() | {
        "path": str(path),
        "folder": str(path.parent),
        "shape": maze.tiles.shape,
        "start": maze.start,
        "goals": sorted(maze.goals),
        "moves": maze.moves(order),
    }
    yield json.dumps(job).encode() + b"\n"
    yield maze.exits
    costs = np.ones(len(Tile), np.uint8)
    costs[[Tile.WALL, Tile.MUD]] = 0, MUD_COST
    yield costs[maze.tiles.reshape(-1)].data


def _next_message(link: Link, patience: float) -> Work[Message]:
    """The child keeps to its limits by itself, unless one long operation holds all its threads."""
    waited, then = 0.0, time.monotonic()
    while not (message := link.receive()):
        if waited > patience:
            raise Failed(
                Fault.ENDLESS, f"it took no step for {patience:g} s, so it is probably stuck"
            )
        time.sleep(_NAP)
        yield CHORE
        now = time.monotonic()
        waited, then = waited + min(now - then, 0.1), now  # a longer gap was a pause
    return message


def _checked_route(maze: Maze, cells: Sequence[Cell]) -> Work[Route]:
    """The route, up to the first goal that it reaches, if every move on it can be made."""
    first, last = cells[0], cells[-1]
    if first != maze.start:
        if last == maze.start and first in maze.goals:
            raise Failed(Fault.GAP, "its route runs backwards, from the goal to the start")
        start = maze.label(maze.start)
        raise Failed(
            Fault.GAP, f"its route begins at {maze.label(first)}, not at the start {start}"
        )
    walked = np.zeros(len(cells), np.int32)
    walked[0], moves = first, 0
    for here, there in pairwise(cells):
        if here in maze.goals:
            break
        if there == here:
            raise Failed(Fault.GAP, f"its route has {maze.label(here)} twice in a row")
        if there not in maze.neighbors(here):
            raise Failed(
                Fault.GAP, f"its route has a gap from {maze.label(here)} to {maze.label(there)}"
            )
        moves += 1
        walked[moves] = there
        if moves % _SLICE == 0:
            yield CHORE
    if cells[moves] not in maze.goals:
        raise Failed(
            Fault.UNFINISHED, f"its route never reaches the goal: it ends at {maze.label(last)}"
        )
    return Route(maze, walked[: moves + 1])


def _confirm_no_solution(maze: Maze) -> Work[None]:
    search = yield from run_out(Search(maze, SOLVERS["bfs"]))
    if search.route:
        raise Failed(Fault.MISSED_SOLUTION, missed_solution(search.route).reason)
