"""The record of a queue or heap, or of a solver with neither.

The first step to a state takes it off the frontier, and its new neighbours join in that same step.
No state comes back: where one may, heap_record.py is used.
"""

from array import array
from bisect import bisect_right
from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from ...machine import Work
from ..algorithms.frontiers import PriorityQueue
from ..algorithms.tables import INFINITY, NOWHERE, fill
from ..graphs.graph import Graph, State, States
from ..solver import Frontier, Solver
from .record import Counts, Ranked, Record, StepNumbers

_CHECKPOINT = 1 << 13  # the fewest steps between two copies of the frontier


class QueueRecord(Record):
    def __init__(self, graph: Graph, solver: Solver) -> None:
        super().__init__(graph, solver)
        self.left = self._first_stood_on
        self.entered = np.zeros(graph.size, np.int32)
        self.cost_so_far = np.empty(graph.size if "g" in solver.heap_terms else 0, np.int32)
        # A state's first parent is known from `entered`, and its last is in `came_from`.
        self._was_updated = np.zeros(len(self.cost_so_far), np.bool_).data
        self._parents_between: dict[State, list[State]] = defaultdict(list)
        self._size = 0  # of the frontier now
        self._waiting = array("I")  # the frontier, oldest first, and some states that have left it
        self._peaks = array("q")  # the steps at which it first held one state, two, and so on
        self._revisits = array("i")  # the steps to a state that had been taken before
        self._checkpoints: list[tuple[int, States]] = [(0, np.zeros(0, np.int32))]
        if solver.frontier is Frontier.NONE:
            self.entered = self.left
            self.left[graph.start], self.explored_at_first = -1, 1

    def prepare(self) -> Work[None]:
        yield from super().prepare()
        yield from fill(self.cost_so_far, INFINITY)

    def tools(self) -> tuple[object, ...]:
        if "g" in self.solver.heap_terms:
            return self.came_from.data, self.cost_so_far.data, PriorityQueue(self._note_update)
        if self.solver.frontier is Frontier.HEAP:
            return self.came_from.data, PriorityQueue()
        return super().tools()

    def _note_update(self, state: State) -> None:
        """A waiting state is about to get a better parent."""
        if self._was_updated[state]:
            self._parents_between[state].append(self.came_from.item(state))
        self._was_updated[state] = True

    def parents_at(self, states: States, step: int) -> States:
        parents = self.came_from.take(states)
        if self.solver.frontier is not Frontier.HEAP:
            return parents
        for index in np.flatnonzero(
            (self.left.take(parents) > step) & (parents != states)
        ).tolist():
            state = states.item(index)
            first = self._stood_on.item(self.entered.item(state))
            others = [p for p in self._parents_between.get(state, ()) if self.left.item(p) <= step]
            parents[index] = others[-1] if others else first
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
        if self.entered[start] or self.came_from[start] == NOWHERE:
            return
        goals = self.graph.maze.goals - {start} if self.solver.from_both_ends else ()
        roots = [start, *sorted(goals)]
        self.entered.put(roots, step or -1)
        self._waiting.extend(roots)
        self._size += len(roots)
        self._peaks.extend([step or -1] * len(roots))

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
        sources, joined = self._joined(states, steps)
        self._waiting.frombytes(joined.compress(self.left.take(joined) == 0).astype("i").tobytes())
        at_once = self.entered.take(states) == 0  # it never waited, as a filled dead end
        self.entered.put(states[at_once], steps[at_once])
        changes = np.bincount(sources, minlength=len(states)) - ~at_once
        sizes = self._size + changes.cumsum()
        self._size = int(sizes[-1])
        new_peaks = np.arange(len(self._peaks), sizes.max()) + 1
        if len(new_peaks):
            first_reached = np.maximum.accumulate(sizes).searchsorted(new_peaks)
            self._peaks.extend(steps[first_reached].tolist())

    def _joined(self, states: States, steps: StepNumbers) -> tuple[States, States]:
        """The states that joined in these steps, in order, each after the index of its step."""
        sources, around = self.graph.edges_from(states)
        parents = self.came_from.take(around)
        if self.solver.frontier is Frontier.QUEUE:  # where a parent never changes
            is_child = parents == states.take(sources)
        else:
            is_child = (parents != NOWHERE) & (parents != around)
        new = np.flatnonzero(is_child & (self.entered.take(around) == 0))
        sources, around = sources.take(new), around.take(new)
        when = steps.take(sources)
        self.entered.put(around[::-1], when[::-1])  # so that the earliest is written last
        first = self.entered.take(around) == when
        return sources.compress(first), around.compress(first)

    def counts(self, step: int) -> Counts:
        explored = self.explored_at_first + step - bisect_right(self._revisits, step)
        waiting = self._size if step == self.known else len(self.waiting_at(step))
        peak = bisect_right(self._peaks, step)
        marked = None if self.solver.frontier is Frontier.UNSEEN else explored + waiting
        return Counts(step, explored, None, waiting, peak or None, marked)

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
        return states.compress(self.entered.take(states) <= step)

    def _waiting_now(self) -> States:
        states = np.array(self._waiting, np.int32)
        states = states.compress(self.left.take(states) == 0)
        self._waiting = array("I", states.tobytes())
        return states
