"""The board of a game in progress, from the scenery at the back to the words at the front."""

from functools import partial

import numpy as np
import pygame
from pygame import Rect

from ....draw.board import View
from ....draw.layout import cut_left
from ....draw.pieces import PieceSprite, piece_sprites
from ....draw.theme import DARK
from ....draw.themed_board import ThemedBoard
from ....draw.tower import Caption
from ....draw.worlds import WorldStyle, draw_scenery
from ....maze import Outcome, PieceKind, Route, Situation, Tile, floor_name
from ....play import Stage
from ...widgets.tower import TowerViewport
from ...widgets.ui import Ui
from ...widgets.viewport import BoardViewport
from . import figures
from .cues import Cue, CueKind
from .follow import FlatFollow, FollowCamera, TowerFollow
from .live_run import LiveRun
from .mouse import offer_handle, walk_to_click
from .other_floors import floor_notes, landings
from .painter import FloorPainter
from .particles import draw_weather
from .tower_picture import draw_tower

_CLIMB = 0.3  # seconds for which the floor that was left takes to slide away
_MOST_BUTTONS = 5  # floors that the flat view has a button for
_HAZE = {"dark": 0.55, "light": 0.8}  # how far the landscape fades, so that the maze stands out
_TOWER_HAZE = 0.1  # more, since it shows through the floors above


def fitting_world(stage: Stage) -> str:
    """The one that its `world:` line names, or else the one that teaches its rules."""
    rules, maze = stage.rules, stage.maze
    signs = {
        "ruins": maze.has(Tile.HOLE),
        "glacier": maze.has(Tile.ICE),
        "works": rules.of_kind(PieceKind.SWITCH),
        "vault": rules.of_kind(PieceKind.KEY),
        "crypt": rules.hunter,
        "mine": rules.gems,
        "marsh": rules.fog,
        "tower": maze.layers > 1,
    }
    named = maze.header.get("world", "").strip().lower()
    return named or next((world for world, sign in signs.items() if sign), "garden")


