"""All that a solver knows of a maze: numbered states, and the moves between them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from ...machine import BATCH, Work
from ...maze import Cell, Cells, Maze, Route, Way

State = int
"""All that decides how a level can go on, as a number. On a plain maze it is a cell."""

States = NDArray[np.signedinteger]


STRAIGHT, SLANTED = 8_078_200, 11_424_300
"""1 and √2 as whole numbers, for graphs with fractions in their costs or estimates. Sums of floats
would differ in their last digits, and so break ties at random. Both divide by 100, for weights."""


def one_move(state: State, neighbor: State) -> int:
    return 1


class GaveUp(Exception):
    """A search stops without an answer. The message says why."""


class Graph(ABC):
    # What a solver uses.
    start: State
    is_goal: Callable[[State], bool]
    cost: Callable[[State, State], int]
    """Of the move from a state to its neighbour."""
    estimate: Callable[[State], int] = staticmethod(lambda state: 0)
    """The least that can be left to pay. It is 0 until `prepare_estimate` has run."""

    @abstractmethod
    def neighbors(self, state: State) -> list[State]:
        """The states one move away, in the order in which moves are tried."""

    # What the record and the views use.
    maze: Maze
    size: int
    """Every state's number is below this."""
    order: tuple[Way, ...]
    unit = 1
    """The number that stands for a cost of 1."""
    heuristic: Callable[[State], int] = staticmethod(lambda state: 0)
    """The estimate before it is weighted."""
    skips_cells = False
    """Whether a neighbour may be many cells away."""
    noun: str
    """What people call one of its states."""
    batch = BATCH * BATCH
    """The most steps that a search takes between two looks at the clock."""

    def prepare(self) -> Work[None]:
        """What must be done before it is searched."""
        return self.maze.prepare()

    @abstractmethod
    def prepare_estimate(self) -> Work[None]: ...

    @abstractmethod
    def moves(self, state: State) -> dict[Way, State]:
        """The neighbours, each under the move that leads to it."""

    def cell_of(self, state: State) -> Cell:
        """This and the next three are for a graph whose states are cells. A level has its own."""
        return state

    def cells_of(self, states: States) -> Cells:
        return states

    def states_on(self, cells: Cells) -> States:
        """The states to look at in order to draw these cells."""
        return cells

    def by_cell(self, values: States, cells: Cells) -> States:
        """From a value for each of `states_on(cells)`, the highest on each of those cells."""
        return values

    @abstractmethod
    def route(self, states: States) -> Work[Route]: ...

    def cells_along(self, states: States) -> Cells:
        """Every cell on the way through these states, each of which leads to the next."""
        return self.cells_of(states)

    def in_moves(self, units: int) -> float:
        """A cost or an estimate as people count it."""
        return units / self.unit if units % self.unit else units // self.unit

    def edges_from(self, states: States) -> tuple[States, States]:
        """Every move out of these states, in order: the index of its state, and where it leads."""
        moves = map(self.moves, states.tolist())
        edges = [(index, to) for index, ways in enumerate(moves) for to in ways.values()]
        index, neighbors = np.array(edges, np.intp).reshape(-1, 2).T
        return index, neighbors

    @property
    def expected_states(self) -> int:
        """A guess at how many a search will explore, for choosing its speed."""
        return self.maze.open_cells

    def move_between(self, state: State, neighbor: State) -> Way:
        return next(move for move, to in self.moves(state).items() if to == neighbor)

    def label(self, state: State) -> str:
        """Its cell, such as `(3,13)`."""
        return self.maze.label(self.cell_of(state))

    def detail(self, state: State) -> str:
        """What tells it from the other states on its cell."""
        return ""

    def name(self, state: State) -> str:
        """Its label and its detail."""
        return f"{self.label(state)} {self.detail(state)}".strip()


class TwoWayGraph(Graph):
    """One in which every move can be made backwards too, and whose goals are known beforehand."""

    goals: frozenset[State]

    @abstractmethod
    def dead_ends(self) -> Iterator[list[State]]:
        """The states with one neighbour, some at a time."""
