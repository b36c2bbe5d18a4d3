"""The process in which a user's solver runs. For a plain maze it imports nothing of ours.

Standard input brings a line of JSON that describes the job, then a byte of exits and a byte of
cost for each cell, and for a level with pieces its tiles too.
Standard output takes back one `[kind, value]` a line:

    wait    nothing yet: Python has started
    calls   states whose neighbours the solver asked for, or the values of a user's estimate
    print   text that it printed
    route   the next cells of the route that it returned
    done    it has returned, and the route, if any, is whole
    crash   why it has no answer: an exception, or a value that is no route
    endless why it has no answer: the limit that it passed
    no-solve why it has no answer: the file has no solve(maze)
    python-limit  why it has no answer: Python allows no deeper recursion
"""

import importlib.util
import io
import json
import math
import numbers
import operator
import os
import random
import reprlib
import sys
import threading
import time
import traceback
import types
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from contextlib import suppress
from itertools import compress, count, islice
from pathlib import Path
from typing import Any

_BATCH = 2048  # cells in one message
_TICK = 0.01  # seconds between two looks at the solver
_STACK = 250 << 20  # bytes; Windows allows a thread just under 256 MiB
_PRINT_LIMIT = 20_000  # characters
_NO_SOLVE = "the file has no function solve(maze)"
LOOP = "so it is probably in an endless loop"
_TOO_DEEP = (
    "Python stopped it {:,} calls deep, which is no wrong answer: this Python limits "
    "recursion through any(), all(), map() or a cache. A plain for loop goes deeper"
)
_HIGHEST = 10**9  # estimate; a higher one counts as this
_Bytes = bytes | memoryview


class NoAnswer(Exception):
    """The solver has no answer. `kind` is that of the message which says so."""

    def __init__(self, reason: str, kind: str = "crash") -> None:
        super().__init__(reason)
        self.kind = kind


class UserMaze:
    """The maze as `solve` sees it. Cells are position tuples."""

    def __init__(
        self, job: dict[str, Any], exits: _Bytes, costs: _Bytes, on_step: Callable[[int], object]
    ) -> None:
        self._layers, self._rows, self._cols = job["shape"]
        self._exits = memoryview(exits).cast("B").cast("H" if job["exit_bytes"] > 1 else "B")
        self._costs, self._moves = costs, job["moves"]
        self._on_step = on_step
        self.start = self._position(job["start"])
        self.goals = frozenset(map(self._position, job["goals"]))

    @property
    def goal(self) -> tuple[int, ...]:
        if len(self.goals) > 1:
            raise ValueError(
                f"this maze has {len(self.goals)} goals: use maze.goals, not maze.goal"
            )
        return min(self.goals)

    def neighbors(self, cell: Any) -> list[tuple[int, ...]]:
        """The open cells one move away."""
        number = self._number(cell)
        self._on_step(number)
        return [self._position(number + move) for move in self._moves[self._exits[number]]]

    def cost(self, cell: Any, neighbor: Any = None) -> float:
        """What it costs to enter the cell or, given a neighbour, to go from the cell to that."""
        if neighbor is None:
            return self._costs[self._number(cell)]
        is_diagonal = cell[-1] != neighbor[-1] and cell[-2] != neighbor[-2]
        return self.cost(neighbor) * math.sqrt(2) if is_diagonal else self.cost(neighbor)

    def is_goal(self, cell: Any) -> bool:
        return self.cell(cell) in self.goals

    def cell(self, state: Any) -> tuple[int, ...]:
        """On a plain maze, a state is its cell."""
        return self._position(self._number(state))

    def _position(self, number: int) -> tuple[int, ...]:
        line, col = divmod(number, self._cols)
        return (*divmod(line, self._rows), col) if self._layers > 1 else (line, col)

    def _number(self, cell: Any) -> int:
        try:
            layer, row, col = map(operator.index, cell if self._layers > 1 else (0, *cell))
        except (TypeError, ValueError):
            form = "(layer, row, col)" if self._layers > 1 else "(row, col)"
            raise ValueError(f"{reprlib.repr(cell)} is no cell: a cell is {form}") from None
        if not (0 <= layer < self._layers and 0 <= row < self._rows and 0 <= col < self._cols):
            raise ValueError(f"{reprlib.repr(cell)} is outside the maze")
        number: int = (layer * self._rows + row) * self._cols + col
        if not self._costs[number]:
            raise ValueError(f"{reprlib.repr(cell)} is a wall")
        return number

    def __getattr__(self, name: str) -> Any:
        offered = "start, goal, goals, neighbors(cell), cost(cell), is_goal(cell) and cell(state)"
        raise AttributeError(f"a maze has no '{name}'; it has {offered}")


