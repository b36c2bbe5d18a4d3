"""A coarse grid over a round, hexagonal or photographed maze, with its outside sealed."""

from typing import NamedTuple

import numpy as np

from ...maze import Cell, Mask, count_beside
from ...text import plural
from .locating import likely_boxes
from .regions import grown, label, nearest, outside_of, pooled, thickness
from .shades import Shades
from .tiled import TiledPicture

_MOST_TILES = 1000  # a side


class CoarseGrid(NamedTuple):
    solid: Mask
    step: int
    """Pixels a tile."""
    gaps: list[Cell]
    """A cell in each opening to the outside."""


def read_freeform(shades: Shades) -> TiledPicture | None:
    """None if it is nothing like a maze, or if a lighter threshold finds other gaps."""
    walls, fainter = shades.walls(0.62), shades.walls(0.72)
    box, *wider = likely_boxes(walls)
    passage = thickness(~walls[box])
    if (walls[box] & ~shades.part(box).walls(0.38)).mean() > 0.2:  # neither wall nor floor
        return None
    for outer in wider:  # the rings of a round maze lie close together, unlike a frame
        if all(a.start - b.start < 3 * passage for a, b in zip(box, outer, strict=True)):
            box = outer
    grid, again = _coarse_grid(walls[box], passage), _coarse_grid(fainter[box], passage)
    if grid is None or again is None or len(grid.gaps) != len(again.gaps):
        return None
    rows, cols = (
        side.start + grid.step * np.arange(count + 1)
        for side, count in zip(box, grid.solid.shape, strict=True)
    )
    how = f"on a coarse grid of {plural(grid.step, 'pixel')} a tile"
    return TiledPicture(shades, grid.solid, rows, cols, how, gaps=grid.gaps, is_coarse=True)


def _coarse_grid(walls: Mask, passage: int) -> CoarseGrid | None:
    """The coarsest that keeps the floor connected, or None if this is nothing like a maze."""
    fine = max(1, passage // 10)
    walls, passage = pooled(walls, fine), passage // fine
    if passage < 3 or min(walls.shape) < 4 * passage or max(walls.shape) > 3 * _MOST_TILES:
        return None
    outside = outside_of(walls, passage)
    regions = label(~walls & ~outside)
    sizes = np.bincount(regions.ravel(), minlength=2)[1:]
    main = regions == sizes.argmax() + 1
    if sizes.max() < 0.35 * np.count_nonzero(~outside) or outside.mean() > 0.7:
        return None
    roomy = np.unique(regions[~grown(walls | outside, passage // 4)])
    closed = walls | outside | ~(main | np.isin(regions, roomy))  # a sliver is no floor
    least = -(-max(walls.shape) // _MOST_TILES)
    for step in range(max(least, passage // 3), least - 1, -1):
        solid = pooled(closed, step)
        parts = label(~pooled(~main, step))
        sizes = np.bincount(parts.ravel(), minlength=2)[1:]
        joined = parts == sizes.argmax() + 1
        kept = grown(joined, 2 + passage // (2 * step))
        if (
            not (pooled(main, step) & ~kept).any()
            and np.sort(sizes)[:-1].sum() * step < passage * 2
        ):
            solid |= ~joined & (parts > 0)
            gaps = [nearest(joined, y // step, x // step) for y, x in _gaps(main, outside, passage)]
            return CoarseGrid(solid, step * fine, gaps)
    return None


def _gaps(floor: Mask, outside: Mask, passage: int) -> list[tuple[int, int]]:
    """The middle of each stretch along which the floor touches the outside."""
    touching = floor & (count_beside(~outside) < 4)
    groups = label(grown(touching, 1 + passage // 3)) * touching
    cells = (np.flatnonzero(groups == number) for number in range(1, min(groups.max(), 9) + 1))
    return [divmod(int(gap[len(gap) // 2]), floor.shape[1]) for gap in cells]
