"""A board's floors as a tower, and one picture of it."""

import math
import sys
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import lru_cache

import numpy as np
import pygame
from pygame import Rect

from ...maze import Cell
from ..board import Board
from ..camera import CameraFrame
from ..canvas import Canvas, Point
from ..surface_cache import kept
from ..terrain import Terrain
from ..theme import Color, Theme, TileArt, mix
from .camera import Pose, TowerCamera
from .floor_view import FloorCache, FloorView
from .pillars import draw_pillars
from .projection import Projection
from .relief import Relief
from .shafts import Shaft, ShaftLight, draw_dotted_shafts, draw_shaft, find_shafts
from .slab import Ground
from .texture import BLOCK

_TEXTURE_TILES = (6, 9, 14, 20, 28, 40, 56, 72)  # pixels; few, so that a zoom seldom redraws them
_MOST_TEXTURE, _MOST_WALLED = 2_600_000, 14_000  # pixels and tiles of one floor
_WALLED_ROW, _TILED_ROW = 2.6, 2  # pixels that a row needs for raised walls, and for flat ones
_GLOW = (96, 110, 220)
_FLATTENED_SAMPLES = 56  # along a flattened floor


class Tower:
    """Any stack of floors will do: give the board a `Sketch`."""

    def __init__(self, board: Board, *, for_walking: bool = False) -> None:
        self.board, self.has_pillars = board, for_walking
        layers, rows, cols = board.drawable.tiles.shape
        self.camera = TowerCamera(layers, rows, cols, for_walking, extents=board.extents)
        self.caches: dict[int, FloorCache] = {}
        self._shafts: dict[int, list[Shaft]] = {}
        self._edition = board.edition

    @property
    def is_sharp(self) -> bool:
        """False after a picture that was drawn in haste. A few more put it right."""
        return not any(cache.relief.rough_blocks for cache in self.caches.values())

    def scene(self, canvas: Canvas, rect: Rect, room: Rect | None = None) -> "TowerScene":
        """As seen through `rect`, and fitted into `room`, a part of it. Nothing is drawn yet."""
        return TowerScene(self, canvas, rect.copy(), room or rect)

    def shafts(self, layer: int) -> list[Shaft]:
        """From this floor to the one above."""
        if self._edition != self.board.edition:
            self._shafts, self._edition = {}, self.board.edition
        if layer not in self._shafts and layer + 1 < self.camera.layers:
            is_played = self.camera.for_walking  # a player would take a chosen few for a hint
            self._shafts[layer] = find_shafts(self.board.drawable.tiles, layer, is_played)
        return self._shafts.get(layer, [])


