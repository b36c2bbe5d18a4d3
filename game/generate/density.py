"""Density: bringing the share of wall inside the border to what was asked for."""

import numpy as np

from game.generate.filling import fill_in
from game.generate.site import SLICE, Site, slices
from game.generate.stage import Script
from game.generate.thinning import knock_out
from game.machine import CHORE, Work

TOLERANCE = 0.02

DENSITY = Script(
    "Setting the density",
    "dead ends",
    {
        "pick": "too dense: pick walls at random,",
        "knock": "  and knock them out",
        "tree": "too open: flood from the start,",
        "dig": "  shorten the route if need be,",
        "fill": "  and fill in dead ends at random",
    },
)


def set_density(site: Site, density: float) -> Work[None]:
    inside = site.layers * (site.rows - 2) * (site.cols - 2)
    wanted = inside - round(density * inside)
    open_tiles = yield from _count_open(site)
    if open_tiles < wanted:
        yield from knock_out(site, wanted - open_tiles)
    elif open_tiles > wanted:
        yield from fill_in(site, open_tiles - wanted, open_tiles)
    open_tiles = yield from _count_open(site)
    reached = 1 - open_tiles / inside
    if open_tiles != wanted:
        site.note = f"density {density:g} can't be reached: at {reached:.3f} only a route is left"
    elif abs(reached - density) > TOLERANCE:
        site.note = f"density {density:g} can't be reached at this size: {reached:.3f} is nearest"


def _count_open(site: Site) -> Work[int]:
    count = 0
    for span in slices(site.cells, 16 * SLICE):
        count += int(np.count_nonzero(site.tiles[span]))
        yield CHORE
    return count
