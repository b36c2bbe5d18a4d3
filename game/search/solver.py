"""What a solver is: an algorithm, and what the menus and views need to know of it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from ..machine import Work
from ..maze import Cell, Maze, Order
from .algorithms.frontiers import Ties
from .algorithms.tables import Steps
from .graphs.graph import Graph


class Frontier(Enum):
    """Where a solver keeps the states that wait."""

    STACK = "stack"
    QUEUE = "queue"
    HEAP = "heap"
    UNSEEN = "frontier"
    """A user's solver may keep them in anything."""
    NONE = "nothing"

    @property
    def first(self) -> str:
        """What the state that leaves next is called, in a list that begins with it."""
        return {"stack": "top", "queue": "front", "heap": "best"}.get(self.value, "oldest")


class Promise(Enum):
    """What a solver guarantees of its route, on every maze."""

    NOTHING = auto()
    FEWEST_MOVES = auto()
    LOWEST_COST = auto()


class Heuristic(NamedTuple):
    name: str
    prepare: Callable[[Maze], Work[Callable[[Cell], int]]]
    """Its work ends in a function that gives each cell's estimate, in fine units."""
    file: Path | None = None


class SolverOptions(NamedTuple):
    """What may follow a solver's name, as in `astar:weight=2:ties=fifo`."""

    weight: float = 1
    heuristic: Heuristic | None = None
    """None is the graph's own: the strongest that never overestimates."""
    ties: Ties = Ties.LOW_H


@dataclass(frozen=True)
class Solver:
    name: str
    """As typed in a command: `astar`, or with options `astar:weight=2`."""
    label: str
    """As shown to people: `A*`."""
    motto: str
    """Its idea, in two or three words."""
    frontier: Frontier
    algorithm: Callable[..., Steps]
    """It gets the graph, and then the tables and the frontier that its record hands it."""
    habit: str = ""
    """How it always goes about a maze: `following one corridor at a time`."""
    promise: Promise = Promise.NOTHING
    heap_terms: tuple[str, ...] = ()
    """Which of g and h add up to a state's priority, or to what must stay within a bound."""
    recurses: bool = False
    from_both_ends: bool = False
    plain_only: str = ""
    """Why it can't search a level with pieces, if it can't."""
    straight_only: str = ""
    """Why it can't move diagonally, if it can't."""
    needs_diagonals: bool = False
    deepens: bool = False
    graph: Callable[[Maze, Order], Graph] | None = None
    """What it searches, if that is not the level as it stands."""
    options: SolverOptions = SolverOptions()  # noqa: RUF009  # a tuple
    file: Path | None = None
    """Where a user's solver or heuristic is."""

    @property
    def family(self) -> str:
        """Its name without options."""
        return self.name if self.frontier is Frontier.UNSEEN else self.name.partition(":")[0]

    @property
    def numbers(self) -> tuple[str, ...]:
        """Which of g, h and f it has. The last is the priority."""
        return (*self.heap_terms, "f") if len(self.heap_terms) > 1 else self.heap_terms

    @property
    def option_names(self) -> tuple[str, ...]:
        """The options that it takes."""
        takes = {
            "weight": self.heap_terms == ("g", "h"),
            "heuristic": "h" in self.heap_terms,
            "ties": self.frontier is Frontier.HEAP,
        }
        return tuple(name for name, taken in takes.items() if taken)

    @property
    def walks(self) -> bool:
        """Whether each of its steps is one move from the last, so that a body can go along."""
        return self.frontier in (Frontier.STACK, Frontier.NONE)

    @property
    def can_be_rival(self) -> bool:
        """A player has no diagonal moves, and deepening would seldom finish."""
        return not self.deepens and not self.needs_diagonals

    @property
    def frontier_name(self) -> str:
        """As shown to people: `stack`, `call stack`, `queue`, `heap` or `frontier`."""
        if self.frontier is Frontier.NONE:
            return Frontier.UNSEEN.value
        return "call stack" if self.recurses else self.frontier.value
