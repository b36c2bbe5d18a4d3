"""Which part of a maze is on show, and how large."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Rect

from .canvas import Point

LARGEST_TILE = 120  # pixels
_MARGIN = 2.5  # tiles between the middle of a cell that is kept in view and the edge


class CameraFrame(NamedTuple):
    """A camera's view through one rectangle, in pixels from that rectangle's corner."""

    width: int
    height: int
    tile: float
    left: int
    top: int
    """Where the maze's top left corner falls."""


def _whole(tile: float) -> float:
    """Tiles that can be told apart take whole pixels, or some walls would be thicker."""
    return math.floor(tile + 1e-6) if tile >= 2 else tile


@dataclass
class Camera:
    """It never shows less than it could: a maze that fits is centred, and an edge stops a pan."""

    rows: int
    cols: int
    tile: float = 0
    """Pixels a tile. At or below what fits the whole maze, as with 0, the whole maze is shown."""
    x: float = 0
    y: float = 0
    """The point in the middle, in tiles from the maze's top left corner."""

    def fitting_tile(self, rect: Rect) -> float:
        return _whole(min(max(1, rect.w) / self.cols, max(1, rect.h) / self.rows, LARGEST_TILE))

    def frame(self, rect: Rect) -> CameraFrame:
        tile = max(_whole(self.tile), self.fitting_tile(rect))
        left = _offset(rect.w, self.cols * tile, self.x * tile)
        top = _offset(rect.h, self.rows * tile, self.y * tile)
        return CameraFrame(rect.w, rect.h, tile, left, top)

    def shows_all(self, rect: Rect) -> bool:
        return self.frame(rect).tile == self.fitting_tile(rect)

    def fit(self) -> None:
        self.tile = 0

    def look_at(self, x: float, y: float) -> None:
        self.x, self.y = x, y

    def keep_in_view(self, rect: Rect, row: float, col: float, pull: float = 0) -> None:
        _, _, tile, left, top = self.frame(rect)
        point = rect.x + left + (col + 0.5) * tile, rect.y + top + (row + 0.5) * tile
        self.pan(rect, *shift_into_view(rect, point, tile, pull))

    def pan(self, rect: Rect, dx: float, dy: float) -> None:
        """Drag the maze by that many pixels."""
        _, _, tile, left, top = self.frame(rect)
        self.look_at((rect.w / 2 - left - dx) / tile, (rect.h / 2 - top - dy) / tile)

    def zoom(self, rect: Rect, factor: float, around: Point | None = None) -> None:
        """Zoom so that what is under the point `around` stays there."""
        _, _, tile, left, top = self.frame(rect)
        x, y = around or rect.center
        x, y = x - rect.x, y - rect.y
        self.tile = min(max(self.tile, tile) * factor, LARGEST_TILE)
        if self.tile <= self.fitting_tile(rect):
            self.fit()
        after = self.frame(rect).tile
        self.look_at(
            (x - left) / tile + (rect.w / 2 - x) / after,
            (y - top) / tile + (rect.h / 2 - y) / after,
        )


def _offset(room: int, extent: float, middle: float) -> int:
    if extent <= room:
        return round((room - extent) / 2)
    return round(min(0, max(room - extent, room / 2 - middle)))


def shift_into_view(rect: Rect, point: Point, tile: float, pull: float = 0) -> Point:
    """The pixels by which to pan, to keep a point clear of the edges or centre one that is out of
    view. With `pull`, it also comes that share of the way to the middle."""
    pull = pull if rect.collidepoint(point) else 1

    def shift(off_middle: float, room: int) -> float:
        slack = max(0, room / 2 - _MARGIN * tile)
        return max(-slack, min(slack, off_middle * (1 - pull))) - off_middle

    x, y = point[0] - rect.x - rect.w / 2, point[1] - rect.y - rect.h / 2
    return shift(x, rect.w), shift(y, rect.h)
