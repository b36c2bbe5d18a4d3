"""Eller's algorithm: one row at a time, looking only at the sets of that row."""

from collections import defaultdict

from ..machine import Work
from ..maze import Cell
from .phase import Generator, Script, WorkingData
from .sets import Sets
from .work_grid import FLOOR, Floor, WorkGrid


def eller(grid: WorkGrid, floor: Floor) -> Work[None]:
    """Join some neighbours in the row, then lead every set down, so that none is cut off."""
    grid.sets = sets = Sets(len(grid.cells), count=0)
    for row in range(floor.rows - 1):
        yield from _join_across(grid, sets, floor.row(row), last=False)
        yield from _lead_down(grid, sets, floor.row(row))
    yield from _join_across(grid, sets, floor.row(floor.rows - 1), last=True)


def _join_across(grid: WorkGrid, sets: Sets, row: range, last: bool) -> Work[None]:
    tiles, roll = grid.tiles.data, grid.rng.roll
    grid.line = "last" if last else "across"
    for room in row:
        sets.count += not tiles[room]
        tiles[room] = FLOOR
        if room != row.start and (last or roll() % 2) and sets.join(room - 2, room):
            tiles[room - 1] = FLOOR
        grid.current = room
        yield None


def _lead_down(grid: WorkGrid, sets: Sets, row: range) -> Work[None]:
    tiles, roll, south = grid.tiles.data, grid.rng.roll, grid.cols
    members: dict[Cell, list[Cell]] = defaultdict(list)
    grid.line = "group"
    for room in reversed(row):
        members[sets.find(room)].append(room)
        grid.current = room
        yield None
    grid.line = "down"
    while members:
        _, rooms = members.popitem()
        sure = rooms[roll() % len(rooms)]
        for room in reversed(rooms):
            if room == sure or roll() % 4 == 0:
                sets.count += 1
                sets.join(room, room + 2 * south)
                tiles[room + south] = tiles[room + 2 * south] = FLOOR
            grid.current = room
            yield None


ELLER = Generator(
    "Eller",
    "made one row at a time",
    Script(
        "Carving",
        WorkingData.SETS,
        {
            "loop": "for each row but the last:",
            "across": "  merge some sets with the next",
            "group": "  group its rooms by set",
            "down": "  dig down from each, once or more",
            "last": "merge all sets of the last row",
        },
    ),
    eller,
    steps=lambda floor: (3 * floor.rows - 2) * floor.cols,
)
