"""Keys by name, and what they are bound to. The help and the hints are drawn from bindings."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import pygame

Action = Callable[[], object]

_NAMES = {
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_SPACE: "space",
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_ESCAPE: "esc",
    pygame.K_TAB: "tab",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_PAGEUP: "pgup",
    pygame.K_PAGEDOWN: "pgdn",
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
}
_LABELS = {
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "pgup": "PgUp",
    "pgdn": "PgDn",
    "-": "−",
}
_CONTROL = pygame.KMOD_CTRL | pygame.KMOD_GUI  # Command, on a Mac

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def key_name(event: pygame.Event) -> str:
    """Such as `n`, `?`, `space`, `f11`, `ctrl+s` or `shift+tab`. Shift counts only with Tab."""
    typed = getattr(event, "unicode", "")
    symbol = typed if typed.isprintable() and not typed.isalpha() else ""
    name = _NAMES.get(event.key) or symbol or pygame.key.name(event.key).lower()
    name = "+" if name == "=" else name  # the same key, without Shift
    if name == "tab" and event.mod & pygame.KMOD_SHIFT:
        return "shift+tab"
    return f"ctrl+{name}" if event.mod & _CONTROL else name


def key_label(name: str) -> str:
    """A key as it is shown."""
    for modifier in ("ctrl+", "shift+"):
        if name.startswith(modifier):
            return modifier.capitalize() + key_label(name.removeprefix(modifier))
    return _LABELS.get(name, name.capitalize())


@dataclass(frozen=True)
class Binding:
    """One line of help, and the keys that it speaks of: `Binding("step", {"left": back})`."""

    help: str
    actions: Mapping[str, Action]
    hint: bool = False
    """Also show it along the bottom of the window."""
    repeats: bool = False
    """Holding the key does it again."""
    shown_as: str = ""
    """For the mouse, or for keys that the screen reads by itself."""

    @property
    def label(self) -> str:
        return self.shown_as or " ".join(map(key_label, self.actions))
