"""Asking about what a file leaves open: its symbols, its ends, which maze, or a picture."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial

from ....formats import Reading, Unsettled, read_source
from ....formats.ambiguity import WhichEnds, WhichMaze, WhichShade, WhichWall
from ...shell.app import App
from .ends import EndsQuestion
from .mazes import MazeQuestion
from .picture import PictureQuestion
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
    done = partial(take_outcome, app, show)
    has_answered = (
        isinstance(app.screen, EndsQuestion) and app.screen.has_placed and app.screen.waiting
    )
    if reading.source and reading.picture and not has_answered:
        _ask(app, PictureQuestion(app, reading, reading.source, show, done))
    elif reading.source is None or reading.picture or reading.source.options.index is not None:
        show(reading)
    else:
        cause = f"there are {reading.count:,} mazes"
        _ask(app, MazeQuestion(app, reading.source, cause, reading.count, done))


def ask_about(app: App, error: Unsettled, show: ShowMaze) -> None:
    """Ask, and go on asking until the file opens. Esc leaves the current maze in place."""
    done = partial(take_outcome, app, show)
    if isinstance(error, WhichWall):
        _ask(app, SymbolsQuestion(app, error, done))
    elif isinstance(error, WhichEnds):
        _ask(app, EndsQuestion(app, error, done))
    elif isinstance(error, WhichShade):  # the likelier reading, to be confirmed like any other
        options = replace(error.source.options, legend="wall=light")
        app.in_background(
            partial(read_source, replace(error.source, options=options)), done, "opening"
        )
    elif isinstance(error, WhichMaze):
        _ask(app, MazeQuestion(app, error.source, error.cause, error.count, done, error.sizes))


def _ask(app: App, question: ImportQuestion) -> None:
    while app.screen.is_dialog or isinstance(app.screen, ImportQuestion):
        app.back()  # the file list, or the question before this one
    question.tab = app.page.tab
    app.push(question)
