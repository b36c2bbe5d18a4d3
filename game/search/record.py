"""The books that a search keeps. Every view of a search is a function of them and a step."""

import sys
from array import array
from bisect import bisect_right
from collections.abc import Callable, Iterator

import numpy as np

from game.machine import CHORE, Work
from game.maze import Cell, Cells, Maze, Route
from game.search.stack_sizes import StackSizes

_UNWIND = 4096  # cells of a route that are traced back in one chore
_CHECKPOINT = 1 << 13  # the fewest entries between two copies of the frontier


def numbers_for(maze: Maze) -> memoryview:
    """A zero for each cell. Memory is only spent on the parts that get written."""
    return np.zeros(maze.size, np.int32).data


def cell_list(*cells: Cell) -> "array[int]":
    """A list at four bytes a cell. Unsigned, because Python appends to those twice as fast."""
    return array("I", cells)


class Record:
    """What a solver did, written through `push` and `pop`, or `add` and `take`.

    Steps count from 1. In `entered` and `left`, 0 means never, so cells that wait before the first
    step have -1.
    """

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.steps = 0
        self.entered = numbers_for(maze)
        """For each cell, the step at which it was marked and joined the frontier."""
        self.left = numbers_for(maze)
        """For each cell, the step at which it left the frontier."""
        self.cost_so_far = numbers_for(maze)
        """For each cell, the cost of the best way found to it. Only heap searches write it."""
        self.estimate: Callable[[Cell], int] = lambda cell: 0
        """The search's guess at the distance from a cell to the goal."""
        self.estimates: Callable[[Cells], Cells] = np.zeros_like
        """`estimate` for many cells at once."""
        self.current = cell_list(maze.start)
        """For each step, the cell that the solver stands on after it."""
        self.marked = cell_list()
        """The cells in the order in which they were marked. A stack has no need of it."""
        self.peaks = array("i")
        """The steps at which a queue or heap first held one cell, two cells, and so on."""
        self.stack_sizes = StackSizes(self.current, self.entered)
        self.revisits = array("i")
        """The steps at which no cell joined or left the frontier."""
        self.stood_on_at_first = 0
        """The cells explored before the first step: one for a solver whose steps are moves."""
        self.first_phase = sys.maxsize
        """How many steps went on filling dead ends or on finding a wall, once that is over."""
        self.from_goal = np.zeros(maze.size, np.uint8).data
        """For each cell, whether it was reached from a goal. Only a two-way search writes it."""
        self._below_peak = 0  # how many fewer cells wait now than at the most
        # A cell's parent is a neighbour, so one byte says which. Zero is "it has none".
        self._offsets = (0, *maze.offsets)
        self._side_of = {offset: side for side, offset in enumerate(self._offsets)}
        self._came_by = np.zeros(maze.size, np.uint8).data
        self._checkpoints: list[tuple[int, Cells]] = [(0, np.zeros(0, np.int32))]

    def add(self, cell: Cell, came_from: Cell) -> None:
        """Mark a cell and let it wait. A cell with no parent, as the start, comes from itself."""
        self.entered[cell] = step = self.steps or -1
        self._came_by[cell] = self._side_of[cell - came_from]
        self.marked.append(cell)
        if self._below_peak:
            self._below_peak -= 1
        else:
            self.peaks.append(step)

    def reroute(self, cell: Cell, came_from: Cell) -> None:
        """Give a waiting cell a better parent."""
        self._came_by[cell] = self._side_of[cell - came_from]

    def take(self, cell: Cell) -> None:
        """One step: take a cell off the queue or heap, and stand on it."""
        self.left[cell] = self.steps = self.steps + 1
        self.current.append(cell)
        self._below_peak += 1

    def push(self, cell: Cell, came_from: Cell) -> None:
        """One step: put a cell on the stack, and stand on it."""
        self.entered[cell] = self.steps = self.steps + 1
        self._came_by[cell] = self._side_of[cell - came_from]
        self.current.append(cell)

    def pop(self, cell: Cell) -> None:
        """One step: take a cell off the stack, and go back to its parent."""
        self.left[cell] = self.steps = self.steps + 1
        self.current.append(cell - self._offsets[self._came_by[cell]])

    def stand_on(self, cell: Cell) -> None:
        """No step: begin on a cell, with nothing waiting."""
        self.entered[cell] = self.left[cell] = -1
        self.marked.append(cell)
        self.stood_on_at_first += 1

    def visit(self, cell: Cell, came_from: Cell) -> None:
        """One step: mark a cell and stand on it at once, so that it never waits."""
        self.push(cell, came_from)
        self.left[cell] = self.steps
        self.marked.append(cell)

    def revisit(self, cell: Cell) -> None:
        """One step: stand again on a cell that has been taken before."""
        self.steps += 1
        self.current.append(cell)
        self.revisits.append(self.steps)

    def came_from(self, cell: Cell) -> Cell:
        """The cell's parent, or the cell itself if it has none."""
        return cell - self._offsets[self._came_by[cell]]

    def parents(self, cells: Cells) -> Cells:
        """`came_from` for many cells at once."""
        return cells - np.array(self._offsets, np.int32).take(np.asarray(self._came_by)[cells])

    def way_back(self, cell: Cell) -> Iterator[Cell]:
        """The cell, its parent, and so on back to where the search began."""
        offsets, came_by = self._offsets, self._came_by
        yield cell
        while side := came_by[cell]:
            cell -= offsets[side]
            yield cell

    def route_to(self, cell: Cell) -> Work[Route]:
        """Unwind the route from the start to this cell."""
        cells = cell_list()
        for parent in self.way_back(cell):
            cells.append(parent)
            if len(cells) % _UNWIND == 0:
                yield CHORE
        return Route(self.maze, np.frombuffer(cells, np.int32)[::-1])

    def marked_by(self, step: int) -> int:
        """How many cells had been marked after that step."""
        return bisect_right(self.marked, step, key=self.entered.__getitem__)

    def waiting_at(self, step: int) -> Cells:
        """The frontier after that step, oldest first."""
        count = self.marked_by(step)
        nearest = bisect_right(self._checkpoints, count - 1, key=lambda kept: kept[0]) - 1
        since, before = self._checkpoints[max(0, nearest)]
        cells = np.concatenate([before, np.frombuffer(self.marked[since:count], np.int32)])
        left = np.asarray(self.left)[cells]
        return cells.compress((left == 0) | (left > step))

    def keep_checkpoint(self) -> None:
        """Now and then, copy the frontier, so that `waiting_at` never has to scan the maze."""
        waiting = len(self.peaks) - self._below_peak
        if len(self.marked) - self._checkpoints[-1][0] > max(_CHECKPOINT, 4 * waiting):
            self._checkpoints.append((len(self.marked), self.waiting_at(self.steps)))
