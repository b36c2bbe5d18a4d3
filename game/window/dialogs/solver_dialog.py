"""Choosing among the solvers, each on a card with its character."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import Rect

from ...draw.layout import cut_bottom, cut_left, cut_right, cut_top, grid
from ...draw.theme import Font, mix
from ...search import MOST_LANES, SOLVERS, Solver
from ..shell.app import App
from ..shell.dialog import Dialog
from ..widgets.controls import Control
from ..widgets.keys import Action
from ..widgets.ui import Ui


class SolverDialog(Dialog):
    """One press settles it. It offers the built-in solvers, and the user's that are in the race."""

    title = "Which solver?"
    note = ""
    """With one, there is a row under the cards for it and for `draw_button`."""

    def __init__(
        self, app: App, chosen: Iterable[Solver], pick: Callable[[Solver], object]
    ) -> None:
        super().__init__(app)
        self.chosen, self.pick = {solver.name: solver for solver in chosen}, pick
        self.offered = list((SOLVERS | {solver.name: solver for solver in app.solvers}).values())
        self.rows = -(-len(self.offered) // 3)
        self.size = (800, (150 if self.note else 96) + 72 * self.rows)

    def press(self, solver: Solver) -> None:
        self.app.back()
        self.pick(solver)

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        foot = cut_bottom(room, ui.px(38), ui.px(16)) if self.note else None
        for solver, place in zip(self.offered, grid(room, 3, self.rows, ui.px(8)), strict=False):
            self._draw_solver(ui, place, solver)
        if foot:
            self.draw_button(ui, cut_right(foot, ui.px(150)))
            ui.text(self.note, foot, Font.SMALL, ui.theme.muted)

    def draw_button(self, ui: Ui, place: Rect) -> None:
        raise NotImplementedError

    def _draw_solver(self, ui: Ui, card: Rect, solver: Solver) -> None:
        theme, color = ui.theme, ui.theme.agent(solver.name)
        lit = ui.control(Control(solver.label, card, partial(self.press, solver)), 10)
        chosen = solver.name in self.chosen
        fill = mix(theme.panel, color, 0.16) if chosen else mix(theme.panel, theme.raised, 0.6)
        ui.box(card, mix(fill, theme.text, 0.06 * lit), 10)
        room = card.inflate(-ui.px(20), -ui.px(20))
        if chosen:
            ui.box(card, color, 10, 1.5)
            ui.icon("check", (room.right - ui.px(6), room.top + ui.px(6)), color)
        ui.agent(solver.name, cut_left(room, ui.px(36), ui.px(10)).center, ui.px(36), glow=False)
        ui.text(solver.label, cut_top(room, room.h // 2), Font.STRONG)
        ui.text(solver.motto, room, Font.SMALL, theme.muted)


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


class RivalDialog(SolverDialog):
    title = "Who is your rival?"
    note = "Its speed is set for a close race. To race your own solver, drop its .py file."

    def __init__(
        self, app: App, rival: Solver | None, pick: Callable[[Solver | None], object]
    ) -> None:
        super().__init__(app, [rival] if rival else [], pick)
        self.offered = [solver for solver in self.offered if solver.can_be_rival]
        self._pick_none = partial(pick, None)

    def _play_alone(self) -> None:
        self.app.back()
        self._pick_none()

    def draw_button(self, ui: Ui, place: Rect) -> None:
        ui.button(place, "No rival", self._play_alone)
