"""The page that steps through a search."""

from collections.abc import Iterator

from pygame import Rect

from ....draw.board import View
from ....draw.theme import Font
from ....machine import Job, Status
from ....maze import Cell, Move, delta_of
from ....search import Frontier, Moment, State
from ....search.lessons.lesson import narrate
from ....search.lessons.stack_entries import stack_entries
from ...widgets.keys import Binding
from ...widgets.ui import Scroll, Ui
from .code import draw_code
from .facts import draw_facts, route_facts
from .frontier import FrontierList
from .inspector import Inspected, Inspector
from .learn_session import LearnPage, LearnSession, PageLayout

_ARROWS: dict[str, str] = dict(zip(Move, ("up", "right", "down", "left"), strict=False))
_MOST_NUMBERS = 150  # priorities written on the board
_LEGIBLE = 26  # units; the smallest tile that holds a number


class StepsPage(LearnPage):
    name = "Steps"

    def __init__(self, session: LearnSession) -> None:
        super().__init__(session)
        self.scroll = Scroll()
        self.inspector = Inspector()
        self.pinned: Cell | None = None
        """A cell that was clicked stays under inspection from step to step."""
        self.inspected: Cell | None = None
        self._under_mouse: Cell | None = None
        self._in_list: State | None = None  # the state of the row that is pointed at

    def bindings(self) -> list[Binding]:
        return self.session.playback.bindings()

    def update(self, seconds: float) -> bool:
        return self.session.playback.update(seconds)

    def jobs(self) -> Iterator[Job]:
        yield from super().jobs()
        yield from self.inspector.jobs()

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
        session.playback.draw(ui, layout.bar)
        session.follow(None if self._in_list is None else moment.graph.cell_of(self._in_list))
        session.keep_in_view(moment.cell)
        view, floors = session.board(ui, layout.board, self._pin)
        self._draw_code(ui, layout.side, moment)
        hovered = view.cell_at(ui.mouse)
        in_list = self._draw_frontier(ui, layout.side, moment, hovered)
        if in_list != self._in_list:
            session.app.redraw()  # once more, to show its floor
        self._in_list = in_list
        chosen = self._chosen(moment, hovered, in_list)
        session.draw_search(view, floors, session.playback.glide, in_list)
        self._draw_intent(ui, view, moment)
        if chosen:
            self.inspector.draw_ancestry(view, moment, *chosen)
            if floors:
                ui.stamp("tiles/frontier", floors.point(chosen.cell), ui.px(26), ui.theme.text)
        self._draw_priorities(ui, view, moment)
        session.draw_minimap(ui, view)
        current = moment.current if moment.is_marked(moment.current) else None
        self.inspected, state = chosen or (moment.graph.cell_of(moment.current), current)
        if moment.route and not chosen:
            draw_facts(ui, layout.facts, route_facts(moment.route))
        else:
            self.inspector.draw(ui, layout.facts, moment, self.inspected, state)

    def _chosen(
        self, moment: Moment, hovered: Cell | None, in_list: State | None
    ) -> Inspected | None:
        if in_list is not None:
            return Inspected(moment.graph.cell_of(in_list), in_list)
        cell = self.pinned if hovered is None else hovered
        return None if cell is None else Inspected(cell, moment.state_on(cell))

    def _draw_code(self, ui: Ui, side: Rect, moment: Moment) -> None:
        line, sentence = narrate(moment)
        needed = len(ui.wrap(sentence, side.w - ui.px(36)))
        below = max(2 if side.w > ui.px(440) else 3, needed) * ui.line_height()
        room = draw_code(ui, side, self.session, line, below)
        ui.paragraph(
            sentence, room, color=ui.theme.bad if moment.status is Status.GAVE_UP else None
        )

    def _draw_frontier(
        self, ui: Ui, side: Rect, moment: Moment, hovered: Cell | None
    ) -> State | None:
        rows = FrontierList(ui, moment, self.scroll, self.pinned if hovered is None else hovered)
        if hovered != self._under_mouse:
            state = None if hovered is None else moment.state_on(hovered)
            place = None if state is None else moment.place_of(state)
            self.scroll.reveal(place or 0)
        self._under_mouse = hovered
        return rows.draw(side, self._pin_and_show)

    def _draw_intent(self, ui: Ui, view: View, moment: Moment) -> None:
        """An arrow beside the top of a stack, the way that it will go next."""
        stacked = moment.search.solver.frontier is Frontier.STACK
        if not stacked or moment.status is not Status.RUNNING or self.session.playback.glide < 1:
            return
        for top in stack_entries(moment, 1):
            if top.trying in _ARROWS and top.trying and view.shows(moment.cell):
                (_, row, col), (_, south, east) = view.locate(moment.cell), delta_of(top.trying)
                tip = view.point(row + 0.72 * south, col + 0.72 * east)
                with ui.clipped(view.rect):
                    ui.stamp(f"icons/{_ARROWS[top.trying]}", tip, view.tile * 0.55, ui.theme.text)

    def _draw_priorities(self, ui: Ui, view: View, moment: Moment) -> None:
        """Each cell on the heap shows the number by which it is ranked."""
        if moment.step == 0 or self.session.playback.run_played(moment) < 1:
            return
        if moment.search.solver.frontier is not Frontier.HEAP or view.tile < ui.px(_LEGIBLE):
            return
        font = Font.MONO_BOLD if view.tile >= ui.px(40) else Font.CAPS
        size = round(max(view.tile * 0.66, ui.px(20)))
        entries = reversed(moment.frontier(_MOST_NUMBERS))  # so that a cell keeps its best
        for cell, entry in {moment.graph.cell_of(entry.state): entry for entry in entries}.items():
            if view.shows(cell) and cell != moment.cell and cell not in moment.search.maze.goals:
                width = max(size, ui.width(str(entry.f), font) + ui.px(6))
                badge = Rect(0, 0, width, size).move_to(center=view.center(cell))
                with ui.clipped(view.rect):
                    ui.box(badge, ui.theme.agent(moment.search.solver.name), size)
                    ui.text(str(entry.f), badge, font, ui.theme.panel, "center")
