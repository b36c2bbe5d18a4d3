"""The camera that keeps up with the player where the maze is too large to see whole."""

import math

from pygame import Rect

from ....draw.camera import Camera
from .motion import FigurePosition

_SMALLEST, _CLOSE = 16, 30  # units a tile: the least to play on, and what it then zooms in to
_SNAP = 7.0  # the camera closes all but 1/e of its gap in 1/_SNAP seconds
_FARTHEST = 0.3  # of the view; the player is never farther than that from its middle


class FollowCamera:
    """A pan or a zoom by hand stands until the player's next move."""

    def __init__(self, camera: Camera, spot: FigurePosition) -> None:
        self.camera = camera
        self.engaged = True
        self._rect = Rect(0, 0, 0, 0)
        self._tile = 0.0
        self._go(spot.col + 0.5, spot.row + 0.5)

    def _go(self, x: float, y: float) -> None:
        self.camera.look_at(x, y)
        self._set = x, y

    def frame(self, rect: Rect, scale: float) -> None:
        """Choose the zoom for a view of this size, unless the player has chosen one."""
        if rect != self._rect and self.camera.tile == self._tile:
            cramped = self.camera.fitting_tile(rect) < _SMALLEST * scale
            self.camera.tile = self._tile = _CLOSE * scale if cramped else 0
        self._rect = rect.copy()

    @property
    def zoomed_by_hand(self) -> bool:
        """Whether the player has changed the zoom."""
        return self.camera.tile != self._tile

    def reset(self) -> None:
        self.camera.tile = self._tile
        self.engage()

    def engage(self) -> None:
        self.engaged, self._set = True, (self.camera.x, self.camera.y)

    def update(self, spot: FigurePosition, seconds: float, at_once: bool) -> bool:
        """Returns whether the view has moved."""
        camera = self.camera
        self.engaged &= (camera.x, camera.y) == self._set
        if not self.engaged:
            return False
        before = camera.frame(self._rect)
        left = 0 if at_once else math.exp(-_SNAP * seconds)

        def nearer(now: float, target: float, room: int) -> float:
            farthest = _FARTHEST * room / before.tile
            return target + max(-farthest, min(farthest, (now - target) * left))

        self._go(
            nearer(camera.x, spot.col + 0.5, self._rect.w),
            nearer(camera.y, spot.row + 0.5, self._rect.h),
        )
        return camera.frame(self._rect) != before
