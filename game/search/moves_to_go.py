"""The fewest moves from every state to a win: one breadth-first search, backwards from them all."""

from collections import defaultdict
from collections.abc import Callable

import numpy as np

from ..machine import CHORE, Work
from ..maze import Situation
from .algorithms.bfs import breadth_first
from .algorithms.tables import NOWHERE, fill
from .graphs.flood import Neighbors, backwards, flood
from .graphs.graph import GaveUp, Graph, State, States
from .graphs.level import LevelGraph

MOST_STATES = 250_000  # of a level with pieces; all of them have to be visited
_SLICE = 2048  # states in one chore

MovesToGo = Callable[[Graph, States], States]
"""For some states of a graph of the level, their moves to go. It is NOWHERE with no win left."""


def measure(graph: Graph) -> Work[tuple[MovesToGo | None, int]]:
    """The look-up, and the moves to go from the start. None if there is no route, or the
    level has too many states."""
    yield from graph.prepare()
    if isinstance(graph, LevelGraph):
        return (yield from _measure_level(graph))
    table = yield from _moves_from(sorted(graph.maze.goals), graph.neighbors, graph.size)
    if table[graph.start] == NOWHERE:
        return None, NOWHERE
    return (lambda _, states: table.take(states)), table.item(graph.start)


def _measure_level(level: LevelGraph) -> Work[tuple[MovesToGo | None, int]]:
    """A move may not be undone here, so every move is first found by going forwards."""
    level.limit = MOST_STATES
    before: dict[State, list[State]] = defaultdict(list)
    forwards = flood(level.start, level.neighbors)
    try:
        for count, state in enumerate(breadth_first(forwards, defaultdict(lambda: NOWHERE))):
            for neighbor in level.neighbors(state or 0):
                before[neighbor].append(state or 0)
            if count % level.batch == 0:
                yield CHORE
    except GaveUp:
        return None, NOWHERE
    situations = level.situations
    wins = list(filter(level.is_goal, range(len(situations))))
    table = yield from _moves_from(wins, before.__getitem__, len(situations))
    moves: dict[Situation, int] = dict(zip(situations, table.tolist(), strict=False))

    def look_up(graph: Graph, states: States) -> States:
        assert isinstance(graph, LevelGraph)  # it numbers the same situations in its own way
        found = (moves.get(graph.situations[state], NOWHERE) for state in states.tolist())
        return np.fromiter(found, np.int32, len(states))

    return look_up, table.item(level.start)


def _moves_from(ends: list[State], before: Neighbors, size: int) -> Work[States]:
    """To save memory, each state's entry is first where it came from, and then how far it is."""
    array = np.empty(size + 1, np.int32)
    yield from fill(array, NOWHERE)
    table = array.data
    for count, state in enumerate(breadth_first(backwards(ends, size, before), table)):
        assert state is not None
        table[state] = table[table[state]] + 1 if count else -1
        if count % _SLICE == 0:
            yield CHORE
    return array
