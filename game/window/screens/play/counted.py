"""A level in which the first win counts: for the daily's record, or for an Endless run."""

from ....machine import Work, run_out
from ....play import Run, Stage
from ....play.run import Effort
from ....search import Solver
from ...shell.app import App
from .cards import Button
from .loading import saved_run
from .screen import PlayScreen

_EVERY = 1.0  # seconds between two saves of the effort


def counted_run(app: App, preparing: Work[Stage]) -> Work[Run]:
    """The saved run, once par and the rival's time are known, so that it is judged as it ends."""
    stage = yield from preparing
    yield from run_out(stage.finding_par)
    if stage.rival:
        yield from run_out(stage.rival)
    return (yield from saved_run(app, stage))


class CountedScreen(PlayScreen):
    """It measures the effort through undo and restarts, and keeps the solvers from showing the
    way for as long as the level `counts`."""

    why_secret = "That would show the solution. Finish this level, and then you can."
    counts: bool

    def __init__(self, app: App, run: Run, so_far: Effort) -> None:
        super().__init__(app, run)
        self._go_on_from(so_far)
        self._noted, self._since_noted = self.effort, 0.0

    def _go_on_from(self, so_far: Effort) -> None:
        """Count all the moves taken back so far, and all the hints, on a resumed or a new run."""
        run = self.live.run
        self._seconds_before = max(0.0, so_far.seconds - run.seconds)
        if self.counts:
            run.undone, run.hints = max(0, so_far.ticks - run.ticks), max(so_far.hints, run.hints)

    @property
    def effort(self) -> Effort:
        run = self.live.run
        return Effort(run.ticks + run.undone, run.hints, self._seconds_before + run.seconds)

    @property
    def _is_decided(self) -> bool:
        """Whether the run has come to something that has to be saved at once."""
        return self.live.run.won

    def _note(self, effort: Effort) -> None:
        """Save how things stand. It is called only while the level counts."""
        raise NotImplementedError

    def _save_effort(self) -> None:
        if self.counts and (self._is_decided or self.effort != self._noted):
            self._noted, self._since_noted = self.effort, 0.0
            self._note(self._noted)

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        self._since_noted += seconds
        has_acted = self.effort._replace(seconds=self._noted.seconds) != self._noted
        if self.counts and (self._is_decided or (has_acted and self._since_noted >= _EVERY)):
            self._save_effort()
            return True
        return changed

    def covered(self) -> None:
        super().covered()
        self._save_effort()

    def close(self) -> None:
        self._save_effort()
        super().close()

    def restart(self) -> None:
        self._save_effort()
        self._restart_with(self.effort)

    def _restart_with(self, effort: Effort) -> None:
        super().restart()
        self._go_on_from(effort)

    @property
    def secret(self) -> bool:
        return self.counts

    def _tools(self) -> list[Button]:
        barred = (self.choose_rival, self.watch_agents, self.toggle_ghost) if self.secret else ()
        return [
            tool._replace(action=None) if tool.action in barred else tool
            for tool in super()._tools()
        ]

    def choose_rival(self) -> None:
        if self.secret:
            self._keep_secret()
        else:
            super().choose_rival()

    def take_solver(self, solver: Solver | None) -> None:
        if self.secret:
            self._keep_secret()
        else:
            super().take_solver(solver)

    def copy_challenge(self) -> None:
        if self.secret:
            self.app.toast("Finish this level, and then you can send it with your run.")
        else:
            super().copy_challenge()
