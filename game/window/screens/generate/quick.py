"""What N shows: a new maze is carved in about two seconds, and then takes the old one's place."""

import sys
from collections.abc import Iterator

from pygame import Rect

from ....draw.layout import cut_bottom, cut_left, cut_right
from ....draw.theme import Font
from ....formats import Reading
from ....generators import Generation, Recipe
from ....machine import Job, Status
from ...shell.app import App, Screen, describe_recipe
from ...widgets.keys import Action, Binding
from ...widgets.playback import BAR_HEIGHT
from ...widgets.ui import Ui
from .progress_board import ProgressBoard

_CARVING, _SHAPING, _RESULT = 1.4, 0.5, 0.25  # seconds: the first phase, the rest, the result
_SPEED_UP = 12  # how fast the pace grows, in multiples a second, when a phase outlasts its time


class QuickScreen(Screen):
    def __init__(self, app: App, recipe: Recipe, tab: str, open_options: Action) -> None:
        super().__init__(app)
        self.recipe, self.tab, self._open_options = recipe, tab, open_options
        self.generation = Generation(recipe)
        self.progress_board = ProgressBoard(self.generation)
        self.skipping = app.progress.settings.reduced_motion
        self._phase, self._seconds = 0, 0.0  # the phase on show, and for how long it has been
        self._until = 0.0

    def close(self) -> None:
        self.generation.close()

    @property
    def caption(self) -> str:
        return describe_recipe(self.recipe)

    def skip(self) -> None:
        self.skipping = True

    def bindings(self) -> list[Binding]:
        skip = dict.fromkeys(("space", "end"), self.skip)
        return [
            Binding("skip", skip, hint=True, shown_as="Space"),
            Binding("keep the old maze", {"esc": self.app.back}, hint=True),
        ]

    def update(self, seconds: float) -> bool:
        generation = self.generation
        if generation.phase != self._phase:
            self._phase, self._seconds = generation.phase, 0
        self._seconds += seconds
        if generation.status is Status.RUNNING:
            self._until = min(self._until, generation.steps + 1) + self._pace() * seconds
        elif self.skipping or self._seconds >= _RESULT:
            self._open_maze()
        # A board that stands still is cheaper to draw, which leaves more of a frame for the work.
        return self.skipping or self.progress_board.show(generation, seconds)

    def _pace(self) -> float:
        """Steps a second."""
        phases = self.generation.phases
        slot = _SHAPING / (len(phases) - 1) if self._phase else _CARVING
        overdue = max(0, self._seconds - slot)
        return max(phases[self._phase].steps, 1) / slot * (1 + _SPEED_UP * overdue) ** 2

    def jobs(self) -> Iterator[Job]:
        yield Job(self.generation, sys.maxsize if self.skipping else int(self._until) + 1)

    def _open_maze(self) -> None:
        app = self.app
        app.remember(self.recipe)
        app.back()  # first, so that a tab that refuses the maze leaves the old screen on show
        app.go(self.tab, Reading(self.generation.maze))
        if note := self.generation.note:
            app.toast(note.capitalize() + ".")

    def draw(self, ui: Ui, room: Rect) -> None:
        bar = ui.panel(cut_bottom(room, ui.px(BAR_HEIGHT), ui.px(10)), 8)
        self.progress_board.draw(ui, ui.panel(room, 10))
        skip = cut_right(bar, ui.button_width("Skip", "skip"), ui.px(6))
        options = cut_right(bar, ui.button_width("Options", "settings"), ui.px(20))
        cut_left(bar, ui.px(10))
        script = self.generation.script
        ui.text(script.title if script else "Ready", cut_left(bar, ui.px(150)), Font.STRONG)
        track = bar.move_to(height=ui.px(6), centery=bar.centery)
        ui.bar(track, self.generation.progress, ui.theme.gold)
        ui.button(options, "Options", self._open_options, icon="settings", tip="Ctrl+N")
        ui.button(skip, "Skip", None if self.skipping else self.skip, icon="skip", primary=True)
