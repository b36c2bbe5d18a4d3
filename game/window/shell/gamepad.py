"""A game controller presses keys, so it works wherever the keyboard does."""

import pygame
from pygame._sdl2 import controller

from ..widgets.keys import VIEW_KEY

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: pygame.K_UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: pygame.K_DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: pygame.K_LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: pygame.K_RIGHT,
    pygame.CONTROLLER_BUTTON_A: pygame.K_RETURN,
    pygame.CONTROLLER_BUTTON_B: pygame.K_ESCAPE,
    pygame.CONTROLLER_BUTTON_X: pygame.K_LSHIFT,
    pygame.CONTROLLER_BUTTON_Y: pygame.K_z,
    pygame.CONTROLLER_BUTTON_START: pygame.K_SPACE,
    pygame.CONTROLLER_BUTTON_BACK: pygame.K_TAB,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: pygame.K_q,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: pygame.K_e,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: ord(VIEW_KEY),
}
_AXES = {  # the keys for each end of the axis
    pygame.CONTROLLER_AXIS_LEFTX: (pygame.K_LEFT, pygame.K_RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (pygame.K_UP, pygame.K_DOWN),
    pygame.CONTROLLER_AXIS_RIGHTX: (pygame.K_LEFTBRACKET, pygame.K_RIGHTBRACKET),
    pygame.CONTROLLER_AXIS_RIGHTY: (pygame.K_PAGEUP, pygame.K_PAGEDOWN),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: (pygame.K_r, pygame.K_r),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: (pygame.K_h, pygame.K_h),
}
# Of 32,767. The gap between the two keeps a trembling stick from pressing again and again.
_PRESS, _RELEASE = 18_000, 12_000
_REPEAT = 90  # milliseconds between the presses of a stick that is held to turn the tower


class Gamepads:
    def __init__(self) -> None:
        controller.init()
        self._open: list[controller.Controller] = []
        self._tilted: dict[int, int] = {}  # axis: the key that it holds down
        self._shift = False

    def translate(self, event: pygame.Event) -> list[pygame.Event]:
        """The key events that stand for a controller's event. Any other comes back as it is."""
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._open = [pad for pad in self._open if pad.attached()]
            if controller.is_controller(event.device_index):
                self._open.append(controller.Controller(event.device_index))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:  # or a held turn would repeat for ever
            return self._tilt(pygame.CONTROLLER_AXIS_RIGHTX, 0)
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            down = event.type == pygame.CONTROLLERBUTTONDOWN
            return [self._key(_BUTTONS[event.button], down)] if event.button in _BUTTONS else []
        elif event.type == pygame.CONTROLLERAXISMOTION:
            return self._tilt(event.axis, event.value) if event.axis in _AXES else []
        return [event]

    def _tilt(self, axis: int, value: int) -> list[pygame.Event]:
        key, events = _AXES[axis][value > 0], []
        if axis in self._tilted and (abs(value) < _RELEASE or self._tilted[axis] != key):
            events.append(self._key(self._tilted.pop(axis), down=False))
        if axis not in self._tilted and abs(value) > _PRESS:
            self._tilted[axis] = key
            events.append(self._key(key, down=True))
        if events and axis == pygame.CONTROLLER_AXIS_RIGHTX:
            pygame.time.set_timer(self._key(key, down=True), _REPEAT * (axis in self._tilted))
        return events

    def _key(self, key: int, down: bool) -> pygame.Event:
        if key == pygame.K_LSHIFT:
            self._shift = down
        mod = pygame.KMOD_LSHIFT if self._shift else pygame.KMOD_NONE
        kind = pygame.KEYDOWN if down else pygame.KEYUP
        return pygame.Event(kind, key=key, mod=mod, unicode="", scancode=0)
