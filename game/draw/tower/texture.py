"""Flat pictures of a floor, and laying them onto the screen, turned and squashed."""

import math
from typing import NamedTuple

import pygame
from PIL import Image
from pygame import Rect, Surface

from ..terrain import Blits, Terrain
from .camera import Pose

BLOCK = 96  # pixels; the part of a large floor that is kept ends on a multiple of this
_WHOLE = 2_000_000  # pixels up to which a floor is drawn whole, and not just the part in view


class Texture(NamedTuple):
    """A picture, and the edges of what it covers, in tiles."""

    image: Image.Image
    west: float
    north: float
    east: float
    south: float

    @classmethod
    def over(cls, image: Image.Image, rows: range, cols: range) -> "Texture":
        return cls(image, cols.start, rows.start, cols.stop, rows.stop)

    def warp(self, pose: Pose, box: Rect, size: tuple[int, int], beyond: int = 0) -> bytes:
        """The pixels, `size` of them, that `box` shows of it."""
        per_col = self.image.width / (self.east - self.west)
        per_row = self.image.height / (self.south - self.north)

        def source(x: float, y: float) -> tuple[float, float]:
            east, south = pose.trace((box.x + x * box.w / size[0], box.y + y * box.h / size[1]))
            return (east - self.west) * per_col, (south - self.north) * per_row

        (u, v), (right_u, right_v), (down_u, down_v) = source(0, 0), source(1, 0), source(0, 1)
        matrix = right_u - u, down_u - u, u, right_v - v, down_v - v, v
        return self.image.transform(
            size, Image.Transform.AFFINE, matrix, fillcolor=beyond
        ).tobytes()

    def surface(self, pose: Pose, box: Rect, size: tuple[int, int]) -> Surface:
        return pygame.image.frombuffer(bytearray(self.warp(pose, box, size)), size, "BGRA")


def as_image(surface: Surface) -> Image.Image:
    """With its colours multiplied by their opacity."""
    surface.premul_alpha_ip()
    return Image.frombuffer("RGBA", surface.size, surface.get_buffer().raw, "raw", "RGBA", 0, 1)


def texture_of(
    terrain: Terrain, rows: range, cols: range, tile: int, blits: Blits, within: Blits | None = None
) -> Texture | None:
    """Some of the terrain's sprites on some of its tiles, cut to the shape of those `within`.
    At fewer pixels a `tile` than the terrain has, it is coarser, and quicker to make."""
    if not (blits and rows and cols):
        return None
    _, _, whole, left, top = terrain.frame
    left, top = left + cols.start * int(whole), top + rows.start * int(whole)

    def drawn(blits: Blits) -> Surface:
        sized = {
            sprite: pygame.transform.smoothscale(
                sprite, [side * tile // whole for side in sprite.size]
            )
            for sprite in {sprite for sprite, _ in blits}
        }
        surface = Surface((len(cols) * tile, len(rows) * tile), pygame.SRCALPHA)
        surface.fblits(
            (sized[sprite], ((x - left) * tile // whole, (y - top) * tile // whole))
            for sprite, (x, y) in blits
        )
        return surface

    surface = drawn(blits)
    if within:
        pygame.surfarray.pixels_alpha(surface)[:] = pygame.surfarray.pixels_alpha(drawn(within))
    return Texture.over(as_image(surface), rows, cols)


def tiles_under(terrain: Terrain, pose: Pose, box: Rect) -> tuple[range, range]:
    """The terrain's rows and columns that these pixels show."""
    easts, souths = pose.trace_corners(box)

    def between(places: tuple[float, ...], known: range) -> range:
        first, last = math.floor(min(places)), math.ceil(max(places))
        return range(max(known.start, first), min(known.stop, last))

    return between(souths, terrain.rows), between(easts, terrain.cols)


def part_to_keep(terrain: Terrain, pose: Pose, seen: Rect, height: int = 0) -> Rect:
    """Of a floor whose walls are that high: all its pixels, or the blocks of them that are seen."""
    _, rows, cols = terrain.drawable.tiles.shape
    box = pose.bounds(range(rows), range(cols))
    box.update(box.x, box.y - height, box.w, box.h + height)
    if box.w * box.h <= _WHOLE and terrain.cells.shape == (rows, cols):
        return box
    return box.clip(
        seen.x // BLOCK * BLOCK, seen.y // BLOCK * BLOCK, seen.w + BLOCK, seen.h + BLOCK
    )
