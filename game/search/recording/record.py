"""The books that a search keeps. Every view of a search is a function of them and a step."""

import sys
from collections.abc import Callable

import numpy as np

from ...maze import Cell, Cells, Maze, Order
from .parents import AT_ONCE, ROOT, Parents
from .queue_timeline import QueueTimeline
from .stack_timeline import StackTimeline


class Record:
    """A solver writes down two things: where it stands at each step, and how it reached each cell.

    The `timeline` works out the rest from those, for thousands of steps at a time. That is
    quicker than keeping count in the solver's loop, and leaves only the algorithm there. So a step
    must not yield between standing on a cell and marking its neighbours.
    """

    def __init__(self, maze: Maze, order: Order, *, stacked: bool = False) -> None:
        self.maze = maze
        self.parents = Parents(maze, order)
        self.timeline = (StackTimeline if stacked else QueueTimeline)(self.parents)
        self.stand_on = self.timeline.backlog.append
        """One step: go to a marked cell."""
        self.cost_so_far = maze.zeros(np.int32)
        """For each cell, the cost of the best way found to it. Only heap searches write it."""
        self.estimate: Callable[[Cell], int] = lambda cell: 0
        """The search's guess at the distance from a cell to the goal."""
        self.estimates: Callable[[Cells], Cells] = np.zeros_like
        """`estimate` for many cells at once."""
        self.first_phase = sys.maxsize
        """How many steps went on filling dead ends or on finding a wall, once that is over."""
        self.from_goal = maze.zeros(np.uint8)
        """For each cell, whether it was reached from a goal. Only a two-way search writes it."""

    @property
    def steps(self) -> int:
        return self.timeline.known + len(self.timeline.backlog)

    @property
    def current(self) -> memoryview:
        """For each step, from 1, the cell that the solver stands on after it."""
        self.timeline.catch_up()
        return self.timeline.stood_on(0, self.steps).data

    def mark_root(self, cell: Cell) -> None:
        """No step: mark a cell that has no parent, such as the start, and let it wait."""
        self.parents.came_by[cell] = ROOT
        if isinstance(self.timeline, QueueTimeline):
            self.timeline.add_root(cell)

    def begin_on(self, cell: Cell) -> None:
        """No step: for a solver whose steps are moves, and which has nothing waiting."""
        self.parents.came_by[cell] = AT_ONCE
        if isinstance(self.timeline, QueueTimeline):
            self.timeline.begin_on(cell)

    def visit(self, cell: Cell, parent: Cell | None = None) -> None:
        """One step: mark a cell and stand on it at once, so that it never waits."""
        self.parents.came_by[cell] = AT_ONCE
        if parent is not None:
            self.parents.reroute(cell, parent)
        self.stand_on(cell)
