"""Two breadth-first searches, one from the start and one from the goals, until they meet."""

from collections import deque

import numpy as np

from ...machine import CHORE, State, Work
from ...maze import Cell, Maze, Order, Route
from ..lessons.narration import here, labels
from ..recording.moment import Moment
from ..recording.record import Record
from ..solver import Frontier, Lesson, Narration, Promise, Solver

_GOALS = 1024  # goals that are marked in one chore

PSEUDOCODE = (
    "one ring is the start, one the goal",
    "take turns, while the ring has cells:",
    "  cell = take the next of this ring",
    "  if the other side took a neighbour:",
    "    join the two halves: done",
    "  for each open, unmarked neighbour:",
    "    mark it for this side's next ring",
    "no solution",
)


def bidirectional(maze: Maze, record: Record, order: Order) -> Work[Route | None]:
    """The sides take a whole ring in turn, so they first meet on a route of the fewest moves."""
    exits, moves = maze.exits, maze.moves(order)
    came_by, side = record.parents.came_by, record.parents.side
    done, from_goal = maze.zeros(np.uint8), record.from_goal
    record.mark_root(maze.start)
    if maze.start in maze.goals:
        record.stand_on(maze.start)
        return Route(maze, [maze.start])
    rings = deque([[maze.start], (yield from _goal_ring(maze, record))])
    while ring := rings.popleft():
        next_ring = []
        for cell in ring:
            done[cell] = True
            record.stand_on(cell)
            neighbors = [cell + move for move in moves[exits[cell]]]
            for neighbor in neighbors:
                if done[neighbor] and from_goal[neighbor] != from_goal[cell]:
                    return (yield from _joined(record, cell, neighbor))
            for neighbor in neighbors:
                if not came_by[neighbor]:
                    came_by[neighbor], from_goal[neighbor] = side[neighbor - cell], from_goal[cell]
                    next_ring.append(neighbor)
            yield None
        rings.append(next_ring)
    return None


def _goal_ring(maze: Maze, record: Record) -> Work[list[Cell]]:
    goals = sorted(maze.goals)
    for count, goal in enumerate(goals, 1):
        record.mark_root(goal)
        record.from_goal[goal] = True
        if count % _GOALS == 0:
            yield CHORE
    return goals


def _joined(record: Record, cell: Cell, neighbor: Cell) -> Work[Route]:
    near, far = (neighbor, cell) if record.from_goal[cell] else (cell, neighbor)
    out = yield from record.parents.route_to(near)
    back = yield from record.parents.route_to(far)
    return Route(record.maze, np.concatenate([out.cells, back.cells[::-1]]))


def _narrate(moment: Moment) -> Narration:
    if moment.step == 0:
        return Narration(0, "The start and the goal are both marked, and the start goes first.")
    side = "goal" if moment.record.from_goal[moment.current] else "start"
    took = f"The {side}'s side takes {here(moment)}"
    if moment.route:
        return Narration(4, f"{took} and meets the other side, so the halves make a route.")
    if moment.state is State.NO_SOLUTION:
        other = "start" if side == "goal" else "goal"
        return Narration(7, f"{took}; the {other}'s side has run out of cells, so no route exists.")
    if new := labels(moment, moment.added()):
        return Narration(6, f"{took}, and adds {new} to its next ring.")
    return Narration(2, f"{took}, which has no new neighbour to add.")


BIDIRECTIONAL = Solver(
    "bidirectional",
    "Bidirectional",
    "from both ends",
    Frontier.QUEUE,
    bidirectional,
    promise=Promise.FEWEST_MOVES,
    lesson=Lesson("Bidirectional search", "working from both ends", PSEUDOCODE, _narrate),
)
