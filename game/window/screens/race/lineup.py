"""Choosing who races."""

from pygame import Rect

from ....draw.layout import cut_bottom, cut_right
from ....draw.theme import Font
from ....search import MOST_LANES, Solver
from ...dialogs.solver_dialog import SolverDialog
from ...shell.app import App
from ...widgets.keys import Action
from ...widgets.ui import Ui


class LineupDialog(SolverDialog):
    title = "Who races?"
    foot = 54

    def __init__(self, app: App, done: Action) -> None:
        super().__init__(app, app.solvers, self._toggle)
        self.done = done

    def press(self, solver: Solver) -> None:
        self.pick(solver)  # and stay open for more

    def _toggle(self, solver: Solver) -> None:
        if solver.name in self.chosen:
            del self.chosen[solver.name]
        elif len(self.chosen) < MOST_LANES:
            self.chosen[solver.name] = solver
        else:
            self.app.toast(f"A race has up to {MOST_LANES} lanes. Take one out first.")

    def _start(self) -> None:
        self.app.solvers = list(self.chosen.values())
        self.app.back()
        self.done()

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        foot = cut_bottom(room, ui.px(38), ui.px(16))
        super().draw_inside(ui, room)
        start = self._start if self.chosen else None
        ui.button(cut_right(foot, ui.px(150)), "Start the race", start, primary=True)
        note = f"Up to {MOST_LANES}. To add a solver of your own, drop its .py file on the window."
        ui.text(note, foot, Font.SMALL, ui.theme.muted)
