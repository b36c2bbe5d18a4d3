"""The board of a game in progress, from the scenery at the back to the words at the front."""

import math
from functools import partial

import numpy as np
import pygame
from pygame import Rect

from ....draw.board import View
from ....draw.canvas import Point
from ....draw.searches import draw_explored
from ....maze import Cell, Tile, floor_name
from ....play import Move, Run
from ...widgets.controls import Control
from ...widgets.ui import Ui
from . import figures, marks
from .effects import Effects
from .fog import draw_mist
from .follow import Follow
from .live_run import Attempt, Cue, Happening
from .motion import Spot, hunter_at, player_at, progress_at, rival_at
from .particles import draw_weather
from .themed_board import IslandViewport
from .worlds import Look, draw_scenery

_CLIMB = 0.3  # seconds for which the floor that was left takes to slide away
_HAZE = {"dark": 0.55, "light": 0.8}  # how far the landscape fades, so that the maze stands out
_KEYS = {Move.UP: "E  up", Move.DOWN: "Q  down", Move.WAIT: "Enter  wait"}


class Scene:
    def __init__(self, attempt: Attempt, look: Look, ghost: Run | None) -> None:
        self.attempt, self.run, self.look, self.ghost = attempt, attempt.run, look, ghost
        self.maze = attempt.stage.maze
        self.viewport = IslandViewport(self.maze, look)
        self.follow = Follow(self.viewport.camera, self.player)
        self.effects = Effects(self.maze, look)
        self.viewport.layer = self._layer = self.player.layer
        self._left_behind: pygame.Surface | None = None
        self._climb = 0.0  # seconds left; below 0 on the way down

    @property
    def player(self) -> Spot:
        return player_at(self.run, self.attempt.stride)

    def find_player(self) -> None:
        self.follow.reset()
        self.viewport.following = True

    def react(self, cue: Cue) -> None:
        self.effects.react(cue)
        if cue.what is not Happening.OVERTAKEN:
            self.follow.engage()
            self.viewport.following = True

    def update(self, seconds: float, lively: bool, resting: bool) -> bool:
        """Returns whether the picture has changed. While it is `resting` the weather stands."""
        if self.viewport.following:
            self.viewport.layer = self.player.layer
        climbing = bool(self._climb)
        self._climb -= max(-seconds, min(seconds, self._climb))
        panned = self.follow.update(self.player, seconds, at_once=not lively)
        return self.effects.update(seconds, lively, resting) or panned or climbing

    def draw(self, ui: Ui, card: Rect) -> View:
        theme, rect = ui.theme, card.inflate(-ui.px(16), -ui.px(16))
        self.follow.frame(rect, theme.scale)
        if self.viewport.layer != self._layer:
            self._change_floor(ui, card, rect)
        view = self.viewport.view(ui, rect, click=self._clicked)
        self._draw_floor(ui, card, view)
        with ui.clipped(rect):
            self._draw_climb(ui, rect)
            self._draw_player(view)
        with ui.clipped(card.inflate(-2, -2)):
            for weather in self.look.weather if self.effects.weather else ():
                draw_weather(ui, card, weather, self.effects.clock, self.effects.weather)
        self._offer_handle(ui, view)
        self.viewport.draw_minimap(ui, view, self._paint_minimap)
        if self.maze.layers > 1:
            ui.pill(floor_name(view.layer), rect, theme.text, "topleft")
        return view

    def _draw_floor(self, ui: Ui, card: Rect, view: View) -> None:
        """All that fog can hide, and then the fog."""
        gloom, fog = self.look.gloom(ui.theme), self.run.fog
        if fog or view.area == view.rect:
            ui.box(card, gloom, 14)
        else:
            draw_scenery(ui, card, self.look, ui.theme.background, _HAZE[ui.theme.name])
        done, share = progress_at(self.run, self.attempt.stride)
        rival, lively = self.attempt.stage.rival, self.effects.lively
        with ui.clipped(view.rect):
            if rival:
                draw_explored(view, rival.at(self.attempt.time).moment)
            else:
                marks.draw_ground(view, self.run, done)
            marks.draw_crumbs(view, self.run, done)
            view.stamp("tiles/start", self.maze.start, ui.theme.muted, 0.7)
            if not fog:
                self._draw_prizes(view)
            self._draw_others(view)
            if fog:
                draw_mist(view, fog, done + share, self.player, gloom)
                self._draw_prizes(view)
                if self._is_hunter_near(fog.radius):  # a beacon must not cover it
                    figures.draw_hunter(view, self.run, self.attempt.stride, lively=lively)

    def _is_hunter_near(self, reach: float) -> bool:
        hunter, player = hunter_at(self.run, self.attempt.stride), self.player
        if hunter is None or hunter.layer != player.layer:
            return False
        return math.hypot(hunter.row - player.row, hunter.col - player.col) <= reach

    def _draw_prizes(self, view: View) -> None:
        """They shine through fog, but only on a floor where the player has been."""
        now, fog = self.run.after(self.run.moves_by(self.attempt.stride)), self.run.fog
        goals = self.viewport.board.goals
        goals = goals[goals // (self.maze.rows * self.maze.cols) == view.layer]
        beacons = [*goals[:1].tolist(), *filter(view.shows, now.gems)]
        if not fog or any(map(fog.has_seen, beacons)):
            marks.draw_prizes(view, goals, now, self.effects.clock)
            if len(goals) == 1:
                marks.draw_compass(view, int(goals[0]))

    def _draw_others(self, view: View) -> None:
        attempt, effects, stage = self.attempt, self.effects, self.attempt.stage
        if self.ghost:
            figures.draw_ghost(view, player_at(self.ghost, attempt.time), effects.clock)
        if stage.rival:
            spot, sighting = rival_at(stage.rival, attempt.time), stage.rival.at(attempt.time)
            if abs(spot.row - self.player.row) + abs(spot.col - self.player.col) < 0.3:
                spot = spot._replace(row=spot.row - 0.22, col=spot.col - 0.26)  # both must show
            figures.draw_rival(view, spot, sighting, effects.clock, effects.lively)
        if stage.rules.hunter and (attempt.stride >= self.run.ticks or stage.rules.real_time):
            marks.draw_threats(view, self.run)
        figures.draw_hunter(view, self.run, attempt.stride, lively=effects.lively)

    def _draw_player(self, view: View) -> None:
        attempt, effects = self.attempt, self.effects
        if attempt.hint:
            marks.draw_hint(view, self.run, attempt.hint, effects.clock)
        spot, eyes = effects.jostled(self.player, attempt.outcome), effects.eyes(attempt.outcome)
        figures.draw_player(view, spot, eyes, effects.gaze, lively=effects.lively)
        if words := self._words():
            figures.draw_speech(view, self.player, words, urgent=attempt.hint is not None)

    def _words(self) -> str:
        attempt, now = self.attempt, self.run.now
        if not attempt.playing or attempt.stride < self.run.ticks:
            return ""
        if attempt.hint:
            return _KEYS.get(attempt.hint, "")
        if attempt.thinking:
            return "Thinking…"
        if now.gems and now.cell in self.maze.goals:
            return f"Shut: {len(now.gems)} more to find"
        return "     ".join(_KEYS[move] for move in stairs_from(self.run))

    def _change_floor(self, ui: Ui, card: Rect, rect: Rect) -> None:
        """Keep a picture of the old floor, to slide it away over the new one."""
        if self.effects.lively:
            self._draw_floor(ui, card, self.viewport.board.view(ui, rect, self._layer))
            self._left_behind = ui.surface.subsurface(rect.clip(ui.surface.get_rect())).copy()
            self._climb = _CLIMB if self.viewport.layer > self._layer else -_CLIMB
        self._layer = self.viewport.layer

    def _draw_climb(self, ui: Ui, rect: Rect) -> None:
        if self._climb and self._left_behind:
            left = abs(self._climb) / _CLIMB
            self._left_behind.set_alpha(round(255 * left))
            drop = np.sign(self._climb) * (1 - left) ** 1.5 * ui.px(70)
            ui.surface.blit(self._left_behind, rect.move(0, drop))

    def _paint_minimap(self, view: View) -> None:
        moves = len(self.run.turns)
        with view.canvas.clipped(view.rect):
            marks.draw_ground(view, self.run, moves)
            self._draw_others(view)
            if self.run.fog:
                draw_mist(
                    view, self.run.fog, moves, self.player, self.look.gloom(view.canvas.theme)
                )
            self._draw_prizes(view)
            figures.draw_player(view, self.player)

    def _clicked(self, cell: Cell) -> None:
        fog = self.run.fog
        if self.maze.tile(cell) is not Tile.WALL or (fog and not fog.has_seen(cell)):
            self.attempt.walk_to(cell)

    def _offer_handle(self, ui: Ui, view: View) -> None:
        """The figure and the cells round it can be dragged, so that a mouse alone can play."""
        here = self.run.now.cell
        if not view.shows(here) or not view.has_sprites or not self.attempt.playing:
            return
        handle = Rect(0, 0, 3 * view.tile, 3 * view.tile).move_to(center=view.center(here))

        def drag(_: Point, point: Point) -> None:
            now = self.viewport.board.view(ui, view.rect, view.layer)  # the camera may have moved
            if (cell := now.cell_at(point)) is not None:
                self.attempt.lure(cell)

        act = partial(self._clicked_near, view, here)
        ui.control(Control("player", handle.clip(view.rect), click=act, drag=drag))

    def _clicked_near(self, view: View, here: Cell, point: Point) -> None:
        """Where stairs lead both ways, the figure's upper half goes up and its lower half down."""
        cell = view.cell_at(point)
        if cell is None or self.run.now.cell != here:
            return
        near = self.maze.neighbors(here)
        if cell != here and cell not in near and set(near).isdisjoint(self.maze.neighbors(cell)):
            self._clicked(cell)  # it is close by, but behind a wall
        elif cell == here:
            ways = stairs_from(self.run) or [Move.WAIT] * bool(self.attempt.stage.rules.hunter)
            if ways:
                self.attempt.press(ways[0 if point[1] < view.center(here)[1] else -1])


def stairs_from(run: Run) -> list[Move]:
    return [move for move in (Move.UP, Move.DOWN) if run.preview(move)]
