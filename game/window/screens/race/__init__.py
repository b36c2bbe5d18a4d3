"""The Race tab."""

from ...shell.app import FIRST_RACE, App
from .screen import RacePosition, RaceScreen


def open_tab(app: App, chosen: bool) -> RaceScreen:
    """Coming back from another tab, the same race waits where it was left."""
    screen, mark = RaceScreen(app, app.maze_or(FIRST_RACE)), app.recall(RacePosition)
    if mark and mark.maze is screen.maze and mark.solvers == app.solvers and not chosen:
        screen.playback.choose_speed(mark.speed)
        screen.playback.seek(mark.step)
    return screen
