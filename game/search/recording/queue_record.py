"""The record of a queue or heap, or of a solver with neither.

The first step to a state takes it off the frontier, and its new neighbours join in that same step.
So a state joined when its first parent left. No state comes back: where one may, heap_record.py is
used.
"""

from array import array
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from ...machine import Work
from ..algorithms.frontiers import PriorityQueue
from ..algorithms.tables import INFINITY, NOWHERE, Table, fill
from ..graphs.graph import Graph, State, States
from ..solver import Frontier, Solver
from .record import Counts, Ranked, Record, StepNumbers

_CHECKPOINT = 1 << 13  # the fewest steps between two copies of the frontier


class _WatchedParents:
    """`came_from` for a user's solver. It tells of each state that gets another parent."""

    def __init__(self, parents: Table, on_update: Callable[[State], None]) -> None:
        self._parents, self._on_update = parents, on_update

    def __getitem__(self, state: State) -> State:
        return self._parents[state]

    def __setitem__(self, state: State, parent: State) -> None:
        if self._parents[state] != NOWHERE:
            self._on_update(state)
        self._parents[state] = parent


class QueueRecord(Record):
    def __init__(self, graph: Graph, solver: Solver) -> None:
        super().__init__(graph, solver)
        self.left = self._first_stood_on
        self.cost_so_far = np.empty(graph.size if "g" in solver.heap_terms else 0, np.int32)
        # A state's last parent is in `came_from`. If it has had others, this is the first plus one.
        # Zeros take no memory until they are written to.
        may_change = "g" in solver.heap_terms or solver.frontier is Frontier.UNSEEN
        self._replaced = np.zeros(graph.size if may_change else 0, np.int32).data
        self._parents_between: dict[State, list[State]] = defaultdict(list)
        self._roots_joined = 0  # the step
        self._size = 0  # of the frontier now
        self._waiting = array("I")  # the frontier, oldest first, and some states that have left it
        self._peaks = array("q")  # the steps at which it first held one state, two, and so on
        self._revisits = array("i")  # the steps to a state that had been taken before
        self._checkpoints: list[tuple[int, States]] = [(0, np.zeros(0, np.int32))]
        if solver.frontier is Frontier.NONE:
            self.left[graph.start] = self._roots_joined = -1
            self.explored_at_first = 1

    def prepare(self) -> Work[None]:
        yield from super().prepare()
        yield from fill(self.cost_so_far, INFINITY)

    def tools(self) -> tuple[object, ...]:
        if "g" in self.solver.heap_terms:
            return self.came_from.data, self.cost_so_far.data, PriorityQueue(self._note_update)
        if self.solver.frontier is Frontier.HEAP:
            return self.came_from.data, PriorityQueue()
        if self.solver.frontier is Frontier.UNSEEN:
            return (_WatchedParents(self.came_from.data, self._note_update),)
        return super().tools()

    def _note_update(self, state: State) -> None:
        """A waiting state is about to get a better parent."""
        if self._replaced[state]:
            self._parents_between[state].append(self.came_from.item(state))
        else:
            self._replaced[state] = self.came_from.item(state) + 1

    def _first_parents(self, states: States) -> States:
        parents = self.came_from.take(states)
        if not self._replaced:
            return parents
        replaced = np.take(self._replaced, states)
        return np.where(replaced, replaced - 1, parents)

    def _entered(self, states: States) -> StepNumbers:
        """A state that has no other for a parent never waited, unless it is a root."""
        if self.solver.frontier is Frontier.NONE or not self._roots_joined:
            return self.left.take(states)  # nothing has waited, and `came_from` may not be ready
        parents = self._first_parents(states)
        steps = self.left.take(np.where(parents == NOWHERE, states, parents))
        is_root = states == (parents if self.solver.from_both_ends else self.graph.start)
        np.putmask(steps, is_root, self._roots_joined)
        return steps

    def stays(self, states: States, step: int) -> tuple[StepNumbers, StepNumbers]:
        return self._entered(states), self.left.take(states)

    def parents_at(self, states: States, step: int) -> States:
        parents = self.came_from.take(states)
        if self.solver.frontier is not Frontier.HEAP:
            return parents
        too_late = (self.left.take(parents) > step) & (parents != states)
        for index in np.flatnonzero(too_late).tolist():
            state = states.item(index)
            others = [p for p in self._parents_between.get(state, ()) if self.left.item(p) <= step]
            parents[index] = others[-1] if others else self._replaced[state] - 1
        return parents

    def ranked(self, states: States, step: int, count: int) -> list[Ranked]:
        graph, parents = self.graph, self.parents_at(states, step)
        f = h = np.fromiter(map(graph.estimate, states.tolist()), np.int64)
        if "g" in self.solver.heap_terms:
            g = self.cost_so_far.take(states)
            for index in np.flatnonzero(parents != self.came_from.take(states)).tolist():
                parent = parents.item(index)
                g[index] = self.cost_so_far[parent] + graph.cost(parent, states.item(index))
            f = g + h
        pushed = self.left.take(parents)
        # Entries that tie even on their step came from one parent, so there are only a few.
        best = np.lexsort((pushed, h, f))[: count + len(graph.order)]
        rows = np.column_stack([f, h, pushed, states, parents])[best].tolist()
        rows.sort(key=lambda row: (*row[:3], self.turn_of(*row[3:])))
        return [Ranked(state, parent, f - h, f) for f, h, _, state, parent in rows[:count]]

    def turn_of(self, state: State, parent: State) -> int:
        """Its place among its parent's neighbours."""
        return 0 if state == parent else list(self.graph.moves(parent).values()).index(state)

    def catch_up(self) -> None:
        super().catch_up()
        self._note_roots(self.known)

    def _note_roots(self, step: int) -> None:
        """The start, and for a two-way search the goals, wait from this step on."""
        start = self.graph.start
        if self._roots_joined or self.came_from[start] == NOWHERE:
            return
        goals = self.graph.maze.goals - {start} if self.solver.from_both_ends else ()
        roots = [start, *sorted(goals)]
        self._roots_joined = step or -1
        self._waiting.extend(roots)
        self._size += len(roots)
        self._peaks.extend([self._roots_joined] * len(roots))

    def _note(self, states: States, steps: StepNumbers, new: NDArray[np.bool_]) -> None:
        if not new.all():
            self._revisits.extend(steps[~new].tolist())
            states, steps = states[new], steps[new]
        if self.solver.frontier is not Frontier.NONE and len(states):
            self._note_frontier(states, steps)
        if self.known - self._checkpoints[-1][0] > max(_CHECKPOINT, 4 * self._size):
            self._checkpoints.append((self.known, self._waiting_now()))

    def _note_frontier(self, states: States, steps: StepNumbers) -> None:
        if self.solver.frontier is not Frontier.QUEUE:
            self._note_roots(0)
        elif taken := self.left.item(self.graph.start):  # perhaps after dead ends were filled
            self._note_roots(taken - 1)
        sources, around = self.graph.edges_from(states)
        joins = self._first_parents(around) == states.take(sources)
        sources, joined = sources.compress(joins), around.compress(joins)
        self._waiting.frombytes(joined.compress(self.left.take(joined) == 0).astype("i").tobytes())
        at_once = self._entered(states) == steps  # it never waited, as a filled dead end
        changes = np.bincount(sources, minlength=len(states)) - ~at_once
        sizes = self._size + changes.cumsum()
        self._size = int(sizes[-1])
        new_peaks = np.arange(len(self._peaks), sizes.max()) + 1
        if len(new_peaks):
            first_reached = np.maximum.accumulate(sizes).searchsorted(new_peaks)
            self._peaks.extend(steps[first_reached].tolist())

    def counts(self, step: int) -> Counts:
        explored = self.explored_at_first + step - bisect_right(self._revisits, step)
        waiting = self._size if step == self.known else len(self.waiting_at(step))
        peak = bisect_right(self._peaks, step)
        marked = None if self.solver.frontier is Frontier.UNSEEN else explored + waiting
        return Counts(step, explored, None, waiting, peak, marked)

    def waiting_at(self, step: int) -> States:
        """The frontier after that step, in the order in which it left. Each of its states was
        either taken before the next checkpoint or is in it, so the maze is never scanned."""
        later = bisect_right(self._checkpoints, step, key=lambda checkpoint: checkpoint[0])
        if later < len(self._checkpoints):
            end, still_waiting = self._checkpoints[later]
        else:
            end, still_waiting = self.known, self._waiting_now()
        taken = self.stood_on(step + 1, end)
        if self._revisits:
            taken = taken.compress(self.left.take(taken) == np.arange(step + 1, end + 1))
        states = np.concatenate([taken, still_waiting])
        return states.compress(self._entered(states) <= step)

    def _waiting_now(self) -> States:
        states = np.array(self._waiting, np.int32)
        states = states.compress(self.left.take(states) == 0)
        self._waiting = array("I", states.tobytes())
        return states
