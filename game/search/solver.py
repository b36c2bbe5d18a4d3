"""What a solver is: an algorithm, and what the menus and views need to know of it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from .algorithms.tables import Steps


class Frontier(Enum):
    """Where a solver keeps the states that wait."""

    STACK = "stack"
    QUEUE = "queue"
    HEAP = "heap"
    UNSEEN = "frontier"
    """A user's solver may keep them in anything."""
    NONE = "nothing"


class Promise(Enum):
    """What a solver guarantees of its route, on every maze."""

    NOTHING = auto()
    FEWEST_MOVES = auto()
    LOWEST_COST = auto()


@dataclass(frozen=True)
class Solver:
    name: str
    """As typed in a command: `astar`."""
    label: str
    """As shown to people: `A*`."""
    motto: str
    """Its idea, in two or three words."""
    frontier: Frontier
    algorithm: Callable[..., Steps]
    """It gets the graph and `came_from`; if it ranks by g, also `cost_so_far` and a heap."""
    habit: str = ""
    """How it always goes about a maze: `following one corridor at a time`."""
    promise: Promise = Promise.NOTHING
    heap_terms: tuple[str, ...] = ()
    """Which of g and h add up to a state's priority."""
    recurses: bool = False
    from_both_ends: bool = False
    plain_only: str = ""
    """Why it can't search a level with pieces, if it can't."""
    file: Path | None = None
    """Where a user's solver is."""

    @property
    def walks(self) -> bool:
        """Whether each of its steps is one move from the last, so that a body can go along."""
        return self.frontier in (Frontier.STACK, Frontier.NONE)

    @property
    def frontier_name(self) -> str:
        """As shown to people: `stack`, `call stack`, `queue`, `heap` or `frontier`."""
        if self.frontier is Frontier.NONE:
            return Frontier.UNSEEN.value
        return "call stack" if self.recurses else self.frontier.value
