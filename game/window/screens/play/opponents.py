"""Choosing whom to race on this maze."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from ....search import Solver
from ...dialogs.solver_dialog import SolverDialog
from ...shell.app import App
from ...widgets.ui import Ui


class RivalDialog(SolverDialog):
    title = "Who is your rival?"
    note = "Its speed is set for a close race. To race your own solver, drop its .py file."

    def __init__(
        self, app: App, rival: Solver | None, pick: Callable[[Solver | None], object]
    ) -> None:
        super().__init__(app, [rival] if rival else [], pick)
        self._pick_none = partial(pick, None)

    def _play_alone(self) -> None:
        self.app.back()
        self._pick_none()

    def draw_button(self, ui: Ui, place: Rect) -> None:
        ui.button(place, "No rival", self._play_alone)
