"""Kruskal's algorithm: many small mazes merge into one."""

from functools import partial

from ..machine import CHORE, Work
from .phase import Generator, Script, WorkingData
from .sets import Sets
from .work_grid import FLOOR, Floor, WorkGrid, slices


def kruskal(site: WorkGrid, floor: Floor) -> Work[None]:
    """Try the doors in random order, and open each one that joins two sets of rooms."""
    tiles = site.tiles.data
    site.sets = sets = Sets(len(site.cells), count=0)
    for span in slices(floor.cells):
        site.tiles[span] = rooms = site.rooms(span)
        sets.count += int(rooms.sum())
        yield CHORE
    site.line = "first"
    yield None
    doors = yield from site.find(partial(site.exposed, 2), floor.cells)
    for door in site.dice.deal(doors):
        side = 1 if tiles[door + 1] else site.cols
        site.current, site.line = door, "keep"
        if sets.join(door - side, door + side):
            tiles[door] = FLOOR
            site.line = "join"
        yield None
        if sets.count == 1:
            return


KRUSKAL = Generator(
    "kruskal",
    "Kruskal",
    "an even mesh of short branches",
    Script(
        "Carving",
        WorkingData.SETS,
        {
            "first": "put each room in a set of its own",
            "loop": "for each wall, in random order:",
            "test": "  if it lies between two sets:",
            "join": "    open it, and merge the sets",
            "keep": "  else: keep it, or a loop forms",
        },
    ),
    kruskal,
    steps=lambda floor: 1.95 * floor.rows * floor.cols,
    keeps_to_outline=True,
)
