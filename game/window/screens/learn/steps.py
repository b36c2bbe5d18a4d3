"""The page that steps through a search."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from pygame import Rect

from ....draw.board import View
from ....draw.estimates import draw_overestimate
from ....draw.layout import cut_bottom, cut_right
from ....draw.theme import Color
from ....machine import Job, Status, Task
from ....maze import Cell
from ....search import Moment, Solver, State
from ....search.lessons.lesson import narrate
from ....search.overestimates import EstimateReview, review_estimate
from ...widgets.keys import Action, Binding
from ...widgets.ui import Scroll, Ui
from . import dials
from .board import BoardKind, HeldBoard
from .frontier import FrontierList
from .hints import draw_intent, draw_priorities
from .inspector import Inspected, Inspector
from .learn_session import LearnPage, LearnSession, PageLayout
from .panels import draw_code, draw_facts, height_of, route_facts
from .values import CellValues, ValueChoice

_STEADY = 4  # steps a second, up to which the tower of states opens each step's floor


class StepsPage(LearnPage):
    name = "Steps"

    def __init__(self, session: LearnSession) -> None:
        super().__init__(session)
        self.scroll = Scroll()
        self.inspector = Inspector()
        self.values = CellValues()
        self.slider = dials.WeightSlider(session.solver, self._reweigh)
        self.pinned: Cell | None = None
        """A cell that was clicked stays under inspection from step to step."""
        self.inspected: Cell | None = None
        self._under_mouse: Inspected | None = None
        self._in_list: State | None = None  # the state of the row that is pointed at
        self._review = Task(review_estimate(session.search))  # it runs once the search has ended

    @property
    def board_kinds(self) -> list[BoardKind]:
        return [*super().board_kinds, *[BoardKind.HELD] * bool(self.session.held)]

    @property
    def choice(self) -> ValueChoice:
        """What the cells show. It is kept from one solver to the next, where that has it too."""
        choice = self.session.app.recall(ValueChoice) or ValueChoice()
        return choice if choice.term in self.session.solver.numbers else choice._replace(term="")

    @property
    def review(self) -> EstimateReview:
        return self._review.result if self._review.status is Status.DONE else EstimateReview()

    def bindings(self) -> list[Binding]:
        bindings, remember = self.session.playback.bindings(), self.session.app.remember
        if self.slider.applies:
            ways: dict[str, Action] = {"w": partial(self.slider.move, 1)}
            ways["s"] = partial(self.slider.move, -1)
            bindings.append(Binding("weight", ways, hint=True, repeats=True))
        if terms := self.session.solver.numbers:
            choice, cycle = self.choice, ["", *terms, ""]
            term = choice._replace(term=cycle[cycle.index(choice.term) + 1])
            style = ValueChoice(choice.term or terms[-1], not (choice.term and choice.as_contours))
            bindings.append(Binding("cells show g, h or f", {"g": partial(remember, term)}))
            bindings.append(Binding("contours or numbers", {"h": partial(remember, style)}))
        return bindings

    def update(self, seconds: float) -> bool:
        return self.session.playback.update(seconds)

    def jobs(self) -> Iterator[Job]:
        yield from super().jobs()
        yield from self.inspector.jobs()
        if self.session.search.status is not Status.RUNNING:
            yield Job(self._review)

    def _reweigh(self, solver: Solver) -> None:
        """The whole search at once, so that the explored region changes under the slider."""
        self.session.start_again(solver)
        self._in_list, self._review = None, Task(review_estimate(self.session.search))
        self.session.playback.seek(math.inf)

    def _pin(self, cell: Cell) -> None:
        self.pinned = None if cell == self.pinned else cell

    def _pin_and_show(self, state: State) -> None:
        cell = self.session.search.graph.cell_of(state)
        self._pin(cell)
        viewport, layer = self.session.viewport, self.session.maze.locate(cell)[0]
        viewport.keep_in_view(cell)
        if layer != viewport.layer:
            viewport.show_floor(layer)

    def draw(self, ui: Ui, layout: PageLayout) -> None:
        session, moment = self.session, self.session.moment
        session.playback.draw(ui, layout.bar, self._round_marks(ui, moment))
        session.follow(None if self._in_list is None else moment.graph.cell_of(self._in_list))
        session.keep_in_view(moment.cell)
        held = session.held if self.board_kind is BoardKind.HELD else None
        scale = self._draw_dials(ui, layout.board, moment, with_values=not held)
        (held or session.board).place(ui, layout.board, self._pin)
        self._draw_code(ui, layout.side, moment)
        hovered = self._hovered(ui, moment, held)
        self._draw_frontier(ui, layout.side, moment, hovered)
        chosen = self._chosen(moment, hovered)
        if held:
            self._draw_held(ui, held, moment)
        else:
            session.board.draw(ui, partial(self._paint, chosen), session.draw_small)
        if scale and self.choice.term:
            dials.draw_scale(ui, scale, self.values)
        self._draw_facts(ui, layout.facts, moment, chosen)

    def _round_marks(self, ui: Ui, moment: Moment) -> list[tuple[int, Color]]:
        """Where a round of deepening begins, if it is long enough to have a dot of its own."""
        color, least = ui.theme.agent(moment.search.solver.name), self.session.playback.length / 50
        rounds = pairwise(moment.record.first_steps)
        return [(step, color) for before, step in rounds if step - before > least]

    def _draw_dials(self, ui: Ui, board: Rect, moment: Moment, with_values: bool) -> Rect | None:
        """Cut their column off the board. Returns the room for the scale of the contours."""
        solver, scale = self.session.solver, None
        terms = solver.numbers if with_values else ()
        if not (terms or solver.deepens or self.slider.applies):
            return None
        column = cut_right(board, ui.px(dials.WIDTH), ui.px(10))
        if terms:
            scale = cut_bottom(column, ui.px(dials.VALUES_HEIGHT), ui.px(6))
            dials.draw_value_choice(ui, scale, terms, self.choice, self.session.app.remember)
        if self.slider.applies:
            self.slider.draw(ui, column)
        elif solver.deepens:
            dials.draw_bound(ui, column, moment)
        return scale

    def _hovered(self, ui: Ui, moment: Moment, held: HeldBoard | None) -> Inspected | None:
        if held:
            spot, size = held.spot_at(ui.mouse), self.session.maze.size
            if spot is None:
                return None
            return Inspected(spot % size, held.floors.state_at(moment, spot))
        cell = self.session.board.cell_at(ui.mouse)
        return None if cell is None else Inspected(cell, moment.state_on(cell))

    def _chosen(self, moment: Moment, hovered: Inspected | None) -> Inspected | None:
        if self._in_list is not None:
            return Inspected(moment.graph.cell_of(self._in_list), self._in_list)
        if hovered or self.pinned is None:
            return hovered
        return Inspected(self.pinned, moment.state_on(self.pinned))

    def _paint(self, chosen: Inspected | None, view: View) -> None:
        session, moment, choice = self.session, self.session.moment, self.choice
        has_values = bool(choice.term) and self.values.draw(view, moment, choice)
        if not has_values:
            session.draw_search(view, session.playback.glide, self._in_list)
            if session.playback.glide == 1:
                draw_intent(view, moment)
            if session.playback.run_played(moment) == 1:
                draw_priorities(view, moment)
        if chosen:
            self.inspector.draw_ancestry(view, moment, *chosen)
        if moment.route and self.review.better:
            aside = 0.5 if has_values else 0.3  # between the numbers, not through them
            view.line(self.review.better.passed, view.canvas.theme.text, 0.1, aside=aside)
        if moment.route and self.review.overestimate:
            draw_overestimate(view, self.review.overestimate)

    def _draw_held(self, ui: Ui, held: HeldBoard, moment: Moment) -> None:
        playback = self.session.playback
        state = moment.current if self._in_list is None else self._in_list
        if moment.route and self._in_list is None:
            played = round(moment.route.moves * playback.run_played(moment))
            state = moment.search.route_states.item(played)
        if not playback.running or playback.speed <= _STEADY or moment.search.solver.walks:
            held.follow(state)
        held.draw(ui, moment, state, held.spot_at(ui.mouse))

    def _draw_facts(self, ui: Ui, room: Rect, moment: Moment, chosen: Inspected | None) -> None:
        current = moment.current if moment.is_marked(moment.current) else None
        self.inspected, state = chosen or (moment.graph.cell_of(moment.current), current)
        if moment.route and not chosen:
            explored = f"{moment.counts.explored:,}", "explored"
            draw_facts(ui, room, [*route_facts(moment.route, self.review.better), explored])
        else:
            self.inspector.draw(ui, room, moment, self.inspected, state)

    def _draw_code(self, ui: Ui, side: Rect, moment: Moment) -> None:
        line, sentence = narrate(moment)
        if moment.route:
            sentence = f"{sentence} {self.review.sentence(moment.route.maze)}"
        below = height_of(ui, side, sentence, 2 if side.w > ui.px(440) else 3)
        room = draw_code(ui, side, self.session, line, below)
        color = ui.theme.bad if moment.status is Status.GAVE_UP else None
        ui.paragraph(sentence, room, color=color)

    def _draw_frontier(self, ui: Ui, side: Rect, moment: Moment, hovered: Inspected | None) -> None:
        rows = FrontierList(ui, moment, self.scroll, hovered.cell if hovered else self.pinned)
        if (hovered and hovered.cell) != (self._under_mouse and self._under_mouse.cell):
            place = None if not hovered or hovered.state is None else moment.place_of(hovered.state)
            self.scroll.reveal(place or 0)
        self._under_mouse = hovered
        before, self._in_list = self._in_list, rows.draw(side, self._pin_and_show)
        if before != self._in_list:
            self.session.app.redraw()  # once more, to show its floor
