"""A search as it stood after a given step. Rewinding is just asking for an earlier one."""

from functools import cached_property
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...machine import State
from ...maze import MUD_COST, Cell, Cells, Mask, Route, Tile
from ..search import Search
from ..solver import Frontier
from .queue_timeline import QueueTimeline
from .stack_timeline import StackTimeline
from .timeline import Counts

_FEW = 64  # heap entries; so few are quicker to sort than to sift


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
        self.timeline = search.record.timeline
        self.timeline.catch_up()
        self.step = search.steps if step is None else max(0, min(step, search.steps))

    @property
    def state(self) -> State:
        return self.search.state if self.step == self.search.steps else State.RUNNING

    @property
    def route(self) -> Route | None:
        """The route, once the search has found it."""
        return self.search.route if self.state is State.DONE else None

    @cached_property
    def current(self) -> Cell:
        return self.record.current[self.step]

    @cached_property
    def counts(self) -> Counts:
        return self.timeline.counts(self.step)

    def entered_at(self, cell: Cell) -> int:
        """The step that marks the cell, be it earlier or later. It is 0 if none has so far."""
        return int(self.timeline.entered(np.array([cell], np.int32))[0])

    def left_at(self, cell: Cell) -> int:
        """The same for the step that pops it off the stack, or takes it off the queue or heap."""
        return self.timeline.left.item(cell)

    def is_marked(self, cell: Cell) -> bool:
        return 0 != self.entered_at(cell) <= self.step

    def are_marked(self, cells: Cells) -> Mask:
        """`is_marked` for many cells, which takes hardly longer than for one."""
        entered = self.timeline.entered(cells)
        return np.asarray((entered != 0) & (entered <= self.step))

    def has_left(self, cell: Cell) -> bool:
        return 0 != self.left_at(cell) <= self.step

    def added(self) -> list[Cell]:
        """The neighbours of the current cell that this step marked, in the order tried."""
        around = self.search.maze.neighbors(self.current, self.search.order)
        return [cell for cell in around if self.entered_at(cell) == self.step != 0]

    def rerouted(self) -> list[Cell]:
        """The waiting cells to which this step of a heap search found a better way."""
        before = Moment(self.search, self.step - 1)
        around = self.search.maze.neighbors(self.current, self.search.order)
        older = [cell for cell in around if before.is_marked(cell) and not self.has_left(cell)]
        return [cell for cell in older if self.entry(cell).came_from == self.current]

    def entry(self, cell: Cell) -> Entry:
        """What the search knew then of a marked cell, waiting or done."""
        if self.search.solver.frontier is Frontier.HEAP:
            return self._heap(np.array([cell], np.int32), slice(1))[0]
        return Entry(cell, self.record.parents.of(cell))

    def trail(self, limit: int | None = None) -> list[Cell]:
        """The way back from the current cell to the start, or its first `limit` cells."""
        return list(islice(self.record.parents.way_back(self.current), limit))

    def frontier(self, limit: int | None = None, skip: int = 0) -> list[Entry]:
        """The waiting cells, the next to leave first: up to `limit`, after the first `skip`."""
        kind, record = self.search.solver.frontier, self.record
        if skip >= self.counts.waiting:
            return []
        part = slice(skip, None if limit is None else skip + limit)
        if kind is Frontier.HEAP:
            return self._heap(self._contenders(part.stop), part)
        if isinstance(self.timeline, StackTimeline):
            then = self.timeline.last_step_with(self.counts.waiting - skip, self.step)
            cells = Moment(self.search, then).trail(limit)
        else:
            cells = self.waiting[part].tolist()
        return [Entry(cell, record.parents.of(cell)) for cell in cells]

    def place_of(self, cell: Cell) -> int | None:
        """How many waiting cells come before this one, if it waits."""
        if not self.is_marked(cell) or self.has_left(cell):
            return None
        if self.search.solver.frontier is Frontier.STACK:
            pushed = Moment(self.search, self.entered_at(cell))
            return self.counts.waiting - pushed.counts.waiting
        on_heap = self.search.solver.frontier is Frontier.HEAP and len(self.waiting) > 1
        in_order = self._offers(self.waiting)[:, 0] if on_heap else self.waiting
        return int(np.flatnonzero(in_order == cell)[0])

    @cached_property
    def waiting(self) -> Cells:
        """The cells on a queue or heap. Those that are not on a heap come oldest first."""
        assert isinstance(self.timeline, QueueTimeline)
        cells = self.timeline.waiting_at(self.step)
        in_any_order = self.search.solver.frontier is Frontier.NONE  # a user's solver may pick any
        return self.timeline.oldest_first(cells) if in_any_order else cells

    def _contenders(self, count: int | None) -> Cells:
        """The few waiting cells that may be among the heap's first `count`. A cell's priority
        only ever falls, so its last one is a bound that rules most of them out."""
        cells, priority = self.waiting, self.search.solver.priority
        if not priority or not count or len(cells) <= _FEW + count:
            return cells
        h = self.record.estimates(cells)
        bound = priority(np.asarray(self.record.cost_so_far)[cells], h).astype(np.int64) << 32 | h
        *_, last_h, last_f = self._offers(cells[np.argpartition(bound, count)[:count]])[-1]
        return cells.compress(bound <= last_f << 32 | last_h)

    def _heap(self, cells: Cells, part: slice) -> list[Entry]:
        start, priority = self.search.maze.start, self.search.solver.priority
        if priority and cells[0] == start:  # it waits alone, and no neighbour made it an offer
            h = self.record.estimate(start)
            return [Entry(start, start, 0, h, priority(0, h))][part]
        return [Entry(*entry) for entry in self._offers(cells)[part].tolist()]

    def _offers(self, cells: Cells) -> NDArray[np.int64]:
        """These cells' entries as they were then, a row each, best first. The record keeps only a
        cell's last entry, so each is worked out as the best offer of the neighbours taken."""
        maze, record, priority = self.search.maze, self.record, self.search.solver.priority
        assert priority
        # One row for each cell, one column for each way to arrive, in the order tried.
        back = [side.opposite for side in self.search.order]
        joined = np.asarray(maze.exits)[cells, None] & [side.bit for side in back] > 0
        parents = cells[:, None] + joined * [maze.offsets[side] for side in back]
        when = self.timeline.left[parents]
        row, way = np.nonzero(joined & (when > 0) & (when <= self.step))
        cell, parent, h = cells[row], parents[row, way], record.estimates(cells)[row]
        g = np.asarray(record.cost_so_far)[parent]
        g = g + np.where(maze.tiles.take(cell) == Tile.MUD.value, MUD_COST, 1)
        f = priority(g, h)
        offers = np.lexsort((way, when[row, way], h, f))
        best = offers[np.sort(np.unique(cell[offers], return_index=True)[1])]
        return np.column_stack([cell, parent, g, h, f])[best].astype(np.int64)
