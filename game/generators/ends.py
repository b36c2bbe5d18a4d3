"""Moving the start and the goal out of their corners. Neither ever lies on stairs."""

from collections import deque
from collections.abc import Callable

import numpy as np

from ..machine import CHORE, Work
from ..maze import Cell, Cells, Mask, Maze
from .phase import Script, WorkingData
from .work_grid import CHANGED, FLOOR, WorkGrid, slices

CORNERS, FAR, RANDOM = ENDS = ("corners", "far", "random")

FAR_ENDS = Script(
    "Finding the ends",
    WorkingData.QUEUE,
    {
        "loop": "until no two tiles could be farther:",
        "flood": "  flood from one that may be an end",
        "keep": "  keep the farthest pair so far",
    },
)
RANDOM_ENDS = Script(
    "Placing the ends",
    WorkingData.QUEUE,
    {
        "start": "start on a random tile",
        "flood": "flood from it",
        "keep": "end on a random tile, a good way off",
    },
)

_FLOODED_CELLS, _FEWEST_FLOODS = 10_000_000, 8  # the budget for the proof that no pair is farther
_SHOWN_FLOODS = 2
_CHORE_CELLS = 2048
_GOAL_DRAWS = 8


def place_at_random(grid: WorkGrid) -> Work[None]:
    """The goal lies from one to two thirds of the way to the farthest tile. At the very farthest,
    every solver would have to search the whole maze."""
    maze = yield from grid.as_maze()
    floor = yield from grid.find(lambda span: grid.tiles[span] == FLOOR)
    grid.start = int(floor[grid.rng.roll() % len(floor)])
    moves = yield from _flood(grid, maze, grid.start, shown=True)
    grid.goal, most = yield from _highest(floor, lambda span: moves[floor[span]])

    def is_a_good_way_off(span: slice) -> Mask:
        thirds = 3 * moves[span]
        return np.asarray((grid.tiles[span] == FLOOR) & (thirds >= most) & (thirds <= 2 * most))

    choices = yield from grid.find(is_a_good_way_off)
    if len(choices):  # of a few, the one that also looks farthest
        draws = [int(choices[grid.rng.roll() % len(choices)]) for _ in range(_GOAL_DRAWS)]
        grid.goal = max(draws, key=lambda cell: maze.moves_apart(grid.start, cell))


def place_far_apart(grid: WorkGrid) -> Work[None]:
    """The two tiles with the most moves between them.

    A flood from one tile bounds how far every other can be from anything: no more than the way to
    that tile, and on to the farthest from it. So floods start, by turns, from the tile that could
    be the most remote and from the most central, until no bound beats the best pair.
    """
    maze = yield from grid.as_maze()
    floor = yield from grid.find(lambda span: grid.tiles[span] == FLOOR)
    at_most, at_least = np.zeros(len(floor), np.int32), np.zeros(len(floor), np.int32)
    flooded = np.zeros(len(floor), np.bool_)
    source, best, bound = grid.start, 0, 0
    for number in range(max(_FEWEST_FLOODS, _FLOODED_CELLS // len(floor))):
        moves = yield from _flood(grid, maze, source, shown=number < _SHOWN_FLOODS)
        farthest, reach = yield from _highest(floor, lambda span: moves[floor[span]])  # noqa: B023
        if reach > best:
            best, (grid.start, grid.goal) = reach, sorted((source, farthest))
        for span in slices(range(len(floor))):
            away = moves[floor[span]]
            at_most[span] = np.minimum(at_most[span], away + reach) if number else away + reach
            at_least[span] = np.maximum(at_least[span], np.maximum(away, reach - away))
            flooded[span] |= away == 0
            yield CHORE
        source, bound = yield from _highest(floor, lambda span: at_most[span])
        if bound <= best:
            return
        if number % 2:
            central = yield from _highest(
                floor, lambda span: np.where(flooded[span], -len(grid.cells), -at_least[span])
            )
            source = central[0]
    grid.note = f"the ends are {best:,} moves apart: two tiles may be up to {bound:,} apart"


def _highest(cells: Cells, values: Callable[[slice], Cells]) -> Work[tuple[Cell, int]]:
    """The first of the cells with the highest value, and that value."""
    best = []
    for span in slices(range(len(cells))):
        part = values(span)
        best.append((int(cells[span][part.argmax()]), int(part.max())))
        yield CHORE
    return max(best, key=lambda pair: pair[1])


def _flood(grid: WorkGrid, maze: Maze, source: Cell, shown: bool) -> Work[Cells]:
    """The moves from the source to each open tile."""
    yield from grid.wipe(grid.marks)
    distances = np.zeros(maze.size, np.int32)
    moves, marks, exits, offsets = distances.data, grid.marks.data, maze.exits, maze.moves()
    queue, count = deque([source]), 0
    marks[source] = CHANGED
    grid.waiting, grid.line = lambda: queue, "flood"
    while queue:
        cell = queue.popleft()
        for offset in offsets[exits[cell]]:
            if not marks[beside := cell + offset]:
                marks[beside], moves[beside] = CHANGED, moves[cell] + 1
                queue.append(beside)
        if shown:
            grid.current = cell
            yield None
        elif (count := count + 1) % _CHORE_CELLS == 0:
            yield CHORE
    return distances
