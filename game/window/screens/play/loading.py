"""Putting a level on show, and the wait while it is made ready. Most need none."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from pygame import Rect

from ....draw.layout import centered, cut_top
from ....draw.theme import DARK, Font, mix
from ....draw.worlds import draw_scenery, style_of
from ....formats import Reading
from ....machine import Job, Status, Task, Work, run_jobs
from ....maze import MazeError
from ....play import Run, Stage
from ...dialogs.import_dialogs.question import ImportQuestion
from ...shell.app import App, Screen
from ...widgets.keys import Binding
from ...widgets.ui import Ui
from ..generate.quick import QuickScreen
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


class LevelScreen(Screen):
    """It shows one level, which is being played or replayed."""

    tab = "play"
    reading: Reading


def start(app: App, work: Work[Screen], text: WaitText = GETTING_READY) -> None:
    """Show the level that this work makes, with that text while it takes."""
    app.push(level_screen(app, work, text))


def level_screen(app: App, work: Work[Screen], text: WaitText = GETTING_READY) -> Screen:
    """The screen that this work makes, or one that waits for it. To make way for it, other levels
    are closed, with the steps that led to this one and all but the last of each screen."""
    save_levels(app)
    screen = once_ready(app, work, text)
    last = {type(other): other for other in app.screens}
    passing = LevelScreen, LoadingScreen, QuickScreen, ImportQuestion
    for other in reversed(app.screens[:]):
        if other.is_dialog or isinstance(other, passing) or last[type(other)] is not other:
            app.remove(other)
    return screen


def save_levels(app: App) -> None:
    """Save every open level now: the next screen reads the saves before these are closed."""
    for screen in app.screens:
        if isinstance(screen, LevelScreen):
            screen.covered()


def once_ready(app: App, work: Work[Screen], text: WaitText = GETTING_READY) -> Screen:
    loading = LoadingScreen(app, work, text)
    run_jobs(loading.jobs(), _AT_ONCE)
    return loading if loading.task.status is Status.RUNNING else loading.task.result


def saved_run(app: App, stage: Stage) -> Work[Run]:
    """The run on that stage as the player left it, or else a new one."""
    if save := app.progress.unfinished.of(stage):
        try:
            return (yield from app.progress.unfinished.resume(save, stage))
        except MazeError as error:
            app.toast(str(error), error=True)
    return Run(stage)


class LoadingScreen(Screen):
    tab = "play"

    def __init__(self, app: App, work: Work[Screen], text: WaitText) -> None:
        super().__init__(app)
        self.task, self.text = Task(work), text
        self._clock = self._drawn_at = 0.0

    @property
    def caption(self) -> str:
        return ""

    def bindings(self) -> list[Binding]:
        return [Binding("go back", {"esc": self.app.back}, hint=True)]

    def jobs(self) -> Iterator[Job]:
        yield Job(self.task)

    def close(self) -> None:
        self.task.close()

    def update(self, seconds: float) -> bool:
        if self.task.status is Status.RUNNING:
            self._clock += 0 if self.app.progress.settings.reduced_motion else seconds
            return False
        if self.task.status is Status.DONE:
            self.app.replace(self.task.result)
        else:  # it was refused, and the window has said why
            self.app.back()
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
            top = Rect(0, ground, ui.px(38), ui.px(10))
            top.centerx = row.x + row.w * stone // gaps
            ui.box(top, mix(ui.theme.line, mix(accent, DARK.muted, 0.2), nearness), 5)
        lift = ui.px(22 + 30 * abs(math.sin(math.pi * hops)))
        point = row.x + row.w * place / gaps, ground - lift
        draw_player_sprite(ui, point, ui.px(52), "open", (1 if hops < gaps else -1, 0))
