"""The one view of a maze that every screen and picture uses."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache, partial
from itertools import repeat

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect

from ..maze import Cell, Cells, Mask, Tiles, locate
from .camera import Camera
from .canvas import Canvas, Point
from .sprites import rounded
from .strokes import Points, draw_dots, draw_path, draw_segments
from .terrain import OUTSIDE, Blit, DrawableMaze, Terrain
from .theme import Color, Theme, TileArt
from .underlay import floors_below

_MOST_DOTS = 24_000  # of a line seen from afar
_MOST_BELOW = 2  # floors that show through where there is nothing
_MOST_GOALS = 300  # flags drawn where tiles are too small for sprites


def _used(lines: Mask) -> range:
    """From the first that is true to the last, or all if none is."""
    return range(int(lines.argmax()), len(lines) - int(lines[::-1].argmax()))


class Board:
    """A maze and a camera on it. Call `show` after its tiles have been edited."""

    def __init__(
        self, drawable: DrawableMaze, art: TileArt | None = None, outside: Mask | None = None
    ) -> None:
        """Cells `outside` the maze's outer wall show whatever is behind the board."""
        self.art = art
        self.outside = outside
        self.camera = Camera(*drawable.tiles.shape[1:])
        self.edition = 0
        """It grows whenever the tiles may have changed."""
        self.show(drawable)

    def show(self, drawable: DrawableMaze) -> None:
        self.drawable = drawable
        self.edition += 1
        remember = lru_cache(maxsize=8 + len(drawable.tiles))
        self.terrain = remember(partial(Terrain, self.drawable, self.outside))
        self.goals = np.fromiter(self.drawable.goals, np.int32)

    @cached_property
    def extents(self) -> list[tuple[range, range]]:
        """For each floor, the rows and columns that are not wholly outside. Empty if none is."""
        if self.outside is None or not self.outside.any():
            return []
        return [(_used(~floor.all(axis=1)), _used(~floor.all(axis=0))) for floor in self.outside]

    def art_in(self, theme: Theme) -> TileArt:
        return self.art or theme.art

    def view(
        self, canvas: Canvas, rect: Rect, layer: int = 0, camera: Camera | None = None
    ) -> "View":
        """One layer as seen through `rect`. Nothing is drawn yet."""
        frame = (camera or self.camera).frame(rect)
        terrain = self.terrain(layer, frame, self.art_in(canvas.theme), canvas.theme.stairs)
        view = View(canvas, rect.copy(), terrain, self.goals)
        if layer and terrain.has_sprites and (terrain.ground == OUTSIDE).any():
            lower = range(max(0, layer - _MOST_BELOW), layer)
            below = tuple(self.terrain(n, frame, terrain.art, terrain.stairs) for n in lower)
            view.underlay = floors_below(terrain, below, canvas.theme)
        return view


