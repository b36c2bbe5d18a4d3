"""Where each floor of the tower lies on the screen.

There is no perspective: a floor is turned about its middle and then squashed, so a shaft is
upright, and a point on the screen can be traced back to its cell.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

import numpy as np
from pygame import Rect

from ..camera import shift_into_view
from ..canvas import Point
from .footprint import Footprint, facing_edges, footprint

REST_ANGLE = 11.0  # degrees; enough to show two faces of each wall
MOST_OPEN = 4  # floors; a taller tower opens the one in focus, and flattens the rest
_LARGEST_TILE = 88  # pixels
_FLATTEST, _FLATTEST_ALONE, _STEEPEST = 0.34, 0.44, 0.62  # an open floor's depth over its width
_FLATTENED, _ABOVE = 0.07, 0.25  # the same for a flattened floor, and for the one above a player
_WALKING = 0.58, 0.74  # the flattest and the steepest for a player's floor
_BELOW = 0.26  # of a player's floor: how far the one below it shows
_HAZE, _REVEALED_HAZE = 0.6, 0.2


class Pose(NamedTuple):
    """How one floor lies. Its top left corner is at `x`, `y`; `scale` is pixels a tile."""

    x: float
    y: float
    scale: float
    angle: float
    squash: float
    is_open: bool = True
    """A floor that is flattened has no walls."""
    haze: float = 0
    """How far it has faded into the background, from 0 to 1."""
    is_glass: bool = False
    """It can be seen through."""

    @property
    def is_solid(self) -> bool:
        return self.is_open and not self.haze and not self.is_glass

    @property
    def axes(self) -> tuple[float, float, float, float]:
        """The pixels across and down for one tile east, and then for one tile south."""
        turn = math.radians(self.angle)
        cos, sin = self.scale * math.cos(turn), self.scale * math.sin(turn)
        return cos, sin * self.squash, -sin, cos * self.squash

    def at_origin(self) -> "Pose":
        """All that a kept picture of the floor depends on."""
        return Pose(0, 0, self.scale, self.angle, self.squash)

    def project(self, east: float, south: float) -> Point:
        """The pixel of a point that is so many tiles from the floor's corner."""
        a, b, c, d = self.axes
        return self.x + a * east + c * south, self.y + b * east + d * south

    def trace(self, point: Point) -> Point:
        """The reverse of `project`."""
        a, b, c, d = self.axes
        x, y, area = point[0] - self.x, point[1] - self.y, a * d - b * c
        return (d * x - c * y) / area, (a * y - b * x) / area

    def trace_corners(self, box: Rect) -> list[tuple[float, ...]]:
        """How far east the corners of the box are, and then how far south."""
        corners = box.topleft, box.topright, box.bottomleft, box.bottomright
        return list(zip(*map(self.trace, corners), strict=True))

    def bounds(self, rows: range, cols: range) -> Rect:
        """The pixels that these tiles cover."""
        edges = (cols.start, cols.stop), (rows.start, rows.stop)
        corners = [self.project(east, south) for east, south in product(*edges)]
        (left, top), (right, bottom) = np.floor(np.min(corners, 0)), np.ceil(np.max(corners, 0))
        return Rect(left, top, right - left + 1, bottom - top + 1)


class _FloorHeights(NamedTuple):
    """The floors at one pixel a tile: each one's squash, and the height of its middle."""

    squashes: list[float]
    heights: list[float]
    top: float
    bottom: float

    @property
    def extent(self) -> float:
        return self.top - self.bottom


