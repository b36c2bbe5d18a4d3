"""What a solver is: an algorithm, and what the menus and views need to know of it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, NamedTuple

from ..machine import Work
from ..maze import Maze, Order, Route
from .recording.record import Record

if TYPE_CHECKING:
    from .recording.moment import Moment

Body = Callable[[Maze, Record, Order], Work[Route | None]]
"""An algorithm. It yields after each step, and returns the route, or None if there is none."""

Priority = Callable[[Any, Any], Any]
"""A heap's key, from the cost so far and the estimate: two numbers, or two arrays of them."""


class GaveUp(Exception):
    """A solver stops without an answer. The message says why."""


class Frontier(Enum):
    """Where a solver keeps the cells that wait."""

    STACK = "stack"
    QUEUE = "queue"
    HEAP = "heap"
    NONE = "frontier"


class Promise(Enum):
    """What a solver guarantees of its route, on every maze."""

    NOTHING = auto()
    FEWEST_MOVES = auto()
    LOWEST_COST = auto()


class Narration(NamedTuple):
    """What a solver does at the cell that it stands on."""

    line: int
    """The running line of its pseudocode, from 0."""
    sentence: str


class Lesson(NamedTuple):
    """How a solver is explained."""

    title: str
    """Its full name: `Depth-first search`."""
    habit: str
    """How it always goes about a maze: `following one corridor at a time`."""
    pseudocode: tuple[str, ...]
    narrate: Callable[["Moment"], Narration]


@dataclass(frozen=True)
class Solver:
    name: str
    """As typed in a command: `astar`."""
    label: str
    """As shown to people: `A*`."""
    motto: str
    """Its idea, in two or three words."""
    frontier: Frontier
    body: Body
    priority: Priority | None = None
    promise: Promise = Promise.NOTHING
    lesson: Lesson | None = None
    """None for a user's solver, whose code we can only watch."""
    recurses: bool = False

    @property
    def heap_terms(self) -> tuple[str, ...]:
        """Which of g and h its priority depends on."""
        if self.priority is None:
            return ()
        return ("g",) * bool(self.priority(1, 0)) + ("h",) * bool(self.priority(0, 1))

    @property
    def frontier_name(self) -> str:
        """As shown to people: `stack`, `call stack`, `queue`, `heap` or `frontier`."""
        return "call stack" if self.recurses else self.frontier.value
