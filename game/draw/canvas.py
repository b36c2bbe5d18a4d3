"""A surface and a theme: boxes, text and sprites."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

import pygame
from pygame import Rect

from ..storage.folders import ASSETS
from ..text import printable
from .sprites import character, rounded, sprite
from .surface_cache import kept
from .theme import Color, Font, Theme

Point = tuple[float, float]

_LONGEST = 400  # characters of one line; more than fit on any screen


@lru_cache(maxsize=48)
def _typeface(file: str, size: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(ASSETS / "fonts" / file, size)


@kept(megabytes=4)
def _rendered(face: pygame.font.Font, text: str, color: Color, width: int | None) -> pygame.Surface:
    text = printable(text[:_LONGEST])
    if width is not None and face.size(text)[0] > width:
        while text and face.size(text + "…")[0] > width:
            text = text[: min(len(text) - 1, len(text) * (width + 30) // face.size(text + "…")[0])]
        text = text.rstrip() + "…"
    return face.render(text if face.size(text)[0] else "", True, color)


@lru_cache(maxsize=128)
def _wrapped(face: pygame.font.Font, text: str, width: int) -> tuple[str, ...]:
    lines = [""]
    for word in printable(text[: 4 * _LONGEST]).split():
        joined = f"{lines[-1]} {word}".lstrip()
        if face.size(joined)[0] <= width:
            lines[-1] = joined
            continue
        lines += [""] if lines[-1] else []
        for letter in word:  # so that a long path breaks too
            if lines[-1] and face.size(lines[-1] + letter)[0] > width:
                lines.append("")
            lines[-1] += letter
    return tuple(lines)


class Canvas:
    """Rectangles and points are in pixels. Radii and sizes are in units, which `px` scales."""

    def __init__(self, surface: pygame.Surface, theme: Theme) -> None:
        self.surface = surface
        self.theme = theme

    def px(self, units: float) -> int:
        return self.theme.px(units)

    def face(self, font: Font) -> pygame.font.Font:
        file, size = font.value
        return _typeface(file, max(1, self.px(size)))

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(rect.clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def fill(self, rect: Rect, color: Color) -> None:
        if rect.w > 0 and rect.h > 0:
            self.surface.fill(color, rect.clip(self.surface.get_clip()))

    def box(self, rect: Rect, color: Color, radius: float = 8, edge: float = 0) -> None:
        """A rounded box: filled, or with `edge` an outline. Only its corners are sprites."""
        if rect.w <= 0 or rect.h <= 0:
            return
        r = max(0, min(self.px(radius), rect.w // 2, rect.h // 2))
        line = max(1, self.px(edge)) if edge else 0
        x, y, w, h = rect
        if r:
            disc = rounded(2 * r, 2 * r, r, color, min(line, r))
            for right, low in ((0, 0), (1, 0), (0, 1), (1, 1)):
                corner = x + right * (w - r), y + low * (h - r)
                self.surface.blit(disc, corner, (right * r, low * r, r, r))
        for edge_y in (y, y + h - (line or r)):
            self.fill(Rect(x + r, edge_y, w - 2 * r, line or r), color)
        self.fill(Rect(x, y + r, line or w, h - 2 * r), color)
        self.fill(Rect(x + w - line, y + r, line, h - 2 * r), color)

    def panel(self, rect: Rect, padding: float = 14) -> Rect:
        """A card. Returns the room inside it."""
        self.box(rect, self.theme.panel, 14)
        return rect.inflate(-2 * self.px(padding), -2 * self.px(padding))

    def veil(self, rect: Rect, color: Color, opacity: float) -> None:
        sheet = pygame.Surface((max(0, rect.w), max(0, rect.h)))
        sheet.fill(color)
        sheet.set_alpha(round(255 * opacity))
        self.surface.blit(sheet, rect)

    def width(self, text: str, font: Font = Font.BODY) -> int:
        return _rendered(self.face(font), text, self.theme.text, None).width

    def text(
        self,
        text: str,
        rect: Rect,
        font: Font = Font.BODY,
        color: Color | None = None,
        align: str = "midleft",
    ) -> Rect:
        """One line, cut with an ellipsis if it is too wide. `align` names a point of a Rect."""
        picture = _rendered(self.face(font), text, color or self.theme.text, max(0, rect.w))
        place = Rect(0, 0, picture.width, self.face(font).get_height())  # the same for any letters
        place = place.move_to(**{align: getattr(rect, align)})
        self.surface.blit(picture, place)
        return place

    def wrap(self, text: str, width: int, font: Font = Font.BODY) -> tuple[str, ...]:
        return _wrapped(self.face(font), text, width)

    def line_height(self, font: Font = Font.BODY) -> int:
        return self.px(font.value[1] * 1.4)

    def paragraph(
        self,
        text: str,
        rect: Rect,
        font: Font = Font.BODY,
        color: Color | None = None,
        align: str = "midleft",
    ) -> Rect:
        """Wrapped text from the top of `rect`, cut if it is too long. Returns the room it took."""
        height = self.line_height(font)
        lines = self.wrap(text, rect.w, font)
        last = max(1, rect.h // height) - 1
        shown = [*lines[:last], " ".join(lines[last:])][: len(lines)]
        for number, line in enumerate(shown):
            self.text(
                line, Rect(rect.x, rect.y + number * height, rect.w, height), font, color, align
            )
        return Rect(rect.x, rect.y, rect.w, len(shown) * height)

    def figure(self, rect: Rect, value: str, label: str, color: Color | None = None) -> None:
        """A number over its name. It takes 42 units of height."""
        fonts = (Font.FIGURE, Font.MONO_BOLD)
        font = next((f for f in fonts if self.width(value, f) <= rect.w), Font.MONO_SMALL)
        self.text(value, Rect(rect.x, rect.y, rect.w, self.px(26)), font, color)
        below = Rect(rect.x, rect.y + self.px(26), rect.w, self.px(16))
        self.text(label, below, Font.SMALL, self.theme.muted)

    def bar(self, track: Rect, share: float, color: Color, behind: Color | None = None) -> Rect:
        """A track that is filled to that share. Returns the filled part."""
        filled = track.move_to(width=max(round(track.w * share), self.px(2) if share else 0))
        self.box(track, behind or self.theme.line, 4)
        self.box(filled, color, 4)
        return filled

    def pill(self, text: str, rect: Rect, color: Color, align: str = "midright") -> Rect:
        """A short text on a coloured, rounded box."""
        width = min(rect.w, self.width(text, Font.STRONG) + self.px(20))
        place = Rect(0, 0, width, self.px(24)).move_to(**{align: getattr(rect, align)})
        self.box(place, color, 12)
        self.text(text, place, Font.STRONG, self.theme.panel, "center")
        return place

    def stamp(self, name: str, center: Point, pixels: float, color: Color) -> None:
        """A sprite, by its size in pixels."""
        picture = sprite(name, round(pixels), color)
        self.surface.blit(picture, picture.get_rect(center=(round(center[0]), round(center[1]))))

    def icon(self, name: str, center: Point, color: Color | None = None, size: float = 18) -> None:
        self.stamp(f"icons/{name}", center, self.px(size), color or self.theme.text)

    def agent(self, name: str, center: Point, pixels: float, *, glow: bool = True) -> None:
        """The character of a solver, or of the `player`."""
        if glow:
            self.stamp("tiles/glow", center, pixels * 2.2, self.theme.agent(name))
        self.stamp(character(name), center, pixels, self.theme.agent(name))
