"""Saves a run: now and then while it goes on, and at once when it is won."""

from collections.abc import Iterator

from ....machine import Job, Status, Task, finish
from ....play import Progress
from .live_run import LiveRun

_EVERY = 4.0  # seconds between two saves of a level in progress


class Autosave:
    """With no `progress` it keeps nothing."""

    def __init__(self, progress: Progress | None, live: LiveRun) -> None:
        self.progress, self.live, self.run = progress, live, live.run
        self.best_before = progress.best(live.stage) if progress else None
        self._saved = self._state()
        self._saving: Task[None] | None = None
        self._since = 0.0
        self._recorded = False

    def _state(self) -> object:
        return len(self.run.turns), self.run.turns[-1:], self.run.hints

    def jobs(self) -> Iterator[Job]:
        if self._saving:
            yield Job(self._saving)

    def update(self, seconds: float) -> None:
        self._since += seconds
        if self.run.won:
            self._record()
        elif self._since >= _EVERY or self.live.paused:
            self._begin_saving()

    def flush(self) -> None:
        """Save now: there may be no other frame."""
        if self.run.won:
            self._record()
            return
        if self._saving:
            finish(self._saving)
        self._begin_saving()
        if self._saving:
            finish(self._saving)

    def _record(self) -> None:
        if self.progress and not self._recorded:
            self._recorded = True
            self.progress.record(self.run, self.live.seconds)

    def _begin_saving(self) -> None:
        busy = self._saving and self._saving.status is Status.RUNNING
        if self.progress and not busy and self._saved != self._state():
            self._saved, self._since = self._state(), 0
            self._saving = Task(self.progress.unfinished.keep(self.run, self.live.seconds))
