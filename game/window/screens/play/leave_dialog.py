"""Asks before a random maze takes the place of a level."""

from pygame import Rect

from ....draw.layout import cut_bottom, grid
from ...shell.dialog import Dialog
from ...widgets.ui import Ui
from ..generate import carve_new


class LeaveDialog(Dialog):
    title = "Leave this level for a random maze?"
    size = (460, 190)

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        stay, leave = grid(cut_bottom(room, ui.px(36)), 2, gap=ui.px(8))
        ui.paragraph("Your moves are kept, and the map leads back here.", room)
        ui.button(stay, "Stay", self.app.back, primary=True)
        ui.button(leave, "New maze", self._leave, icon="dice")

    def _leave(self) -> None:
        self.app.back()
        carve_new(self.app)
