"""The names of the floors beside the tower, and the compass that shows how it is turned."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect

from ..canvas import Canvas
from ..layout import cut_top
from ..theme import Color, Font, mix
from .projection import Projection

WIDTH = 128  # units


class Caption(NamedTuple):
    title: str
    note: str = ""
    share: float | None = None
    """From 0 to 1, for a bar under the note."""
    color: Color | None = None


def draw_captions(
    projection: Projection, column: Rect, captions: Sequence[Caption], focus: int | None
) -> dict[int, Rect]:
    """Each at its floor's height, as far as there is room. Returns their places, by layer."""
    canvas, (_, rows, cols) = projection.canvas, projection.shape
    middles = [pose.project(cols / 2, rows / 2)[1] for pose in projection.poses]
    if len(captions) <= 4:  # all fit, so one that is out of view waits at the edge
        step = canvas.px(58)
        for layer, y in enumerate(middles):
            y = max(column.top + step * (len(middles) - layer - 0.5), y)
            middles[layer] = min(column.bottom - step * (layer + 0.5), y)
    places: dict[int, Rect] = {}
    for layer in sorted(range(len(captions)), key=lambda layer: abs(layer - (focus or 0))):
        caption = captions[layer]
        brief = Caption(caption.title)
        for shown in (caption, brief) if len(captions) <= 4 or layer == focus else (brief,):
            height = 22 + 21 * bool(shown.note) + 10 * (shown.share is not None)
            place = column.move_to(height=canvas.px(height), centery=round(middles[layer]))
            place = place.clamp(column) if layer == focus else place
            if column.contains(place) and place.collidelist(list(places.values())) < 0:
                places[layer] = _draw_caption(canvas, place, shown, layer == focus)
                break
    return places


def _draw_caption(canvas: Canvas, place: Rect, caption: Caption, in_focus: bool) -> Rect:
    theme, font = canvas.theme, Font.STRONG if caption.note or in_focus else Font.SMALL
    width = max(canvas.width(caption.title, font), canvas.width(caption.note, Font.SMALL))
    place = place if caption.share is not None else place.move_to(width=width + canvas.px(18))
    place.w = min(place.w, canvas.px(WIDTH))
    canvas.box(place, theme.raised if in_focus else theme.panel, 9)
    if in_focus:
        canvas.box(place, theme.muted, 9, 1)
    room = place.inflate(-canvas.px(16), -canvas.px(6) if caption.note else 0)
    ink = theme.text if in_focus or caption.note else theme.muted
    canvas.text(caption.title, cut_top(room, canvas.px(20 if caption.note else 22)), font, ink)
    canvas.text(caption.note, cut_top(room, canvas.px(16), canvas.px(3)), Font.SMALL, theme.muted)
    if caption.share is not None:
        canvas.bar(cut_top(room, canvas.px(4)), caption.share, caption.color or theme.text)
    return place


def draw_compass(canvas: Canvas, place: Rect, angle: float) -> None:
    theme, radius = canvas.theme, place.w / 2
    canvas.box(place, theme.panel, place.w)
    canvas.box(place, theme.line, place.w, 1)
    sin, cos = math.sin(math.radians(angle)), math.cos(math.radians(angle))

    def point(right: float, north: float) -> tuple[float, float]:
        x, y = right * cos + north * sin, right * sin - north * cos
        return place.centerx + radius * x, place.centery + radius * y

    for tip, color in ((-0.62, mix(theme.panel, theme.muted, 0.5)), (0.36, theme.text)):
        needle = [point(-0.17, -0.12), point(0, tip), point(0.17, -0.12)]
        pygame.draw.polygon(canvas.surface, color, needle)
        pygame.draw.aalines(canvas.surface, color, True, needle)
    canvas.text("N", place.move_to(center=point(0, 0.64)), Font.CAPS, theme.text, "center")
