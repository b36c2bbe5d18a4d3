"""Even sizes. Rooms and doors fill an odd number of tiles, so one line of rooms is made wider.

The doors between the wide rooms stay one tile wide, and take the left and the right in turn.
So no wall gets thicker, no loop appears, and the seam is hard to spot:

    #.#        #.##
    #..        #...
    #.#   to   ##.#
    ..#        ...#
"""

import numpy as np

from ..machine import CHORE, Work
from ..maze import Tiles
from .phase import Script, WorkingData
from .work_grid import FLOOR, SLICE, WALL, WorkGrid, slices

STRETCHING = Script(
    "Stretching", WorkingData.NONE, {"stretch": "widen one line of rooms to fill an even size"}
)


def stretch(grid: WorkGrid) -> Work[None]:
    shape = grid.shape
    row, col = _seam(grid.rows), _seam(grid.cols)
    for tiles, wings in zip(grid.tiles.reshape(shape), grid.wings.reshape(shape), strict=True):
        if grid.cols % 2 == 0:
            yield from _widen(tiles, wings, col, _doors(grid.rows, row, widened=False))
        if grid.rows % 2 == 0:
            yield from _widen(tiles.T, wings.T, row, _doors(grid.cols, col, grid.cols % 2 == 0))
        if grid.rows % 2 == grid.cols % 2 == 0:
            tiles[row + 1, col + 1] = WALL  # where the seams cross, four tiles would be a loop
    grid.line = "stretch"
    yield None


def _seam(side: int) -> int:
    """The middle line of rooms. It is never the last, so the goal's room stays as it is."""
    return (side - 3) // 4 * 2 + 1


def _doors(side: int, crossing: int, widened: bool) -> tuple[slice, ...]:
    """The doors along a seam, by turns, counted from the crossing: two left, then two right."""
    after = crossing + 1 + widened
    return (
        slice((crossing - 1) % 4, crossing, 4),
        slice(after, side, 4),
        slice((crossing + 1) % 4, crossing, 4),
        slice(after + 2, side, 4),
    )


def _widen(tiles: Tiles, wings: Tiles, seam: int, doors: tuple[slice, ...]) -> Work[None]:
    """Double the column `seam`, pushing the rest to the right over the spare column."""
    rows, cols = tiles.shape
    for band in slices(range(rows), SLICE // cols + 1):
        for plane in (tiles, wings):
            plane[band, seam + 1 :] = plane[band, seam:-1]
        tiles[band, seam + 1] = np.minimum(tiles[band, seam], FLOOR)  # stairs are not doubled
        yield CHORE
    for walled, lines in zip((seam + 1, seam + 1, seam, seam), doors, strict=True):
        tiles[lines, walled] = WALL
        yield CHORE
