"""What a solver is: an algorithm, and what the menus and views need to know of it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import Any

from game.machine import Work
from game.maze import Maze, Order, Route
from game.search.record import Record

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
