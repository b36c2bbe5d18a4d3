"""What the pages of Learn share: a search, the step on show, and the board that shows it."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import Rect

from ....classroom import SaveWatcher
from ....draw.board import View
from ....draw.decisions import draw_route_nodes, shows_graph, write_costs
from ....draw.searches import draw_explored, draw_search, draw_state
from ....machine import Job, Status
from ....maze import Cell
from ....search import LevelGraph, Moment, Search, Solver, State
from ....search.lessons.lesson import Listing, pseudocode, python_code
from ....search.lessons.predict import Score
from ...shell.app import App
from ...widgets.following import followed_layer
from ...widgets.keys import Binding
from ...widgets.playback import Playback, speed_for
from ...widgets.ui import Ui
from .board import BoardKind, HeldBoard, LearnBoard

_SECONDS = 40  # that a run takes at most, unless the user picks a speed
_SMALL_MAZE = 120  # open cells; here each sentence can be read as it goes by
_READABLE = 2  # steps a second
_FADING = 1.2  # seconds in which a maze turns into the graph of its junctions


class CodeChoice(NamedTuple):
    python: bool


class LearnSession:
    def __init__(self, app: App, search: Search, *, borrowed: bool) -> None:
        self.app, self.search, self.maze = app, search, search.maze
        self._borrowed = borrowed
        self.board = LearnBoard(self.maze)
        self.viewport = self.board.viewport
        cells = search.graph.expected_states
        speed = app.speed or (_READABLE if cells <= _SMALL_MAZE else speed_for(cells, _SECONDS))
        self.playback = Playback(search, speed, running=False, expected=cells)
        self.scores: dict[str, Score] = {}
        self._moment = Moment(search, 0)
        self._begin()

    def _begin(self) -> None:
        self.watcher = SaveWatcher([self.solver])
        self._held = HeldBoard.of(self.search.graph)
        self._faded = 0.0
        self._read_code()

    @property
    def held(self) -> HeldBoard | None:
        """The tower of states, unless the level has nothing to hold, or too much."""
        if self._held:
            self._held.catch_up()
        return self._held if self._held and self._held.floors.fits else None

    def update(self, seconds: float) -> bool:
        """Returns whether the picture has changed."""
        animated, before = not self.app.progress.settings.reduced_motion, self._faded
        gain = seconds / _FADING if animated else 1
        is_due = self.playback.step and self.search.graph.skips_cells
        self._faded = min(1, before + gain) if is_due else 0
        towers = [self.board.tower, *([self._held.tower] if self._held else [])]
        turned = [tower.update(seconds, animated) for tower in towers]
        return any(turned) or self._faded != before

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
        may_yet_end_here = step == self.search.steps and self.search.status is Status.RUNNING
        if may_yet_end_here:
            return Moment(self.search, step)
        if self._moment.search is not self.search or self._moment.step != step:
            self._moment = Moment(self.search, step)
        return self._moment

    def start_again(self, solver: Solver) -> None:
        self.close()
        self.search, self._borrowed = Search(self.maze, solver, self.app.order), False
        speed, expected = self.playback.speed, self.playback.expected
        self.playback = Playback(self.search, speed, running=False, expected=expected)
        self._begin()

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
        """A running queue hops about too fast to go after."""
        playback = self.playback
        if not playback.running or self.solver.walks or playback.speed <= _READABLE:
            self.board.keep_in_view(cell)

    def draw_search(self, view: View, glide: float, state: State | None = None) -> None:
        """With a `state`, the pieces stand as they do in that one."""
        moment = self.moment
        if state is not None and isinstance(moment.graph, LevelGraph):
            draw_explored(view, moment)
            draw_state(view, moment, state, state)
        elif shows_graph(view, moment) and self._faded < 1:
            draw_explored(view, moment, self._faded)
            draw_state(view, moment, moment.current, moment.current)
        elif self.app.progress.settings.reduced_motion:
            draw_search(view, moment)
        else:
            draw_search(view, moment, glide, self.playback.run_played(moment))
        if moment.route and moment.graph.skips_cells:
            draw_route_nodes(view, moment)
        if shows_graph(view, moment) and self._faded == 1:
            write_costs(view, moment)  # again, over the trail or the route

    def draw_small(self, view: View) -> None:
        draw_search(view, self.moment)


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

    @property
    def board_kinds(self) -> list[BoardKind]:
        return [BoardKind.FLAT, *[BoardKind.TOWER] * (self.session.maze.layers > 1)]

    @property
    def board_kind(self) -> BoardKind:
        wanted = self.session.board.wanted
        return wanted if wanted in self.board_kinds else BoardKind.FLAT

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
