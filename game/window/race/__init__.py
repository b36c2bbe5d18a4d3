"""The Race tab."""

from game.formats import load
from game.window.app import App
from game.window.race.screen import RaceScreen

FIRST_RACE = "three-ways"


def open_tab(app: App, chosen: bool) -> RaceScreen:
    app.reading = app.reading or load(FIRST_RACE)
    return RaceScreen(app, app.reading)
