"""Depth-first search by recursion: Python's call stack does the job of the explicit one."""

from ...machine import CHORE, Work
from ...maze import Cell, Maze, Order, Route
from ..lessons.narration import at_goal, here, ways
from ..recording.moment import Moment
from ..recording.record import Record
from ..recording.stack import choice, top_entry
from ..solver import Frontier, GaveUp, Lesson, Narration, Solver

MAX_DEPTH = 800  # calls; Python allows 1,000, and whatever runs the search needs some of them
_BATCH = 32  # steps; each one passes through every open call, so look at the clock more often

PSEUDOCODE = (
    "solve(cell):",
    "  mark cell",
    "  if cell is the goal: return true",
    "  for each open, unmarked neighbour:",
    "    if solve(neighbour): return true",
    "  return false",
    "if not solve(start): no solution",
)


def recursive(maze: Maze, record: Record, order: Order) -> Work[Route | None]:
    """A cell leads to the goal if it is the goal, or if a new neighbour leads there."""
    came_by, side = record.parents.came_by, record.parents.side

    def solve(cell: Cell, depth: int) -> Work[bool]:
        if depth > MAX_DEPTH:
            raise GaveUp(
                f"the recursion would go more than {MAX_DEPTH} calls deep, and could overflow "
                "the call stack; this is what dfs avoids with its explicit stack"
            )
        record.stand_on(cell)
        yield end_of_step()
        if cell in maze.goals:
            return True
        for neighbor in maze.neighbors(cell, order):
            if not came_by[neighbor]:
                came_by[neighbor] = side[neighbor - cell]
                if (yield from solve(neighbor, depth + 1)):
                    return True
        record.stand_on(record.parents.of(cell))
        yield end_of_step()
        return False

    def end_of_step() -> bool | None:
        return None if record.steps % _BATCH else CHORE

    record.mark_root(maze.start)
    if (yield from solve(maze.start, 1)):
        return (yield from record.parents.route_to(record.current[-1]))
    return None


def _narrate(moment: Moment) -> Narration:
    if moment.step == 0:
        return Narration(6, f"Nothing has been called yet, so call solve{here(moment)}.")
    if at_goal(moment):
        return Narration(2, f"{here(moment)} is the goal, so every open call returns true.")
    if not moment.counts.waiting:
        return Narration(6, "The first call has returned false, so no route exists.")
    top = top_entry(moment)
    if top.trying is None:
        return Narration(5, f"{choice(moment, top)}, so this call returns false.")
    maze = moment.search.maze
    call = f"solve{maze.label(top.cell + maze.offsets[top.trying])}"
    return Narration(4, f"{choice(moment, top)}, so go {ways([top.trying])}: call {call}.")


_LESSON = Lesson("Recursive DFS", "following one corridor at a time", PSEUDOCODE, _narrate)
RECURSIVE = Solver(
    "recursive",
    "Recursive",
    "DFS by calls",
    Frontier.STACK,
    recursive,
    lesson=_LESSON,
    recurses=True,
)
