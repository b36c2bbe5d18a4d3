"""Solvers on one maze, in lockstep: side by side, in one arena, or in the tower."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect

from ....classroom import SaveWatcher
from ....draw.layout import cut_bottom, cut_left, cut_right
from ....draw.race import RaceView
from ....draw.race.chart import draw_leads
from ....draw.race.frame import RaceFrame
from ....draw.race.news import about, draw_countdown
from ....formats import Reading
from ....machine import Job
from ....maze import DEFAULT_ORDER, Maze
from ....search import Race, Solver
from ....search.results import Results
from ...dialogs.order import OrderDialog, order_label
from ...dialogs.solver_dialog import LineupDialog
from ...shell.app import App, Screen
from ...widgets.controls import Control
from ...widgets.keys import VIEW_KEY, Binding, key_name, numbered
from ...widgets.playback import BAR_HEIGHT
from ...widgets.race_playback import RacePlayback
from ...widgets.ui import Ui
from ...widgets.viewport import BoardViewport
from .kept_panel import KeptPanel
from .panes import PANES
from .picks import Pick, PickScore, draw_choice
from .tools import BarTool, draw_tools

_WIDE = 1300  # units of a bar that has room for every tool, and for icons
_VIEW_TIPS = {
    RaceView.LANES: "A board for each racer",
    RaceView.ARENA: "All racers on one board",
    RaceView.TOWER: "All floors at once, in 3D",
}


class RacePosition(NamedTuple):
    """Where the last race stood."""

    maze: Maze
    step: int
    speed: float | None
    solvers: Sequence[Solver] = ()


class RaceScreen(Screen):
    tab = "race"
    reading: Reading

    def __init__(self, app: App, reading: Reading) -> None:
        super().__init__(app)
        self.reading, self.maze = reading, reading.maze
        self.score = app.recall(PickScore) or PickScore(app.progress)
        app.remember(self.score)
        self._line_up(app.speed)
        self._open_pane(app.race_view)
        self.playback.count_down()
        if self.score.picks_each_race and len(self.race.lanes) > 1:
            self.playback.seek(0)

    def _line_up(self, speed: float | None) -> None:
        self.race = Race(self.maze, self.app.solvers, self.app.order)
        self.playback = RacePlayback(self.race, speed)
        self.watcher = SaveWatcher(self.app.solvers)
        self.pick = Pick(self.score)
        self.lit: int | None = None
        self.panel = KeptPanel()

    def start_again(self) -> None:
        """With the solvers and the order as they are now."""
        self.race.close()
        self._line_up(self.playback.chosen_speed)
        self.pane.playback = self.playback

    def _open_pane(self, view: RaceView) -> None:
        self.pane = PANES[view](self.app, self.reading, self.playback)
        self.pane.open_lane = self._learn

    def show_view(self, view: RaceView) -> None:
        self.app.choose_race_view(view)
        if view is not self.pane.view:
            self._open_pane(view)

    def close(self) -> None:
        self.race.close()

    @property
    def caption(self) -> str:
        order = self.race.lanes[0].order
        unusual = f" · order {order_label(order, self.maze)}" if order != DEFAULT_ORDER else ""
        return super().caption + unusual

    @property
    def viewport(self) -> BoardViewport:
        return self.pane.viewport

    @property
    def results(self) -> Results | None:
        return self.playback.results

    @property
    def picking(self) -> bool:
        return self.playback.step == 0 and not self.playback.running and len(self.race.lanes) > 1

    def bindings(self) -> list[Binding]:
        act = self._make_pick if self.picking else self._learn
        lanes = [partial(act, lane) for lane in range(len(self.race.lanes))]
        views = list(RaceView)
        following = partial(self.show_view, views[(views.index(self.pane.view) + 1) % len(views)])
        light = Binding("light up a racer", {"l": self._light_next}, hint=True)
        return [
            *self.playback.bindings(),
            Binding("view", {VIEW_KEY: following}, hint=True),
            *self.pane.bindings(),
            *([] if self.pane.view is RaceView.LANES else [light]),
            Binding("pick the winner", {"p": self._ask_for_pick}, hint=True),
            Binding("racers", {"c": self._choose_solvers}, hint=True),
            Binding("order of directions", {"d": self._choose_order}),
            numbered("pick that lane" if self.picking else "open that lane in Learn", lanes),
            Binding("make a film of the race", {"g": self._film}),
        ]

    def handle(self, event: pygame.Event) -> bool:
        """Any key or click ends the countdown, and all but Space then do what they always do."""
        if self.playback.countdown and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self.playback.countdown = 0
            return event.type == pygame.KEYDOWN and key_name(event) == "space"
        return False

    def _light(self, lane: int) -> None:
        self.lit = None if lane == self.lit else lane

    def _light_next(self) -> None:
        lane = 0 if self.lit is None else self.lit + 1
        self.lit = lane if lane < len(self.race.lanes) else None

    def _ask_for_pick(self) -> None:
        self.playback.seek(0)
        self.pick.lane = None

    def _make_pick(self, number: int) -> None:
        self.pick.make(number)
        self.playback.count_down()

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

        film_race(self.app, self.pane.view)

    def _winners(self) -> list[int]:
        """Once the finish is on show."""
        finish = self.playback.standings.finish
        if finish is None or self.playback.step < finish:
            return []
        return [n for n, lane in enumerate(self.race.lanes) if lane.route and lane.steps == finish]

    def update(self, seconds: float) -> bool:
        if self.watcher.saved():
            self.start_again()
        changed = self.playback.update(seconds)
        step, speed = self.playback.step, self.playback.chosen_speed
        self.app.remember(RacePosition(self.maze, step, speed, self.app.solvers))
        if winners := self._winners():
            self.pick.settle(winners)
        if self.playback.running and self.pick.lane is None:
            self.score.picks_each_race = False
        return self.pane.update(seconds) or changed

    def jobs(self) -> Iterator[Job]:
        return self.playback.jobs()

    def touch_up(self, ui: Ui) -> bool:
        return self.pane.touch_up(ui)

    def draw(self, ui: Ui, room: Rect) -> None:
        view, playback = self.pane.view, self.playback
        lit = None if view is RaceView.LANES else self.lit
        frame = playback.frame(animated=self.pane.animated, lit=lit)
        bar = cut_bottom(room, ui.px(BAR_HEIGHT), ui.px(10))
        picked = self.pick.words(self.app.solvers, self._winners())
        aside = ("" if frame.results else picked) or about(frame, view)
        panel = self.pane.draw(ui, room, frame, aside)
        if self.picking:
            draw_choice(ui, panel, self.app.solvers, self.score, self._make_pick)
        else:
            words = picked if frame.results else aside
            rows = self.panel.draw(ui, panel, frame, view, playback, words)
            self._add_rows(ui, rows, frame)
        self._draw_bar(ui, bar, frame)  # after the boards, which settle the floor that it names
        self._add_counts(ui, frame)
        if playback.countdown:
            count = math.ceil(playback.countdown)
            share = playback.countdown - count + 1 if self.pane.animated else 1
            draw_countdown(ui, room, count, share)

    def _add_rows(self, ui: Ui, rows: dict[int, Rect], frame: RaceFrame) -> None:
        for lane, row in sorted(rows.items()):
            label = frame.label(lane)
            if self.pane.view is RaceView.LANES:
                action, tip = partial(self._learn, lane), f"Open in Learn ({lane + 1})"
            else:
                action = partial(self._light, lane)
                tip = "Show all racers again" if lane == self.lit else f"Light up {label} (L)"
            ui.control(Control(f"standing of {label}", row, action, tip=tip), 10)

    def _add_counts(self, ui: Ui, frame: RaceFrame) -> None:
        """The one under the mouse says what it means, and passes a click on to what is under it."""
        under = ui.controls.hovered
        for place, tip in frame.meanings:
            if place.collidepoint(ui.mouse):
                press = under.press if under else None
                ui.control(Control("count", place, press, tip=tip, in_tab_order=False))

    def _draw_bar(self, ui: Ui, bar: Rect, frame: RaceFrame) -> None:
        is_wide, room = bar.w >= ui.px(_WIDE), ui.panel(bar, 8)
        self._draw_views(ui, cut_right(room, ui.px(270 if is_wide else 186), ui.px(12)), is_wide)
        draw_tools(ui, room, self.app, self._tools(), is_wide)
        if self.pane.view is RaceView.LANES and self.maze.layers > 1:
            self.pane.draw_floor_picker(ui, cut_right(room, ui.px(156), ui.px(8)))
        self.playback.draw_controls(ui, room, partial(draw_leads, ui, frame, self.playback.axis))

    def _draw_views(self, ui: Ui, room: Rect, with_icons: bool) -> None:
        width = room.w // len(RaceView)
        for view, tip in _VIEW_TIPS.items():
            place, show = cut_left(room, width - ui.px(2), ui.px(2)), partial(self.show_view, view)
            icon, tip = view if with_icons else "", f"{tip} ({VIEW_KEY.upper()})"
            ui.button(
                place, view.title(), show, icon=icon, selected=view is self.pane.view, tip=tip
            )

    def _tools(self) -> list[BarTool]:
        play = partial(self.app.go, "play", self.reading)
        return [
            BarTool("Racers", "racers", self._choose_solvers, "Choose who races", "c"),
            BarTool("Pick", "star", self._ask_for_pick, "Pick the winner", "p"),
            BarTool("Order", "route", self._choose_order, "Order of directions", "d"),
            BarTool("Film", "film", self._film, "Make a film of the race", "g"),
            BarTool("Try it", "flag", play, "Try it: play this maze yourself"),
        ]
