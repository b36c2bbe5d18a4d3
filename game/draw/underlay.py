"""What a flat view shows where its floor has nothing: the floors below."""

import numpy as np
import pygame
from pygame import Surface

from .surface_cache import kept
from .terrain import OUTSIDE, Terrain
from .theme import Theme, mix

_LEFT = 0.42  # of a floor's own colours, for each floor that it lies lower
_DROP = 0.3, 0.45  # tiles across and down by which a shadow falls


@kept(megabytes=10)
def floors_below(terrain: Terrain, below: tuple[Terrain, ...], theme: Theme) -> Surface:
    """As large as the terrain's area: the floors from the lowest up, and its shadow on them."""
    picture, (left, top) = Surface(terrain.area.size, pygame.SRCALPHA), terrain.area.topleft
    for floor in below:
        picture.blit(floor.paint())
        picture.fblits([(sprite, (x - left, y - top)) for sprite, (x, y) in floor.sprites])
        picture.fill(mix((0, 0, 0), (255, 255, 255), _LEFT), None, pygame.BLEND_RGB_MULT)
        picture.fill(mix(theme.background, (0, 0, 0), _LEFT), None, pygame.BLEND_RGB_ADD)
    is_built = np.append(terrain.ground, np.uint8(OUTSIDE)).take(terrain.quarters) != OUTSIDE
    shade = np.where(is_built.T, 110 if terrain.art.is_dark else 195, 255).astype(np.uint8)
    shadow = pygame.surfarray.make_surface(np.dstack([shade] * 3))
    shadow = pygame.transform.smoothscale(shadow, picture.size)
    drop = [share * terrain.frame.tile for share in _DROP]
    picture.blit(shadow, drop, None, pygame.BLEND_RGB_MULT)
    return picture
