"""Playing by hand: the campaign map, the game itself, and the replay."""

from ....formats import Reading
from ....machine import Work
from ....play import Run, prepare_stage, read_rules
from ....play.campaign import Campaign
from ...shell.app import App, Screen
from .campaign_screen import campaign_opening
from .challenge import challenge_opening
from .loading import level_screen, once_ready, save_levels
from .map import MapScreen
from .random_level import open_random_level
from .screen import PlayScreen, opening


def open_tab(app: App, chosen: bool) -> Screen:
    """The maze that was just chosen, or else the campaign map."""
    if not chosen or app.reading is None:
        save_levels(app)
        return MapScreen(app)
    reading, maze = app.reading, app.reading.maze
    if reading.challenge is not None:
        return level_screen(app, challenge_opening(app, reading))
    if level := Campaign().level_of(reading):
        return level_screen(app, campaign_opening(app, level, reading))
    return level_screen(app, opening(app, prepare_stage(maze, read_rules(maze)), reading))


def play_next(app: App) -> None:
    """Straight into a level: the one left half done, or else the campaign's next."""
    MapScreen(app).play_on()


def play_draft(app: App, reading: Reading) -> None:
    """Try out a maze from the editor. Esc goes back there, and no progress is kept."""

    def work() -> Work[Screen]:
        return PlayScreen(app, Run((yield from prepare_stage(reading.maze))), reading, draft=True)

    app.push(once_ready(app, work()))