def route_cells(answer: Any, maze: UserMaze, longest: int) -> list[int]:
    """The cells of what `solve` has returned."""
    if answer is None or answer is False:
        return []
    if isinstance(answer, str | Set | Mapping) or not isinstance(answer, Iterable):
        kind = type(answer).__name__
        raise NoAnswer(f"solve returned a value of type {kind}, not a list of cells or None")
    cells = list(islice(answer, longest + 1))
    if len(cells) > longest:
        raise NoAnswer(f"its route is longer than {longest:,} cells")
    try:
        return [maze._number(cell) for cell in cells]
    except ValueError as error:
        raise NoAnswer(f"in its route, {error}") from None


def estimates(
    estimate: Callable[[Any, Any], Any], maze: UserMaze, goal_sets: list[list[int]]
) -> Iterator[float]:
    """For each set of goals, and each open cell in turn, the estimate to the nearest."""
    for goals in ([*map(maze._position, goals)] for goals in goal_sets):
        for number in compress(count(), maze._costs):
            cell = maze._position(number)
            yield min(_checked(estimate(cell, goal), cell, goal) for goal in goals)


def _checked(value: Any, *asked: tuple[int, ...]) -> float:
    if isinstance(value, numbers.Real) and not value < 0 and value == value:  # as NaN does not
        return float(value if value < _HIGHEST else _HIGHEST)
    raise NoAnswer(f"estimate{asked} returned {reprlib.repr(value)}, not a number of 0 or more")


def endless(steps: int) -> NoAnswer:
    question = "does it mark the cells that it has seen?"
    return NoAnswer(f"it was still searching after {steps:,} steps, {LOOP}: {question}", "endless")


def _load_ours(name: str) -> Any:
    """Under a package name that can't be the name of a file beside the user's solver."""
    spec = importlib.util.spec_from_file_location(
        "_mazerace", Path(__file__).parents[2] / "__init__.py"
    )
    assert spec
    sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    return importlib.import_module(f"{spec.name}.{name}")


class Printed(io.RawIOBase):
    """Stands in for standard output, and keeps the beginning of what is written to it."""

    def __init__(self) -> None:
        self.kept = bytearray()

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.kept += data[: _PRINT_LIMIT - len(self.kept)]
        return len(data)


class SolverThread(threading.Thread):
    """One call of the user's `solve`, in a thread so that the main one can watch over it."""

    def __init__(self, job: dict[str, Any]) -> None:
        super().__init__(daemon=True)
        self.path, self.job = job["path"], job
        self.calls: deque[float] = deque()
        size, read = job["shape"][0] * job["shape"][1] * job["shape"][2], sys.stdin.buffer.read
        exits = read(size * job["exit_bytes"])
        self.plain = self.maze = UserMaze(job, exits, read(size), self._on_step)
        if job["level"]:
            module = _load_ours("classroom.running.user_level")
            graph = module.graph_from(job, read(size))
            self.maze = module.UserLevel(graph, self.plain, self._on_step)
        self.route: list[int] = []
        self.error: NoAnswer | None = None
        self.names_solve = True
        self._question: object = None

    @property
    def asked(self) -> str:
        """The call of the user's `estimate` that is under way, to put after a message."""
        return f", in estimate{self._question}" if self._question else ""

    def _on_step(self, state: float) -> None:
        self.calls.append(state)
        while len(self.calls) > 16 * _BATCH:  # let the reports catch up
            time.sleep(_TICK)

    def run(self) -> None:
        try:
            if "goal_sets" in self.job:
                self._estimate()
            else:
                self.route = route_cells(self._load()(self.maze), self.plain, self.job["steps"])
        except NoAnswer as stop:
            self.error = stop
        except BaseException as error:
            self.error = self._explain(error)

    def _estimate(self) -> None:
        estimate = self._run_file().get("estimate")
        if not callable(estimate):
            raise NoAnswer("the file has no function estimate(cell, goal)")

        def ask(cell: Any, goal: Any) -> Any:
            self._question = cell, goal
            return estimate(cell, goal)

        for value in estimates(ask, self.plain, self.job["goal_sets"]):
            self._on_step(value)

    def _run_file(self) -> dict[str, Any]:
        module = types.ModuleType("__solver__")  # not __main__, so the file's own demo stays off
        module.__file__ = self.path
        sys.modules[module.__name__] = module
        with io.open_code(self.path) as file:
            code = compile(source := file.read(), self.path, "exec")
        self.names_solve = "solve" in code.co_names or b"import *" in source
        exec(code, vars(module))
        return vars(module)

    def _load(self) -> Any:
        if not callable(solve := self._run_file().get("solve")):
            raise NoAnswer(_NO_SOLVE, "no-solve")
        if isinstance(solve, types.FunctionType):
            needed = solve.__code__.co_argcount - len(solve.__defaults__ or ())
            if needed > 1:
                reason = f"its solve takes {needed} arguments, and solve(maze) gives it one"
                raise NoAnswer(reason, "no-solve")
        return solve

    def _explain(self, error: BaseException) -> NoAnswer:
        """What the user is told of an exception in their file."""
        if isinstance(error, SyntaxError) and error.filename == self.path:
            return NoAnswer(f"line {error.lineno or 1}: {type(error).__name__}: {error.msg}")
        calls = list(traceback.walk_tb(error.__traceback__))
        # Python 3.12 and 3.13 have a low limit of their own on calls that pass through C.
        # A recursion that goes round in circles reaches our limit, or passes the maze's size.
        room = min(sys.getrecursionlimit() - 1000, 3 * self.job["states"])
        if isinstance(error, RecursionError) and len(calls) <= room:
            return NoAnswer(_TOO_DEEP.format(len(calls)), "python-limit")
        lines = [line for frame, line in calls if frame.f_code.co_filename == self.path]
        place = f"line {lines[-1]}: " if lines else ""
        if isinstance(error, SystemExit):
            return NoAnswer(f"{place}it called exit() instead of returning{self.asked}")
        gist = type(error).__name__
        with suppress(Exception):  # in the user's own __str__
            gist = f"{gist}: {str(error)[:300]}".removesuffix(": ")
        return NoAnswer(place + gist + self.asked)

    def place(self) -> str:
        """Where in the user's file it is now, to put before a message."""
        frame = sys._current_frames().get(self.ident or 0)
        while frame and frame.f_code.co_filename != self.path:
            frame = frame.f_back
        if not frame:
            return ""
        # Between two lines, as at the jump back to the top of a loop, Python names none.
        lines = [n for start, _, n in frame.f_code.co_lines() if n and start <= frame.f_lasti]
        return f"line {lines[-1]}: " if lines else ""


