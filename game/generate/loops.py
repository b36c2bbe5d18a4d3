"""Loops: knocking dead ends through, so that there is more than one route."""

from itertools import permutations

from game.generate.site import CHANGED, FLOOR, Site
from game.generate.stage import Script
from game.machine import Work
from game.maze import Cell

LOOPS = Script(
    "Opening loops",
    "",
    {
        "loop": "until enough dead ends are open:",
        "pick": "  pick a random dead end",
        "open": "  knock through one of its walls",
    },
)


def open_dead_ends(site: Site, share: float) -> Work[None]:
    tiles, marks, roll = site.tiles.data, site.marks.data, site.dice.roll
    orders = list(permutations(site.sides))
    quota = None
    # Doors between wings are the last resort, since they let a route skip stairs.
    for across_wings in (False, True):
        ends = yield from site.find(
            lambda span: (site.tiles[span] == FLOOR) & (site.open_sides(span) == 1)
        )
        if quota is None:
            quota = max(1, round(share * len(ends)))
        for end in site.dice.deal(ends):
            site.current, site.line = end, "pick"
            side = _way_out(site, tiles, end, orders[roll() % 24], across_wings)
            if side:
                quota -= 1 + _is_dead_end(tiles, end + 2 * side, site.cols)
                tiles[end + side], marks[end + side] = FLOOR, CHANGED
                site.wings[end + side] = site.wings[end]
                site.line = "open"
            yield None
            if quota <= 0:
                return


def _is_dead_end(tiles: memoryview, cell: Cell, cols: int) -> bool:
    beside = tiles[cell - cols], tiles[cell + 1], tiles[cell + cols], tiles[cell - 1]
    return tiles[cell] == FLOOR and beside.count(0) == 3


def _way_out(
    site: Site, tiles: memoryview, end: Cell, order: tuple[int, ...], across_wings: bool
) -> int:
    """The first side of a dead end on which one tile of wall hides a corridor, or else 0."""
    if not _is_dead_end(tiles, end, site.cols):  # it has been opened from the other side
        return 0
    for side in order:
        door, beyond = end + side, end + 2 * side
        across = site.cols + 1 - abs(side)
        if (
            not tiles[door]
            and site.is_inside(door)
            and tiles[beyond]
            and not (tiles[door - across] or tiles[door + across])
            and (across_wings or site.wings[beyond] == site.wings[end])
        ):
            return side
    return 0
