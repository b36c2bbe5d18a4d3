"""Where everything goes on a picture of a maze, in pixels. PNG, SVG and PDF all follow it."""

import textwrap
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from pygame import Rect

from ..draw.camera import LARGEST_TILE
from ..draw.canvas import Point
from ..draw.pieces import piece_sprites
from ..draw.terrain import SPRITE_TILE
from ..draw.theme import Color, Font, Theme, rgb
from ..machine import result_of
from ..maze import Cell, Maze, Route, Tile, floor_name, read_pieces
from .key import KeyEntry, key_to
from .look import beyond_outline, is_walled, print_theme
from .shape import layers_across, longer_side

_USUAL_SIDE, _LONG_SIDE = 2000, 4096  # pixels: what a picture aims at, and allows for sprites
_UNITS = 760  # of layout along the longer side, so that text keeps its size on paper
_MARGIN, _GAP, _LINE, _ICON = 24, 20, 26, 17  # units
_NARROWEST = 420  # units; room for a title
_LETTER = 0.56  # of the font's size: a little more than the mean width of a letter
_CORNER_MARKS = {"tiles/open-up": 0.29, "tiles/open-down": -0.29}  # the shift that centres each
_SILVER = rgb(0xA8A8A8)
_MOST_SPELLED = 240  # moves of a run that are written out
_DIAGONALS = "A move may be diagonal, where both cells beside it are open."


class Label(NamedTuple):
    text: str
    room: Rect
    font: Font
    color: Color


class Symbol(NamedTuple):
    sprite: str
    center: Point
    size: int
    color: Color


class Subject(NamedTuple):
    """What a picture shows."""

    maze: Maze
    title: str
    route: Route | None = None
    remark: str = ""
    """The line under the title."""
    share: float = 1
    """Of a page's width, at which it is to be printed. Its text keeps its size there."""


class Sheet:
    """A title, the layers side by side, and a key to the symbols."""

    def __init__(self, subject: Subject, theme: Theme | None = None) -> None:
        """With no theme it is black on white."""
        maze = self.maze = subject.maze
        self.title, self.is_print, theme = subject.title, not theme, theme or print_theme(maze)
        self.route, self.pieces = subject.route, read_pieces(maze)
        across, span = layers_across(*maze.tiles.shape), longer_side(*maze.tiles.shape)
        side, units = int(_USUAL_SIDE * subject.share), _UNITS * subject.share
        self.tile = min(LARGEST_TILE, max(side // span, min(12, _LONG_SIDE // span), 2))
        self.theme = theme.scaled(max(1, span * self.tile / units))
        self.is_flat = self.tile < SPRITE_TILE
        if self.is_print and self.is_flat and self.route:
            # Very many black walls blur to the grey of a printed route, so the two change places.
            self.theme = replace(self.theme, route=theme.text, art=replace(theme.art, wall=_SILVER))
        self.has_frames = not is_walled(maze)
        """Outside the grid is solid. Where no wall says so, a line round each layer does."""
        if self.is_print and "outline" in maze.header:
            tiles = np.where(beyond_outline(maze), np.uint8(Tile.FLOOR), maze.tiles)
            self.maze = Maze(tiles, maze.start, maze.goals, header=maze.header)
        self.labels: list[Label] = []
        self.symbols: list[Symbol] = []
        """The pieces on the layers, and the pictures in the key."""
        self.boards: list[Rect] = []
        px = self.theme.px
        self._extent = across * (maze.cols * self.tile + px(_GAP)) - px(_GAP)
        self._room = Rect(
            px(_MARGIN), px(_MARGIN), max(self._extent, px(min(_NARROWEST, units))), 0
        )
        self._write(subject.title, Font.TITLE, theme.text)
        self._write(subject.remark, Font.BODY, theme.muted)
        for first in range(0, maze.layers, across):
            self._place_layers(range(first, min(first + across, maze.layers)))
        self._place_pieces()
        self._place_key(key_to(maze, self.theme, is_flat=self.is_flat))
        if maze.diagonal:
            self._write(_DIAGONALS, Font.SMALL, theme.muted)
        self._write_run()
        self.size = self._room.right + px(_MARGIN), self._room.bottom + px(_MARGIN // 2)

    def center(self, cell: Cell) -> Point:
        layer, row, col = self.maze.locate(cell)
        board = self.boards[layer]
        return board.x + (col + 0.5) * self.tile, board.y + (row + 0.5) * self.tile

    def _next_row(self, height: int) -> Rect:
        self._room.h += height
        return Rect(self._room.x, self._room.bottom - height, self._room.w, height)

    def _write(self, text: str, font: Font, color: Color) -> None:
        row = self._next_row(self.theme.px(font.value[1] * 1.5))
        self.labels.append(Label(text, row, font, color))

    def _place_layers(self, layers: range) -> None:
        maze, px = self.maze, self.theme.px
        self._next_row(px(_GAP // 2))
        captions = self._next_row(px(_LINE) if maze.layers > 1 else 0)
        row, width = self._next_row(maze.rows * self.tile), maze.cols * self.tile
        for number, layer in enumerate(layers):
            x = row.centerx - self._extent // 2 + number * (width + px(_GAP))
            self.boards.append(row.move_to(x=x, width=width))
            if maze.layers > 1:
                room = captions.move_to(x=x, width=width + px(_GAP))
                self.labels.append(Label(floor_name(layer), room, Font.LABEL, self.theme.text))

    def _place_pieces(self) -> None:
        """Where tiles are small, a piece reaches beyond its own, so that it can be made out."""
        for piece in piece_sprites(self.maze, self.pieces, self.theme):
            size = max(round(self.tile * piece.share), self.theme.px(piece.least))
            self.symbols.append(Symbol(piece.name, self.center(piece.cell), size, piece.color))

    def _place_key(self, key: list[KeyEntry]) -> None:
        px, font = self.theme.px, Font.SMALL
        self._next_row(px(_GAP // 2))
        row = Rect()
        for sprite, color, text in key:
            width = px(_ICON + 6 + _GAP) + round(len(text) * letter_width(font, self.theme))
            if width > row.w:
                row = self._next_row(px(_LINE))
            size = px(_ICON * (2.2 if sprite in _CORNER_MARKS else 1))
            shift = size * _CORNER_MARKS.get(sprite, 0)
            center = row.x + px(_ICON) / 2 + shift, row.centery + shift
            self.symbols.append(Symbol(sprite, center, size, color))
            room = Rect(row.x + px(_ICON + 6), row.y, width - px(_ICON + 6), row.h)
            self.labels.append(Label(text, room, font, self.theme.muted))
            row = Rect(row.x + width, row.y, row.w - width, row.h)

    def _write_run(self) -> None:
        """A run with pieces may cross itself or wait, which a line can't show."""
        if not (self.route and self.pieces.describe(self.maze)) or self.route.moves > _MOST_SPELLED:
            return
        run = result_of(self.route.spell())
        text = " ".join(["Run:", *textwrap.wrap(run, 5), *(["(. waits)"] if "." in run else [])])
        # Capitals are wider than the mean letter.
        fits = int(self._room.w / letter_width(Font.BODY, self.theme) / 1.3)
        for line in textwrap.wrap(text, fits):
            self._write(line, Font.BODY, self.theme.text)


def letter_width(font: Font, theme: Theme) -> float:
    """An estimate, since the viewer of an SVG chooses its own font."""
    return theme.px(font.value[1]) * _LETTER
