"""The page on which the user guesses the solver's next cell."""

from functools import partial

from pygame import Rect

from ....draw.board import View
from ....draw.layout import cut_left, cut_right, cut_top
from ....draw.theme import Color, Font
from ....machine import Status
from ....maze import Cell
from ....search import DEFAULT_RACERS, SOLVERS, Frontier, Moment, Solver, State
from ....search.lessons.lesson import narrate
from ....search.lessons.predict import Prediction, Score, candidates, check, is_a_choice
from ....text import amount
from ...widgets.keys import Action, Binding
from ...widgets.ui import Scroll, Ui
from .frontier import FrontierList
from .learn_session import LearnPage, LearnSession, PageLayout
from .panels import draw_code, draw_facts, height_of

_SPEED = 7  # forced steps a second, at first; a long stretch of them speeds up
_MOST_STEPS = 50  # in one frame
_CLICKABLE = 20  # units; the smallest tile that is easy to hit


class PredictPage(LearnPage):
    """It waits at each choice. A miss stays on show, with its reason, until the user goes on."""

    name = "Predict"

    def __init__(self, session: LearnSession) -> None:
        super().__init__(session)
        self.scroll = Scroll()
        self.answer: Prediction | None = None
        self.cursor: State | None = None
        """The candidate that the arrow keys have picked."""
        self._played = 1.0  # how much of the step on show; at 1 the next forced one is due
        self._forced_for = 0.0  # seconds
        self._zoomed: bool | None = None  # whether it had to zoom in; None until it is drawn
        session.playback.seek(0 if session.playback.at_end else session.playback.step)
        if self.asking:  # the Steps page has just shown this answer
            self._step()

    def leave(self) -> None:
        if self._zoomed:
            self.session.viewport.camera.fit()

    @property
    def score(self) -> Score:
        return self.session.scores.get(self.session.solver.name, Score())

    @property
    def missed(self) -> bool:
        return bool(self.answer and not self.answer.right)

    @property
    def asking(self) -> bool:
        return not self.missed and is_a_choice(self.session.moment)

    def bindings(self) -> list[Binding]:
        picks: dict[str, Action] = {"up": partial(self._pick, -1), "down": partial(self._pick, 1)}
        on: dict[str, Action] = {"space": self._go_on, "right": self.guess}
        return [
            Binding("the next cell", {}, hint=True, shown_as="Click"),
            Binding("pick a cell", picks, hint=True, repeats=True),
            Binding("guess it", {"enter": self._guess_picked}, hint=True),
            Binding("go on" if self.missed else "show me", on, hint=True, shown_as="→"),
            Binding("start again", {"r": self._restart}),
        ]

    def _pick(self, way: int) -> None:
        if self.asking:
            states = candidates(self.session.moment)
            number = states.index(self.cursor) + way if self.cursor in states else min(0, way)
            self.cursor = states[number % len(states)]
            self.scroll.top = number % len(states) - 2 if self._is_shuffled() else 0

    def _guess_picked(self) -> None:
        if self.cursor is not None or self.missed:
            self._guess_state(self.cursor)

    def _cell_of(self, state: State | None) -> Cell | None:
        return None if state is None else self.session.search.graph.cell_of(state)

    def _guess_state(self, state: State | None) -> None:
        self.guess(self._cell_of(state), state)

    def _click(self, cell: Cell) -> None:
        """A click on a stack's solver means that it takes the stairs, or waits."""
        moment = self.session.moment
        new = []
        if self.asking and cell == moment.cell and not self._is_shuffled():
            ends = (to for move, to in moment.graph.moves(moment.current).items() if move in "UD.")
            new = [end for end in ends if not moment.is_marked(end)]
        if len(new) > 1:
            self.session.app.toast("Which way from here? Pick one with ↑ ↓, and press Enter.")
        elif new:
            self._guess_state(new[0])
        else:
            self.guess(cell)

    def guess(self, cell: Cell | None = None, state: State | None = None) -> None:
        """With no cell, the user asks to be shown."""
        if self.missed:
            self._go_on()
        elif self.asking:
            self.answer, self.cursor = check(self.session.moment, cell, state), None
            self.session.scores[self.session.solver.name] = self.score.after(self.answer)
            if self.answer.right:
                self._step()

    def _go_on(self) -> None:
        if self.missed:
            self.answer = None
            self._step()

    def _step(self) -> None:
        self.session.playback.forward()
        self._played, self._forced_for, self.scroll.top = 0, 0, 0

    def _restart(self) -> None:
        self.session.scores.pop(self.session.solver.name, None)
        self.session.playback.seek(0)
        self.answer = self.cursor = None

    def update(self, seconds: float) -> bool:
        moving = self._played < 1 or self._is_forced()
        if moving:
            self._forced_for += seconds
            self._played += min(_MOST_STEPS, seconds * _SPEED * max(1, self._forced_for) ** 2)
        while self._played >= 1 and self._is_forced():
            self.session.playback.forward()
            self._played -= 1
        self._played = min(1, self._played)
        return self.session.playback.update(seconds) or moving

    def _is_forced(self) -> bool:
        moment = self.session.moment
        return moment.step < moment.search.steps and not is_a_choice(moment)

    def _is_shuffled(self) -> bool:
        """A queue or heap in its own order would show the answer in its first row."""
        return self.session.solver.frontier is not Frontier.STACK and not self.missed

    def draw(self, ui: Ui, layout: PageLayout) -> None:
        session, moment = self.session, self.session.moment
        self._draw_bar(ui, ui.panel(layout.bar, 8))
        self._draw_score(ui, layout.facts)
        subject = self.answer.answer if self.answer and self.missed else self._cell_of(self.cursor)
        session.follow(subject)
        session.keep_in_view(moment.cell if subject is None else subject)
        session.board.place(ui, layout.board, self._click)
        if self._zoomed is None and session.board.flat_view:
            self._zoom_in(ui, session.board.flat_view)
        self._draw_question(ui, layout.side, moment)
        hovered = session.board.cell_at(ui.mouse)
        lit = hovered if self.cursor is None else self._cell_of(self.cursor)
        rows = FrontierList(ui, moment, self.scroll, lit)
        if self._is_shuffled():
            in_list = rows.draw_shuffled(layout.side, candidates(moment), self._guess_state)
        else:
            in_list = rows.draw(layout.side, self._guess_state, secret=not self.missed)
        framed = [cell for cell in (lit, self._cell_of(in_list), hovered) if cell is not None]
        session.board.draw(ui, partial(self._paint, framed), session.draw_small)

    def _paint(self, framed: list[Cell], view: View) -> None:
        theme = view.canvas.theme
        self.session.draw_search(view, self._played)
        if self.answer and self.missed:
            _mark(view, self.answer.cell, "close", theme.bad)
            _mark(view, self.answer.answer, "check", theme.good)
        elif self.asking:
            for cell in framed:
                view.outline(cell, theme.text)

    def _zoom_in(self, ui: Ui, view: View) -> None:
        """Once, and only where the tiles are too small to click."""
        self._zoomed = view.tile < ui.px(_CLICKABLE)
        if self._zoomed:
            self.session.viewport.camera.zoom(view.rect, ui.px(_CLICKABLE) / view.tile)
            self.session.viewport.keep_in_view(self.session.moment.cell)
            self.session.app.redraw()

    def _draw_score(self, ui: Ui, room: Rect) -> None:
        right, asked, streak = self.score
        figures = {"right": right, "missed": asked - right, "in a row": streak}
        facts = [(f"{figure:,}", name) for name, figure in figures.items()]
        if (bound := self.session.moment.bound) is not None:
            facts.append((amount(bound), "bound"))
        draw_facts(ui, room, facts)

    def _draw_question(self, ui: Ui, side: Rect, moment: Moment) -> None:
        heading, color, text = self._wording(ui, moment)
        below = ui.px(24) + ui.px(4) + height_of(ui, side, text, 3)
        room = draw_code(ui, side, self.session, None, below)
        ui.text(heading, cut_top(room, ui.px(24), ui.px(4)), Font.HEADING, color)
        ui.paragraph(text, room)

    def _wording(self, ui: Ui, moment: Moment) -> tuple[str, Color, str]:
        theme, answer = ui.theme, self.answer
        if answer and answer.cell is None:
            return f"It takes {self.session.maze.label(answer.answer)}", theme.text, answer.reason
        if answer and self.missed:
            return "Not that one", theme.bad, answer.reason
        if moment.status is not Status.RUNNING:
            right, asked, _ = self.score
            if not asked:
                return "Nothing to guess", theme.text, "Every step was forced. N makes a new maze."
            return f"You got {right} of {asked} right", theme.gold, narrate(moment).sentence
        if answer:
            return "Right! And next?" if self.asking else "Right!", theme.good, answer.reason
        if not self.asking:
            return "No choice here", theme.muted, "Forced steps play by themselves."
        stairs = " ↑ ↓ also reach other floors." if self.session.maze.layers > 1 else ""
        ask = f"Click the cell that {self.session.solver.label} takes next.{stairs}"
        return "Which cell is next?", theme.text, ask

    def _draw_bar(self, ui: Ui, room: Rect) -> None:
        again = cut_left(room, room.h, ui.px(4))
        ui.button(again, "", self._restart, icon="restart", tip="Start again (R)")
        label = "Go on" if self.missed else "Show me"
        action = self.guess if self.missed or self.asking else None
        ui.button(cut_left(room, ui.px(104), ui.px(14)), label, action, primary=self.missed)
        own = self.session.solver
        solvers = {name: SOLVERS[name] for name in DEFAULT_RACERS} | {own.name: own}
        labels = [self._score_label(solver) for solver in solvers.values()]
        widths = [max(ui.px(110), min(ui.px(200), ui.button_width(label))) for label in labels]
        row = cut_right(room, sum(widths) + ui.px(4) * (len(widths) - 1), ui.px(10))
        for solver, label, width in zip(solvers.values(), labels, widths, strict=True):
            place = cut_left(row, width, ui.px(4))
            ui.button(place, label, partial(self._switch, solver), selected=solver is own)
        ui.text(f"step {self.session.moment.step:,}", room, Font.MONO)

    def _score_label(self, solver: Solver) -> str:
        right, asked, _ = self.session.scores.get(solver.name, Score())
        return f"{solver.label}   {f'{right}/{asked}' if asked else '–'}"

    def _switch(self, solver: Solver) -> None:
        self.session.start_again(solver)
        self._restart()


def _mark(view: View, cell: Cell | None, icon: str, color: Color) -> None:
    if cell is not None:
        view.outline(cell, color)
        view.stamp("tiles/dot", cell, color, 0.7)
        view.stamp(f"icons/{icon}", cell, view.canvas.theme.panel, 0.55)
