"""The record of iterative deepening: a stack that is built up again in every round.

A step to the state under the top was a pop, one that stays on the start began a round, and any
other was a push.
"""

import numpy as np
from numpy.typing import NDArray

from ..graphs.graph import GaveUp, Graph, States
from ..solver import Solver
from .record import Counts, Ranked, StepNumbers
from .stay_record import StayRecord

MAX_STEPS = 1_000_000


class DeepeningRecord(StayRecord):
    """A stay's value is its g, and `after.more` counts the pops."""

    backlog_limit = 0  # it is slow enough that thousands of steps at once would stall a frame

    def __init__(self, graph: Graph, solver: Solver) -> None:
        super().__init__(graph, solver)
        self.step_limit = MAX_STEPS
        self._stack: list[int] = []  # of stays

    def tools(self) -> tuple[object, ...]:
        return (self.bounds.append,)

    def too_long(self) -> GaveUp:
        return GaveUp(
            f"it was still searching after {self.step_limit:,} steps, in round "
            f"{len(self.first_steps):,}: it remembers only the path that it is on, so it walks "
            f"every way to a {self.graph.noun} again in each round"
        )

    def _note(self, states: States, steps: StepNumbers, new: NDArray[np.bool_]) -> None:
        stay, after, stack, first = self.stay, self.after, self._stack, steps.item(0)
        count, pops = after.stays.item(first - 1), after.more.item(first - 1)
        stay.make_room(count + len(steps) + 1)
        after.make_room(first + len(steps))
        on, left, g, latest = stay.state.data, stay.left.data, stay.value.data, self._latest.data
        parent, joined, earlier = stay.parent.data, stay.joined.data, stay.earlier.data
        rows = []
        for step, state in enumerate(states.tolist(), first):
            top = stack[-1] if stack else 0
            pushes = not top or state != parent[top]
            if not pushes:
                left[stack.pop()], pops = step, pops + 1
            if not stack and len(self.first_steps) < len(self.bounds):
                self.first_steps.append(step)
                pushes, top = True, 0
            if pushes:
                stack.append(count := count + 1)
                on[count], joined[count], parent[count] = state, step, on[top] if top else state
                g[count] = g[top] + self.graph.cost(on[top], state) if top else 0
                earlier[count], latest[state] = latest[state], count
            rows.append((count, len(stack), pops))
        after.stays[steps], after.waiting[steps], after.more[steps] = np.array(rows).T
        self._note_totals(steps, new)

    def counts(self, step: int) -> Counts:
        explored, size, peak, pops = self._totals(step)
        return Counts(step, explored, pops, size, peak, peak)

    def stays(self, states: States, step: int) -> tuple[StepNumbers, StepNumbers]:
        """Only those of the round count, so that a picture shows each round begin afresh."""
        joined, left = super().stays(states, step)
        in_round = joined >= (self.first_steps or [0])[self.round_at(step)]
        return joined * in_round, left * in_round

    def ranked(self, states: States, step: int, count: int) -> list[Ranked]:
        stays = self.latest_at(step).take(states[:count])
        rows = np.column_stack([states[:count], self.stay.parent[stays], self.stay.value[stays]])
        return [Ranked(s, parent, g, g + self.graph.estimate(s)) for s, parent, g in rows.tolist()]
