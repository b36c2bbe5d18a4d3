"""Walk a maze yourself, in the window. With no MAZE, choose a level there."""

import argparse

from ..play.view import PlayView
from . import options
from .window import open_window


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_maze(parser, optional=True)
    parser.add_argument(
        "--view",
        choices=[PlayView.FLAT.value, PlayView.TOWER.value],
        help="the view to open in (default: the tower for several floors, and else flat)",
    )


def run(args: argparse.Namespace) -> int:
    return open_window("play", args, view=args.view and PlayView(args.view))
