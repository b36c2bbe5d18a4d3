"""Seen from above: fill in every dead end, then walk what is left."""

import numpy as np

from ...machine import CHORE, Work
from ...maze import Cell, Direction, Maze, Moves, Order, Route
from ..lessons.narration import here, labels
from ..recording.moment import Moment
from ..recording.record import Record
from ..solver import Frontier, Lesson, Narration, Promise, Solver
from .bfs import breadth_first

_SLICE = 1 << 14  # cells that are scanned for dead ends in one chore

PSEUDOCODE = (
    "for each dead end, row by row:",
    "  while cell has one way out at most,",
    "      and is neither start nor goal:",
    "    fill it, go on to its neighbour",
    "from the start, breadth first:",
    "  walk to the next unfilled cell",
    "  if cell is the goal: done",
    "no solution",
)


def dead_end_filling(maze: Maze, record: Record, order: Order) -> Work[Route | None]:
    """With no loops only the route is left. Loops can't be filled, so the walk is a search."""
    exits, one_way_out = np.asarray(maze.exits), np.isin(range(64), [s.bit for s in Direction])
    moves = maze.moves(order)
    for first in range(0, maze.size, _SLICE):
        dead_ends = first + np.flatnonzero(one_way_out[exits[first : first + _SLICE]])
        yield CHORE
        for cell in dead_ends.tolist():
            yield from _fill_from(cell, record, moves)
    record.first_phase = record.steps
    return (yield from breadth_first(maze, record, order))  # it passes over the marked cells


def _fill_from(cell: Cell, record: Record, moves: Moves) -> Work[None]:
    """Fill a corridor, from its dead end to the junction."""
    maze, filled = record.maze, record.parents.came_by
    exits = maze.exits
    while not filled[cell] and cell != maze.start and cell not in maze.goals:
        ways_out = [cell + move for move in moves[exits[cell]] if not filled[cell + move]]
        if len(ways_out) > 1:
            return
        record.visit(cell)
        yield None
        if ways_out:
            cell = ways_out[0]


def _narrate(moment: Moment) -> Narration:
    if moment.step == 0:
        return Narration(0, "Look over the whole maze for dead ends: cells with one way out.")
    if moment.step <= moment.record.first_phase:
        return Narration(3, f"{here(moment)} is a dead end, so no route passes it: fill it in.")
    if moment.current in moment.search.maze.goals:
        return Narration(6, f"{here(moment)} is the goal, and the walk to it is the route.")
    new = moment.added()
    if not moment.counts.waiting:
        return Narration(7, f"Nothing unfilled is left beyond {here(moment)}, so no route exists.")
    if moment.current == moment.search.maze.start:
        return Narration(4, f"No dead end is left, so walk from the start, {here(moment)}.")
    if not new:
        return Narration(5, f"Walk to {here(moment)}, which leads nowhere new.")
    forks = "forks" if len(new) > 1 else "goes on"
    return Narration(5, f"Walk to {here(moment)}, where the way {forks} to {labels(moment, new)}.")


DEAD_END_FILLING = Solver(
    "dead-end-filling",
    "Dead-end filling",
    "fill, then walk",
    Frontier.QUEUE,
    dead_end_filling,
    promise=Promise.FEWEST_MOVES,
    lesson=Lesson("Dead-end filling", "filling dead ends first", PSEUDOCODE, _narrate),
)
