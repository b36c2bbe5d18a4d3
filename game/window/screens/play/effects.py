"""The animations: recoils, eye movements, sparks and weather. None of it touches the rules."""

import math

from ....draw.canvas import Point
from ....draw.theme import DARK, GEM
from ....maze import Maze, Outcome
from .live_run import Cue, CueKind
from .motion import FigurePosition
from .particles import Sparks
from .worlds import WorldStyle

_RECOIL = 0.16  # seconds
_AWAKE, _FADE = 20.0, 2.0  # seconds: the weather dies down in an idle game, so the window can rest
_BLINK_EVERY, _BLINK = 3.7, 0.13  # seconds
_CONFETTI = (DARK.gold, DARK.text, *list(DARK.agents.values())[:4], DARK.good)


class Effects:
    """With reduced motion there are none."""

    def __init__(self, maze: Maze, style: WorldStyle) -> None:
        self.maze, self.style = maze, style
        self.animated = True
        self.clock = 0.0
        self.sparks = Sparks()
        self.gaze: Point = (0, 0)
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
        self._idle += seconds * moving
        self.clock += seconds * moving
        self._recoil_left = max(0, self._recoil_left - seconds)
        self.sparks.update(seconds)
        return moving

    def react(self, cue: Cue) -> None:
        self._idle = 0
        _, down, across = cue.move.direction.delta if cue.move.direction is not None else (0, 0, 0)
        self.gaze = across, down
        if not self.animated:
            return
        _, row, col = self.maze.locate(cue.cell)
        art, burst = self.style.dark, self.sparks.burst
        match cue.what:
            case CueKind.BUMP:
                self._recoil, self._recoil_left = cue, _RECOIL
                burst(row + down / 2, col + across / 2, [art.wall, self.style.accent], 5, 1.8)
            case CueKind.UNDO:
                self._recoil, self._recoil_left = cue, _RECOIL
            case CueKind.UP | CueKind.DOWN:
                self.sparks.all.clear()
            case CueKind.MUD:
                burst(row + 0.2, col, [art.mud, self.style.light.mud], 10, 2.6)
            case CueKind.GEM | CueKind.UNLOCK:
                burst(row, col, [GEM, DARK.text], 24, 4.5)
            case CueKind.CAUGHT:
                burst(row, col, [DARK.bad, DARK.good], 26, 4.5)
            case CueKind.WON:
                burst(row, col, _CONFETTI, 150, 15)

    def displaced(self, spot: FigurePosition, outcome: Outcome) -> FigurePosition:
        """Where the figure shows: into a wall and back, sliding back from an undo, or jumping."""
        if outcome is Outcome.WON and self.sparks.all:
            return spot._replace(row=spot.row - 0.3 * abs(math.sin(9 * self.clock)))
        direction, left = self._recoil.move.direction, self._recoil_left / _RECOIL
        if direction is None or not left:
            return spot
        up, down, across = direction.delta
        bumped = self._recoil.what is CueKind.BUMP
        reach = 0.24 * math.sin(math.pi * left) if bumped else left**2
        return spot._replace(row=spot.row + (down - up) * reach, col=spot.col + across * reach)

    def eyes(self, outcome: Outcome) -> str:
        if outcome is not Outcome.PLAYING:
            return "happy" if outcome is Outcome.WON else "dizzy"
        bumped = self._recoil_left and self._recoil.what is CueKind.BUMP
        blinking = self.weather and self.clock % _BLINK_EVERY > _BLINK_EVERY - _BLINK
        return "shut" if bumped or blinking else "open"
