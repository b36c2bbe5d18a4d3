"""The wait while a level is made ready. Most need none."""

from collections.abc import Iterator

from pygame import Rect

from ....draw.layout import centered, cut_top
from ....draw.theme import Font
from ....machine import Job, Status, Task, Work, run_jobs
from ....maze import MazeError
from ...shell.app import App, Screen
from ...widgets.ui import Ui

_AT_ONCE = 0.012  # seconds; what is ready by then opens with no wait on show


def once_ready(app: App, work: Work[Screen]) -> Screen:
    """The screen that this work makes, or one that waits for it and then gives way to it."""
    loading = LoadingScreen(app, work)
    run_jobs(loading.jobs(), _AT_ONCE)
    if loading.task.status is Status.RUNNING:
        return loading
    if isinstance(loading.task.result, MazeError):
        raise loading.task.result
    return loading.task.result


def _guarded(work: Work[Screen]) -> Work[Screen | MazeError]:
    try:
        return (yield from work)
    except MazeError as error:
        return error


class LoadingScreen(Screen):
    tab = "play"

    def __init__(self, app: App, work: Work[Screen]) -> None:
        super().__init__(app)
        self._work = _guarded(work)
        self.task = Task(self._work)

    def jobs(self) -> Iterator[Job]:
        yield Job(self.task)

    def close(self) -> None:
        self._work.close()

    def update(self, seconds: float) -> bool:
        if self.task.status is Status.RUNNING:
            return False
        if isinstance(self.task.result, MazeError):
            self.app.back()
            raise self.task.result
        self.app.replace(self.task.result)
        return True

    def draw(self, ui: Ui, room: Rect) -> None:
        middle = centered(ui.panel(room), ui.px(400), ui.px(130))
        ui.agent("player", cut_top(middle, ui.px(80)).center, ui.px(56))
        ui.text("Getting the level ready…", middle, Font.LABEL, ui.theme.muted, "center")
