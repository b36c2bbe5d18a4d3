"""A maze in an outline: marking the tiles that it may use, and joining what lies apart."""

from collections import deque
from collections.abc import Callable, Iterator

import numpy as np

from ..machine import CHORE, Work
from ..maze import Cell, Mask
from .phase import Script, WorkingData
from .shapes import Outline, drawn
from .work_grid import CHANGED, FLOOR, SLICE, Floor, WorkGrid, slices

TRIMMING = Script(
    "Trimming",
    WorkingData.NONE,
    {
        "trim": "wall up all outside the outline",
        "flood": "flood from one open tile",
        "loop": "while a part is not flooded:",
        "dig": "  dig to the nearest, and flood it",
    },
)


def covered_share(outline: Outline, floor: Floor) -> float:
    """About how much of the floor is inside."""
    if not outline:
        return 1.0
    mask, scale = drawn(outline, floor.rows, floor.cols)
    return int(mask.sum()) * scale * scale / (floor.rows * floor.cols)


def mark_outline(grid: WorkGrid, outline: Outline) -> Work[None]:
    """Set `grid.outline`, and move the ends to the rooms that are nearest to the two corners."""
    floor = grid.floors()[0]
    mask, scale = drawn(outline, floor.rows, floor.cols)
    mask = yield from _in_one_piece(mask)
    top, left = (floor.rows - len(mask) * scale) // 2, (floor.cols - mask.shape[1] * scale) // 2
    padded = np.pad(mask, 1)
    inside = np.zeros(grid.area, np.bool_)
    for span in slices(floor.cells, SLICE // 4):
        row, col = grid.places(span)
        # A tile is inside if all the rooms that it touches are: one, two or four.
        rows = [((row - up) // 2 - top) // scale for up in (0, 1)]
        cols = [((col - back) // 2 - left) // scale for back in (0, 1)]
        rows = [np.clip(line + 1, 0, len(padded) - 1) for line in rows]
        cols = [np.clip(line + 1, 0, padded.shape[1] - 1) for line in cols]
        inside[span] = np.logical_and.reduce([padded[r, c] for r in rows for c in cols])
        yield CHORE
    grid.outline = inside
    grid.inner_size = grid.layers * int(np.count_nonzero(inside))
    places = np.argwhere(mask)
    places = places[places.sum(axis=1).argsort(kind="stable")] * scale + (top, left)
    grid.start = floor.room(*places[0].tolist())
    grid.middle = floor.room(*places[len(places) // 2].tolist())
    grid.goal = grid.floors()[-1].room(*(places[-1] + scale - 1).tolist())


def _in_one_piece(mask: Mask) -> Work[Mask]:
    """With a bridge to each part that lies apart, such as a letter."""
    whole = np.ascontiguousarray(np.pad(mask, 1))
    cells, allowed = whole.reshape(-1).view(np.uint8), np.pad(np.ones_like(mask), 1).tobytes()
    # Bridges are found in the order of the flood, so from the middle row they tend to lie on it.
    rows, cols = np.nonzero(whole)
    first = int((abs(2 * rows - len(whole)) + len(whole) * 2 * cols).argmin())
    source = int(rows[first] * whole.shape[1] + cols[first])
    for count, _ in enumerate(_join(cells.data, source, whole.shape[1], allowed.__getitem__)):
        if count % 512 == 0:
            yield CHORE
    return whole[1:-1, 1:-1]


def trim(grid: WorkGrid, floor: Floor, perfect: bool) -> Work[None]:
    """For a generator that takes no notice of the outline: cut its floor out, and mend it."""
    grid.line = "trim"
    for band in floor.bands():
        grid.tiles[band] *= grid.inside(band)
        yield None
        yield CHORE
    tiles, marks, first = grid.tiles.data, grid.marks.data, floor.cells.start
    for room in (grid.start, grid.middle, grid.goal):
        tiles[first + room % grid.area] = FLOOR

    def may_dig(cell: Cell) -> bool:
        """A door at a time leaves one route between any two rooms."""
        row, col = divmod(cell - first, grid.cols)
        return grid.is_inside(cell) and not (perfect and row % 2 == col % 2 == 0)

    for cell, dug in _join(tiles, first + grid.start, grid.cols, may_dig):
        if tiles[cell]:
            marks[cell] = CHANGED
            grid.current, grid.line = cell, "dig" if dug else "flood"
            yield None
        elif cell % 64 == 0:
            yield CHORE


def _join(
    tiles: memoryview, source: Cell, cols: int, may_dig: Callable[[Cell], object]
) -> Iterator[tuple[Cell, bool]]:
    """Make all open cells one piece. Yields each cell as it is reached, and again if it is dug.

    It is a flood in which walls wait at the back of the queue. When it comes out of a wall into
    an open cell, the way by which it came is dug.
    """
    came_from = np.zeros(len(tiles), np.int32).data  # 0 is unreached, as cell 0 is border
    came_from[source] = source
    queue = deque([source])
    while queue:
        cell = queue.popleft()
        yield cell, False
        for beside in (cell + 1, cell + cols, cell - 1, cell - cols):
            if came_from[beside]:
                continue
            if tiles[beside]:
                came_from[beside], wall = cell, cell
                queue.appendleft(beside)
                while not tiles[wall]:
                    tiles[wall] = FLOOR
                    yield wall, True
                    wall = came_from[wall]
            elif may_dig(beside):
                came_from[beside] = cell
                queue.append(beside)
