"""Solvers side by side, one lane each, in lockstep."""

from collections.abc import Iterator
from functools import partial
from itertools import cycle, islice
from typing import NamedTuple

from pygame import Rect

from ....classroom import SaveWatcher
from ....draw import lane
from ....draw.board import View
from ....draw.lane_layout import lay_out
from ....draw.layout import cut_bottom, cut_right, grid
from ....draw.outcome import draw_results
from ....draw.searches import draw_search
from ....formats import Reading
from ....machine import Job, Status, Task
from ....maze import DEFAULT_ORDER, Maze
from ....search import Moment, Race
from ....search.results import Results, judging
from ....text import listed
from ...dialogs.order import OrderDialog, order_label
from ...dialogs.solver_dialog import LineupDialog
from ...shell.app import App, Screen
from ...widgets.controls import Control
from ...widgets.following import followed_layer
from ...widgets.keys import Action, Binding
from ...widgets.playback import BAR_HEIGHT, Playback, speed_for
from ...widgets.ui import Ui
from ...widgets.viewport import BoardViewport
from . import info_bar
from .floors import draw_floors

_SECONDS = 16  # that a race takes at most, unless the user picks a speed
_TOUCH_UPS = 11  # frames between two whole pictures of a race seen from afar
_WIDE, _LOW, _FLOORS = 1200, 620, 240  # units
_STRIP, _STRIP_IF_WIDE, _STRIP_IF_LOW = 140, 96, 64
_TOOLS, _TOOLS_IF_WIDE = 198, 486


class RacePosition(NamedTuple):
    """Where the last race stood."""

    maze: Maze
    step: int
    speed: float


