"""Playing by hand: the campaign map, the game itself, and the replay."""

from ....formats import Reading
from ....play import prepare_stage, read_rules
from ....play.campaign import Campaign, campaign_stage
from ...shell.app import App, Screen
from .loading import once_ready
from .map import MapScreen
from .screen import PlayScreen, draft_opening, opening


def open_tab(app: App, chosen: bool) -> Screen:
    """The maze that was just chosen, or else the campaign map."""
    for screen in app.screens:
        if isinstance(screen, PlayScreen):
            screen.autosave.flush()  # it is closed only after what opens here has read the saves
    if not chosen or app.reading is None:
        return MapScreen(app)
    level, maze = Campaign().level_of(app.reading), app.reading.maze
    preparing = campaign_stage(level) if level else prepare_stage(maze, read_rules(maze))
    return once_ready(app, opening(app, preparing, app.reading))


def play_next(app: App) -> None:
    """Straight into a level: the one left half done, or else the campaign's next."""
    app.show(screen := MapScreen(app))
    screen.play_on()


def play_draft(app: App, reading: Reading) -> None:
    """Try out a maze from the editor. Esc goes back there, and no progress is kept."""
    app.push(once_ready(app, draft_opening(app, reading)))
