"""Where each figure is between two cells. All of it follows from a run and a time in ticks."""

from collections.abc import Sequence
from typing import NamedTuple

from ....maze import Cell, Maze
from ....play import Rival, Run


class FigurePosition(NamedTuple):
    layer: int
    row: float
    col: float
    share: float
    """How far it is through its step, from 0 to 1. A figure that stands has 0."""
    cell: Cell
    """The nearest."""


def along(maze: Maze, cells: Sequence[Cell], share: float) -> FigurePosition:
    """That share of the way through a few cells, each next to the one before."""
    index, share = divmod(share * (len(cells) - 1), 1)
    here, there = cells[int(index)], cells[min(int(index) + 1, len(cells) - 1)]
    (_, row, col), (_, to_row, to_col) = maze.locate(here), maze.locate(there)
    nearest = here if share < 0.5 else there
    row_now, col_now = row + (to_row - row) * share, col + (to_col - col) * share
    return FigurePosition(
        maze.locate(nearest)[0], row_now, col_now, share * (here != there), nearest
    )


def progress_at(run: Run, ticks: float) -> tuple[int, float]:
    """The moves that are complete by then, and the share of the next one."""
    done = run.moves_by(ticks)
    if done == len(run.turns):
        return done, 0
    return done, (ticks - run.clock[done]) / run.turns[done].ticks


def player_at(run: Run, ticks: float) -> FigurePosition:
    done, share = progress_at(run, ticks)
    cells = [run.after(done).cell, run.after(done + (share > 0)).cell]
    return along(run.stage.maze, cells, share)


def hunter_at(run: Run, ticks: float) -> FigurePosition | None:
    done, share = progress_at(run, ticks)
    start = run.after(done).hunter
    if start is None:
        return None
    return along(run.stage.maze, [start, *(run.turns[done].chase if share else ())], share)


def rival_at(rival: Rival, ticks: float) -> FigurePosition:
    step, share = divmod(ticks * rival.speed, 1)
    cells = [rival.cell_at(int(step)), rival.cell_at(int(step) + 1)]
    return along(rival.search.maze, cells, share)