class RaceScreen(Screen):
    tab = "race"
    reading: Reading

    def __init__(self, app: App, reading: Reading) -> None:
        super().__init__(app)
        self.reading, self.maze = reading, reading.maze
        self.viewport = BoardViewport(self.maze)
        self._line_up(app.speed)

    def _line_up(self, speed: float | None) -> None:
        self.race = Race(self.maze, self.app.solvers, self.app.order)
        expected = self.race.lanes[0].graph.expected_states
        speed = speed or speed_for(expected, _SECONDS)
        self.playback = Playback(self.race, speed, expected=expected)
        self.watcher = SaveWatcher(self.app.solvers)
        self.judge: Task[Results] | None = None
        self.bet: int | None = None
        self._repaints: list[tuple[int, View]] = []

    def start_again(self) -> None:
        """With the solvers and the order as they are now."""
        self.race.close()
        self._line_up(self.playback.speed)

    def close(self) -> None:
        self.race.close()

    @property
    def caption(self) -> str:
        order = self.race.lanes[0].order
        unusual = f" · order {order_label(order, self.maze)}" if order != DEFAULT_ORDER else ""
        return super().caption + unusual

    @property
    def results(self) -> Results | None:
        judged = self.judge and self.judge.status is Status.DONE
        return self.judge.result if self.judge and judged and self.playback.at_end else None

    @property
    def betting(self) -> bool:
        return self.playback.step == 0 and not self.playback.running and len(self.race.lanes) > 1

    def moments(self) -> list[Moment]:
        return [Moment(search, self.playback.step) for search in self.race.lanes]

    def bindings(self) -> list[Binding]:
        act = self._place_bet if self.betting else self._learn
        lanes: dict[str, Action] = {
            str(n + 1): partial(act, n) for n in range(len(self.race.lanes))
        }
        follow = Binding("follow", {"f": self.viewport.toggle_following}, hint=True)
        return [
            *self.playback.bindings(),
            *self.viewport.bindings(),
            *([follow] if self.maze.layers > 1 else []),
            Binding("pick the winner", {"p": self._ask_for_bet}, hint=True),
            Binding("racers", {"c": self._choose_solvers}, hint=True),
            Binding("order of directions", {"d": self._choose_order}),
            Binding(
                "pick that lane" if self.betting else "open that lane in Learn",
                lanes,
                shown_as=f"1…{len(lanes)}",
            ),
            Binding("make a film of the race", {"g": self._film}),
        ]

    def _ask_for_bet(self) -> None:
        self.playback.seek(0)
        self.bet = None

    def _place_bet(self, number: int) -> None:
        self.bet = number
        self.playback.restart()

    def _choose_solvers(self) -> None:
        self.app.push(LineupDialog(self.app, self.start_again))

    def _choose_order(self) -> None:
        self.app.push(OrderDialog(self.app, self.maze, self.start_again))

    def _learn(self, number: int) -> None:
        from ..learn import open_lane

        self.playback.seek(self.playback.step)
        open_lane(self.app, self.reading, self.race.lanes[number], self.playback.step)

    def _film(self) -> None:
        from ...dialogs.export import film_race

        film_race(self.app)

    def update(self, seconds: float) -> bool:
        if self.watcher.saved():
            self.start_again()
        if self.race.status is Status.DONE and not self.judge:
            self.judge = Task(judging(self.race))
        self.app.remember(RacePosition(self.maze, self.playback.step, self.playback.speed))
        return self.playback.update(seconds)

    def jobs(self) -> Iterator[Job]:
        yield Job(self.judge) if self.judge else self.playback.job()

    def touch_up(self, ui: Ui) -> bool:
        """From afar a board changes by less than a pixel a frame, and its counts are a blur. So
        the lanes take turns at being repainted, which leaves most of each frame to the solvers."""
        if not (self._repaints and self.playback.running and self.race.status is Status.RUNNING):
            return False
        number, view = self._repaints.pop()
        ui.fill(view.rect, ui.theme.panel)
        draw_search(view, Moment(self.race.lanes[number], self.playback.step))
        return True

    def _schedule_repaints(self, ui: Ui, views: list[View], moments: list[Moment]) -> None:
        pointed_at = ui.controls.focused or ui.controls.hovered
        covered = self.app.message or (pointed_at and pointed_at.tip)
        whole = views[0].terrain.far and self.viewport.camera.shows_all(views[0].rect)
        running = [
            (n, views[n]) for n, moment in enumerate(moments) if moment.status is Status.RUNNING
        ]
        self._repaints = list(islice(cycle(running), _TOUCH_UPS)) if whole and not covered else []

    def draw(self, ui: Ui, room: Rect) -> None:
        moments, gap = self.moments(), ui.px(10)
        arrived = [moment for moment in moments if moment.route]
        marks = [(moment.step, ui.theme.agent(moment.search.solver.name)) for moment in arrived]
        height = _STRIP_IF_WIDE if room.w >= ui.px(_WIDE) else _STRIP
        if room.h < ui.px(_LOW) and not (self.results or self.betting):
            height = _STRIP_IF_LOW
        bar = cut_bottom(room, ui.px(BAR_HEIGHT), gap)
        tools = cut_right(bar, ui.px(_TOOLS_IF_WIDE if room.w >= ui.px(_WIDE) else _TOOLS), gap)
        self.playback.draw(ui, bar, marks)
        self._draw_tools(ui, ui.panel(tools, 8))
        strip = ui.panel(cut_bottom(room, ui.px(height), gap), 10)
        self._draw_strip(ui, strip, moments)
        layers = [self._layer_of(moment) for moment in moments]
        self.viewport.layer = layers[0]
        if self.maze.layers > 1:
            side = ui.panel(cut_right(room, min(ui.px(_FLOORS), room.w // 6), gap), 10)
            draw_floors(ui, side, self.viewport, moments, layers)
        self._draw_lanes(ui, room, moments, layers)

    def _draw_lanes(self, ui: Ui, room: Rect, moments: list[Moment], layers: list[int]) -> None:
        views = []
        for number, card in enumerate(lay_out(ui, room, len(moments), self.maze)):
            moment = moments[number]
            lane.draw_card(ui, card, moment, moments, self.results, layers[number])
            views.append(self._draw_board(ui, card.board, moment, layers[number]))
            tip = f"Open in Learn ({number + 1})"
            ui.control(
                Control(f"lane {number + 1}", card.title, partial(self._learn, number), tip=tip)
            )
        self._schedule_repaints(ui, views, moments)

    def _layer_of(self, moment: Moment) -> int:
        if not self.viewport.following or self.maze.layers == 1:
            return self.viewport.layer
        return followed_layer(moment, self.playback.speed if self.playback.running else 0)

    def _draw_board(self, ui: Ui, room: Rect, moment: Moment, layer: int) -> View:
        if moment.status in (Status.NO_SOLUTION, Status.GAVE_UP):
            note = lane.draw_failure(ui, room, moment)
            if reason := moment.search.gave_up:
                tell = partial(self.app.toast, f"{moment.search.solver.label} gave up: {reason}")
                ui.control(Control("reason", note, tell, tip="Show the whole reason"))
        view = self.viewport.view(ui, room, layer)
        if self.app.progress.settings.reduced_motion:
            draw_search(view, moment)
        else:
            glide = self.playback.glide if moment.step == self.playback.step else 1
            draw_search(view, moment, glide, self.playback.run_played(moment))
        self.viewport.draw_minimap(ui, view, partial(draw_search, moment=moment))
        return view

    def _draw_strip(self, ui: Ui, room: Rect, moments: list[Moment]) -> None:
        if results := self.results:
            draw_results(ui, room, results, self._bet_outcome(results))
            return
        room.inflate_ip(-ui.px(10), 0)
        if self.betting:
            info_bar.draw_bet(
                ui, room, [search.solver for search in self.race.lanes], self._place_bet
            )
            return
        if room.h > ui.px(_STRIP_IF_LOW) and moments[0].graph.noun == "cell":
            bars = cut_right(room, room.w * 27 // 100, ui.px(20))
            info_bar.draw_coverage(ui, bars, moments, self.maze.open_cells)
        info_bar.draw_news(ui, room, self._news(moments), self.maze)

    def _draw_tools(self, ui: Ui, room: Rect) -> None:
        """They have names where there is room."""
        play = partial(self.app.go, "play", self.reading)
        tools: tuple[tuple[str, str, Action, str], ...] = (
            ("Racers", "racers", self._choose_solvers, "Choose who races (C)"),
            ("Order", "route", self._choose_order, "Order of directions (D)"),
            ("Pick", "star", self._ask_for_bet, "Pick the winner (P)"),
            ("Film", "film", self._film, "Make a film of the race (G)"),
            ("Try it", "flag", play, "Play this maze yourself"),
        )
        places, named = grid(room, len(tools), gap=ui.px(4)), room.w > ui.px(_TOOLS)
        for (name, icon, action, tip), place in zip(tools, places, strict=True):
            ui.button(place, name if named else "", action, icon=icon, tip=tip)

    def _news(self, moments: list[Moment]) -> str:
        if step := min((moment.step for moment in moments if moment.route), default=0):
            names = listed([m.search.solver.label for m in moments if m.route and m.step == step])
            return f"{names} reached the goal first, at step {step:,}."
        if self.bet is not None:
            return f"You picked {self.race.lanes[self.bet].solver.label}."
        return self.maze.header.get("about", "Each agent takes one step a tick.")

    def _bet_outcome(self, results: Results) -> str:
        if self.bet is None or not results.first:
            return ""
        picked = results.standings[self.bet]
        return "You picked the winner!" if picked.place == 1 else f"You picked {picked.label}."
