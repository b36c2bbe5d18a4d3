"""A coarse grid over a round, hexagonal or photographed maze, with its outside sealed."""

import numpy as np

from ...maze import Mask, count_beside
from ...text import plural
from .locating import likely_boxes
from .regions import Box, grown, label, largest, nearest, outside_of, pooled, thickness
from .shades import Shades
from .tiled import TiledPicture

_MOST_TILES = 1000  # a side


def read_freeform(shades: Shades) -> TiledPicture | None:
    """None if it is nothing like a maze, or if a lighter threshold finds other gaps."""
    walls = shades.walls(0.62)
    box, *wider = likely_boxes(walls)
    passage = thickness(~walls[box])
    if (walls[box] & ~shades.part(box).walls(0.38)).mean() > 0.2:  # neither wall nor floor
        return None
    for outer in wider:  # the rings of a round maze lie close together, unlike a frame
        if all(a.start - b.start < 3 * passage for a, b in zip(box, outer, strict=True)):
            box = outer
    tiled, again = (_on_a_grid(shades, threshold, box, passage) for threshold in (0.62, 0.72))
    return tiled if tiled and again and len(tiled.gaps) == len(again.gaps) else None


def _on_a_grid(shades: Shades, threshold: float, box: Box, passage: int) -> TiledPicture | None:
    """The coarsest that keeps the floor connected."""
    shrink = max(1, passage // 10)
    walls, passage = pooled(shades.part(box).walls(threshold), shrink), passage // shrink
    if passage < 3 or min(walls.shape) < 4 * passage or max(walls.shape) > 3 * _MOST_TILES:
        return None
    outside = _outside(walls, passage)
    floors = label(~walls & ~outside)
    main = largest(floors)
    if main.sum() < 0.35 * np.count_nonzero(~outside) or outside.mean() > 0.7:
        return None
    # Floor that is shut off stays floor, unless it is a mere sliver.
    roomy = np.unique(floors[~grown(walls | outside, passage // 4)])
    shut_off = np.isin(floors, roomy) & ~main
    least = -(-max(walls.shape) // _MOST_TILES)
    for step in range(max(least, passage // 3), least - 1, -1):
        clear = ~pooled(~main, step)
        joined = largest(label(clear))
        reaches_all = grown(joined, 2 + passage // (2 * step))[pooled(main, step)].all()
        if reaches_all and np.count_nonzero(clear & ~joined) * step < 2 * passage:
            solid = ~joined & pooled(~shut_off, step)
            gaps = [nearest(joined, y // step, x // step) for y, x in _gaps(main, outside, passage)]
            rows, cols = (
                side.start + step * shrink * np.arange(count + 1)
                for side, count in zip(box, solid.shape, strict=True)
            )
            how = f"on a coarse grid of {plural(step * shrink, 'pixel')} a tile"
            return TiledPicture(shades, solid, rows, cols, how, gaps=gaps, is_coarse=True)
    return None


def _outside(walls: Mask, passage: int) -> Mask:
    """At a wide gap it may bulge in and cut the floor in two. Then it is held further out."""
    nearest_in = outside_of(walls, passage)
    for reach in 1, 2, 4:
        outside = nearest_in if reach == 1 else outside_of(walls, reach * passage)
        floor = ~walls & ~outside
        main = largest(label(floor))
        if main.sum() > 0.7 * floor.sum() and len(_gaps(main, outside, passage)) > (reach > 1):
            return outside
    return nearest_in


def _gaps(floor: Mask, outside: Mask, passage: int) -> list[tuple[int, int]]:
    """The middle of each stretch along which the floor touches the outside."""
    touching = floor & (count_beside(~outside) < 4)
    groups = label(grown(touching, 1 + passage // 3)) * touching
    cells = (np.flatnonzero(groups == number) for number in range(1, min(groups.max(), 9) + 1))
    return [divmod(int(gap[len(gap) // 2]), floor.shape[1]) for gap in cells]
