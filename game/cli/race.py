"""Watch solvers race side by side, in the window. The race starts at once.

example:
  mazerace race maze4 --solvers dfs,bfs --speed 5
"""

import argparse
import math

from ..maze import MazeError
from ..search import MOST_LANES
from . import options
from .window import open_window


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_maze(parser, optional=True)
    options.add_solvers(parser)
    options.add_order(parser)
    parser.add_argument("--speed", type=_speed, metavar="N|max", help="steps a second")


def run(args: argparse.Namespace) -> int:
    if len(args.solvers or ()) > MOST_LANES:
        raise MazeError(f"the window races up to {MOST_LANES} solvers; compare takes any number")
    return open_window("race", args, args.solvers, args.order, args.speed)


def _speed(text: str) -> float:
    try:
        speed = math.inf if text.lower() == "max" else float(text)
    except ValueError:
        speed = 0
    if speed > 0:
        return speed
    raise argparse.ArgumentTypeError(f"'{text}' is no speed: give steps a second above 0, or max")
