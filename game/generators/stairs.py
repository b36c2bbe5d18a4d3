"""Stairs: making one maze out of several floors.

One flight from each floor to the next would give a route that only ever climbs. So each floor is
first walled off into wings, and the flights then join the wings as a tree. The only way into the
next wing is by another floor, and that is often the one below. Walling off a maze that has one
route leaves wings that have one route, so the whole still has exactly one.
"""

from collections import defaultdict, deque
from itertools import islice, pairwise
from math import isqrt

import numpy as np

from ..machine import CHORE, Work
from ..maze import Cell, Mask, Tile
from .phase import Script, WorkingData
from .work_grid import FLOOR, SLICE, Floor, WorkGrid, slices

STAIRS = Script(
    "Building stairs",
    WorkingData.WINGS,
    {
        "flood": "flood each floor from a few rooms",
        "wall": "wall off the floods where they meet",
        "loop": "walk from wing to wing, depth first:",
        "stairs": "  build stairs to each new one",
    },
)

MOST_WINGS = 15  # on one floor. With 0 for none, a wing's number fits in four bits

Wing = tuple[int, int]
"""A layer, and a number from `WorkGrid.wings`."""
PossibleFlights = dict[Wing, dict[Wing, Cell]]
"""For each two wings that overlap, the best place for the foot of a flight between them."""

_STAIRS = {  # by whether it leads up, and whether it leads down
    (False, False): Tile.FLOOR,
    (True, False): Tile.STAIRS_UP,
    (False, True): Tile.STAIRS_DOWN,
    (True, True): Tile.STAIRS_BOTH,
}
_LEADS = {tile.value: leads for leads, tile in _STAIRS.items()}


def set_flight(grid: WorkGrid, foot: Cell, present: bool) -> None:
    """Build or remove the stairs between an open cell and the open cell above it."""
    tiles, head = grid.tiles.data, foot + grid.area
    tiles[foot] = _STAIRS[present, _LEADS[tiles[foot]][1]]
    tiles[head] = _STAIRS[_LEADS[tiles[head]][0], present]


def build_stairs(grid: WorkGrid, goal: Cell | None) -> Work[None]:
    """Join floors that are each in one piece. `goal` is where it is until a stretch moves it."""
    goal = goal or grid.goal
    wanted = min(2 + isqrt(grid.area) // 20, MOST_WINGS)
    for count in (wanted, wanted, 2, 2, 1):  # with one wing a floor it can't fail
        walls: list[Cell] = []
        wings = 0
        for floor in grid.floors():
            wings += yield from _wall_off(grid, floor, count, walls)
        flights = yield from _possible_flights(grid, goal)
        feet = yield from _tree_of_flights(grid, flights, goal)
        if len(feet) == wings - 1 and grid.wings[grid.start] and grid.wings[goal]:
            break
        for span in slices(range(len(walls)), SLICE // 8):
            grid.tiles[walls[span]] = FLOOR
            yield CHORE
        yield from grid.wipe(grid.wings)
    for span in slices(grid.cells):  # in a cave, a new wall may have shut off a nook
        grid.tiles[span] *= grid.wings[span] != 0
        yield CHORE
    for foot in feet:
        set_flight(grid, foot, True)
        grid.current, grid.line = foot, "stairs"
        yield None


def _wall_off(grid: WorkGrid, floor: Floor, count: int, walls: list[Cell]) -> Work[int]:
    """Flood a floor from up to `count` rooms, and add walls where they meet. Returns how many."""
    tiles, wings = grid.tiles.data, grid.wings.data
    other = -grid.area if floor.layer else grid.area

    def could_hold_stairs(span: slice) -> Mask:
        over = slice(span.start + other, span.stop + other)
        return grid.rooms(span) & grid.is_open(span) & grid.is_open(over)

    rooms = yield from grid.find(could_hold_stairs, floor.cells)
    queue = deque(islice(grid.rng.deal(rooms), count))
    count = len(queue)
    grid.waiting = lambda: queue
    for wing, room in enumerate(queue, 1):
        wings[room] = wing
    while queue:
        grid.current = cell = queue.popleft()
        grid.line = "flood"
        for wall in _borders(grid, tiles, wings, cell):
            tiles[wall] = wings[wall] = 0
            walls.append(wall)
            grid.line = "wall"
        if wing := wings[cell]:
            for side in grid.sides:
                if tiles[cell + side] and not wings[cell + side]:
                    wings[cell + side] = wing
                    queue.append(cell + side)
        yield None
    return count


def _borders(grid: WorkGrid, tiles: memoryview, wings: memoryview, cell: Cell) -> list[Cell]:
    """What to wall up, where a cell touches other wings: never a room, which may be a junction."""
    own, cols = (0, wings[cell]), grid.cols
    if not tiles[cell] or (
        wings[cell - cols] in own
        and wings[cell + 1] in own
        and wings[cell + cols] in own
        and wings[cell - 1] in own
    ):
        return []
    row, col = divmod(cell % grid.area, cols)
    if row % 2 and col % 2:
        return [cell + side for side in grid.sides if wings[cell + side] not in own]
    return [cell]


def _possible_flights(grid: WorkGrid, goal: Cell) -> Work[PossibleFlights]:
    """Stairs go in rooms, and look best at the end of a corridor."""
    flights: PossibleFlights = defaultdict(dict)
    for lower, upper in pairwise(grid.floors()):
        best = np.zeros(1 << 8, np.int64)  # for each pair of wings, a score and then the cell
        for here, over in zip(
            slices(lower.cells, SLICE // 2), slices(upper.cells, SLICE // 2), strict=True
        ):
            at = np.flatnonzero(grid.rooms(here) & (grid.wings[here] > 0) & (grid.wings[over] > 0))
            at = at[(at + here.start != grid.start) & (at + over.start != goal)]
            walls = 8 - (grid.open_sides(here) + grid.open_sides(over))[at].astype(np.int64)
            scores = (walls << 30 | grid.rng.rolls(len(at))) << 24 | at + here.start
            np.maximum.at(best, grid.wings[here][at] << 4 | grid.wings[over][at], scores)
            yield CHORE
        for pair in np.flatnonzero(best).tolist():
            below, above = (lower.layer, pair >> 4), (upper.layer, pair & 15)
            flights[below][above] = flights[above][below] = int(best[pair]) % (1 << 24)
    return flights


def _tree_of_flights(grid: WorkGrid, flights: PossibleFlights, goal: Cell) -> Work[list[Cell]]:
    """The backtracker again, with wings for rooms. It leaves the goal's wing for last."""
    first, last = (0, int(grid.wings[grid.start])), (grid.layers - 1, int(grid.wings[goal]))
    stack, seen, feet = [first], {first}, []
    while stack:
        new = [wing for wing in flights[stack[-1]] if wing not in seen]
        if choices := [wing for wing in new if wing != last] or new:
            wing = choices[grid.rng.roll() % len(choices)]
            feet.append(flights[stack[-1]][wing])
            seen.add(wing)
            stack.append(wing)
        else:
            stack.pop()
        yield CHORE
    return feet
