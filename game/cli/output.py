"""The files that commands write: choosing their kind, refusing them early, and saving them."""

import argparse
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from ..export.files import ORIGINAL, PICTURES, export
from ..export.target import check_replaceable, check_target, inputs_of, save
from ..formats import FORMATS, Reading
from ..maze import MazeError
from ..search import SOLVERS, Search, Solver
from ..storage.filenames import free_path
from . import options
from .progress import finish_aloud

STANDARD_OUTPUT = Path("-")
_OTHER_PICTURES = ("bmp", "gif", "jpeg", "jpg", "tif", "tiff", "webp")  # text would be a lie


def add_output(parser: argparse.ArgumentParser, *, required: bool) -> None:
    add, meaning = parser.add_argument, "a .txt, .png, .svg or .pdf file, or - for standard output"
    add("-o", "--output", type=Path, required=required, default="-", metavar="OUT", help=meaning)
    add("--format", type=str.lower, choices=FORMATS, help="of text (default: native)")
    options.add_force(parser)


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
    job = export(reading, kind, search, look or "dark")
    if search:
        with closing(search):
            finish_aloud(search, "Solving")
    contents = finish_aloud(job, "Drawing", lambda: job.progress).result()
    if args.output == STANDARD_OUTPUT:
        print(contents.decode(), end="")
    else:
        save(args.output, contents, force=args.force)


def save_rows(path: Path, text: str, *, force: bool) -> None:
    """A CSV that took long to make. If the file has been opened in Excel meanwhile, or its disk
    is full, the rows go to another."""
    try:
        save(path, text.encode(), force=force)
    except MazeError as error:
        for folder in (path.parent, Path(tempfile.gettempdir())):
            with suppress(MazeError):
                save(other := free_path(folder, path.stem, "csv"), text.encode())
                error.args = (f"{error}; the rows are saved as {other}",)
                break
        raise