class TowerScene(Projection):
    """Call `draw`, then add what belongs to no one floor, with `center`, `line` and `links`."""

    def __init__(self, tower: Tower, canvas: Canvas, rect: Rect, room: Rect) -> None:
        super().__init__(canvas, rect, tower.board.drawable.tiles.shape, tower.camera.poses(room))
        self.tower = tower
        self.views: dict[int, FloorView] = {}
        """The floors that were in view, by layer, once it is drawn."""
        self._resting_scale = tower.camera.resting_scale(room)

    def draw(
        self,
        paint: Callable[[FloorView], object] = FloorView.draw,
        light: Callable[[Shaft], ShaftLight | None] = lambda shaft: None,
        *,
        background: Color | None = None,
        shows: Callable[[Shaft], bool] = lambda shaft: True,
        patient: bool = False,
    ) -> None:
        """`paint` gets each floor, from the ground up, and begins with its `draw`. `light` says
        which shafts glow, and `shows` which are known. A `patient` picture is sharp at once."""
        tower, focus = self.tower, self.tower.camera.focus
        background = background or self.canvas.theme.panel
        # Drawing a floor sharp is slow, so each picture does just one block of one floor.
        due = next((n for n, cache in tower.caches.items() if cache.relief.is_due), None)
        caches = {}
        late: list[Shaft] = []
        for layer, pose in enumerate(self.poses):
            if terrain := self._terrain(layer, pose):
                cache = tower.caches.get(layer) or FloorCache(Relief(), Ground())
                if not terrain.has_sprites:  # a flattened floor lets go of its walls
                    cache = cache._replace(relief=Relief())
                if focus % 1:  # on the way to another floor there is no time to be sharp
                    cache.relief.calm = 0
                blocks = sys.maxsize if patient else int(layer == due)
                view = FloorView(self, terrain, tower.board.goals, cache, background, blocks)
                view.is_in_focus = layer == round(focus)
                self.views[layer], caches[layer] = view, cache
                self._draw_pillars_under(view, background)
                paint(view)
            shafts = filter(shows, self._shafts_above(layer))
            if tower.camera.for_walking and layer < focus - 0.5:  # the floor above covers them
                self._draw_shafts(shafts, light)
            else:
                late += shafts
        if tower.camera.for_walking:
            with self.canvas.clipped(self.rect):
                draw_dotted_shafts(self, late)
        else:
            self._draw_shafts(late, light)
        tower.caches = caches

    def _draw_pillars_under(self, view: FloorView, background: Color) -> None:
        lower = self.views.get(view.layer - 1)
        if self.tower.has_pillars and lower and lower.has_sprites and view.has_sprites:
            with self.canvas.clipped(self.rect):
                draw_pillars(lower, view, background)

    def cell_on(self, layer: int, point: Point) -> Cell | None:
        """None too where the floor has nothing, so that the one below can be picked."""
        cell, outside = super().cell_on(layer, point), self.tower.board.outside
        if cell is None or outside is None or not self.tower.camera.extents:
            return cell
        return None if outside.item(cell) else cell

    def view_at(self, point: Point) -> FloorView | None:
        cell = self.cell_at(point)
        return None if cell is None else self.views.get(cell // (self.shape[1] * self.shape[2]))

    def _shafts_above(self, layer: int) -> list[Shaft]:
        pair, camera = self.poses[layer : layer + 2], self.tower.camera
        if camera.for_walking and abs(layer + 0.5 - camera.focus) > 1:
            return []
        return self.tower.shafts(layer) if any(pose.is_open for pose in pair) else []

    def _draw_shafts(
        self, shafts: Iterable[Shaft], light: Callable[[Shaft], ShaftLight | None]
    ) -> None:
        with self.canvas.clipped(self.rect):
            for shaft in shafts:
                draw_shaft(self, shaft, light(shaft))

    def _terrain(self, layer: int, pose: Pose) -> Terrain | None:
        """The part of a floor that is in view, in as much detail as its size is worth."""
        _, all_rows, all_cols = self.shape
        near = self.rect.inflate(pose.scale, 2 * pose.scale)
        if not pose.bounds(range(all_rows), range(all_cols)).colliderect(near):
            return None
        if pose.scale * pose.squash >= _WALLED_ROW:  # the walls that are kept reach beyond the view
            near.inflate_ip(2 * BLOCK, 2 * BLOCK)
        easts, souths = pose.trace_corners(near)
        small = all_rows * all_cols * self._resting_scale**2 <= _MOST_TEXTURE
        rows = range(all_rows) if small else _span(souths, all_rows)
        cols = range(all_cols) if small else _span(easts, all_cols)
        if not (rows and cols):
            return None
        tile, board = self._detail(pose, rows, cols), self.tower.board
        size, corner = (len(cols), len(rows)), (-cols.start, -rows.start)
        width, height, left, top = (math.ceil(length * tile) for length in (*size, *corner))
        art = _raised(board.art_in(self.canvas.theme), self.canvas.theme, tile >= 6)
        frame = CameraFrame(width, height, tile, left, top)
        return board.terrain(layer, frame, art, self.canvas.theme.stairs)

    def _detail(self, pose: Pose, rows: range, cols: range) -> float:
        """Pixels a tile of the flat picture. At 2 walls are flat, and below that they are gone."""
        count, row = len(rows) * len(cols), self._resting_scale * pose.squash
        if self.tower.board.extents and row < _WALLED_ROW:  # only sprites give a floor its shape
            return 6
        if not pose.is_open:
            return min(1, _FLATTENED_SAMPLES / max(len(rows), len(cols)))
        if row >= _WALLED_ROW and count <= _MOST_WALLED:
            most = min(self._resting_scale * 1.25, math.sqrt(_MOST_TEXTURE / count))
            return max((tile for tile in _TEXTURE_TILES if tile <= most), default=6)
        return 2 if row >= _TILED_ROW and count <= 4 * _MOST_WALLED else 1


def _span(places: tuple[float, ...], count: int) -> range:
    """The rows or columns between these places, in blocks, so that a pan seldom changes them."""
    block = 4 << max(0, int(math.log2(max(1, max(places) - min(places)) / 12)))
    first, last = min(places) // block * block, (max(places) // block + 1) * block
    return range(int(max(0, first)), int(min(count, last)))


@lru_cache(maxsize=8)
def _raised(art: TileArt, theme: Theme, is_walled: bool) -> TileArt:
    """The walls get real faces, so their pictures need none. Plain ones are slimmer and lighter."""
    if art != theme.art:
        return replace(art, front=0, thickness=min(art.thickness, 0.66))
    light = mix(art.wall, (214, 222, 255), 0.3 if art.is_dark else 0.22)
    wall = light if is_walled else mix(art.floor, art.wall, 0.7)
    return replace(art, front=0, thickness=0.4, rounding=0.2, wall=wall)


def draw_backdrop(canvas: Canvas, card: Rect) -> None:
    """A card with a soft light in its middle, for the tower to stand in."""
    canvas.surface.blit(_backdrop(card.size, canvas.theme), card)


@kept(megabytes=9)
def _backdrop(size: tuple[int, int], theme: Theme) -> pygame.Surface:
    picture = pygame.Surface(size)
    picture.fill(theme.background)
    card = Canvas(picture, theme)
    card.panel(picture.get_rect())
    inside = picture.get_rect().inflate(-theme.px(28), -theme.px(28))
    across, down = (np.linspace(-1, 1, max(2, length // 6)) for length in inside.size)
    strength = np.clip(1 - np.hypot(across[:, None], down), 0, 1) ** 1.3
    shades = np.array([mix(theme.panel, _GLOW, step / 255) for step in range(48)], np.uint8)
    glow = pygame.surfarray.make_surface(shades[(strength * 47).astype(int)])
    picture.blit(pygame.transform.scale(glow, np.maximum(inside.size, 0).tolist()), inside)
    return picture
