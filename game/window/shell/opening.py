"""Opening a maze from a file or the clipboard. A bad one leaves the current maze in place."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

import pygame

from ...classroom import find_solver
from ...formats import Reading, load, read
from ...maze import MazeError
from ..dialogs.import_dialogs import take_outcome
from .app import App


def open_file(app: App, path: Path) -> None:
    """A maze opens in the tab on show. A Python solver joins the race."""
    if path.suffix.lower() == ".py" and _is_solver(path):
        app.page.take_solver(find_solver(str(path)))
    else:
        app.toast(f"Opening {path.name}…")
        _open(app, partial(load, str(path.absolute())))


def _is_solver(path: Path) -> bool:
    """As against a maze in a Python list."""
    try:
        with path.open("rb") as file:
            return b"def solve" in file.read(1 << 20)
    except OSError:
        return False


def paste(app: App) -> None:
    from ..screens.generate import paste_code

    text = pygame.scrap.get_text()
    if not text.strip():
        raise MazeError("There is no text on the clipboard. Copy a maze, then paste it here.")
    if not paste_code(app, text):
        _open(app, partial(read, text, "Pasted text"))


def _open(app: App, work: Callable[[], Reading]) -> None:
    def arrived(outcome: Future[Reading]) -> None:
        app.clear_toast()
        take_outcome(app, partial(show_maze, app, app.maze_tab), outcome)

    app.in_background(work, arrived, "opening")


def show_maze(app: App, tab: str, reading: Reading) -> None:
    """Show the maze, and say how its file was read."""
    if reading.note:
        app.toast(reading.note)
    app.go(tab, reading)
