"""Jump points: of the many equal ways across open floor, follow one, and stop only at corners.

A way goes diagonally first and then straight. It needs to turn only where a wall beside it ends,
so those cells, and the diagonal's cells from which one can be seen, are the graph's states.
"""

from itertools import pairwise

import numpy as np

from ...machine import CHORE, Work
from ...maze import DEFAULT_ORDER, Cells, Maze, Order, Route, Way, delta_of
from ..algorithms.tables import Table
from .diagonal import DiagonalGraph
from .graph import SLANTED, STRAIGHT, GaveUp, State, States

_Heading = tuple[int, int]  # the change of row and column
_SLICE = 1 << 19  # cells scanned in one chore


class JumpGraph(DiagonalGraph):
    noun = "jump point"
    skips_cells = True
    batch = 8
    came_from: Table
    """The search's own table: which ways lead on from a cell depends on the way in."""

    def __init__(self, maze: Maze, order: Order = DEFAULT_ORDER) -> None:
        super().__init__(maze, order)
        self._ways = {delta_of(way)[1:]: way for way in self.order}
        self._open = b""  # with a border of wall, so that no jump leaves the maze
        self._stops: dict[_Heading, bytearray] = {}
        """For each straight heading, the cells that end a jump, by lines that run that way."""

    def prepare(self) -> Work[None]:
        maze = self.maze
        if not maze.diagonal:
            raise GaveUp("it jumps along diagonals, which this maze doesn't allow; --diagonal does")
        if maze.has_costs or maze.layers > 1:
            what = "cells that cost more than 1" if maze.has_costs else "several floors"
            raise GaveUp(f"this maze has {what}, and a jump is safe only over one even floor")
        is_open = np.pad(maze.tiles[0] != 0, 1)
        goals = np.zeros_like(is_open)
        goals[1:-1, 1:-1].flat[list(self.goals)] = True
        self._open = is_open.tobytes()
        for way in (1, -1):
            self._stops[0, way] = yield from _stops(is_open, goals, way)
            self._stops[way, 0] = yield from _stops(is_open.T, goals.T, way)

    def _is_open(self, row: int, col: int) -> int:
        return self._open[(row + 1) * (self.maze.cols + 2) + col + 1]

    def _heading(self, state: State, other: State) -> _Heading:
        (row, col), (to_row, to_col) = divmod(state, self.maze.cols), divmod(other, self.maze.cols)
        return (to_row > row) - (to_row < row), (to_col > col) - (to_col < col)

    def _headings_on(self, state: State) -> set[_Heading]:
        """Those that no other way could take as cheaply, given the way in."""
        south, east = self._heading(self.came_from[state], state)
        if south and east:
            return {(south, 0), (0, east), (south, east)}
        if not south and not east:
            return set(self._ways)
        (row, col), headings = divmod(state, self.maze.cols), {(south, east)}
        for down, across in ((east, south), (-east, -south)):
            if not self._is_open(row + down - south, col + across - east):
                headings |= {(down, across), (south + down, east + across)}
        return headings

    def _jump_straight(self, row: int, col: int, south: int, east: int) -> State | None:
        rows, cols, stops = self.maze.rows, self.maze.cols, self._stops[south, east]
        at = (row + 1) * (cols + 2) + col + 1 if east else (col + 1) * (rows + 2) + row + 1
        far = stops.find(1, at + 1) - at if south + east > 0 else at - stops.rfind(1, 0, at)
        row, col = row + far * south, col + far * east
        return row * cols + col if self._is_open(row, col) else None

    def _jump(self, state: State, south: int, east: int) -> State | None:
        row, col = divmod(state, self.maze.cols)
        if not south or not east:
            return self._jump_straight(row, col, south, east)
        is_open, straight = self._is_open, self._jump_straight
        while is_open(row + south, col) and is_open(row, col + east):
            row, col = row + south, col + east
            if not is_open(row, col):
                break
            state = row * self.maze.cols + col
            seen = straight(row, col, south, 0), straight(row, col, 0, east)
            if state in self.goals or seen != (None, None):
                return state
        return None

    def moves(self, state: State) -> dict[Way, State]:
        headings = self._headings_on(state)
        jumps = ((way, self._jump(state, *to)) for to, way in self._ways.items() if to in headings)
        return {way: to for way, to in jumps if to is not None}

    def neighbors(self, state: State) -> list[State]:
        return list(self.moves(state).values())

    def move_between(self, state: State, neighbor: State) -> Way:
        return self._ways[self._heading(state, neighbor)]

    def cost(self, state: State, neighbor: State) -> int:
        south, east = self._heading(state, neighbor)
        moves = (neighbor - state) // (south * self.maze.cols + east)
        return moves * (SLANTED if south and east else STRAIGHT)

    def cells_along(self, states: States) -> Cells:
        cells = states[:1].tolist()
        for state, neighbor in pairwise(states.tolist()):
            south, east = self._heading(state, neighbor)
            offset = south * self.maze.cols + east
            cells += range(state + offset, neighbor + offset, offset)
        return np.array(cells, np.int32)

    def route(self, states: States) -> Work[Route]:
        return super().route(self.cells_along(states))

    @property
    def expected_states(self) -> int:
        return self.maze.open_cells // 20


def _stops(is_open: np.ndarray, goals: np.ndarray, way: int) -> Work[bytearray]:
    """Going along the lines: each wall, goal, and cell beside which a wall has just ended."""
    stops, lines = bytearray(), max(1, _SLICE // is_open.shape[1])
    for first in range(0, len(is_open), lines):
        last = min(first + lines, len(is_open))
        around = is_open.take(range(first - 1, last + 1), axis=0, mode="clip")
        opens = around & ~np.roll(around, way, axis=1)
        stops += (~around[1:-1] | goals[first:last] | opens[:-2] | opens[2:]).tobytes()
        yield CHORE
    return stops
