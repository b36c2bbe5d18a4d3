"""The slab that a floor of the tower lies on, and the colours of its ground."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from weakref import WeakKeyDictionary

import numpy as np
import pygame
from PIL import Image
from pygame import Surface

from ...maze import Mask, Tiles
from ..canvas import Point
from ..terrain import OUTSIDE, Terrain
from ..theme import Color, TileArt, mix
from .camera import Pose
from .texture import Texture, part_to_keep

_GLASS = 130  # of 255: the opacity of the ground of a floor above the player

Edge = tuple[Point, Point]
"""In tiles, with the floor on its right."""

_outlines = WeakKeyDictionary[Terrain, list[Edge]]()  # weak, or it would keep whole mazes alive


def ledge_color(art: TileArt) -> Color:
    """Of the slab's top, outside the outer wall."""
    return mix(art.floor, art.wall, 0.42 if art.is_dark else 0.3)


def rectangle(west: float, north: float, east: float, south: float) -> list[Edge]:
    corners = (west, north), (east, north), (east, south), (west, south)
    return list(pairwise([*corners, corners[0]]))


def outline(terrain: Terrain) -> list[Edge]:
    """The straight pieces of the floor's rim."""
    if terrain not in _outlines:
        _outlines[terrain] = _find_outline(terrain)
    return _outlines[terrain]


def _find_outline(terrain: Terrain) -> list[Edge]:
    _, rows, cols = terrain.drawable.tiles.shape
    if not (terrain.ground == OUTSIDE).any():
        return rectangle(0, 0, cols, rows)
    inside, top, left = terrain.ground != OUTSIDE, terrain.rows.start, terrain.cols.start
    edges: list[Edge] = [
        ((left + first, top + line), (left + last, top + line))
        for line, first, last in _borders(inside)
    ]
    return edges + [
        ((left + line, top + last), (left + line, top + first))
        for line, first, last in _borders(inside.T)
    ]


def _borders(inside: Mask) -> Iterator[tuple[int, int, int]]:
    """Between which two rows each runs, and from where to where: forwards if the floor is below."""
    change = np.diff(np.pad(inside.view(np.int8), 1), axis=0)
    for side in (1, -1):
        ends = np.argwhere(np.diff((change == side).view(np.int8), axis=1)).reshape(-1, 2, 2)
        for (line, first), (_, last) in ends.tolist():
            yield (line, first, last) if side > 0 else (line, last, first)


def draw_sides(
    surface: Surface,
    edges: Sequence[Edge],
    art: TileArt,
    pose: Pose,
    depth: float,
    background: Color,
) -> None:
    """The faces of the slab that are turned to the viewer, `depth` pixels high."""
    room = surface.get_clip().inflate(4 * depth, 4 * depth)
    for edge in edges:
        start, end = (pose.project(*corner) for corner in edge)
        if end[0] >= start[0] or not room.clipline(start, end):
            continue
        facing = abs(end[0] - start[0]) / (abs(end[0] - start[0]) + 3 * abs(end[1] - start[1]))
        if not room.inflate(4000, 4000).collidepoint(start) or not room.collidepoint(end):
            start, end = room.clipline(start, end) or (start, end)
        color = mix(mix(art.wall_side, (0, 0, 0), 0.45), art.wall_side, facing)
        color = mix(color if art.is_dark else mix(color, art.floor, 0.45), background, pose.haze)
        low = [(x, y + depth) for x, y in (end, start)]
        pygame.draw.polygon(surface, color, [start, end, *low])
        pygame.draw.aaline(surface, color, low[0], low[1], 2)


class Ground:
    """One floor's colours on the screen. The picture is kept while they stay the same."""

    def __init__(self) -> None:
        self._key: object = None
        self._picture = Surface((0, 0))
        self._axes: object = None

    def draw(
        self,
        surface: Surface,
        terrain: Terrain,
        pose: Pose,
        colors: Tiles,
        palette: Sequence[Color],
    ) -> None:
        """`colors` are indices into the palette, and cover the terrain."""
        own, seen = pose.at_origin(), surface.get_clip().move(-pose.x, -pose.y)
        box = part_to_keep(terrain, own, seen)
        is_turning = self._axes not in (None, pose.axes)
        if is_turning or not terrain.has_sprites:  # then it is seldom the same twice
            box = box.clip(seen)
        if not box:
            return
        key = own, tuple(box), terrain.frame, colors.tobytes()
        if key != self._key:
            grain = 2 if is_turning and terrain.has_sprites and box.w * box.h > 200_000 else 1
            size = max(1, box.w // grain), max(1, box.h // grain)
            texture = Texture.over(Image.fromarray(colors), terrain.rows, terrain.cols)
            picture = pygame.image.frombuffer(texture.warp(own, box, size, OUTSIDE), size, "P")
            self._picture = pygame.transform.scale(picture, box.size) if grain > 1 else picture
            self._key, self._axes = key if grain == 1 else None, pose.axes
        self._picture.set_palette(palette)
        self._picture.set_colorkey(OUTSIDE)
        self._picture.set_alpha(_GLASS if pose.is_glass else None)
        surface.blit(self._picture, box.move(pose.x, pose.y))
