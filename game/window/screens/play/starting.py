"""Putting a level on show, over the screen to which Esc then goes back."""

from ....machine import Work
from ...dialogs.import_dialogs.question import ImportQuestion
from ...shell.app import App, Screen
from ..generate.quick import QuickScreen
from .loading import GETTING_READY, LoadingScreen, WaitText, once_ready
from .review import ReviewScreen
from .screen import PlayScreen

_PASSING = (PlayScreen, ReviewScreen, LoadingScreen, QuickScreen, ImportQuestion)


def start(app: App, work: Work[Screen], text: WaitText = GETTING_READY) -> None:
    """Show the level that this work makes, with that text while it takes."""
    save_levels(app)
    screen = once_ready(app, work, text)
    make_way(app)
    app.push(screen)


def save_levels(app: App) -> None:
    """Save every open level now: the next one reads the saves before these are closed."""
    for screen in app.screens:
        if isinstance(screen, PlayScreen):
            screen.covered()


def make_way(app: App) -> None:
    """Close other levels, the steps that led to this one, and all but the last of each screen."""
    last = {type(screen): screen for screen in app.screens}
    for screen in reversed(app.screens[:]):
        if screen.is_dialog or isinstance(screen, _PASSING) or last[type(screen)] is not screen:
            app.remove(screen)
