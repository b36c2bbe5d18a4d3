"""A search as it stood after a given step. Rewinding is just asking for an earlier one."""

from bisect import bisect_right
from functools import cached_property
from itertools import islice
from typing import NamedTuple

import numpy as np

from game.machine import State
from game.maze import MUD_COST, Cell, Cells, Route, Tile
from game.search.search import Search
from game.search.solver import Frontier


class Counts(NamedTuple):
    steps: int
    explored: int
    backtracks: int | None
    """None for a solver with no stack."""
    waiting: int
    peak_frontier: int
    remembered: int


class Entry(NamedTuple):
    """A waiting cell. On a heap it has a cost so far g, an estimate h and a priority f."""

    cell: Cell
    came_from: Cell
    g: int | None = None
    h: int | None = None
    f: int | None = None


class Moment:
    """The state after `step` steps; by default, and at most, after the last one taken."""

    def __init__(self, search: Search, step: int | None = None) -> None:
        self.search = search
        self.record = search.record
        self.step = search.steps if step is None else max(0, min(step, search.steps))

    @property
    def state(self) -> State:
        return self.search.state if self.step == self.search.steps else State.RUNNING

    @property
    def route(self) -> Route | None:
        """The route, once the search has found it."""
        return self.search.route if self.state is State.DONE else None

    @property
    def current(self) -> Cell:
        return self.record.current[self.step]

    @cached_property
    def counts(self) -> Counts:
        remembered = self.record.marked_by(self.step)
        peak = bisect_right(self.record.peaks, self.step)
        if self.search.solver.frontier is Frontier.STACK:
            pops = self.step - remembered
            return Counts(self.step, remembered, pops, remembered - pops, peak, remembered)
        taken = self.step - bisect_right(self.record.revisits, self.step)
        taken += self.record.stood_on_at_first
        return Counts(self.step, taken, None, remembered - taken, peak, remembered)

    def is_marked(self, cell: Cell) -> bool:
        return 0 != self.record.entered[cell] <= self.step

    def has_left(self, cell: Cell) -> bool:
        """Whether the cell has been popped off the stack, or taken off the queue or heap."""
        return 0 != self.record.left[cell] <= self.step

    def added(self) -> list[Cell]:
        """The neighbours of the current cell that this step marked, in the order tried."""
        around = self.search.maze.neighbors(self.current, self.search.order)
        return [cell for cell in around if self.record.entered[cell] == self.step != 0]

    def rerouted(self) -> list[Cell]:
        """The waiting cells to which this step of a heap search found a better way."""
        before = Moment(self.search, self.step - 1)
        around = self.search.maze.neighbors(self.current, self.search.order)
        older = [cell for cell in around if before.is_marked(cell) and not self.has_left(cell)]
        return [cell for cell in older if self.entry(cell).came_from == self.current]

    def entry(self, cell: Cell) -> Entry:
        """What the search knew then of a marked cell, waiting or done."""
        if self.search.solver.frontier is Frontier.HEAP:
            return self._heap(np.array([cell], np.int32), 1)[0]
        return Entry(cell, self.record.came_from(cell))

    def trail(self, limit: int | None = None) -> list[Cell]:
        """The way back from the current cell to the start, or its first `limit` cells."""
        return list(islice(self.record.way_back(self.current), limit))

    def frontier(self, limit: int | None = None) -> list[Entry]:
        """The waiting cells, the next to leave first."""
        kind = self.search.solver.frontier
        if kind is Frontier.HEAP:
            return self._heap(self.record.waiting_at(self.step), limit)
        if kind is Frontier.STACK:
            cells = self.trail(limit) if self.counts.waiting else []
        else:
            cells = self.record.waiting_at(self.step)[:limit].tolist()
        return [Entry(cell, self.record.came_from(cell)) for cell in cells]

    def _heap(self, cells: Cells, limit: int | None) -> list[Entry]:
        """The best entries of these cells as they were then. The record keeps only a cell's last
        entry, so each is worked out again, as the best offer of the neighbours taken by then."""
        maze, record, priority = self.search.maze, self.record, self.search.solver.priority
        assert priority
        h = np.array([record.estimate(cell) for cell in cells.tolist()], np.int64)
        if cells.tolist() == [maze.start]:
            return [Entry(maze.start, maze.start, 0, int(h[0]), int(priority(0, h[0])))]
        # One row for each cell, one column for each way to arrive, in the order tried.
        back = [side.opposite for side in self.search.order]
        joined = np.asarray(maze.exits)[cells, None] & [side.bit for side in back] > 0
        parents = cells[:, None] + joined * [maze.offsets[side] for side in back]
        when = np.asarray(record.left)[parents]
        row, way = np.nonzero(joined & (when > 0) & (when <= self.step))
        cell, parent, h = cells[row], parents[row, way], h[row]
        g = np.asarray(record.cost_so_far)[parent]
        g = g + np.where(maze.tiles.take(cell) == Tile.MUD.value, MUD_COST, 1)
        f = priority(g, h)
        offers = np.lexsort((way, when[row, way], h, f))
        best = offers[np.sort(np.unique(cell[offers], return_index=True)[1])][:limit]
        return [Entry(*entry) for entry in np.c_[cell, parent, g, h, f][best].tolist()]