class Watch:
    """Reports on an attempt as it runs, and stops it at the job's limits."""

    def __init__(self, attempt: SolverThread, channel: io.BufferedWriter) -> None:
        self.attempt, self.job, self.channel = attempt, attempt.job, channel
        self.calls = 0
        self.seconds = self.silence = 0.0
        self.memory_at_start = _peak_memory()

    def send(self, kind: str, value: object) -> None:
        self.channel.write(json.dumps([kind, value]).encode() + b"\n")
        self.channel.flush()

    def follow(self) -> None:
        """Returns when `solve` has. Raises NoAnswer if it failed, or has passed a limit."""
        running = True
        while running:
            began = time.monotonic()
            self.attempt.join(_TICK)
            waited = min(time.monotonic() - began, 0.5)  # more means that the computer slept
            self.seconds += waited
            self.silence += waited
            running = self.attempt.is_alive()
            self._send_calls()
            if running and (excess := self._excess()):
                raise NoAnswer(self.attempt.place() + excess, "endless")
        if self.attempt.error:
            raise self.attempt.error

    def _send_calls(self) -> None:
        calls, most = self.attempt.calls, self.job["steps"]
        cells = [calls.popleft() for _ in range(len(calls))]
        if cells:
            self.silence = 0
        self.send_cells("calls", cells[: most - self.calls])
        self.calls += len(cells)
        if self.calls > most:
            raise endless(most)

    def send_cells(self, kind: str, cells: Sequence[float]) -> None:
        for first in range(0, len(cells), _BATCH):
            self.send(kind, cells[first : first + _BATCH])

    def _excess(self) -> str | None:
        job = self.job
        if self.silence > job["silence"]:
            silent = "gave no answer" if "goal_sets" in job else "took no step"
            return f"it {silent} for {job['silence']:g} s, {LOOP}{self.attempt.asked}"
        if self.seconds > job["seconds"]:
            return f"it was still searching after {job['seconds']:g} s, {LOOP}"
        if _peak_memory() - self.memory_at_start > job["memory"]:
            return f"it used over {job['memory'] >> 20:,} MB of memory, {LOOP}"
        return None


def _peak_memory() -> int:
    """In bytes. On Windows the job object sets the limit instead."""
    if sys.platform == "win32":
        return 0
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit


def main() -> None:
    job = json.loads(sys.stdin.buffer.readline())
    channel = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # so that nothing which the solver writes can pass for a message
    printed = Printed()
    sys.stdout = sys.stderr = io.TextIOWrapper(printed, "utf-8", "replace", write_through=True)
    attempt = SolverThread(job)
    watch = Watch(attempt, channel)
    sys.path.insert(0, str(Path(job["path"]).parent))
    sys.argv[:] = [job["path"]]
    sys.setrecursionlimit(min(1000 + 3 * job["states"], 200_000))  # room for every state
    random.seed(0)  # the same race every time
    threading.stack_size(_STACK)
    watch.send("wait", None)
    attempt.start()
    try:
        watch.follow()
        watch.send_cells("route", attempt.route)
        ending = "done", ""
    except NoAnswer as stop:
        ending = stop.kind, str(stop)
        is_whole_program = not attempt.names_solve and "goal_sets" not in job
        if is_whole_program:  # however that ended
            said = " ".join(printed.kept.decode(errors="replace").split())[-100:]
            ending = "no-solve", _NO_SOLVE + (f', and it printed "{said}"' if said else "")
    watch.send("print", printed.kept.decode(errors="replace"))
    watch.send(*ending)
    os._exit(0)  # without waiting for the solver's threads or exit handlers


if __name__ == "__main__":
    main()
