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


def lay_mud(site: WorkGrid, share: float) -> Work[None]:
    """Turn that share of the floor to mud. The ends and the stairs stay dry."""
    tiles, roll, mud = site.tiles.data, site.dice.roll, Tile.MUD.value
    ends = (site.start, site.goal)
    floor = yield from site.find(lambda span: site.tiles[span] == FLOOR)
    quota = round(share * (len(floor) - len(ends)))
    smallest = 3 + isqrt(site.area) // 16  # tiles in a patch: larger mazes get larger ones
    for source in site.dice.deal(floor):
        if not quota:
            return
        edge = [source]
        site.waiting, site.line = edge.copy, "pick"
        enough = max(0, quota - smallest - roll() % (2 * smallest))
        while edge and quota > enough:
            cell = edge.pop(roll() % len(edge))
            if tiles[cell] == FLOOR and cell not in ends:
                tiles[cell] = mud
                quota -= 1
                edge += [cell + side for side in site.sides if tiles[cell + side] == FLOOR]
                site.current, site.line = cell, "spread"
            yield None
