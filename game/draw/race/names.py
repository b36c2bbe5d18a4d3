"""A racer's face and name in little room."""

from pygame import Rect

from ..canvas import Canvas
from ..layout import cut_left
from ..theme import Font


def draw_face(canvas: Canvas, solver: str, room: Rect, size: float, gap: float) -> None:
    """It is cut off the left of the room."""
    face = cut_left(room, canvas.px(size), canvas.px(gap))
    canvas.agent(solver, face.center, face.w, glow=False)


def first_to_fit(canvas: Canvas, width: int, font: Font, *texts: str) -> str:
    """Or else the last."""
    return next((text for text in texts if canvas.width(text, font) <= width), texts[-1])


def draw_name(canvas: Canvas, label: str, room: Rect, *fonts: Font, align: str = "midleft") -> Rect:
    """In the first of the fonts that fits. If none does, its middle is left out: its end is what
    tells two settings of one solver apart."""
    font = next((font for font in fonts if canvas.width(label, font) <= room.w), fonts[-1])
    text, kept = label, min(len(label), 40)
    while kept > 2 and canvas.width(text, font) > room.w:
        kept -= 1
        text = f"{label[: kept // 3].rstrip()}…{label[kept // 3 - kept :].lstrip()}"
    return canvas.text(text, room, font, align=align)
