"""A sheet as pixels, drawn by the window's own board, a strip at a time."""

import io

import numpy as np
import pygame
from PIL import Image
from pygame import Rect

from ..draw.board import Board
from ..draw.canvas import Canvas
from ..draw.searches import draw_route
from ..formats.pictures.embedded import chunk_for
from ..machine import CHORE, Work
from ..maze import Maze
from .job import Contents, Report
from .sheet import Sheet

_STRIP_PIXELS = 300_000  # drawn in one chore
_BOARD_UNIT = 16  # units that a tile stands for, which sizes what the board puts on it
_HALO = 34  # units across
_MOST_HALOS = 12  # with more ends than this, they are easy enough to find
_ROUTE, _START, _GOAL = 1, 2, 3  # shades, where tiles are too small for sprites


def png(sheet: Sheet, maze: Maze, report: Report) -> Work[Contents]:
    picture = yield from paint(sheet, report)

    def contents() -> bytes:
        in_rgb = picture.convert("RGB") if sheet.is_print else picture
        in_rgb.save(file := io.BytesIO(), "PNG", pnginfo=chunk_for(maze))
        return file.getvalue()

    return contents


def paint(sheet: Sheet, report: Report = lambda share: None) -> Work[Image.Image]:
    """For print it is all in greys, though some sprites have a tint of their own."""
    width, height = sheet.size
    picture = Image.new("L" if sheet.is_print else "RGB", sheet.size, None)
    strip = pygame.Surface((width, max(1, _STRIP_PIXELS // width)), depth=32)
    painter = _Painter(sheet, strip)
    for top in range(0, height, strip.height):
        painter.draw(top)
        picture.paste(as_image(strip), (0, top))
        report(top / height)
        yield CHORE
    return picture


def as_image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


class _Painter:
    def __init__(self, sheet: Sheet, strip: pygame.Surface) -> None:
        self._sheet, self._board = sheet, Board(sheet.maze)
        self._board.camera.tile = sheet.tile
        self._canvas = Canvas(strip, sheet.theme)
        self._board_canvas = Canvas(strip, sheet.theme.scaled(sheet.tile / _BOARD_UNIT))
        self._shades = np.zeros(sheet.maze.size, np.uint8)
        if sheet.is_flat:
            self._shades.put(sheet.route.passed if sheet.route else [], _ROUTE)
            self._shades.put(self._board.goals, _GOAL)
            self._shades.put(sheet.maze.start, _START)

    def draw(self, top: int) -> None:
        """Fill the strip with the part of the sheet that begins at that height."""
        sheet, canvas = self._sheet, self._canvas
        canvas.surface.fill(sheet.theme.background)
        strip = canvas.surface.get_rect()
        for layer, board in enumerate(sheet.boards):
            place = board.move(0, -top)
            if sheet.has_frames:
                canvas.box(place.inflate(canvas.px(2), canvas.px(2)), sheet.theme.line, 0, 1)
            if part := place.clip(strip):
                self._draw_layer(layer, place, part)
        if sheet.tile < canvas.px(4) and len(sheet.maze.goals) < _MOST_HALOS:
            self._light_ends(top)
        for text, room, font, color in sheet.labels:
            if room.move(0, -top).colliderect(strip):
                canvas.text(text, room.move(0, -top), font, color)
        for sprite, (x, y), size, color in sheet.symbols:
            if -size < y - top < strip.h + size:
                canvas.stamp(sprite, (x, round(y) - top), size, color)

    def _draw_layer(self, layer: int, place: Rect, part: Rect) -> None:
        sheet, theme = self._sheet, self._sheet.theme
        self._board.camera.look_at(0, (part.y - place.y + part.h / 2) / sheet.tile)
        view = self._board.view(self._board_canvas, part, layer)
        if sheet.is_flat:
            view.draw(self._shades.take(view.cells), [theme.route, theme.text, theme.good])
            return
        view.draw()
        if sheet.route:
            draw_route(view, sheet.route)
        view.draw_ends()

    def _light_ends(self, top: int) -> None:
        """A tile of a few pixels can't be found without help. A halo hides no wall."""
        sheet, theme = self._sheet, self._sheet.theme
        for cell in (sheet.maze.start, *sheet.maze.goals):
            x, y = sheet.center(cell)
            color = theme.text if cell == sheet.maze.start else theme.good
            self._canvas.stamp("tiles/glow", (x, round(y) - top), theme.px(_HALO), color)
