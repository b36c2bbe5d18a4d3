"""What every dialog has: a card, a title and a button that closes it."""

from collections.abc import Callable

from pygame import Rect

from ...draw.layout import centered, cut_right, cut_top
from ...draw.theme import Font
from ..widgets.ui import Ui
from .app import Screen


class Dialog(Screen):
    """A card over the screen beneath it, which waits meanwhile."""

    is_dialog = True
    title = ""
    size = (560, 360)  # units

    def draw(self, ui: Ui, room: Rect) -> None:
        card = centered(room, ui.px(self.size[0]), ui.px(self.size[1]))
        inside = ui.panel(card, 22)
        ui.box(card, ui.theme.line, 14, 1)
        top = cut_top(inside, ui.px(32), ui.px(12))
        corner = cut_right(top, top.h)
        ui.text(self.title, top, Font.HEADING)
        self.draw_inside(ui, inside)
        ui.button(corner, "", self.app.back, icon="close", flat=True, tip="Close (Esc)")

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        raise NotImplementedError

    def finish(self, then: Callable[..., object], *arguments: object) -> None:
        """Close first, since what it then calls may open another screen."""
        self.app.back()
        then(*arguments)
