"""What is written down of a search. Every view of a search is a function of it and a step."""

import sys
from abc import ABC, abstractmethod
from array import array
from bisect import bisect_right
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...machine import Work
from ..algorithms.tables import NOWHERE, Table, fill
from ..graphs.graph import GaveUp, Graph, State, States
from ..solver import Solver

StepNumbers = NDArray[np.int32]
"""0 means never, and -1 before the first step."""


class Counts(NamedTuple):
    steps: int
    explored: int
    backtracks: int | None
    """None for a solver with no stack."""
    waiting: int
    peak_frontier: int | None
    """None if nothing has waited, as with the wall follower."""
    remembered: int | None
    """The most states held at once. None for a user's solver, whose memory can't be seen."""


class Ranked(NamedTuple):
    """A state's place in a heap, or against a bound. The numbers are in the graph's units."""

    state: State
    came_from: State
    g: int
    f: int


class Record(ABC):
    """It sees the states that a solver yields, and its `came_from`. From those it works out when
    each state joined the frontier and left it, for thousands of steps at a time. That is quicker
    than keeping count in the solver's loop, and leaves only the algorithm there.
    """

    step_limit = sys.maxsize
    """For a search that could go on far too long."""
    backlog_limit = 1 << 14
    """Steps that are taken in at once, unless somebody looks sooner."""
    explored_at_first = 0
    """States explored before the first step: one, for a solver whose steps are moves."""

    def __init__(self, graph: Graph, solver: Solver) -> None:
        self.graph, self.solver = graph, solver
        self.came_from = np.empty(graph.size, np.int32)
        self.came_from[graph.start] = NOWHERE
        self.bounds: list[int] = []
        self.first_steps: list[int] = []
        """Of each round of iterative deepening. No other search has rounds."""
        self.known = 0
        """The steps up to the last `catch_up`."""
        self._backlog = array("I")  # those since; unsigned, which Python appends twice as fast
        self._begun: list[State] = []  # a step that has been yielded, and is not over
        # Room for a push and a pop of every state. Moving millions to a larger array would stall.
        self._stood_on = np.empty(2 * graph.size + 1, np.int32)
        self._stood_on[0] = graph.start
        self._first_stood_on: StepNumbers = np.zeros(graph.size, np.int32)

    def prepare(self) -> Work[None]:
        yield from fill(self.came_from, NOWHERE)

    def tools(self) -> tuple[object, ...]:
        """What the solver's function is given after the graph."""
        return (self.came_from.data,)

    @abstractmethod
    def stays(self, states: States, step: int) -> tuple[StepNumbers, StepNumbers]:
        """When these states joined the frontier and left it. Either may be after that step.
        Of several stays, it is the last that had begun by then."""

    def parents_at(self, states: States, step: int) -> States:
        """Where these marked states came from, as far as the search knew after that step."""
        return self.came_from.take(states)

    def came_from_at(self, step: int) -> Table:
        """For tracing the way back from a state that had been stood on by then."""
        return self.came_from.data

    def round_at(self, step: int) -> int:
        """From 0. Before the first step it is the first."""
        return max(0, bisect_right(self.first_steps, step) - 1)

    def ranked(self, states: States, step: int, count: int) -> list[Ranked]:
        """The best so many of these marked states, as they were then."""
        raise NotImplementedError

    def waiting_at(self, step: int) -> States:
        """What was on the queue or heap after that step."""
        raise NotImplementedError

    def too_long(self) -> GaveUp:
        """What to say at the `step_limit`."""
        raise NotImplementedError

    @property
    def steps(self) -> int:
        return self.known + len(self._backlog)

    def follow(self, solver: Iterator[State | None], steps: int) -> None:
        """Let it take up to that many steps. A step is over once the solver has yielded again."""
        backlog, most = self._backlog, len(self._backlog) + steps + 1
        backlog.extend(self._begun)
        backlog.extend(islice(iter(solver.__next__, None), most - len(backlog)))
        self._begun = [backlog.pop()] if len(backlog) == most else []
        if len(backlog) >= self.backlog_limit:
            self.catch_up()

    def catch_up(self) -> None:
        if not self._backlog:
            return
        states = np.array(self._backlog, np.intp)
        del self._backlog[:]
        first, self.known = self.known + 1, self.known + len(states)
        if self.known >= len(self._stood_on):
            self._stood_on = np.resize(self._stood_on, 2 * self.known)
        self._stood_on[first : self.known + 1] = states
        steps = np.arange(first, self.known + 1, dtype=np.int32)
        # Backwards, so that of two steps to one state the earlier is written last.
        before = self._first_stood_on.take(states)
        self._first_stood_on.put(states[::-1], np.where(before, before, steps)[::-1])
        self._note(states, steps, self._first_stood_on.take(states) == steps)

    def stood_on(self, first: int = 1, last: int | None = None) -> States:
        """Where the solver stood after each of these steps. After step 0 that is the start."""
        self.catch_up()
        return self._stood_on[first : min(self.known if last is None else last, self.known) + 1]

    @abstractmethod
    def _note(self, states: States, steps: StepNumbers, new: NDArray[np.bool_]) -> None:
        """Take in some more steps. `new` says which went to a state for the first time."""

    @abstractmethod
    def counts(self, step: int) -> Counts: ...
