"""Pick a built-in level, one of your own, or any file."""

from functools import partial
from pathlib import Path

from pygame import Rect

from ...draw.layout import cut_bottom, cut_top, grid
from ...draw.theme import Font
from ...formats import levels, load, user_levels
from ..shell import opening
from ..shell.app import App
from ..shell.dialog import Dialog
from ..widgets.file_list import FileList, draw_entry
from ..widgets.ui import Scroll, Ui


class OpenDialog(Dialog):
    title = "Open a maze"
    size = (860, 600)
    first_focus = "levels"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.own = user_levels()
        self.levels = self.own + sorted(levels(), key=lambda level: "/" in level.group)
        self.scroll = Scroll()
        last = app.reading.path if app.reading else None
        self.files = FileList(last.parent if last else Path(), partial(opening.open_file, app))

    def _open_level(self, number: int) -> None:
        level = self.levels[number]
        if level in self.own:
            opening.open_file(self.app, level.path)
        else:
            self.app.go(self.app.maze_tab, load(level.name))

    def _draw_level(self, ui: Ui, number: int, row: Rect, lit: bool) -> None:
        level = self.levels[number]
        draw_entry(ui, row, lit, "flag", level.title, level.group.replace("/", " · ") or "yours")

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        note = "You can also drop a file on the window, or paste a maze or a path with Ctrl+V."
        ui.text(note, cut_bottom(room, ui.px(20), ui.px(10)), Font.SMALL, ui.theme.muted)
        left, right = grid(room, 2, gap=ui.px(24))
        for heading, column in (("LEVELS", left), ("FILES", right)):
            ui.text(heading, cut_top(column, ui.px(20), ui.px(6)), Font.CAPS, ui.theme.muted)
        draw_row = partial(self._draw_level, ui)
        ui.rows(left, "levels", self.scroll, len(self.levels), draw_row, self._open_level)
        self.files.draw(ui, right)
