"""Save a maze as text, a picture or a worksheet. OUT's ending chooses which.

  .txt       the maze in a text format
  .png .svg  a picture, with layers side by side
  .pdf       a worksheet: the maze on one page, and its solution on the next

examples:
  mazerace export maze4 -o maze4.png --solver dfs
  mazerace export scan.jpg -o solved.png
  mazerace export maze.txt -o handout.svg --look print
  mazerace export maze.txt -o numbers.txt --format numeric
"""

import argparse

from ..export.files import ORIGINAL, PICTURES
from ..maze import MazeError
from ..search import SOLVERS, Search
from ..text import listed
from . import options, report, status
from .output import add_output, check_output, deliver, kind_of, sources_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_maze(parser)
    add_output(parser, required=True)
    options.add_solver(parser, None, "draw this solver's route: ")
    options.add_order(parser)
    parser.add_argument(
        "--look",
        type=str.lower,
        choices=("dark", "light", "print", ORIGINAL),
        help="of a PNG or SVG; print is black on white, and original draws on the picture that the "
        "maze was read from (default: original where there is one, else dark)",
    )


def run(args: argparse.Namespace) -> int:
    kind = kind_of(args.output, args.format)
    if args.look and kind not in ("png", "svg") and (kind, args.look) != ("pdf", "print"):
        raise MazeError("--look goes with a .png or .svg file")
    if args.look == ORIGINAL and kind != "png":
        raise MazeError(f"--look {ORIGINAL} goes with a .png file")
    reading = options.load_maze(args, aloud=False)
    if reading.picture and kind == "png" and args.look in (None, ORIGINAL):
        args.look, args.solver = ORIGINAL, args.solver or SOLVERS["astar"]
    solvers = [args.solver] if args.solver else []
    check_output(args, args.output, kind, sources_of(args, reading, solvers), reading.maze.title)
    search = Search(reading.maze, args.solver, args.order) if args.solver else None
    deliver(args, reading, kind, search, args.look)
    options.tell_how_read(reading)
    lines = [f"`{key}:`" for key in reading.maze.header]
    if lines and kind not in ("native", *PICTURES):
        options.tell(f"The {kind} format has no header, so it leaves out {listed(lines)}.")
    if search and not search.route:
        options.tell(f"{report.verdict(search).rstrip('.')}, so no route is drawn.")
    return report.exit_status(search) if search else status.DONE
