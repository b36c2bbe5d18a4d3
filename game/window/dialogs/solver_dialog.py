"""Choosing among the solvers, each on a card with its character, in a column for each kind."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import Rect

from ...draw.layout import cut_bottom, cut_left, cut_right, cut_top, grid
from ...draw.theme import Font, mix
from ...maze import Maze, read_pieces
from ...search import MOST_LANES, SOLVERS, Solver
from ..shell.app import App
from ..shell.dialog import Dialog
from ..widgets.controls import Control
from ..widgets.keys import Action
from ..widgets.ui import Ui
from .solver_options import SolverOptionsDialog

_GROUPS = _BLIND, _RANKED, _MAZES, _OWN = "BLIND", "BY COST OR ESTIMATE", "MADE FOR MAZES", "YOURS"
_CARD, _GAP, _OPTIONS = 54, 6, 32  # units
_HOW_TO_ADD = (
    "The button on a card gives its solver a weight, an estimate or a rule for ties.",
    "Drop a .py file with solve(maze) or estimate(cell, goal) on the window to add your own.",
)


def _group_of(solver: Solver) -> str:
    if solver.name not in SOLVERS:
        return _OWN
    if solver.plain_only and not solver.from_both_ends:
        return _MAZES
    return _RANKED if solver.heap_terms else _BLIND


def _lacks(solver: Solver, maze: Maze | None) -> str:
    """Why the solver would give up on this maze at once, in a few words."""
    if maze is None:
        return ""
    if solver.plain_only and read_pieces(maze).describe(maze):
        return "needs a plain maze"
    if solver.needs_diagonals and (maze.has_costs or maze.layers > 1):
        return "needs one floor" if maze.layers > 1 else "needs no mud"
    return "needs straight moves" if solver.straight_only and maze.diagonal else ""


def allow_diagonals_for(app: App, solvers: Iterable[Solver]) -> bool:
    """Open the maze again with diagonal moves, if that is all that one of them lacks."""
    maze = app.page.reading.maze if app.page.reading else None
    needy = next((s for s in solvers if s.needs_diagonals and not _lacks(s, maze)), None)
    if not needy or not maze or maze.diagonal:
        return False
    app.set_diagonal(True)
    app.toast(f"{needy.label} needs diagonal moves, so they are on. D turns them off.")
    return True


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
        self.offered = SOLVERS | {solver.name: solver for solver in app.solvers} | self.chosen
        self.maze = app.page.reading.maze if app.page.reading else None

    def press(self, solver: Solver) -> None:
        self.finish(self.pick, solver)

    def take_options(self, before: Solver, solver: Solver) -> None:
        self.press(solver)

    def _open_options(self, solver: Solver) -> None:
        self.app.push(SolverOptionsDialog(self.app, solver, partial(self.take_options, solver)))

    def _columns(self) -> dict[str, list[Solver]]:
        columns = {g: [s for s in self.offered.values() if _group_of(s) == g] for g in _GROUPS}
        spare = [solver for solver in columns[_OWN] if solver.name not in self.chosen]
        dropped = spare[: max(0, len(columns[_OWN]) - MOST_LANES)]
        return columns | {_OWN: [solver for solver in columns[_OWN] if solver not in dropped]}

    def draw(self, ui: Ui, room: Rect) -> None:
        rows = max(map(len, self._columns().values()))
        self.size = (880, (158 if self.note else 106) + (_CARD + _GAP) * rows)
        super().draw(ui, room)

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        foot = cut_bottom(room, ui.px(38)) if self.note else None
        columns = self._columns()
        places = grid(room, len(columns), gap=ui.px(8))
        for (group, solvers), column in zip(columns.items(), places, strict=True):
            head = cut_top(column, ui.px(18), ui.px(6)).move(ui.px(4), 0)
            ui.text(group, head, Font.CAPS, ui.theme.muted)
            for solver in solvers:
                self._draw_solver(ui, cut_top(column, ui.px(_CARD), ui.px(_GAP)), solver)
        column = column.inflate(-ui.px(8), 0)
        for hint in _HOW_TO_ADD if len(columns[_OWN]) <= 2 else ():
            cut_top(column, ui.paragraph(hint, column, Font.SMALL, ui.theme.muted).h, ui.px(10))
        if foot:
            self.draw_button(ui, cut_right(foot, ui.px(150)))
            ui.text(self.note, foot, Font.SMALL, ui.theme.muted)

    def draw_button(self, ui: Ui, place: Rect) -> None:
        raise NotImplementedError

    def _draw_solver(self, ui: Ui, card: Rect, solver: Solver) -> None:
        theme, color = ui.theme, ui.theme.agent(solver.name)
        body = card.move_to(width=card.w - ui.px(_OPTIONS) * bool(solver.option_names))
        lit = ui.control(Control(solver.label, body, partial(self.press, solver)), 10)
        chosen, lack = solver.name in self.chosen, _lacks(solver, self.maze)
        fill = mix(theme.panel, color, 0.16) if chosen else mix(theme.panel, theme.raised, 0.6)
        ui.box(card, mix(fill, theme.text, 0.06 * lit), 10)
        room = card.inflate(-ui.px(16), -ui.px(14))
        figure = cut_left(room, ui.px(32), ui.px(8))
        ui.agent(solver.name, figure.center, ui.px(32), glow=False)
        if chosen:
            ui.box(card, color, 10, 1.5)
            tick = figure.right - ui.px(2), figure.bottom - ui.px(6)
            ui.stamp("tiles/dot", tick, ui.px(17), theme.text)
            ui.icon("check", tick, theme.panel, 12)
        top = cut_top(room, room.h * 11 // 20)
        if solver.option_names:
            top.w = body.right - top.x
            place = Rect(body.right, card.y + ui.px(4), ui.px(_OPTIONS - 4), ui.px(26))
            options, tip = partial(self._open_options, solver), f"Options of {solver.label}"
            ui.button(place, "", options, icon="settings", flat=True, tip=tip)
        font = Font.STRONG if ui.width(solver.label, Font.STRONG) <= top.w else Font.CAPS
        ui.text(solver.label, top, font, theme.muted if lack else theme.text)
        ui.text(lack or solver.motto, room, Font.SMALL, theme.muted)


class LineupDialog(SolverDialog):
    title = "Who races?"
    note = f"Up to {MOST_LANES}. Two settings of one solver can race each other."

    def __init__(self, app: App, done: Action) -> None:
        super().__init__(app, app.solvers, self._toggle)
        self.done = done

    def press(self, solver: Solver) -> None:
        self.pick(solver)  # and stay open for more

    def take_options(self, before: Solver, solver: Solver) -> None:
        """A built-in solver stays in the race beside its new setting, and a setting is changed."""
        if before.name not in SOLVERS:
            self.chosen.pop(before.name, None)
            self.offered.pop(before.name)
        self.offered[solver.name] = solver
        if solver.name not in self.chosen:
            self._toggle(solver)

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
        if not allow_diagonals_for(self.app, self.app.solvers):
            self.done()

    def draw_button(self, ui: Ui, place: Rect) -> None:
        ui.button(place, "Start the race", self._start if self.chosen else None, primary=True)


class RivalDialog(SolverDialog):
    title = "Who is your rival?"
    note = "Its speed is set for a close race."

    def __init__(
        self, app: App, rival: Solver | None, pick: Callable[[Solver | None], object]
    ) -> None:
        super().__init__(app, [rival] if rival else [], pick)
        self.offered = {name: one for name, one in self.offered.items() if one.can_be_rival}
        self.maze = None  # a rival races on the walls alone

    def draw_button(self, ui: Ui, place: Rect) -> None:
        ui.button(place, "No rival", partial(self.finish, self.pick, None))
