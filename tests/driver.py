"""Drives the real window by posted events, on a clock of its own."""

import time

import pygame

from game.window.shell.loop import Window
from game.window.widgets.keys import key_name

_KEYS = {
    "enter": pygame.K_RETURN,
    "esc": pygame.K_ESCAPE,
    "pgup": pygame.K_PAGEUP,
    "pgdn": pygame.K_PAGEDOWN,
}


def key_event(name, kind=pygame.KEYDOWN):
    mod = 0
    for prefix, bit in (("ctrl+", pygame.KMOD_LCTRL), ("shift+", pygame.KMOD_LSHIFT)):
        if name.startswith(prefix):
            name, mod = name.removeprefix(prefix), mod | bit
    code = _KEYS.get(name) or pygame.key.key_code(name)
    event = pygame.Event(
        kind, key=code, mod=mod, unicode=name if len(name) == 1 else "", scancode=0
    )
    assert key_name(event).endswith(name)
    return event


class Driver:
    def __init__(self, size=(1024, 768)):
        self.window = Window(size)
        self.app = self.window.app
        pygame.event.clear()

    @property
    def screen(self):
        return self.app.screen

    @property
    def message(self):
        return self.app.message.text if self.app.message else ""

    def frames(self, count=1, seconds=1 / 60):
        for _ in range(count):
            self.window.frame(seconds, budget=0.02)

    def until(self, done, seconds=0.1, frames=3000):
        for _ in range(frames):
            self.frames(1, seconds)
            if done():
                self.frames()
                return
            if self.app.busy:
                time.sleep(0.002)
        raise AssertionError("it never happened")

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))

    def press(self, *names):
        for name in names:
            pygame.event.post(key_event(name))
            pygame.event.post(key_event(name, pygame.KEYUP))
            self.frames()

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.frames()

    def place(self, target):
        """A point, or the middle of the control with that name."""
        if not isinstance(target, str):
            return tuple(map(round, target))
        self.window.draw()
        control = self.app.controls.named(target)
        assert control, f"{target!r} is not among {[c.name for c in self.app.controls.all]}"
        return control.rect.center

    def hover(self, target):
        self.post(pygame.MOUSEMOTION, pos=self.place(target), rel=(0, 0), buttons=(0, 0, 0))
        self.frames()

    def click(self, target, button=1):
        self.drag(target, button=button)

    def drag(self, *targets, button=1):
        first, *rest = points = [self.place(target) for target in targets]
        self.post(pygame.MOUSEBUTTONDOWN, pos=first, button=button)
        for point in rest:
            self.post(pygame.MOUSEMOTION, pos=point, rel=(0, 0), buttons=(1, 0, 0))
        self.post(pygame.MOUSEBUTTONUP, pos=points[-1], button=button)
        self.frames()

    def wheel(self, target, notches):
        self.hover(target)
        self.post(pygame.MOUSEWHEEL, x=0, y=notches)
        self.frames()

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        self.until(lambda: not self.app.busy)

    def drop_solver(self, path):
        self.drop(path)
        self.agree_to_run()

    def agree_to_run(self):
        self.frames(6, 0.1)
        self.click("Run it")

    def resize(self, size):
        self.window.window.size = size
        self.frames()

    def picture(self):
        self.window.draw()
        return self.window.window.get_surface().copy()
