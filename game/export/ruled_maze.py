"""A maze on squared paper, with coordinates and costs, and room to write in every cell."""

import math
from collections.abc import Mapping

import numpy as np
from pygame import Rect

from ..draw.canvas import Canvas, Point
from ..draw.pieces import piece_sprites
from ..draw.strokes import draw_path
from ..draw.terrain import STAIRS_SPRITES, ground_sprites
from ..draw.theme import Color, Font, rgb
from ..maze import Cell, Maze, Route, Tile, read_pieces
from .look import beyond_outline

_WALL, _COSTLY, _ROUTE = rgb(0x6A6A6A), rgb(0xE2E2E2), rgb(0x909090)
_RULER, _CAPTION, _GAP = 18, 18, 12  # units
_LINE = 0.8  # units
_LARGEST_TILE = 40  # units
_USUAL_TILE = 36  # units, for which the fonts have the right size


class RuledMaze:
    """The floors side by side, as large as they can be in so many units each way."""

    def __init__(self, shape: tuple[int, ...], width: int, height: int) -> None:
        self._layers, self._rows, self._cols = shape
        self._top = _RULER + (_CAPTION if self._layers > 1 else 0)
        sizes = {n: self._tile_for(n, width, height) for n in range(self._layers, 0, -1)}
        self._across = max(sizes, key=sizes.__getitem__)
        self.tile = sizes[self._across]
        self._pitch = (
            _RULER + self._cols * self.tile + _GAP,
            self._top + self._rows * self.tile + _GAP,
        )
        self.width = self._across * self._pitch[0] - _GAP
        self.height = math.ceil(self._layers / self._across) * self._pitch[1] - _GAP

    def _tile_for(self, across: int, width: int, height: int) -> int:
        down = math.ceil(self._layers / across)
        wide = ((width + _GAP) // across - _GAP - _RULER) // self._cols
        high = ((height + _GAP) // down - _GAP - self._top) // self._rows
        return min(wide, high, _LARGEST_TILE)

    def draw(
        self,
        page: Canvas,
        corner: Point,
        maze: Maze,
        route: Route | None,
        numbers: Mapping[Cell, int],
    ) -> None:
        """A symbol keeps to a corner of its cell, and leaves the middle for a step's number."""
        px = page.px
        canvas = Canvas(page.surface, page.theme.scaled(page.theme.scale * self.tile / _USUAL_TILE))
        squares = [self._square(page, corner, *maze.locate(cell)) for cell in range(maze.size)]
        for cell in np.flatnonzero(~beyond_outline(maze)).tolist():
            square = squares[cell]
            if maze.tile(cell) is Tile.WALL or maze.cost(cell) > 1:
                page.fill(square, _WALL if maze.tile(cell) is Tile.WALL else _COSTLY)
            page.box(square.inflate(px(_LINE), px(_LINE)), page.theme.line, 0, _LINE)
        for layer in range(maze.layers):
            self._number(page, layer, squares[layer * maze.rows * maze.cols])
        if route:
            floors = route.passed // (maze.rows * maze.cols)
            for part in np.split(route.passed, np.flatnonzero(np.diff(floors)) + 1):
                points = np.array([squares[cell].center for cell in part], float)
                draw_path(page.surface, points, _ROUTE, px(self.tile) / 8)
        _draw_symbols(canvas, maze, squares)
        for cell, number in numbers.items():
            size = canvas.width(str(number), Font.STRONG) + canvas.px(3), canvas.px(14)
            tag = Rect((0, 0), size).move_to(center=squares[cell].move(0, canvas.px(3)).center)
            canvas.box(tag, canvas.theme.background, 4)
            canvas.text(str(number), tag, Font.STRONG, None, "center")

    def _square(self, page: Canvas, corner: Point, layer: int, row: int, col: int) -> Rect:
        down, across = divmod(layer, self._across)
        tile = page.px(self.tile)
        x = corner[0] + page.px(across * self._pitch[0] + _RULER) + col * tile
        y = corner[1] + page.px(down * self._pitch[1] + self._top) + row * tile
        return Rect(x, y, tile, tile)

    def _number(self, page: Canvas, layer: int, first: Rect) -> None:
        """The coordinates of the floor that has this first square."""
        px, tile = page.px, first.w
        board = Rect(first.topleft, (self._cols * tile, self._rows * tile))
        font = Font.SMALL if self.tile > 20 else Font.CAPS
        left = Rect(board.x - px(_RULER), board.y, px(_RULER - 3), tile)
        above = Rect(board.x, board.y - px(_RULER), tile, px(_RULER))
        for row in range(self._rows):
            page.text(str(row), left.move(0, row * tile), font, None, "midright")
        for col in range(self._cols):
            page.text(str(col), above.move(col * tile, 0), font, None, "center")
        if self._layers > 1:
            caption = Rect(board.x, board.y - px(self._top), board.w, px(_CAPTION))
            page.text(f"Floor {layer}", caption, Font.STRONG)


def _draw_symbols(canvas: Canvas, maze: Maze, squares: list[Rect]) -> None:
    theme, tile = canvas.theme, squares[0].w

    def stamp(sprite: str, cell: Cell, color: Color, right: bool, share: float = 0.46) -> None:
        inset = tile * (share / 2 + 0.03)
        square = squares[cell]
        x = square.right - inset if right else square.x + inset
        canvas.stamp(sprite, (x, square.y + inset), tile * share, color)

    for cell, square in enumerate(squares):
        kind = maze.tile(cell)
        if kind in STAIRS_SPRITES:
            stamp(STAIRS_SPRITES[kind], cell, theme.stairs, True)
        elif kind in (Tile.ICE, Tile.HOLE):
            sprite, color = ground_sprites(theme.art)[kind]
            canvas.stamp(sprite, square.center, tile * 0.96, color)
        elif maze.cost(cell) > 1:
            room = square.inflate(-canvas.px(5), 0)
            canvas.text(str(maze.cost(cell)), room, Font.SMALL, None, "bottomright")
    stamp("tiles/start", maze.start, theme.text, False)
    for goal in maze.goals:
        stamp("tiles/goal", goal, theme.good, False, 0.52)
    for piece in piece_sprites(maze, read_pieces(maze), theme):
        canvas.stamp(piece.name, squares[piece.cell].center, tile * piece.share * 0.9, piece.color)
