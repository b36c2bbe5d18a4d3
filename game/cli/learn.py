"""Follow one solver step by step, in the window, with its pseudocode and its books."""

import argparse

from game.cli import options
from game.cli.window import open_window


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_maze(parser, optional=True)
    options.add_solver(parser, "dfs")
    options.add_order(parser)


def run(args: argparse.Namespace) -> int:
    return open_window("learn", args, [args.solver], args.order)
