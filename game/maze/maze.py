"""An immutable maze of one or more layers."""

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache, partial
from types import MappingProxyType

import numpy as np

from ..machine import CHORE, Work
from .cells import Cell, Position, cell_at, label_of, locate, position_of
from .direction import DEFAULT_ORDER, Direction, Order
from .limits import MazeError, check_size, size_text
from .tiles import COSTS, Tile, Tiles, leads_down, leads_up

_Offsets = tuple[tuple[int, ...], ...]

_SLICE = 1 << 18  # cells whose exits are found in one chore


class Maze:
    """Tiles by layer, row and column, with a start and one or more goals.

    The maze takes `tiles` over and makes the array read-only: pass a copy to keep yours.
    `header` holds a file's `key: value` lines, such as its title or a level's rules.
    """

    tiles: Tiles
    layers: int
    rows: int
    cols: int
    size: int
    start: Cell
    goals: frozenset[Cell]
    stairs_everywhere: bool
    header: Mapping[str, str]
    offsets: tuple[int, ...]
    """For each direction, what a move that way adds to a cell's number."""
    exits_so_far: Tiles
    """`exits` as an array, which is whole once `prepare` has run."""
    _finding_exits: Work[None]

    def __init__(
        self,
        tiles: Tiles,
        start: Cell,
        goals: Iterable[Cell],
        *,
        stairs_everywhere: bool = False,
        header: Mapping[str, str] | None = None,
    ) -> None:
        layers, rows, cols = tiles.shape
        check_size(layers, rows, cols)
        tiles = np.ascontiguousarray(tiles, np.uint8)
        tiles.flags.writeable = False
        exits = np.zeros(tiles.size, np.uint8)
        offsets = (-cols, 1, cols, -1, rows * cols, -rows * cols)
        vars(self).update(
            tiles=tiles,
            layers=layers,
            rows=rows,
            cols=cols,
            size=tiles.size,
            stairs_everywhere=stairs_everywhere,
            header=MappingProxyType(dict(header or {})),
            offsets=offsets,
            exits_so_far=exits,
            _finding_exits=_find_exits(tiles, stairs_everywhere, exits),
        )
        self._place_ends(start, goals)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a Maze is immutable")

    def __reduce__(self) -> tuple[object, ...]:
        make = partial(Maze, stairs_everywhere=self.stairs_everywhere, header=dict(self.header))
        return make, (self.tiles, self.start, self.goals)

    def _copy(self) -> "Maze":
        other = object.__new__(Maze)
        vars(other).update(vars(self))
        return other

    def _place_ends(self, start: Cell, goals: Iterable[Cell]) -> None:
        vars(self).update(start=int(start), goals=frozenset(map(int, goals)))
        if not self.goals:
            raise MazeError("a maze needs a goal")
        for name, cells in (("start", [self.start]), ("goal", list(self.goals))):
            ends = np.array(cells)
            if ends.min() < 0 or ends.max() >= self.size:
                raise MazeError(f"the {name} is outside the maze")
            walled = ends[self.tiles.reshape(-1)[ends] == Tile.WALL]
            if len(walled):
                raise MazeError(f"the {name} at {self.label(int(walled[0]))} is a wall")

    def with_ends(self, start: Cell | None = None, goals: Iterable[Cell] | None = None) -> "Maze":
        """The same tiles with other ends. It is cheap, because the two share their arrays."""
        other = self._copy()
        start = self.start if start is None else start
        other._place_ends(start, self.goals if goals is None else goals)
        return other

    def with_header(self, header: Mapping[str, str]) -> "Maze":
        other = self._copy()
        vars(other).update(header=MappingProxyType(dict(header)))
        return other

    @property
    def title(self) -> str:
        return self.header.get("title", "")

    @property
    def diagonal(self) -> bool:
        """Whether solvers may move diagonally."""
        return self.header.get("diagonal", "").lower() in ("yes", "true", "on", "1")

    @property
    def dimensions(self) -> str:
        return size_text(self.layers, self.rows, self.cols)

    @cached_property
    def _kinds(self) -> frozenset[Tile]:
        flat = self.tiles.reshape(-1)
        parts = [flat[first : first + _SLICE] for first in range(0, flat.size, _SLICE)]
        possible = list(Tile)[: flat.max() + 1]
        return frozenset(kind for kind in possible if any(kind.value in part for part in parts))

    def has(self, *kinds: Tile) -> bool:
        """Whether any tile is of one of these kinds."""
        return not self._kinds.isdisjoint(kinds)

    @property
    def has_mud(self) -> bool:
        return self.has(Tile.MUD)

    @cached_property
    def has_costs(self) -> bool:
        """Whether some cells cost more than others."""
        return any(COSTS[kind] > 1 for kind in self._kinds)

    @cached_property
    def open_cells(self) -> int:
        """How many cells are not wall."""
        return int(np.count_nonzero(self.tiles))

    def cell(self, position: Position) -> Cell:
        return cell_at(position, self.tiles.shape)

    def locate(self, cell: Cell) -> tuple[int, int, int]:
        return locate(cell, self.tiles.shape)

    def position(self, cell: Cell) -> Position:
        return position_of(cell, self.tiles.shape)

    def label(self, cell: Cell) -> str:
        return label_of(cell, self.tiles.shape)

    def moves_apart(self, cell: Cell, other: Cell) -> int:
        """The moves between two cells if there were no walls."""
        return sum(abs(a - b) for a, b in zip(self.locate(cell), self.locate(other), strict=True))

    def tile(self, cell: Cell) -> Tile:
        return Tile(self.tiles.item(cell))

    def cost(self, cell: Cell) -> int:
        """What it costs to enter the cell."""
        return COSTS[self.tiles.item(cell)]

    def prepare(self) -> Work[None]:
        """Find the exits in slices, so that the first use of `exits` doesn't stall a frame."""
        # Not `yield from`: closing one search must not close the work that others share.
        for _ in self._finding_exits:
            yield CHORE

    @cached_property
    def exits(self) -> memoryview:
        """A byte for each cell, with the bit of each direction in which one can leave it."""
        for _ in self._finding_exits:
            pass  # finish what `prepare` has not done yet
        return self.exits_so_far.data.toreadonly()

    def moves(self, order: Order = DEFAULT_ORDER) -> _Offsets:
        """For each byte of exits, the offsets to the neighbours. The fast form of `neighbors`."""
        return _moves(self.offsets, order)

    def sides(self, order: Order = DEFAULT_ORDER) -> Order:
        """The directions that a solver tries. A flat maze has no up or down."""
        return tuple(side for side in order if self.layers > 1 or side < Direction.UP)

    def neighbor(self, cell: Cell, direction: Direction) -> Cell | None:
        """The cell one move that way, if that way is open."""
        return cell + self.offsets[direction] if self.exits[cell] >> direction & 1 else None

    def neighbors(self, cell: Cell, order: Order = DEFAULT_ORDER) -> list[Cell]:
        exits = self.exits[cell]
        return [cell + self.offsets[side] for side in order if exits >> side & 1]

    def direction(self, cell: Cell, neighbor: Cell) -> Direction:
        """The way from a cell to one of its neighbours."""
        return next(side for side in Direction if self.neighbor(cell, side) == neighbor)


