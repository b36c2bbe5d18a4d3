"""A level from a share code, with the sender's run as a ghost and as the score to beat."""

from contextlib import suppress

from ....formats import Reading
from ....machine import Work
from ....maze import MazeError
from ....play import Run, prepare_stage, replay
from ....play.daily import Dailies
from ....text import printable
from ...shell.app import App, Screen
from .cards import Badge, Button
from .daily_screen import daily_opening
from .loading import saved_run
from .screen import PlayScreen


def challenge_opening(app: App, reading: Reading) -> Work[Screen]:
    stage = yield from prepare_stage(reading.maze, challenge=reading.challenge)
    if day := (yield from Dailies(app.progress).unsolved_day_of(stage)):
        app.set_maze(None)  # or the other tabs would solve it
        screen = yield from daily_opening(app, day)
        app.toast("That is a daily puzzle. Solve it first, then paste again to race your friend.")
        return screen
    return (yield from challenge_screen(app, (yield from saved_run(app, stage))))


def challenge_screen(app: App, run: Run) -> Work[Screen]:
    """A code holds moves and no score, so a score is only what those moves come to."""
    if moves := run.stage.challenge:
        with suppress(MazeError):
            if (friend := (yield from replay(run.stage, moves))).won:
                return ChallengeScreen(app, run, friend)
    screen = PlayScreen(app, run)
    screen.name = _name_of(run)
    if moves:
        app.toast("The run in this code doesn't win, so there is no score to beat.", error=True)
    return screen


def _name_of(run: Run) -> str:
    return f"Challenge · {printable(run.stage.maze.title) or run.stage.maze.dimensions}"


class ChallengeScreen(PlayScreen):
    ghost_name = "your friend"

    def __init__(self, app: App, run: Run, friend: Run) -> None:
        super().__init__(app, run)
        self.name, self.friend, self.live.ghost = _name_of(run), friend, friend

    def _load_ghost(self) -> None:
        self.live.ghost = self.friend

    @property
    def _has_best(self) -> bool:
        return True

    def _news(self) -> str:
        lead = self.friend.ticks - self.live.run.ticks
        if lead > 0:
            return f"You beat your friend by {lead:,}!"
        return f"Your friend wins by {-lead:,}" if lead else "You matched your friend!"

    def _ways_on(self) -> list[Button]:
        if self.live.run.ticks > self.friend.ticks:
            return [Button("Try again", "restart", self.restart), self._map_button]
        return [Button("Send it back", "copy", self.copy_challenge), self._map_button]

    def _badge(self) -> Badge:
        par, ticks = self.stage.par, self.friend.ticks
        is_least = par and par.route and ticks <= par.route.cost
        return "spook", f"To {'match' if is_least else 'beat'}: {ticks:,}"
