"""The camera that keeps up with the player where the maze is too large to see whole."""

import math
from abc import ABC, abstractmethod

from pygame import Rect

from ....draw.camera import Camera
from ....draw.canvas import Point
from ....draw.tower import TowerCamera
from .motion import FigurePosition

_SMALLEST, _CLOSE = 16, 30  # units a tile: the least to play on, and what it then zooms in to
_ROOMY = 25  # units a tile, down to which floors are spread apart rather than tucked under
_WHOLE_TOWER, _ONE_FLOOR = 19, 22  # units a tile: below the first, one floor fills the view
_SNAP = 7.0  # the camera closes all but 1/e of its gap in 1/_SNAP seconds


class FollowCamera(ABC):
    """A pan or a zoom by hand stands until the player's next move."""

    def __init__(self) -> None:
        self._rect = Rect(0, 0, 0, 0)
        self._own_zoom = self._zoom()
        self.engage()

    @abstractmethod
    def _zoom(self) -> float: ...

    @abstractmethod
    def _set_zoom(self, zoom: float) -> None: ...

    @abstractmethod
    def _fitting_zoom(self, rect: Rect, scale: float) -> float: ...

    @abstractmethod
    def _middle(self) -> Point:
        """What the camera looks at, in tiles."""

    @abstractmethod
    def _approach(self, spot: FigurePosition, pull: float) -> bool:
        """Returns whether the view has moved."""

    def frame(self, rect: Rect, scale: float, spot: FigurePosition) -> None:
        """Choose the zoom for a view of this size, unless the player has chosen one."""
        if rect != self._rect:
            self._rect, zoom = rect.copy(), self._fitting_zoom(rect, scale)
            if not self.zoomed_by_hand:
                self._set_zoom(zoom)
            self._own_zoom = zoom
            self.update(spot, 0, at_once=True)

    @property
    def zoomed_by_hand(self) -> bool:
        return self._zoom() != self._own_zoom

    def reset(self) -> None:
        self._set_zoom(self._own_zoom)
        self.engage()

    def engage(self) -> None:
        self._engaged, self._left_at = True, self._middle()

    def update(self, spot: FigurePosition, seconds: float, at_once: bool) -> bool:
        """Returns whether the view has moved."""
        self._engaged &= self._middle() == self._left_at
        if not (self._engaged and self._rect):
            return False
        moved = self._approach(spot, 1 if at_once else 1 - math.exp(-_SNAP * seconds))
        self._left_at = self._middle()
        return moved


class FlatFollow(FollowCamera):
    def __init__(self, camera: Camera) -> None:
        self.camera = camera
        super().__init__()

    def _zoom(self) -> float:
        return self.camera.tile

    def _set_zoom(self, zoom: float) -> None:
        self.camera.tile = zoom

    def _fitting_zoom(self, rect: Rect, scale: float) -> float:
        return _CLOSE * scale if self.camera.fitting_tile(rect) < _SMALLEST * scale else 0

    def _middle(self) -> Point:
        return self.camera.x, self.camera.y

    def _approach(self, spot: FigurePosition, pull: float) -> bool:
        before = self.camera.frame(self._rect)
        self.camera.keep_in_view(self._rect, spot.row, spot.col, pull)
        return self.camera.frame(self._rect) != before


class TowerFollow(FollowCamera):
    def __init__(self, camera: TowerCamera) -> None:
        self.camera = camera
        super().__init__()

    def _zoom(self) -> float:
        return self.camera.zoom

    def _set_zoom(self, zoom: float) -> None:
        self.camera.zoom = zoom

    def _fitting_zoom(self, rect: Rect, scale: float) -> float:
        self.camera.spread_out(rect, _ROOMY * scale)
        whole = self.camera.resting_scale(rect) / self.camera.zoom
        self.camera.least_scale = min(whole, _ONE_FLOOR * scale)
        one_floor = min(self.camera.scale_for_one_floor(rect), _ONE_FLOOR * scale)
        if whole >= _WHOLE_TOWER * scale:
            return 1
        return max(1, (one_floor if one_floor >= _SMALLEST * scale else _CLOSE * scale) / whole)

    def _middle(self) -> Point:
        return self.camera.x, self.camera.y

    def _approach(self, spot: FigurePosition, pull: float) -> bool:
        camera = self.camera
        before = camera.poses(self._rect)
        if before[0].scale <= camera.scale_for_one_floor(self._rect) + 0.01:
            spot = spot._replace(row=(camera.rows - 1) / 2, col=(camera.cols - 1) / 2)
        if camera.focus % 1 == 0:  # between two floors it is moving anyway
            camera.keep_in_view(self._rect, spot.row, spot.col, pull)
        return camera.poses(self._rect) != before
