"""The maze as a graph of decisions: its junctions and dead ends, with a corridor as one edge."""

from array import array
from collections.abc import Iterator
from itertools import islice, pairwise

import numpy as np

from ...machine import CHORE, Work
from ...maze import COSTS, DEFAULT_ORDER, Cell, Cells, Mask, Maze, Order, Route, Way
from .diagonal import grid_of
from .graph import State, States
from .grid import GridGraph

_SLICE = 1 << 17  # cells whose corridors are walked together
_FEW = 24  # corridors, which are walked sooner one by one
_CHORE = 1 << 12  # cells of a corridor or a route that are walked in one chore


class JunctionGraph(GridGraph):
    """A state is a cell that is not in a corridor. The start and the goals never are."""

    noun = "junction"
    skips_cells = True

    def __init__(self, maze: Maze, order: Order = DEFAULT_ORDER) -> None:
        super().__init__(maze, order)
        grid = self.grid = grid_of(maze, order)
        self.order, self.unit, self.ways, self.exits = grid.order, grid.unit, grid.ways, grid.exits
        self._exits, self.offsets = grid._exits, grid.offsets
        self.is_ready = False
        self.in_corridor: Mask = np.zeros(maze.size, np.bool_)
        # For a corridor's first and last cell: the sum of its two junctions, and its own cost.
        self._ends, self._inside = (np.zeros(maze.size, np.int32).data for _ in range(2))
        # In a corridor, the offset ahead is the sum of both offsets less the one behind.
        self._sums = [sum(offsets) for offsets in self.offsets]
        self._costs: dict[State, int] = {}  # from the last state whose neighbours were asked for
        self._asked = -1
        self.cost = self._cost

    def prepare(self) -> Work[None]:
        yield from self.grid.prepare()
        for first in range(0, self.size, 8 * _SLICE):
            part = slice(first, first + 8 * _SLICE)
            self.in_corridor[part] = np.bitwise_count(self.exits[part]) == 2
            yield CHORE
        self.in_corridor.put([self.start, *self.goals], False)
        for first in range(0, self.size, _SLICE):
            part = slice(first, first + _SLICE)
            junctions = first + np.flatnonzero(~self.in_corridor[part] & (self.exits[part] != 0))
            for some in np.array_split(junctions, 1 + len(junctions) // (4 * _CHORE)):
                index, beside = self.grid.edges_from(some)
                leads_in = self.in_corridor.take(beside)
                yield from self._measure(some.take(index[leads_in]), beside[leads_in])
        self.is_ready = True

    def _measure(self, junctions: Cells, mouths: Cells) -> Work[None]:
        """Walk all these corridors at once, a cell at a time."""
        ends, inside = np.asarray(self._ends), np.asarray(self._inside)
        new = inside.take(mouths) == 0  # the others were walked from their far ends
        junctions, mouths = junctions[new], mouths[new]
        sums, costs, tiles = np.array(self._sums), np.array(COSTS), self.maze.tiles.reshape(-1)
        walker: Cells = np.arange(len(mouths))
        paid: Cells = np.zeros(len(mouths), np.int32)
        behind, here, has_costs = junctions, mouths, self.maze.has_costs
        while len(here) > _FEW:
            paid = paid + (costs.take(tiles.take(here)) if has_costs else 1)
            behind, here = here, 2 * here + sums.take(self.exits.take(here)) - behind
            going = self.in_corridor.take(here)
            out, on = np.flatnonzero(~going), np.flatnonzero(going)
            both = junctions.take(walker.take(out)) + here.take(out)
            for cells in (mouths.take(walker.take(out)), behind.take(out)):
                ends[cells], inside[cells] = both, paid.take(out)
            walker, behind, here, paid = (part.take(on) for part in (walker, behind, here, paid))
            yield CHORE
        for junction, mouth in zip(
            junctions[walker].tolist(), mouths[walker].tolist(), strict=True
        ):
            yield from self._measure_one(junction, mouth)
        yield CHORE

    def _measure_one(self, junction: Cell, mouth: Cell) -> Work[None]:
        cells = array("i")
        for count, cell in enumerate(self.corridor(junction, mouth), 1):
            cells.append(cell)
            if count % _CHORE == 0:
                yield CHORE
        cost = int(np.take(COSTS, self.maze.tiles.take(cells[:-1])).sum())
        for cell in (mouth, cells[-2]):
            self._ends[cell], self._inside[cell] = junction + cells[-1], cost

    def corridor(self, junction: Cell, beside: Cell) -> Iterator[Cell]:
        """The cells from the one beside a junction to the next junction, both included."""
        in_corridor, sums, exits = self.in_corridor.data, self._sums, self._exits
        behind, here = junction, beside
        while in_corridor[here]:
            yield here
            behind, here = here, 2 * here + sums[exits[here]] - behind
        yield here

    def neighbors(self, state: State) -> list[State]:
        """Of two corridors to one junction only the cheaper counts, and a loop not at all."""
        costs: dict[State, int] = {}
        for offset in self.offsets[self._exits[state]]:
            beside = state + offset
            if inside := self._inside[beside]:
                far = self._ends[beside] - state
                cost = inside * self.unit + self.grid.cost(far, far)
            else:
                far, cost = beside, self.grid.cost(state, beside)
            if far != state and (far not in costs or cost < costs[far]):
                costs[far] = cost
        self._asked, self._costs = state, costs
        return list(costs)

    def _cost(self, state: State, neighbor: State) -> int:
        if state != self._asked:
            self.neighbors(state)
        return self._costs[neighbor]

    def far_end(self, junction: Cell, beside: Cell) -> State:
        return self._ends[beside] - junction if self._inside[beside] else beside

    def _way_in(self, state: State, neighbor: State) -> Cell:
        """The cell beside a junction at which the cheapest corridor to its neighbour begins."""
        ways = [c for c in self.grid.neighbors(state) if self.far_end(state, c) == neighbor]
        return min(ways, key=self._inside.__getitem__)

    def moves(self, state: State) -> dict[Way, State]:
        ways = {beside: way for way, beside in self.grid.moves(state).items()}
        return {ways[self._way_in(state, far)]: far for far in self.neighbors(state)}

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
        cells, walk = array("i"), self._walk(states)
        while part := list(islice(walk, _CHORE)):
            cells.extend(part)
            yield CHORE
        return (yield from self.grid.route(np.frombuffer(cells, np.int32)))

    @property
    def expected_states(self) -> int:
        return self.maze.open_cells // 5
