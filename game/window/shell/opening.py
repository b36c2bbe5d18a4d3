"""Opening a maze from a file or the clipboard. A bad one leaves the current maze in place."""

import ast
import os
import re
import warnings
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from urllib.parse import unquote, urlsplit

from ...classroom import find_solver, solver_estimating_by
from ...formats import Reading, Unsettled, load, read
from ...formats.share_code import is_code_argument
from ...maze import MazeError
from ..dialogs.import_dialogs import take_outcome
from ..dialogs.run_dialog import ask_to_run
from ..widgets import clipboard
from .app import App

_LONGEST_SOLVER = 1 << 20  # bytes
_LONGEST_PATH = 4096


def open_file(app: App, path: Path) -> None:
    """A maze opens in the tab on show. A Python solver, or A* with a Python estimate, joins the
    race if the user agrees."""
    path = path.absolute()
    is_python = path.suffix.lower() == ".py" and os.path.isfile(path)  # noqa: PTH113
    fault = why_no_solver(path) if is_python else ""
    is_estimate = bool(fault) and not _why_no_function(path, "estimate", "cell", "goal")

    def take_solver() -> None:
        app.page.take_solver(solver_estimating_by(path) if is_estimate else find_solver(str(path)))

    def load_maze() -> Reading:
        try:
            return load(str(path))
        except MazeError as error:
            if fault and not isinstance(error, Unsettled):
                raise MazeError(f"{str(error).rstrip('.')}. Nor is it a solver: {fault}.") from None
            raise

    def open_maze() -> None:
        app.toast(f"Opening {path.name}…")
        _open(app, load_maze)

    if is_estimate or (is_python and not fault):
        ask_to_run(app, path, take_solver, open_maze)
    else:
        open_maze()


def why_no_solver(path: Path) -> str:
    return _why_no_function(path, "solve", "maze")


def _why_no_function(path: Path, name: str, *given: str) -> str:
    """Nothing if the file has it at the top level, to be called so. It is parsed, and never run."""
    try:
        if path.stat().st_size > _LONGEST_SOLVER:
            return "it is too long"
        with warnings.catch_warnings(action="ignore"):  # such as of a stray backslash
            statements = ast.parse(path.read_bytes()).body
    except SyntaxError as error:
        return f"{error.msg}, on line {error.lineno or 1}"
    except (OSError, ValueError, RecursionError, MemoryError):
        return "it can't be read as Python"
    takes = {n.name: n.args for n in statements if isinstance(n, ast.FunctionDef)}.get(name)
    most = len(takes.posonlyargs + takes.args) if takes else 0
    if takes and most - len(takes.defaults) <= len(given) <= most and all(takes.kw_defaults):
        return ""
    return f"it has no top-level function {name}({', '.join(given)})"


def paste(app: App) -> None:
    from ..screens.generate import paste_code

    text = clipboard.paste()
    if not text.strip():
        raise MazeError("There is no text on the clipboard. Copy a maze, then paste it here.")
    if path := _file_named(text):
        open_file(app, path)
    elif not paste_code(app, text):
        _open(app, partial(read, text, "Pasted text"))


def paste_challenge(app: App) -> bool:
    """Open the share code on the clipboard. Returns whether there is one."""
    try:
        text = clipboard.paste()
    except MazeError:
        return False  # whatever else takes the key will say so
    if is_code := is_code_argument(text):
        _open(app, partial(read, text, "Pasted text"))
    return is_code


def _file_named(text: str) -> Path | None:
    """The file, if the text is its path as a file manager copies it: perhaps quoted, or a URL."""
    name = text.strip().strip("\"'")
    if "\n" in name or len(name) > _LONGEST_PATH:
        return None
    if name.startswith("file://"):
        name = re.sub(r"^/(?=[A-Za-z]:)", "", unquote(urlsplit(name).path))
    name = os.path.expanduser(name)  # noqa: PTH111
    return Path(name) if os.path.isfile(name) else None  # noqa: PTH113


def _open(app: App, work: Callable[[], Reading]) -> None:
    def arrived(outcome: Future[Reading]) -> None:
        app.clear_toast()
        take_outcome(app, partial(show_maze, app, app.maze_tab), outcome)

    app.in_background(work, arrived, "opening")


def show_maze(app: App, tab: str, reading: Reading) -> None:
    """Show the maze, and say how its file was read. A share code is always for playing."""
    if reading.challenge is not None:
        tab = "play"
    elif reading.note:
        app.toast(reading.note_for_window)
    app.go(tab, reading)
