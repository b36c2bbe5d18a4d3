"""A maze in the making: its tiles so far, and the working data of the phase that is running.

Most generators think in rooms. A room is a tile whose row and column are both odd, and between
two rooms lies one tile, a door, which is wall until it is opened:

    #####
    #o.o#      o room    . open door
    #.###
    #o.o#
    #####
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..machine import CHORE, Work
from ..maze import Cell, Cells, Mask, Maze, Tile
from .rng import Rng
from .sets import Sets

WALL, FLOOR = Tile.WALL.value, Tile.FLOOR.value  # plain numbers are faster in a loop
SLICE = 1 << 16  # cells that one chore may work on

# What `WorkGrid.marks` says of a cell. Zero says nothing.
NEW = 1  # a room that is not yet part of the maze
WAITING = 2  # on the stack, or in the frontier
DONE = 3  # a room that is part of the maze
CHANGED = 4  # touched by a later phase

_FLIGHTS = np.zeros(len(Tile), np.uint8)  # that leave each kind of tile
_FLIGHTS[[Tile.STAIRS_UP, Tile.STAIRS_DOWN, Tile.STAIRS_BOTH]] = 1, 1, 2


class Floor(NamedTuple):
    """One layer, as a grid of rooms."""

    layer: int
    cells: range
    rows: int
    """Of rooms, as is `cols`."""
    cols: int
    stride: int
    """Tiles in a row."""

    def room(self, row: int, col: int) -> Cell:
        return self.cells.start + (2 * row + 1) * self.stride + 2 * col + 1

    def row(self, row: int) -> range:
        return range(self.room(row, 0), self.room(row, self.cols), 2)

    def rooms(self) -> Iterator[Cell]:
        return chain.from_iterable(map(self.row, range(self.rows)))

    def bands(self) -> list[slice]:
        """The floor in pieces to work on at once: a row each, or about 64 if it is large."""
        return list(slices(self.cells, min(max(self.stride, len(self.cells) // 64), SLICE)))


def slices(cells: range, size: int = SLICE) -> Iterator[slice]:
    for first in cells[::size]:
        yield slice(first, min(first + size, cells.stop))


class WorkGrid:
    """Arrays are flat, by cell number. Index them through `.data`, which is much faster."""

    def __init__(self, layers: int, rows: int, cols: int, seed: int, wall_share: float | None):
        self.shape = self.layers, self.rows, self.cols = layers, rows, cols
        self.area = rows * cols
        self.cells = range(layers * self.area)
        self.inner_size = layers * (rows - 2) * (cols - 2)
        """The tiles inside the border."""
        self.sides = (-cols, 1, cols, -1)
        """What a move north, east, south or west adds to a cell's number."""
        self.orders = list(permutations(self.sides))
        """Every order of the four sides. One roll picks one, which is quicker than a shuffle."""
        self.rng = Rng(seed)
        self.wall_share = wall_share
        """The density that was asked for, if any."""
        self.start = cols + 1
        self.goal = len(self.cells) - cols - 2
        self.outline: Mask | None = None
        """For the tiles of one floor, whether the maze may use them. None if it may use all."""
        self.middle = 0
        """A room of the ground that is inside the outline, and is neither end."""
        self.tiles = np.zeros(len(self.cells), np.uint8)
        # A spare row, so that a look two tiles past the first or last room stays in the array.
        self.marks = np.zeros(len(self.cells) + 2 * cols, np.uint8)
        self.wings = np.zeros(len(self.cells), np.uint8)
        """For open tiles, which walled-off part of their floor they are in. See stairs.py."""

        # The rest is for whoever watches.
        self.note: str | None = None
        self.current: Cell | None = None
        self.line = ""
        """The key of the line of pseudocode that the last step ran."""
        self.waiting: Callable[[], Sequence[Cell]] = tuple
        """The stack, frontier or walk, newest last."""
        self.chambers: Sequence[tuple[Cell, Cell]] = ()
        """Rectangles that wait, by their first and last cell."""
        self.sets: Sets | None = None

    def clear_working_data(self) -> None:
        self.current, self.line = None, ""
        self.waiting, self.chambers, self.sets = tuple, (), None

    def floors(self) -> list[Floor]:
        rows, cols, area = (self.rows - 1) // 2, (self.cols - 1) // 2, self.area
        return [
            Floor(layer, self.cells[layer * area : (layer + 1) * area], rows, cols, self.cols)
            for layer in range(self.layers)
        ]

    def places(self, span: slice) -> tuple[Cells, Cells]:
        """The row and the column of each cell of a span."""
        cells = np.arange(span.start, span.stop, dtype=np.int32)
        lines = cells // self.cols
        return lines - lines // self.rows * self.rows, cells - lines * self.cols

    def inside(self, span: slice) -> Mask:
        """Which cells are within the border and the outline."""
        row, col = self.places(span)
        if self.outline is not None:
            return self.outline.take(row * self.cols + col)
        return np.logical_and(row, col) & (row < self.rows - 1) & (col < self.cols - 1)

    def is_inside(self, cell: Cell) -> bool:
        if self.outline is not None:
            return bool(self.outline.item(cell % self.area))
        row, col = divmod(cell % self.area, self.cols)
        return 0 < row < self.rows - 1 and 0 < col < self.cols - 1

    def rooms(self, span: slice) -> Mask:
        row, col = self.places(span)
        rooms = (row & col & 1).astype(np.bool_) & (row < self.rows - 1) & (col < self.cols - 1)
        return rooms if self.outline is None else rooms & self.inside(span)

    def random_room(self, floor: Floor) -> Cell:
        while True:
            room = floor.room(self.rng.roll() % floor.rows, self.rng.roll() % floor.cols)
            if self.is_inside(room):
                return room

    def as_maze(self) -> Work[Maze]:
        """The maze so far, with its exits found. It shares the tiles."""
        maze = Maze(self.tiles.reshape(self.shape), self.start, [self.goal])
        yield from maze.prepare()
        return maze

    def is_open(self, span: slice) -> Mask:
        return self.tiles[span].astype(np.bool_)

    def open_sides(self, span: slice) -> NDArray[np.uint8]:
        """How many open tiles lie beside each cell. On the border the count means nothing."""
        count = np.zeros(span.stop - span.start, np.uint8)
        for side in self.sides:
            skipped = max(0, -(span.start + side))
            beside = self.tiles[span.start + side + skipped : max(0, span.stop + side)]
            count[skipped : skipped + len(beside)] += beside != WALL
        return count

    def dead_ends(self, span: slice) -> Mask:
        """Floor that has one open side, and so could be knocked through or filled in."""
        tiles = self.tiles[span]
        return self.is_open(span) & (tiles <= Tile.MUD.value) & (self.open_sides(span) < 2)

    def count_dead_ends(self) -> Work[int]:
        """As the editor counts them: one way out, stairs included, and neither start nor goal."""

        def one_way_out(span: slice) -> Mask:
            ways = self.open_sides(span) + _FLIGHTS[self.tiles[span]]
            ways[[end - span.start for end in ends if span.start <= end < span.stop]] = 0
            single: Mask = ways == 1
            return self.is_open(span) & single

        ends = self.start, self.goal
        return (yield from self.count(one_way_out))

    def exposed(self, fewest: int, span: slice) -> Mask:
        """Which cells are inner walls with at least that many open sides."""
        return ~self.is_open(span) & self.inside(span) & (self.open_sides(span) >= fewest)

    def find(self, test: Callable[[slice], Mask], cells: range | None = None) -> Work[Cells]:
        """The cells that pass a test, on one floor or on all."""
        cells = cells or self.cells
        found, count = np.empty(len(cells), np.int32), 0
        for span in slices(cells):
            passed = np.flatnonzero(test(span))
            found[count : count + len(passed)] = passed + span.start
            count += len(passed)
            yield CHORE
        return found[:count]

    def count(self, test: Callable[[slice], Mask]) -> Work[int]:
        count = 0
        for span in slices(self.cells):
            count += int(np.count_nonzero(test(span)))
            yield CHORE
        return count

    def mark_rooms_new(self, floor: Floor) -> Work[None]:
        for span in slices(floor.cells):
            self.marks[span] = self.rooms(span) * np.uint8(NEW)
            yield CHORE

    def wipe(self, array: NDArray[np.uint8]) -> Work[None]:
        for span in slices(self.cells, 16 * SLICE):
            array[span] = 0
            yield CHORE
