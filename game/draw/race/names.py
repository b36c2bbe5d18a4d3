"""A racer's name in little room. Its end is what tells two settings of one solver apart."""

from pygame import Rect

from ..canvas import Canvas
from ..theme import Font


def draw_name(canvas: Canvas, label: str, room: Rect, *fonts: Font, align: str = "midleft") -> Rect:
    """In the first of the fonts that fits. If none does, its middle is left out."""
    font = next((font for font in fonts if canvas.width(label, font) <= room.w), fonts[-1])
    text, kept = label, min(len(label), 40)
    while kept > 2 and canvas.width(text, font) > room.w:
        kept -= 1
        text = f"{label[: kept // 3].rstrip()}…{label[kept // 3 - kept :].lstrip()}"
    return canvas.text(text, room, font, align=align)
