"""The way from a command line into the window."""

import argparse
from collections.abc import Sequence
from enum import Enum

from ..formats import Reading, ReadOptions, Unsettled
from ..maze import DEFAULT_ORDER, MazeError, Order
from ..search import Solver
from . import options
from .startup import loading


def open_window(
    tab: str,
    args: argparse.Namespace | None = None,
    solvers: Sequence[Solver] | None = None,
    order: Order = DEFAULT_ORDER,
    speed: float | None = None,
    view: Enum | None = None,
) -> int:
    """Read the maze first, so that a bad file is refused before a window flashes up."""
    reading = _reading(args) if args else None
    with loading():
        from ..window.shell import loop  # only now, since it loads pygame

    return loop.open_window(tab, reading, list(solvers) if solvers else None, order, speed, view)


def _reading(args: argparse.Namespace) -> Reading | Unsettled | None:
    if args.maze is None:
        if options.read_options(args) != ReadOptions():
            raise MazeError("the options on reading a maze, such as --start, go with a MAZE")
        return None
    try:
        return options.load_maze(args)
    except Unsettled as question:  # the window asks for clicks
        options.tell(str(question))
        return question
