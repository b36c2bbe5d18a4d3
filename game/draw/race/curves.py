"""Lines with round bends on a flat board, put together from one small picture for each cell."""

import numpy as np
from pygame import Surface

from ...maze import Cells
from ..board import View
from ..sprites import css, render_shapes
from ..surface_cache import kept
from ..theme import Color, mix

_SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0), (0, 0))  # across and down; the last is the middle
_MIDDLE = 4


@kept(megabytes=4)
def _bend(sides: int, tile: int, width: float, color: Color, glows: bool) -> Surface:
    """From the middle of one side of a tile to that of another, or to a dot in its middle."""
    half, (come, go) = tile / 2, divmod(sides, len(_SIDES))
    (x0, y0), (x1, y1) = ((half + x * half, half + y * half) for x, y in (_SIDES[come], _SIDES[go]))
    path = f'd="M{x0} {y0}Q{half} {half} {x1} {y1}" fill="none"'
    strokes = [(width * 3.2, 0.13, color), (width * 2, 0.2, color)] if glows else []
    strokes.append((width, 1, color))
    if glows and width >= 3:
        strokes.append((width * 0.36, 1, mix(color, (255, 255, 255), 0.5)))
    shapes = [
        f'<path {path} stroke="{css(ink)}" stroke-width="{thick:.2f}" stroke-opacity="{opacity}"/>'
        for thick, opacity, ink in strokes
    ]
    if _MIDDLE in (come, go):
        radius = width * (0.5 if glows else 1.3)
        shapes.append(f'<circle cx="{half}" cy="{half}" r="{radius:.2f}" fill="{css(color)}"/>')
    return render_shapes("".join(shapes), tile, tile)


def _sides(view: View, cells: Cells, others: Cells) -> Cells:
    """On which side of each cell the other lies. The middle, if it is not beside it."""
    cols, gap = view.shape[2], others - cells
    same_row = others // cols == cells // cols
    same_floor = others // (view.shape[1] * cols) == cells // (view.shape[1] * cols)
    ways = [gap == -cols, (gap == 1) & same_row, gap == cols, (gap == -1) & same_row]
    return np.where(same_floor, np.select(ways, range(4), _MIDDLE), _MIDDLE)


def draw_bends(
    view: View,
    before: Cells,
    cells: Cells,
    after: Cells,
    color: Color,
    width: float,
    aside: float,
    *,
    glows: bool = False,
) -> None:
    """Through each cell, from the one before it to the one after. Where that is not beside it,
    as after a jump, a straight line leads there. `width` is in pixels."""
    come, go = _sides(view, cells, before), _sides(view, cells, after)
    leaps = (go == _MIDDLE) & (after != cells)
    if leaps.any():
        view.links(cells[leaps], after[leaps], color, width / view.tile, aside)
    shown = view.near(cells) & ((come != _MIDDLE) | (go != _MIDDLE))
    kinds, tile = (come * len(_SIDES) + go)[shown].tolist(), int(view.tile)
    corners = (view.centers(cells[shown]) - tile / 2 + round(aside * tile)).astype(int).tolist()
    pictures = {kind: _bend(kind, tile, round(width, 1), color, glows) for kind in set(kinds)}
    with view.canvas.clipped(view.rect):
        view.canvas.surface.fblits(zip(map(pictures.__getitem__, kinds), corners, strict=True))


def draw_way(view: View, cells: Cells, color: Color, width: float, aside: float = 0) -> None:
    """One glowing line through these cells."""
    if not view.has_sprites or view.tile < 10:
        view.line(cells, color, width / view.tile, aside if view.has_sprites else 0)
    elif len(cells) > 1:
        before, after = np.r_[cells[:1], cells[:-1]], np.r_[cells[1:], cells[-1:]]
        draw_bends(view, before, cells, after, color, width, aside, glows=True)
