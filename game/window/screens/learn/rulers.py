"""Row and column numbers along a board."""

import itertools

from pygame import Rect

from ....draw.board import View
from ....draw.theme import Font
from ...widgets.ui import Ui


def ruler_width(ui: Ui, count: int) -> int:
    return ui.width(str(count - 1), Font.MONO_SMALL) + ui.px(8)


def draw_rulers(ui: Ui, view: View) -> None:
    """Every number that there is room for. Those of the cell under the mouse are lit."""
    _, rows, cols = view.shape
    area, high = view.area, ui.px(16)
    under = view.cell_at(ui.mouse)
    _, lit_row, lit_col = (None,) * 3 if under is None else view.locate(under)
    wide = ruler_width(ui, cols)
    for col in _numbers(area.left - view.origin[0], area.w, view.tile, wide):
        place = Rect(view.point(0, col)[0] - wide / 2, area.top - high - ui.px(2), wide, high)
        color = ui.theme.text if col == lit_col else ui.theme.muted
        ui.text(str(col), place, Font.MONO_SMALL, color, "center")
    wide = ruler_width(ui, rows)
    for row in _numbers(area.top - view.origin[1], area.h, view.tile, high - ui.px(2)):
        place = Rect(area.left - wide - ui.px(5), view.point(row, 0)[1] - high / 2, wide, high)
        color = ui.theme.text if row == lit_row else ui.theme.muted
        ui.text(str(row), place, Font.MONO_SMALL, color, "midright")


def _numbers(first: int, length: int, tile: float, room: int) -> list[int]:
    """Round numbers, `room` pixels or more apart, whose tiles' middles are within the stretch."""
    strides = (digit * 10**power for power in itertools.count() for digit in (1, 2, 5))
    stride = next(n for n in strides if n * tile >= room * (1 if n == 1 else 1.5))
    numbers = range(int(first / tile) // stride * stride, int((first + length) / tile) + 1, stride)
    return [number for number in numbers if first <= (number + 0.5) * tile <= first + length]
