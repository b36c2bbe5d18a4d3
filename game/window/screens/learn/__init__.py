"""The Learn tab: one solver step by step, guessing its next cell, and all routes."""

from ....formats import Reading
from ....search import Search, racers_named_by
from ...shell.app import App
from .screen import LearnPosition, LearnScreen

FIRST_MAZE = "maze4"


def open_tab(app: App, chosen: bool) -> LearnScreen:
    """Another maze keeps the solver and the page that were on show, unless it names its own."""
    reading = app.maze_or(FIRST_MAZE)
    before = next((screen for screen in app.screens if isinstance(screen, LearnScreen)), None)
    is_new = not before or before.session.maze.tiles is not reading.maze.tiles
    picks_own = is_new and racers_named_by(reading.maze)
    solver = before.session.solver if before and not picks_own else app.solvers[0]
    left = app.recall(LearnPosition)
    if not left or left.maze is not reading.maze or before or chosen:
        left = LearnPosition(reading.maze, solver, 0)
    screen = LearnScreen(app, reading, Search(reading.maze, left.solver, app.order))
    if left.step:  # coming back from another tab
        screen.session.playback.seek(left.step)
    if before:
        screen.session.board.wanted = before.session.board.wanted
        screen.turn_to(type(before.page))
    return screen


def open_lane(app: App, reading: Reading, lane: Search, step: int) -> None:
    """Look closely at one lane of a race, as it stands at that step. Esc goes back to the race."""
    screen = LearnScreen(app, reading, lane, borrowed=True)
    screen.session.playback.seek(step)
    app.push(screen)
