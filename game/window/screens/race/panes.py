"""The boards of a race in each of its three views, with their mouse and keys."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, islice

from pygame import Rect

from ....draw.board import View
from ....draw.layout import cut_left, cut_right, cut_top
from ....draw.race import RaceView, lane
from ....draw.race.arena import draw_arena, draw_territory
from ....draw.race.boards import board_for, draw_background
from ....draw.race.frame import RaceFrame
from ....draw.race.in_tower import KeptFloors, draw_tower_race, floor_captions
from ....draw.race.lane_layout import cut_side, lay_out
from ....draw.race.news import COLUMN, HEADLINE, cut_news, draw_news
from ....draw.searches import draw_search
from ....draw.tower.camera import MOST_OPEN
from ....formats import Reading
from ....machine import Status
from ....maze import floor_name
from ....search import Moment
from ...shell.app import App
from ...widgets.controls import Control
from ...widgets.following import FollowingCameras, followed_layer
from ...widgets.keys import Binding
from ...widgets.race_playback import RacePlayback
from ...widgets.tower import TowerViewport
from ...widgets.ui import Ui
from ...widgets.viewport import BoardViewport

_TOUCH_UPS = 11  # frames between two whole pictures of a race seen from afar
_ARENA_RESTS = 2  # frames between two of its pictures, from afar and at top speed
_FLOOR_PICKER, _CORNER = 176, 260  # units


class Pane:
    view: RaceView
    stay = 0.7
    """Seconds for which a shared board keeps to one floor."""

    def __init__(self, app: App, reading: Reading, playback: RacePlayback) -> None:
        self.app, self.maze, self.playback = app, reading.maze, playback
        self.viewport = BoardViewport(board_for(reading, self.view))
        self.cameras = FollowingCameras(self.viewport.camera)
        self.open_lane: Callable[[int], object] = lambda lane: None
        self._stayed = self.stay

    @property
    def animated(self) -> bool:
        return not self.app.progress.settings.reduced_motion

    @property
    def _is_searching(self) -> bool:
        return self.playback.running and self.playback.race.status is Status.RUNNING

    def bindings(self) -> list[Binding]:
        follow = Binding("follow", {"f": self._toggle_following}, hint=self.maze.layers > 1)
        return [*self.viewport.bindings(), follow]

    def _toggle_following(self) -> None:
        follows = not (self.viewport.following and self.cameras.following)
        self.viewport.following = self.cameras.following = follows

    def update(self, seconds: float) -> bool:
        self._stayed += seconds
        return False

    def draw(self, ui: Ui, room: Rect, frame: RaceFrame, aside: str) -> Rect:
        """Returns the room that it has left for the standings."""
        raise NotImplementedError

    def touch_up(self, ui: Ui) -> bool:
        return False

    def _follow_floor(self, frame: RaceFrame) -> None:
        """That of the featured racer. At speed it may change too often to go along each time."""
        layer, viewport = frame.layer_of(frame.featured), self.viewport
        is_due = self._stayed >= self.stay or not self.playback.running
        if viewport.following and layer != viewport.layer and is_due:
            viewport.layer, self._stayed = layer, 0

    def draw_floor_picker(self, ui: Ui, place: Rect) -> None:
        viewport, follows = self.viewport, self.viewport.following and self.cameras.following
        button = cut_right(place, place.h, ui.px(4))
        ui.stepper(place, "floor", floor_name(viewport.layer), viewport.change_floor)
        tip = "Follow the racers (F)"
        ui.button(button, "", self._toggle_following, icon="follow", selected=follows, tip=tip)

    def _draw_failure(self, ui: Ui, room: Rect, text: str, whole: str, most: float) -> None:
        note = lane.draw_note(ui, room, text, most)
        ui.control(Control("reason", note, partial(self.app.toast, whole), tip="Show it all"))

    def _draw_reasons(self, ui: Ui, room: Rect, frame: RaceFrame) -> None:
        for text in lane.reasons(frame):
            self._draw_failure(ui, room, text, text, 0.12)


class LanesPane(Pane):
    view = RaceView.LANES
    _repaints: Iterator[tuple[int, View]] = iter(())

    def draw(self, ui: Ui, room: Rect, frame: RaceFrame, aside: str) -> Rect:
        cards, panel = lay_out(ui, room, len(frame.moments), self.maze)
        layers = [self._layer_of(frame, moment) for moment in frame.moments]
        self.viewport.layer, views = layers[0], []
        self.cameras.share_changes()
        for number, card in enumerate(cards):
            tip, learn = f"Open in Learn ({number + 1})", partial(self.open_lane, number)
            ui.control(Control(f"lane {number + 1}", card.title, learn, tip=tip))
            lane.draw_card(ui, card, frame, number, layers[number])
            views.append(self._draw_board(ui, card.board, frame, number, layers[number]))
        self._schedule_repaints(ui, views, frame.moments)
        return panel

    def _layer_of(self, frame: RaceFrame, moment: Moment) -> int:
        if not self.viewport.following or self.maze.layers == 1:
            return self.viewport.layer
        if moment.route:
            return self.maze.locate(frame.agent_cell(moment))[0]
        return followed_layer(moment, self.playback.speed if self.playback.running else 0)

    def _draw_board(self, ui: Ui, room: Rect, frame: RaceFrame, number: int, layer: int) -> View:
        moment, playback = frame.moments[number], self.playback
        if text := lane.failure_text(moment):
            self._draw_failure(ui, room, text, f"{frame.label(number)}: {text}", 0.5)
        hops = playback.running and playback.speed > 2 and not moment.route
        cell = frame.cell_of(number) if hops else frame.agent_cell(moment)
        glides = self.animated and playback.running
        camera = self.cameras.follow(number, room, self.maze.locate(cell), frame.step, glides)
        view = self.viewport.view(ui, room, layer, camera=camera)
        lane.draw_board(view, frame, number)
        self.viewport.draw_minimap(ui, view, partial(draw_search, moment=moment), camera)
        return view

    def touch_up(self, ui: Ui) -> bool:
        """From afar a board changes by less than a pixel a frame, and its counts are a blur. So
        the lanes take turns at being repainted, which leaves most of each frame to the solvers."""
        playback, race = self.playback, self.playback.race
        if not (self._is_searching and (repaint := next(self._repaints, None))):
            return False
        number, view = repaint
        ui.fill(view.rect, ui.theme.panel)
        draw_search(view, Moment(race.lanes[number], playback.step))
        return True

    def _schedule_repaints(self, ui: Ui, views: list[View], moments: list[Moment]) -> None:
        pointed_at = ui.controls.focused or ui.controls.hovered
        covered = self.app.message or (pointed_at and pointed_at.tip) or self.playback.countdown
        whole = views[0].terrain.far and self.viewport.camera.shows_all(views[0].rect)
        running = [(n, views[n]) for n, it in enumerate(moments) if it.status is Status.RUNNING]
        self._repaints = islice(cycle(running), _TOUCH_UPS if whole and not covered else 0)


class ArenaPane(Pane):
    view = RaceView.ARENA
    _rests = 0

    def touch_up(self, ui: Ui) -> bool:
        """From afar the board is painted as often as each of three lanes would be."""
        self._rests -= 1
        return self._rests >= 0 and self._is_searching

    def draw(self, ui: Ui, room: Rect, frame: RaceFrame, aside: str) -> Rect:
        panel, viewport = cut_side(ui, room), self.viewport
        draw_background(ui, room, viewport.board, self.view)
        room.inflate_ip(-ui.px(16), -ui.px(16))
        self._draw_reasons(ui, room, frame)
        news = cut_news(ui, room, self.maze)
        self._follow_floor(frame)
        self.cameras.share_changes()
        spot = self.maze.locate(frame.cell_of(frame.featured))
        self.cameras.follow(0, room, spot, frame.step, self.animated and self.playback.running)
        view = viewport.view(ui, room)
        draw_arena(view, frame)
        self._rests = _ARENA_RESTS if view.terrain.far and self.playback.speed == math.inf else 0
        viewport.draw_minimap(ui, view, partial(draw_territory, frame=frame))
        if self.maze.layers > 1:
            cut = cut_left if news.w > news.h else cut_top
            picker = cut(news, ui.px(_FLOOR_PICKER if news.w > news.h else 32), ui.px(8))
            self.draw_floor_picker(ui, picker.move_to(height=ui.px(32), center=picker.center))
        draw_news(ui, news, frame, self.playback.news(frame), aside)
        return panel


class TowerPane(Pane):
    view = RaceView.TOWER

    def __init__(self, app: App, reading: Reading, playback: RacePlayback) -> None:
        super().__init__(app, reading, playback)
        self.tower = TowerViewport(self.viewport)
        self.floors = KeptFloors(at_once=False)
        self.stay = 2.5 if self.maze.layers > MOST_OPEN else 0  # open floors don't move with it

    def bindings(self) -> list[Binding]:
        follow = Binding("follow the leader's floor", {"f": self._toggle_following})
        return [*self.tower.bindings(), follow]

    def update(self, seconds: float) -> bool:
        super().update(seconds)
        return self.tower.update(seconds, self.animated) or not self.floors.is_whole

    def draw(self, ui: Ui, room: Rect, frame: RaceFrame, aside: str) -> Rect:
        panel = cut_side(ui, room)
        draw_background(ui, room, self.viewport.board, self.view)
        self._draw_reasons(ui, room, frame)
        if self.tower.camera.zoom == 1 or self.maze.layers > MOST_OPEN:
            self._follow_floor(frame)
        place, news = self._cut_news(ui, room), self.playback.news(frame)
        if news and place.w > place.h:  # a long callout would hide the racers on the top floor
            place = cut_right(place, ui.px(_CORNER))
        scene = self.tower.scene(ui, room)
        draw_tower_race(scene, frame, self.floors.next_picture(self.playback.running))
        self.tower.draw_controls(ui, scene, floor_captions(scene, frame, self.viewport.layer))
        draw_news(ui, place, frame, news, aside, "topright")
        return panel

    def _cut_news(self, ui: Ui, room: Rect) -> Rect:
        """A column, if the tower is no smaller for it. Else a row over the tower's low corner."""
        beside, camera = room.copy(), self.tower.camera
        column = cut_right(beside, ui.px(COLUMN))
        narrow, whole = (camera.resting_scale(self.tower.room_in(ui, it)) for it in (beside, room))
        if narrow < whole:
            return room.inflate(-ui.px(20), -ui.px(16)).move_to(height=ui.px(HEADLINE))
        room.update(beside)
        return column.inflate(-ui.px(16), -ui.px(16))


PANES: dict[RaceView, type[Pane]] = {pane.view: pane for pane in (LanesPane, ArenaPane, TowerPane)}
