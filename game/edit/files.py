"""Saving a draft, without harm to any file that is there already."""

import os
from pathlib import Path

from ..formats import FORMATS, levels, load, write
from ..formats.header import read_header
from ..formats.loading import decode
from ..maze import Maze, MazeError
from ..storage.atomic import save_atomically
from ..storage.filenames import free_path, names_folder, typed_path
from ..storage.folders import user_folder
from .draft import Origin, digest

_PICTURES = (".png", ".svg", ".pdf", ".gif", ".jpg", ".jpeg")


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
    """The maze in a file, and the format in which writing that maze gives the same file. If there
    is none, the file has something that would be lost: its symbols, a note, a second maze."""
    try:
        maze = load(str(path)).maze
    except MazeError:
        pass
    else:
        lines = _substance(decode(path.read_bytes()))
        for format in FORMATS:
            try:
                if _substance(write(maze, format)) == lines:
                    return maze, format
            except MazeError:
                continue
    raise Lossy(f"{path.name} stays as it is: its own format or notes would be lost. Save a copy.")


def _substance(text: str) -> tuple[list[tuple[str, str]], list[str]]:
    """A file's header entries and its other lines, whatever the spacing."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    entries = sorted(entry for line in lines for entry in read_header([line]).items())
    return entries, [line for line in lines if not read_header([line]) and line != "layer 0"]
