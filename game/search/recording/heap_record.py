"""The record of a heap with options, fractions or long edges. The heap notes every push.

An estimate that is not consistent can have a state taken too soon. It then joins again when a
cheaper way to it is found.
"""

import numpy as np
from numpy.typing import NDArray

from ...machine import Work
from ..algorithms.frontiers import LoggedQueue, Ties
from ..algorithms.tables import fill
from ..graphs.graph import GaveUp, Graph, State, States
from ..solver import Solver
from .record import Counts, Ranked, StepNumbers
from .stay_record import StayRecord, Stays

_SPARE_STEPS, _STEPS_A_CELL, _MOST_STEPS = 2_000_000, 10, 20_000_000


class HeapRecord(StayRecord):
    """A stay's value is its priority, and `after.more` counts the states that have joined."""

    def __init__(self, graph: Graph, solver: Solver) -> None:
        super().__init__(graph, solver)
        self.cost_so_far = np.empty(graph.size if "g" in solver.heap_terms else 0, np.int64)
        self._heap = LoggedQueue(solver.options.ties)
        self._waiting: tuple[int, Stays] = 0, np.ones(1, np.int32)  # at the step last asked for
        self.step_limit = min(_MOST_STEPS, _SPARE_STEPS + _STEPS_A_CELL * graph.size)

    def prepare(self) -> Work[None]:
        yield from super().prepare()
        yield from fill(self.cost_so_far, np.iinfo(np.int64).max)

    def tools(self) -> tuple[object, ...]:
        stay, after, start = self.stay, self.after, self.graph.start
        stay.state[1] = stay.parent[1] = start
        stay.joined[1], stay.value[1] = -1, self.graph.estimate(start)
        self._latest[start] = after.stays[0] = after.waiting[0] = after.peak[0] = after.more[0] = 1
        costs = [self.cost_so_far.data] if len(self.cost_so_far) else []
        return self.came_from.data, *costs, self._heap

    def too_long(self) -> GaveUp:
        return GaveUp(
            f"it was still searching after {self.step_limit:,} steps, since its estimate has it "
            "take the same states again and again"
        )

    def _note(self, states: States, steps: StepNumbers, new: NDArray[np.bool_]) -> None:
        heap, stay, after = self._heap, self.stay, self.after
        first, last = steps.item(0), steps.item(-1)
        totals = np.array(heap.pushes_before[first - 1 : last + 1], np.intp)
        totals = np.append(totals, len(heap.pushed))[: len(steps) + 1]  # the last step has no next
        begun, pushes = slice(totals[0], totals[-1]), np.diff(totals)
        stays = np.arange(begun.start, begun.stop) + 1
        stay.make_room(begun.stop + 1)
        stay.state[stays], stay.value[stays] = heap.pushed[begun], heap.priorities[begun]
        stay.parent[stays], stay.joined[stays] = states.repeat(pushes), steps.repeat(pushes)
        replaced = self._link(states, steps, stays)
        index = stay.joined[stays] - first
        joins = np.bincount(index[~replaced], minlength=len(steps))
        marks = np.bincount(index[stay.earlier[stays] == 0], minlength=len(steps))
        after.make_room(last + 1)
        after.stays[steps] = totals[1:]
        after.waiting[steps] = after.waiting[first - 1] + (joins - 1).cumsum()
        after.more[steps] = after.more[first - 1] + marks.cumsum()
        self._note_totals(steps, new)

    def _link(self, taken: States, steps: StepNumbers, stays: Stays) -> NDArray[np.bool_]:
        """End the stays that these steps took or replaced. Returns which new stays replaced one."""
        stay = self.stay
        states = np.concatenate([taken, stay.state[stays]])
        times = np.concatenate([2 * steps, 2 * stay.joined[stays] + 1])  # a step takes, then pushes
        order = np.argsort(states << 32 | times)
        states, begins = states[order], np.concatenate([np.zeros_like(taken), stays])[order]
        is_first = np.append(True, states[1:] != states[:-1])
        before = np.where(is_first, self._latest.take(states), np.roll(begins, 1))
        before = np.where(is_first | (before != 0), before, np.roll(before, 1))  # after a take
        earlier = np.empty_like(before)
        earlier[order] = before
        stay.left[earlier[: len(taken)]] = steps
        stay.earlier[stays] = earlier = earlier[len(taken) :]
        replaced = (earlier != 0) & (stay.left[earlier] == 0)
        stay.left[earlier[replaced]] = stay.joined[stays[replaced]]
        self._latest.put(stay.state[stays], stays)
        return np.asarray(replaced)

    def counts(self, step: int) -> Counts:
        explored, waiting, peak, marked = self._totals(step)
        return Counts(step, explored, None, waiting, peak, marked)

    def pushed_in(self, step: int) -> list[tuple[State, int]]:
        """Each state that the step pushed, and when its stay before had ended: 0 if it had none."""
        begun, stay = self.after.stays, self.stay
        stays = slice(begun[max(0, step - 1)] + 1, begun[step] + 1)
        ended = stay.left[stay.earlier[stays]]
        return list(zip(stay.state[stays].tolist(), ended.tolist(), strict=True))

    def waiting_at(self, step: int) -> States:
        (then, stays), stay, begun = self._waiting, self.stay, self.after.stays
        if step >= then:
            stays = np.concatenate([stays, np.arange(begun[then], begun[step]) + 1])
        else:  # those that have left since were the last stays of their states
            since = [self.stood_on(step + 1, then), stay.state[begun[step] + 1 : begun[then] + 1]]
            stays = np.union1d(stays, self.latest_at(step).take(np.concatenate(since)))
        if not begun[0]:
            return np.zeros(0, np.int32)
        left = stay.left.take(stays)
        stays = stays[(stays != 0) & (stays <= begun[step]) & ((left == 0) | (left > step))]
        self._waiting = step, stays
        return np.asarray(stay.state.take(stays))

    def ranked(self, states: States, step: int, count: int) -> list[Ranked]:
        stays, ties = self.latest_at(step).take(states), self.solver.options.ties
        f = self.stay.value.take(stays)
        if len(f) > count > 0:  # an estimate is slow to work out, and only ties need it
            near = f <= np.partition(f, count - 1)[count - 1]
            states, stays, f = states[near], stays[near], f[near]
        h = np.fromiter(map(self.graph.estimate, states.tolist()), np.int64)
        keys = {Ties.LOW_H: (stays, h, f), Ties.FIFO: (stays, f), Ties.LIFO: (-stays, f)}[ties]
        rows = np.column_stack([states, self.stay.parent.take(stays), f - h, f])
        return [Ranked(*row) for row in rows[np.lexsort(keys)[:count]].tolist()]
