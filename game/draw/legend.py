"""The key to the marks of a search."""

from pygame import Rect

from ..maze import Maze
from .canvas import Canvas
from .layout import cut_left
from .theme import Font, mix


def draw_legend(canvas: Canvas, row: Rect, maze: Maze) -> None:
    """As many of the marks as fit, cut off the left of the row."""
    theme, ink = canvas.theme, canvas.theme.muted
    marks = [
        ("explored", "tiles/dot", ink, 4),
        ("waiting", "tiles/frontier", ink, 18),
        ("dead end", "tiles/dead-end", ink, 18),
        ("way back", "", ink, 2),
        ("route", "", theme.route, 5),
        *([("mud costs 4", "tiles/mud", theme.art.mud, 18)] if maze.has_mud else []),
        *([("up", "tiles/stairs-up", theme.stairs, 18)] if maze.layers > 1 else []),
        *([("down", "tiles/stairs-down", theme.stairs, 18)] if maze.layers > 1 else []),
    ]
    for label, sprite, color, size in marks:
        if canvas.width(label, Font.SMALL) + canvas.px(26) > row.w:
            break
        place = cut_left(row, canvas.px(20), canvas.px(6))
        swatch = Rect(0, 0, place.w, place.w).move_to(center=place.center)
        if label == "explored":
            canvas.box(swatch, mix(theme.panel, ink, 0.3), 3)
        if sprite:
            canvas.stamp(sprite, swatch.center, canvas.px(size), color)
        else:
            canvas.box(swatch.move_to(height=canvas.px(size), center=swatch.center), color, 2)
        cut_left(row, canvas.text(label, row, Font.SMALL, ink).w + canvas.px(12))