@lru_cache(maxsize=8)  # a hunter runs thousands of tiny searches
def _moves(offsets: tuple[int, ...], order: Order) -> _Offsets:
    return tuple(tuple(offsets[side] for side in order if exits & side.bit) for exits in range(64))


def _find_exits(tiles: Tiles, stairs_everywhere: bool, exits: Tiles) -> Work[None]:
    """Fill `exits`, joining each cell to the next one east, south and up where both allow it."""
    _, rows, cols = tiles.shape
    flat = tiles.reshape(-1)
    area = rows * cols
    for first in range(0, flat.size, _SLICE):
        for side, offset in ((Direction.EAST, 1), (Direction.SOUTH, cols), (Direction.UP, area)):
            there = flat[first + offset : first + offset + _SLICE]
            here = flat[first : first + len(there)]
            if side is Direction.UP and not stairs_everywhere:
                joined = leads_up(here) & leads_down(there)
            else:
                joined = np.logical_and(here, there)
            if side is Direction.EAST:  # a row's last cell doesn't join the next row's first
                joined[(cols - 1 - first) % cols :: cols] = False
            elif side is Direction.SOUTH:  # nor does a layer's last row join the next layer
                for end in range((first // area + 1) * area, first + len(here) + cols, area):
                    joined[max(0, end - cols - first) : end - first] = False
            bits = joined.view(np.uint8)
            exits[first : first + len(bits)] |= bits * side.bit
            exits[first + offset : first + offset + len(bits)] |= bits * side.opposite.bit
        yield CHORE
