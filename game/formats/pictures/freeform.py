"""A coarse grid over a round, hexagonal or photographed maze, with its outside sealed."""

import numpy as np

from ...maze import count_beside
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
    outside = outside_of(walls, passage)
    floors = label(~walls & ~outside)
    roomy = np.isin(floors, floors[~grown(walls | outside, passage // 4)])  # and no mere sliver
    roomy |= largest(floors > 0)
    rim = ~outside & (count_beside(~outside) < 4)
    doors = roomy & rim
    # A wide gap may lead into several passages, which a strip of the outside has to join.
    for reach in passage // 2, passage, 3 * passage // 2:
        porches = grown(doors, reach) & outside
        main = largest(~walls & ~outside | porches)
        if len(middles := _middles(label(grown(doors, reach)) * (doors & main))) == 2:
            break
    if main.sum() < 0.35 * np.count_nonzero(~outside) or outside.mean() > 0.7:
        return None
    if 2 * doors.sum() > rim.sum():  # there is no outer wall to have gaps
        middles = []
    least = -(-max(walls.shape) // _MOST_TILES)
    for step in range(max(least, passage // 3), least - 1, -1):
        clear = ~pooled(~main, step)
        joined, inside = largest(clear), pooled(main & ~outside, step)
        reaches_all = grown(joined, 2 + passage // (2 * step))[inside].all()
        if reaches_all and np.count_nonzero(clear & inside & ~joined) * step < 2 * passage:
            solid = ~joined & pooled(~roomy | main, step)  # floor that is shut off stays floor
            gaps = [nearest(joined, y // step, x // step) for y, x in middles]
            rows, cols = (
                side.start + step * shrink * np.arange(count + 1)
                for side, count in zip(box, solid.shape, strict=True)
            )
            how = f"on a coarse grid of {plural(step * shrink, 'pixel')} a tile"
            return TiledPicture(shades, solid, rows, cols, how, gaps=gaps, is_coarse=True)
    return None


def _middles(groups: np.ndarray) -> list[tuple[int, int]]:
    """The middle pixel of each of the first few numbered groups."""
    cells = (np.flatnonzero(groups == number) for number in np.unique(groups[groups > 0])[:9])
    return [divmod(int(group[len(group) // 2]), groups.shape[1]) for group in cells]
