"""The frame round Learn's three pages: which solver, which order, which page."""

import math
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from ....draw.layout import cut_bottom, cut_left, cut_right, cut_top
from ....draw.theme import Font
from ....formats import Reading
from ....machine import Job
from ....maze import Maze
from ....search import SOLVERS, Search, Solver
from ....search.lessons.lesson import lesson_of
from ....search.lessons.predict import can_predict
from ...dialogs.order import OrderDialog, order_label
from ...dialogs.solver_dialog import SolverDialog, allow_diagonals_for
from ...shell.app import App, Screen
from ...widgets.controls import Control
from ...widgets.keys import VIEW_KEY, Binding, numbered
from ...widgets.playback import BAR_HEIGHT
from ...widgets.ui import Ui
from .board import BoardKind
from .learn_session import LearnPage, LearnSession, PageLayout
from .panels import FACTS_HEIGHT
from .predict import PredictPage
from .routes import RoutesPage
from .steps import StepsPage

PAGES: tuple[type[LearnPage], ...] = (StepsPage, PredictPage, RoutesPage)
_TITLE_FONTS = (Font.HEADING, Font.STRONG)


class LearnPosition(NamedTuple):
    """Where Learn stood when it was left."""

    maze: Maze
    solver: Solver
    step: int


class LearnScreen(Screen):
    tab = "learn"

    def __init__(self, app: App, reading: Reading, search: Search, borrowed: bool = False) -> None:
        super().__init__(app)
        self.reading = reading
        self.session = LearnSession(app, search, borrowed=borrowed)
        self.page: LearnPage = StepsPage(self.session)

    def close(self) -> None:
        session = self.session
        self.app.remember(LearnPosition(session.maze, session.solver, session.playback.step))
        session.close()

    def _choose_page(self, page: type[LearnPage]) -> None:
        if not isinstance(self.page, page):
            self.turn_to(page)

    def turn_to(self, page: type[LearnPage]) -> None:
        solver = self.session.solver
        if page is PredictPage and not can_predict(solver):
            self.app.toast(
                f"Predict needs a stack, a queue or a heap, and {solver.label} shows none."
            )
            page = StepsPage
        self.page.leave()
        self.page = page(self.session)

    def _toggle(self, page: type[LearnPage]) -> None:
        self.turn_to(StepsPage if isinstance(self.page, page) else page)

    def use(self, solver: Solver) -> None:
        """Start afresh with this solver, and with the order as it is now."""
        self.session.start_again(solver)
        self.session.scores.pop(solver.name, None)
        self.turn_to(type(self.page))

    def take_solver(self, solver: Solver) -> None:
        """It stays on offer, here and in the race."""
        self.app.add_solver(solver)
        self.use(solver)

    def _choose_solver(self) -> None:
        self.app.push(SolverDialog(self.app, [self.session.solver], self._use_chosen))

    def _use_chosen(self, solver: Solver) -> None:
        self.use(solver)
        allow_diagonals_for(self.app, [solver])

    @property
    def _next_view(self) -> BoardKind:
        kinds = self.page.board_kinds
        return kinds[(kinds.index(self.page.board_kind) + 1) % len(kinds)]

    def _change_view(self) -> None:
        self.session.board.wanted = self._next_view

    def _board_bindings(self) -> list[Binding]:
        held = self.session.held if self.page.board_kind is BoardKind.HELD else None
        change = Binding(self._next_view.value, {VIEW_KEY: self._change_view}, hint=True)
        shown = held.tower if held else self.session.board
        return [*[change] * (len(self.page.board_kinds) > 1), *shown.bindings()]

    def _choose_order(self) -> None:
        start_again = partial(self.use, self.session.solver)
        self.app.push(OrderDialog(self.app, self.session.maze, start_again))

    def bindings(self) -> list[Binding]:
        session, stepping = self.session, isinstance(self.page, StepsPage)
        solvers = [partial(self.use, solver) for solver in SOLVERS.values()][:9]
        leave = Binding("back to the steps", {"esc": partial(self.turn_to, StepsPage)}, hint=True)
        return [
            *self.page.bindings(),
            *([] if stepping else [leave]),
            Binding("predict", {"p": partial(self._toggle, PredictPage)}, hint=stepping),
            Binding("all routes", {"a": partial(self._toggle, RoutesPage)}, hint=stepping),
            *self._board_bindings(),
            Binding("Python or pseudocode", {"v": session.toggle_python}),
            Binding("choose the solver", {"c": self._choose_solver}),
            numbered("that solver", solvers),
            Binding("order of directions", {"d": self._choose_order}),
        ]

    def update(self, seconds: float) -> bool:
        if self.session.watcher.saved():
            was_done = self.session.playback.at_end and self.session.solver.options.heuristic
            self.use(self.session.solver)
            if was_done and isinstance(self.page, StepsPage):  # to see what the change has done
                self.session.playback.seek(math.inf)
            return True
        return self.page.update(seconds) | self.session.update(seconds)

    def jobs(self) -> Iterable[Job]:
        return self.page.jobs()

    def draw(self, ui: Ui, room: Rect) -> None:
        ui.theme = ui.theme.for_racers([self.session.solver.name])  # never the route's colour
        gap = ui.px(10)
        bar = cut_bottom(room, ui.px(BAR_HEIGHT), gap)
        width, share = (560, 46) if self.session.shows_python else (490, 40)
        side = cut_right(room, min(ui.px(width), room.w * share // 100), gap)
        board = ui.panel(room, 12)
        self._draw_toolbar(ui, cut_top(board, ui.px(32), ui.px(10)))
        figures = cut_bottom(board, ui.px(FACTS_HEIGHT), ui.px(6))
        if len(self.page.board_kinds) > 1:
            place = cut_right(figures, ui.px(36)).inflate(0, -ui.px(8))
            icon = "arena" if self._next_view is BoardKind.FLAT else "tower"
            tip = f"{self._next_view.value.capitalize()} ({VIEW_KEY.upper()})"
            ui.button(place, "", self._change_view, icon=icon, tip=tip)
        self.page.draw(ui, PageLayout(board, figures, side, bar))

    def _draw_toolbar(self, ui: Ui, row: Rect) -> None:
        solver, on = self.session.solver, type(self.page)
        pages = cut_right(row, min(ui.px(240), row.w * 42 // 100), ui.px(8))
        order = order_label(self.session.search.order, self.session.maze)
        orders = cut_right(row, ui.button_width(order) - ui.px(8), ui.px(8))
        title = lesson_of(solver).title
        ways = [(text, font) for text in (title, solver.label) for font in _TITLE_FONTS]
        title, font = next((w for w in ways if ui.width(*w) + ui.px(64) <= row.w), ways[-1])
        row.w = min(row.w, ui.width(title, font) + ui.px(66))
        tip = "Choose the solver (C)"
        if ui.control(Control("solver", row.copy(), self._choose_solver, tip=tip)):
            ui.box(row, ui.theme.raised)
        ui.agent(solver.name, cut_left(row, ui.px(34), ui.px(4)).center, ui.px(26), glow=False)
        ui.icon("down", cut_right(row, ui.px(24)).center, ui.theme.muted, 14)
        ui.text(title, row, font)
        ui.button(orders, order, self._choose_order, flat=True, tip="Order of directions (D)")
        ui.options(pages, {page.name: page for page in PAGES}, on, self._choose_page)
