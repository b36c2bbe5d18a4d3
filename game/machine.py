"""Work that can be paused: machines, and the scheduler that fits them into a frame.

A machine's body is a Python generator, so an algorithm keeps its textbook order. `yield None`
ends one step. `yield CHORE` ends a slice of other work, such as setting up or unwinding a route:
it is no step, and it may take about a millisecond, so the clock is checked right after it.
"""

import sys
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from enum import Enum, auto
from itertools import islice
from typing import Generic, NamedTuple, Protocol, TypeVar

T = TypeVar("T")
Work = Generator[bool | None, None, T]
"""The body of a machine, which returns a T in the end."""

CHORE = True
BATCH = 256  # steps between two looks at the clock


class Status(Enum):
    RUNNING = auto()
    DONE = auto()
    NO_SOLUTION = auto()
    GAVE_UP = auto()


class Machine(Protocol):
    """Anything that works in steps. It knows nothing of frames or clocks."""

    @property
    def status(self) -> Status: ...

    @property
    def steps(self) -> int: ...

    def advance(self, steps: int) -> None:
        """Take up to that many steps, each of bounded cost."""


class Task(Generic[T]):
    """The machine that runs one body, and keeps what it returns. One that raises has given up."""

    def __init__(self, body: Work[T]) -> None:
        self.status = Status.RUNNING
        self.steps = 0
        self._outcome: list[T] = []
        self._error: BaseException | None = None
        self._body = _keeping(body, self._outcome)

    @property
    def result(self) -> T:
        """What the body returned. If it raised, so does this."""
        if self._error:
            raise self._error
        return self._outcome[0]

    def advance(self, steps: int) -> None:
        try:
            for chore in islice(self._body, steps):
                if chore:
                    return
                self.steps += 1
        except BaseException as error:
            self.status, self._error = Status.GAVE_UP, error
            raise
        if self._outcome:
            self.status = Status.DONE

    def close(self) -> None:
        """Abandon the work, and free what it holds at once."""
        self._body.close()


def _keeping(body: Work[T], outcome: list[T]) -> Work[None]:
    outcome.append((yield from body))


M = TypeVar("M", bound=Machine)


def finish(machine: M) -> M:
    """Run a machine to its end, with no budget. For the terminal and the tests."""
    while machine.status is Status.RUNNING:
        machine.advance(1 << 16)
    return machine


def run_out(machine: M) -> Work[M]:
    """Run a machine to its end inside another's body."""
    while machine.status is Status.RUNNING:
        machine.advance(BATCH)
        yield CHORE
    return machine


def result_of(body: Work[T]) -> T:
    """Run a body to its end, with no budget."""
    return finish(Task(body)).result


def batches(items: Iterable[T], size: int) -> Iterator[list[T]]:
    """So many at a time, and then the rest."""
    rest = iter(items)
    while batch := list(islice(rest, size)):
        yield batch


class Job(NamedTuple):
    """A machine that wants time, and the step at which it has gone far enough for now."""

    machine: Machine
    until: int = sys.maxsize

    @property
    def pending(self) -> bool:
        return self.machine.status is Status.RUNNING and self.machine.steps < self.until


def run_jobs(
    jobs: Iterable[Job], budget: float, clock: Callable[[], float] = time.perf_counter
) -> bool:
    """The scheduler: give the jobs a batch each, in turn, until `budget` seconds are spent.

    Every job gets at least one batch, so none starves. Returns whether there was work to do.
    """
    deadline = clock() + budget
    pending = [job for job in jobs if job.pending]
    worked = bool(pending)
    while pending:
        for machine, until in pending:
            machine.advance(min(BATCH, until - machine.steps))
        if clock() >= deadline:
            break
        pending = [job for job in pending if job.pending]
    return worked
