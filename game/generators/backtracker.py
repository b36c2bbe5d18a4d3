"""The backtracker: depth-first search that digs its own corridors."""

from array import array

from ..machine import Work
from .phase import Generator, Script, WorkingData
from .work_grid import FLOOR, NEW, WAITING, Floor, WorkGrid


def backtrack(grid: WorkGrid, floor: Floor) -> Work[None]:
    """Dig on to a new room for as long as there is one, and back up when there is none."""
    yield from grid.mark_rooms_new(floor)
    tiles, marks, roll = grid.tiles.data, grid.marks.data, grid.rng.roll
    orders = grid.orders
    first = grid.random_room(floor)
    tiles[first], marks[first] = FLOOR, WAITING
    stack = array("i", [first])
    grid.waiting, grid.current, grid.line = lambda: stack, first, "first"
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
                grid.current, grid.line = beyond, "push"
                break
        else:
            stack.pop()
            grid.current = back = stack[-1] if stack else room
            marks[room] = marks[(room + back) // 2] = 0
            grid.line = "pop"
        yield None


BACKTRACKER = Generator(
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
