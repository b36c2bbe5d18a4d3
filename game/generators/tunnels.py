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
        "loop": "for each open tile not flooded:",
        "dig": "  tunnel north and west to a flood",
        "flood": "  flood all that it leads to",
    },
)


def dig_tunnels(grid: WorkGrid, floor: Floor) -> Work[None]:
    """Tiles are taken in reading order, so every open tile to the north or west is flooded."""
    corner, marks = floor.room(0, 0), grid.marks.data
    grid.tiles[corner] = FLOOR
    if grid.goal in floor.cells:
        grid.tiles[grid.goal] = FLOOR
    if grid.layers > 1:  # a room that all floors have, so that stairs always fit
        grid.tiles[corner : corner + 3] = FLOOR
    yield from _flood(grid, corner)
    for span in slices(floor.cells, 1 << 13):
        apart = np.flatnonzero(grid.is_open(span) & (grid.marks[span] != CHANGED)) + span.start
        for cell in apart.tolist():
            if not marks[cell]:
                yield from _tunnel(grid, cell)
                yield from _flood(grid, cell)
        yield CHORE


def _tunnel(grid: WorkGrid, cell: Cell) -> Work[None]:
    tiles, marks = grid.tiles.data, grid.marks.data
    grid.line = "dig"
    while not any(marks[cell + side] for side in grid.sides):
        ways = [way for way in (cell - grid.cols, cell - 1) if grid.is_inside(way)]
        grid.current = cell = ways[grid.rng.roll() % len(ways)]
        tiles[cell] = FLOOR
        yield None


def _flood(grid: WorkGrid, source: Cell) -> Work[None]:
    tiles, marks, sides = grid.tiles.data, grid.marks.data, grid.sides
    queue = deque([source])
    marks[source] = CHANGED
    grid.waiting, grid.line = lambda: queue, "flood"
    while queue:
        grid.current = cell = queue.popleft()
        for side in sides:
            beside = cell + side
            if tiles[beside] and not marks[beside]:
                marks[beside] = CHANGED
                queue.append(beside)
        yield None
