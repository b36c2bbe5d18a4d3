"""Keys by name, and what they are bound to. The help and the hints are drawn from bindings."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from string import ascii_lowercase, digits, punctuation

import pygame

from ..sdl import key_at

Action = Callable[[], object]

_NAMES = {  # where ours differs from pygame's
    pygame.K_RETURN: "enter",
    pygame.K_ESCAPE: "esc",
    pygame.K_PAGEUP: "pgup",
    pygame.K_PAGEDOWN: "pgdn",
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
}
_LABELS = {"left": "←", "right": "→", "up": "↑", "down": "↓", "pgup": "PgUp", "pgdn": "PgDn"}
_PLACES = {  # what a US keyboard has at each scancode
    **dict(enumerate(ascii_lowercase + "1234567890", pygame.KSCAN_A)),
    pygame.KSCAN_MINUS: "-",
    pygame.KSCAN_EQUALS: "+",
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
}
VIEW_KEY = "j"  # between the tower and a flat floor
ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def key_names(event: pygame.Event) -> list[str]:
    """What a key may mean, the likeliest first: `n`, `?`, `space`, `f11`, `ctrl+s`, `shift+tab`.

    That is what it types, or else what a US keyboard has at its place: for a letter that is not
    Latin, and for the row of digits, where a French keyboard types symbols.
    """
    typed, place = getattr(event, "unicode", ""), _PLACES.get(getattr(event, "scancode", 0), "")
    symbol = typed if typed in digits + punctuation else ""
    name = _NAMES.get(event.key) or symbol or pygame.key.name(event.key).lower()
    foreign = not name or not name.isascii()
    names = [] if foreign else ["+" if name == "=" else name]  # the same key, without Shift
    # Greek and Hebrew keyboards have a symbol in place of Q.
    if foreign or place.isdigit() or (place == "q" and name in ";/"):
        names.append(place)
    return [_modified(name, event.mod) for name in names]


def key_name(event: pygame.Event) -> str:
    return key_names(event)[0]


def place_name(event: pygame.Event) -> str:
    """The key's name on a US keyboard, whatever the layout."""
    place = _PLACES.get(getattr(event, "scancode", 0))
    return _modified(place, event.mod) if place else key_name(event)


def letter_at(place: str) -> str:
    """The Latin letter that the user's keyboard has where a US one has this letter."""
    key = key_at(pygame.KSCAN_A + ascii_lowercase.index(place))
    return chr(key) if pygame.K_a <= key <= pygame.K_z else place


def _modified(name: str, mod: int) -> str:
    """Command counts as Ctrl, and Shift only with Tab. Ctrl with Alt is AltGr, which types."""
    if name == "tab" and mod & pygame.KMOD_SHIFT:
        return "shift+tab"
    control, command = mod & pygame.KMOD_CTRL and not mod & pygame.KMOD_ALT, mod & pygame.KMOD_GUI
    if control and command:
        return f"ctrl+cmd+{name}"
    return f"ctrl+{name}" if control or command else name


def key_label(name: str) -> str:
    """A key as it is shown."""
    for modifier in ("ctrl+", "shift+"):
        if name.startswith(modifier):
            return modifier.capitalize() + key_label(name.removeprefix(modifier))
    return _LABELS.get(name, name.capitalize().replace("-", "−"))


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


def numbered(help: str, actions: Sequence[Action], held: str = "", hint: bool = False) -> Binding:
    """The keys from 1 on, one for each action, perhaps with `ctrl+` held."""
    keys = {f"{held}{number}": action for number, action in enumerate(actions, 1)}
    return Binding(help, keys, hint, shown_as=f"{held.capitalize()}1…{len(keys)}")
