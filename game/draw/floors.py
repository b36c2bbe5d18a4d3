"""All floors of a maze at once, as a stack of tilted plates."""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np
import pygame
from pygame import Rect

from ..maze import Cell, Cells, Mask, Tile, floor_name, leads_up, locate
from .canvas import Canvas, Point
from .terrain import DrawableMaze
from .theme import Color, Font, Theme, mix

_TILT = 0.6  # a plate's height over its width, at most
_MOST_STAIRS = 24  # lines drawn from one floor to the next
_MOST_POINTS = 600  # of one route
_FINEST = 61  # tiles a side whose walls can still be made out


class FloorStack:
    """Call `place`, then `draw`, then add routes and characters. With `seen`, a mask shaped like
    the tiles, nothing else is given away. Call `show` when the tiles or that mask change."""

    def __init__(self, drawable: DrawableMaze, seen: Mask | None = None) -> None:
        self.seen = seen
        self._lit: set[int] = set()
        self.show(drawable)
        self.place(Rect(0, 0, 2, 2))

    def show(self, drawable: DrawableMaze) -> None:
        self.drawable = drawable
        self._plates: dict[tuple[int, bool], pygame.Surface] = {}
        self._stairs: dict[int, list[Cell]] = {}
        self._look: tuple[Theme, tuple[int, int]] | None = None

    def place(self, rect: Rect) -> None:
        layers = len(self.drawable.tiles)
        height = round(min(rect.w * _TILT, max(rect.h / layers * 0.92, rect.w * 0.22), rect.h))
        self._rise = min((rect.h - height) / max(1, layers - 1), height * 1.7)
        self._ground = Rect(rect.x, 0, max(2, rect.w), max(2, height))
        self._ground.centery = round(rect.centery + self._rise * (layers - 1) / 2)

    def plate(self, layer: int) -> Rect:
        return self._ground.move(0, -round(layer * self._rise))

    def layer_at(self, point: Point) -> int:
        layer = round((self._ground.centery - point[1]) / max(1, self._rise))
        return max(0, min(len(self.drawable.tiles) - 1, layer))

    def point(self, cell: Cell) -> Point:
        _, rows, cols = self.drawable.tiles.shape
        layer, row, col = locate(cell, self.drawable.tiles.shape)
        plate, down, across = self.plate(layer), (row + 0.5) / rows, (col + 0.5) / cols
        return plate.centerx + (across - down) * plate.w / 2, plate.y + (
            across + down
        ) * plate.h / 2

    def draw(self, canvas: Canvas, lit: Iterable[int]) -> None:
        """The plates, their stairs and the goals. Floors in `lit` are those on show elsewhere."""
        theme, lit = canvas.theme, set(lit)
        if self._look != (theme, self._ground.size):
            self._plates, self._look = {}, (theme, self._ground.size)
        layers = range(len(self.drawable.tiles))
        crowded = self._rise < self._ground.h * 0.6
        for layer in sorted(layers, key=lambda layer: crowded and layer in lit):
            if (layer, layer in lit) not in self._plates:
                self._plates[layer, layer in lit] = self._render(theme, layer, layer in lit)
            canvas.surface.blit(self._plates[layer, layer in lit], self.plate(layer))
        for layer in layers:
            if not crowded or layer in lit or layer + 1 in lit:
                self._draw_stairs(canvas, layer)
        self._lit = lit
        self._draw_names(canvas)
        for goal, _ in zip(self.drawable.goals, range(_MOST_STAIRS), strict=False):
            if self.seen is None or self.seen.item(goal):
                x, y = self.point(goal)
                canvas.stamp(
                    "tiles/goal", (x + canvas.px(3), y - canvas.px(7)), canvas.px(18), theme.good
                )

    def _draw_names(self, canvas: Canvas) -> None:
        theme, lit = canvas.theme, self._lit
        for layer in range(len(self.drawable.tiles)):
            if self._rise >= canvas.px(16) or layer in lit:
                name, corner = floor_name(layer), self.plate(layer).move(0, -canvas.px(8)).topleft
                room = Rect(corner, (canvas.width(name, Font.SMALL) + 2, canvas.px(15)))
                canvas.box(room, theme.panel, 3)
                canvas.text(name, room, Font.SMALL, theme.text if layer in lit else theme.muted)

    def _draw_stairs(self, canvas: Canvas, layer: int) -> None:
        if layer not in self._stairs:
            self._stairs[layer] = self._find_stairs(layer)
        color = mix(canvas.theme.panel, canvas.theme.stairs, 0.55)
        for cell in self._stairs[layer]:
            x, y = self.point(cell)
            for end in (y, y - self._rise):
                canvas.stamp("tiles/dot", (x, end), canvas.px(4), canvas.theme.stairs)
            canvas.fill(Rect(x, y - self._rise, 1, self._rise), color)

    def _find_stairs(self, layer: int) -> list[Cell]:
        """Where stairs go up from this layer: all of them, or an even spread of many."""
        if layer + 1 == len(self.drawable.tiles):
            return []
        tiles = self.drawable.tiles[layer]
        rising = leads_up(tiles)
        if self.seen is not None:
            rising &= self.seen[layer] | self.seen[layer + 1]
        cells = np.flatnonzero(rising) + layer * tiles.size
        return [int(cell) for cell in cells[:: 1 + len(cells) // (_MOST_STAIRS + 1)]]

    def _render(self, theme: Theme, layer: int, lit: bool) -> pygame.Surface:
        """For each pixel, look up the tile that it falls on; at twice the size, to smooth it."""
        _, rows, cols = self.drawable.tiles.shape
        width, height = self._ground.size
        fine = 2 if len(self.drawable.tiles) <= 8 else 1
        x = np.linspace(-1, 1, fine * width, dtype=np.float32)
        y = np.linspace(0, 2, fine * height, dtype=np.float32)[:, None]
        down, across = (y - x) / 2, (y + x) / 2
        margin = np.minimum(np.minimum(down, 1 - down), np.minimum(across, 1 - across))
        shades = np.ones(margin.shape, np.uint8)
        if max(rows, cols) <= _FINEST:
            row = (down * rows).astype(int).clip(0, rows - 1)
            col = (across * cols).astype(int).clip(0, cols - 1)
            shades += self.drawable.tiles[layer, row, col] == Tile.WALL.value
            if self.seen is not None:
                shades[~self.seen[layer, row, col]] = 3
        shades[margin < 0.025] = 2
        shades[margin < 0] = 0
        art = theme.art
        wall = mix(art.wall, theme.text, 0.12) if lit else mix(theme.panel, art.wall, 0.45)
        colors = [(*theme.panel, 0), (*art.floor, 255), (*wall, 255), (*theme.background, 255)]
        pixels = np.array(colors, np.uint8).view(np.uint32).take(shades)
        picture = pygame.image.frombuffer(pixels.tobytes(), shades.shape[::-1], "RGBA")
        smooth = pygame.transform.smoothscale(picture, (width, height))
        return smooth.convert(pygame.Surface((1, 1), pygame.SRCALPHA))

    def line(self, canvas: Canvas, cells: Cells, color: Color) -> None:
        """A route, across the plates and up and down between them."""
        shown = [*cells[:: 1 + len(cells) // _MOST_POINTS].tolist(), *cells[-1:].tolist()]
        for start, end in pairwise(map(self.point, shown)):
            pygame.draw.aaline(canvas.surface, color, start, end, max(1, canvas.px(1.6)))
        self._draw_names(canvas)  # again, or the route may cross one out

    def agent(self, canvas: Canvas, name: str, cell: Cell, nudge: float = 0) -> None:
        """A character on its plate, `nudge` units to the right so that it hides no other."""
        x, y = self.point(cell)
        canvas.agent(name, (x + canvas.px(nudge), y - canvas.px(5)), canvas.px(17), glow=False)
