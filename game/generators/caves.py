"""A cellular automaton: noise settles into rock and caverns as tiles copy their neighbours."""

import numpy as np

from ..machine import CHORE, Work
from ..maze import Tiles
from .phase import Generator, Script, WorkingData
from .scatter import sprinkle
from .work_grid import FLOOR, Floor, WorkGrid, slices

ROCK = 0.4  # the share of the noise, which the rounds change little when they add pillars
ROUNDS = 5


def caves(site: WorkGrid, floor: Floor) -> Work[None]:
    wanted = ROCK if site.wall_share is None else site.wall_share
    pillars = wanted >= ROCK
    # Smoothing alone widens any lead that rock or floor has, about threefold.
    noise = ROCK + (wanted - ROCK) / 3 if pillars else 0.5 + (wanted - 0.5) / 3
    yield from sprinkle(site, floor, noise)
    plane = site.tiles.reshape(site.layers, site.rows, site.cols)[floor.layer]
    for left in reversed(range(ROUNDS)):
        yield from _settle(site, floor, pillars and left > 0)
        plane[1:3, 1:3] = plane[-3:-1, -3:-1] = FLOOR  # so that caverns form around both ends


def _settle(site: WorkGrid, floor: Floor, pillars: bool) -> Work[None]:
    """One round. Every tile looks at the floor as it was before the round."""
    margin = 2 * site.cols + 2  # of rock, above and below
    before = np.zeros(site.area + 2 * margin, np.uint8)
    shift = margin - floor.cells.start
    for span in slices(floor.cells, 1 << 20):
        before[span.start + shift : span.stop + shift] = site.tiles[span]
        yield CHORE
    site.line = "pillars" if pillars else "smooth"
    for band in floor.bands():
        there = slice(band.start + shift, band.stop + shift)
        is_open = _open_within(1, before, there, site.cols) >= 5
        if pillars:
            is_open &= _open_within(2, before, there, site.cols) < 22
        site.tiles[band] = is_open & site.inside(band)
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
    "caves",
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