@dataclass
class TowerCamera:
    layers: int
    rows: int
    cols: int
    for_walking: bool = False
    """The floor in focus is large, those below lie dimmed beneath it, and those above are glass."""
    angle: float = REST_ANGLE
    zoom: float = 1
    """At 1 the whole tower shows."""
    focus: float = 0
    """The floor in focus. Between two floors while it moves from one to the next."""
    x: float = 0
    y: float = 0
    """While zoomed in, the point of that floor that is in the middle, in tiles."""
    spread: float = 0
    """For walking: at 1 the next floors are in full view, and at 0 they give way to this one."""
    least_scale: float = 0
    """For walking: a turn makes tiles no smaller than this, even if the tower then overflows."""
    revealed: set[int] = field(default_factory=set)
    """For walking: other floors that are drawn nearly as solid as the player's."""
    extents: Sequence[tuple[range, range]] = ()
    """The rows and columns that each floor is built on, where those are not all."""
    _fits: dict[object, tuple[float, float]] = field(default_factory=dict)

    def _footprints(self, angle: float) -> list[Footprint]:
        middle = self.cols / 2, self.rows / 2
        extents = self.extents or [(range(self.rows), range(self.cols))] * self.layers
        return [footprint(*extent, middle, angle) for extent in extents]

    def _width(self, angle: float) -> float:
        return 2 * max(floor.reach for floor in self._footprints(angle))

    @property
    def _far_room(self) -> float:
        """A player has little use for the floors that are flattened."""
        return 0.4 if self.for_walking else 1

    def _squashes(self, squash: float, focus: float) -> list[float]:
        above = np.arange(self.layers) - focus
        flattened = _FLATTENED * min(1, 5 * self._far_room / self.layers)
        if self.for_walking:
            next_up = _ABOVE + (squash - _ABOVE) * self.spread
            beyond = next_up * 0.7 if self.layers == 3 else flattened
            shares = np.interp(above, (0, 1, 2), (squash, next_up, beyond))
        elif self.layers > MOST_OPEN:
            shares = np.interp(abs(above), (0, 1), (squash, flattened))
        else:
            shares = np.full(self.layers, squash)
        return [float(share) for share in shares]

    def _stack(self, squash: float, focus: float, angle: float) -> _FloorHeights:
        """No floor covers another, but for those below a player."""
        floors, squashes = self._footprints(angle), self._squashes(squash, focus)
        air, heights = max(1.25, 0.055 * max(floor.depth for floor in floors)), [0.0]
        for layer in range(self.layers - 1):
            (low, high), (lower, upper) = floors[layer : layer + 2], squashes[layer : layer + 2]
            rise = max(front * upper - back * lower for back, front in facing_edges(low, high))
            least = min(1, 3.5 * self._far_room / self.layers)
            rise += air * max(least, min(1, max(lower, upper) / _FLATTEST))
            if self.for_walking and layer < focus:
                tucked = squash * (_BELOW * high.depth + max(0, high.front - low.front))
                deep = tucked / max(2, self.layers - 1)
                tucked = min(rise, tucked + (rise - tucked) * self.spread)
                rise = float(np.interp(focus - layer, (0, 1, 2), (rise, tucked, deep)))
            heights.append(heights[-1] + rise)
        lying = list(zip(floors, squashes, heights, strict=True))
        top = max(height - floor.back * flat for floor, flat, height in lying)
        bottom = min(height - floor.front * flat for floor, flat, height in lying)
        return _FloorHeights(squashes, heights, top + 0.6 * air, bottom - 0.4 * air)

    def _fit(self, rect: Rect, angle: float) -> tuple[float, float]:
        """The largest scale that shows it all, and then the steepest look that there is room for.
        Neither changes with the focus."""
        key = rect.size, angle, self.for_walking, self.spread, tuple(self.extents)
        if key not in self._fits:
            if len(self._fits) > 16:
                self._fits.clear()
            self._fits[key] = self._largest_fit(rect, angle)
        return self._fits[key]

    def _largest_fit(self, rect: Rect, angle: float) -> tuple[float, float]:
        flattest = _FLATTEST if 1 < self.layers <= MOST_OPEN else _FLATTEST_ALONE
        looks = _WALKING if self.for_walking else (flattest, _STEEPEST)
        focuses = {0, min(1, self.layers - 1), self.layers // 2, self.layers - 1}
        low, high = (
            max(self._stack(squash, focus, angle).extent for focus in focuses) for squash in looks
        )
        room = max(1, rect.h)
        scale = min(max(1, rect.w) / self._width(angle), room / low, _LARGEST_TILE)
        return scale, float(np.interp(room / scale, (low, high), looks))

    def resting_scale(self, rect: Rect) -> float:
        """Pixels a tile at this zoom, were it not turned."""
        return self._fit(rect, REST_ANGLE)[0] * self.zoom

    def scale_for_one_floor(self, rect: Rect) -> float:
        """Pixels a tile at which a player's floor just fits, with its walls."""
        floor = max(self._footprints(self.angle), key=lambda floor: floor.depth)
        return min(rect.w / self._width(self.angle), rect.h / (_WALKING[0] * floor.depth + 2))

    def spread_out(self, rect: Rect, least_scale: float) -> None:
        """Wholly, if that leaves a tile that many pixels. Else as far as costs next to nothing."""
        self.spread = 0
        tucked = self._fit(rect, REST_ANGLE)[0]
        for spread, least in ((1, least_scale), (0.8, least_scale), (0.6, tucked), (0.3, tucked)):
            self.spread = spread
            if self._fit(rect, REST_ANGLE)[0] >= least * 0.97:
                return
        self.spread = 0

    def poses(self, rect: Rect) -> list[Pose]:
        """Each floor's, from the ground up. They lie on whole pixels, so a pan changes no more."""
        scale, squash = self._fit(rect, self.angle)
        scale = max(scale, self.least_scale * self.for_walking) * self.zoom
        stack = self._stack(squash, self.focus, self.angle)
        x, y = self._ground_middle(rect, stack, scale)
        poses, dimmed = [], _HAZE - 0.2 * self.spread
        for layer, (flat, height) in enumerate(zip(stack.squashes, stack.heights, strict=True)):
            pose = Pose(0, 0, scale, self.angle, flat, is_open=flat > 2.4 * _FLATTENED)
            across, down = pose.project(self.cols / 2, self.rows / 2)
            pose = pose._replace(x=round(x - across), y=round(y - height * scale - down))
            if self.for_walking:
                haze = float(np.interp(self.focus - layer, (0, 1, 3), (0, dimmed, 0.85)))
                pose = pose._replace(haze=round(haze, 1), is_glass=layer - self.focus > 0.5)
                if layer in self.revealed and layer != round(self.focus):
                    pose = pose._replace(haze=_REVEALED_HAZE, is_glass=False)
                pose = pose._replace(is_open=pose.is_open and self.focus - layer < 2.5)
            poses.append(pose)
        return poses

    def _ground_middle(self, rect: Rect, stack: _FloorHeights, scale: float) -> Point:
        """A tower that fits is centred, and an edge stops a pan."""
        layers = range(self.layers)
        squash = float(np.interp(self.focus, layers, stack.squashes))
        height = float(np.interp(self.focus, layers, stack.heights))
        across, down = Pose(0, 0, scale, self.angle, squash).project(
            self.x - self.cols / 2, self.y - self.rows / 2
        )
        spare_x = max(0, self._width(self.angle) * scale - rect.w) / 2
        spare_y = max(0, stack.extent * scale - rect.h) / 2
        middle = (stack.top + stack.bottom) / 2 * scale
        return (
            rect.centerx - max(-spare_x, min(spare_x, across)),
            rect.centery + middle - max(-spare_y, min(spare_y, down - height * scale + middle)),
        )

    def fit(self) -> None:
        self.zoom = 1

    def look_at(self, east: float, south: float) -> None:
        self.x, self.y = east, south

    def keep_in_view(self, rect: Rect, row: float, col: float, pull: float = 0) -> None:
        """A cell of the floor in focus."""
        pose = self.poses(rect)[round(self.focus)]
        point = pose.project(col + 0.5, row + 0.5)
        self.pan(rect, *shift_into_view(rect, point, pose.scale, pull))

    def pan(self, rect: Rect, dx: float, dy: float) -> None:
        """Drag the tower by that many pixels."""
        pose = self.poses(rect)[round(self.focus)]
        self.look_at(*pose.trace((rect.centerx - dx, rect.centery - dy)))

    def zoom_by(self, rect: Rect, factor: float, around: Point | None = None) -> None:
        """What the floor in focus has at the point `around` stays there."""
        x, y = around or rect.center
        pose, before = self.poses(rect)[round(self.focus)], self.zoom
        self.zoom = max(1, min(before * factor, before * _LARGEST_TILE / self.resting_scale(rect)))
        back = before / self.zoom
        self.look_at(*pose.trace((x + (rect.centerx - x) * back, y + (rect.centery - y) * back)))
