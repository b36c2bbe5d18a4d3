"""The Race tab."""

from ....formats import load
from ...shell.app import FIRST_RACE, App
from .screen import RaceScreen


def open_tab(app: App, chosen: bool) -> RaceScreen:
    """Coming back from another tab, the race waits where it was left."""
    app.reading = app.reading or load(FIRST_RACE)
    screen, mark = RaceScreen(app, app.reading), app.bookmark
    if mark and mark.maze is app.reading.maze and not chosen:
        screen.playback.speed = mark.speed
        screen.playback.seek(mark.step)
    return screen
