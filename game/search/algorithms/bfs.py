"""Breadth-first search with a queue."""

from collections import deque

from ...machine import Work
from ...maze import Maze, Order, Route
from ..lessons.narration import at_goal, here, labels
from ..recording.moment import Moment
from ..recording.record import Record
from ..solver import Frontier, Lesson, Narration, Promise, Solver

PSEUDOCODE = (
    "mark the start, add it to the queue",
    "while the queue is not empty:",
    "  cell = take the front of the queue",
    "  if cell is the goal: done",
    "  for each open, unmarked neighbour:",
    "    mark it, add it to the back",
    "no solution",
)


def breadth_first(maze: Maze, record: Record, order: Order) -> Work[Route | None]:
    """Spread out in rings, so the first route found has the fewest moves."""
    exits, moves, goals = maze.exits, maze.moves(order), maze.goals
    stand_on, came_by, side = record.stand_on, record.parents.came_by, record.parents.side
    record.mark_root(maze.start)
    queue = deque([maze.start])
    while queue:
        cell = queue.popleft()
        stand_on(cell)
        if cell in goals:
            return (yield from record.parents.route_to(cell))
        for move in moves[exits[cell]]:
            neighbor = cell + move
            if not came_by[neighbor]:
                came_by[neighbor] = side[move]  # this marks it, and notes its parent
                queue.append(neighbor)
        yield None
    return None


def _narrate(moment: Moment) -> Narration:
    if moment.step == 0:
        return Narration(0, f"The start, {here(moment)}, is marked and waits in the queue.")
    if at_goal(moment):
        return Narration(3, f"{here(moment)} is the goal, and its parents lead back to the start.")
    took = f"Take {here(moment)} off the front"
    if new := labels(moment, moment.added()):
        return Narration(5, f"{took}, and add {new} to the back.")
    if moment.counts.waiting:
        return Narration(2, f"{took}: it has no new neighbour to add.")
    return Narration(6, f"{took}: nothing is new and the queue is empty, so no route exists.")


BFS = Solver(
    "bfs",
    "BFS",
    "breadth first",
    Frontier.QUEUE,
    breadth_first,
    promise=Promise.FEWEST_MOVES,
    lesson=Lesson("Breadth-first search", "spreading out in rings", PSEUDOCODE, _narrate),
)
