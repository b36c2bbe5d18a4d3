"""Choosing whom to race on this maze."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from ....draw.layout import cut_bottom, cut_right
from ....draw.theme import Font
from ....search import Solver
from ...dialogs.solver_dialog import SolverDialog
from ...shell.app import App
from ...widgets.ui import Ui


class RivalDialog(SolverDialog):
    title = "Who is your rival?"
    foot = 54

    def __init__(
        self, app: App, rival: Solver | None, pick: Callable[[Solver | None], object]
    ) -> None:
        super().__init__(app, [rival] if rival else [], pick)
        self._pick_none = partial(pick, None)

    def _play_alone(self) -> None:
        self.app.back()
        self._pick_none()

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        foot = cut_bottom(room, ui.px(38), ui.px(16))
        super().draw_inside(ui, room)
        ui.button(cut_right(foot, ui.px(130)), "No rival", self._play_alone)
        note = "Its speed is set for a close race. To race your own solver, drop its .py file."
        ui.text(note, foot, Font.SMALL, ui.theme.muted)
