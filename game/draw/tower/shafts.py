"""The shaft of light between the two ends of a flight of stairs, or below a hole."""

from typing import NamedTuple

import numpy as np
import pygame
from pygame import Surface

from ...maze import Cell, Tile, Tiles, leads_down, leads_up
from ..sprites import sprite
from ..surface_cache import kept
from ..theme import Color, mix
from .projection import Projection

_MOST_SHAFTS = 14  # from one floor to the next; more would hide the floors
_RINGS = 5  # that travel along a lit shaft


class Shaft(NamedTuple):
    foot: Cell
    head: Cell
    is_hole: bool


class ShaftLight(NamedTuple):
    color: Color
    rises: bool = True
    phase: float = 0
    """Its rings move on by one as this grows by one."""


def find_shafts(tiles: Tiles, layer: int, all_or_none: bool) -> list[Shaft]:
    """Those from this layer to the one above: all of them, or an even spread of many."""
    below, above = tiles[layer], tiles[layer + 1]
    holes = above == Tile.HOLE.value
    found = np.flatnonzero(leads_up(below) & leads_down(above) | holes)
    if all_or_none and len(found) > _MOST_SHAFTS:
        return []
    return [
        Shaft(place + layer * below.size, place + (layer + 1) * below.size, holes.item(place))
        for place in found[:: 1 + len(found) // (_MOST_SHAFTS + 1)].tolist()
    ]


@kept(megabytes=3)
def _beam(width: int, height: int, color: Color, opacity: float) -> Surface:
    """Brighter at its two sides and its two ends, as a glass tube is."""
    across, along = abs(np.linspace(-1, 1, width)) ** 3, abs(np.linspace(-1, 1, 9)) ** 2
    beam = Surface((width, 9), pygame.SRCALPHA)
    beam.fill(color)
    alpha = np.outer(0.45 + 0.55 * across, 0.6 + 0.4 * along) * opacity * 255
    pygame.surfarray.pixels_alpha(beam)[:] = alpha.astype(np.uint8)
    return pygame.transform.smoothscale(beam, (width, height))


def draw_shaft(projection: Projection, shaft: Shaft, light: ShaftLight | None) -> None:
    canvas, theme = projection.canvas, projection.canvas.theme
    (x, foot), (_, head) = projection.center(shaft.foot), projection.center(shaft.head)
    width = max(3, round(min(projection.tile * 0.8, canvas.px(44))))
    top, bottom = max(head, projection.rect.top), min(foot, projection.rect.bottom)
    if bottom - top < 1:
        return
    color = light.color if light else theme.bad if shaft.is_hole else theme.stairs
    beam = _beam(width, round(bottom - top), color, 0.55 if light else 0.2)
    canvas.surface.blit(beam, (x - width / 2, top))
    if light and width >= 8:
        bright = mix(color, theme.text, 0.45)
        canvas.stamp("tower/ring", (x, head), width * 1.9, color)
        for number in range(_RINGS):
            share = (number + light.phase % 1) / _RINGS
            y = foot + (head - foot) * (share if light.rises else 1 - share)
            canvas.stamp("tower/ring", (x, y), width, bright)


def draw_dotted_shafts(projection: Projection, shafts: list[Shaft]) -> None:
    """Those that rise from a player's floor, of which they must hide nothing."""
    canvas, room = projection.canvas, projection.rect
    size, gap = canvas.px(3), canvas.px(9)
    for shaft in shafts:
        (x, foot), (_, head) = projection.center(shaft.foot), projection.center(shaft.head)
        color = canvas.theme.bad if shaft.is_hole else canvas.theme.gold
        dot = sprite("tiles/dot", size, mix(color, canvas.theme.panel, 0.25))
        heights = np.arange(foot - projection.tile * 0.7 * (not shaft.is_hole), head, -gap)
        heights = heights[(heights > room.top) & (heights < room.bottom)]
        canvas.surface.fblits([(dot, (x - size / 2, y)) for y in heights.tolist()])
