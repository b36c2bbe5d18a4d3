"""Choosing the solver to study."""

from collections.abc import Callable

from pygame import Rect

from game.draw.layout import grid
from game.search import Solver
from game.window.app import App
from game.window.race.lineup import LineupDialog
from game.window.ui import Ui


class SolverPicker(LineupDialog):
    """The race's cards, where one press settles it."""

    title = "Which solver?"

    def __init__(self, app: App, chosen: Solver, pick: Callable[[Solver], object]) -> None:
        super().__init__(app, app.back)
        self.chosen, self.pick = {chosen.name: chosen}, pick
        self.size = (800, 96 + 72 * self.rows)

    def _toggle(self, solver: Solver) -> None:
        self.app.back()
        self.pick(solver)

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        for solver, card in zip(self.offered, grid(room, 3, self.rows, ui.px(8)), strict=False):
            self._draw_solver(ui, card, solver)
