"""Kruskal's algorithm: many small mazes merge into one."""

from functools import partial

from ..machine import CHORE, Work
from .phase import Generator, Script, WorkingData
from .sets import Sets
from .work_grid import FLOOR, Floor, WorkGrid, slices


def kruskal(grid: WorkGrid, floor: Floor) -> Work[None]:
    """Try the doors in random order, and open each one that joins two sets of rooms."""
    tiles = grid.tiles.data
    grid.sets = sets = Sets(len(grid.cells), count=0)
    for span in slices(floor.cells):
        grid.tiles[span] = rooms = grid.rooms(span)
        sets.count += int(rooms.sum())
        yield CHORE
    grid.line = "first"
    yield None
    doors = yield from grid.find(partial(grid.exposed, 2), floor.cells)
    for door in grid.rng.deal(doors):
        side = 1 if tiles[door + 1] else grid.cols
        grid.current, grid.line = door, "keep"
        if sets.join(door - side, door + side):
            tiles[door] = FLOOR
            grid.line = "join"
        yield None
        if sets.count == 1:
            return


KRUSKAL = Generator(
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
