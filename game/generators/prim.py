"""Prim's algorithm, with chance in place of weights: the maze grows outwards from one room."""

from array import array

from ..machine import Work
from .phase import Generator, Script, WorkingData
from .work_grid import DONE, FLOOR, NEW, WAITING, Floor, WorkGrid


def prim(grid: WorkGrid, floor: Floor) -> Work[None]:
    """Join a random room of the frontier to the maze, and add its neighbours to the frontier."""
    yield from grid.mark_rooms_new(floor)
    tiles, marks, roll = grid.tiles.data, grid.marks.data, grid.rng.roll
    orders = grid.orders
    frontier = array("i", [grid.random_room(floor)])
    grid.waiting = lambda: frontier
    while frontier:
        pick = roll() % len(frontier)
        room, frontier[pick] = frontier[pick], frontier[-1]
        frontier.pop()
        door = room  # the very first room has no maze to join
        for side in orders[roll() % len(orders)]:
            beyond = room + 2 * side
            if marks[beyond] == DONE:
                door = room + side
            elif marks[beyond] == NEW:
                marks[beyond] = WAITING
                frontier.append(beyond)
        tiles[room] = tiles[door] = FLOOR
        marks[room] = DONE
        grid.current, grid.line = room, "first" if door == room else "join"
        yield None


PRIM = Generator(
    "Prim",
    "many short dead ends",
    Script(
        "Carving",
        WorkingData.FRONTIER,
        {
            "first": "open a random room",
            "loop": "while there is a frontier:",
            "pick": "  take a random room off it",
            "join": "  dig from it into the maze",
            "add": "  add its new neighbours",
        },
    ),
    prim,
    steps=lambda floor: floor.rows * floor.cols,
    keeps_to_outline=True,
)
