"""The file that an export goes to."""

from collections.abc import Iterable
from pathlib import Path

from game.maze import MazeError
from game.saving import save_atomically


def check_target(path: Path, inputs: Iterable[Path] = ()) -> None:
    """Refuse a file that can't or mustn't be written. Call it before any long work."""
    if path.is_dir():
        raise MazeError(f"{path} is a folder: name a file")
    if not path.parent.is_dir():
        raise MazeError(f"{path}: there is no folder {path.parent}")
    if path.is_file() and any(source.exists() and path.samefile(source) for source in inputs):
        raise MazeError(f"{path} is the input itself: choose another name")


def save(path: Path, data: bytes, inputs: Iterable[Path] = ()) -> None:
    """Write the file whole, or leave it as it was."""
    check_target(path, inputs)
    try:
        save_atomically(path, data)
    except BrokenPipeError:
        raise
    except OSError as error:  # its own message would name the draft, not the user's file
        raise MazeError(f"{path} can't be written: {error.strerror}") from None
