"""How each world looks: its walls and floor in both themes, its ornaments and its weather."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

import pygame
from pygame import Rect

from ....draw.canvas import Canvas
from ....draw.sprites import render_shapes, render_svg, sprite_svg
from ....draw.surface_cache import kept
from ....draw.theme import Color, Theme, TileArt, mix, rgb

_SCENERY = (640, 240)  # the size of a world's scenery.svg


class Weather(NamedTuple):
    """Particles that drift over the board. Lengths are in units, and speeds in units a second."""

    sprite: str
    color: Color
    number: int
    size: float
    wind: tuple[float, float]
    opacity: float = 0.7


class WorldStyle(NamedTuple):
    name: str
    accent: Color
    dark: TileArt
    light: TileArt
    weather: tuple[Weather, ...]

    def art(self, theme: Theme) -> TileArt:
        return self.light if theme.name == "light" else self.dark

    def fog_color(self, theme: Theme) -> Color:
        """The colour of its fog, and of the dark behind its maze."""
        art = self.art(theme)
        if theme.name == "light":
            return mix(art.floor, art.wall, 0.2)
        return mix(theme.background, art.wall_side, 0.14)


def _style(
    name: str,
    accent: int,
    colors: tuple[tuple[int, int, int, int], tuple[int, int, int, int]],
    shape: tuple[float, float],
    walls: str,
    floors: str,
    *weather: Weather,
) -> WorldStyle:
    """`colors` are wall, its side, floor and mud, on dark and on light. `shape` is a wall's
    thickness and rounding. In the lists of ornaments, a dash is a bare tile."""

    def sprites(names: str) -> tuple[str, ...]:
        return tuple("" if word == "-" else f"worlds/{name}/{word}" for word in names.split())

    dark, light = (
        replace(
            TileArt(rgb(wall), rgb(side), rgb(floor), rgb(mud), *shape),
            wall_details=sprites(walls),
            floor_details=sprites(floors),
        )
        for wall, side, floor, mud in colors
    )
    return WorldStyle(name, rgb(accent), dark, light, weather)


_STYLES = (
    _style(
        "garden",
        0x9BE564,
        ((0x2F7F45, 0x184A2B, 0x39321F, 0x8A5F33), (0x3F9B50, 0x1F6234, 0xF6EDD2, 0xC0935A)),
        (0.74, 0.34),
        "leaves sprigs leaves roses sprigs leaves daisies sprigs leaves sprigs ladybird",
        "gravel - grit - gravel tuft -",
        Weather("worlds/garden/petal", rgb(0xFFB7D0), 14, 13, (26, 18)),
        Weather("tiles/glow", rgb(0xFFE9A0), 3, 380, (6, 0), 0.14),
    ),
    _style(
        "marsh",
        0x5FD9C8,
        ((0x4C6B4A, 0x263D30, 0x0E272C, 0x9A6A36), (0x587A4E, 0x2F4A35, 0xD5F0EC, 0xB4803F)),
        (0.66, 0.33),
        "reeds moss grass moss reeds grass toadstools moss grass reeds moss grass frog",
        "ripples - - lily - ripples - - -",
        Weather("tiles/glow", rgb(0xBFE8E4), 6, 340, (14, 0), 0.2),
        Weather("tiles/glow", rgb(0xEFFF7A), 14, 15, (5, -6), 1),
    ),
    _style(
        "mine",
        0xC49BFF,
        ((0x584683, 0x30244F, 0x17122A, 0x86603F), (0x6C55A3, 0x3C2C66, 0xF1EBFB, 0xC59C6B)),
        (0.78, 0.16),
        "facets cracks crystals facets cracks ore facets cracks facets crystals lamp",
        "rubble - - dust - -",
        Weather("play/glint", rgb(0xC9A8FF), 18, 12, (0, 3), 0.55),
    ),
    _style(
        "crypt",
        0xFF8A66,
        ((0x77726C, 0x3D3835, 0x1B1517, 0x6F5030), (0x7C756D, 0x453F3A, 0xF3ECE4, 0xC09B6C)),
        (0.78, 0.05),
        "blocks slab blocks candles slab blocks skull slab blocks slab cobweb blocks slab",
        "flags flags cracked flags bones flags cracked",
        Weather("tiles/glow", rgb(0xFF7A3C), 18, 12, (4, -22), 1),
        Weather("tiles/glow", rgb(0xFF4A2A), 3, 420, (3, 0), 0.14),
    ),
    _style(
        "tower",
        0xF2C063,
        ((0x9A5039, 0x562A1F, 0x261B14, 0x86703A), (0xB05B3F, 0x6B3222, 0xF7E8CF, 0xA99A58)),
        (0.8, 0.06),
        "bricks " * 26 + "cog plate cog clock cog",
        "planks boards planks",
        Weather("tiles/glow", rgb(0xFFE2A8), 22, 9, (-6, 7), 0.9),
        Weather("tiles/glow", rgb(0xFFC766), 2, 460, (4, 0), 0.13),
    ),
    _style(
        "core",
        0x4FE3FF,
        ((0x1580A8, 0x0A3A5C, 0x070D1C, 0x8A5A2E), (0x0F6E96, 0x083753, 0xE9F6FC, 0xCF9F62)),
        (0.46, 0.1),
        "via pads via chip pads via led pads via",
        "trace - bend - dots -",
        Weather("worlds/core/bit", rgb(0x4FE3FF), 16, 14, (0, -46), 0.5),
    ),
)
WORLD_STYLES: Mapping[str, WorldStyle] = {style.name: style for style in _STYLES}


def style_of(world: str) -> WorldStyle:
    return WORLD_STYLES.get(world, _STYLES[0])


def draw_scenery(
    canvas: Canvas, card: Rect, style: WorldStyle, behind: Color, haze: float = 0
) -> None:
    """The world's landscape, cropped to a card that lies on the colour `behind`."""
    fog_color = style.fog_color(canvas.theme)
    canvas.surface.blit(_scenery(style, card.size, canvas.px(14), behind, fog_color, haze), card)


@kept(megabytes=16)
def _scenery(
    style: WorldStyle,
    size: tuple[int, int],
    radius: int,
    behind: Color,
    tint: Color,
    strength: float,
) -> pygame.Surface:
    """With its corners filled in, because an opaque picture is much quicker to draw."""
    zoom = max(size[0] / _SCENERY[0], size[1] / _SCENERY[1])
    width, height = (int(side * zoom) + 2 for side in _SCENERY)
    whole = render_svg(sprite_svg(f"worlds/{style.name}/scenery", style.accent), width, height)
    whole.set_alpha(round(255 * (1 - strength)))
    card = pygame.Surface(size, pygame.SRCALPHA)
    card.fill(tint)
    card.blit(whole, whole.get_rect(center=card.get_rect().center))
    shape = f'<rect width="{size[0]}" height="{size[1]}" rx="{radius}" fill="#fff"/>'
    card.blit(render_shapes(shape, *size), special_flags=pygame.BLEND_RGBA_MIN)
    opaque = pygame.Surface(size)
    opaque.fill(behind)
    opaque.blit(card)
    return opaque
