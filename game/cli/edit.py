"""Draw a maze, or change one, in the window's editor."""

import argparse

from . import options
from .window import open_window


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_maze(parser, optional=True, whole_level=True)


def run(args: argparse.Namespace) -> int:
    return open_window("create", args)
