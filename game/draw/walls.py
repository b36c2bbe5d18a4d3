"""Walls that join up: a tile's shape follows from which of its eight neighbours are wall."""

import numpy as np
import pygame
from numpy.typing import NDArray

from .sprites import rounded
from .surface_cache import kept
from .theme import TileArt

_AROUND = ((-1, 0), (0, 1), (1, 0), (0, -1), (-1, 1), (1, 1), (1, -1), (-1, -1))


def joins(walls: NDArray[np.bool_]) -> NDArray[np.uint8]:
    """For each tile, the bits N, E, S, W, NE, SE, SW, NW of the walls that it joins."""
    rows, cols = walls.shape
    padded = np.pad(walls, 1).view(np.uint8)
    near = [padded[1 + dr : 1 + dr + rows, 1 + dc : 1 + dc + cols] for dr, dc in _AROUND]
    mask = np.zeros(walls.shape, np.uint8)
    for side in range(4):
        mask |= near[side] << side
        mask |= (near[side] & near[(side + 1) % 4] & near[4 + side]) << (4 + side)
    return mask


@kept(megabytes=4)
def wall_sprite(mask: int, size: int, art: TileArt) -> pygame.Surface:
    """One wall tile: its front, then its top, on whole pixels."""
    thick = max(2, round(size * art.thickness))
    front = min(round(size * art.front), size - thick)
    left, top = (size - thick) // 2, (size - thick - front) // 2
    picture = pygame.Surface((size, size), pygame.SRCALPHA)
    faces = ((top + front, art.wall_side), (top, art.wall))
    for y, color in faces if art.front else faces[1:]:
        # The tile's edges, the wall's middle and its two faces, across and down.
        xs = (0, left, left + thick // 2, left + thick, size)
        ys = (0, y, y + thick // 2, y + thick, size)
        spans = ((1, 3, 0, 2), (2, 4, 1, 3), (1, 3, 2, 4), (0, 2, 1, 3))
        corners = ((2, 4, 0, 2), (2, 4, 2, 4), (0, 2, 2, 4), (0, 2, 0, 2))
        radius = min(size * art.rounding, thick / 2)
        picture.blit(rounded(thick, thick, radius, color), (left, y))
        for bit, (x0, x1, y0, y1) in enumerate(spans + corners):
            if mask >> bit & 1:
                picture.fill(color, (xs[x0], ys[y0], xs[x1] - xs[x0], ys[y1] - ys[y0]))
    return picture
