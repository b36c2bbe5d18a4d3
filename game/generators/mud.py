"""Mud, in patches."""

from math import isqrt

from ..machine import Work
from ..maze import Tile
from .phase import Script, WorkingData
from .work_grid import FLOOR, WorkGrid

MUD = Script(
    "Laying mud",
    WorkingData.FRONTIER,
    {
        "loop": "until there is enough mud:",
        "pick": "  pick a random dry tile",
        "spread": "  spread a patch from it",
    },
)


def lay_mud(grid: WorkGrid, share: float) -> Work[None]:
    """Turn that share of the floor to mud. The ends and the stairs stay dry."""
    tiles, roll, mud = grid.tiles.data, grid.rng.roll, Tile.MUD.value
    ends = (grid.start, grid.goal)
    floor = yield from grid.find(lambda span: grid.tiles[span] == FLOOR)
    quota = round(share * (len(floor) - len(ends)))
    smallest = 3 + isqrt(grid.area) // 16  # tiles in a patch: larger mazes get larger ones
    for source in grid.rng.deal(floor):
        if not quota:
            return
        edge = [source]
        grid.waiting, grid.line = edge.copy, "pick"
        enough = max(0, quota - smallest - roll() % (2 * smallest))
        while edge and quota > enough:
            cell = edge.pop(roll() % len(edge))
            if tiles[cell] == FLOOR and cell not in ends:
                tiles[cell] = mud
                quota -= 1
                edge += [cell + side for side in grid.sides if tiles[cell + side] == FLOOR]
                grid.current, grid.line = cell, "spread"
            yield None
