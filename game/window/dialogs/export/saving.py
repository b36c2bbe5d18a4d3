"""The wait while a file is drawn and written."""

from concurrent.futures import Future
from pathlib import Path

from pygame import Rect

from ....draw.layout import cut_bottom, cut_right, cut_top
from ....draw.race import RaceView
from ....draw.theme import Theme
from ....export.files import title_of
from ....export.film import film
from ....export.job import Export
from ....formats import Reading
from ....machine import Job, Status, run_jobs
from ....maze import MazeError
from ....search import Race, Search
from ...shell.app import App
from ...shell.dialog import Dialog
from ...shell.picture_folder import write_file
from ...widgets.ui import Ui

_BUDGET = 0.011  # seconds of each frame for an export
_REDRAW = 0.15  # seconds between two pictures of its progress


class ExportProgressDialog(Dialog):
    """Runs an export within the frame budget, then writes it in the background."""

    size = (460, 196)

    def __init__(
        self,
        app: App,
        title: str,
        job: Export,
        searching: Search | Race | None,
        path: Path,
        asked_by: Dialog | None = None,
    ) -> None:
        super().__init__(app)
        self.title, self.job, self.searching = title, job, searching
        self.path, self.asked_by = path, asked_by
        self._writing = False
        self._since_drawn = 0.0

    def update(self, seconds: float) -> bool:
        """Among `jobs`, it would cause a redraw every frame, and be left with little time."""
        try:
            run_jobs([Job(self.job)], _BUDGET)
        except MazeError:
            self.app.back()
            raise
        if self.job.status is Status.DONE and not self._writing:
            self._writing = True
            self.app.in_background(lambda: write_file(self.path, self.job.result()), self._report)
        self._since_drawn += seconds
        return self._since_drawn >= _REDRAW

    def _report(self, outcome: Future[None]) -> None:
        app = self.app
        if app.screen is self:
            app.back()
        outcome.result()  # a refusal becomes a message, and the choices stay open to mend it
        if app.screen is self.asked_by:
            app.back()
        app.toast(f"Saved as {self.path}")

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        self._since_drawn = 0
        doing = "Writing the file" if self._writing else f"Drawing: {self.job.progress:.0%}"
        if self.searching and self.searching.status is Status.RUNNING:
            doing = f"Searching: {self.searching.steps:,} steps"
        ui.text(doing, cut_top(room, ui.px(22), ui.px(8)), color=ui.theme.muted)
        ui.bar(cut_top(room, ui.px(8)), self.job.progress, ui.theme.gold)
        cancel = cut_right(cut_bottom(room, ui.px(36)), ui.px(110))
        ui.button(cancel, "Cancel", None if self._writing else self.app.back)

    def close(self) -> None:
        if self.searching:
            self.searching.close()


def filming(
    app: App,
    reading: Reading,
    path: Path,
    theme: Theme,
    view: RaceView,
    asked_by: Dialog | None = None,
) -> ExportProgressDialog:
    """It runs a race of its own, so the one on show stays where it is."""
    race = Race(reading.maze, app.solvers, app.order)
    job = film(race, title_of(reading), theme, view, reading)
    return ExportProgressDialog(app, "Filming the race", job, race, path, asked_by)
