"""A solver's weight, estimate and rule for ties."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import Rect

from ...draw.layout import cut_bottom, cut_left, cut_right, cut_top, grid
from ...draw.theme import Font
from ...search import SOLVERS, Solver
from ...search.algorithms.frontiers import Ties
from ...search.estimates import HEURISTICS, WEIGHTS
from ...search.naming import with_options
from ..shell.app import App
from ..shell.dialog import Dialog
from ..widgets.ui import Ui

_INDENT = 84  # units
_TIES = {"Lower h": Ties.LOW_H, "First in": Ties.FIFO, "Last in": Ties.LIFO}
_HEIGHTS = {"weight": 74, "heuristic": 114, "ties": 74}  # units
_ESTIMATES = {
    "": "The strongest that never overestimates on the maze at hand.",
    "manhattan": "Rows plus columns. With diagonal moves it overestimates.",
    "octile": "The true cost over open floor with diagonal moves.",
    "euclidean": "The straight line. It never overestimates, but it is weak.",
    "chebyshev": "The larger of rows and columns. It is weaker still.",
    "zero": "No estimate at all, as in Dijkstra's algorithm.",
}


class SolverOptionsDialog(Dialog):
    def __init__(self, app: App, solver: Solver, done: Callable[[Solver], object]) -> None:
        super().__init__(app)
        self.solver, self.done = solver, done
        self.title = f"Options of {SOLVERS[solver.family].label}"
        self.size = (640, 136 + sum(_HEIGHTS[name] for name in solver.option_names))
        own = [s.options.heuristic for s in (*app.solvers, solver) if s.options.heuristic]
        self.heuristics = {"Automatic": None} | {n.title(): h for n, h in HEURISTICS.items()}
        self.heuristics |= {h.file.name: h for h in own[::-1][:2] if h.file}

    def _set(self, name: str, value: Any) -> None:
        self.solver = with_options(self.solver, **{name: value})

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        foot = cut_bottom(room, ui.px(38))
        rows = {"weight": self._weight, "heuristic": self._estimate, "ties": self._ties}
        for name in self.solver.option_names:
            place = cut_top(room, ui.px(_HEIGHTS[name]))
            note = rows[name](ui, place)
            cut_left(place, ui.px(_INDENT))
            ui.text(note, place.move(0, -ui.px(6)), Font.SMALL, ui.theme.muted, "topleft")
        use = partial(self.finish, self.done, self.solver)
        ui.button(cut_right(foot, ui.px(150)), "Use these", use, primary=True)
        ui.agent(self.solver.name, cut_left(foot, foot.h, ui.px(8)).center, ui.px(32), glow=False)
        ui.text(self.solver.label, foot, Font.STRONG)

    def _weight(self, ui: Ui, room: Rect) -> str:
        row, weight = ui.form_row(room, "Weight", _INDENT), self.solver.options.weight
        ui.text(f"f = g + {weight:g} × h", cut_right(row, ui.px(150)), Font.MONO, align="midright")
        last = len(WEIGHTS) - 1
        notch = min(range(last + 1), key=lambda number: abs(WEIGHTS[number] - weight))

        def move(share: float) -> None:
            self._set("weight", WEIGHTS[round(share * last)])

        ui.slider(row, "weight", notch / last, move, 1 / last)
        if weight > 1:
            return f"It explores less, and its route may cost up to {weight:g} times the best."
        return "Up to 1 it keeps the best route. The lower the weight, the more it explores."

    def _estimate(self, ui: Ui, room: Rect) -> str:
        chosen = self.solver.options.heuristic
        row = cut_top(room, ui.px(76), ui.px(12))
        label = cut_left(row, ui.px(_INDENT)).move_to(height=ui.px(36))
        ui.text("Estimate", label, Font.LABEL, ui.theme.muted)
        places = grid(row, -(-len(self.heuristics) // 2), 2, ui.px(4))
        for (name, heuristic), place in zip(self.heuristics.items(), places, strict=False):
            pick = partial(self._set, "heuristic", heuristic)
            ui.button(place, name, pick, selected=heuristic == chosen)
        own = "Your own estimate(cell, goal). Saving its file starts the search again."
        return _ESTIMATES.get(chosen.name if chosen else "", own)

    def _ties(self, ui: Ui, room: Rect) -> str:
        row = ui.form_row(room, "Ties", _INDENT)
        ui.options(row, _TIES, self.solver.options.ties, partial(self._set, "ties"))
        return "Which of two equal cells leaves the heap first."
