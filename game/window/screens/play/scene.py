"""The board of a game in progress, from the scenery at the back to the words at the front."""

import math
from dataclasses import replace
from functools import partial

import numpy as np
import pygame
from pygame import Rect

from ....draw.board import View
from ....draw.canvas import Point
from ....draw.pieces import PieceSprite, coloured_sprite, draw_pieces, piece_sprites
from ....draw.searches import draw_explored, draw_route
from ....draw.theme import DARK
from ....draw.worlds import WorldStyle, draw_scenery
from ....maze import (
    Cell,
    ColouredPiece,
    Move,
    Outcome,
    PieceKind,
    Pieces,
    Route,
    Situation,
    Tile,
    floor_name,
)
from ....play import Run
from ....play.fog import Fog
from ...widgets.controls import Control
from ...widgets.themed_viewport import ThemedViewport
from ...widgets.ui import Ui
from . import figures, marks, wording
from .cues import Cue, CueKind
from .effects import Effects
from .fog import draw_fog
from .follow import FollowCamera
from .keyboard import label_of, stairs_from
from .live_run import LiveRun
from .motion import FigurePosition, hunter_at, player_at, progress_at, rival_at
from .particles import draw_weather

_CLIMB = 0.3  # seconds for which the floor that was left takes to slide away
_HAZE = {"dark": 0.55, "light": 0.8}  # how far the landscape fades, so that the maze stands out


def _how_to(move: Move) -> str:
    """The key for a move that has no arrow."""
    stairs = {Move.UP: f"{label_of('e')}  up", Move.DOWN: f"{label_of('q')}  down"}
    return "Enter  wait" if move is Move.WAIT else stairs.get(move, "")


