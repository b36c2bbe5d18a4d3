"""The raised walls of one floor: its flat picture, turned, squashed and stacked.

Pictures here have their colours multiplied by their opacity, which blends and scales the fastest.
"""

import math
from typing import NamedTuple

import pygame
from PIL import Image
from pygame import Rect, Surface

from ..canvas import Point
from ..terrain import Blits, Terrain
from ..theme import Color, TileArt, mix
from .camera import Pose

OVER = pygame.BLEND_PREMULTIPLIED

# In samples for one floor.
_TURNING, _CHANGING, _SHARP = 150_000, 600_000, 1_500_000
_WHOLE = 2_000_000  # pixels up to which a floor is drawn whole, and not just the part in view
_BLOCK = 128  # pixels; the part of a larger floor ends on a multiple of this
_CALM = 3  # pictures without a change, after which a floor is drawn sharp
_GLASS = 0.6


def wall_height(pose: Pose, art: TileArt) -> int:
    """In pixels. A wall never hides the middle of the corridor behind it."""
    return round(pose.scale * pose.squash * (0.86 - art.thickness / 2))


def warp(
    picture: Image.Image,
    terrain: Terrain,
    pose: Pose,
    box: Rect,
    size: tuple[int, int],
    beyond: int = 0,
    margin: Point = (0, 0),
) -> bytes:
    """The pixels, `size` of them, that `box` shows of a picture which covers the terrain, and a
    `margin` of tiles round it."""
    west, north = terrain.cols.start - margin[0], terrain.rows.start - margin[1]
    per_col = picture.width / (len(terrain.cols) + 2 * margin[0])
    per_row = picture.height / (len(terrain.rows) + 2 * margin[1])

    def source(x: float, y: float) -> tuple[float, float]:
        east, south = pose.trace((box.x + x * box.w / size[0], box.y + y * box.h / size[1]))
        return (east - west) * per_col, (south - north) * per_row

    (u, v), (right_u, right_v), (down_u, down_v) = source(0, 0), source(1, 0), source(0, 1)
    matrix = right_u - u, down_u - u, u, right_v - v, down_v - v, v
    return picture.transform(size, Image.Transform.AFFINE, matrix, fillcolor=beyond).tobytes()


def as_texture(surface: Surface) -> Image.Image:
    surface.premul_alpha_ip()
    return Image.frombuffer("RGBA", surface.size, surface.get_buffer().raw, "raw", "RGBA", 0, 1)


def warp_texture(
    texture: Image.Image,
    terrain: Terrain,
    pose: Pose,
    box: Rect,
    size: tuple[int, int],
    margin: Point = (0, 0),
) -> Surface:
    pixels = bytearray(warp(texture, terrain, pose, box, size, 0, margin))
    return pygame.image.frombuffer(pixels, size, "BGRA")


def _texture(terrain: Terrain, blits: Blits) -> Image.Image | None:
    if not blits:
        return None
    left, top = terrain.area.topleft
    surface = Surface(terrain.area.size, pygame.SRCALPHA)
    surface.fblits([(sprite, (x - left, y - top)) for sprite, (x, y) in blits])
    return as_texture(surface)


def _times(picture: Surface, color: Color, opacity: float = 1) -> Surface:
    copy = picture.copy()
    copy.fill([round(part * opacity) for part in (*color, 255)], None, pygame.BLEND_RGBA_MULT)
    return copy


def _grey(share: float) -> Color:
    return mix((0, 0, 0), (255, 255, 255), share)


def _silhouette(picture: Surface) -> Surface:
    """In white."""
    white = picture.copy()
    white.fill((255, 255, 255), None, pygame.BLEND_RGB_MAX)
    white.premul_alpha_ip()
    return white


