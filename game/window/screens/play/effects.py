"""The animations: recoils, eye movements, sparks and weather. None of it touches the rules."""

import math
from collections.abc import Iterable

from ....draw.board import View
from ....draw.canvas import Point
from ....draw.pieces import PieceSprite
from ....draw.theme import DARK
from ....draw.worlds import WorldStyle
from ....maze import Maze, Outcome, Tile, delta_of
from .cues import Cue, CueKind
from .motion import FigurePosition
from .particles import Sparks, stamp_faded

_RECOIL = 0.16  # seconds
_VANISH = 0.45  # seconds in which a piece's old look rises and fades
_BUMPS = (CueKind.BUMP, CueKind.LOCKED)
_AWAKE, _FADE = 20.0, 2.0  # seconds: the weather dies down in an idle game, so the window can rest
_BLINK_EVERY, _BLINK = 3.7, 0.13  # seconds
_OF_PIECES = (CueKind.GEM, CueKind.KEY, CueKind.DOOR, CueKind.SWITCH, CueKind.GATE)
_CONFETTI = (DARK.gold, DARK.text, *list(DARK.agents.values())[:4], DARK.good)


class Effects:
    """With reduced motion there are none."""

    def __init__(self, maze: Maze, style: WorldStyle) -> None:
        self.maze, self.style = maze, style
        self.animated = True
        self.clock = 0.0
        self.sparks = Sparks()
        self.gaze: Point = (0, 0)
        self.vanishing: list[tuple[PieceSprite, float]] = []
        """What has been taken, opened or flipped, each with the `clock` when it was."""
        self._idle = 0.0
        self._recoil = Cue(CueKind.BUMP, maze.start)
        self._recoil_left = 0.0

    @property
    def weather(self) -> float:
        """How much of it there is, from 0 to 1."""
        return self.animated * max(0, min(1, (_AWAKE - self._idle) / _FADE))

    def update(self, seconds: float, animated: bool, resting: bool) -> bool:
        """Returns whether anything has moved."""
        self.animated = animated
        moving = bool((self.weather and not resting) or self.sparks.all or self._recoil_left)
        moving |= bool(self.vanishing)
        self.vanishing = [gone for gone in self.vanishing if self.clock - gone[1] < _VANISH]
        self._idle += seconds * moving
        self.clock += seconds * moving
        self._recoil_left = max(0, self._recoil_left - seconds)
        self.sparks.update(seconds)
        return moving

    def react(self, cue: Cue) -> None:
        self._idle = 0
        _, down, across = delta_of(cue.move)
        if cue.what not in _OF_PIECES:
            self.gaze = across, down
        if not self.animated:
            return
        _, row, col = self.maze.locate(cue.cell)
        art, burst = self.style.dark, self.sparks.burst
        match cue.what:
            case CueKind.BUMP | CueKind.LOCKED:
                self._recoil, self._recoil_left = cue, _RECOIL
                burst(row + down / 2, col + across / 2, [art.wall, self.style.accent], 5, 1.8)
            case CueKind.UNDO:
                self._recoil, self._recoil_left = cue, _RECOIL
            case CueKind.MUD:
                burst(row + 0.2, col, [art.mud, self.style.light.mud], 10, 2.6)
            case CueKind.HEAVY:
                burst(row + 0.3, col, [art.rim], 2 * self.maze.cost(cue.cell), 1.8)
            case CueKind.LAND:
                burst(row + 0.3, col, [art.rim, art.wall], 16, 3)
            case CueKind.CAUGHT:
                burst(row, col, [DARK.bad, DARK.good], 26, 4.5)
            case CueKind.WON:
                burst(row, col, _CONFETTI, 150, 15)

    def fade_out(self, pieces: Iterable[PieceSprite]) -> None:
        """Animate these sprites, which have just gone from the board."""
        for piece in pieces if self.animated else ():
            self.vanishing.append((piece, self.clock))
            _, row, col = self.maze.locate(piece.cell)
            if piece.is_loose:
                self.sparks.burst(row, col, [piece.color, DARK.text], 24, 4.5)

    def draw_vanishing(self, view: View) -> None:
        for piece, since in self.vanishing:
            share = min(1, (self.clock - since) / _VANISH)
            if view.shows(piece.cell):
                size = view.tile * piece.share
                x, y = view.upright(view.center(piece.cell), size)
                rise = 0 if "switch" in piece.name else 0.7 * size * share
                point, opacity = (x, y - rise), round(8 * (1 - share)) / 8
                view.stamp("tiles/glow", piece.cell, piece.color, 1 + opacity)
                stamp_faded(view.canvas, piece.name, point, size, piece.color, opacity)

    def spray(self, spot: FigurePosition) -> None:
        """Frost behind a figure that is on its way over ice."""
        if self.animated and self.maze.tile(spot.cell) is Tile.ICE:
            self.sparks.burst(spot.row + 0.35, spot.col, [DARK.text, self.style.light.ice], 1, 1.2)

    def displaced(self, spot: FigurePosition, outcome: Outcome) -> FigurePosition:
        """Where the figure shows: into a wall and back, sliding back from an undo, or jumping."""
        if outcome is Outcome.WON and self.sparks.all:
            return spot._replace(lift=0.3 * abs(math.sin(9 * self.clock)))
        (up, down, across), left = delta_of(self._recoil.move), self._recoil_left / _RECOIL
        bumped = self._recoil.what in _BUMPS
        reach = 0.24 * math.sin(math.pi * left) if bumped else self._recoil.reach * left**2
        return spot._replace(row=spot.row + (down - up) * reach, col=spot.col + across * reach)

    def eyes(self, outcome: Outcome) -> str:
        if outcome is not Outcome.PLAYING:
            return "happy" if outcome is Outcome.WON else "dizzy"
        bumped = self._recoil_left and self._recoil.what in _BUMPS
        blinking = self.weather and self.clock % _BLINK_EVERY > _BLINK_EVERY - _BLINK
        return "shut" if bumped or blinking else "open"
