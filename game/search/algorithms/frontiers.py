"""A stack and a priority queue, with room for millions of states. BFS uses Python's own deque."""

from array import array
from collections.abc import Callable
from enum import StrEnum
from heapq import heapify, heappop, heappush, heappushpop

from ..graphs.graph import State

_BLOCK = 1 << 16  # states in one part of a stack
_SPARE = 1024  # outdated entries that are not worth clearing out of a heap
_STATE = (1 << 30) - 1  # each part of a heap's entry has 30 bits


class Stack:
    """Last in, first out. It grows by blocks, since moving one huge array would stall a frame."""

    def __init__(self) -> None:
        self._blocks: list[array[int]] = []

    def __bool__(self) -> bool:
        return bool(self._blocks)

    def push(self, state: State) -> None:
        if not self._blocks or len(self._blocks[-1]) == _BLOCK:
            self._blocks.append(array("I"))
        self._blocks[-1].append(state)

    def top(self) -> State:
        return self._blocks[-1][-1]

    def pop(self) -> State:
        state = self._blocks[-1].pop()
        if not self._blocks[-1]:
            self._blocks.pop()
        return state


class PriorityQueue(dict[State, int]):
    """The lowest priority leaves first. Ties go to the lower `tie`, then to the earlier push.

    It maps each waiting state to its entry on a heap: (priority, tie, number, state), packed into
    one number that sorts as the tuple would, but sooner. A state that is pushed again gets a new
    entry, and the old one is skipped when it comes up. The newest entry stays beside the heap
    until the next push, since it is often the very next to leave.
    """

    __slots__ = ("_heap", "_newest", "_on_update", "_pushes")

    def __init__(self, on_update: Callable[[State], object] = lambda state: None) -> None:
        """`on_update` is told of each state that is pushed while it waits."""
        self._heap: list[int] = []
        self._newest = self._pushes = 0
        self._on_update = on_update

    def push(self, state: State, priority: int, tie: int = 0) -> None:
        if self._newest:
            heappush(self._heap, self._newest)
        self._pushes += 1
        self._newest = entry = (priority << 30 | tie) << 60 | (self._pushes << 30) + state
        if self.setdefault(state, entry) is not entry:
            self._replace(state, entry)

    def _replace(self, state: State, entry: int) -> None:
        self._on_update(state)
        self[state] = entry
        if len(self._heap) > 2 * len(self) + _SPARE:
            self._heap, self._newest = list(self.values()), 0
            heapify(self._heap)

    def take(self) -> State:
        while True:
            entry = heappushpop(self._heap, self._newest) if self._newest else heappop(self._heap)
            self._newest = 0
            state = entry & _STATE
            latest = self.pop(state, None)
            if latest is entry:
                return state
            if latest:
                self[state] = latest


class Ties(StrEnum):
    """Which of two states with the same priority leaves first."""

    LOW_H = "low-h"
    FIFO = "fifo"
    LIFO = "lifo"


class LoggedQueue(PriorityQueue):
    """It follows any rule for ties, takes numbers of any size, and notes every push."""

    __slots__ = ("_ties", "priorities", "pushed", "pushes_before")

    def __init__(self, ties: Ties) -> None:
        super().__init__()
        self._ties = ties
        self.pushed, self.priorities = array("I"), array("q")
        self.pushes_before = array("I")
        """For each `take`, how many pushes came before it."""

    def push(self, state: State, priority: int, tie: int = 0) -> None:
        self.pushed.append(state)
        self.priorities.append(priority)
        if self._ties is not Ties.LOW_H:
            tie = -self._pushes if self._ties is Ties.LIFO else 0
        PriorityQueue.push(self, state, (priority << 64) + tie)

    def take(self) -> State:
        self.pushes_before.append(self._pushes)
        return PriorityQueue.take(self)
