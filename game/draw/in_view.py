"""Keeping a cell in view: the one rule by which every camera follows something."""

from pygame import Rect

from .canvas import Point

_MARGIN = 2.5  # tiles between the middle of a cell that is kept in view and the edge


def shift_into_view(rect: Rect, point: Point, tile: float, pull: float = 0) -> Point:
    """The pixels by which to pan, to keep a point clear of the edges or centre one that is out of
    view. With `pull`, it also comes that share of the way to the middle."""
    pull = pull if rect.collidepoint(point) else 1

    def shift(off_middle: float, room: int) -> float:
        slack = max(0, room / 2 - _MARGIN * tile)
        return max(-slack, min(slack, off_middle * (1 - pull))) - off_middle

    x, y = point[0] - rect.x - rect.w / 2, point[1] - rect.y - rect.h / 2
    return shift(x, rect.w), shift(y, rect.h)
