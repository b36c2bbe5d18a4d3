"""Saving a draft, without harm to any file that is there already."""

import os
from contextlib import suppress
from pathlib import Path

from ..formats import levels, load, write
from ..formats.loading import decode
from ..formats.writing import format_of
from ..maze import Maze, MazeError
from ..storage.atomic import is_read_only, save_atomically
from ..storage.filenames import free_path, names_folder, typed_path
from ..storage.folders import user_folder
from .draft import Origin, digest

_PICTURES = (".png", ".svg", ".pdf", ".gif", ".jpg", ".jpeg")
_UNREAD = "\ufffd"  # stands for bytes that are no text


class Occupied(MazeError):
    """Saving would replace something else. Ask, and try again with `replace`."""


class Lossy(MazeError):
    """The draft's own file can't be rewritten without a loss. It needs another."""


def levels_folder() -> Path:
    return user_folder() / "levels"


def free_name(folder: Path, title: str) -> str:
    def is_taken(path: Path) -> bool:
        return os.path.lexists(path) or _is_built_in(path)

    return free_path(folder, title, "txt", is_taken).name


def path_for(folder: Path, typed: str) -> Path:
    """The file that a typed name or path means. Only `.txt` files are listed as levels."""
    if not typed.strip():
        raise MazeError("Give the file a name.")
    path = typed_path(folder, typed)
    if names_folder(folder, typed):
        raise MazeError(f"{path} is a folder: add a name for the file.")
    if path.suffix.lower() in _PICTURES:
        raise MazeError("A draft is saved as text. For a picture, export it with Ctrl+E.")
    if path.suffix != ".txt" and (_is_level(path) or not path.suffix[1:2].isalpha()):
        path = path.with_name(f"{path.name}.txt")
    if _is_built_in(path) and not os.path.lexists(path):
        raise MazeError(f"A built-in level is called {path.stem}: choose another name.")
    return path


def _is_built_in(path: Path) -> bool:
    """Whether it would be a level whose name, in a command, means one that comes with the game."""
    return _is_level(path) and any(level.name == path.stem for level in levels())


def _is_level(path: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(levels_folder()))


def save(maze: Maze, path: Path, origin: Origin, *, replace: bool = False) -> None:
    """Write the file whole or not at all. A new one is native, and the draft's own keeps its
    format. Raises Occupied or Lossy where the user has to decide."""
    text = write(maze)
    try:
        if any(_same_file(path, own) for own in (origin.source, origin.path)):
            text = _rewritten(maze, path, origin, replace)
        elif path.exists() and not replace:
            raise Occupied(f"There is already a file called {path.name} in {path.parent}.")
        if _is_level(path):
            levels_folder().mkdir(parents=True, exist_ok=True)
        if not path.parent.is_dir():
            raise MazeError(f"There is no folder {path.parent}.")
        save_atomically(path, text.encode())
    except OSError as error:
        raise MazeError(f"{path} can't be written: {error.strerror}.") from None


def _same_file(path: Path, other: Path | None) -> bool:
    return other is not None and path.exists() and other.exists() and path.samefile(other)


def _rewritten(maze: Maze, path: Path, origin: Origin, replace: bool) -> str:
    old, format = _examine(path)
    try:
        text = write(maze, format)
        if maze.header and format != "native":
            raise MazeError(f"the {format} format can't hold a title or rules")
    except MazeError as error:
        cause = str(error).partition(";")[0]
        raise Lossy(f"{path.name} stays as it is: {cause}. Save a copy.") from None
    if digest(old) != origin.digest and not replace:
        raise Occupied(f"{path.name} now holds another maze than the one that you began with.")
    return text


def _examine(path: Path) -> tuple[Maze, str]:
    """The maze in a file, and its format. Raises Lossy if writing that would harm the file."""
    cause = "its own format or notes would be lost"
    with suppress(MazeError):
        maze, data = load(str(path)).maze, path.read_bytes()
        text = decode(data)
        if is_read_only(path):
            cause = "it is read-only"
        elif text.count(_UNREAD) > data.count(_UNREAD.encode()):
            cause = "some of its letters are not UTF-8, and would be lost"
        elif format := format_of(text, maze):
            return maze, format
    raise Lossy(f"{path.name} stays as it is: {cause}. Save a copy.")
