"""Choosing a folder to export to."""

from collections.abc import Callable
from pathlib import Path

from pygame import Rect

from ....draw.layout import cut_bottom, cut_right
from ...shell.app import App
from ...shell.dialog import Dialog
from ...widgets.file_list import FileList
from ...widgets.ui import Ui


class FolderDialog(Dialog):
    title = "Choose a folder"
    size = (680, 520)

    def __init__(self, app: App, start: Path, chosen: Callable[[Path], object]) -> None:
        super().__init__(app)
        self.files, self.chosen = FileList(start), chosen

    def _use(self) -> None:
        self.files.enter(self.files.path)
        self.chosen(self.files.folder)
        self.app.back()

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        button = cut_right(cut_bottom(room, ui.px(40), ui.px(10)), ui.px(170))
        self.files.draw(ui, room)
        ui.button(button, "Use this folder", self._use, icon="check", primary=True)
