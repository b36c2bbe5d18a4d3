"""Choosing whom to race on this maze."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.draw.layout import cut_bottom, cut_right, grid
from game.draw.theme import Font
from game.search import Solver
from game.window.app import App
from game.window.race.lineup import LineupDialog
from game.window.ui import Ui


class RivalDialog(LineupDialog):
    title = "Who is your rival?"

    def __init__(
        self, app: App, rival: Solver | None, pick: Callable[[Solver | None], object]
    ) -> None:
        super().__init__(app, app.back)
        self.pick = pick
        self.chosen = {rival.name: rival} if rival else {}

    def _toggle(self, solver: Solver | None) -> None:
        self.app.back()
        self.pick(solver)

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        foot = cut_bottom(room, ui.px(38), ui.px(16))
        for solver, place in zip(self.offered, grid(room, 3, self.rows, ui.px(8)), strict=False):
            self._draw_solver(ui, place, solver)
        ui.button(cut_right(foot, ui.px(130)), "No rival", partial(self._toggle, None))
        note = "Its speed is set for a close race. To race your own solver, drop its .py file."
        ui.text(note, foot, Font.SMALL, ui.theme.muted)
