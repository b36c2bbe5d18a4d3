"""A passing message."""

from pygame import Rect

from ...draw.theme import Font
from ..widgets.ui import Ui


class Toast:
    def __init__(self, text: str, error: bool) -> None:
        self.text, self.error = text, error
        self.seconds_left = (5 if error else 2) + len(text) / 25

    def place(self, ui: Ui, room: Rect) -> Rect:
        """At the foot of the room, where the hints are."""
        lines = ui.wrap(self.text, min(room.w - ui.px(28), ui.px(900)), Font.LABEL)[:5]
        width = max(ui.width(line, Font.LABEL) for line in lines) + 2
        text = Rect(0, 0, width, len(lines) * ui.line_height(Font.LABEL))
        return text.inflate(ui.px(28), ui.px(14)).move_to(midbottom=room.midbottom)

    def draw(self, ui: Ui, card: Rect) -> None:
        ui.box(card, ui.theme.raised, 10)
        ui.box(card, ui.theme.bad if self.error else ui.theme.muted, 10, 1.5)
        ui.paragraph(self.text, card.inflate(-ui.px(28), -ui.px(14)), Font.LABEL)
