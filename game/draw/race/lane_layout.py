"""Where the lanes of a race go, the parts of each lane's card, and the standings. The boards take
the room first, and the rest get what that leaves."""

from collections.abc import Callable
from copy import deepcopy
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from pygame import Rect, Surface

from ...maze import Maze
from ..canvas import Canvas
from ..layout import cut_bottom, cut_left, cut_right, cut_top, grid
from ..theme import Theme

FIGURE_HEIGHT = 42  # units, as all lengths here
GAP, _TITLE, _LOW_TITLE, _LOW_CARD, _HEAD, _LINE = 10, 28, 24, 260, 46, 20
_COUNTS_BESIDE, _NARROWEST, _LARGEST_TILE = 104, 190, 44
_SIDE, _WIDEST_SIDE = 232, 270
_STRIP, _TALLEST_STRIP = 98, 190
_SPARE_SHARE = 0.03  # of a board's width, that may go to a line of counts


class LaneCard(NamedTuple):
    whole: Rect
    title: Rect
    board: Rect
    figures: list[Rect]
    head: Rect | None


class LaneLayout(NamedTuple):
    cards: list[LaneCard]
    panel: Rect
    """For the standings: a column beside the lanes, or a strip under them."""


def cut_side(canvas: Canvas, room: Rect) -> Rect:
    """The column for the standings."""
    width = max(canvas.px(_SIDE), min(canvas.px(_WIDEST_SIDE), room.w // 6))
    return cut_right(room, width, canvas.px(GAP))


def lay_out(canvas: Canvas, room: Rect, count: int, maze: Maze) -> LaneLayout:
    """Of all arrangements, that with the largest boards; of those, that with the most counts."""
    return deepcopy(_best_layout(canvas.theme, tuple(room), count, maze.rows, maze.cols))


@lru_cache(maxsize=4)
def _best_layout(
    theme: Theme, area: tuple[int, ...], count: int, height: int, width: int
) -> LaneLayout:
    canvas, room = Canvas(Surface((0, 0)), theme), Rect(area)

    def tile(layout: LaneLayout) -> float:
        board = layout.cards[0].board
        most = min(board.w / width, board.h / height, canvas.px(_LARGEST_TILE))
        return most // 1 if most >= 2 else most

    def arrange(style: _Style, rows: int, strip: int) -> LaneLayout:
        rest, gap = room.copy(), canvas.px(GAP)
        panel = cut_bottom(rest, canvas.px(strip), gap) if strip else cut_side(canvas, rest)
        places = grid(rest, -(-count // rows), rows, gap)[:count]
        return LaneLayout([_card(canvas, place, style) for place in places], panel)

    strips = (0, _TALLEST_STRIP, (_STRIP + _TALLEST_STRIP) // 2, _STRIP + 20, _STRIP)
    ways = [
        layout
        for style, strip, rows in product(_STYLES, strips, range(1, min(count, 3) + 1))
        if _is_usable(canvas, (layout := arrange(style, rows, strip)).cards[0])
    ]
    ways = ways or [arrange(_bare, min(count, 2), 0)]
    largest = max(map(tile, ways))
    return next(layout for layout in ways if tile(layout) >= largest * (1 - _SPARE_SHARE))


_Style = Callable[[Canvas, Rect], tuple[list[Rect], Rect | None]]
"""It cuts the places for the figures and for the frontier's head off the board's room."""


def _is_usable(canvas: Canvas, card: LaneCard) -> bool:
    has_room = card.whole.w >= canvas.px(_NARROWEST) and min(card.board.size) >= canvas.px(60)
    return has_room and all(map(card.whole.contains, card.figures))


def _card(canvas: Canvas, whole: Rect, style: _Style) -> LaneCard:
    low = whole.h < canvas.px(_LOW_CARD)
    room = whole.inflate(-canvas.px(14), -canvas.px(10 if low else 12))
    title = cut_top(room, canvas.px(_LOW_TITLE if low else _TITLE), canvas.px(2))
    return LaneCard(whole, title.inflate(-canvas.px(8), 0), room, *style(canvas, room))


def _row_of_figures(canvas: Canvas, room: Rect) -> tuple[list[Rect], Rect | None]:
    shares = (0.235, 0.295, 0.28, 0.19) if room.w >= canvas.px(260) else (0.33, 0.4, 0.27)
    row = cut_bottom(room, canvas.px(FIGURE_HEIGHT), canvas.px(2)).inflate(-canvas.px(14), 0)
    width = row.w
    return [cut_left(row, int(width * share)) for share in shares], None


def _below(canvas: Canvas, room: Rect) -> tuple[list[Rect], Rect | None]:
    head = cut_bottom(room, canvas.px(_HEAD), canvas.px(6)).inflate(-canvas.px(14), 0)
    return _row_of_figures(canvas, room)[0], head


def _beside(canvas: Canvas, room: Rect) -> tuple[list[Rect], Rect | None]:
    width = _COUNTS_BESIDE if room.w < canvas.px(620) else _COUNTS_BESIDE + 40
    side = cut_right(room, canvas.px(width), canvas.px(8))
    tall = side.h >= canvas.px(4 * (FIGURE_HEIGHT + 4) + _HEAD + 4)
    figures = [cut_top(side, canvas.px(FIGURE_HEIGHT + 4 if tall else _LINE)) for _ in range(4)]
    cut_top(side, canvas.px(4))
    return figures, side if side.h >= canvas.px(_HEAD) else None


def _one_line(canvas: Canvas, room: Rect) -> tuple[list[Rect], Rect | None]:
    line = cut_bottom(room, canvas.px(_LINE))
    count = 3 if line.w >= canvas.px(320) else 2
    width = min(line.w - canvas.px(12), canvas.px(130 * count))
    return grid(line.move_to(width=width, center=line.center), count, gap=canvas.px(4)), None


def _bare(canvas: Canvas, room: Rect) -> tuple[list[Rect], Rect | None]:
    return [], None


_STYLES: tuple[_Style, ...] = (_below, _beside, _row_of_figures, _one_line, _bare)
