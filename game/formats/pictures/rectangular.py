"""The tiles of a maze whose walls run along rows and columns."""

import math
from dataclasses import replace
from operator import attrgetter

import numpy as np

from ...maze import Mask, count_beside
from ...text import plural
from .lattice import Lattice, fit_lattice
from .locating import WallParts, is_skewed, likely_boxes, without_overhang
from .regions import Box, bounds, label, thickness, whole
from .shades import THIN, Shades
from .tiled import Border, TiledPicture, border_of

_THRESHOLDS = 0.5, 0.7, 0.3  # the usual one, one for pale walls, and one that skips a grey route
_FEW_FLAWS = 8  # sides of rooms, of which a mark hides a part
_TINY = 64  # pixels a side


def read_rectangular(shades: Shades) -> TiledPicture | None:
    """None if no rows and columns fit."""
    walls = shades.walls()
    if not walls.any():
        return None
    exact = _pixel_for_pixel(shades, walls)
    if shades.is_ruled:
        return exact
    wall, passage = thickness(walls), thickness(~walls)
    if exact and _has_tile_wide_parts(exact, wall, passage):
        return exact
    best = None
    for threshold in _THRESHOLDS:
        tiled = _best_fit(shades, threshold)
        best = max(filter(None, [best, tiled]), key=attrgetter("border", "is_steady"), default=None)
        if best and best.border >= Border.CLOSED and best.is_steady:
            break
    if best and _is_misled_by_skew(best, walls):
        return None
    if best or exact is None:
        return best
    # Any clean drawing could be read pixel for pixel, so that needs some sign that it is meant.
    is_walled = exact.border > Border.OPEN and wall <= 3 and not shades.is_light
    is_enlarged = np.diff(exact.row_edges)[0] > 1
    return exact if is_walled or is_enlarged or max(walls.shape) <= _TINY else None


def _is_misled_by_skew(tiled: TiledPicture, walls: Mask) -> bool:
    """In a skewed photograph, rows and columns may fit only a part, or miss the outer wall."""
    main = walls[likely_boxes(walls)[0]]
    is_walled = tiled.border >= Border.CLOSED and len(tiled.gaps) != 1
    is_whole = np.count_nonzero(walls[tiled.box]) > 0.95 * np.count_nonzero(main)
    return not (tiled.is_steady and is_walled and is_whole) and is_skewed(main)


def _pixel_for_pixel(shades: Shades, walls: Mask) -> TiledPicture | None:
    """A picture in just two shades, at a whole number of pixels a tile, less any margin."""
    if not shades.is_ruled and not shades.is_crisp(within=0.2):
        return None
    for box in (bounds(walls), whole(walls)):
        part = walls[box]
        changes = [np.flatnonzero((m[1:] != m[:-1]).any(axis=1)) + 1 for m in (part, part.T)]
        step = 1 if shades.is_ruled else math.gcd(*part.shape, *np.concatenate(changes).tolist())
        rows, cols = (np.arange(side.start, side.stop + 1, step) for side in box)
        solid = part[::step, ::step]
        how = "a tile for each cell" if shades.is_ruled else f"{plural(step, 'pixel')} a tile"
        tiled = TiledPicture(shades, solid, rows, cols, how, *border_of(solid))
        if tiled.border > Border.OPEN:  # without a wall round it, the margin is floor
            break
    return tiled


def _has_tile_wide_parts(tiled: TiledPicture, wall: int, passage: int) -> bool:
    """Whether its two gaps, or else its walls and passages, are one tile wide."""
    floor, tile = ~tiled.solid, int(np.diff(tiled.row_edges)[0])
    gaps = np.count_nonzero(floor[1:-1, [0, -1]]) + np.count_nonzero(floor[[0, -1], 1:-1])
    are_specks = min(wall, passage) >= 8 * tile or not count_beside(floor).take(tiled.gaps).all()
    has_narrow_gaps = bool(gaps == 2) and not are_specks
    return max(wall, passage) < 2 * tile or (tiled.border is Border.TWO_GAPS and has_narrow_gaps)


def _best_fit(shades: Shades, threshold: float) -> TiledPicture | None:
    """The likeliest part of the picture that has a wall round it, or else the widest that fits."""
    walls = shades.walls(threshold)
    if not walls.any():
        return None
    parts = WallParts(walls)
    main, *wider = parts.likely_boxes()
    trimmed = without_overhang(walls, main)
    loses_little = np.count_nonzero(walls[trimmed]) > 0.95 * np.count_nonzero(walls[main])
    boxes = [trimmed, main] if loses_little else [main, trimmed]
    boxes += [*wider, bounds(walls), whole(walls)]
    is_thin = thickness(walls[main]) <= min(THIN, thickness(~walls[main]) / 2)
    flaws = _FEW_FLAWS if is_thin and shades.hues is not None else 0
    best = core = None
    if (box := parts.core_box()) != main and (lattice := fit_lattice(walls[box])):
        core = _tiled(shades, lattice, box, threshold)  # without a band or a picture close by
        is_most = 2 * walls[box].size > walls[main].size
        if is_most and core.border is Border.CLOSED and not core.gaps:
            return core
    for number, box in enumerate(boxes):
        if box in boxes[:number] or (lattice := fit_lattice(walls[box], flaws)) is None:
            continue
        tiled = _tiled(shades, lattice, box, threshold)
        tiled.is_steady &= not flaws or lattice.fits(walls[box])
        if min(tiled.solid.shape) < 5 and walls[box].size < walls.size / 4:
            continue  # a letter or an icon
        needed = Border.CLOSED if loses_little else Border.TWO_GAPS
        if box == trimmed != main and tiled.border < needed:
            continue  # what was trimmed off may be part of an open maze
        if tiled.border >= Border.CLOSED:
            return tiled
        if best is None or best.border is Border.OPEN:
            best = tiled
    is_open = best and best.border is Border.OPEN
    return core if is_open and core and core.border is Border.TWO_GAPS else best


def _tiled(shades: Shades, lattice: Lattice, box: Box, threshold: float) -> TiledPicture:
    solid, is_steady = _steady_tiles(shades.part(box), lattice, threshold)
    rows, cols = lattice.rows.edges + box[0].start, lattice.cols.edges + box[1].start
    unit = "room" if lattice.has_rooms else "tile"
    how = f"{plural(round(lattice.cols.spacing), 'pixel')} a {unit}"
    tiled = TiledPicture(shades, solid, rows, cols, how).part(lattice.within_outer_wall(solid))
    return replace(tiled, is_steady=is_steady)


def _steady_tiles(shades: Shades, lattice: Lattice, threshold: float) -> tuple[Mask, bool]:
    """The tiles, and whether other thresholds than the one that they were fitted at agree."""
    fitted, darker, lighter, lightest = (
        lattice.tiles(shades.walls(each)) for each in (threshold, 0.4, 0.65, 0.78)
    )

    def change(one: Mask, other: Mask) -> float:
        return float((one != other)[~lattice.posts].mean())

    if not change(lighter, lightest):  # a thin line comes out pale, but shows at both of these
        plain = fitted if threshold <= 0.5 else lattice.tiles(shades.walls())
        shuts_off = label(~lighter).max() > label(~plain).max()  # as the rim of a mark would
        return lighter, change(fitted, lighter) < 0.1 and not shuts_off
    # Very many more walls at the lightest threshold are only the grid lines or the paper's grain.
    agree = not change(darker, fitted) and not change(fitted, lighter)
    return fitted, agree and change(lighter, lightest) > 0.05