def _raise(picture: Surface, tops: Surface, art: TileArt, height: int, lean: int) -> None:
    """Walls that high, whose faces to the side `lean` pixels away are in shadow."""
    white = _silhouette(tops)
    reach = max(1, round(height * 0.45))
    shadow = _times(white, (0, 0, 0), 0.26 if art.is_dark else 0.1)
    picture.blit(shadow, (reach, reach * 0.8), None, OVER)
    picture.blit(shadow, (reach // 2, reach * 0.4), None, OVER)
    face = _times(white, mix(art.wall_side, art.wall, 0.25))
    flanks = white.copy()
    flanks.blit(white, (-lean, 1), None, pygame.BLEND_SUB)
    face.blit(_times(flanks, mix((0, 0, 0), art.wall_side, 0.45)), (0, 0), None, pygame.BLEND_SUB)
    risen = 1
    while risen < height:  # each round doubles it, and darkens the lower half
        step, upper = min(risen, height - risen), face
        face = _times(upper, _grey(1 - 0.3 * step / height))
        face.blit(upper, (0, -step), None, OVER)
        risen += step
    picture.blit(face, (0, 0), None, OVER)
    if height > 3:
        picture.blit(
            _times(white, mix(art.wall, (255, 255, 255), 0.4)), (0, 1 - height), None, OVER
        )
    picture.blit(tops, (0, -height), None, OVER)


class _Look(NamedTuple):
    """All that a picture of the walls depends on, but for the tiles."""

    pose: Pose
    box: tuple[int, ...]


class Relief:
    """What stands on one floor. It is drawn roughly while it changes, and sharp once it is calm."""

    def __init__(self) -> None:
        self.is_sharp = False
        self._terrain: Terrain | None = None
        self._content: object = None
        self._look: _Look | None = None
        self._calm = 0
        self._picture = Surface((0, 0))
        self._faded: tuple[object, Surface] | None = None

    @property
    def is_calm(self) -> bool:
        return self._calm >= _CALM

    def draw(
        self, surface: Surface, terrain: Terrain, pose: Pose, background: Color, sharpen: bool
    ) -> None:
        """With `sharpen` it takes the time to be sharp, however lately it has changed."""
        own = Pose(0, 0, pose.scale, pose.angle, pose.squash)
        box = self._box(terrain, own, surface.get_clip().move(-pose.x, -pose.y))
        look, was = _Look(own, tuple(box)), self._look
        if box.w < 1 or box.h < 1:
            self.is_sharp = True
            return
        edited = self._take(terrain)
        self._calm += 1
        if edited or look != was or (sharpen and not self.is_sharp):
            turned = was is None or was.pose != own
            panned = not turned and was != look
            self.is_sharp = sharpen or (self.is_sharp and panned)
            samples = _SHARP if self.is_sharp else _TURNING if turned else _CHANGING
            self._picture = self._render(terrain, own, box, samples)
            self._look, self._calm, self._faded = look, 0, None
        surface.blit(self._fade(pose, background), box.move(pose.x, pose.y), None, OVER)

    def _box(self, terrain: Terrain, pose: Pose, seen: Rect) -> Rect:
        height = wall_height(pose, terrain.art)
        box = pose.bounds(terrain.rows, terrain.cols)
        box.update(box.x, box.y - height, box.w, box.h + height)
        if box.w * box.h <= _WHOLE:
            return box
        left, top = (seen.x - height) // _BLOCK * _BLOCK, (seen.y - height) // _BLOCK * _BLOCK
        margin = _BLOCK + 3 * height
        return box.clip(left, top, seen.w + margin, seen.h + margin)

    def _take(self, terrain: Terrain) -> bool:
        """Returns whether the flat pictures had to be made anew."""
        if terrain is self._terrain:
            return False
        content = terrain.tiles.tobytes(), terrain.frame, terrain.art
        before, self._terrain, self._content = self._content, terrain, content
        if content != before:
            self._tops = _texture(terrain, terrain.wall_sprites)
            self._details = _texture(terrain, terrain.floor_sprites)
        return content != before

    def _render(self, terrain: Terrain, pose: Pose, box: Rect, samples: int) -> Surface:
        grain = max(1, round(math.sqrt(box.w * box.h / samples))) if samples < _SHARP else 1
        size = max(1, box.w // grain), max(1, box.h // grain)
        fine = max(1, min(3, samples // (size[0] * size[1]))) if samples == _SHARP else 1

        def flat(texture: Image.Image, fine: int) -> Surface:
            tall = warp_texture(texture, terrain, pose, box, (size[0], size[1] * fine))
            return pygame.transform.smoothscale(tall, size) if fine > 1 else tall

        picture = Surface(size, pygame.SRCALPHA)
        if self._details:
            picture = flat(self._details, min(fine, 2))
        if self._tops:
            lean = 2 if math.sin(math.radians(2 * pose.angle)) >= 0 else -2
            height = max(1, round(wall_height(pose, terrain.art) / grain))
            _raise(picture, flat(self._tops, fine), terrain.art, height, lean)
        return pygame.transform.scale(picture, box.size) if grain > 1 else picture

    def _fade(self, pose: Pose, background: Color) -> Surface:
        if not (pose.haze or pose.is_glass):
            return self._picture
        key = pose.haze, pose.is_glass, background
        if self._faded is None or self._faded[0] != key:
            faded = _times(self._picture, _grey(1 - pose.haze), _GLASS if pose.is_glass else 1)
            if pose.haze:
                mist = _times(_silhouette(self._picture), mix((0, 0, 0), background, pose.haze))
                faded.blit(mist, (0, 0), None, pygame.BLEND_ADD)
            self._faded = key, faded
        return self._faded[1]
