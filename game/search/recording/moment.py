"""A search as it stood after a given step. Rewinding is just asking for an earlier one."""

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
from .queue_record import QueueRecord
from .record import Counts
from .stack_record import StackRecord


class Entry(NamedTuple):
    """A marked state. On a heap it has a cost so far g, an estimate h and a priority f."""

    state: State
    came_from: State
    g: int | None = None
    h: int | None = None
    f: int | None = None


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
        return self.record.counts(self.step)

    def stood_on(self, step: int) -> State:
        """The state at any step, be it earlier or later."""
        return self.record.stood_on(step, step).item(0)

    def entered_at(self, state: State) -> int:
        """The step that marks the state, be it earlier or later. It is 0 if none has so far."""
        return self.record.entered.item(state)

    def left_at(self, state: State) -> int:
        """The same for the step that pops it off the stack, or takes it off the queue or heap."""
        return self.record.left.item(state)

    def is_marked(self, state: State) -> bool:
        return 0 != self.entered_at(state) <= self.step

    def has_left(self, state: State) -> bool:
        return 0 != self.left_at(state) <= self.step

    def neighbors(self) -> list[State]:
        return list(self.graph.moves(self.current).values())

    def added(self) -> list[State]:
        """The neighbours that this step marked, in the order tried."""
        return [state for state in self.neighbors() if self.entered_at(state) == self.step != 0]

    def rerouted(self) -> list[State]:
        """The waiting states to which this step of a heap search found a better way."""
        older = [s for s in self.neighbors() if self.is_marked(s) and s not in self.added()]
        return [
            s for s in older if not self.has_left(s) and self.entry(s).came_from == self.current
        ]

    def marks_on(self, cells: Cells) -> CellMarks:
        graph, states = self.graph, self.graph.states_on(cells)
        entered, left = self.record.entered.take(states), self.record.left.take(states)
        marked, gone = (entered != 0) & (entered <= self.step), (left != 0) & (left <= self.step)
        open_here = graph.by_cell((marked & ~gone).view(np.int8), cells) != 0
        if isinstance(self.record, StackRecord):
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
        here = filter(self.is_marked, states[self.graph.cells_of(states) == cell].tolist())
        return max(here, key=lambda s: (not self.has_left(s), self.entered_at(s)), default=None)

    def entry(self, state: State) -> Entry:
        """What the search knew then of a marked state, waiting or done."""
        if self.search.solver.frontier is Frontier.HEAP:
            return self._heap(np.array([state], np.int32), 1)[0]
        parent = self.record.came_from.item(state)
        return Entry(state, state if parent == NOWHERE else parent)

    def trail(self, limit: int | None = None) -> list[State]:
        """The way back from the current state to the start, or its first `limit` states."""
        return list(islice(way_back(self.current, self.record.came_from.data), limit))

    def frontier(self, limit: int | None = None, skip: int = 0) -> list[Entry]:
        """The waiting states, the next to leave first: up to `limit`, after the first `skip`."""
        if skip >= self.counts.waiting:
            return []
        stop = self.counts.waiting if limit is None else skip + limit
        if self.search.solver.frontier is Frontier.HEAP:
            return self._heap(self.waiting, stop)[skip:]
        if isinstance(self.record, StackRecord):
            then = self.record.last_step_with(self.counts.waiting - skip, self.step)
            return [self.entry(state) for state in Moment(self.search, then).trail(limit)]
        states = self.waiting[: stop + len(self.graph.order)].tolist()
        if self.search.solver.frontier is Frontier.UNSEEN:
            states.sort(key=self._joining_order)
        return [self.entry(state) for state in states[skip:stop]]

    def _joining_order(self, state: State) -> tuple[int, int]:
        step = self.entered_at(state)
        return step, self._turn_of(state, self.stood_on(max(0, step)))

    def place_of(self, state: State) -> int | None:
        """How many waiting states come before this one, if it waits."""
        if not self.is_marked(state) or self.has_left(state):
            return None
        if self.search.solver.frontier is Frontier.STACK:
            return self.counts.waiting - Moment(self.search, self.entered_at(state)).counts.waiting
        return [entry.state for entry in self.frontier()].index(state)

    @cached_property
    def waiting(self) -> States:
        """The states on a queue or heap. Those that are not on a heap come oldest first."""
        assert isinstance(self.record, QueueRecord)
        states = self.record.waiting_at(self.step)
        if self.search.solver.frontier is Frontier.UNSEEN:  # it may take them in any order
            return states[self.record.entered.take(states).argsort(kind="stable")]
        return states

    def _heap(self, states: States, count: int) -> list[Entry]:
        """The best so many of these states' entries, as they were then."""
        graph, record, terms = self.graph, self.record, self.search.solver.heap_terms
        assert isinstance(record, QueueRecord)
        parents = record.parents_at(states, self.step)
        f = h = np.fromiter(map(graph.estimate, states.tolist()), np.int64)
        if "g" in terms:
            g = record.cost_so_far.take(states)
            for index in np.flatnonzero(parents != record.came_from.take(states)).tolist():
                parent = parents.item(index)
                g[index] = record.cost_so_far[parent] + graph.cost(parent, states.item(index))
            f = g + h
        pushed = record.left.take(parents)
        # Entries that tie even on their step came from one parent, so there are only a few.
        best = np.lexsort((pushed, h, f))[: count + len(graph.order)]
        rows = np.column_stack([f, h, pushed, states, parents])[best].tolist()
        rows.sort(key=lambda row: (*row[:3], self._turn_of(*row[3:])))
        return [
            Entry(state, parent, f - h if "g" in terms else None, h, f)
            for f, h, _, state, parent in rows[:count]
        ]

    def _turn_of(self, state: State, parent: State) -> int:
        return 0 if state == parent else list(self.graph.moves(parent).values()).index(state)
