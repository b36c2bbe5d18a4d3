"""The room that a turned floor takes, before it is squashed. Lengths are in tiles."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ..canvas import Point


class Footprint(NamedTuple):
    """The corners of a floor, across and down from the tower's axis."""

    corners: tuple[Point, ...]
    reach: float
    """To the side that is farther from the axis."""
    back: float
    front: float

    @property
    def depth(self) -> float:
        return self.front - self.back


def cut_at(corners: Sequence[Point], x: float) -> list[float]:
    """The values of y at which the outline through these corners has that x."""
    return [y for across, y in corners if abs(across - x) < 1e-6] + [
        y0 + (y1 - y0) * (x - x0) / (x1 - x0)
        for (x0, y0), (x1, y1) in pairwise((*corners, corners[0]))
        if min(x0, x1) < x < max(x0, x1)
    ]


@lru_cache(maxsize=64)
def footprint(rows: range, cols: range, middle: Point, angle: float) -> Footprint:
    """Of these tiles, turned about the point `middle`, which is east and south."""
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    west, east = cols.start - middle[0], cols.stop - middle[0]
    north, south = rows.start - middle[1], rows.stop - middle[1]
    plan = (west, north), (east, north), (east, south), (west, south)
    corners = tuple((x * cos - y * sin, x * sin + y * cos) for x, y in plan)
    xs, ys = zip(*corners, strict=True)
    return Footprint(corners, max(map(abs, xs)), min(ys), max(ys))


@lru_cache(maxsize=64)
def facing_edges(lower: Footprint, upper: Footprint) -> list[Point]:
    """The back of one floor and the front of the next, wherever the two may come closest."""
    spans = [[x for x, _ in floor.corners] for floor in (lower, upper)]
    left, right = max(map(min, spans)), min(map(max, spans))
    shared = [x for span in spans for x in span if left <= x <= right]
    edges = [(min(cut_at(lower.corners, x)), max(cut_at(upper.corners, x))) for x in shared]
    return [*edges, (-lower.depth / 4, upper.depth / 4)]  # floors side by side still lie apart
