"""The maze as a graph of decisions: its junctions and dead ends, with a corridor as one edge."""

from array import array
from collections.abc import Iterator
from itertools import islice, pairwise

import numpy as np

from ...machine import CHORE, Work, batches
from ...maze import COSTS, DEFAULT_ORDER, Cell, Cells, Mask, Maze, Order, Route, Way
from ..algorithms.tables import gathered
from .diagonal import grid_of
from .graph import SLANTED, STRAIGHT, State, States
from .grid import GridGraph

_SLICE = 1 << 19  # cells that are scanned in one chore
_TOGETHER = 1 << 14  # junctions whose corridors are walked together
_STRIDE = 6  # cells that they walk before those at their ends are set aside
_FEW = 16  # corridors, which are walked sooner one by one
_CHORE = 1 << 12  # cells of a corridor that are walked in one chore
_NO_EDGES = 16  # an empty stretch of the lists


class JunctionGraph(GridGraph):
    """A state is a cell that is not in a corridor. The start and the goals never are.

    The edges of each junction that has a corridor lie side by side in three lists. One on open
    floor has only the grid's, so a large room takes no memory. A dead end has none, since the way
    back is never of use.
    """

    noun = "junction"
    skips_cells = True

    def __init__(self, maze: Maze, order: Order = DEFAULT_ORDER) -> None:
        super().__init__(maze, order)
        grid = self.grid = grid_of(maze, order)
        self.order, self.unit, self.ways, self.exits = grid.order, grid.unit, grid.ways, grid.exits
        self._exits, self.offsets = grid._exits, grid.offsets
        self.in_corridor: Mask = np.zeros(maze.size, np.bool_)
        # For each edge: where it leads, its first cell, and its cost. Edge 0 stands for none.
        self._far, self._beside = array("i", [0]), array("i", [0])
        self._costs = array("i" if self.unit == 1 else "q", [0])
        self._edges = np.zeros(maze.size, np.int32).data  # first edge × 16 + how many there are
        # In a corridor, the next move's offset is the last one's plus the sum of both exits'.
        self._sums = [sum(offsets) for offsets in self.offsets]
        # The state that was last asked about, its first edge, and where its edges lead.
        self._asked, self._first, self._ends = -1, 0, [0]

    def prepare(self) -> Work[None]:
        yield from self.grid.prepare()
        parts = [slice(first, first + _SLICE) for first in range(0, self.size, _SLICE)]
        for part in parts:
            self.in_corridor[part] = np.bitwise_count(self.exits[part]) == 2
            yield CHORE
        self.in_corridor.put([self.start, *self.goals], False)
        for part in parts:
            found = part.start + np.flatnonzero(~self.in_corridor[part] & (self.exits[part] != 0))
            leads_on = (np.bitwise_count(self.exits.take(found)) > 1) | (found == self.start)
            np.asarray(self._edges)[found[~leads_on]] = _NO_EDGES
            for junctions in np.array_split(found[leads_on], 1 + len(found) // _TOGETHER):
                yield CHORE
                yield from self._list_edges(junctions)

    def _list_edges(self, junctions: Cells) -> Work[None]:
        index, beside = self.grid.edges_from(junctions)
        is_listed = np.zeros(len(junctions), np.bool_)
        is_listed[index[self.in_corridor.take(beside)]] = True
        edges = np.flatnonzero(is_listed.take(index))
        index, beside = index.take(edges), beside.take(edges)
        near = junctions.take(index)
        far, costs = yield from self._follow(near, beside)
        if self.maze.diagonal:  # a diagonal move never leads into a corridor
            rows, cols = np.subtract(divmod(near, self.maze.cols), divmod(beside, self.maze.cols))
            costs = costs * np.where((rows != 0) & (cols != 0), SLANTED, STRAIGHT)
        kept = np.flatnonzero(_is_useful(near, far, costs, len(self.order)))
        counts = np.bincount(index.take(kept), minlength=len(junctions))[is_listed]
        firsts = len(self._far) + counts.cumsum() - counts
        np.asarray(self._edges)[junctions[is_listed]] = firsts * 16 + counts
        for column, values in ((self._far, far), (self._beside, beside), (self._costs, costs)):
            column.frombytes(values.take(kept).astype(column.typecode).tobytes())

    def _follow(self, near: Cells, beside: Cells) -> Work[tuple[Cells, Cells]]:
        """Walk all these edges at once. Returns where each ends, and what its cells cost."""
        sums, tiles = np.array(self._sums), self.maze.tiles.reshape(-1)
        prices, has_costs = np.array(COSTS), self.maze.has_costs
        far, costs = beside.copy(), prices.take(tiles.take(beside))
        walkers = np.flatnonzero(self.in_corridor.take(beside))
        here, offset = beside.take(walkers), (beside - near).take(walkers)
        while len(walkers) > _FEW:
            paid = np.zeros(len(walkers), np.int8)
            for _ in range(_STRIDE):
                going = self.in_corridor.take(here)
                offset += sums.take(self.exits.take(here))
                offset *= going
                here += offset
                paid += going * prices.take(tiles.take(here)) if has_costs else going
            far[walkers] = here
            costs[walkers] += paid
            on = np.flatnonzero(self.in_corridor.take(here))
            walkers, here, offset = walkers.take(on), here.take(on), offset.take(on)
            yield CHORE
        for walker, cell, last in np.column_stack([walkers, here, offset]).tolist():
            for part in batches(islice(self.corridor(cell - last, cell), 1, None), _CHORE):
                far[walker] = part[-1]
                costs[walker] += prices.take(tiles.take(part)).sum()
                if len(part) == _CHORE:
                    yield CHORE
        return far, costs

    def corridor(self, junction: Cell, beside: Cell) -> Iterator[Cell]:
        """The cells from the one beside a junction to the next junction, both included."""
        in_corridor, sums, exits = self.in_corridor.data, self._sums, self._exits
        here, offset = beside, beside - junction
        while in_corridor[here]:
            yield here
            offset += sums[exits[here]]
            here += offset
        yield here

    def neighbors(self, state: State) -> list[State]:
        edges = self._edges[state]
        if edges == _NO_EDGES:
            return []
        self._asked = state
        self._first = first = edges // 16
        if not first:
            return self.grid.neighbors(state)
        self._ends = self._far[first : first + edges % 16].tolist()
        return self._ends

    def cost(self, state: State, neighbor: State) -> int:
        if state != self._asked:
            self.neighbors(state)
        if self._first:
            return self._costs[self._first + self._ends.index(neighbor)]
        return int(self.grid.cost(state, neighbor))

    def _way_in(self, state: State, neighbor: State) -> Cell:
        """The cell beside a junction at which the edge to its neighbour begins."""
        first = self._edges[state] // 16
        return self._beside[self._far.index(neighbor, first)] if first else neighbor

    def moves(self, state: State) -> dict[Way, State]:
        ways = {beside: way for way, beside in self.grid.moves(state).items()}
        return {ways[self._way_in(state, far)]: far for far in self.neighbors(state)}

    def edges_from(self, states: States) -> tuple[States, States]:
        firsts, counts = divmod(np.take(self._edges, states), 16)
        index = np.arange(len(states)).repeat(counts)
        edges = np.arange(len(index)) + (firsts + counts - counts.cumsum()).take(index)
        in_rooms = np.flatnonzero(firsts == 0)
        others, beside = self.grid.edges_from(states.take(in_rooms))
        index = np.concatenate([index, in_rooms.take(others)])
        order = index.argsort(kind="stable")
        return index.take(order), np.concatenate([np.take(self._far, edges), beside]).take(order)

    def prepare_estimate(self) -> Work[None]:
        yield from self.grid.prepare_estimate()
        self.estimate = self.grid.estimate

    def _walk(self, states: States) -> Iterator[Cell]:
        yield from states[:1].tolist()
        for state, neighbor in pairwise(states.tolist()):
            yield from self.corridor(state, self._way_in(state, neighbor))

    def cells_along(self, states: States) -> Cells:
        return np.fromiter(self._walk(states), np.int32)

    def route(self, states: States) -> Work[Route]:
        return (yield from self.grid.route((yield from gathered(self._walk(states)))))

    @property
    def expected_states(self) -> int:
        return self.maze.open_cells // 5


def _is_useful(near: Cells, far: Cells, costs: Cells, most: int) -> Mask:
    """A loop is no use, nor the dearer of two edges to one junction. A junction has up to `most`
    edges, which lie side by side."""
    is_useful: Mask = far != near
    for gap in range(1, most):
        twins = np.flatnonzero((far[:-gap] == far[gap:]) & (near[:-gap] == near[gap:]))
        is_useful[twins + gap * (costs[twins] <= costs[twins + gap])] = False
    return is_useful
