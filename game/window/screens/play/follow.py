"""The camera that keeps up with the player where the maze is too large to see whole."""

import math

from pygame import Rect

from ....draw.camera import Camera
from ....draw.tower import TowerCamera
from .motion import FigurePosition

_SMALLEST, _CLOSE = 16, 30  # units a tile: the least to play on, and what it then zooms in to
_ROOMY = 25  # units a tile, down to which floors are spread apart rather than tucked under
_WHOLE_TOWER, _ONE_FLOOR = 19, 22  # units a tile: below the first, one floor fills the view
_SNAP = 7.0  # the camera closes all but 1/e of its gap in 1/_SNAP seconds


class FollowCamera:
    """It moves a flat camera or a tower's. A pan or a zoom by hand stands until the next move."""

    def __init__(self, camera: Camera | TowerCamera) -> None:
        self.camera, self._rect = camera, Rect(0, 0, 0, 0)
        self._own_zoom = self._zoom
        self.engage()

    @property
    def _zoom(self) -> float:
        return self.camera.tile if isinstance(self.camera, Camera) else self.camera.zoom

    def _set_zoom(self, zoom: float) -> None:
        if isinstance(self.camera, Camera):
            self.camera.tile = zoom
        else:
            self.camera.zoom = zoom

    def frame(self, rect: Rect, scale: float, spot: FigurePosition) -> None:
        """Choose the zoom for a view of this size, unless the player has chosen one."""
        if rect != self._rect:
            self._rect, zoom = rect.copy(), _fitting_zoom(self.camera, rect, scale)
            if not self.zoomed_by_hand:
                self._set_zoom(zoom)
            self._own_zoom = zoom
            self.update(spot, 0, at_once=True)

    @property
    def zoomed_by_hand(self) -> bool:
        return self._zoom != self._own_zoom

    def reset(self) -> None:
        self._set_zoom(self._own_zoom)
        self.engage()

    def engage(self) -> None:
        self._engaged, self._left_at = True, (self.camera.x, self.camera.y)

    def update(self, spot: FigurePosition, seconds: float, at_once: bool) -> bool:
        """Returns whether the view has moved."""
        camera, rect, row, col = self.camera, self._rect, spot.row, spot.col
        self._engaged &= (camera.x, camera.y) == self._left_at
        if not (self._engaged and rect):
            return False
        picture = camera.frame if isinstance(camera, Camera) else camera.poses
        before = picture(rect)
        if isinstance(camera, TowerCamera):
            if camera.focus % 1:  # between two floors it is moving anyway
                return False
            if camera.poses(rect)[0].scale <= camera.scale_for_one_floor(rect) + 0.01:
                row, col = (camera.rows - 1) / 2, (camera.cols - 1) / 2
        camera.keep_in_view(rect, row, col, 1 if at_once else 1 - math.exp(-_SNAP * seconds))
        self.engage()
        return picture(rect) != before


def _fitting_zoom(camera: Camera | TowerCamera, rect: Rect, scale: float) -> float:
    if isinstance(camera, Camera):
        return _CLOSE * scale if camera.fitting_tile(rect) < _SMALLEST * scale else 0
    camera.spread_out(rect, _ROOMY * scale)
    whole = camera.resting_scale(rect) / camera.zoom
    camera.least_scale = min(whole, _ONE_FLOOR * scale)
    one_floor = min(camera.scale_for_one_floor(rect), _ONE_FLOOR * scale)
    if whole >= _WHOLE_TOWER * scale:
        return 1
    return max(1, (one_floor if one_floor >= _SMALLEST * scale else _CLOSE * scale) / whole)
