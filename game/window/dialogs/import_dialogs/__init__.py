"""Asking about what a file leaves open: its symbols, its ends, or which of its mazes."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from ....formats import Reading, Unsettled
from ....formats.ambiguity import WhichEnds, WhichMaze, WhichWall
from ...shell.app import App
from .ends import EndsQuestion
from .mazes import MazeQuestion
from .question import ImportQuestion
from .symbols import SymbolsQuestion

ShowMaze = Callable[[Reading], object]


def take_outcome(app: App, show: ShowMaze, outcome: Future[Reading]) -> None:
    """Show the maze that was read, or ask a question, whose answer leads back here."""
    try:
        reading = outcome.result()
    except Unsettled as error:
        ask_about(app, error, show)
        return
    if reading.source is None or reading.source.options.index is not None:
        show(reading)
    else:
        cause, done = f"there are {reading.count:,} mazes", partial(take_outcome, app, show)
        _ask(app, MazeQuestion(app, reading.source, cause, reading.count, done))


def ask_about(app: App, error: Unsettled, show: ShowMaze) -> None:
    """Ask, and go on asking until the file opens. Esc leaves the current maze in place."""
    done = partial(take_outcome, app, show)
    if isinstance(error, WhichWall):
        _ask(app, SymbolsQuestion(app, error, done))
    elif isinstance(error, WhichEnds):
        _ask(app, EndsQuestion(app, error, done))
    elif isinstance(error, WhichMaze):
        _ask(app, MazeQuestion(app, error.source, error.cause, error.count, done))


def _ask(app: App, question: ImportQuestion) -> None:
    while app.screen.is_dialog or isinstance(app.screen, ImportQuestion):
        app.back()  # the file list, or the question before this one
    question.tab = app.page.tab
    app.push(question)