class PlayScene:
    def __init__(self, live: LiveRun, style: WorldStyle) -> None:
        self.live, self.run, self.style = live, live.run, style
        self.maze = live.stage.maze
        self.painter = FloorPainter(live, style)
        self.effects = self.painter.effects
        self.viewport = BoardViewport(ThemedBoard(self.maze, style))
        self.viewport.layer = self._layer = self.live.player.layer
        self.tower = TowerViewport(self.viewport, for_walking=True)
        if live.run.fog:  # how large each floor is must not show
            self.tower.camera.extents = ()
        self.view: View | None = None
        """Of the floor on show, as last drawn."""
        self.shows_landing = False
        """Whether the last picture had the place where stairs or a hole would lead."""
        self._follows = FlatFollow(self.viewport.camera), TowerFollow(self.tower.camera)
        self._left_behind: pygame.Surface | None = None
        self._climb = 0.0  # seconds left; below 0 on the way down
        self._shown = live.shown

    @property
    def follow(self) -> FollowCamera:
        return self._follows[self.tower.is_shown]

    def show_route(self) -> None:
        """The whole board or the whole building, with the way that the player took."""
        if self.painter.route is None:
            self.painter.route = Route(self.maze, self.run.route().passed)
            self.viewport.camera.fit()
            self.tower.camera.fit()
            self.tower.camera.for_walking = False
            self.tower.camera.extents = self.viewport.board.extents

    def find_player(self) -> None:
        self.follow.reset()
        self.viewport.following = True

    def react(self, cue: Cue) -> None:
        self.effects.react(cue)
        if cue.what not in (CueKind.OVERTAKEN, CueKind.FALL):
            for follow in self._follows:
                follow.engage()
            self.viewport.following = True

    def update(self, seconds: float, animated: bool, resting: bool) -> bool:
        """Returns whether the picture has changed. While it is `resting` the weather stands."""
        if self.viewport.following:
            self.viewport.layer = self.live.player.layer
        if self.live.shown != self._shown:
            before, now = map(self._known_sprites, (self._shown, self.live.shown))
            self.effects.fade_out(before - now)
            self._shown = self.live.shown
        if self.live.figure_time < self.run.ticks and self.live.player.cell != self.run.now.cell:
            self.effects.spray(self.live.player)
        climbing = bool(self._climb)
        self._climb -= max(-seconds, min(seconds, self._climb))
        panned = self.follow.update(self.live.player, seconds, at_once=not animated)
        turned = self.tower.update(seconds, animated) and self.tower.is_shown
        return self.effects.update(seconds, animated, resting) or panned or climbing or turned

    def _known_sprites(self, now: Situation) -> set[PieceSprite]:
        sprites = piece_sprites(self.maze, self.run.stage.rules, DARK, now, hunter=False)
        return {sprite for sprite in sprites if self.painter.is_known(sprite.cell)}

    def draw(self, ui: Ui, card: Rect) -> None:
        if self.tower.is_shown:
            self._draw_tower(ui, card)
        else:
            self._draw_flat(ui, card)

    def _draw_backdrop(self, ui: Ui, card: Rect, *, plain: bool = False) -> None:
        if plain:
            color_in = self.style.fog_color if self.painter.fog else self.style.backdrop_color
            ui.box(card, color_in(ui.theme), 14)
        else:
            haze = _HAZE[ui.theme.name] + _TOWER_HAZE * self.tower.is_shown
            draw_scenery(ui, card, self.style, ui.theme.background, haze)

    def _draw_tower(self, ui: Ui, card: Rect) -> None:
        painter, tower, rect = self.painter, self.tower, card.inflate(-ui.px(8), -ui.px(8))
        self._layer, self._climb = self.viewport.layer, 0
        if not painter.route:
            self.follow.frame(tower.room_in(ui, rect), ui.theme.scale, self.live.player)
        ways = landings(self.live)
        tower.camera.revealed = {self.maze.locate(way.arrives)[0] for way in ways}
        scene = tower.scene(ui, rect, click=partial(walk_to_click, self.live))
        painter.pointed_at = scene.cell_at(ui.mouse)
        self._draw_backdrop(ui, card)
        self.shows_landing = draw_tower(scene, painter, ways)
        self.view = scene.views.get(self.viewport.layer)
        own = scene.views.get(self.live.player.layer)
        with ui.clipped(rect):
            for view in scene.views.values():
                self.effects.draw_vanishing(view)
            if own:
                is_climbing = self.viewport.following and not self.live.player.fall
                painter.draw_player(own.at_height(tower.camera.focus) if is_climbing else own)
        self._draw_particles(ui, card, own)
        if own and own is self.view:
            offer_handle(ui, self.live, own, lambda: self.view)
        captions = [Caption(floor_name(n), note) for n, note in enumerate(floor_notes(painter))]
        tower.draw_controls(ui, scene, captions)

    def _draw_flat(self, ui: Ui, card: Rect) -> None:
        painter, rect = self.painter, card.inflate(-ui.px(16), -ui.px(16))
        names, self.shows_landing = rect.copy(), False
        if 1 < self.maze.layers <= _MOST_BUTTONS:
            names = cut_left(rect, ui.px(72), ui.px(6))
        if not painter.route:
            self.follow.frame(rect, ui.theme.scale, self.live.player)
        if self.viewport.layer != self._layer:
            self._change_floor(ui, card, rect)
        self.view = view = self.viewport.view(ui, rect, click=partial(walk_to_click, self.live))
        painter.pointed_at = view.cell_at(ui.mouse)
        self._draw_floor(ui, card, view)
        with ui.clipped(rect):
            self._draw_climb(ui, rect)
            painter.draw_player(view)
            self.effects.draw_vanishing(view)
            if view.layer != self.live.player.layer:
                figures.draw_elsewhere(view, self.live.player)
        self._draw_particles(ui, card, view)
        offer_handle(ui, self.live, view, lambda: self.view)
        self.viewport.draw_minimap(ui, view, painter.draw_plan)
        if self.maze.layers > 1:
            self._draw_floor_names(ui, names)

    def _draw_floor(self, ui: Ui, card: Rect, view: View) -> None:
        self._draw_backdrop(ui, card, plain=bool(self.painter.fog) or view.area == view.rect)
        self.painter.draw_floor(view)

    def _draw_particles(self, ui: Ui, card: Rect, view: View | None) -> None:
        effects = self.effects
        with ui.clipped(card.inflate(-2, -2)):
            for weather in self.style.weather if effects.weather else ():
                draw_weather(ui, card, weather, effects.clock, effects.weather)
            if view:
                effects.sparks.draw(view)

    def _draw_floor_names(self, ui: Ui, rect: Rect) -> None:
        """A button for each of a few floors. Of many, the name of the one on show."""
        shown, row = self.viewport.layer, rect.move_to(height=ui.px(26))
        if self.maze.layers > _MOST_BUTTONS:
            ui.pill(floor_name(shown), rect, ui.theme.text, "topleft")
            return
        for layer in reversed(range(self.maze.layers)):
            show = partial(self.viewport.show_floor, layer)
            ui.button(row.copy(), floor_name(layer), show, selected=layer == shown)
            row.y += ui.px(30)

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
