"""The column beside the board: the weight of the estimate, what the cells show, and the bound."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from ....draw.canvas import Point
from ....draw.estimates import band_colors, band_width
from ....draw.layout import cut_top, grid
from ....draw.theme import Font
from ....search import SOLVERS, Moment, Solver
from ....search.estimates import WEIGHTS
from ....search.naming import with_options
from ....search.solver import SolverOptions
from ....text import amount
from ...widgets.controls import Control
from ...widgets.ui import Ui
from .values import CellValues, ValueChoice

WIDTH = 84  # units
VALUES_HEIGHT = 104  # units

_GREEDY = len(WEIGHTS)  # the top notch
_NAMED = {0: "Dijkstra", WEIGHTS.index(1): "A*", _GREEDY: "Greedy"}
_LONGEST_TRACK = 300  # units
_MEANINGS = {"g": "the cost so far", "h": "the estimate", "f": "their sum"}


class WeightSlider:
    """From Dijkstra through A* to greedy. The other options last from end to end."""

    def __init__(self, solver: Solver, use: Callable[[Solver], object]) -> None:
        self._use, self.solver, self._options = use, solver, solver.options

    @property
    def applies(self) -> bool:
        return self.solver.family in ("dijkstra", "astar", "greedy")

    @property
    def notch(self) -> int:
        weight = self.solver.options.weight
        nearest = min(range(len(WEIGHTS)), key=lambda notch: abs(WEIGHTS[notch] - weight))
        return {"dijkstra": 0, "greedy": _GREEDY}.get(self.solver.family, nearest)

    def move(self, notches: float) -> None:
        self._move_to(self.notch + round(notches))

    def _move_to(self, notch: int) -> None:
        if (notch := max(0, min(_GREEDY, notch))) != self.notch:
            self.solver = _solver_at(notch, self._options)
            self._use(self.solver)

    def _key(self, name: str) -> bool:
        self.move({"up": 1, "down": -1}.get(name, 0))
        return name in ("up", "down")

    def draw(self, ui: Ui, room: Rect) -> None:
        theme, color = ui.theme, ui.theme.agent(self.solver.name)
        ui.text("WEIGHT", cut_top(room, ui.px(16)), Font.CAPS, theme.muted)
        weight = self.solver.options.weight
        weighted = "g + h" if weight == 1 else f"g + {weight:g}h"
        formula = {"dijkstra": "g only", "greedy": "h only"}.get(self.solver.family, weighted)
        ui.text(formula, cut_top(room, ui.px(20), ui.px(4)), Font.MONO_BOLD)
        room.h = min(room.h, ui.px(_LONGEST_TRACK))
        track = Rect(room.x + ui.px(7), room.y + ui.px(10), ui.px(6), room.h - ui.px(20))

        def drag(_: Point, point: Point) -> None:
            self._move_to(round((track.bottom - point[1]) / max(1, track.h) * _GREEDY))

        control = Control("weight", room, key=self._key, drag=drag)
        control.wheel = lambda notches, _: self.move(notches)
        lit = ui.control(control)
        ui.box(track, theme.line, 3)
        for notch in range(_GREEDY + 1):
            y = round(track.bottom - track.h * notch / _GREEDY)
            tick = Rect(track.right + ui.px(5), y, ui.px(6 if notch in _NAMED else 3), ui.px(1))
            ui.fill(tick, theme.muted)
            label = Rect(tick.x + ui.px(11), y - ui.px(9), room.w - ui.px(28), ui.px(18))
            is_on = notch == self.notch
            font, ink = (Font.STRONG, theme.text) if is_on else (Font.SMALL, theme.muted)
            ui.text(_NAMED.get(notch, ""), label, font, ink)
            if is_on:
                knob = track.centerx, y
        ui.stamp("tiles/dot", knob, ui.px(21 if lit else 18), color)


def _solver_at(notch: int, options: SolverOptions) -> Solver:
    solver = SOLVERS[{0: "dijkstra", _GREEDY: "greedy"}.get(notch, "astar")]
    options = options._replace(weight=WEIGHTS[min(notch, _GREEDY - 1)])
    return with_options(solver, **{name: getattr(options, name) for name in solver.option_names})


def draw_bound(ui: Ui, room: Rect, moment: Moment) -> None:
    """Of iterative deepening: how far this round may go, and how little it has had to hold."""
    solver, bound = moment.search.solver, "–" if moment.bound is None else amount(moment.bound)
    figures = {
        "bound on f" if solver.heap_terms else "depth bound": bound,
        "round": f"{moment.round:,}",
        "most held": f"{moment.counts.remembered or 0:,}",
    }
    color = ui.theme.agent(solver.name)
    for number, (name, figure) in enumerate(figures.items()):
        ui.figure(cut_top(room, ui.px(42), ui.px(10)), figure, name, None if number else color)


def draw_value_choice(
    ui: Ui,
    room: Rect,
    terms: tuple[str, ...],
    choice: ValueChoice,
    choose: Callable[[ValueChoice], object],
) -> None:
    """Cut its buttons off the top of the room."""
    ui.text("CELLS SHOW", cut_top(room, ui.px(16), ui.px(2)), Font.CAPS, ui.theme.muted)
    places = grid(cut_top(room, ui.px(26), ui.px(3)), len(terms), gap=ui.px(3))
    for term, place in zip(terms, places, strict=True):
        is_on, tip = term == choice.term, f"Show {term}, {_MEANINGS[term]} (G)"
        pick = partial(choose, choice._replace(term="" if is_on else term))
        ui.button(place, term, pick, selected=is_on, tip=tip)
    is_on = bool(choice.term) and choice.as_contours
    pick = partial(choose, ValueChoice(choice.term or terms[-1], not is_on))
    tip = "Contours in place of numbers (H)"
    ui.button(cut_top(room, ui.px(26), ui.px(6)), "Contours", pick, selected=is_on, tip=tip)


def draw_scale(ui: Ui, room: Rect, values: CellValues) -> None:
    """What the colours of the contours stand for."""
    if values.too_many:
        ui.text("Zoom in to see", room, Font.CAPS, ui.theme.muted)
    elif values.span:
        (low, high), width = values.span, band_width(*values.span)
        count = int(high // width - low // width) + 1
        bands = grid(cut_top(room, ui.px(7), ui.px(1)), count)
        for place, color in zip(bands, band_colors(ui.theme, count), strict=False):
            ui.fill(place.inflate(1, 0), color)
        ui.text(f"{low:,.0f}", room, Font.CAPS, ui.theme.muted)
        ui.text(f"{high:,.0f}", room, Font.CAPS, ui.theme.muted, "midright")
