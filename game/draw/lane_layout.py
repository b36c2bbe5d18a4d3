"""Where the lanes of a race go, and where the parts of each lane's card."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

from ..maze import Maze
from .canvas import Canvas
from .layout import cut_bottom, cut_left, cut_right, cut_top, grid

FIGURE_HEIGHT = 42  # units, as all lengths here
_GAP, _TITLE, _HEAD, _SIDE, _NARROWEST, _SMALLEST_BOARD = 12, 30, 46, 104, 190, 60
_LINE, _LOW_CARD, _LOW_TITLE = 20, 200, 24
_CRAMPED_BOARD = 100  # no counts are worth a board smaller than this
# How much larger a board must get before the head, or half the figures, are dropped for it.
_WORTH_OF_HEAD, _WORTH_OF_FIGURES = 1.4, 1.15


class LaneCard(NamedTuple):
    whole: Rect
    title: Rect
    board: Rect
    figures: list[Rect]
    head: Rect | None


def lay_out(canvas: Canvas, room: Rect, count: int, maze: Maze) -> list[LaneCard]:
    """Of all ways to arrange the lanes, the one that shows the maze largest."""

    def merit(cards: list[LaneCard]) -> tuple[bool, float]:
        card = cards[0]
        tile = min(card.board.w / maze.cols, card.board.h / maze.rows, canvas.px(40))
        usable = min(card.board.size) >= canvas.px(_SMALLEST_BOARD)
        whole = card.whole.contains(card.figures[-1])
        cramped = min(card.board.size) < canvas.px(_CRAMPED_BOARD)
        return whole and usable, tile * (1 if cramped else _worth_of_counts(card))

    ways = []
    for rows in range(1, min(count, 3) + 1):
        places = grid(room, -(-count // rows), rows, canvas.px(_GAP))[:count]
        if places[0].w >= canvas.px(_NARROWEST) or rows == 3:
            ways += [[_card(canvas, place, style) for place in places] for style in _STYLES]
    return max(ways, key=merit)


def _worth_of_counts(card: LaneCard) -> float:
    return (_WORTH_OF_HEAD if card.head else 1) * (_WORTH_OF_FIGURES if card.figures[2:] else 1)


_Style = Callable[[Canvas, Rect], tuple[list[Rect], Rect | None]]
"""It cuts the places for the figures and for the frontier's head off the board's room."""


def _card(canvas: Canvas, whole: Rect, style: _Style) -> LaneCard:
    low = whole.h < canvas.px(_LOW_CARD)
    room = whole.inflate(-canvas.px(24), -canvas.px(12 if low else 18))
    title = cut_top(room, canvas.px(_LOW_TITLE if low else _TITLE), canvas.px(2 if low else 4))
    return LaneCard(whole, title, room, *style(canvas, room))


def _below(canvas: Canvas, room: Rect) -> tuple[list[Rect], Rect | None]:
    head = cut_bottom(room, canvas.px(_HEAD), canvas.px(6))
    shares = (0.235, 0.295, 0.28, 0.19) if room.w >= canvas.px(240) else (0.33, 0.4, 0.27)
    row = cut_bottom(room, canvas.px(FIGURE_HEIGHT), canvas.px(4))
    return [cut_left(row, round(head.w * share)) for share in shares], head


def _beside(canvas: Canvas, room: Rect) -> tuple[list[Rect], Rect | None]:
    width = _SIDE if room.w < canvas.px(520) else _SIDE + 40
    side = cut_right(room, canvas.px(width), canvas.px(8))
    tall = side.h >= canvas.px(4 * (FIGURE_HEIGHT + 4) + _HEAD + 4)
    figures = [cut_top(side, canvas.px(FIGURE_HEIGHT + 4 if tall else _LINE)) for _ in range(4)]
    cut_top(side, canvas.px(4))
    return figures, side if side.h >= canvas.px(_HEAD) else None


def _one_line(canvas: Canvas, room: Rect) -> tuple[list[Rect], Rect | None]:
    line = cut_bottom(room, canvas.px(_LINE))
    line = line.move_to(width=min(line.w, canvas.px(260)), centerx=line.centerx)
    return [cut_left(line, line.w * 52 // 100, canvas.px(10)), line], None


_STYLES: tuple[_Style, ...] = (_below, _beside, _one_line)
