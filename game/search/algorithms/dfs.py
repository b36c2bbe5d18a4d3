"""Depth-first search with an explicit stack."""

import numpy as np

from ...machine import Work
from ...maze import Maze, Order, Route
from ..lessons.narration import at_goal, here, ways
from ..recording.moment import Moment
from ..recording.record import Record
from ..recording.stack import choice, top_entry
from ..solver import Frontier, Lesson, Narration, Solver

PSEUDOCODE = (
    "mark the start, push it",
    "while the stack is not empty:",
    "  cell = top of the stack",
    "  if cell is the goal: done",
    "  if an untried side is open and new:",
    "    mark that neighbour, push it",
    "  else: pop (backtrack)",
    "no solution",
)


def depth_first(maze: Maze, record: Record, order: Order) -> Work[Route | None]:
    """Follow one corridor as far as it goes, and back up when nothing new is in reach."""
    exits, moves, goals = maze.exits, maze.moves(order), maze.goals
    stand_on, came_by, side = record.stand_on, record.parents.came_by, record.parents.side
    record.mark_root(maze.start)
    # An array with room for every cell. One that grew would now and then be moved, in one step.
    stack, top = maze.zeros(np.int32), 0
    stack[top] = maze.start
    stand_on(maze.start)
    yield None
    while top >= 0:
        cell = stack[top]
        if cell in goals:
            return Route(maze, np.asarray(stack[: top + 1]))
        for move in moves[exits[cell]]:
            neighbor = cell + move
            if not came_by[neighbor]:
                came_by[neighbor] = side[move]  # this marks it, and notes its parent
                top += 1  # push
                stack[top] = neighbor
                break
        else:
            top -= 1  # pop
        stand_on(stack[top] if top >= 0 else cell)
        yield None
    return None


def _narrate(moment: Moment) -> Narration:
    if moment.step == 0:
        return Narration(0, f"The stack is empty, so begin by pushing the start, {here(moment)}.")
    if at_goal(moment):
        return Narration(3, f"{here(moment)} is the goal, and the stack holds the route to it.")
    if not moment.counts.waiting:
        return Narration(
            7, "The stack is empty: every cell in reach was tried, so no route exists."
        )
    top = top_entry(moment)
    if top.trying is None:
        return Narration(6, f"{choice(moment, top)}, so pop it and back up.")
    return Narration(5, f"{choice(moment, top)}, so go {ways([top.trying])}.")


_LESSON = Lesson("Depth-first search", "following one corridor at a time", PSEUDOCODE, _narrate)
DFS = Solver("dfs", "DFS", "depth first", Frontier.STACK, depth_first, lesson=_LESSON)
