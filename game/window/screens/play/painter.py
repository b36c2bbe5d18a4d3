"""What is on one floor of a game, in any view of it: flat, in the tower, or as a small plan."""

import math
from dataclasses import replace

import numpy as np

from ....draw.board import View
from ....draw.pieces import PieceSprite, coloured_sprite, draw_landings, draw_pieces
from ....draw.searches import draw_explored
from ....draw.theme import DARK, mix
from ....draw.worlds import WorldStyle
from ....maze import Cell, ColouredPiece, Mask, Move, PieceKind, Pieces, Route
from ....play.fog import Fog
from . import figures, marks, wording
from .effects import Effects
from .fog import draw_fog
from .keyboard import label_of, stairs_from
from .live_run import LiveRun
from .motion import FigurePosition, player_at, progress_at


def _how_to(move: Move, racing: bool = False) -> str:
    """The key for a move that has no arrow."""
    stairs = {Move.UP: f"{label_of('e')}  up", Move.DOWN: f"{label_of('q')}  down"}
    return f"{'Enter' if racing else 'Space'}  wait" if move is Move.WAIT else stairs.get(move, "")


class FloorPainter:
    def __init__(self, live: LiveRun, style: WorldStyle) -> None:
        self.live, self.run, self.style = live, live.run, style
        self.maze = live.stage.maze
        self.goals = np.fromiter(self.maze.goals, np.int32)
        self.effects = Effects(self.maze, style)
        self.pointed_at: Cell | None = None
        self.route: Route | None = None
        """Once the level is won."""

    @property
    def fog(self) -> Fog | None:
        """It lifts when the route is shown."""
        return None if self.route else self.run.fog

    def is_known(self, cell: Cell) -> bool:
        return self.fog is None or self.fog.has_seen(cell)

    def known_cells(self, view: View) -> Mask | None:
        return None if self.fog is None else self.fog.seen_at.take(view.cells) > 0

    def draw_floor(self, view: View, *, is_plan: bool = False) -> None:
        """All that fog can hide, and then the fog. A plan has no rival's search and no hint."""
        theme, fog = view.canvas.theme, self.fog
        done, share = progress_at(self.run, self.live.figure_time)
        rival, animated = self.live.stage.rival, self.effects.animated
        with view.canvas.clipped(view.rect):
            if rival and not (self.route or is_plan):
                draw_explored(view, rival.at(self.live.time).moment)
            else:
                marks.draw_ground(view, self.run, done)
            if self.route:
                marks.draw_won_route(view, self.route)
            else:
                marks.draw_crumbs(view, self.run, done)
            view.stamp("tiles/start", self.maze.start, theme.muted, 0.7)
            art = view.terrain.art
            draw_landings(view, mix(art.floor, art.ink, 0.7), fog.seen_at if fog else None)
            self._draw_coloured(view)
            if not fog:
                self._draw_goals_and_gems(view)
            self._draw_others(view)
            if fog:
                draw_fog(view, fog, done + share, self.live.player, self.style.fog_color(theme))
                self._draw_goals_and_gems(view)
                if self._tiles_to(self.live.hunter) <= fog.radius:  # no goal or gem may cover it
                    figures.draw_hunter(view, self.run, self.live.figure_time, animated=animated)
            if not is_plan:
                self._draw_stretch(view)

    def _draw_stretch(self, view: View) -> None:
        """The way that a second hint shows, and where it leaves the hunter."""
        turns, now = self.live.stretch, self.run.now
        if not turns:
            return
        color = view.canvas.theme.gold
        marks.draw_arrows(view, [now.cell, *(c for turn in turns for c in turn.passed)], color)
        view.stamp("tiles/start", turns[-1].after.cell, color, 0.6)
        hunter, trapped = self.run.stage.rules.hunter, turns[-1].after.hunter
        if hunter and trapped is not None and trapped != now.hunter:
            figures.draw_hunter_to_come(view, hunter.breed, trapped)
        for before, turn in zip((now, *(turn.after for turn in turns)), turns, strict=False):
            if turn.move is Move.WAIT and before.cell != now.cell and view.shows(before.cell):
                figures.draw_word(view, before.cell, "wait")

    def _draw_coloured(self, view: View) -> None:
        """Keys, doors, switches and gates, with the wires of any that is near or pointed at."""
        known, clock = Pieces(coloured=self._known_coloured), self.effects.clock
        marks.draw_wires(view, self.wires, clock)
        draw_pieces(view, self.maze, known, self.live.shown, clock=clock)

    @property
    def _known_coloured(self) -> tuple[ColouredPiece, ...]:
        return tuple(p for p in self.run.stage.rules.coloured if self.is_known(p.cell))

    @property
    def wires(self) -> list[marks.Wire]:
        known = self._known_coloured if self.live.playing else ()
        return marks.wires_from(known, self._wired(known)) if known else []

    def _wired(self, pieces: tuple[ColouredPiece, ...]) -> set[Cell]:
        here, hunter, barrier = self.live.player.cell, self.live.shown.hunter, self.live.barrier
        near = {here, hunter, *self.maze.neighbors(here)}
        cells = {p.cell for p in pieces if p.kind is PieceKind.SWITCH and p.cell in near}
        asked = self.pointed_at, barrier.cell if barrier else None
        return cells | {cell for cell in asked if cell is not None}

    def _tiles_to(self, other: FigurePosition | None) -> float:
        """From the player. Infinite if the other is not on the same floor."""
        player = self.live.player
        if other is None or other.layer != player.layer:
            return math.inf
        return math.hypot(other.row - player.row, other.col - player.col)

    def _draw_goals_and_gems(self, view: View) -> None:
        """They shine through fog, but only on a floor where the player has been."""
        now, fog = self.live.shown, self.fog
        goals, referee = self.goals, self.run.stage.referee
        goals = goals[goals // (self.maze.rows * self.maze.cols) == view.layer]
        landmarks = [*goals[:1].tolist(), *filter(view.shows, referee.targets_left(now))]
        if not fog or any(map(fog.has_seen, landmarks)):
            gems, clock = replace(referee.pieces, coloured=()), self.effects.clock
            marks.draw_goals(view, referee, now, clock)
            draw_pieces(view, self.maze, gems, now, hunter=False, clock=clock)
            if len(goals) == 1 and view.is_in_focus:
                marks.draw_compass(view, int(goals[0]))

    def _draw_others(self, view: View) -> None:
        """A figure stands up out of fog, so one on a cell that was never seen is left out."""
        live, effects, stage = self.live, self.effects, self.live.stage
        if live.ghost and self.is_known((spot := player_at(live.ghost, live.time)).cell):
            figures.draw_ghost(view, spot, effects.clock)
        if stage.rival and live.rival and self.is_known(live.rival.cell):
            spot = live.rival._replace(aside=-self._room_for_rival())
            sighting = stage.rival.at(live.time)
            figures.draw_rival(view, spot, sighting, effects.clock, effects.animated)
        if stage.rules.hunter and (live.figure_time >= self.run.ticks or stage.rules.real_time):
            marks.draw_threats(view, self.run)
        if live.hunter and self.is_known(live.hunter.cell):
            figures.draw_hunter(view, self.run, live.figure_time, animated=effects.animated)

    def _room_for_rival(self) -> float:
        """Where the two meet, each steps this many tiles aside, so that both show."""
        return 0.27 * max(0, 1 - 1.5 * self._tiles_to(self.live.rival))

    def draw_player(self, view: View) -> None:
        live, effects = self.live, self.effects
        if live.hint and not live.stretch:
            marks.draw_hint(view, self.run, live.hint, effects.clock)
        spot, eyes = effects.displaced(self.live.player, live.outcome), effects.eyes(live.outcome)
        spot = spot._replace(aside=self._room_for_rival())
        keys = [key for key, is_held in self.keys() if is_held]
        figures.draw_player(view, spot, eyes, effects.gaze, animated=effects.animated, keys=keys)
        if words := self._words():
            figures.draw_speech(view, self.live.player, words, urgent=live.hint is not None)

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
        if live.stretch:
            return _how_to(live.stretch[0].move, live.stage.rules.real_time)
        if live.hint:
            return f"{_how_to(live.hint, live.stage.rules.real_time)}     H  show more".strip()
        if live.thinking:
            return "Thinking…"
        if live.barrier:
            return wording.barrier_text(live.barrier)
        if now.left and now.cell in self.maze.goals and not self.run.stage.rules.visit_all:
            return f"Shut: {now.left.bit_count()} more to find"
        return "     ".join(map(_how_to, stairs_from(self.run)))

    def draw_plan(self, view: View) -> None:
        self.draw_floor(view, is_plan=True)
        with view.canvas.clipped(view.rect):
            figures.draw_player(view, self.live.player)
