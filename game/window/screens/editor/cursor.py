"""Drawing with the keyboard: the arrows move a cursor, and Space or Shift puts the tool down."""

import pygame

from ....edit.strokes import PAINTS, Mode
from ...widgets.keys import ARROWS, Binding, key_name
from .edit_controller import Easel

_SHIFTS = (pygame.K_LSHIFT, pygame.K_RSHIFT)
_SLOW_REPEATS = 10  # of a held arrow, before the cursor speeds up
_FASTEST = 50  # repeats in which it then crosses the view
_MARGIN = 2  # tiles between the cursor and the edge of the view

HELP = (
    Binding("draw", {}, hint=True, shown_as="Shift ←↑↓→"),
    Binding("move the cursor; use the tool there", {}, shown_as="←↑↓→ Space"),
)


class Cursor:
    def __init__(self, easel: Easel) -> None:
        self.easel = easel
        self._repeats = 0
        self._shifted = False  # whether the stroke lasts for as long as Shift is held

    def handle(self, event: pygame.Event) -> bool:
        easel = self.easel
        if event.type == pygame.KEYDOWN and event.key not in _SHIFTS:
            return self._press(event)
        let_go = event.type == pygame.KEYUP and event.key in _SHIFTS and self._shifted
        elsewhere = event.type in (pygame.MOUSEBUTTONDOWN, pygame.WINDOWFOCUSLOST)
        if easel.by_keyboard and (let_go or elsewhere):
            easel.finish()
        if event.type == pygame.MOUSEMOTION and not easel.stroke:
            easel.by_keyboard = False
        return False

    def _press(self, event: pygame.Event) -> bool:
        easel, name = self.easel, key_name(event)
        if name in ARROWS:
            self._repeats = self._repeats + 1 if event.repeated else 0
            self._move(*ARROWS[name], shift=bool(event.mod & pygame.KMOD_SHIFT))
        elif name in ("space", "enter"):
            if not event.repeated:
                self._use_tool()
        elif name == "esc" and easel.stroke:
            easel.cancel()
        else:
            easel.finish()
            return False
        easel.by_keyboard, easel.app.controls.focus = True, None
        return True

    def _use_tool(self) -> None:
        """A line or a box begins at one press, and ends at the next."""
        easel = self.easel
        if easel.stroke:
            easel.finish()
            return
        easel.begin(easel.cursor)
        self._shifted = False
        if easel.tool not in PAINTS or easel.mode is Mode.PEN:
            easel.finish()
        self._keep_in_view()

    def _move(self, across: int, down: int, *, shift: bool) -> None:
        easel = self.easel
        if shift and not easel.stroke:
            easel.begin(easel.cursor)
            self._shifted = True
        elif self._shifted and not shift:
            easel.finish()
        on_show = max(easel.view.area.size) / easel.view.tile if easel.view else 0
        step = max(1, min(self._repeats // _SLOW_REPEATS + 1, round(on_show / _FASTEST)))
        row, col = easel.spot
        easel.spot = (
            max(0, min(easel.maze.rows - 1, row + down * step)),
            max(0, min(easel.maze.cols - 1, col + across * step)),
        )
        easel.reach(easel.cursor)
        self._keep_in_view()

    def _keep_in_view(self) -> None:
        viewport, (row, col) = self.easel.viewport, self.easel.spot
        width, height, tile, left, top = viewport.camera.frame(viewport.rect)

        def shift(at: float, room: int) -> float:
            margin = min(room / 2, (_MARGIN + 0.5) * tile)
            return max(margin, min(room - margin, at)) - at

        x, y = left + (col + 0.5) * tile, top + (row + 0.5) * tile
        viewport.camera.pan(viewport.rect, shift(x, width), shift(y, height))
