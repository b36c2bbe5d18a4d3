"""Saves a run: now and then while it goes on, and at once when it is won."""

from ....machine import Job, Status, Task, finish
from ....play import Progress, Run

_EVERY = 4.0  # seconds between two saves of a level in progress


class Autosave:
    """With no `progress` it keeps nothing."""

    def __init__(self, progress: Progress | None, run: Run) -> None:
        self.progress, self.run = progress, run
        self.best_before = progress.best(run.stage) if progress else None
        self._saved = self._state()
        self._saving: Task[None] | None = None
        self._since = 0.0

    def _state(self) -> object:
        return len(self.run.turns), self.run.turns[-1:], self.run.hints

    def jobs(self) -> list[Job]:
        return [Job(self._saving)] if self._saving else []

    def update(self, seconds: float, paused: bool) -> None:
        self._since += seconds
        if self.run.won or paused or self._since >= _EVERY:
            self._save()

    def flush(self) -> None:
        """Save now: there may be no other frame."""
        if self._saving and not self.run.won:
            finish(self._saving)
        self._save()
        if self._saving and not self.run.won:
            finish(self._saving)

    def _save(self) -> None:
        busy = self._saving and self._saving.status is Status.RUNNING
        if self.progress and self.run.won:
            self.progress.record(self.run)
            self.progress = None  # a won run never changes again
        elif self.progress and not busy and self._saved != self._state():
            self._saved, self._since = self._state(), 0
            self._saving = Task(self.progress.unfinished.keep(self.run))
