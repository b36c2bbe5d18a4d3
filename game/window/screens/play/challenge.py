"""A level from a share code, with the sender's run as a ghost and as the score to beat."""

from pygame import Rect

from ....formats import Reading
from ....machine import Work
from ....maze import MazeError
from ....play import Run, Stage, prepare_stage, replay
from ....play.daily import Dailies
from ....text import printable
from ...shell.app import App, Screen
from ...widgets.ui import Ui
from .cards import CardButton, draw_badge
from .daily_screen import daily_opening
from .level_context import LevelContext, context_of
from .loading import left_off
from .screen import PlayScreen


def challenge_opening(app: App, reading: Reading) -> Work[Screen]:
    stage = yield from prepare_stage(reading.maze, challenge=reading.challenge)
    if day := (yield from Dailies(app.progress).unsolved_day_of(stage)):
        app.set_maze(None)  # or the other tabs would solve it
        screen = yield from daily_opening(app, day)
        app.toast("That is a daily puzzle. Solve it first, then paste again to race your friend.")
        return screen
    run, seconds = yield from left_off(app, stage)
    return (yield from challenge_screen(app, run, seconds))


def challenge_screen(app: App, run: Run, seconds: float) -> Work[Screen]:
    stage = run.stage
    title = printable(stage.maze.title) or stage.maze.dimensions
    context = context_of(stage)._replace(caption=f"Challenge · {title}")
    if friend := (yield from _winning_run(stage)):
        return ChallengeScreen(app, run, context, seconds, friend)
    screen = PlayScreen(app, run, context, seconds)
    if stage.challenge:
        app.toast("The run in this code doesn't win, so there is no score to beat.", error=True)
    return screen


def _winning_run(stage: Stage) -> Work[Run | None]:
    """A code holds moves and no score, so a score is only what those moves come to."""
    try:
        run = yield from replay(stage, stage.challenge or "")
    except MazeError:
        return None
    return run if stage.challenge and run.won else None


class ChallengeScreen(PlayScreen):
    ghost_name = "your friend"

    def __init__(
        self, app: App, run: Run, context: LevelContext, seconds: float, friend: Run
    ) -> None:
        self.friend = friend
        super().__init__(app, run, context, seconds)
        self._load_ghost()

    def _load_ghost(self) -> None:
        self.scene.ghost = self.friend

    @property
    def _has_best(self) -> bool:
        return True

    def _news(self) -> str:
        lead = self.friend.ticks - self.live.run.ticks
        if lead > 0:
            return f"You beat your friend by {lead:,}!"
        return f"Your friend wins by {-lead:,}" if lead else "You matched your friend!"

    def _ways_on(self) -> list[list[CardButton]]:
        again = CardButton("Restart", "restart", self.restart)
        leave = CardButton("Map", "route", self.leave)
        if self.live.run.ticks > self.friend.ticks:
            return [[again._replace(label="Try again")], [leave]]
        return [[CardButton("Send it back", "copy", self.copy_challenge)], [again, leave]]

    def _draw_title(self, ui: Ui, strip: Rect) -> None:
        par = self.stage.par
        is_least = par and par.route and self.friend.ticks <= par.route.cost
        draw_badge(
            ui, strip, "spook", f"To {'match' if is_least else 'beat'}: {self.friend.ticks:,}"
        )
        super()._draw_title(ui, strip)
