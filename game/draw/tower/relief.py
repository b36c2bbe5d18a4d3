"""The raised walls of one floor: its flat picture, turned, squashed and stacked.

Pictures here have their colours multiplied by their opacity, which blends and scales the fastest.
"""

import math
from itertools import product
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Rect, Surface

from ...maze import Tile
from ..terrain import Terrain
from ..theme import Color, TileArt, mix
from .camera import Pose
from .texture import Texture, part_to_keep, texture_of, tiles_under

OVER = pygame.BLEND_PREMULTIPLIED

# In samples for one floor.
_TURNING, _CHANGING, _SHARP = 150_000, 600_000, 1_500_000
_SLICE = 160_000  # samples that are drawn sharp in one picture
_CALM = 3  # pictures without a change, after which a floor is drawn sharp
_GLASS = 0.6


def wall_height(pose: Pose, art: TileArt) -> int:
    """In pixels. A wall never hides the middle of the corridor behind it."""
    return round(pose.scale * pose.squash * (0.86 - art.thickness / 2))


def _times(picture: Surface, color: Color, opacity: float = 1) -> Surface:
    copy = picture.copy()
    copy.fill([round(part * opacity) for part in (*color, 255)], None, pygame.BLEND_RGBA_MULT)
    return copy


def _grey(share: float) -> Color:
    return mix((0, 0, 0), (255, 255, 255), share)


def _silhouette(picture: Surface) -> Surface:
    """In white."""
    white = picture.copy()
    pixels = pygame.surfarray.pixels2d(white)
    pixels >>= 24  # the opacity, which is then copied to each colour
    pixels *= np.uint32(0x01010101)
    return white


