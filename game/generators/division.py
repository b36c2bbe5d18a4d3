"""Recursive division: the one generator that adds walls. Its recursion is an explicit stack."""

from ..machine import CHORE, Work
from ..maze import Cell
from .phase import Generator, Script, WorkingData
from .work_grid import FLOOR, WALL, Floor, WorkGrid, slices

Chamber = tuple[Cell, Cell]
"""A rectangle of rooms, by its top-left and its bottom-right room."""


def divide(grid: WorkGrid, floor: Floor) -> Work[None]:
    """Split a chamber with a wall that has one gap, then split both halves."""
    for span in slices(floor.cells):
        row, col = grid.places(span)
        grid.tiles[span] = grid.inside(span) & (row < 2 * floor.rows) & (col < 2 * floor.cols)
        yield CHORE
    grid.chambers = stack = [(floor.room(0, 0), floor.room(floor.rows - 1, floor.cols - 1))]
    grid.line = "first"
    yield None
    grid.line = "split"
    while stack:
        stack += _split(grid, *stack.pop())
        yield None


def _split(grid: WorkGrid, first: Cell, last: Cell) -> list[Chamber]:
    """Build the wall across the shorter way. Returns the halves that are more than a corridor."""
    roll = grid.rng.roll
    height, width = divmod((last - first) // 2, grid.cols)  # in doors: one less than in rooms
    if height > width or (height == width and roll() % 2):
        across, depth, along, length = grid.cols, height, 1, width
    else:
        across, depth, along, length = 1, width, grid.cols, height
    before = roll() % depth
    head = first + (2 * before + 1) * across
    tail = head + 2 * length * along
    grid.current = gap = head + 2 * (roll() % (length + 1)) * along
    grid.tiles[head : tail + 1 : along] = WALL
    grid.tiles[gap] = FLOOR
    halves = [(head + across, last)] if before < depth - 1 else []
    return [*halves, (first, tail - across)] if before else halves


DIVISION = Generator(
    "Division",
    "long walls and nested chambers",
    Script(
        "Building walls",
        WorkingData.CHAMBERS,
        {
            "first": "push the floor, as one chamber",
            "loop": "while the stack is not empty:",
            "pop": "  pop a chamber",
            "split": "  wall it in two, with one gap",
            "push": "  push each half, unless a corridor",
        },
    ),
    divide,
    steps=lambda floor: 0.45 * floor.rows * floor.cols,
)
