"""The file that an export goes to."""

import re
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..formats import Reading, levels, load, user_levels, write
from ..formats.loading import decode
from ..formats.writing import format_of
from ..generators import Recipe, generate
from ..machine import finish
from ..maze import Maze, MazeError, overridden
from ..play.puzzles import PuzzleGeneration, PuzzleRecipe
from ..search import Solver
from ..storage.atomic import check_writable, is_read_only, save_atomically
from ..text import printable

# For each kind of file but text, what it is called and how it begins.
_BEGINNINGS = {
    "png": ("PNG picture", rb"\x89PNG"),
    "gif": ("GIF", rb"GIF8"),
    "pdf": ("PDF", rb"%PDF"),
    "svg": ("SVG picture", rb"\W*(<[?!][^>]*>\s*)*<svg"),
    "csv": ("tournament's CSV", rb"\W*maze\W+kind\W+seed"),
    "trace": ("trace's CSV", rb"\W*step\W+cell\W+g"),
    "marks": ("CSV of marks", rb"\W*submission,verdict,[a-z_,]*,reason,notes\r?\n"),
    "gradescope": ("result for Gradescope", rb'\W*\{[^{]*"(score|tests)"'),
    # The user names only the folder of these two, and may have added marks to the second.
    "handout": ("PDF of Mazerace's", rb"%PDF.*\n%.* Mazerace\n"),
    "answers": ("key's CSV", rb"\W*sheet,seed,file,solver,steps,moves,cost,order,route\r?\n"),
}
_FLOOR_AND_ROUTE = ". 0*4"  # in the three text formats
_MOST_REMADE = 100_000  # cells; a larger maze is slow to make again, and nobody edits it as text


def check_target(path: Path, inputs: Iterable[Path] = (), *, force: bool = False) -> None:
    """Refuse a file that can't or mustn't be written. Call it before any long work."""
    if "\0" in str(path):
        raise MazeError(f"{path} is no name for a file")
    with _plain_errors(path):
        if path.is_dir():
            raise MazeError(f"{path} is a folder: name a file")
        if not path.parent.is_dir():
            raise MazeError(f"{path}: there is no folder {path.parent}")
        if path.is_file() and any(source.exists() and path.samefile(source) for source in inputs):
            raise MazeError(f"{path} is the input itself: choose another name")
        if not (force and is_read_only(path)):
            check_writable(path)
            if path.is_file():
                path.open("r+b").close()  # on Windows this fails while Excel has it open


def check_folder(path: Path) -> bool:
    """Refuse a folder that can't be made. Returns whether it is there already."""
    if "\0" in str(path) or str(path) == "-":
        raise MazeError(f"{path} is no name for a folder")
    with _plain_errors(path):
        there = next(place for place in (path, *path.absolute().parents) if place.exists())
        if not there.is_dir():
            raise MazeError(f"{there} is a file: name a folder")
        check_writable(path)
        return there == path


def make_folder(path: Path) -> None:
    with _plain_errors(path):
        path.mkdir(parents=True, exist_ok=True)


def check_replaceable(path: Path, kind: str, title: str | None = None) -> None:
    """Refuse to replace a file that is read-only, or that the same command could not have written.

    `kind` is a text format or an ending. `title` is the new maze's, or None for a random maze.
    """
    with _plain_errors(path):
        if is_read_only(path):
            raise _kept(path, "is read-only")
        if not path.is_file() or not path.stat().st_size:
            return
        if kind in _BEGINNINGS:
            name, beginning = _BEGINNINGS[kind]
            with path.open("rb") as file:
                if not re.match(beginning, file.read(4096)):
                    raise _kept(path, f"is there already, and is no {name}")
            return
        old = _plain_maze_in(path, kind)
    if old is None:
        raise _kept(path, f"is there already, and is not just a maze in the {kind} format")
    if kind == "native" and title is None and not _is_generated(overridden(old, diagonal=False)):
        raise _kept(path, "holds a maze that was drawn or changed by hand")
    if kind == "native" and title is not None and old.title != printable(title).strip():
        raise _kept(path, f"holds another maze, {old.title or 'with no title'}")


def _kept(path: Path, cause: str) -> MazeError:
    return MazeError(f"{path} {cause}: choose another name, or add --force to replace it")


def _plain_maze_in(path: Path, format: str) -> Maze | None:
    """None if the file holds anything else as well, as a program with a maze in it does."""
    with suppress(MazeError):
        maze = load(str(path.absolute())).maze
        if format_of(decode(path.read_bytes()), maze, _FLOOR_AND_ROUTE) == format:
            return maze
    return None


def _is_generated(maze: Maze) -> bool:
    """Whether its header's seed would make it again."""
    if puzzle := PuzzleRecipe.from_header(maze.header):
        return write(finish(PuzzleGeneration(puzzle)).maze) == write(maze)
    recipe = Recipe.from_header(maze.header)
    if not recipe or recipe.header != maze.header or recipe.dimensions != maze.dimensions:
        return False
    return maze.size > _MOST_REMADE or write(generate(recipe)) == write(maze)


def save(path: Path, data: bytes, *, force: bool = False) -> None:
    """Write the file whole, or leave it as it was. `force` replaces a read-only one too."""
    check_target(path, force=force)
    with _plain_errors(path):
        if is_read_only(path):
            path.chmod(path.stat().st_mode | stat.S_IWUSR)
        save_atomically(path, data)


@contextmanager
def _plain_errors(path: Path) -> Iterator[None]:
    """The system's own message would name the part file, not the user's file."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise MazeError(f"{path} can't be written: {error.strerror}") from None


def inputs_of(reading: Reading, solvers: Iterable[Solver] = ()) -> list[Path]:
    """The files that an export comes from, and so must never replace."""
    sources = [reading.path, *(solver.file for solver in solvers)]
    if not reading.path:
        sources += [
            level.path for level in (*levels(), *user_levels()) if level.name == reading.name
        ]
    return [source for source in sources if source]
