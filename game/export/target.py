"""The file that an export goes to."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ..classroom.running.lookup import file_of
from ..formats import Reading, levels, user_levels
from ..maze import MazeError
from ..search import Solver
from ..storage.atomic import save_atomically


def check_target(path: Path, inputs: Iterable[Path] = ()) -> None:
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


def save(path: Path, data: bytes, inputs: Iterable[Path] = ()) -> None:
    """Write the file whole, or leave it as it was."""
    check_target(path, inputs)
    with _plain_errors(path):
        save_atomically(path, data)


@contextmanager
def _plain_errors(path: Path) -> Iterator[None]:
    """The system's own message would name the draft, not the user's file."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise MazeError(f"{path} can't be written: {error.strerror}") from None


def inputs_of(reading: Reading, solvers: Iterable[Solver] = ()) -> list[Path]:
    """The files that an export comes from, and so must never replace."""
    sources = [reading.path, *map(file_of, solvers)]
    if not reading.path:
        sources += [
            level.path for level in (*levels(), *user_levels()) if level.name == reading.name
        ]
    return [source for source in sources if source]
