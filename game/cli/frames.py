"""The pictures of the terminal's animation. One costs the same whatever the maze's size."""

import os
from collections.abc import Iterable
from enum import Enum
from itertools import groupby

import numpy as np

from ..formats import NATIVE
from ..formats.printing import CURRENT, DIGITS, MARK, render_layers
from ..maze import Cell, Maze, read_pieces
from ..search import Frontier, Moment, State
from ..text import printable
from .colour import painted
from .report import key_to
from .steps import counts_line, letters_in
from .viewport import Viewport

_OTHER_LINES = 4  # the heading, the captions, the counts and the key
_GAP = 2  # columns between layers
_STEADY = 0.7  # seconds for which the view stays put, or it would shake as BFS jumps about


class Tint(Enum):
    """A cell's ink and paper, out of the 256 colours: the same in every theme."""

    WALL = 60, 60
    FLOOR = 239, 233
    VISITED = 117, 24
    ABANDONED = 245, 237
    WAITING = 233, 73
    CURRENT = 16, 213
    SOLUTION = 16, 220
    END = 16, 78
    MUD = 180, 94
    STAIRS = 231, 91
    ICE = 195, 31
    PIECE = 16, 255
    RED = 231, 160
    GREEN = 231, 28
    BLUE = 231, 27
    YELLOW = 16, 226

    def on(self, text: str) -> str:
        return painted(text, "38;5;{};48;5;{}".format(*self.value))


_GROUND = {"#": Tint.WALL, ".": Tint.FLOOR, "~": Tint.MUD, "S": Tint.END, "E": Tint.END}
_GROUND |= {"/": Tint.ICE} | dict.fromkeys(DIGITS, Tint.MUD)


def _paint(explored_at: int, waiting: bool, abandoned: bool) -> Tint | None:
    if waiting:
        return Tint.WAITING
    return Tint.ABANDONED if abandoned else Tint.VISITED if explored_at else None


class Frames:
    """Draws the moments of one search, and follows it where the terminal is too small."""

    def __init__(self, maze: Maze, *, colour: bool) -> None:
        self._maze, self._colour = maze, colour
        self._layers = render_layers(maze)
        self._view = Viewport.around(maze, maze.start, 0, 0)
        self._moved = 0.0
        self._solution = np.zeros(maze.size, np.bool_).data
        self._traced = False
        self._symbols = key_to(maze)
        self._letters: dict[Cell, str] = {}
        self._paints = {p.cell: Tint[p.colour.name] for p in read_pieces(maze).coloured}

    def trace(self, cells: Iterable[Cell]) -> None:
        """Show these cells as part of the solution from now on."""
        self._traced = True
        for cell in cells:
            self._solution[cell] = True

    def draw(self, moment: Moment, state: State, size: os.terminal_size, now: float) -> list[str]:
        """The lines of one frame, with `@` and the pieces as in that state. `now` is in seconds."""
        focus, self._letters = moment.graph.cell_of(state), letters_in(moment.graph, state)
        views, cell_width = self._lay_out(focus, size, now)
        width = len(views[0].cols) * cell_width
        boards = [self._board(moment, focus, view, cell_width) for view in views]
        captions = [view.caption(self._maze).ljust(width) for view in views]
        lines = [
            printable(f"{moment.search.solver.label}: step {moment.step} of {moment.search.steps}"),
            (" " * _GAP).join(captions).rstrip(),
            *map((" " * _GAP).join, zip(*boards, strict=True)),
            counts_line(moment),
            self._key(moment),
        ]
        if self._symbols:
            lines.append(self._symbols)
        return lines[: size.lines]

    def _lay_out(
        self, focus: Cell, size: os.terminal_size, now: float
    ) -> tuple[list[Viewport], int]:
        """The parts to show, and the columns for a cell: two, which is square, if they fit."""
        maze, height, width = self._maze, size.lines - _OTHER_LINES, size.columns - 1
        height -= bool(self._symbols)
        for cell_width in (2, 1) if self._colour else (1,):
            if maze.rows <= height and (maze.cols * cell_width + _GAP) * maze.layers <= width:
                whole = range(maze.rows), range(maze.cols)
                return [Viewport(layer, *whole) for layer in range(maze.layers)], cell_width
        cell_width = 2 if self._colour and 2 * maze.cols <= width else 1
        centred = Viewport.around(maze, focus, height, width // cell_width)
        resized = [*map(len, centred[1:])] != [*map(len, self._view[1:])]
        if resized or (not self._view.holds(maze, focus) and now - self._moved > _STEADY):
            self._view, self._moved = centred, now
        return [self._view], cell_width

    def _board(self, moment: Moment, focus: Cell, view: Viewport, cell_width: int) -> list[str]:
        lines = []
        for row, symbols in zip(view.rows, view.cut(self._layers), strict=True):
            first = self._maze.cell((view.layer, row, view.cols.start))
            marks = moment.marks_on(np.arange(first, first + len(symbols)))
            cells = [
                self._look(focus, cell, symbol, _paint(*(mark[cell - first] for mark in marks)))
                for cell, symbol in enumerate(symbols, first)
            ]
            runs = (
                (paint, "".join(symbol.ljust(cell_width) for _, symbol in run))
                for paint, run in groupby(cells, key=lambda look: look[0])
            )
            lines.append("".join(paint.on(text) if self._colour else text for paint, text in runs))
        return lines

    def _look(self, focus: Cell, cell: Cell, symbol: str, paint: Tint | None) -> tuple[Tint, str]:
        ground = _GROUND.get(symbol, Tint.STAIRS)
        if cell == focus:
            return Tint.CURRENT, CURRENT
        if cell in self._letters:
            return self._paints.get(cell, Tint.PIECE), self._letters[cell]
        if ground in (Tint.WALL, Tint.END) or not paint:
            return ground, symbol
        starred = MARK if symbol == NATIVE.floor else symbol
        if self._solution[cell]:
            return Tint.SOLUTION, starred
        if self._traced and not self._colour:  # stars alone must then tell the route
            return ground, symbol
        return paint, symbol if paint is Tint.WAITING else starred

    def _key(self, moment: Moment) -> str:
        if not self._colour:
            return "* visited  @ current  Ctrl-C stops"
        stacked = moment.search.solver.frontier is Frontier.STACK
        third = (Tint.ABANDONED, MARK) if stacked else (Tint.WAITING, NATIVE.floor)
        key = [(Tint.CURRENT, CURRENT), (Tint.VISITED, MARK), third, (Tint.SOLUTION, MARK)]
        shown = (f"{paint.on(symbol + ' ')} {paint.name.lower()}" for paint, symbol in key)
        return "  ".join([*shown, " Ctrl-C stops"])
