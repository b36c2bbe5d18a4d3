"""Tunnels: joining the pieces of a floor, so that every open tile can be reached."""

from collections import deque

import numpy as np

from ..machine import CHORE, Work
from ..maze import Cell
from .phase import Script, WorkingData
from .work_grid import CHANGED, FLOOR, Floor, WorkGrid, slices

TUNNELS = Script(
    "Joining up",
    WorkingData.QUEUE,
    {
        "loop": "for each open tile that is dry:",
        "dig": "  tunnel north and west to water",
        "flood": "  flood all that it leads to",
    },
)


def dig_tunnels(site: WorkGrid, floor: Floor) -> Work[None]:
    """Tiles are taken in reading order, so every open tile to the north or west is flooded."""
    corner, marks = floor.room(0, 0), site.marks.data
    site.tiles[corner] = FLOOR
    if site.goal in floor.cells:
        site.tiles[site.goal] = FLOOR
    if site.layers > 1:  # a room that all floors have, so that stairs always fit
        site.tiles[corner : corner + 3] = FLOOR
    yield from _flood(site, corner)
    for span in slices(floor.cells, 1 << 13):
        dry = np.flatnonzero(site.is_open(span) & (site.marks[span] != CHANGED)) + span.start
        for cell in dry.tolist():
            if not marks[cell]:
                yield from _tunnel(site, cell)
                yield from _flood(site, cell)
        yield CHORE


def _tunnel(site: WorkGrid, cell: Cell) -> Work[None]:
    tiles, marks = site.tiles.data, site.marks.data
    site.line = "dig"
    while not any(marks[cell + side] for side in site.sides):
        ways = [way for way in (cell - site.cols, cell - 1) if site.is_inside(way)]
        site.current = cell = ways[site.dice.roll() % len(ways)]
        tiles[cell] = FLOOR
        yield None


def _flood(site: WorkGrid, source: Cell) -> Work[None]:
    tiles, marks, sides = site.tiles.data, site.marks.data, site.sides
    queue = deque([source])
    marks[source] = CHANGED
    site.waiting, site.line = lambda: queue, "flood"
    while queue:
        site.current = cell = queue.popleft()
        for side in sides:
            beside = cell + side
            if tiles[beside] and not marks[beside]:
                marks[beside] = CHANGED
                queue.append(beside)
        yield None
