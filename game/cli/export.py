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
from contextlib import closing
from pathlib import Path

from ..draw.theme import THEMES
from ..export.files import ORIGINAL, PICTURES, export, export_on_original
from ..export.target import check_replaceable, check_target, inputs_of, save
from ..formats import FORMATS, Reading
from ..maze import MazeError
from ..search import SOLVERS, Search, Solver
from ..text import listed
from . import options, report, status
from .progress import finish_aloud

STANDARD_OUTPUT = Path("-")
_OTHER_PICTURES = ("bmp", "gif", "jpeg", "jpg", "tif", "tiff", "webp")  # text would be a lie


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


def add_output(parser: argparse.ArgumentParser, *, required: bool) -> None:
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        required=required,
        default=STANDARD_OUTPUT,
        metavar="OUT",
        help="a .txt, .png, .svg or .pdf file, or - for standard output",
    )
    parser.add_argument(
        "--format", type=str.lower, choices=FORMATS, help="of text (default: native)"
    )
    options.add_force(parser)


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
    if kind not in ("native", *PICTURES) and (
        lines := [f"`{key}:`" for key in reading.maze.header]
    ):
        options.tell(f"The {kind} format has no header, so it leaves out {listed(lines)}.")
    if search and not search.route:
        options.tell(f"{report.verdict(search).rstrip('.')}, so no route is drawn.")
    return report.exit_status(search) if search else status.DONE


def sources_of(args: argparse.Namespace, reading: Reading, solvers: list[Solver]) -> list[Path]:
    piped = [Path("/dev/stdin")] if args.maze == "-" else []  # as in `export - -o a.txt < a.txt`
    return [*inputs_of(reading, solvers), *piped]


def check_output(
    args: argparse.Namespace, output: Path, kind: str, sources: list[Path], title: str | None = None
) -> None:
    """Refuse now, not after the work, a file that can't be written or has to be kept."""
    if output != STANDARD_OUTPUT:
        check_target(output, sources, force=True)  # of a read-only file, the next check says more
        if not args.force:
            check_replaceable(output, kind, title)


def kind_of(output: Path, format: str | None, *, any_ending: bool = False) -> str:
    """The text format or the kind of picture to write. With `any_ending`, `a.maze` is text."""
    ending = output.suffix.lower().removeprefix(".")
    if ending in PICTURES and format:
        raise MazeError(f"--format is for text, and {output} is a picture")
    if ending in PICTURES:
        return ending
    if ending not in _OTHER_PICTURES and (ending in ("txt", "") or format or any_ending):
        return format or "native"
    raise MazeError(f"{output} must end in .txt, .png, .svg or .pdf")


def deliver(
    args: argparse.Namespace,
    reading: Reading,
    kind: str,
    search: Search | None = None,
    look: str | None = None,
) -> None:
    """Make the file, and save or print it."""
    if (kind == "pdf" or look == ORIGINAL) and not search:
        search = Search(reading.maze, SOLVERS["astar"])
    if search and look == ORIGINAL:
        job = export_on_original(reading, search)
    else:
        job = export(reading, kind, search, THEMES.get(look or "dark"))
    if search:
        with closing(search):
            finish_aloud(search, "Solving")
    contents = finish_aloud(job, "Drawing", lambda: job.progress).result()
    if args.output == STANDARD_OUTPUT:
        print(contents.decode(), end="")
    else:
        save(args.output, contents, force=args.force)