class View:
    """Call `draw` first, then put lines, marks and characters on top. All are clipped to `rect`.

    `cells` is a 2D array of the cells on show. To colour or mark some of them, compute an array of
    the same shape from it, and pass that to `draw` or `mark`.
    """

    is_flat = True
    """False for a floor of the tower, where the other floors are in view too."""

    is_in_focus = True

    def __init__(self, canvas: Canvas, rect: Rect, terrain: Terrain, goals: Cells) -> None:
        self.canvas, self.rect, self.terrain, self.goals = canvas, rect, terrain, goals
        self.cells = terrain.cells
        self.layer = terrain.layer
        self.tile = terrain.frame.tile
        self.has_sprites = terrain.has_sprites
        self.origin = rect.x + terrain.frame.left, rect.y + terrain.frame.top
        self.shape = terrain.drawable.tiles.shape
        self.area = terrain.area.move(rect.topleft).clip(rect)
        """The part of `rect` that the maze covers."""
        self.underlay: pygame.Surface | None = None
        """What shows where this floor has nothing."""

    def locate(self, cell: Cell) -> tuple[int, int, int]:
        return locate(cell, self.shape)

    def point(self, row: float, col: float) -> Point:
        """The pixel in the middle of that tile, or between tiles."""
        return self.origin[0] + (col + 0.5) * self.tile, self.origin[1] + (row + 0.5) * self.tile

    def upright(self, point: Point, size: float) -> Point:
        """The middle of a figure of that size, which stands on that point."""
        return point

    def center(self, cell: Cell) -> Point:
        return self.point(*self.locate(cell)[1:])

    def shows(self, cell: Cell) -> bool:
        """Whether the cell is on this layer."""
        return self.locate(cell)[0] == self.layer

    def ends(self) -> Mask:
        """Which of `cells` are the start or a goal."""
        is_start = self.cells == self.terrain.drawable.start
        return np.asarray(is_start | np.isin(self.cells, self.goals))

    def cell_at(self, point: Point) -> Cell | None:
        _, rows, cols = self.shape
        col = int((point[0] - self.origin[0]) // self.tile)
        row = int((point[1] - self.origin[1]) // self.tile)
        inside = self.rect.collidepoint(point) and 0 <= row < rows and 0 <= col < cols
        return int((self.layer * rows + row) * cols + col) if inside else None

    def draw(
        self,
        shades: Tiles | None = None,
        palette: Sequence[Color] = (),
        beneath: Callable[[], object] | None = None,
    ) -> None:
        """The maze. A cell with shade n > 0 has `palette[n - 1]` as its floor; n is at most 241.
        On a flat board, `beneath` may paint on the floor before the walls go up."""
        place = self.terrain.area.move(self.rect.topleft)
        with self.canvas.clipped(self.rect):
            if self.underlay:
                self.canvas.surface.blit(self.underlay, place)
            self.canvas.surface.blit(self.terrain.paint(shades, palette), place)
        if beneath:
            beneath()
        if self.has_sprites:
            self._blit(self.terrain.sprites)

    def cover(self, veil: pygame.Surface) -> None:
        """Stretch a picture over all of `cells`, as fog lies."""
        area = self.terrain.area.move(self.rect.topleft)
        self.canvas.surface.blit(pygame.transform.scale(veil, area.size), area)

    def _blit(self, blits: Iterable[Blit]) -> None:
        surface = self.canvas.surface
        if surface.get_rect().contains(self.rect):
            part = surface.subsurface(self.rect)
            part.set_clip(surface.get_clip().move(-self.rect.x, -self.rect.y))
            part.fblits(blits)

    def draw_ends(self) -> None:
        """The start and the goals, large enough to find at any zoom."""
        theme, start = self.canvas.theme, self.terrain.drawable.start
        if start is not None:
            self.stamp("tiles/start", start, theme.text, 0.9, least=10)
        goals = self.goals[self.near(self.goals)]
        for goal in goals[: None if self.has_sprites else _MOST_GOALS].tolist():
            self.stamp("tiles/goal", goal, theme.good, 1.05, least=16)

    def mark(self, name: str, where: Mask, color: Color, share: float = 1) -> None:
        """A sprite, `share` of a tile wide, on the chosen cells. Only close up."""
        if self.has_sprites:
            self._blit(self.terrain.stamps(name, where, color, share))

    def stamp(
        self, name: str, cell: Cell, color: Color, share: float = 1, least: float = 0
    ) -> None:
        """A sprite on one cell, at least `least` units wide, if the cell is on this layer."""
        if self.shows(cell):
            with self.canvas.clipped(self.rect):
                size = max(self.tile * share, self.canvas.px(least))
                self.canvas.stamp(name, self._whole(self.center(cell), size), size, color)

    def _whole(self, point: Point, size: float) -> Point:
        """A mark that is far larger than its tile moves in from the edge, not to be cut in half."""
        if self.has_sprites or not self.rect.collidepoint(point):
            return point
        return Rect(0, 0, size, size).move_to(center=point).clamp(self.rect).center

    def outline(self, cell: Cell, color: Color) -> None:
        """A frame round one cell, as for the one under the mouse."""
        if self.shows(cell):
            size = round(max(self.tile, self.canvas.px(8)))
            square = Rect(0, 0, size, size).move_to(center=self.center(cell))
            with self.canvas.clipped(self.rect):
                self.canvas.box(square, color, 4, 2)

    def frame(
        self, first: Point, last: Point, color: Color, reach: float = 0.5, width: float = 2
    ) -> None:
        """A line round a block, from one row and column to another and `reach` tiles beyond."""
        top, left, bottom, right = (*(n - reach for n in first), *(n + reach for n in last))
        corners = (top, left), (top, right), (bottom, right), (bottom, left), (top, left)
        points = np.array([self.point(*corner) for corner in corners])
        with self.canvas.clipped(self.rect):
            draw_path(self.canvas.surface, points, color, self.canvas.px(width))

    def agent(self, name: str, point: Point) -> None:
        size = max(self.tile * 0.95, min(self.tile * 1.5, self.canvas.px(22)), self.canvas.px(15))
        with self.canvas.clipped(self.rect):
            self.canvas.agent(name, self._whole(self.upright(point, size), size), size)

    def line(
        self, cells: Cells | Iterable[Cell], color: Color, share: float = 0.2, aside: float = 0
    ) -> None:
        """A line of any length through these cells, where it is on this layer. It is `share` of a
        tile thick, and runs `aside` of a tile off the middle, to leave room for others."""
        path = cells if isinstance(cells, np.ndarray) else np.fromiter(cells, np.int32)
        steps = self._steps_near(path)
        self.links(path[steps], path[steps + 1], color, share, aside)

    def _steps_near(self, path: Cells) -> NDArray[np.int_]:
        """The moves of a path that may be in view. It can't get far from every nth cell of it."""
        most = min(_MOST_DOTS, 1 + self.rect.w * self.rect.h // 4)  # a dot has four pixels
        stride = 1 + len(path) // most
        if stride == 1:  # a short one may jump, from far out of view
            return np.arange(len(path) - 1)
        firsts = np.arange(0, len(path) - 1, stride)
        firsts = firsts[self.near(path[firsts], stride)]
        thinning = 1 if self.has_sprites else 1 + len(firsts) * stride // most
        steps = np.add.outer(firsts, np.arange(0, stride, thinning)).ravel()
        return steps.compress(steps < len(path) - 1)

    def _locate_all(self, cells: Cells) -> tuple[Cells, Cells, Cells]:
        """Numpy's `unravel_index` and `%` take several times as long as this."""
        _, rows, cols = self.shape
        line = cells // cols
        layer = line // rows
        return layer, line - layer * rows, cells - line * cols

    def near(self, cells: Cells, margin: int = 0) -> Mask:
        """Which of these are in view, or within so many moves of it."""
        if self.shape == (1, len(self.terrain.rows), len(self.terrain.cols)):  # all is in view
            return np.ones(len(cells), bool)
        layer, row, col = self._locate_all(cells)
        rows, cols = self.terrain.rows, self.terrain.cols
        near: Mask = abs(layer - self.layer) <= margin
        near &= (row >= rows.start - margin) & (row < rows.stop + margin)
        return near & (col >= cols.start - margin) & (col < cols.stop + margin)

    def links(
        self, first: Cells, second: Cells, color: Color, share: float = 0.2, aside: float = 0
    ) -> None:
        """A stroke from each cell of `first` to its partner in `second`, however far off."""
        thick = max(2, round(self.tile * share))
        (layer, row, col), (to_layer, to_row, to_col) = map(self._locate_all, (first, second))
        here = (layer == self.layer) & (to_layer == self.layer)
        apart = abs(row - to_row) + abs(col - to_col)
        jumps, steps = here & (apart > 1), here & (apart == 1)
        steps[steps] = self.near(first[steps])
        corners = self.centers(np.minimum(first, second)[steps], aside) - thick / 2
        with self.canvas.clipped(self.rect):
            if jumps.any():
                starts, ends = self.centers(first[jumps], aside), self.centers(second[jumps], aside)
                draw_segments(self.canvas.surface, starts, ends, color, thick)
            if self.terrain.far:
                draw_dots(self.canvas.surface, corners, color)
                return
        down, length = (col == to_col)[steps], int(self.tile) + thick
        for chosen, size in ((down, (thick, length)), (~down, (length, thick))):
            stroke = rounded(*size, thick / 2 if thick > 3 else 0, color)
            xs, ys = (corners[chosen] - self.rect.topleft).astype(int).T.tolist()
            self._blit(zip(repeat(stroke), zip(xs, ys, strict=True)))

    def centers(self, cells: Cells, aside: float = 0) -> Points:
        """The pixels in the middle of these cells, or `aside` of a tile to the south-east."""
        _, row, col = self._locate_all(cells)
        return np.asarray((np.column_stack([col, row]) + (0.5 + aside)) * self.tile + self.origin)