def _raise(picture: Surface, tops: Surface, art: TileArt, height: int, lean: int) -> None:
    """Walls that high, whose faces to the side `lean` pixels away are in shadow.

    With no `lean` they are plain, which takes half the time.
    """
    white = _silhouette(tops)
    reach = max(1, round(height * 0.45))
    shadow = _times(white, (0, 0, 0), 0.26 if art.is_dark else 0.1)
    picture.blit(shadow, (reach, reach * 0.8), None, OVER)
    face = _times(white, mix(art.wall_side, art.wall, 0.25))
    if lean:
        picture.blit(shadow, (reach // 2, reach * 0.4), None, OVER)
        flanks = white.copy()
        flanks.blit(white, (-lean, 1), None, pygame.BLEND_SUB)
        dark = _times(flanks, mix((0, 0, 0), art.wall_side, 0.45))
        face.blit(dark, (0, 0), None, pygame.BLEND_SUB)
    risen = 1
    while risen < height:  # each round doubles it, and darkens the lower half
        step, upper = min(risen, height - risen), face
        face = _times(upper, _grey(1 - 0.3 * step / height))
        face.blit(upper, (0, -step), None, OVER)
        risen += step
    picture.blit(face, (0, 0), None, OVER)
    if lean and height > 3:
        highlight = _times(white, mix(art.wall, (255, 255, 255), 0.4))
        picture.blit(highlight, (0, 1 - height), None, OVER)
    picture.blit(tops, (0, -height), None, OVER)


def _strips(box: Rect, inner: Rect) -> list[Rect]:
    """What is left of a box without a part of it."""
    strips = (
        Rect(box.x, box.y, box.w, inner.y - box.y),
        Rect(box.x, inner.bottom, box.w, box.bottom - inner.bottom),
        Rect(box.x, inner.y, inner.x - box.x, inner.h),
        Rect(inner.right, inner.y, box.right - inner.right, inner.h),
    )
    return [strip for strip in strips if strip]


def _with_margin(box: Rect, pose: Pose, art: TileArt) -> Rect:
    """As far as the walls are that rise into the box, or throw their shadows into it."""
    reach = wall_height(pose, art) + 3
    return Rect(box.x - reach, box.y - reach, box.w + reach + 3, box.h + 2 * reach)


class _Textures(NamedTuple):
    tops: Texture | None
    details: Texture | None
    span: Rect
    """The columns and rows that they cover."""
    tile: float


def _textures(terrain: Terrain, rows: range, cols: range, tile: float) -> _Textures:
    """An ornament that stuck out beyond its wall would be raised into a wall of its own."""
    bare = terrain.wall_sprites[: np.count_nonzero(terrain.tiles == Tile.WALL.value)]
    within = bare if len(bare) < len(terrain.wall_sprites) else None
    tops = texture_of(terrain, rows, cols, int(tile), terrain.wall_sprites, within)
    details = texture_of(terrain, rows, cols, int(tile), terrain.floor_sprites)
    return _Textures(tops, details, _span(rows, cols), tile)


def _span(rows: range, cols: range) -> Rect:
    return Rect(cols.start, rows.start, len(cols), len(rows))


def _render(
    textures: _Textures, art: TileArt, pose: Pose, box: Rect, grain: int = 1, fine: int = 1
) -> Surface:
    """With a sample for each `grain` pixels each way, or `fine` samples down each pixel."""
    size = max(1, box.w // grain), max(1, box.h // grain)

    def flat(texture: Texture, fine: int) -> Surface:
        tall = texture.surface(pose, box, (size[0], size[1] * fine))
        return pygame.transform.smoothscale(tall, size) if fine > 1 else tall

    tops, details = textures[:2]
    picture = flat(details, min(fine, 2)) if details else Surface(size, pygame.SRCALPHA)
    if tops:
        lean = 2 if math.sin(math.radians(2 * pose.angle)) >= 0 else -2
        height = max(1, round(wall_height(pose, art) / grain))
        _raise(picture, flat(tops, fine), art, height, lean if grain == 1 else 0)
    return picture


class Relief:
    """What stands on one floor. It is drawn roughly while it changes. Once it is calm, it is
    drawn sharp a block at a time. A pan draws only what comes into view."""

    def __init__(self) -> None:
        self.rough_blocks: list[Rect] = []
        self._terrain: Terrain | None = None
        self._content: object = None
        self._rough_textures: _Textures | None = None
        self._pose: Pose | None = None
        self._box = Rect(0, 0, 0, 0)
        self.calm = 0
        """The pictures since it last changed."""
        self._fine = 1
        self._picture = Surface((0, 0))
        self._faded: tuple[object, Surface] | None = None

    @property
    def is_due(self) -> bool:
        """Whether it is time to draw it sharp."""
        return self.calm >= _CALM and bool(self.rough_blocks)

    def draw(
        self, surface: Surface, terrain: Terrain, pose: Pose, background: Color, blocks: int
    ) -> None:
        """It makes so many `blocks` sharp. A single one is not worth it while the floor changes."""
        own, seen = pose.at_origin(), surface.get_clip().move(-pose.x, -pose.y)
        box = part_to_keep(terrain, own, seen, wall_height(pose, terrain.art))
        if not box:
            self._pose, self.rough_blocks = None, []
            return
        edited, turned = self._take(terrain), own != self._pose
        self._rough_textures = None if edited else self._rough_textures
        self.calm = 0 if edited or turned else self.calm + 1
        shared = box.clip(self._box)
        is_far = box.w * box.h - shared.w * shared.h > 2 * _SLICE
        if edited or turned or (box != self._box and (is_far or self.calm < _CALM)):
            self._draw_rough(terrain, own, box, _CHANGING if edited and not turned else _TURNING)
        elif box != self._box:
            self._draw_panned(terrain, own, box)
        for block in self.rough_blocks[: blocks if self.calm or blocks > 1 else 0]:
            self._draw_sharp(terrain, own, block.clip(box))
            self.rough_blocks.remove(block)
            self.calm = _CALM
        self._pose = own
        surface.blit(self._fade(pose, background), box.move(pose.x, pose.y), None, OVER)

    def _take(self, terrain: Terrain) -> bool:
        """Returns whether the floor has changed, and not just the part of it that is in view."""
        old, self._terrain = self._terrain, terrain
        if terrain is old:
            return False
        before, self._content = self._content, (terrain.tiles.tobytes(), terrain.frame, terrain.art)
        if self._content == before:
            return False
        is_same = old and old.drawable is terrain.drawable and old.art == terrain.art
        return not (old and is_same and old.frame != terrain.frame)

    def _draw_rough(self, terrain: Terrain, pose: Pose, box: Rect, samples: int) -> None:
        kept, rows, cols = self._rough_textures, terrain.rows, terrain.cols
        tile = min(terrain.frame.tile, math.sqrt(2 * samples / terrain.cells.size))
        if not (kept and kept.span.contains(_span(rows, cols)) and kept.tile >= 0.6 * tile):
            kept = self._rough_textures = _textures(terrain, rows, cols, tile)
        area, wider = box.w * box.h, _with_margin(box, pose, terrain.art)
        grain = math.ceil(math.sqrt(area / samples))
        picture = _render(kept, terrain.art, pose, wider, grain)
        picture = pygame.transform.scale(picture, wider.size) if grain > 1 else picture
        self._picture = picture.subsurface(box.move(-wider.x, -wider.y))
        self._box, self._faded, self._fine = box, None, max(1, min(3, _SHARP // area))
        side = math.isqrt(_SLICE // self._fine)
        corners = product(range(box.top, box.bottom, side), range(box.left, box.right, side))
        self.rough_blocks = [Rect(x, y, side, side) for y, x in corners]

    def _draw_panned(self, terrain: Terrain, pose: Pose, box: Rect) -> None:
        picture, shared = Surface(box.size, pygame.SRCALPHA), box.clip(self._box)
        picture.blit(self._picture, self._box.move(-box.x, -box.y), None, OVER)
        self._picture, self._box, self._faded = picture, box, None
        for strip in _strips(box, shared) if shared else [box]:
            self._draw_sharp(terrain, pose, strip)

    def _draw_sharp(self, terrain: Terrain, pose: Pose, part: Rect) -> None:
        wider = _with_margin(part, pose, terrain.art)
        textures = _textures(terrain, *tiles_under(terrain, pose, wider), terrain.frame.tile)
        sharp = _render(textures, terrain.art, pose, wider, 1, self._fine)
        place = part.move(-self._box.x, -self._box.y)
        self._picture.fill(0, place)
        self._picture.blit(sharp, place, part.move(-wider.x, -wider.y), OVER)

    def _fade(self, pose: Pose, background: Color) -> Surface:
        if not (pose.haze or pose.is_glass):
            return self._picture
        key = pose.haze, pose.is_glass, background, bool(self.rough_blocks)
        if self._faded is None or self._faded[0] != key:
            faded = _times(self._picture, _grey(1 - pose.haze), _GLASS if pose.is_glass else 1)
            if pose.haze:
                mist = _times(_silhouette(self._picture), mix((0, 0, 0), background, pose.haze))
                faded.blit(mist, (0, 0), None, pygame.BLEND_ADD)
            self._faded = key, faded
        return self._faded[1]
