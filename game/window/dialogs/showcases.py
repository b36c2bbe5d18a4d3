"""All the races that are worth seeing, each with what it shows."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from ...draw.layout import cut_top
from ...draw.theme import Font
from ...formats import LevelFile, levels, load
from ..shell.app import App
from ..shell.dialog import Dialog
from ..widgets.ui import Scroll, Ui


def showcases() -> list[LevelFile]:
    return [level for level in levels() if level.group == "showcase"]


class ShowcaseDialog(Dialog):
    title = "Races worth seeing"
    size = (700, 640)
    first_focus = "races"

    def __init__(self, app: App, watch: Callable[[str], object]) -> None:
        """`watch` gets the name of the level that is picked."""
        super().__init__(app)
        self._levels, self._watch, self._scroll = showcases(), watch, Scroll()
        self._abouts = [load(it.name).maze.header.get("about", "") for it in self._levels]

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        count, draw_row = len(self._levels), partial(self._draw_row, ui)
        ui.rows(room, "races", self._scroll, count, draw_row, self._pick, height=49)

    def _pick(self, number: int) -> None:
        self._watch(self._levels[number].name)

    def _draw_row(self, ui: Ui, number: int, row: Rect, lit: bool) -> None:
        if lit:
            ui.box(row, ui.theme.raised)
        room = row.inflate(-ui.px(24), -ui.px(10))
        ui.text(self._levels[number].title, cut_top(room, ui.px(20)), Font.STRONG)
        ui.text(self._abouts[number], room, Font.SMALL, ui.theme.muted)
