"""The backtracker: depth-first search that digs its own corridors."""

from array import array

from ..machine import Work
from .phase import Generator, Script, WorkingData
from .work_grid import FLOOR, NEW, WAITING, Floor, WorkGrid


def backtrack(site: WorkGrid, floor: Floor) -> Work[None]:
    """Dig on to a new room for as long as there is one, and back up when there is none."""
    yield from site.mark_rooms_new(floor)
    tiles, marks, roll = site.tiles.data, site.marks.data, site.dice.roll
    orders = site.orders
    first = site.random_room(floor)
    tiles[first], marks[first] = FLOOR, WAITING
    stack = array("i", [first])
    site.waiting, site.current, site.line = lambda: stack, first, "first"
    yield None
    while stack:
        room = stack[-1]
        for side in orders[roll() % len(orders)]:
            door = room + side
            beyond = door + side
            if marks[beyond] == NEW:
                tiles[door] = tiles[beyond] = FLOOR
                marks[door] = marks[beyond] = WAITING
                stack.append(beyond)
                site.current, site.line = beyond, "push"
                break
        else:
            stack.pop()
            site.current = back = stack[-1] if stack else room
            marks[room] = marks[(room + back) // 2] = 0
            site.line = "pop"
        yield None


BACKTRACKER = Generator(
    "backtracker",
    "Backtracker",
    "long, winding corridors",
    Script(
        "Carving",
        WorkingData.STACK,
        {
            "first": "push a random room",
            "loop": "while the stack is not empty:",
            "test": "  if its top has a new neighbour:",
            "push": "    dig to one, and push it",
            "pop": "  else: pop (backtrack)",
        },
    ),
    backtrack,
    steps=lambda floor: 2 * floor.rows * floor.cols,
    keeps_to_outline=True,
)
