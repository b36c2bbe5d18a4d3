"""Settling by clicks what a file leaves open: its symbols, its ends, or which of its mazes."""

from ....formats import Reading, Unsettled
from ....formats.ambiguity import WhichEnds, WhichMaze, WhichWall
from ...shell.app import App
from .ends import EndsQuestion
from .mazes import MazeQuestion
from .question import Done, Question
from .symbols import SymbolsQuestion

__all__ = ["pick_maze", "settle"]


def settle(app: App, error: Unsettled, done: Done) -> None:
    """Ask, and go on asking until the file opens. Esc leaves the current maze in place."""
    if isinstance(error, WhichWall):
        _ask(app, SymbolsQuestion(app, error, done))
    elif isinstance(error, WhichEnds):
        _ask(app, EndsQuestion(app, error, done))
    elif isinstance(error, WhichMaze):
        _ask(app, MazeQuestion(app, error.source, error.cause, error.count, done))


def pick_maze(app: App, reading: Reading, done: Done) -> None:
    """Hand the reading on: at once, or after a choice if its file holds several mazes."""
    if reading.source is None or reading.source.options.index is not None:
        done(reading)
    else:
        cause = f"there are {reading.count:,} mazes"
        _ask(app, MazeQuestion(app, reading.source, cause, reading.count, done))


def _ask(app: App, question: Question) -> None:
    while app.screen is not app.page or isinstance(app.screen, Question):
        app.back()  # the file list, or the question before this one
    question.tab = app.page.tab
    app.push(question)
