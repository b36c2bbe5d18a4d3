"""A level in which the first win counts: for the daily's record, or for an Endless run."""

from ....machine import Work, run_out
from ....play import Run, Stage
from ....play.effort import Effort
from ....search import Solver
from ...shell.app import App
from .level_context import LevelContext
from .screen import PlayScreen
from .sidebar import SidebarButton

_EVERY = 1.0  # seconds between two saves of the effort


def worked_out(preparing: Work[Stage]) -> Work[Stage]:
    """The stage with its par and its rival's time, so that a run is judged as it ends."""
    stage = yield from preparing
    yield from run_out(stage.finding_par)
    if stage.rival:
        yield from run_out(stage.rival)
    return stage


class CountedScreen(PlayScreen):
    """It measures the effort through undo and restarts, and keeps the solvers from showing the
    way for as long as the level `counts`."""

    counts: bool

    def __init__(
        self, app: App, run: Run, context: LevelContext, seconds: float, so_far: Effort
    ) -> None:
        self._go_on_from(so_far, run, seconds)
        super().__init__(app, run, context, seconds)
        self._noted, self._since_noted = self.effort, 0.0

    def _go_on_from(self, so_far: Effort, run: Run, seconds: float) -> None:
        """`so_far` includes what a resumed run, with its seconds, has cost up to now."""
        self._seconds_before = max(0.0, so_far.seconds - seconds)
        if self.counts:
            so_far.charge_to(run)

    @property
    def effort(self) -> Effort:
        return Effort.of(self.live.run, self._seconds_before + self.live.seconds)

    @property
    def _is_decided(self) -> bool:
        """Whether the run has come to something that has to be saved at once."""
        return self.live.run.won

    def _note(self, effort: Effort) -> None:
        """Save how things stand. It is called only while the level counts."""
        raise NotImplementedError

    def _settle(self) -> None:
        if self.counts and (self._is_decided or self.effort != self._noted):
            self._noted, self._since_noted = self.effort, 0.0
            self._note(self._noted)

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        self._since_noted += seconds
        has_acted = self.effort._replace(seconds=self._noted.seconds) != self._noted
        if self.counts and (self._is_decided or (has_acted and self._since_noted >= _EVERY)):
            self._settle()
            return True
        return changed

    def covered(self) -> None:
        super().covered()
        self._settle()

    def close(self) -> None:
        self._settle()
        super().close()

    def restart(self) -> None:
        self._settle()
        self._restart_with(self.effort)

    def _restart_with(self, effort: Effort) -> None:
        super().restart()
        self._go_on_from(effort, self.live.run, 0)

    @property
    def secret(self) -> bool:
        return self.counts

    def _keep_secret(self) -> None:
        self.app.toast("That would show the solution. Finish this level, and then you can.")

    def _tools(self) -> list[SidebarButton]:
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
