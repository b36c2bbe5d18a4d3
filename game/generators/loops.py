"""Loops: knocking dead ends through, so that there is more than one route."""

from ..machine import Work
from ..maze import Cell
from ..text import plural
from .phase import Script, WorkingData
from .work_grid import CHANGED, FLOOR, WorkGrid

USUAL_LOOPS = 0.5

LOOPS = Script(
    "Opening loops",
    WorkingData.NONE,
    {
        "loop": "until enough dead ends are open:",
        "pick": "  pick a random dead end",
        "open": "  knock through one of its walls",
    },
)


def open_dead_ends(grid: WorkGrid, share: float) -> Work[None]:
    """Open that share of the dead ends, and at least one."""
    tiles, marks, roll = grid.tiles.data, grid.marks.data, grid.rng.roll
    orders = grid.orders
    ends = yield from grid.find(grid.dead_ends)
    quota = max(1, round(share * len(ends)))
    for end in grid.rng.deal(ends):
        grid.current, grid.line = end, "pick"
        # It may have been opened from the other side by now.
        still_dead = _is_dead_end(tiles, end, grid.cols)
        if still_dead and (side := _way_out(grid, end, orders[roll() % len(orders)])):
            quota -= 1 + _is_dead_end(tiles, end + 2 * side, grid.cols)
            tiles[end + side], marks[end + side] = FLOOR, CHANGED
            grid.line = "open"
        yield None
        if quota <= 0:
            return
    # Caves and scatter seldom meet even the usual share, which is no news to one who named none.
    if share > USUAL_LOOPS and (left := (yield from grid.count_dead_ends())):
        ends_left = plural(left, "dead end")
        grid.note = f"loops {share:g} can't be reached: no wall can be opened at {ends_left}"


def _is_dead_end(tiles: memoryview, cell: Cell, cols: int) -> bool:
    beside = tiles[cell - cols], tiles[cell + 1], tiles[cell + cols], tiles[cell - 1]
    return tiles[cell] == FLOOR and beside.count(0) == 3


def _way_out(grid: WorkGrid, end: Cell, order: tuple[int, ...]) -> int:
    """The first side on which a thin wall hides a corridor, or else 0.

    A wall between wings stays shut: a door in it would let the route skip the stairs.
    """
    tiles, wings = grid.tiles.data, grid.wings.data
    for side in order:
        door, beyond = end + side, end + 2 * side
        across = grid.cols + 1 - abs(side)
        if (
            not tiles[door]
            and grid.is_inside(door)
            and tiles[beyond]
            and not (tiles[door - across] or tiles[door + across])
            and wings[beyond] == wings[end]
        ):
            return side
    return 0
