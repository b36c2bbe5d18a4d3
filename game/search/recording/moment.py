"""A search as it stood after a given step. Rewinding is just asking for an earlier one."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

import numpy as np

from ...machine import Status
from ...maze import Cell, Cells, Mask, Route
from ..algorithms.tables import NOWHERE, way_back
from ..graphs.graph import State, States
from ..search import Search
from ..solver import Frontier
from .heap_record import HeapRecord
from .queue_record import QueueRecord
from .record import Counts
from .stack_record import StackRecord


class Entry(NamedTuple):
    """A marked state. On a heap or under a bound it has a cost so far g, an estimate h and
    f = g + weight × h."""

    state: State
    came_from: State
    g: float | None = None
    h: float | None = None
    f: float | None = None


class CellMarks(NamedTuple):
    """What a search has done on some cells. Of several states on a cell, the latest counts."""

    explored_at: States
    """The step, or 0 if it has not been explored."""
    waiting: Mask
    abandoned: Mask
    """Popped off a stack, or filled in as a dead end."""


class Moment:
    """The search after `step` steps; by default, and at most, after the last one taken."""

    def __init__(self, search: Search, step: int | None = None) -> None:
        self.search, self.graph, self.record = search, search.graph, search.record
        self.record.catch_up()
        self.step = search.steps if step is None else max(0, min(step, search.steps))

    @property
    def status(self) -> Status:
        return self.search.status if self.step == self.search.steps else Status.RUNNING

    @property
    def route(self) -> Route | None:
        """The route, once the search has found it."""
        return self.search.route if self.status is Status.DONE else None

    @cached_property
    def current(self) -> State:
        return self.stood_on(self.step)

    @property
    def cell(self) -> Cell:
        """Where the solver is: in the end on the goal, wherever its last step was taken."""
        return int(self.route.cells[-1]) if self.route else self.graph.cell_of(self.current)

    @cached_property
    def counts(self) -> Counts:
        counts = self.record.counts(self.step)
        return counts if counts.peak_frontier else counts._replace(peak_frontier=None)

    @property
    def bound(self) -> float | None:
        """Of iterative deepening: the most moves, or the highest f, that this round allows."""
        bounds = self.record.bounds
        return self.graph.in_moves(bounds[self.round - 1]) if bounds else None

    @property
    def round(self) -> int:
        """Of iterative deepening, from 1. Any other search has just one."""
        return 1 + self.record.round_at(self.step)

    def stood_on(self, step: int) -> State:
        """The state at any step, be it earlier or later."""
        return self.record.stood_on(step, step).item(0)

    def entered_at(self, state: State) -> int:
        """The step that marks the state, be it earlier or later. It is 0 if none has so far."""
        return self.record.stays(np.array([state]), self.step)[0].item(0)

    def left_at(self, state: State) -> int:
        """The same for the step that pops it off the stack, or takes it off the queue or heap."""
        return self.record.stays(np.array([state]), self.step)[1].item(0)

    def is_marked(self, state: State) -> bool:
        return 0 != self.entered_at(state) <= self.step

    def has_left(self, state: State) -> bool:
        return 0 != self.left_at(state) <= self.step

    def waits(self, state: State) -> bool:
        return self.is_marked(state) and not self.has_left(state)

    def neighbors(self) -> list[State]:
        return list(self.graph.moves(self.current).values())

    def added(self) -> list[State]:
        """The neighbours that this step marked, in the order tried."""
        if isinstance(self.record, HeapRecord):
            return [state for state, ended in self.record.pushed_in(self.step) if not ended]
        return [state for state in self.neighbors() if self.entered_at(state) == self.step != 0]

    def reopened(self) -> list[State]:
        """The states that had been taken, and that this step put back with a lower g."""
        pushed = self.record.pushed_in(self.step) if isinstance(self.record, HeapRecord) else []
        return [state for state, ended in pushed if 0 < ended < self.step]

    def rerouted(self) -> list[State]:
        """The waiting states to which this step of a heap search found a better way."""
        if isinstance(self.record, HeapRecord):
            return [s for s, ended in self.record.pushed_in(self.step) if ended == self.step]
        older = [s for s in self.neighbors() if self.waits(s) and s not in self.added()]
        return [state for state in older if self.entry(state).came_from == self.current]

    def marks_on(self, cells: Cells) -> CellMarks:
        graph, states = self.graph, self.graph.states_on(cells)
        entered, left = self.record.stays(states, self.step)
        marked, gone = (entered != 0) & (entered <= self.step), (left != 0) & (left <= self.step)
        open_here = graph.by_cell((marked & ~gone).view(np.int8), cells) != 0
        if self.search.solver.frontier is Frontier.STACK:
            explored_at = graph.by_cell(entered * marked, cells)
            return CellMarks(explored_at, np.zeros_like(open_here), (explored_at != 0) & ~open_here)
        explored_at = graph.by_cell(np.abs(left) * gone, cells)
        filled = np.zeros_like(open_here)
        if self.search.solver.frontier is Frontier.QUEUE:
            filled = graph.by_cell((gone & (entered == left)).view(np.int8), cells) != 0
        return CellMarks(explored_at, open_here, filled)

    def state_on(self, cell: Cell) -> State | None:
        """Of the marked states on a cell, the one marked last, and a waiting one if any."""
        states = self.graph.states_on(np.array([cell]))
        return self.latest_of(states[self.graph.cells_of(states) == cell])

    def latest_of(self, states: States) -> State | None:
        here = filter(self.is_marked, states.tolist())
        return max(here, key=lambda s: (not self.has_left(s), self.entered_at(s)), default=None)

    def entry(self, state: State) -> Entry:
        """What the search knew then of a marked state, waiting or done."""
        if self.search.solver.heap_terms:
            return self._ranked(np.array([state]), 1)[0]
        parent = self.parents_of(np.array([state])).item(0)
        return Entry(state, state if parent == NOWHERE else parent)

    def entries(self, states: States) -> list[Entry]:
        """The same for those of many states that are marked, in a search with a g or an h."""
        entered = self.record.stays(states, self.step)[0]
        marked = states[(entered != 0) & (entered <= self.step)]
        return self._ranked(marked, len(marked))

    def parents_of(self, states: States) -> States:
        """Where these marked states came from, as far as the search knew then."""
        return self.record.parents_at(states, self.step)

    def way_back(self, state: State) -> Iterator[State]:
        """From a state that has been stood on, to the start."""
        return way_back(state, self.record.came_from_at(self.step))

    def trail(self, limit: int | None = None, state: State | None = None) -> list[State]:
        """The way back to the start from the current state or another, or its first `limit`."""
        return list(islice(self.way_back(self.current if state is None else state), limit))

    def trail_cells(self, limit: int | None = None, state: State | None = None) -> Cells:
        """The trail cell by cell, with the corridors and jumps between its states."""
        return self.graph.cells_along(np.array(self.trail(limit, state)[::-1]))[::-1]

    def frontier(self, limit: int | None = None, skip: int = 0) -> list[Entry]:
        """The waiting states, the next to leave first: up to `limit`, after the first `skip`."""
        if skip >= self.counts.waiting:
            return []
        stop = self.counts.waiting if limit is None else skip + limit
        if self.search.solver.frontier is Frontier.HEAP:
            return self._ranked(self.waiting, stop)[skip:]
        if self.search.solver.deepens:
            return [self.entry(state) for state in self.trail(stop)[skip:]]
        if isinstance(self.record, StackRecord):
            then = self.record.last_step_with(self.counts.waiting - skip, self.step)
            return [self.entry(state) for state in Moment(self.search, then).trail(limit)]
        states = self.waiting[: stop + len(self.graph.order)].tolist()
        if self.search.solver.frontier is Frontier.UNSEEN:
            states.sort(key=self._joining_order)
        return [self.entry(state) for state in states[skip:stop]]

    def _joining_order(self, state: State) -> tuple[int, int]:
        assert isinstance(self.record, QueueRecord)
        step = self.entered_at(state)
        return step, self.record.turn_of(state, self.stood_on(max(0, step)))

    def place_of(self, state: State) -> int | None:
        """How many waiting states come before this one, if it waits."""
        if not self.waits(state):
            return None
        if self.search.solver.frontier is Frontier.STACK:
            return self.counts.waiting - Moment(self.search, self.entered_at(state)).counts.waiting
        return [entry.state for entry in self.frontier()].index(state)

    @cached_property
    def waiting(self) -> States:
        """The states on a queue or heap. Those that are not on a heap come oldest first."""
        states = self.record.waiting_at(self.step)
        if self.search.solver.frontier is Frontier.UNSEEN:  # it may take them in any order
            return states[self.record.stays(states, self.step)[0].argsort(kind="stable")]
        return states

    def _ranked(self, states: States, count: int) -> list[Entry]:
        number, h = self.graph.in_moves, self.graph.heuristic
        has_g = "g" in self.search.solver.heap_terms
        return [
            Entry(state, parent, number(g) if has_g else None, number(h(state)), number(f))
            for state, parent, g, f in self.record.ranked(states, self.step, count)
        ]
