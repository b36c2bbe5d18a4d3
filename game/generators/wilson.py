"""Wilson's algorithm: every possible maze is equally likely."""

from math import log

import numpy as np

from ..machine import CHORE, Work
from ..maze import Cell
from .phase import Generator, Script, WorkingData
from .work_grid import DONE, FLOOR, NEW, Floor, WorkGrid


def wilson(grid: WorkGrid, floor: Floor) -> Work[None]:
    """Wander from each room until the maze is hit, then dig the walk without its loops."""
    yield from grid.mark_rooms_new(floor)
    tiles, marks, roll = grid.tiles.data, grid.marks.data, grid.rng.roll
    jumps = [2 * side for side in grid.sides]
    # The way by which the walk last left each room. Writing over it is what erases a loop.
    onward = np.zeros(len(grid.cells), np.int32).data
    # Any room will do, and the middle one is the quickest to stumble on.
    middle = floor.room(floor.rows // 2, floor.cols // 2)
    room = first = middle if grid.is_inside(middle) else floor.cells.start + grid.middle
    tiles[room], marks[room] = FLOOR, DONE
    grid.waiting = lambda: _walk(onward, marks, first, room)
    grid.current, grid.line = room, "first"
    yield None
    for first in floor.rooms():
        if not marks[first]:  # it is outside the outline
            if first % 1024 < 2:
                yield CHORE
            continue
        grid.current = room = first
        grid.line = "loop"
        yield None
        grid.line = "walk"
        while marks[room] == NEW:
            beyond = room + jumps[roll() % 4]
            if marks[beyond]:  # or else it is off the edge
                onward[room] = beyond
                grid.current = room = beyond
                yield None
        grid.line = "dig"
        while first != room:
            tiles[first] = tiles[(first + onward[first]) // 2] = FLOOR
            marks[first] = DONE
            grid.current = first = onward[first]
            yield None


def _walk(onward: memoryview, marks: memoryview, first: Cell, last: Cell) -> list[Cell]:
    """The walk as it stands, with its loops erased."""
    rooms = [first]
    while rooms[-1] != last:
        rooms.append(onward[rooms[-1]])
    return rooms if marks[first] == NEW else []


def _steps(floor: Floor) -> float:
    """A random walk covers a square in n log n steps, but a narrow strip in its length squared."""
    rooms = floor.rows * floor.cols
    return rooms * (2 + 0.8 * log(rooms)) + max(floor.rows, floor.cols) ** 2


WILSON = Generator(
    "Wilson",
    "every maze equally likely",
    Script(
        "Carving",
        WorkingData.WALK,
        {
            "first": "open the middle room",
            "loop": "for each room outside the maze:",
            "walk": "  walk at random, erasing loops,",
            "hit": "    until the maze is hit",
            "dig": "  dig what is left of the walk",
        },
    ),
    wilson,
    _steps,
    keeps_to_outline=True,
    longest_side=10_001,  # a longer strip would take minutes, and the longest would take weeks
)
