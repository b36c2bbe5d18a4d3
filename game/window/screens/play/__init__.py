"""Playing by hand: the campaign map, the game itself, and the replay."""

from ....formats import Reading
from ....play import prepare_stage, read_rules
from ....play.campaign import Campaign, campaign_stage
from ...shell.app import App, Screen
from .challenge import challenge_opening
from .daily_calendar import open_daily
from .loading import once_ready
from .map import MapScreen
from .random_level import open_random_level
from .screen import draft_opening, opening
from .starting import make_way, save_levels


def open_tab(app: App, chosen: bool) -> Screen:
    """The maze that was just chosen, or else the campaign map."""
    save_levels(app)
    if not chosen or app.reading is None:
        return MapScreen(app)
    reading, maze = app.reading, app.reading.maze
    if reading.challenge is not None:
        work = challenge_opening(app, reading)
    elif level := Campaign().level_of(reading):
        work = opening(app, campaign_stage(level), reading)
    else:
        work = opening(app, prepare_stage(maze, read_rules(maze)), reading)
    screen = once_ready(app, work)
    make_way(app)
    return screen


def play_next(app: App) -> None:
    """Straight into a level: the one left half done, or else the campaign's next."""
    MapScreen(app).play_on()


def play_draft(app: App, reading: Reading) -> None:
    """Try out a maze from the editor. Esc goes back there, and no progress is kept."""
    app.push(once_ready(app, draft_opening(app, reading)))
