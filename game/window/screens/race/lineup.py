"""Choosing who races."""

from pygame import Rect

from ....search import MOST_LANES, Solver
from ...dialogs.solver_dialog import SolverDialog
from ...shell.app import App
from ...widgets.keys import Action
from ...widgets.ui import Ui


class LineupDialog(SolverDialog):
    title = "Who races?"
    note = f"Up to {MOST_LANES}. To add a solver of your own, drop its .py file on the window."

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
        self.app.set_race(self.chosen.values())
        self.app.back()
        self.done()

    def draw_button(self, ui: Ui, place: Rect) -> None:
        ui.button(place, "Start the race", self._start if self.chosen else None, primary=True)
