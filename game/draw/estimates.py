"""What a search with costs knows, on the board: g, h or f, and where an estimate is too high."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

from ..maze import Tile
from ..search import Moment
from ..search.overestimates import Overestimate
from ..text import amount
from .board import View
from .strokes import draw_segments
from .theme import Color, Font, Theme, mix

Values = NDArray[np.float64]
"""A number for each of a view's cells, or NaN where there is none."""

_MOST_BANDS = 14
_BAND_WIDTHS: list[int] = [digit * 10**power for power in range(12) for digit in (1, 2, 3, 5)]
_RAMP = ((0x2F, 0x6B, 0xE0), (0x1F, 0xB5, 0xA8), (0xE8, 0xC5, 0x3A), (0xE8, 0x55, 0x45))
_FONTS = (Font.MONO_BOLD, Font.MONO_SMALL, Font.CAPS)


def draw_overestimate(view: View, found: Overestimate) -> None:
    """A frame round the cell, and a tag such as `12 > 9`: the estimate and the true cost."""
    if not view.shows(found.cell) or not view.rect.collidepoint(view.center(found.cell)):
        return
    canvas, (x, y) = view.canvas, view.center(found.cell)
    view.outline(found.cell, canvas.theme.bad)
    text = f"{amount(found.estimate)} > {amount(found.true_cost)}"
    tag = Rect(0, 0, canvas.width(text, Font.MONO_BOLD) + canvas.px(12), canvas.px(20))
    reach = max(view.tile / 2, canvas.px(4)) + tag.h / 2 + canvas.px(2)
    tag.center = round(x), round(y - reach if y - reach - tag.h / 2 >= view.rect.top else y + reach)
    tag.clamp_ip(view.rect)
    canvas.box(tag, canvas.theme.bad, 6)
    canvas.text(text, tag, Font.MONO_BOLD, canvas.theme.panel, "center")


def font_for(view: View, values: Values) -> Font | None:
    """The largest in which neighbouring numbers stand apart, or else the smallest, if that fits."""
    canvas, widest = view.canvas, "0" * len(_written(float(np.nanmax(values, initial=0)), False))
    for font in _FONTS if view.is_flat else ():
        gap = 1 if font is _FONTS[-1] else canvas.px(6)
        if max(canvas.width(widest, font) + gap, canvas.px(font.value[1] + 2) + 1) <= view.tile:
            return font
    return None


def _written(value: float, with_tenths: bool) -> str:
    return f"{value:.1f}".removesuffix(".0") if with_tenths else f"{value:.0f}"


def draw_numbers(view: View, moment: Moment, values: Values, font: Font) -> None:
    """Explored cells are tinted, and those that wait or are on the route are solid. Frames stand
    for the character and the goals, which would hide a number."""
    canvas, art, marks = view.canvas, view.terrain.art, moment.marks_on(view.cells)
    theme, color = canvas.theme, canvas.theme.agent(moment.search.solver.name)
    on_route = np.isin(view.cells, moment.route.cells if moment.route else [])
    kinds = np.select([on_route, marks.waiting, marks.explored_at != 0], [3, 2, 1]).astype(np.uint8)
    fills = (art.floor, mix(art.floor, color, 0.26), color, theme.route)
    inks = (theme.muted, theme.text, theme.panel, theme.panel)
    view.draw(kinds.clip(0, 1), fills[1:2])
    for goal in view.cells[np.isnan(values) & np.isin(view.cells, view.goals)].tolist():
        view.stamp("tiles/goal", goal, theme.good)
    longest = "0" * len(f"{np.nanmax(values, initial=0):.1f}")
    if (values % 1 > 0).any() and canvas.width(longest, font) > view.tile - canvas.px(5):
        font = Font.CAPS
    with_tenths = canvas.width(longest, font) <= view.tile - 1
    boxed = (kinds > 1) | (view.terrain.tiles != Tile.FLOOR.value)
    shown, size = ~np.isnan(values), round(view.tile) - canvas.px(2)
    centers = view.centers(view.cells[shown]).tolist()
    with canvas.clipped(view.rect):
        for center, value, kind, has_box in zip(
            centers, values[shown], kinds[shown], boxed[shown], strict=True
        ):
            place = Rect(0, 0, size, size).move_to(center=center)
            text = _written(value, with_tenths)
            if has_box:
                tag = Rect(0, 0, canvas.width(text, font) + canvas.px(6), canvas.px(18))
                canvas.box(place if kind > 1 else tag.move_to(center=center), fills[kind], 5)
            canvas.text(text, place.inflate(size, 0), font, inks[kind], "center")
    for goal in view.cells[shown & np.isin(view.cells, view.goals)].tolist():
        view.outline(goal, theme.good)
    view.outline(moment.cell, theme.text)


def band_width(low: float, high: float) -> int:
    """A round number, for as many bands as the eye can tell apart."""
    return next(width for width in _BAND_WIDTHS if high // width - low // width < _MOST_BANDS)


@lru_cache(maxsize=32)
def band_colors(theme: Theme, count: int) -> list[Color]:
    """From cool for the lowest to warm for the highest."""
    places = np.linspace(0, len(_RAMP) - 1.001, max(2, count)).tolist()
    hues = [mix(_RAMP[int(place)], _RAMP[int(place) + 1], place % 1) for place in places]
    return [mix(theme.art.floor, hue, 0.58) for hue in hues]


def draw_contours(view: View, moment: Moment, values: Values, span: tuple[float, float]) -> None:
    """Bands of colour, with a line between two. `span` is the lowest and the highest value."""
    theme, width, known = view.canvas.theme, band_width(*span), ~np.isnan(values)
    first, last = (int(end // width) for end in span)
    bands = (np.nan_to_num(values) // width - first).clip(0, last - first).astype(np.uint8)
    bands = (bands + 1) * known
    view.draw(bands, band_colors(theme, last - first + 1))
    with view.canvas.clipped(view.rect):
        for ours, theirs in ((np.s_[:-1], np.s_[1:]), (np.s_[:, :-1], np.s_[:, 1:])):
            edge = known[ours] & known[theirs] & (bands[ours] != bands[theirs])
            if view.is_flat and edge.any():
                here, there = (view.centers(view.cells[side][edge]) for side in (ours, theirs))
                middle, along = (here + there) / 2, (there - here)[:, ::-1] / 2
                draw_segments(view.canvas.surface, middle - along, middle + along, theme.panel, 1)
    marks = moment.marks_on(view.cells)
    view.mark("tiles/dot", marks.explored_at != 0, theme.text, max(0.16, 2.4 / view.tile))
    view.mark("tiles/frontier", marks.waiting, theme.text)
