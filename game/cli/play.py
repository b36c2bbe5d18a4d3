"""Walk a maze yourself, in the window. With no MAZE, choose a level there."""

import argparse

from . import options
from .window import open_window


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_maze(parser, optional=True)


def run(args: argparse.Namespace) -> int:
    return open_window("play", args)
