"""A level with pieces, as a user's `solve` sees it."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ...maze import Maze, Position, parse_order
from ...search import Graph, State, graph_of


class UserState(tuple[int, ...]):
    """A position that also knows the rest of its state, so two on one cell may differ.

    One that wins equals its plain position, which keeps `state in maze.goals` true to its word.
    """

    number: State
    wins: bool
    cost: int
    """Of the move that led to it."""
    detail: Callable[[State], str]

    def __eq__(self, other: object) -> bool:
        if isinstance(other, UserState):
            return self.number == other.number
        return self.wins and tuple(self) == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(tuple(self) if self.wins else self.number)

    def __repr__(self) -> str:
        return f"<{tuple(self)} {self.detail(self.number)}>"


class UserLevel:
    def __init__(self, graph: Graph, plain: object, on_step: Callable[[State], object]) -> None:
        """`plain` is the same maze by its cells, which answers for the goals."""
        self._graph, self._plain, self._on_step = graph, plain, on_step
        self._detail = graph.detail
        self.start = self._state(graph.start, 1)

    def _state(self, number: State, cost: int) -> UserState:
        state = UserState(self._graph.maze.position(self._graph.cell_of(number)))
        state.number, state.wins, state.cost = number, self._graph.is_goal(number), cost
        state.detail = self._detail
        return state

    def neighbors(self, state: Any) -> list[UserState]:
        graph, number = self._graph, _checked(state).number
        self._on_step(number)
        return [self._state(to, graph.cost(number, to)) for to in graph.neighbors(number)]

    def cost(self, state: Any, neighbor: Any = None) -> int:
        return _checked(state if neighbor is None else neighbor).cost

    def is_goal(self, state: Any) -> bool:
        return _checked(state).wins

    def cell(self, state: Any) -> Position:
        return tuple(state)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._plain, name)


def graph_from(job: dict[str, Any], tiles: bytes) -> Graph:
    """The same graph as the one that the job was made from."""
    shaped = np.frombuffer(tiles, np.uint8).reshape(job["shape"])
    maze = Maze(shaped, job["start"], job["goals"], **job["level"])
    return graph_of(maze, parse_order(job["order"]))


def _checked(state: Any) -> UserState:
    if not isinstance(state, UserState):
        raise ValueError(
            f"{state!r:.40} is no state: on a level with pieces, use maze.start and what "
            "maze.neighbors returns just as they are, or set the pieces aside with --walls-only"
        )
    return state
