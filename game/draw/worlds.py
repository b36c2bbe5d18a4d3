"""How each world looks: its walls and floor in both themes, its ornaments and its weather."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

import pygame
from pygame import Rect

from .canvas import Canvas
from .sprites import render_svg, rounded, sprite_svg
from .surface_cache import kept
from .theme import Color, Theme, TileArt, mix, rgb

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
        """In the light theme it is greyer than the backdrop, which would pass for open floor."""
        backdrop = self.backdrop_color(theme)
        return mix(backdrop, theme.muted, 0.42) if theme.name == "light" else backdrop

    def backdrop_color(self, theme: Theme) -> Color:
        """Of what lies behind its maze."""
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
    mud: str = "",
) -> WorldStyle:
    """`colors` are wall, its side, floor and mud, on dark and on light. `shape` is a wall's
    thickness and rounding. In the lists of ornaments, a dash is a bare tile. Those of `mud`
    come on top of the ones that all mud has."""

    def sprites(names: str) -> tuple[str, ...]:
        return tuple("" if word == "-" else f"worlds/{name}/{word}" for word in names.split())

    dark, light = (
        replace(
            TileArt(rgb(wall), rgb(side), rgb(floor), rgb(muddy), *shape),
            wall_details=sprites(walls),
            floor_details=sprites(floors),
            mud_details=TileArt.mud_details + sprites(mud),
        )
        for wall, side, floor, muddy in colors
    )
    return WorldStyle(name, rgb(accent), dark, light, weather)


_STYLES = (
    _style(
        "garden",
        0x9BE564,
        ((0x2F7F45, 0x184A2B, 0x4A452C, 0x33200F), (0x3F9B50, 0x1F6234, 0xF6EDD2, 0x7D5B3A)),
        (0.74, 0.34),
        "leaves sprigs leaves roses sprigs leaves daisies sprigs leaves sprigs ladybird",
        "gravel - grit - gravel tuft -",
        Weather("worlds/garden/petal", rgb(0xFFB7D0), 14, 13, (26, 18)),
        Weather("tiles/glow", rgb(0xFFE9A0), 3, 380, (6, 0), 0.14),
    ),
    _style(
        "marsh",
        0x5FD9C8,
        ((0x1D5560, 0x10333B, 0x6F7346, 0x33241A), (0x3A7F88, 0x21525A, 0xE4E8B8, 0x75603F)),
        (0.66, 0.33),
        "reeds lily grass lily reeds - lily grass reeds lily - reeds frog",
        "sedge - moss - sedge - - moss sedge - toadstools",
        Weather("tiles/glow", rgb(0xBFE8E4), 6, 340, (14, 0), 0.2),
        Weather("tiles/glow", rgb(0xEFFF7A), 14, 15, (5, -6), 1),
        mud="bog - - -",
    ),
    _style(
        "mine",
        0xC49BFF,
        ((0x7860B0, 0x4C3A7C, 0x332957, 0x5E4531), (0x6C55A3, 0x3C2C66, 0xF1EBFB, 0x86694F)),
        (0.78, 0.16),
        "facets cracks crystals facets cracks ore facets cracks facets crystals lamp",
        "rubble - - dust - -",
        Weather("play/glint", rgb(0xC9A8FF), 18, 12, (0, 3), 0.55),
    ),
    _style(
        "vault",
        0xE8C66A,
        ((0x4A6878, 0x243642, 0x0F1A21, 0x4D3A26), (0x4A6B7E, 0x263B48, 0xF5F1E4, 0x84684A)),
        (0.8, 0.08),
        "plate boxes plate boxes plate dial boxes plate boxes plate ingots",
        "marble marble vein",
        Weather("play/glint", rgb(0xFFE08A), 12, 12, (2, 4), 0.6),
    ),
    _style(
        "crypt",
        0xFF8A66,
        ((0x77726C, 0x3D3835, 0x1B1517, 0x4A3622), (0x7C756D, 0x453F3A, 0xF3ECE4, 0x80654A)),
        (0.78, 0.05),
        "blocks slab blocks candles slab blocks skull slab blocks slab cobweb blocks slab",
        "flags flags cracked flags bones flags cracked",
        Weather("tiles/glow", rgb(0xFF7A3C), 18, 12, (4, -22), 1),
        Weather("tiles/glow", rgb(0xFF4A2A), 3, 420, (3, 0), 0.14),
    ),
    _style(
        "glacier",
        0xA8E4FF,
        ((0xC5D6E8, 0x6C88AE, 0x5B5F6B, 0x3A2814), (0x7391B8, 0x3D587F, 0xF1EADC, 0x80664B)),
        (0.78, 0.3),
        "drift drift - icicles drift fir drift - icicles drift drift fir - drift icicles - penguin",
        "scree lichen scree",
        Weather("worlds/glacier/flake", rgb(0xFFFFFF), 26, 8, (-14, 30), 0.8),
    ),
    _style(
        "works",
        0xFF9A4A,
        ((0x94735F, 0x4D362C, 0x2E2D33, 0x5C4326), (0x75605A, 0x40312E, 0xECEAE8, 0x7A6044)),
        (0.8, 0.04),
        "girder vent girder " * 6 + "pipe gauge pipe furnace girder",
        "tread sheet tread",
        Weather("tiles/glow", rgb(0xFFA040), 14, 10, (10, -40), 1),
        Weather("tiles/glow", rgb(0xD8D0C8), 3, 320, (8, -8), 0.14),
    ),
    _style(
        "tower",
        0xF2C063,
        ((0x9A5039, 0x562A1F, 0x261B14, 0x54432A), (0xB05B3F, 0x6B3222, 0xF7E8CF, 0x7F6642)),
        (0.8, 0.06),
        "bricks " * 26 + "cog plate cog clock cog",
        "planks boards planks",
        Weather("tiles/glow", rgb(0xFFE2A8), 22, 9, (-6, 7), 0.9),
        Weather("tiles/glow", rgb(0xFFC766), 2, 460, (4, 0), 0.13),
    ),
    _style(
        "ruins",
        0xF0B98A,
        ((0xA38A5C, 0x5A4830, 0x352B26, 0x5E4022), (0xB0925C, 0x6A5433, 0xFAF1DC, 0x7D6040)),
        (0.78, 0.14),
        "ashlar split ashlar ivy ashlar spiral split ashlar ivy ashlar drum",
        "mosaic - weeds - mosaic -",
        Weather("tiles/glow", rgb(0xFFD9A0), 18, 8, (30, 3), 0.9),
        Weather("tiles/glow", rgb(0xFFB070), 2, 440, (5, 0), 0.13),
    ),
    _style(
        "core",
        0x4FE3FF,
        ((0x0F8C78, 0x084540, 0x15223F, 0x55402B), (0x0C7566, 0x063B36, 0xE9F6FC, 0x85694A)),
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
    canvas: Canvas, card: Rect, style: WorldStyle, behind: Color, haze: float = 0, shade: int = 0
) -> None:
    """The world's landscape, cropped to a card that lies on the colour `behind`. Its top `shade`
    pixels are darkened, for light text to stand on."""
    tint, radius = style.backdrop_color(canvas.theme), canvas.px(14)
    canvas.surface.blit(_scenery(style, card.size, radius, behind, tint, haze, shade), card)


@kept(megabytes=16)
def _scenery(
    style: WorldStyle,
    size: tuple[int, int],
    radius: int,
    behind: Color,
    tint: Color,
    strength: float,
    shade: int,
) -> pygame.Surface:
    """With its corners filled in, because an opaque picture is much quicker to draw."""
    zoom = max(size[0] / _SCENERY[0], size[1] / _SCENERY[1])
    width, height = (int(side * zoom) + 2 for side in _SCENERY)
    source = sprite_svg(f"worlds/{style.name}/scenery", style.accent)
    coarse = 3 if strength >= 0.7 else 1  # in thick haze no detail shows, and it is slow to draw
    whole = render_svg(source, 1 + (width - 1) // coarse, 1 + (height - 1) // coarse)
    whole = pygame.transform.smoothscale(whole, (width, height))
    whole.set_alpha(round(255 * (1 - strength)))
    card = pygame.Surface(size, pygame.SRCALPHA)
    card.fill(tint)
    card.blit(whole, whole.get_rect(center=card.get_rect().center))
    for y in range(shade):
        light = round(255 * (0.4 + 0.6 * (y / shade) ** 2))
        card.fill((light, light, light), (0, y, size[0], 1), pygame.BLEND_RGB_MULT)
    disc = rounded(2 * radius, 2 * radius, radius, (255, 255, 255))
    for right, low in ((0, 0), (1, 0), (0, 1), (1, 1)):
        corner = right * (size[0] - radius), low * (size[1] - radius)
        quarter = right * radius, low * radius, radius, radius
        card.blit(disc, corner, quarter, pygame.BLEND_RGBA_MIN)
    opaque = pygame.Surface(size)
    opaque.fill(behind)
    opaque.blit(card)
    return opaque
