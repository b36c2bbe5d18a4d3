"""Every key of the screen on show, and of the window."""

from pygame import Rect

from ...draw.layout import cut_left, cut_top, grid
from ...draw.theme import Font
from ..shell.app import App
from ..shell.dialog import Dialog
from ..widgets.keys import Binding
from ..widgets.ui import Ui

_ROW = 28  # units


class HelpDialog(Dialog):
    title = "Keys"

    def __init__(self, app: App, own: list[Binding], everywhere: list[Binding]) -> None:
        super().__init__(app)
        self.columns = [("ON THIS SCREEN", own)] if own else []
        self.columns.append(("EVERYWHERE", everywhere))
        self.rows = max(len(own), len(everywhere))
        self.size = (60 + 400 * len(self.columns), 116 + _ROW * self.rows)

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        places = grid(room, len(self.columns), gap=ui.px(20))
        for (heading, bindings), column in zip(self.columns, places, strict=True):
            ui.text(heading, cut_top(column, ui.px(24)), Font.CAPS, ui.theme.muted)
            height = min(ui.px(_ROW), column.h // self.rows)
            widest = max(ui.width(binding.label, Font.MONO_SMALL) for binding in bindings)
            for binding in bindings:
                row = cut_top(column, height)
                ui.keycap(binding.label, cut_left(row, widest + ui.px(26)))
                ui.text(binding.help, row)
