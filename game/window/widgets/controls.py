"""Where the mouse and the focus are. Drawing a widget registers a control for the next events."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import Rect

from ...draw.canvas import Point
from .keys import ARROWS, Action
from .text_field import LineEditor

_CLICK_SLACK = 5  # pixels that the mouse may slip before a click becomes a drag


@dataclass
class Control:
    name: str
    """It keeps the focus from one frame to the next. Tests find a control by it, too."""
    rect: Rect
    press: Action | None = None
    """A click, or Enter while it has the focus."""
    click: Callable[[Point], object] | None = None
    """A click that was no drag."""
    drag: Callable[[Point, Point], object] | None = None
    """The left button is down, and the mouse went from there to here. First called on the spot."""
    release: Action | None = None
    pan: Callable[[float, float], object] | None = None
    """A drag with any other button, or with the left one if there is no `drag`."""
    wheel: Callable[[float, Point], object] | None = None
    key: Callable[[str], bool] | None = None
    """A key while it has the focus. Returns whether it took it."""
    write: Callable[[str], object] | None = None
    """Typed text while it has the focus."""
    default: bool = False
    """Enter presses it while nothing has the focus."""
    tip: str = ""
    in_tab_order: bool = True

    @property
    def focusable(self) -> bool:
        return self.in_tab_order and bool(self.press or self.key)


class Controls:
    def __init__(self) -> None:
        self.all: list[Control] = []
        self.mouse: Point = (-1, -1)
        self.focus: str | None = None
        self.editor: LineEditor | None = None
        self.shift = False
        """Whether Shift was down with the last key."""
        self._held: Control | None = None
        self._button = 0
        self._held_at: Point = (0, 0)
        self._dragged = False

    def add(self, control: Control) -> Control:
        while self.named(control.name):
            control.name += "'"
        self.all.append(control)
        return control

    def named(self, name: str | None) -> Control | None:
        return next((control for control in self.all if control.name == name), None)

    @property
    def focused(self) -> Control | None:
        return self.named(self.focus)

    @property
    def hovered(self) -> Control | None:
        return next((c for c in reversed(self.all) if c.rect.collidepoint(self.mouse)), None)

    def forget(self) -> None:
        """The screen has changed, so nothing that was drawn may answer any more."""
        self._let_go()
        self.all, self.focus, self.editor = [], None, None

    def on_mouse(self, event: pygame.Event) -> None:
        before, self.mouse = self.mouse, getattr(event, "pos", self.mouse)
        if event.type == pygame.MOUSEWHEEL:
            under = (c for c in reversed(self.all) if c.rect.collidepoint(self.mouse))
            if wheel := next((c.wheel for c in under if c.wheel), None):
                wheel(event.y, self.mouse)
        elif event.type == pygame.MOUSEMOTION:
            self._move(before)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self._grab(event.button)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == self._button:
            self._drop()

    def _grab(self, button: int) -> None:
        self._let_go()
        self._held = held = self.hovered
        self._button, self._held_at, self._dragged = button, self.mouse, False
        self.focus = held.name if held and held.write else None
        if self.editor and self.editor.name != self.focus:
            self.editor = None
        if held and held.drag and button == pygame.BUTTON_LEFT:
            held.drag(self.mouse, self.mouse)

    def _move(self, before: Point) -> None:
        held, (x, y) = self._held, self.mouse
        if held and held.drag and self._button == pygame.BUTTON_LEFT:
            held.drag(before, self.mouse)
        elif held and held.pan:
            if self._dragged:
                held.pan(x - before[0], y - before[1])
            elif abs(x - self._held_at[0]) + abs(y - self._held_at[1]) > _CLICK_SLACK:
                self._dragged = True
                held.pan(x - self._held_at[0], y - self._held_at[1])

    def _drop(self) -> None:
        held = self._held
        self._let_go()
        if not held or self._button != pygame.BUTTON_LEFT or self._dragged:
            return
        if held.rect.collidepoint(self.mouse):
            if held.click:
                held.click(self.mouse)
            elif held.press:
                held.press()

    def _let_go(self) -> None:
        held, self._held = self._held, None
        if held and held.release and self._button == pygame.BUTTON_LEFT:
            held.release()

    def offer_key(self, name: str, shift: bool) -> bool:
        """The focused control comes first. Returns whether the key is used up."""
        focused, self.shift = self.focused, shift
        if name in ("tab", "shift+tab"):
            self._cycle(1 if name == "tab" else -1)
            return True
        if focused and focused.key and focused.key(name):
            return True
        if focused and focused.press and name == "enter":
            focused.press()
            return True
        return bool(focused and focused.write and (len(name) <= 1 or name == "space"))

    def navigate(self, name: str) -> None:
        """What Enter, Space and the arrows do where the screen has no use for them."""
        default = next((control for control in self.all if control.default), None)
        if name == "enter" and default and default.press:
            default.press()
        elif name == "space" and self.focused and self.focused.press:
            self.focused.press()
        elif name in ARROWS:
            self._step_towards(self.focused or default, *ARROWS[name])

    def _cycle(self, way: int) -> None:
        names = [control.name for control in self.all if control.focusable]
        if self.focus in names:
            self.focus = names[(names.index(self.focus) + way) % len(names)]
        elif names:
            self.focus = names[0 if way > 0 else -1]

    def _step_towards(self, origin: Control | None, dx: int, dy: int) -> None:
        if origin is None:
            self._cycle(1)
            return
        here = origin.rect

        def ahead(control: Control) -> int:
            there = control.rect
            across = there.left - here.right if dx > 0 else here.left - there.right
            down = there.top - here.bottom if dy > 0 else here.top - there.bottom
            return across if dx else down

        def distance(control: Control) -> float:
            there = control.rect
            gap_x = max(0, there.left - here.right, here.left - there.right)
            gap_y = max(0, there.top - here.bottom, here.top - there.bottom)
            offset = abs(there.y - here.y) if dx else abs(there.x - here.x)
            return ahead(control) + 6 * (gap_y if dx else gap_x) + offset / 20

        beyond = (c for c in self.all if c.focusable and ahead(c) >= -1)
        self.focus = min(beyond, key=distance, default=origin).name
