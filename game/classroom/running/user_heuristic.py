"""A user's `estimate(cell, goal)` as a Heuristic. It is asked about every open cell beforehand."""

from array import array
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...machine import CHORE, Work
from ...maze import Cell, Maze
from ...search import GaveUp, GridGraph, Heuristic
from ...search.graphs.distances import in_units
from ..marking.verdict import Fault
from .child import NoAnswer, estimates
from .replay import Failed
from .user_solver import FileAlgorithm, by_cells

GoalSets = list[list[Cell]]
Ask = Callable[[Maze, GoalSets], Work[NDArray[np.float64]]]
"""For each set of goals, a row with each open cell's estimate."""

MAX_CALLS = 20_000_000
_SLICE = 1 << 18  # cells whose estimates are put in place in one chore


def file_heuristic(name: str, path: Path, *, quiet: bool = False) -> Heuristic:
    """The file runs in a process of its own, as a user's solver does."""
    return Heuristic(name, partial(_table, partial(ask_file, path, quiet=quiet)), path)


def function_heuristic(estimate: Callable[[Any, Any], Any]) -> Heuristic:
    """A function of the caller's own program. It runs there, and may raise."""

    def ask(maze: Maze, goal_sets: GoalSets) -> Work[NDArray[np.float64]]:
        values = estimates(estimate, by_cells(GridGraph(maze)), goal_sets)
        try:
            return (yield from _rows(values, maze))
        except NoAnswer as stop:
            raise Failed(Fault(stop.kind), str(stop)) from None

    return Heuristic(getattr(estimate, "__name__", "estimate"), partial(_table, ask))


def ask_file(
    path: Path, maze: Maze, goal_sets: GoalSets, *, quiet: bool = False
) -> Work[NDArray[np.float64]]:
    wanted = maze.open_cells * len(goal_sets)
    calls = FileAlgorithm(path, quiet).calls(GridGraph(maze), goal_sets=goal_sets, steps=wanted)
    with closing(calls):
        return (yield from _rows(calls, maze))


def _rows(values: Iterable[float | None], maze: Maze) -> Work[NDArray[np.float64]]:
    found = array("d")
    for value in values:
        if value is not None:
            found.append(value)
        yield CHORE if value is None else None
    return np.frombuffer(found).reshape(-1, maze.open_cells)


def _table(ask: Ask, maze: Maze) -> Work[Callable[[Cell], int]]:
    if (calls := maze.open_cells * len(maze.goals)) > MAX_CALLS:
        raise GaveUp(
            f"asking the estimate about each cell and goal would take {calls:,} calls, "
            f"and the limit is {MAX_CALLS:,}"
        )
    [values] = yield from ask(maze, [sorted(maze.goals)])
    table, tiles, done = np.zeros(maze.size, np.int64), maze.tiles.reshape(-1), 0
    for first in range(0, maze.size, _SLICE):
        cells = first + np.flatnonzero(tiles[first : first + _SLICE])
        table[cells], done = in_units(values[done : done + len(cells)]), done + len(cells)
        yield CHORE
    return table.data.__getitem__
