"""Choosing who races."""

from functools import partial

from pygame import Rect

from game.draw.layout import cut_bottom, cut_left, cut_right, cut_top, grid
from game.draw.theme import Font, mix
from game.search import MOST_LANES, SOLVERS, Solver
from game.window.app import App
from game.window.controls import Control
from game.window.keys import Action
from game.window.screen import Dialog
from game.window.ui import Ui


class LineupDialog(Dialog):
    title = "Who races?"

    def __init__(self, app: App, done: Action) -> None:
        super().__init__(app)
        self.done = done
        self.chosen = {solver.name: solver for solver in app.solvers}
        self.offered = list((SOLVERS | self.chosen).values())
        self.rows = -(-len(self.offered) // 3)
        self.size = (800, 150 + 72 * self.rows)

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
        for solver, place in zip(self.offered, grid(room, 3, self.rows, ui.px(8)), strict=False):
            self._draw_solver(ui, place, solver)
        start = self._start if self.chosen else None
        ui.button(cut_right(foot, ui.px(150)), "Start the race", start, primary=True)
        note = f"Up to {MOST_LANES}. To add a solver of your own, drop its .py file on the window."
        ui.text(note, foot, Font.SMALL, ui.theme.muted)

    def _draw_solver(self, ui: Ui, card: Rect, solver: Solver) -> None:
        theme, color = ui.theme, ui.theme.agent(solver.name)
        lit = ui.control(Control(solver.label, card, partial(self._toggle, solver)), 10)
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
