"""Watch solvers race in the window: side by side, in one arena, or in a 3D tower.

examples:
  mazerace race maze4 --solvers dfs,bfs --speed 5
  mazerace race three-floors --view tower
"""

import argparse
import math

from ..draw.race import RaceView
from ..maze import MazeError
from ..search import MOST_LANES
from . import options
from .window import open_window


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_maze(parser, optional=True)
    options.add_solvers(parser)
    options.add_order(parser)
    parser.add_argument("--speed", type=_speed, metavar="N|max", help="steps a second")
    add_view(parser, "to open in (default: the one that you last chose)")


def add_view(parser: argparse.ArgumentParser, about: str) -> None:
    views = [view.value for view in RaceView]
    parser.add_argument("--view", type=str.lower, choices=views, help=f"the view {about}")


def run(args: argparse.Namespace) -> int:
    if len(args.solvers or ()) > MOST_LANES:
        raise MazeError(f"the window races up to {MOST_LANES} solvers; compare takes any number")
    view = args.view and RaceView(args.view)
    return open_window("race", args, args.solvers, args.order, args.speed, view)


def _speed(text: str) -> float:
    try:
        speed = math.inf if text.lower() == "max" else float(text)
    except ValueError:
        speed = 0
    if speed > 0:
        return speed
    raise argparse.ArgumentTypeError(f"'{text}' is no speed: give steps a second above 0, or max")
