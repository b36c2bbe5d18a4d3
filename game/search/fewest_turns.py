"""The route with the fewest turns, and of those the one with the fewest moves.

The search is over poses: a cell and a heading. It takes all poses that need no turn, then all that
need one, and so on, each lot in order of moves. What it finds never crosses itself, on any number
of floors: a loop takes at least one turn and cutting it out adds at most one, so the same walk
without the loop would have been found first.
"""

from array import array
from collections import deque
from collections.abc import Iterable, Iterator

import numpy as np

from ..machine import Work
from ..maze import DEFAULT_ORDER, Direction, Maze, Order, Route

# A pose is cell * 4 + heading. An arrival at a pose is one number, so that millions fit in an
# array: from the top, the moves so far, the pose, and how it was reached.
_MOVES, _POSE = 32, 5  # the bits at which these fields begin
_AT_START = 31  # as a "how"; any other is 1 + 4 * the direction moved + the heading before


def straightest(maze: Maze, order: Order = DEFAULT_ORDER) -> Work[Route | None]:
    yield from maze.prepare()
    exits, up = maze.exits, Direction.UP.value
    sides = [(side.value, maze.offsets[side]) for side in order]
    reached_by = np.zeros(4 * maze.size, np.uint8).data
    turned = array("q", [(4 * maze.start + heading) << _POSE | _AT_START for heading in range(4)])
    while turned:
        straight: deque[int] = deque()
        arrivals, turned = _merged(turned, straight), array("q")
        for arrival in arrivals:
            yield None
            moves, rest = divmod(arrival, 1 << _MOVES)
            pose, how = divmod(rest, 1 << _POSE)
            if reached_by[pose]:
                continue
            reached_by[pose] = how
            cell, heading = divmod(pose, 4)
            if cell in maze.goals:
                return (yield from _unwind(maze, reached_by, pose))
            for side, offset in sides:
                if exits[cell] >> side & 1:
                    facing = heading if side >= up else side  # stairs keep the heading
                    ahead = 4 * (cell + offset) + facing
                    if not reached_by[ahead]:
                        onward = (moves + 1) << _MOVES | ahead << _POSE | 1 + 4 * side + heading
                        (straight if facing == heading else turned).append(onward)
    return None


def _merged(turned: Iterable[int], straight: deque[int]) -> Iterator[int]:
    """Two rows of arrivals, each in order of moves, as one. `straight` grows meanwhile."""
    for arrival in turned:
        while straight and straight[0] < arrival:
            yield straight.popleft()
        yield arrival
    while straight:
        yield straight.popleft()


def _unwind(maze: Maze, reached_by: memoryview, pose: int) -> Work[Route]:
    cells = array("i", [pose // 4])
    while reached_by[pose] != _AT_START:
        side, heading = divmod(reached_by[pose] - 1, 4)
        cells.append(cells[-1] - maze.offsets[side])
        pose = 4 * cells[-1] + heading
        yield None
    return Route(maze, np.frombuffer(cells, np.int32)[::-1])
