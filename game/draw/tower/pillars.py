"""The pillars that a floor rests on: at the back and the sides, where they hide nothing."""

import numpy as np
import pygame
from pygame import Surface

from ..canvas import Point
from ..surface_cache import kept
from ..terrain import OUTSIDE
from ..theme import Color, mix
from .floor_view import FloorView
from .slab import outline

_BEHIND = 2, 24  # rows behind a pillar, from and to, that must have no floor
_INSET = 0.5  # tiles from a corner to the middle of its pillar


def draw_pillars(lower: FloorView, upper: FloorView, background: Color) -> None:
    """Call it after the lower floor is drawn, and before the upper one is."""
    art, width = lower.terrain.art, max(3, round(lower.tile * 0.5))
    haze = max(lower.pose.haze, 0.35)
    light, dark = (mix(color, background, haze) for color in (art.wall, art.wall_side))
    for east, south in _outer_corners(upper):
        (x, foot), (_, head) = lower.pose.project(east, south), upper.pose.project(east, south)
        head, foot = max(head, lower.rect.top), min(foot, lower.rect.bottom)
        if foot - head >= 1 and _is_at_the_edge(lower, east, south):
            pillar = _pillar(width, round(foot - head), light, dark, upper.pose.is_glass)
            lower.canvas.surface.blit(pillar, (x - width / 2, head))


def _outer_corners(view: FloorView) -> set[Point]:
    """The tiles that are farthest to the left, to the right and to the back."""
    tiles = []
    for (x0, y0), (x1, y1) in outline(view.terrain):
        east, south = np.sign(x1 - x0) * _INSET, np.sign(y1 - y0) * _INSET
        tiles += [(x0 + east - south, y0 + south + east), (x1 - east - south, y1 - south + east)]
    places = {tile: view.pose.project(*tile) for tile in tiles}
    ways = ((-1, 0), (1, 0), (0, -1)) if places else ()
    return {max(places, key=lambda t: x * places[t][0] + y * places[t][1]) for x, y in ways}


def _is_at_the_edge(view: FloorView, east: float, south: float) -> bool:
    """Whether the floor has this tile, and little behind it on the screen."""
    (x, y), row = view.pose.project(east, south), view.tile * view.pose.squash
    behind = (view.pose.trace((x, y - rows * row)) for rows in range(*_BEHIND))
    return _has_tile(view, east, south) and not any(_has_tile(view, *tile) for tile in behind)


def _has_tile(view: FloorView, east: float, south: float) -> bool:
    rows, cols, row, col = view.terrain.rows, view.terrain.cols, int(south // 1), int(east // 1)
    is_near = row in rows and col in cols
    return is_near and view.terrain.ground[row - rows.start, col - cols.start] != OUTSIDE


@kept(megabytes=1)
def _pillar(width: int, height: int, light: Color, dark: Color, fades: bool) -> Surface:
    """Lit from the left. One that holds up a floor of glass fades out on its way up."""
    pillar = Surface((width, height), pygame.SRCALPHA)
    pillar.fill(dark)
    pillar.fill(light, (0, 0, width * 0.6, height))
    opacity = np.linspace(70 if fades else 255, 255, height)
    pygame.surfarray.pixels_alpha(pillar)[:] = opacity.astype(np.uint8)
    return pillar
