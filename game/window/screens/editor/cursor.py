"""Drawing with the keyboard: the arrows move a cursor, and Space or Shift puts the tool down."""

import pygame

from ....edit.strokes import PAINTS, Mode
from ...widgets.keys import ARROWS, Binding, key_name
from .edit_controller import EditController

_SHIFTS = (pygame.K_LSHIFT, pygame.K_RSHIFT)
_SLOW_REPEATS = 10  # of a held arrow, before the cursor speeds up
_FASTEST = 50  # repeats in which it then crosses the view

HELP = (
    Binding("draw", {}, hint=True, shown_as="Shift ←↑↓→"),
    Binding("move the cursor; use the tool there", {}, shown_as="←↑↓→ Space"),
)


class KeyboardCursor:
    def __init__(self, controller: EditController) -> None:
        self.controller = controller
        self._repeats = 0
        self._shifted = False  # whether the stroke lasts for as long as Shift is held

    def handle(self, event: pygame.Event) -> bool:
        controller = self.controller
        if event.type == pygame.KEYDOWN and event.key not in _SHIFTS:
            return self._press(event)
        let_go = event.type == pygame.KEYUP and event.key in _SHIFTS and self._shifted
        elsewhere = event.type in (pygame.MOUSEBUTTONDOWN, pygame.WINDOWFOCUSLOST)
        if controller.by_keyboard and (let_go or elsewhere):
            controller.finish()
        if event.type == pygame.MOUSEMOTION and not controller.stroke:
            controller.by_keyboard = False
        return False

    def _press(self, event: pygame.Event) -> bool:
        controller, name = self.controller, key_name(event)
        if name in ARROWS:
            self._repeats = self._repeats + 1 if event.repeated else 0
            self._move(*ARROWS[name], shift=bool(event.mod & pygame.KMOD_SHIFT))
        elif name in ("space", "enter"):
            if not event.repeated:
                self._use_tool()
        elif name == "esc" and controller.stroke:
            controller.cancel()
        else:
            controller.finish()
            return False
        controller.by_keyboard, controller.app.controls.focus = True, None
        return True

    def _use_tool(self) -> None:
        """A line or a box begins at one press, and ends at the next."""
        controller = self.controller
        if controller.stroke:
            controller.finish()
            return
        controller.begin(controller.cursor)
        self._shifted = False
        if controller.tool not in PAINTS or controller.mode is Mode.PEN:
            controller.finish()
        controller.tower.keep_in_view(controller.cursor)

    def _move(self, across: int, down: int, *, shift: bool) -> None:
        controller = self.controller
        if shift and not controller.stroke:
            controller.begin(controller.cursor)
            self._shifted = True
        elif self._shifted and not shift:
            controller.finish()
        on_show = max(controller.view.area.size) / controller.view.tile if controller.view else 0
        step = max(1, min(self._repeats // _SLOW_REPEATS + 1, round(on_show / _FASTEST)))
        for _ in range(controller.tower.quarter_turns):
            across, down = down, -across
        row, col = controller.spot
        controller.spot = (
            max(0, min(controller.maze.rows - 1, row + down * step)),
            max(0, min(controller.maze.cols - 1, col + across * step)),
        )
        controller.reach(controller.cursor)
        controller.tower.keep_in_view(controller.cursor)
