"""The record of a search in which a state can join the frontier many times.

Each time is a stay, with a number. Stays count from 1 in the order in which they begin, and 0
stands for none.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..algorithms.tables import NOWHERE, Table
from ..graphs.graph import Graph, State, States
from ..solver import Solver
from .record import Record, StepNumbers

Stays = NDArray[np.signedinteger]


class Columns:
    """Named arrays of one length, which begin as zeros and grow."""

    def __init__(self, **kinds: type) -> None:
        vars(self).update({name: np.zeros(1024, kind) for name, kind in kinds.items()})

    def __getattr__(self, name: str) -> NDArray[Any]:
        raise AttributeError(name)

    def make_room(self, length: int) -> None:
        for name, column in vars(self).items():
            if len(column) < length:
                vars(self)[name] = np.zeros(2 * length, column.dtype)
                vars(self)[name][: len(column)] = column


class StayRecord(Record):
    def __init__(self, graph: Graph, solver: Solver) -> None:
        super().__init__(graph, solver)
        whole = np.int32
        self.stay = Columns(
            state=whole, parent=whole, joined=whole, left=whole, earlier=whole, value=np.int64
        )
        """`earlier` is the same state's stay before it. `value` is its g or its f."""
        self.stay.parent[0] = NOWHERE
        self.after = Columns(stays=whole, waiting=whole, peak=whole, explored=whole, more=whole)
        """Counts after each step. `stays` is how many had begun, and `more` is a subclass's."""
        self._latest = np.zeros(graph.size, np.int32)  # each state's stay after the last step
        self._shown = np.zeros(graph.size, np.int32)  # and when so many stays had begun:
        self._shown_stays = 0

    def _note_totals(self, steps: StepNumbers, new: NDArray[np.bool_]) -> None:
        """Once `after.waiting` has these steps."""
        after, last = self.after, steps[0] - 1
        after.explored[steps] = after.explored[last] + new.cumsum()
        after.peak[steps] = np.maximum.accumulate(after.waiting[steps]).clip(after.peak[last])

    def _totals(self, step: int) -> list[int]:
        after = self.after
        return [it.item(step) for it in (after.explored, after.waiting, after.peak, after.more)]

    def latest_at(self, step: int) -> Stays:
        """Each state's last stay by then. It holds good until another step is asked for: views
        go from a step to one nearby, so only the stays in between are looked at."""
        before, now = self._shown_stays, self.after.stays.item(step)
        if now > before:
            self._shown.put(self.stay.state[before + 1 : now + 1], np.arange(before, now) + 1)
        elif now < before:
            self._shown.put(self.stay.state[before:now:-1], self.stay.earlier[before:now:-1])
        self._shown_stays = now
        return self._shown

    def stays(self, states: States, step: int) -> tuple[StepNumbers, StepNumbers]:
        stays = self.latest_at(step).take(states)
        return self.stay.joined.take(stays), self.stay.left.take(stays)

    def parents_at(self, states: States, step: int) -> States:
        return self.stay.parent.take(self.latest_at(step).take(states))

    def came_from_at(self, step: int) -> Table:
        return _Parents(self, step)


class _Parents(dict[State, State]):
    def __init__(self, record: StayRecord, step: int) -> None:
        self._record, self._step = record, step

    def __missing__(self, state: State) -> State:
        record = self._record
        return int(record.stay.parent.item(record.latest_at(self._step).item(state)))
