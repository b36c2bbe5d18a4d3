"""A field that comes filled in. The focus selects its text, so that typing replaces it."""

from collections.abc import Callable

from pygame import Rect

from ...draw.theme import Font
from .keys import Action
from .ui import Ui


class TextField:
    def __init__(self, name: str, text: str) -> None:
        self.name, self.text = name, text
        self._selected = True

    def offer(self, text: str) -> None:
        self.text, self._selected = text, True

    def draw(self, ui: Ui, rect: Rect, changed: Callable[[], object], submit: Action) -> None:
        def change(text: str) -> None:
            replaces = self._selected and len(text) > len(self.text)
            self.text, self._selected = text[len(self.text) :] if replaces else text, False
            changed()

        ui.field(rect, self.name, self.text, change, submit)
        if ui.controls.focus != self.name:
            self._selected = True
        elif self._selected:
            room = rect.inflate(-ui.px(20), ui.px(20) - rect.h)
            room.w = min(room.w, ui.width(self.text, Font.MONO))
            ui.veil(room, ui.theme.gold, 0.3)
