"""A cellular automaton: noise settles into rock and caverns as tiles copy their neighbours."""

import numpy as np

from ..machine import CHORE, Work
from ..maze import Tiles
from .phase import Generator, Script, WorkingData
from .scatter import sprinkle
from .work_grid import FLOOR, Floor, WorkGrid, slices

ROCK = 0.4  # the share of the noise, which the rounds change little when they add pillars
ROUNDS = 5


def caves(grid: WorkGrid, floor: Floor) -> Work[None]:
    wanted = ROCK if grid.wall_share is None else grid.wall_share
    pillars = wanted >= ROCK
    # Smoothing alone widens any lead that rock or floor has, about threefold.
    noise = ROCK + (wanted - ROCK) / 3 if pillars else 0.5 + (wanted - 0.5) / 3
    yield from sprinkle(grid, floor, noise)
    plane = grid.tiles.reshape(grid.shape)[floor.layer]
    for left in reversed(range(ROUNDS)):
        yield from _settle(grid, floor, pillars and left > 0)
        plane[1:3, 1:3] = plane[-3:-1, -3:-1] = FLOOR  # so that caverns form around both ends


def _settle(grid: WorkGrid, floor: Floor, pillars: bool) -> Work[None]:
    """One round. Every tile looks at the floor as it was before the round."""
    margin = 2 * grid.cols + 2  # of rock, above and below
    before = np.zeros(grid.area + 2 * margin, np.uint8)
    shift = margin - floor.cells.start
    for span in slices(floor.cells, 1 << 20):
        before[span.start + shift : span.stop + shift] = grid.tiles[span]
        yield CHORE
    grid.line = "pillars" if pillars else "smooth"
    for band in floor.bands():
        there = slice(band.start + shift, band.stop + shift)
        is_open = _open_within(1, before, there, grid.cols) >= 5
        if pillars:
            is_open &= _open_within(2, before, there, grid.cols) < 22
        grid.tiles[band] = is_open & grid.inside(band)
        yield None
        yield CHORE


def _open_within(reach: int, tiles: Tiles, span: slice, cols: int) -> Tiles:
    """For each cell, the open tiles in the square that reaches that far around it."""
    count = np.zeros(span.stop - span.start, np.uint8)
    for down in range(-reach, reach + 1):
        for offset in range(down * cols - reach, down * cols + reach + 1):
            count += tiles[span.start + offset : span.stop + offset]
    return count


CAVES = Generator(
    "Caves",
    "open caverns",
    Script(
        "Settling",
        WorkingData.NONE,
        {
            "sprinkle": "make each tile rock, by chance",
            "loop": "five times, for each tile:",
            "smooth": "  become what most around it are",
            "pillars": "  at first, also break up wide spaces",
        },
    ),
    caves,
    steps=lambda floor: (1 + ROUNDS) * len(floor.bands()),
    perfect=False,
)
