"""The wait while a level is made ready. Most need none."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from pygame import Rect

from ....draw.layout import centered, cut_top
from ....draw.theme import DARK, Font, mix
from ....draw.worlds import draw_scenery, style_of
from ....machine import Job, Status, Task, Work, run_jobs
from ....maze import MazeError
from ....play import Run, Stage
from ...shell.app import App, Screen
from ...widgets.keys import Binding
from ...widgets.ui import Ui
from .figures import draw_player_sprite

_AT_ONCE = 0.012  # seconds; what is ready by then opens with no wait on show
_PICTURES = 24  # a second. The rest of the time goes to the work
_STONES = 7  # that the player hops along
_HOPS = 2.6  # a second


class WaitText(NamedTuple):
    title: str
    tip: str = ""
    world: str = "garden"


GETTING_READY = WaitText("Getting the level ready…")


def once_ready(app: App, work: Work[Screen], text: WaitText = GETTING_READY) -> Screen:
    """The screen that this work makes, or one that waits for it and then gives way to it."""
    loading = LoadingScreen(app, work, text)
    run_jobs(loading.jobs(), _AT_ONCE)
    if loading.task.status is Status.RUNNING:
        return loading
    if isinstance(loading.task.result, MazeError):
        raise loading.task.result
    return loading.task.result


def left_off(app: App, stage: Stage) -> Work[tuple[Run, float]]:
    """The run and its seconds as the player left them, or else a new run."""
    if save := app.progress.unfinished.of(stage):
        try:
            return (yield from app.progress.unfinished.resume(save, stage)), save.seconds
        except MazeError as error:
            app.toast(str(error), error=True)
    return Run(stage), 0.0


def _guarded(work: Work[Screen]) -> Work[Screen | MazeError]:
    try:
        return (yield from work)
    except MazeError as error:
        return error


class LoadingScreen(Screen):
    tab = "play"

    def __init__(self, app: App, work: Work[Screen], text: WaitText) -> None:
        super().__init__(app)
        self._work = _guarded(work)
        self.task, self.text = Task(self._work), text
        self._clock = self._drawn_at = 0.0

    @property
    def caption(self) -> str:
        return ""

    def bindings(self) -> list[Binding]:
        return [Binding("go back", {"esc": self.app.back}, hint=True)]

    def jobs(self) -> Iterator[Job]:
        yield Job(self.task)

    def close(self) -> None:
        self._work.close()

    def update(self, seconds: float) -> bool:
        if self.task.status is Status.RUNNING:
            self._clock += 0 if self.app.progress.settings.reduced_motion else seconds
            return False
        if isinstance(self.task.result, MazeError):
            self.app.back()
            raise self.task.result
        self.app.replace(self.task.result)
        return True

    def touch_up(self, ui: Ui) -> bool:
        return self._clock - self._drawn_at < 1 / _PICTURES

    def draw(self, ui: Ui, room: Rect) -> None:
        self._drawn_at, style = self._clock, style_of(self.text.world)
        draw_scenery(ui, room, style, ui.theme.background)
        card = ui.panel(centered(room, ui.px(480), ui.px(230 if self.text.tip else 180)), 20)
        self._draw_hopping(ui, cut_top(card, ui.px(96), ui.px(10)).inflate(-ui.px(110), 0))
        ui.text(self.text.title, cut_top(card, ui.px(30), ui.px(6)), Font.HEADING, align="center")
        ui.paragraph(self.text.tip, card, color=ui.theme.muted, align="center")

    def _draw_hopping(self, ui: Ui, row: Rect) -> None:
        """To and fro, because nobody knows how far the work has got."""
        gaps, ground = _STONES - 1, row.bottom - ui.px(10)
        hops = self._clock * _HOPS % (2 * gaps)
        place, accent = gaps - abs(gaps - hops), style_of(self.text.world).accent
        for stone in range(_STONES):
            nearness = round(4 * max(0, 1 - abs(stone - place) / 2)) / 4
            top = Rect(0, ground, ui.px(38), ui.px(10)).move_to(
                centerx=row.x + row.w * stone // gaps
            )
            ui.box(top, mix(ui.theme.line, mix(accent, DARK.muted, 0.2), nearness), 5)
        lift = ui.px(22 + 30 * abs(math.sin(math.pi * hops)))
        point = row.x + row.w * place / gaps, ground - lift
        draw_player_sprite(ui, point, ui.px(52), "open", (1 if hops < gaps else -1, 0))
