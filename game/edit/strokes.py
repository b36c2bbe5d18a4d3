"""The tools, and what one press, drag and release of a tool does to a maze."""

from enum import StrEnum
from functools import partial
from typing import NamedTuple

import numpy as np

from ..maze import DIGIT_TILES, Cell, Cells, Colour, Maze, PieceKind, Tile
from .painting import paint, toggle_stairs
from .pieces import (
    Coloured,
    Piece,
    Plain,
    all_pieces,
    cells_of,
    erase,
    may_stand_on,
    pieces_on,
    place,
    remove,
)


class Tool(StrEnum):
    WALL = "Wall"
    FLOOR = "Floor"
    MUD = "Mud"
    START = "Start"
    GOAL = "Goal"
    UP = "Stairs up"
    DOWN = "Stairs down"
    GEM = "Gem"
    HUNTER = "Hunter"
    KEY = "Key"
    DOOR = "Door"
    ICE = "Ice"
    SWITCH = "Switch"
    GATE = "Gate"
    HOLE = "Hole"
    COST = "Cost"
    ERASE = "Erase"


class Mode(StrEnum):
    PEN = "Pen"
    LINE = "Line"
    FRAME = "Frame"
    BLOCK = "Block"
    MOVE = "Move"
    ADD = "Add"
    """Put down one more, or take up the one that is there."""
    SHUT = "Shut"
    OPEN = "Open"


class Brush(NamedTuple):
    """What the tools that have a choice put down."""

    colour: Colour = Colour.RED
    cost: int = 2


_GROUNDS = {
    Tool.WALL: Tile.WALL,
    Tool.FLOOR: Tile.FLOOR,
    Tool.MUD: Tile.MUD,
    Tool.ICE: Tile.ICE,
    Tool.HOLE: Tile.HOLE,
}
PAINTS = (*_GROUNDS, Tool.COST, Tool.ERASE)
"""The tools that cover every cell of a stroke."""
COLOURED = (Tool.KEY, Tool.DOOR, Tool.SWITCH, Tool.GATE)
SHAPES = (Mode.PEN, Mode.LINE, Mode.FRAME, Mode.BLOCK)
_STAIRS = {Tool.UP: 1, Tool.DOWN: -1}
_MODES = {
    Tool.START: (Mode.MOVE,),
    Tool.GOAL: (Mode.MOVE, Mode.ADD),
    Tool.GATE: (Mode.SHUT, Mode.OPEN),
}
_USUAL_BRUSH = Brush()


def modes_of(tool: Tool) -> tuple[Mode, ...]:
    """The usual one first."""
    return SHAPES if tool in PAINTS else _MODES.get(tool, (Mode.ADD,))


def kind_of(tool: Tool, mode: Mode | None) -> PieceKind:
    """What one of the COLOURED tools puts down."""
    return PieceKind.OPEN_GATE if mode is Mode.OPEN else PieceKind[tool.name]


def line(first: Cell, last: Cell, cols: int) -> Cells:
    """The straightest run of cells in which each shares a side with the next. Cells that only
    met at a corner would make a corridor that nobody can walk."""
    down, across = last // cols - first // cols, last % cols - first % cols
    length = abs(down) + abs(across)
    steps = np.arange(length + 1, dtype=np.int32)
    downs = (steps * abs(down) + length // 2) // max(1, length)
    cells = first + np.sign(down) * downs * cols + np.sign(across) * (steps - downs)
    return np.asarray(cells, np.int32)


def box(first: Cell, last: Cell, cols: int, *, filled: bool) -> Cells:
    top, bottom = sorted((first // cols, last // cols))
    left, right = sorted((first % cols, last % cols))
    cells = np.add.outer(np.arange(top, bottom + 1) * cols, np.arange(left, right + 1))
    parts = [cells.ravel()] if filled else [cells[0], cells[-1], cells[:, 0], cells[:, -1]]
    return np.concatenate(parts).astype(np.int32)


class Stroke:
    """`result` is always worked out from the maze as it was at the press, so a shape or a piece
    leaves no trace of where it has been dragged."""

    def __init__(
        self, maze: Maze, tool: Tool, mode: Mode, cell: Cell, brush: Brush = _USUAL_BRUSH
    ) -> None:
        self.maze, self.tool, self.mode, self.brush = maze, tool, mode, brush
        self.first = self.last = cell
        self.moved = False
        self._trail = [np.array([cell], np.int32)]

    def reach(self, cell: Cell, source: Cell | None = None) -> None:
        """Go on to a cell of the same floor: from the last, unless the pen has been lifted."""
        if cell != self.last or source not in (None, self.last):
            self._trail.append(line(self.last if source is None else source, cell, self.maze.cols))
            self.last, self.moved = cell, True

    @property
    def span(self) -> tuple[int, int] | None:
        """The rows and columns that a line or a box covers."""
        if self.mode not in (Mode.LINE, Mode.FRAME, Mode.BLOCK):
            return None
        (_, top, left), (_, bottom, right) = map(self.maze.locate, (self.first, self.last))
        return abs(bottom - top) + 1, abs(right - left) + 1

    @property
    def result(self) -> Maze:
        maze, tool = self.maze, self.tool
        if tool in _STAIRS:
            return toggle_stairs(maze, self.last, _STAIRS[tool])
        if tool in COLOURED:
            return self._put(Coloured(kind_of(tool, self.mode), self.brush.colour))
        if tool not in PAINTS:
            return self._put(Plain[tool.name])
        if tool is Tool.ERASE:
            return erase(maze, set(self._cells().tolist()))
        ground = DIGIT_TILES[self.brush.cost] if tool is Tool.COST else _GROUNDS[tool]
        # A pen that can't paint under a piece picks it up.
        piece = pieces_on(maze).get(self.first)
        if piece and self.mode is Mode.PEN and not may_stand_on(piece, ground):
            return place(maze, piece, self.last, instead_of=self.first)
        return paint(maze, self._cells(), ground)

    def _cells(self) -> Cells:
        if self.mode is Mode.PEN:
            self._trail = [np.concatenate(self._trail)]
            return self._trail[0]
        if self.mode is Mode.LINE:
            return line(self.first, self.last, self.maze.cols)
        return box(self.first, self.last, self.maze.cols, filled=self.mode is Mode.BLOCK)

    def _put(self, piece: Piece) -> Maze:
        """A drag moves the like piece that it begins on. A click removes that one, if it is the
        same as this, and else replaces it. All coloured pieces are alike."""
        maze = self.maze
        if self.mode is Mode.MOVE:
            nearest = min(cells_of(maze, piece), key=partial(maze.moves_apart, self.first))
            return place(maze, piece, self.last, instead_of=nearest)
        here = (other for cell, other in all_pieces(maze) if cell == self.first)
        alike = (it for it in here if it == piece or type(it) is type(piece) is Coloured)
        old = next(alike, None)
        if old is None or self.moved:
            return place(maze, old or piece, self.last, instead_of=self.first)
        maze = remove(maze, old, self.first)
        return maze if old == piece else place(maze, piece, self.first)
