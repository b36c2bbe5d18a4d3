"""Walls dropped at random, as on the grids of the path-finding textbooks."""

from ..machine import CHORE, Work
from .phase import Generator, Script, WorkingData
from .work_grid import Floor, WorkGrid

WALLS = 0.36  # the share of wall when no density is asked for
MOST_WALLS = 0.5  # beyond it only crumbs of floor are left, so a later phase fills in the rest


def scatter(grid: WorkGrid, floor: Floor) -> Work[None]:
    share = WALLS if grid.wall_share is None else min(grid.wall_share, MOST_WALLS)
    yield from sprinkle(grid, floor, share)


def sprinkle(grid: WorkGrid, floor: Floor, share: float) -> Work[None]:
    """Make each tile inside the border a wall with the chance `share`, and else floor."""
    grid.line = "sprinkle"
    for band in floor.bands():
        grid.tiles[band] = grid.inside(band) & ~grid.rng.chances(band.stop - band.start, share)
        yield None
        yield CHORE


SCATTER = Generator(
    "Scatter",
    "walls dropped at random",
    Script(
        "Scattering",
        WorkingData.NONE,
        {"loop": "for each tile:", "sprinkle": "  make it wall or floor, by chance"},
    ),
    scatter,
    steps=lambda floor: len(floor.bands()),
    perfect=False,
)