class PlayScene:
    def __init__(self, live: LiveRun, style: WorldStyle, ghost: Run | None) -> None:
        self.live, self.run, self.style, self.ghost = live, live.run, style, ghost
        self.maze = live.stage.maze
        self.viewport = ThemedViewport(self.maze, style)
        self.follow = FollowCamera(self.viewport.camera, self.player)
        self.effects = Effects(self.maze, style)
        self.viewport.layer = self._layer = self.player.layer
        self._left_behind: pygame.Surface | None = None
        self._climb = 0.0  # seconds left; below 0 on the way down
        self._shown = live.shown
        self._pointed_at: Cell | None = None
        self._route: Route | None = None  # once the level is won

    @property
    def fog(self) -> Fog | None:
        """It lifts when the route is shown."""
        return None if self._route else self.run.fog

    def is_known(self, cell: Cell) -> bool:
        return self.fog is None or self.fog.has_seen(cell)

    def show_route(self) -> None:
        """The whole board, with the way that the player took."""
        if self._route is None:
            self._route = Route(self.maze, self.run.route().passed)
            self.viewport.camera.fit()

    @property
    def player(self) -> FigurePosition:
        return player_at(self.run, self.live.figure_time)

    def find_player(self) -> None:
        self.follow.reset()
        self.viewport.following = True

    def react(self, cue: Cue) -> None:
        self.effects.react(cue)
        if cue.what not in (CueKind.OVERTAKEN, CueKind.FALL):
            self.follow.engage()
            self.viewport.following = True

    def update(self, seconds: float, animated: bool, resting: bool) -> bool:
        """Returns whether the picture has changed. While it is `resting` the weather stands."""
        if self.viewport.following:
            self.viewport.layer = self.player.layer
        if self.live.shown != self._shown:
            self._see_off(self._shown, self.live.shown)
            self._shown = self.live.shown
        if self.live.figure_time < self.run.ticks and self.player.cell != self.run.now.cell:
            self.effects.spray(self.player)
        climbing = bool(self._climb)
        self._climb -= max(-seconds, min(seconds, self._climb))
        panned = self.follow.update(self.player, seconds, at_once=not animated)
        return self.effects.update(seconds, animated, resting) or panned or climbing

    def _see_off(self, before: Situation, now: Situation) -> None:
        def looks(situation: Situation) -> set[PieceSprite]:
            return set(
                piece_sprites(self.maze, self.run.stage.rules, DARK, situation, hunter=False)
            )

        self.effects.see_off(p for p in looks(before) - looks(now) if self.is_known(p.cell))

    def draw(self, ui: Ui, card: Rect) -> View:
        theme, rect = ui.theme, card.inflate(-ui.px(16), -ui.px(16))
        self.follow.frame(rect, theme.scale)
        if self.viewport.layer != self._layer:
            self._change_floor(ui, card, rect)
        view = self.viewport.view(ui, rect, click=self._clicked)
        self._pointed_at = view.cell_at(ui.mouse)
        self._draw_floor(ui, card, view)
        with ui.clipped(rect):
            self._draw_climb(ui, rect)
            self._draw_player(view)
            self.effects.draw_vanishing(view)
        with ui.clipped(card.inflate(-2, -2)):
            for weather in self.style.weather if self.effects.weather else ():
                draw_weather(ui, card, weather, self.effects.clock, self.effects.weather)
        self._offer_handle(ui, view)
        self.viewport.draw_minimap(ui, view, self._paint_minimap)
        if self.maze.layers > 1:
            ui.pill(floor_name(view.layer), rect, theme.text, "topleft")
        return view

    def _draw_floor(self, ui: Ui, card: Rect, view: View) -> None:
        """All that fog can hide, and then the fog."""
        fog_color, fog = self.style.fog_color(ui.theme), self.fog
        if fog or view.area == view.rect:
            ui.box(card, fog_color, 14)
        else:
            draw_scenery(ui, card, self.style, ui.theme.background, _HAZE[ui.theme.name])
        done, share = progress_at(self.run, self.live.figure_time)
        rival, animated = self.live.stage.rival, self.effects.animated
        with ui.clipped(view.rect):
            if rival and not self._route:
                draw_explored(view, rival.at(self.live.time).moment)
            else:
                marks.draw_ground(view, self.run, done)
            if self._route:
                draw_route(view, self._route)
            else:
                marks.draw_crumbs(view, self.run, done)
            view.stamp("tiles/start", self.maze.start, ui.theme.muted, 0.7)
            self._draw_coloured(view)
            if not fog:
                self._draw_goals_and_gems(view)
            self._draw_others(view)
            if fog:
                draw_fog(view, fog, done + share, self.player, fog_color)
                self._draw_goals_and_gems(view)
                if self._is_hunter_near(fog.radius):  # a goal or gem must not cover it
                    figures.draw_hunter(view, self.run, self.live.figure_time, animated=animated)

    def _draw_coloured(self, view: View) -> None:
        """Keys, doors, switches and gates, with the wires of any that is near or pointed at."""
        known = tuple(p for p in self.run.stage.rules.coloured if self.is_known(p.cell))
        now, clock = self.live.shown, self.effects.clock
        for cell in self._wired(known) if known and self.live.playing else ():
            marks.draw_wires(view, known, cell, clock)
        draw_pieces(view, self.maze, Pieces(coloured=known), now, clock=clock)

    def _wired(self, pieces: tuple[ColouredPiece, ...]) -> set[Cell]:
        here, hunter, barrier = self.player.cell, self.live.shown.hunter, self.live.barrier
        near = {here, hunter, *self.maze.neighbors(here)}
        cells = {p.cell for p in pieces if p.kind is PieceKind.SWITCH and p.cell in near}
        asked = self._pointed_at, barrier.cell if barrier else None
        return cells | {cell for cell in asked if cell is not None}

    def _is_hunter_near(self, reach: float) -> bool:
        hunter, player = hunter_at(self.run, self.live.figure_time), self.player
        if hunter is None or hunter.layer != player.layer:
            return False
        return math.hypot(hunter.row - player.row, hunter.col - player.col) <= reach

    def _draw_goals_and_gems(self, view: View) -> None:
        """They shine through fog, but only on a floor where the player has been."""
        now, fog = self.live.shown, self.fog
        goals, referee = self.viewport.board.goals, self.run.stage.referee
        goals = goals[goals // (self.maze.rows * self.maze.cols) == view.layer]
        landmarks = [*goals[:1].tolist(), *filter(view.shows, referee.targets_left(now))]
        if not fog or any(map(fog.has_seen, landmarks)):
            gems = replace(referee.pieces, coloured=())
            marks.draw_goals_and_pieces(view, referee, now, self.effects.clock, gems)
            if len(goals) == 1:
                marks.draw_compass(view, int(goals[0]))

    def _draw_others(self, view: View) -> None:
        live, effects, stage = self.live, self.effects, self.live.stage
        if self.ghost:
            figures.draw_ghost(view, player_at(self.ghost, live.time), effects.clock)
        if stage.rival:
            spot, sighting = rival_at(stage.rival, live.time), stage.rival.at(live.time)
            spot = spot._replace(col=spot.col - self._room_for_rival())
            figures.draw_rival(view, spot, sighting, effects.clock, effects.animated)
        if stage.rules.hunter and (live.figure_time >= self.run.ticks or stage.rules.real_time):
            marks.draw_threats(view, self.run)
        figures.draw_hunter(view, self.run, live.figure_time, animated=effects.animated)

    def _room_for_rival(self) -> float:
        """Where the two meet, each steps this many tiles aside, so that both show."""
        rival, player = self.live.stage.rival, self.player
        spot = rival_at(rival, self.live.time) if rival else None
        if spot is None or spot.layer != player.layer:
            return 0
        return 0.44 * max(0, 1 - 1.5 * math.hypot(spot.row - player.row, spot.col - player.col))

    def _draw_player(self, view: View) -> None:
        live, effects = self.live, self.effects
        if live.hint:
            marks.draw_hint(view, self.run, live.hint, effects.clock)
        spot, eyes = effects.displaced(self.player, live.outcome), effects.eyes(live.outcome)
        spot = spot._replace(col=spot.col + self._room_for_rival())
        keys = [key for key, is_held in self.keys() if is_held]
        figures.draw_player(view, spot, eyes, effects.gaze, animated=effects.animated, keys=keys)
        if words := self._words():
            figures.draw_speech(view, self.player, words, urgent=live.hint is not None)

    def keys(self) -> list[tuple[PieceSprite, bool]]:
        """A key of each colour that the player knows of, and whether it is held."""
        keys = self.run.stage.rules.of_kind(PieceKind.KEY)
        known = {key.colour: key for key in keys if self.is_known(key.cell)}
        held = self.live.shown.keys
        return [(coloured_sprite(key, DARK), bool(held & c.bit)) for c, key in known.items()]

    def _words(self) -> str:
        live, now = self.live, self.run.now
        if not live.playing or live.figure_time < self.run.ticks:
            return ""
        if live.hint:
            return _how_to(live.hint)
        if live.thinking:
            return "Thinking…"
        if live.barrier:
            return wording.barrier_text(live.barrier)
        if now.left and now.cell in self.maze.goals and not self.run.stage.rules.visit_all:
            return f"Shut: {now.left.bit_count()} more to find"
        return "     ".join(map(_how_to, stairs_from(self.run)))

    def _change_floor(self, ui: Ui, card: Rect, rect: Rect) -> None:
        """Keep a picture of the old floor, to slide it away over the new one."""
        if self.effects.animated:
            self._draw_floor(ui, card, self.viewport.board.view(ui, rect, self._layer))
            self._left_behind = ui.surface.subsurface(rect.clip(ui.surface.get_rect())).copy()
            self._climb = _CLIMB if self.viewport.layer > self._layer else -_CLIMB
        self._layer = self.viewport.layer
        if self.live.outcome is Outcome.PLAYING:  # the confetti of a win goes along
            self.effects.sparks.all.clear()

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
            self._draw_coloured(view)
            self._draw_others(view)
            if self.fog:
                draw_fog(
                    view, self.fog, moves, self.player, self.style.fog_color(view.canvas.theme)
                )
            self._draw_goals_and_gems(view)
            figures.draw_player(view, self.player)

    def _clicked(self, cell: Cell) -> None:
        fog = self.run.fog
        if self.maze.tile(cell) is not Tile.WALL or (fog and not fog.has_seen(cell)):
            self.live.walk_to(cell)

    def _offer_handle(self, ui: Ui, view: View) -> None:
        """The figure and the cells round it can be dragged, so that a mouse alone can play."""
        here = self.run.now.cell
        if not view.shows(here) or not view.has_sprites or not self.live.playing:
            return
        handle = Rect(0, 0, 3 * view.tile, 3 * view.tile).move_to(center=view.center(here))

        def drag(_: Point, point: Point) -> None:
            now = self.viewport.board.view(ui, view.rect, view.layer)  # the camera may have moved
            if (cell := now.cell_at(point)) is not None:
                self.live.lead_to(cell)

        act, release = partial(self._clicked_near, view, here), self.live.steering.release_mouse
        ui.control(Control("player", handle.clip(view.rect), click=act, drag=drag, release=release))

    def _clicked_near(self, view: View, here: Cell, point: Point) -> None:
        """Where stairs lead both ways, the figure's upper half goes up and its lower half down."""
        cell = view.cell_at(point)
        if cell is None or self.run.now.cell != here:
            return
        near = self.maze.neighbors(here)
        if cell != here and cell not in near and set(near).isdisjoint(self.maze.neighbors(cell)):
            self._clicked(cell)  # it is close by, but behind a wall
        elif cell == here:
            ways = stairs_from(self.run) or ([Move.WAIT] if self.live.stage.rules.hunter else [])
            if ways:
                self.live.press(ways[0 if point[1] < view.center(here)[1] else -1])
