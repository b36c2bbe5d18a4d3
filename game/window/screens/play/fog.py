"""Fog over the board: clear near the player, dim where they have been, and solid elsewhere."""

import numpy as np
import pygame
from numpy.typing import NDArray

from ....draw.board import View
from ....draw.theme import Color
from ....maze import count_beside
from ....play.fog import Fog
from .motion import FigurePosition

_FINE = 3  # samples along a tile's side
_REMEMBERED = 0.58  # how clear a cell stays once the player has left it
_SOFT = 1.3  # tiles over which the light round the player fades
_SMOOTHED = 120_000  # pixels; beyond that many the veil is smoothed small, and then enlarged

Shares = NDArray[np.float32]


def draw_fog(view: View, fog: Fog, moves: float, player: FigurePosition, color: Color) -> None:
    """`moves` is how many have been shown, with a share of the next, whose cells fade in."""
    seen_at = fog.seen_at.take(view.cells)
    seen = (np.clip(moves + 2 - seen_at, 0, 1) * (seen_at > 0)).astype(np.float32)
    area = view.terrain.area.move(view.rect.topleft)
    if view.has_sprites:
        # A seen cell on its own is a goal or a gem, and shows no floor.
        has_seen_neighbor = count_beside(seen_at > 0) > 0
        clear = _REMEMBERED * _softened(seen * has_seen_neighbor)
        if player.layer == view.layer:
            clear = np.maximum(clear, _light(view, clear.shape, player, fog.radius))
        grain = max(1, round((area.w * area.h / _SMOOTHED) ** 0.5))
        small = (area.w // grain + 1, area.h // grain + 1)
        veil = pygame.transform.smoothscale(_veil(clear, color), small)
    else:
        veil = _veil(seen, color)
    view.cover(veil)


def _softened(seen: Shares) -> Shares:
    """Sampled at the corners of a finer grid, and fading out inside the seen tiles."""
    fine: NDArray[np.floating] = np.pad(seen.repeat(_FINE, 0).repeat(_FINE, 1), 2, mode="edge")
    for _ in range(2):
        fine = ((fine[:-3] + fine[1:-2] + fine[2:-1] + fine[3:]) / 4).T
    return np.asarray(np.clip(2 * fine - 1, 0, 1), np.float32)


def _light(view: View, shape: tuple[int, ...], player: FigurePosition, radius: int) -> Shares:
    down = np.arange(shape[0]) / _FINE + (view.terrain.rows.start - 0.5 - player.row)
    across = np.arange(shape[1]) / _FINE + (view.terrain.cols.start - 0.5 - player.col)
    light = np.clip((radius + 0.7 - np.hypot(down[:, None], across)) / _SOFT, 0, 1)
    return np.asarray(light * light * (3 - 2 * light), np.float32)


def _veil(clear: Shares, color: Color) -> pygame.Surface:
    veil = pygame.Surface(clear.shape[::-1], pygame.SRCALPHA)
    veil.fill(color)
    pygame.surfarray.pixels_alpha(veil)[:] = (255 * (1 - clear)).T.astype(np.uint8)
    return veil
