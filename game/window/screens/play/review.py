"""A finished run, replayed beside the agents, with its counts next to theirs."""

from collections.abc import Iterator

from pygame import Rect

from ....draw.board import View
from ....draw.layout import best_shape, cut_bottom, cut_left, cut_right, cut_top, grid
from ....draw.pieces import draw_pieces
from ....draw.searches import draw_route, draw_search
from ....draw.theme import Color, Font
from ....draw.themed_board import ThemedBoard
from ....draw.worlds import WorldStyle
from ....formats import Reading
from ....machine import Job, Status
from ....maze import Route, floor_name
from ....play import Run
from ....search import DEFAULT_RACERS, SOLVERS, Moment, Race, Search
from ...shell.app import App, describe
from ...widgets.following import followed_layer
from ...widgets.keys import Binding
from ...widgets.playback import BAR_HEIGHT, Playback, speed_for
from ...widgets.ui import Ui
from ...widgets.viewport import BoardViewport
from . import figures, marks
from .loading import LevelScreen
from .motion import pieces_at, player_at

_SECONDS = 10  # that the player's run takes at most, until the user picks a speed
_COUNTS = ("Steps", "Explored", "Backtracks", "Moves", "Cost", "Turns")  # as in a Tally
_ROW = 21  # units

Column = tuple[int | None, ...]


class RaceAndRun(Race):
    """A race that lasts at least as long as the run, a tick of which is a step."""

    def __init__(self, run: Run, app: App) -> None:
        rival = run.stage.rules.rival
        solvers = [SOLVERS[name] for name in DEFAULT_RACERS]
        if rival and rival not in solvers:
            solvers[-1] = rival
        super().__init__(run.stage.maze, solvers, app.order)
        self.ticks = run.ticks

    @property
    def steps(self) -> int:
        return super().steps if self.status is Status.RUNNING else max(super().steps, self.ticks)


def counts_of(search: Search) -> Column:
    if search.status is Status.RUNNING:
        return (None,) * len(_COUNTS)
    counts, route = Moment(search).counts, search.route
    walked = (route.moves, route.cost, route.turns.total) if route else (None, None, None)
    return counts.steps, counts.explored, counts.backtracks, *walked


