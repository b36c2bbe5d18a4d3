"""Walking with the left hand on the wall. It needs no frontier, and it can fail."""

from ...machine import State, Work
from ...maze import Cell, Direction, Maze, Order, Route
from ..lessons.narration import here, ways
from ..recording.moment import Moment
from ..recording.record import Record
from ..solver import Frontier, GaveUp, Lesson, Narration, Solver

PSEUDOCODE = (
    "walk straight on until beside a wall",
    "put the left hand on that wall",
    "until cell is the goal:",
    "  look left, ahead, right, then back",
    "  go the first way that is open",
    "  if the walk repeats itself: give up",
    "done: cut the detours from the walk",
)

_OPPOSITE = tuple(side.opposite for side in Direction)
# Clockwise from the side at one's back come left, ahead and right. Stairs are two more doors in
# that round, between west and north, so a maze of several floors with no loops is still solved.
_CLOCKWISE = tuple(tuple(Direction((side + n) % 6) for n in range(1, 7)) for side in Direction)


def wall_follower(maze: Maze, record: Record, order: Order) -> Work[Route | None]:
    """Leave each cell by the next opening clockwise from the one that led in."""
    exits, cell = maze.exits, maze.start
    record.begin_on(cell)
    while cell not in maze.goals and _wall_beside(maze, cell, order) is None:
        cell = _walk(record, cell, _headings(order)[0])
        yield None
    record.first_phase = record.steps
    behind, first_move = _wall_beside(maze, cell, order) or Direction.NORTH, None
    while cell not in maze.goals:
        way = _next_opening(exits[cell], behind)
        if way is None:
            raise GaveUp("it is walled in at the start, and can't make a move")
        if (cell, way) == first_move:
            raise GaveUp(
                f"the wall led it back to {maze.label(cell)} without passing a goal, so it would "
                "circle for ever; a route may still exist, away from this wall"
            )
        first_move = first_move or (cell, way)
        cell, behind = _walk(record, cell, way), _OPPOSITE[way]
        yield None
    return (yield from record.parents.route_to(cell))  # by first visits, so with no detour


def _headings(order: Order) -> list[Direction]:
    return [side for side in order if side < Direction.UP]


def _wall_beside(maze: Maze, cell: Cell, order: Order) -> Direction | None:
    return next((side for side in _headings(order) if not maze.exits[cell] & side.bit), None)


def _next_opening(exits: int, behind: Direction) -> Direction | None:
    for side in _CLOCKWISE[behind]:
        if exits >> side & 1:
            return side
    return None


def _walk(record: Record, cell: Cell, way: Direction) -> Cell:
    neighbor = cell + record.maze.offsets[way]
    if record.parents.came_by[neighbor]:
        record.stand_on(neighbor)
    else:
        record.visit(neighbor, cell)
    return neighbor


def _narrate(moment: Moment) -> Narration:
    maze, cell, at = moment.search.maze, moment.current, f"At {here(moment)}"
    if cell in maze.goals:
        return Narration(
            6, f"{here(moment)} is the goal; the walk, less its detours, is the route."
        )
    if moment.state is State.GAVE_UP:
        return Narration(5, "")
    wall = _wall_beside(maze, cell, moment.search.order)
    if moment.step <= moment.record.first_phase:
        if wall is None:
            ahead = ways(_headings(moment.search.order)[:1])
            return Narration(0, f"{at}: no wall is within reach yet, so walk {ahead}.")
        return Narration(1, f"{at}: put the left hand on the wall to the {ways([wall])}.")
    behind = maze.direction(cell, moment.record.current[moment.step - 1])
    way = _next_opening(maze.exits[cell], behind)
    assert way is not None  # the way back, at least, is open
    return Narration(4, f"{at}: {_reason(behind, way)}, so go {ways([way])}.")


def _reason(behind: Direction, way: Direction) -> str:
    if way is behind:
        return "this is a dead end"
    if way >= Direction.UP:
        return "the hand comes to the stairs"
    if behind >= Direction.UP:
        return "off the stairs, the first opening clockwise from north is next"
    turn = (way - behind) % 4
    return ("the left is open", "the left is wall", "left and ahead are wall")[turn - 1]


WALL_FOLLOWER = Solver(
    "wall-follower",
    "Wall follower",
    "left hand on the wall",
    Frontier.NONE,
    wall_follower,
    lesson=Lesson("Wall follower", "keeping a hand on the wall", PSEUDOCODE, _narrate),
)
