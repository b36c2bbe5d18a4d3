"""The tables that a solver keeps, with an entry for each state: `came_from` and `cost_so_far`."""

from array import array
from collections.abc import Generator, Iterator
from itertools import islice
from typing import Protocol

import numpy as np

from ...machine import CHORE, Work, batches
from ..graphs.graph import State, States

NOWHERE = -1
"""Where a state came from until it is reached. The start comes from itself."""
INFINITY = 2**31 - 1
"""What a state costs until it is reached."""

Steps = Generator[State | None, None, Iterator[State] | None]
"""A solver at work. Between two steps it may yield None, to let the window draw."""

_SLICE = 1 << 18  # entries filled in one chore
_LISTED = 1 << 15  # entries, up to which a table is a list
_TRACED = 4096  # states of a way back, in one chore


class Table(Protocol):
    """An array, a list or a dict."""

    def __getitem__(self, state: State, /) -> int: ...

    def __setitem__(self, state: State, value: int, /) -> None: ...


def fill(table: States, value: int) -> Work[None]:
    for first in range(0, len(table), _SLICE):
        if first:
            yield CHORE
        table[first : first + _SLICE] = value


def new_table(size: int, value: int) -> Work[Table]:
    """A list is the quickest to make and to use, and an array takes the least memory."""
    if size <= _LISTED:
        return [value] * size
    table = np.empty(size, np.int32)
    yield from fill(table, value)
    return table.data


def way_back(state: State, came_from: Table) -> Iterator[State]:
    """The state, the one that it came from, and so on back to the start."""
    yield state
    while (parent := came_from[state]) != state and parent != NOWHERE:
        yield (state := parent)


def gathered(way: Iterator[State]) -> Work[States]:
    """A way back as an array. It may be millions of states long."""
    states = array("I", islice(way, _TRACED))
    for part in batches(way, _TRACED):
        states.extend(part)
        yield CHORE
    return np.frombuffer(states, np.int32)
