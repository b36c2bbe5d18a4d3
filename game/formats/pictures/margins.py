"""Blank rows and columns round a maze with no outer wall, which may be floor or the page."""

import numpy as np

from .ends import spots_in
from .regions import Box, bounds, touches_edge, whole
from .shades import PLAIN
from .tiled import Border, TiledPicture


def without_margin(tiled: TiledPicture) -> TiledPicture:
    """They are floor unless the picture shows otherwise."""
    if tiled.border is not Border.OPEN or tiled.is_coarse:
        return tiled
    tiled = tiled.part(_on_the_floors_shade(tiled))
    return tiled.part(_between_the_ends(tiled))


def _on_the_floors_shade(tiled: TiledPicture) -> Box:
    """Less what has no wall and another shade than the floor, as a window's shadow has."""
    greys, (rows, cols) = tiled.middles(tiled.shades.grey[tiled.box]), tiled.solid.shape
    middle = np.s_[rows // 4 : rows - rows // 4, cols // 4 : cols - cols // 4]
    is_floor = abs(greys - np.quantile(greys[middle], 0.75)) <= PLAIN
    kept = (tiled.solid.any(axis=axis) | (is_floor.mean(axis=axis) > 0.5) for axis in (1, 0))
    box = bounds(np.outer(*kept))
    return box if (is_floor | tiled.solid)[box].mean() > 0.9 else whole(is_floor)


def _between_the_ends(tiled: TiledPicture) -> Box:
    """Where two marks are opposite corners of all that is drawn, with a margin all round."""
    is_mark = np.zeros_like(tiled.solid)
    is_mark.put(list(spots_in(tiled).values()), True)
    box = bounds(drawn := tiled.solid | is_mark)
    corners = is_mark[box][[0, -1]][:, [0, -1]]
    are_opposite = corners.diagonal().all() or corners[::-1].diagonal().all()
    return box if are_opposite and not touches_edge(drawn) else whole(drawn)
