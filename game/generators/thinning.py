"""A lower density: knocking walls out, the tidiest first."""

from collections.abc import Iterator
from functools import partial

from ..machine import Work
from ..maze import Cell
from .work_grid import CHANGED, FLOOR, WorkGrid

# Each round tries these in turn: the fewest open sides that a wall must have to go, and whether it
# may be a corner, which leaves two walls that touch only at a point.
_PASSES = ((2, False), (2, False), (2, False), (2, True), (1, True))


def knock_out(grid: WorkGrid, count: int) -> Work[None]:
    """Remove that many walls. Each lies beside an open tile, so the maze stays in one piece."""
    tiles = grid.tiles.data
    # Walls between wings are the last resort, since a gap in one lets a route skip stairs.
    across_wings = False
    while count:
        before = count
        for fewest, corners in _PASSES:
            walls = yield from grid.find(partial(grid.exposed, fewest))
            for wall in grid.rng.deal(walls):
                grid.current, grid.line = wall, "pick"
                if not tiles[wall] and (corners or not _is_corner(tiles, wall, grid.cols)):
                    for _ in _knock(grid, wall, across_wings):
                        count -= 1
                        if not count:
                            return
                yield None
        across_wings |= count == before


def _is_corner(tiles: memoryview, wall: Cell, cols: int) -> bool:
    north, south = not tiles[wall - cols], not tiles[wall + cols]
    return north != south and (not tiles[wall - 1]) != (not tiles[wall + 1])


def _knock(grid: WorkGrid, wall: Cell, across_wings: bool) -> Iterator[Cell]:
    """Remove a wall, and then any lone pillar that this leaves. Yields each."""
    tiles, wings, cols = grid.tiles.data, grid.wings.data, grid.cols
    doomed = [wall]
    for cell in doomed:
        around = {wings[cell - cols], wings[cell + 1], wings[cell + cols], wings[cell - 1]}
        if len(around - {0}) > 1 and not across_wings:
            continue
        tiles[cell], wings[cell] = FLOOR, max(around)
        grid.marks[cell], grid.line = CHANGED, "knock"
        yield cell
        doomed += [
            post
            for post in (cell - cols, cell + 1, cell + cols, cell - 1)
            if not tiles[post] and _is_pillar(grid, tiles, post)
        ]


def _is_pillar(grid: WorkGrid, tiles: memoryview, wall: Cell) -> bool:
    """The look east and west comes first: it rules out the last row, which has no south."""
    return bool(
        tiles[wall - 1] and tiles[wall + 1] and tiles[wall - grid.cols] and tiles[wall + grid.cols]
    )
