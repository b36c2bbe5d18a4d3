"""Asks before the solvers show the way through a level whose third star is still to be won."""

from pygame import Rect

from ....draw.layout import cut_bottom, grid
from ...shell.app import App
from ...shell.dialog import Dialog
from ...widgets.keys import Action
from ...widgets.ui import Ui


class AgentsDialog(Dialog):
    title = "Watch the agents solve it?"
    size = (460, 200)

    def __init__(self, app: App, watch: Action) -> None:
        super().__init__(app)
        self._watch = watch

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        stay, watch = grid(cut_bottom(room, ui.px(36)), 2, gap=ui.px(8))
        text = "They show the whole way, so this counts as a hint: this run gets no third star."
        ui.paragraph(text, room)
        ui.button(stay, "Keep trying", self.app.back, primary=True)
        ui.button(watch, "Watch them", self._agree, icon="bolt")

    def _agree(self) -> None:
        self.app.back()
        self._watch()
