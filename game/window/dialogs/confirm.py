"""A question with two answers, of which the first is the safe one."""

from collections.abc import Mapping
from functools import partial

from pygame import Rect

from ...draw.layout import cut_bottom, grid
from ..shell.app import App
from ..shell.dialog import Dialog
from ..widgets.keys import Action
from ..widgets.ui import Ui


class ConfirmDialog(Dialog):
    size = (520, 210)

    def __init__(
        self, app: App, title: str, text: str, answers: Mapping[str, Action | None]
    ) -> None:
        """An answer closes the dialog, and then does its action if it has one."""
        super().__init__(app)
        self.title, self.text, self.answers = title, text, answers

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        places = grid(cut_bottom(room, ui.px(36), ui.px(10)), 2, gap=ui.px(8))
        ui.paragraph(self.text, room)
        for (label, action), place in zip(self.answers.items(), places, strict=True):
            answer = partial(self.finish, action) if action else self.app.back
            ui.button(place, label, answer, primary=place is places[0])
