"""Follow one solver step by step, in the window, with its pseudocode and its stack or queue."""

import argparse

from ..search import DEFAULT_RACERS, SOLVERS
from . import options
from .window import open_window


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_maze(parser, optional=True)
    options.add_solver(parser, None, "dfs, unless the level names its own, or any of ")
    options.add_order(parser)


def run(args: argparse.Namespace) -> int:
    """Learn shows the first solver. The others are for the race and the tournament."""
    if not args.solver:
        return open_window("learn", args, None, args.order)
    rivals = [SOLVERS[name] for name in DEFAULT_RACERS if name != args.solver.name]
    return open_window("learn", args, [args.solver, *rivals], args.order)