class ReviewScreen(LevelScreen):
    def __init__(self, app: App, run: Run, reading: Reading, style: WorldStyle) -> None:
        super().__init__(app)
        self.run, self.reading = run, reading
        self.route, self.yours = run.route(), run.tally()
        self.race = RaceAndRun(run, app)
        self.playback = Playback(self.race, speed_for(2 * run.ticks, _SECONDS), expected=run.ticks)
        self.viewport = BoardViewport(ThemedBoard(run.stage.maze, style))
        self._theirs: list[Column] = []

    @property
    def caption(self) -> str:
        return f"Replay · {describe(self.reading)}"

    @property
    def columns(self) -> list[Column]:
        """The final counts: the player's, then each lane's."""
        if self.race.status is Status.DONE and not self._theirs:
            self._theirs = [counts_of(search) for search in self.race.lanes]
        return [self.yours, *(self._theirs or map(counts_of, self.race.lanes))]

    def bindings(self) -> list[Binding]:
        back = Binding("back", {"esc": self.app.back}, hint=True)
        return [*self.playback.bindings(), *self.viewport.bindings(), back]

    def jobs(self) -> Iterator[Job]:
        yield Job(self.race)

    def update(self, seconds: float) -> bool:
        return self.playback.update(seconds)

    def close(self) -> None:
        self.race.close()

    def draw(self, ui: Ui, room: Rect) -> None:
        gap, maze = ui.px(10), self.run.stage.maze
        self.playback.draw(ui, cut_bottom(room, ui.px(BAR_HEIGHT), gap), self._finishes(ui))
        self._draw_table(ui, ui.panel(cut_bottom(room, ui.px(5 * _ROW + 20), gap), 10))
        shape = best_shape(room, 4, maze.rows, maze.cols, gap, ui.px(30))
        cards = grid(room, *shape, gap)
        still = self.app.progress.settings.reduced_motion
        glide = 1 if still else self.playback.glide
        self._draw_yours(ui, cards[0], max(0, self.playback.step - 1 + glide))
        for card, search in zip(cards[1:], self.race.lanes, strict=True):
            moment = Moment(search, self.playback.step)
            speed = self.playback.speed if self.playback.running else 0
            layer = followed_layer(moment, speed) if self.viewport.following else None
            solver, arrived = search.solver, bool(moment.route)
            board = _draw_title(ui, card, solver.name, solver.label, moment.step, arrived)
            share = glide if moment.step == self.playback.step else 1
            view = self._view(ui, board, layer)
            draw_search(view, moment, share, self.playback.run_played(moment))

    def _view(self, ui: Ui, board: Rect, layer: int | None) -> View:
        """Under the name of its floor, if there are several."""
        if self.viewport.layers > 1:
            name = floor_name(self.viewport.layer if layer is None else layer)
            ui.text(name, cut_top(board, ui.px(18)), Font.SMALL, ui.theme.muted, "center")
        return self.viewport.view(ui, board, layer)

    def _finishes(self, ui: Ui) -> Iterator[tuple[int, Color]]:
        yield self.run.ticks, ui.theme.agent("player")
        for search in self.race.lanes:
            if search.route:
                yield search.steps, ui.theme.agent(search.solver.name)

    def _draw_yours(self, ui: Ui, card: Rect, ticks: float) -> None:
        run, arrived = self.run, ticks >= self.run.ticks
        spot, moves = player_at(run, ticks), run.moves_by(ticks)
        board = _draw_title(ui, card, "player", "You", min(self.playback.step, run.ticks), arrived)
        if self.viewport.following:
            self.viewport.layer = spot.layer
        view = self._view(ui, board, None)
        with ui.clipped(view.rect):
            marks.draw_ground(view, run, moves)
            marks.draw_crumbs(view, run, moves)
            if arrived:
                draw_route(view, Route(run.stage.maze, self.route.passed))
            view.stamp("tiles/start", run.stage.maze.start, ui.theme.text, 0.9)
            now = pieces_at(run, ticks)
            marks.draw_goals(view, run.stage.referee, now, 0)
            draw_pieces(view, run.stage.maze, run.stage.rules, now, hunter=False, clock=0)
            figures.draw_hunter(view, run, ticks)
            figures.draw_player(view, spot, "happy" if arrived else "open")

    def _draw_table(self, ui: Ui, room: Rect) -> None:
        """The least of each count is in gold."""
        theme, columns = ui.theme, self.columns
        aside = cut_right(room, min(ui.px(300), room.w // 4), ui.px(24))
        note = "Your ticks count as steps. Your moves are all that you walked; theirs, the route."
        ui.paragraph(note, aside.move(0, ui.px(2)), Font.SMALL, theme.muted)
        names = [("player", "You"), *((s.solver.name, s.solver.label) for s in self.race.lanes)]
        head, *rows = grid(cut_left(room, ui.px(130)), 1, 5)
        ui.text("IN THE END", head.move(ui.px(6), 0), Font.CAPS, theme.muted)
        for (name, label), row in zip(names, rows, strict=True):
            ui.agent(name, cut_left(row, ui.px(30), ui.px(4)).center, ui.px(19), glow=False)
            ui.text(label, row, Font.STRONG)
        for count, values, place in zip(
            _COUNTS, zip(*columns, strict=True), grid(room, len(_COUNTS)), strict=True
        ):
            head, *rows = grid(place, 1, 5)
            ui.text(count, head, Font.SMALL, theme.muted, "midright")
            least = min(value for value in values if value is not None)
            for value, row in zip(values, rows, strict=True):
                style = (Font.MONO_BOLD, theme.gold) if value == least else (Font.MONO, theme.text)
                ui.text("–" if value is None else f"{value:,}", row, *style, "midright")


def _draw_title(ui: Ui, card: Rect, name: str, label: str, step: int, arrived: bool) -> Rect:
    """Returns the room that is left for the board."""
    room = ui.panel(card, 8)
    title = cut_top(room, ui.px(24), ui.px(2)).inflate(-ui.px(8), 0)
    ui.agent(name, cut_left(title, ui.px(22), ui.px(8)).center, ui.px(22), glow=False)
    color = ui.theme.gold if arrived else ui.theme.muted
    cut_right(title, ui.text(f"step {step:,}", title, Font.MONO_SMALL, color, "midright").w)
    ui.text(label, title, Font.STRONG)
    return room
