"""What the pages of Learn share: a search, the step on show, and the board that shows it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import Rect

from ....draw.board import View
from ....draw.floors import FloorStack
from ....draw.layout import cut_left, cut_right, cut_top
from ....draw.searches import draw_explored, draw_search, draw_state
from ....draw.theme import Font
from ....machine import Job, Status
from ....maze import Cell, floor_name
from ....search import LevelGraph, Moment, Search, Solver, State
from ....search.lessons.lesson import Listing, pseudocode, python_code
from ....search.lessons.predict import Score
from ...shell.app import App
from ...widgets.following import followed_layer
from ...widgets.keys import Binding
from ...widgets.playback import Playback, speed_for
from ...widgets.ui import Ui
from ...widgets.viewport import BoardViewport
from .rulers import draw_rulers, ruler_width

_SECONDS = 40  # that a run takes at most, unless the user picks a speed
_SMALL_MAZE = 120  # open cells; here each sentence can be read as it goes by
_READABLE = 2  # steps a second
_FLOORS = 132  # units
_MINIMAP_CORNER = 150  # units, with its button


class CodeChoice(NamedTuple):
    python: bool


class LearnSession:
    def __init__(self, app: App, search: Search, *, borrowed: bool) -> None:
        self.app, self.search, self.maze = app, search, search.maze
        self._borrowed = borrowed
        self.viewport = BoardViewport(self.maze)
        cells = search.graph.expected_states
        speed = app.speed or (_READABLE if cells <= _SMALL_MAZE else speed_for(cells, _SECONDS))
        self.playback = Playback(search, speed, running=False, expected=cells)
        self.scores: dict[str, Score] = {}
        self._moment = Moment(search, 0)
        self._kept_in_view: Cell | None = None
        self._read_code()

    @property
    def shows_python(self) -> bool:
        return self.app.recall(CodeChoice) == CodeChoice(python=True)

    def toggle_python(self) -> None:
        self.app.remember(CodeChoice(not self.shows_python))
        self._read_code()

    def _read_code(self) -> None:
        self.listing: Listing = (python_code if self.shows_python else pseudocode)(self.solver)

    @property
    def solver(self) -> Solver:
        return self.search.solver

    @property
    def moment(self) -> Moment:
        """The same object for as long as the step stays, so that it works things out once."""
        step = min(self.playback.step, self.search.steps)
        settled = step < self.search.steps or self.search.status is not Status.RUNNING
        if not settled:
            return Moment(self.search, step)
        if self._moment.search is not self.search or self._moment.step != step:
            self._moment = Moment(self.search, step)
        return self._moment

    def start_again(self, solver: Solver) -> None:
        self.close()
        self.search, self._borrowed = Search(self.maze, solver, self.app.order), False
        self.playback = Playback(
            self.search, self.playback.speed, running=False, expected=self.playback.expected
        )
        self._read_code()

    def close(self) -> None:
        if not self._borrowed:
            self.search.close()

    def follow(self, cell: Cell | None = None) -> None:
        """Unless the user has picked a floor, show that cell's, or else the solver's."""
        if self.viewport.following and cell is not None:
            self.viewport.layer = self.maze.locate(cell)[0]
        elif self.viewport.following:
            speed = self.playback.speed if self.playback.running else 0
            self.viewport.layer = followed_layer(self.moment, speed)

    def keep_in_view(self, cell: Cell) -> None:
        """While zoomed in, go after a cell that is new and out of view. One that stays the same
        leaves the user free to pan, and a running queue hops about too fast to go after."""
        hopping = self.playback.running and not self.solver.walks
        if cell == self._kept_in_view or (hopping and self.playback.speed > _READABLE):
            return
        self._kept_in_view = cell
        self.viewport.keep_in_view(cell)

    def board(
        self, ui: Ui, room: Rect, click: Callable[[Cell], object] | None = None
    ) -> tuple[View, FloorStack | None]:
        """A view with row and column numbers, beside the stack of floors if there are several."""
        room, floors = room.copy(), None
        if self.maze.layers > 1:
            side = cut_right(room, min(ui.px(_FLOORS), room.w // 4), ui.px(10))
            ui.text(floor_name(self.viewport.layer), cut_top(side, ui.px(22)), Font.STRONG)
            button = cut_top(side, ui.px(28), ui.px(10))
            toggle, on = self.viewport.toggle_following, self.viewport.following
            ui.button(button, "Follow", toggle, icon="follow", selected=on)
            floors = self.viewport.draw_floors(ui, side)
        cut_top(room, ui.px(18))
        cut_left(room, ruler_width(ui, self.maze.rows))
        view = self.viewport.view(ui, room, click=click)
        draw_rulers(ui, view)
        return view, floors

    def draw_search(
        self, view: View, floors: FloorStack | None, glide: float, state: State | None = None
    ) -> None:
        """With a `state`, the pieces stand as they do in that one."""
        moment, canvas = self.moment, view.canvas
        if state is not None and isinstance(moment.graph, LevelGraph):
            draw_explored(view, moment)
            draw_state(view, moment, state, state)
        elif self.app.progress.settings.reduced_motion:
            draw_search(view, moment)
        else:
            draw_search(view, moment, glide, self.playback.run_played(moment))
        if floors and moment.route:
            floors.line(canvas, moment.route.cells, canvas.theme.route)
        if floors:
            floors.agent(canvas, self.solver.name, moment.cell)

    def draw_minimap(self, ui: Ui, view: View) -> None:
        """Unless it would cover the cell that is kept in sight, or a neighbour."""
        side = ui.px(_MINIMAP_CORNER) + 1.5 * view.tile
        corner = Rect(0, 0, side, side).move_to(topright=view.rect.topright)
        if self._kept_in_view is None or not corner.collidepoint(view.center(self._kept_in_view)):
            self.viewport.draw_minimap(ui, view, partial(draw_search, moment=self.moment))


class PageLayout(NamedTuple):
    """Where a page draws. The board's panel is there already."""

    board: Rect
    facts: Rect
    side: Rect
    bar: Rect


class LearnPage:
    """One of the three ways to look at a search."""

    name = ""

    def __init__(self, session: LearnSession) -> None:
        self.session = session

    def leave(self) -> None:
        """Another page takes over."""

    def bindings(self) -> list[Binding]:
        return []

    def update(self, seconds: float) -> bool:
        return False

    def jobs(self) -> Iterator[Job]:
        yield self.session.playback.job()

    def draw(self, ui: Ui, layout: PageLayout) -> None:
        raise NotImplementedError
