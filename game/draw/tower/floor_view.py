"""One floor of the tower. Whatever can draw on a flat `View` can draw on it."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from typing import NamedTuple

import numpy as np
import pygame
from PIL import Image
from pygame import Rect, Surface

from ...maze import Cell, Cells, Mask, Tiles, leads_down, leads_up
from ..board import View
from ..canvas import Point
from ..sprites import sprite
from ..strokes import Points
from ..surface_cache import kept
from ..terrain import GROUND_COLORS, OUTSIDE, Terrain, ground_palette
from ..theme import DARK, Color, mix
from . import slab
from .camera import Pose
from .footprint import cut_at
from .projection import Projection
from .relief import OVER, Relief, wall_height
from .texture import Texture, as_image

_LYING = ("tiles/", "pieces/gate-open", "play/crumb", "play/danger", "play/paw", "play/arrow")
"""Sprites whose names begin like this lie on the ground. Any other stands upright."""
_SIGNS = ("tiles/cost", "tiles/open", "tiles/hole")  # they turn, but never onto their heads
_LOW = ("pieces/door", "pieces/gate", "pieces/switch", "play/gate")
_LEDGE = 255  # in the ground's palette
_COVER_SAMPLES = 200_000
_COVER_MARGIN = 0.5  # tiles


class FloorCache(NamedTuple):
    """What is kept of a floor from one picture to the next."""

    relief: Relief
    ground: slab.Ground


@kept(megabytes=3)
def _lying_sprite(name: str, size: int, color: Color, angle: int, squash: float) -> Surface:
    picture = sprite(name, 2 * size, color).premul_alpha()
    turned = pygame.transform.rotate(picture, -angle)
    flat = turned.width // 2, max(1, round(turned.height * squash / 2))
    return pygame.transform.smoothscale(turned, flat)


@kept(megabytes=1)
def _low_sprite(name: str, size: int, color: Color) -> Surface:
    return pygame.transform.smoothscale(sprite(name, size, color), (size, round(size * 0.82)))


class FloorView(View):
    is_flat = False

    def __init__(
        self,
        projection: Projection,
        terrain: Terrain,
        goals: Cells,
        cache: FloorCache,
        background: Color,
        sharpen: int,
    ) -> None:
        """It draws up to `sharpen` blocks of its walls sharp."""
        super().__init__(projection.canvas, projection.rect, terrain, goals)
        self.projection, self.pose = projection, projection.poses[self.layer]
        self.tile = self.pose.scale
        self.area = self.pose.bounds(terrain.rows, terrain.cols).clip(self.rect)
        self._cache, self._background, self._sharpen = cache, background, sharpen
        self.is_known: Mask | None = None
        """In fog: those of `cells` that have been seen. Nothing else stands up out of it."""

    def at_height(self, level: float) -> "FloorView":
        """For a figure on the stairs: the same floor, moved to between two others."""
        poses, lower = self.projection.poses, int(level)
        share, moved = level - lower, copy(self)
        if share:
            x, y, _, _, squash = (
                low + (high - low) * share
                for low, high in zip(poses[lower][:5], poses[lower + 1][:5], strict=True)
            )
            moved.pose = self.pose._replace(x=x, y=y, squash=squash)
        return moved

    def span_at(self, y: float) -> Point:
        """The floor's left and right edge at that height of the screen."""
        _, rows, cols = self.shape
        corners = [self.pose.project(*at) for at in ((0, 0), (cols, 0), (cols, rows), (0, rows))]
        xs = cut_at([(down, across) for across, down in corners], y)
        return min(xs, default=self.area.left), max(xs, default=self.area.right)

    def point(self, row: float, col: float) -> Point:
        return self.pose.project(col + 0.5, row + 0.5)

    def centers(self, cells: Cells, aside: float = 0) -> Points:
        return self.projection.centers(cells, aside)

    def upright(self, point: Point, size: float) -> Point:
        return point[0], point[1] - size * 0.36

    def cell_at(self, point: Point) -> Cell | None:
        return self.projection.cell_on(self.layer, point)

    def draw(
        self,
        shades: Tiles | None = None,
        palette: Sequence[Color] = (),
        beneath: Callable[[], object] | None = None,
    ) -> None:
        canvas, terrain, pose = self.canvas, self.terrain, self.pose
        edges = slab.outline(terrain) if self.is_known is None else []  # fog has a rim of its own
        with canvas.clipped(self.rect):
            if not pose.is_glass:
                self._draw_sides(edges, pose)
            self._draw_ground(shades, palette)
            self._draw_rim(edges, pose)
            if self.has_sprites:
                self._draw_signs(written=False)
                relief = self._cache.relief
                relief.draw(canvas.surface, terrain, pose, self._background, self._sharpen)
                self._draw_signs(written=True)
            self._draw_stairs()

    def _draw_stairs(self) -> None:
        """Steps that stand where stairs go up, and an opening where they go down."""
        terrain, haze = self.terrain, self.pose.haze
        if haze <= 0.7:
            tiles = terrain.tiles if self.is_known is None else terrain.tiles * self.is_known
            stone = mix(mix(DARK.stairs, terrain.stairs, 0.35), terrain.art.floor, haze)
            self.mark("tiles/stairwell", leads_down(tiles), stone, 1.05)
            self.mark("tower/steps", leads_up(tiles), stone, 0.92)

    def _draw_signs(self, *, written: bool) -> None:
        """A wall may hide part of a hole, but none of what has to be read."""
        for name, where, color in self.terrain.signs:
            if (name != "tiles/hole") == written:
                self.mark(name, where, mix(color, self._background, self.pose.haze))

    def _draw_sides(self, edges: Sequence[slab.Edge], pose: Pose) -> None:
        canvas = self.canvas
        depth = max(canvas.px(3), min(self.tile * pose.squash * 0.7, canvas.px(14)))
        slab.draw_sides(canvas.surface, edges, self.terrain.art, pose, depth, self._background)

    def _draw_rim(self, edges: Sequence[slab.Edge], pose: Pose) -> None:
        """A smooth line over the ground's jagged edge."""
        art = self.terrain.art
        rim = mix(slab.ledge_color(art), art.wall, 0.3 if self.has_sprites else 0.8)
        rim = mix(rim, self._background, pose.haze)
        for start, end in edges:
            pygame.draw.aaline(
                self.canvas.surface, rim, pose.project(*start), pose.project(*end), 2
            )

    def _draw_ground(self, shades: Tiles | None, palette: Sequence[Color]) -> None:
        terrain, haze = self.terrain, self.pose.haze
        ground = terrain.ground
        if shades is not None:
            ground = np.where(shades > 0, shades + (GROUND_COLORS - 1), ground).astype(np.uint8)
        if self.has_sprites:
            ground = np.append(ground, np.uint8(_LEDGE)).take(terrain.quarters)
            hidden = (terrain.ground == OUTSIDE).repeat(2, 0).repeat(2, 1)
            ground[ground == OUTSIDE] = _LEDGE
            ground[hidden] = OUTSIDE
        colors = [*ground_palette(terrain.art, terrain.stairs), *palette]
        colors += [slab.ledge_color(terrain.art)] * (256 - len(colors))
        if haze:
            faded = np.array(colors) * (1 - haze) + np.array(self._background) * haze
            colors = faded.astype(int).tolist()
        self._cache.ground.draw(self.canvas.surface, terrain, self.pose, ground, colors)

    def mark(self, name: str, where: Mask, color: Color, share: float = 1) -> None:
        if self.has_sprites:
            self._put(name, self.cells[where], color, self.tile * share)

    def stamp(
        self, name: str, cell: Cell, color: Color, share: float = 1, least: float = 0
    ) -> None:
        if self.shows(cell):
            self._put(name, np.array([cell]), color, max(self.tile * share, self.canvas.px(least)))

    def _put(self, name: str, cells: Cells, color: Color, size: float) -> None:
        if not len(cells):
            return
        points, side, blend = self.projection.centers(cells), max(2, round(size / 2) * 2), 0
        if name.startswith(_LYING) and name != "tiles/goal":
            squash = round(max(self.pose.squash, 0.4), 1)
            angle = round(self.pose.angle / 5) * 5
            angle = (angle + 45) % 90 - 45 if name.startswith(_SIGNS) else angle % 360
            picture = _lying_sprite(name, side, color, angle, squash)
            blend = OVER
        elif name.startswith(_LOW):  # so as not to hide the cell behind
            picture = _low_sprite(name, side, color)
            points -= 0, side * 0.17
        else:
            picture = sprite(name, side, color)
            pole = side * 0.16 if "goal" in name or "flag" in name else 0
            points += self.upright((pole, 0), side)
        corners = (points - np.array(picture.size) / 2).round().tolist()
        with self.canvas.clipped(self.rect):
            self.canvas.surface.fblits([(picture, corner) for corner in corners], blend)

    def outline(self, cell: Cell, color: Color) -> None:
        if self.shows(cell):
            place = self.locate(cell)[1:]
            self.frame(place, place, color, max(0.5, self.canvas.px(5) / self.tile))

    def line(
        self, cells: Cells | Iterable[Cell], color: Color, share: float = 0.2, aside: float = 0
    ) -> None:
        """Its part on this floor, and its ways up to this floor from those below."""
        path = cells if isinstance(cells, np.ndarray) else np.fromiter(cells, np.int32)
        own = self._are_own(path[:-1], path[1:])
        stretches = np.flatnonzero(np.diff(np.r_[False, own, False])).reshape(-1, 2).tolist()
        for first, last in stretches:
            self.projection.line(path[first : last + 1], color, share, aside)

    def links(
        self, first: Cells, second: Cells, color: Color, share: float = 0.2, aside: float = 0
    ) -> None:
        own = self._are_own(first, second)
        self.projection.links(first[own], second[own], color, share, aside)

    def _are_own(self, first: Cells, second: Cells) -> Mask:
        """A link between two floors belongs to the upper one, which is drawn later."""
        here, there = (cells // (self.shape[1] * self.shape[2]) for cells in (first, second))
        if self.is_known is not None:  # fog lies on the floors, and would not hide it
            return np.asarray((here == self.layer) & (there == self.layer))
        return np.asarray(np.maximum(here, there) == self.layer)

    def cover(self, veil: Surface) -> None:
        """It floats at half the walls' height, and reaches beyond the floor so as to hide them."""
        terrain, surface = self.terrain, self.canvas.surface
        height = wall_height(self.pose, terrain.art) if self.has_sprites else 0
        pose = self.pose._replace(y=self.pose.y - height / 2)
        reach = _COVER_MARGIN * pose.scale
        box: Rect = pose.bounds(terrain.rows, terrain.cols).inflate(3 * reach, 3 * reach)
        if not (box := box.clip(self.rect)):
            return
        grain = max(1, round((box.w * box.h / _COVER_SAMPLES) ** 0.5))
        texture = _padded(as_image(veil), terrain.rows, terrain.cols)
        size = box.w // grain + 1, box.h // grain + 1
        small = texture.surface(pose, box, size)
        surface.blit(pygame.transform.scale(small, box.size), box, None, OVER)
        _, rows, cols = self.shape
        west, north = texture.west - terrain.cols.start, texture.north - terrain.rows.start
        edges = slab.rectangle(west, north, cols - west, rows - north)
        self._draw_sides(edges, pose)
        self._draw_rim(edges, pose)


def _padded(image: Image.Image, rows: range, cols: range) -> Texture:
    """With its edge drawn out beyond these tiles."""
    if image.width < 4 * len(cols) and max(len(rows), len(cols)) <= 100:
        image = image.resize((4 * len(cols), 4 * len(rows)), Image.Resampling.NEAREST)
    per_col, per_row = image.width / len(cols), image.height / len(rows)
    across, down = round(_COVER_MARGIN * per_col), round(_COVER_MARGIN * per_row)
    pixels = np.pad(np.asarray(image).view(np.uint32)[..., 0], ((down,), (across,)), "edge")
    padded = Image.frombuffer("RGBA", pixels.shape[::-1], pixels.tobytes(), "raw", "RGBA", 0, 1)
    east, south = across / per_col, down / per_row
    return Texture(
        padded, cols.start - east, rows.start - south, cols.stop + east, rows.stop + south
    )
