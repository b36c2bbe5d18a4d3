"""Solve a maze: the verdict, the maze with * on its route, and statistics.

The exit status is 0 with a solution, 1 with none, and 3 if the solver gave up.

examples:
  mazerace solve maze.txt
  mazerace solve maze4 --solver bfs --steps
  mazerace solve maze4 --solver astar:weight=2 --trace
  mazerace solve maze4 --animate --delay 150
"""

import argparse
import sys
from contextlib import closing
from pathlib import Path

from ..machine import Status
from ..maze import MazeError
from ..search import Search
from ..search.summary import summary
from . import options, report
from .progress import finish_aloud


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_maze(parser)
    options.add_solver(parser, "dfs")
    options.add_order(parser)
    view = parser.add_mutually_exclusive_group()
    options.add_json(view)
    view.add_argument(
        "--steps",
        action="store_true",
        help="show one step for each Enter, or all of them when input is not a terminal",
    )
    view.add_argument("--animate", action="store_true", help="play the search in the terminal")
    parser.add_argument(
        "--trace",
        action="store_true",
        help="first a row for each step: its cell, g, h, f and the frontier; with --json, `order`",
    )
    parser.add_argument("--csv", type=Path, metavar="OUT", help="save the table of --trace")
    options.add_force(parser)
    parser.add_argument(
        "--delay",
        type=options.number,
        metavar="MS",
        help="milliseconds a step for --animate (default: 80, or less for a long search)",
    )


def run(args: argparse.Namespace) -> int:
    if args.delay is not None and not args.animate:
        raise MazeError("--delay goes with --animate")
    if args.trace and (args.steps or args.animate):
        raise MazeError("--trace doesn't go with --steps or --animate")
    reading = options.load_to_search(args)
    if args.trace or args.csv:
        from . import trace  # here, like the other views, so that a plain `solve` starts sooner

        trace.check_output(args, reading)
    with closing(Search(reading.maze, args.solver, args.order)) as search:
        finish_aloud(search, "Solving")
    if args.steps:
        from .steps import show_steps

        show_steps(search)
    elif args.animate:
        from .animation import animate

        animate(search, args.delay)
    extra = trace.show(search, args) if args.trace else {}
    if args.json:
        report.print_json(summary(search) | extra)
    else:
        print(report.as_text(search, reading))
        if advice := report.on_better_routes(search):
            sys.stdout.flush()
            options.tell(advice)
    if search.status is Status.NO_SOLUTION:
        report.tell_why_unsolved(search.maze)
    return report.exit_status(search)
