"""Density: bringing the share of wall inside the border to what was asked for."""

from ..machine import Work
from .filling import fill_in
from .phase import Script, WorkingData
from .thinning import knock_out
from .work_grid import WorkGrid

TOLERANCE = 0.02

DENSITY = Script(
    "Setting the density",
    WorkingData.DEAD_ENDS,
    {
        "pick": "too dense: pick walls at random,",
        "knock": "  and knock them out",
        "tree": "too open: flood from the start,",
        "dig": "  shorten the route if need be,",
        "fill": "  and fill in dead ends at random",
    },
)


def set_density(grid: WorkGrid, density: float) -> Work[None]:
    inside = grid.inner_size
    wanted = inside - round(density * inside)
    open_tiles = yield from grid.count(grid.is_open)
    if open_tiles < wanted:
        yield from knock_out(grid, wanted - open_tiles)
    elif open_tiles > wanted:
        yield from fill_in(grid, open_tiles - wanted, open_tiles)
    open_tiles = yield from grid.count(grid.is_open)
    reached = 1 - open_tiles / inside
    if open_tiles != wanted:
        grid.note = f"density {density:g} can't be reached: at {reached:.3f} only a route is left"
    elif abs(reached - density) > TOLERANCE:
        grid.note = f"density {density:g} can't be reached at this size: {reached:.3f} is nearest"
