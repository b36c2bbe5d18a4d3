"""Sprites: SVG pictures, tinted and drawn at just the size that is asked for."""

import io
import re
from functools import cache, lru_cache

import pygame

from ..storage.folders import ASSETS
from .surface_cache import kept
from .theme import Color


def css(color: Color) -> str:
    return "#{:02x}{:02x}{:02x}".format(*color)


def render_svg(source: str, width: int, height: int) -> pygame.Surface:
    picture = pygame.image.load_sized_svg(io.BytesIO(source.encode()), (width, height))
    # In the screen's own byte order, which blits several times as fast.
    return picture.convert(pygame.Surface((1, 1), pygame.SRCALPHA))


def render_shapes(shapes: str, width: int, height: int) -> pygame.Surface:
    """SVG elements whose coordinates are pixels."""
    return render_svg(f'<svg width="{width}" height="{height}">{shapes}</svg>', width, height)


@cache
def _source(name: str) -> str:
    """In `pieces/key+star`, the key's empty path takes the outline of `pieces/star`."""
    name, _, shape = name.partition("+")
    source = (ASSETS / "sprites" / f"{name}.svg").read_text(encoding="utf-8")
    if shape:
        (outline,) = re.findall(r' d="[^"]+"', _source(f"pieces/{shape}"))
        return source.replace(' d=""', outline)
    return source


def sprite_svg(name: str, color: Color) -> str:
    """The picture `assets/sprites/NAME.svg`, with `currentColor` replaced."""
    return _source(name).replace("currentColor", css(color))


@kept(megabytes=6)
def sprite(name: str, size: int, color: Color) -> pygame.Surface:
    return render_svg(sprite_svg(name, color), max(1, size), max(1, size))


@lru_cache(maxsize=64)
def character(name: str) -> str:
    """The sprite of the solver with that name. One with no picture of its own is a robot."""
    drawn = {path.stem for path in (ASSETS / "sprites" / "agents").iterdir()}
    family = name.partition(":")[0]  # whatever its options
    return f"agents/{family if family in drawn else 'yours'}"


@kept(megabytes=1)
def rounded(width: int, height: int, radius: float, color: Color, edge: int = 0) -> pygame.Surface:
    """A smooth rounded box: filled, or with `edge` only an outline that thick."""
    paint = f'fill="{css(color)}"'
    if edge:
        paint = f'fill="none" stroke="{css(color)}" stroke-width="{edge}"'
    box = f'x="{edge / 2}" y="{edge / 2}" width="{width - edge}" height="{height - edge}"'
    return render_shapes(f'<rect {box} rx="{max(0, radius - edge / 2)}" {paint}/>', width, height)
