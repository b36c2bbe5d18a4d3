"""Lines between any points on a surface: smooth where they are few, and else dots."""

from itertools import pairwise

import numpy as np
import pygame
from numpy.typing import NDArray

from .theme import Color

Points = NDArray[np.float64]
"""A row of x and y for each."""

_MOST_SMOOTH = 2500  # straight pieces that fit in a frame
_MOST_ROUNDED = 300  # corners of one line


def draw_segments(
    surface: pygame.Surface, starts: Points, ends: Points, color: Color, width: float
) -> None:
    """A straight piece from each start to its end."""
    if len(starts) > _MOST_SMOOTH:
        draw_dots(surface, np.concatenate([starts, (starts + ends) / 2]), color)
        return
    room = surface.get_clip().inflate(width, width)
    for start, end in zip(starts.tolist(), ends.tolist(), strict=True):
        if room.clipline(start, end):
            pygame.draw.aaline(surface, color, start, end, max(1, round(width)))


def draw_path(
    surface: pygame.Surface, points: Points, color: Color, width: float, radius: float = 0
) -> None:
    """One line through the points, with its corners rounded off by `radius` pixels."""
    corners = _corners(points)
    if len(corners) > _MOST_SMOOTH:
        draw_dots(surface, points, color)
        return
    if radius and 2 < len(corners) <= _MOST_ROUNDED:
        corners = _rounded(corners, radius)
    thick, places = max(1, round(width)), corners.tolist()
    if thick > 3:  # or a gap would open on the outside of each bend
        for place in places:
            pygame.draw.circle(surface, color, place, (thick - 1) / 2)
    for start, end in pairwise(places):
        pygame.draw.aaline(surface, color, start, end, thick)


def draw_dots(surface: pygame.Surface, points: Points, color: Color) -> None:
    """Two pixels each way, written straight into the surface."""
    room, (xs, ys) = surface.get_clip(), points.T.astype(int)
    inside = (xs >= room.x) & (xs < room.right - 1) & (ys >= room.y) & (ys < room.bottom - 1)
    xs, ys = xs[inside], ys[inside]
    pixels = pygame.surfarray.pixels2d(surface)
    for dx, dy in ((0, 0), (0, 1), (1, 0), (1, 1)):
        pixels[xs + dx, ys + dy] = surface.map_rgb(color) & 0xFFFFFFFF


def _corners(points: Points) -> Points:
    """The two ends, and the points where the line bends."""
    points = points[np.r_[True, np.diff(points, axis=0).any(axis=1)][: len(points)]]
    if len(points) < 3:
        return np.asarray(points)
    bends = (abs(np.diff(points, 2, axis=0)) > 1e-3).any(axis=1)
    return np.asarray(points[np.r_[True, bends, True]])


def _rounded(corners: Points, radius: float) -> Points:
    middle = corners[1:-1]

    def towards(others: Points) -> Points:
        way = others - middle
        share = np.minimum(0.5, radius / np.hypot(*way.T).clip(1e-6))
        return np.asarray(middle + way * share[:, None])

    before, after = towards(corners[:-2]), towards(corners[2:])
    curves = np.stack([before, (before + 2 * middle + after) / 4, after], axis=1)
    return np.concatenate([corners[:1], curves.reshape(-1, 2), corners[-1:]])
