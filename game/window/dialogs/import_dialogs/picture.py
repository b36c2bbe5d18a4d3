"""Was the picture read rightly?"""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from pygame import Rect

from ....draw.layout import cut_top
from ....draw.terrain import Sketch
from ....formats import Reading, Source
from ....formats.ambiguity import WhichEnds
from ...shell.app import App
from ...widgets.keys import Action, Binding
from ...widgets.ui import Ui
from .question import Done, ImportQuestion


class PictureQuestion(ImportQuestion):
    title = "Do the blue walls match?"

    def __init__(
        self,
        app: App,
        reading: Reading,
        source: Source,
        show: Callable[[Reading], object],
        done: Done,
    ) -> None:
        maze = reading.maze
        note = reading.note_for_window
        super().__init__(app, source, f"the picture was read as {note}", done)
        self.maze, self._fit, self._accept = maze, reading.picture, partial(show, reading)
        self.show(Sketch(maze.tiles, maze.start, maze.goals))
        self.lay_under(reading.picture)

    @property
    def answer(self) -> Action:
        return self._accept

    def bindings(self) -> list[Binding]:
        return [Binding("open", {"enter": self.answer}, hint=True), *super().bindings()]

    def _ask_for_ends(self) -> None:
        cause = f"the picture has {self.maze.dimensions} tiles"
        question = WhichEnds(cause, "", self.maze.tiles, None, [])
        question.source, question.picture = self.source, self._fit
        outcome: Future[Reading] = Future()
        outcome.set_exception(question)
        self.done(outcome)

    def draw_choices(self, ui: Ui, room: Rect) -> None:
        ui.button(cut_top(room, ui.px(36)), "Choose other ends", self._ask_for_ends, icon="flag")
