"""The named buttons of the race's bar. Those that a narrow bar has no room for are under More."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from ....draw.layout import cut_right, grid
from ...shell.app import App
from ...shell.dialog import Dialog
from ...widgets.keys import Action, Binding
from ...widgets.ui import Ui

_ALWAYS_SHOWN = 2


class BarTool(NamedTuple):
    label: str
    icon: str
    action: Action
    meaning: str
    key: str = ""

    @property
    def tip(self) -> str:
        return f"{self.meaning} ({self.key.upper()})" if self.key else self.meaning


def draw_tools(ui: Ui, room: Rect, app: App, tools: Sequence[BarTool], is_wide: bool) -> None:
    """They are cut off the right of the room."""
    if not is_wide:
        rest = tools[_ALWAYS_SHOWN:]
        more = BarTool("More…", "", lambda: app.push(MoreDialog(app, rest)), "")
        tools = [tool._replace(icon="") for tool in (*tools[:_ALWAYS_SHOWN], more)]
    for tool in reversed(tools):
        place = cut_right(room, ui.button_width(tool.label, tool.icon) - ui.px(12))
        ui.button(place, tool.label, tool.action, icon=tool.icon, tip=tool.tip, flat=True)
    cut_right(room, ui.px(6))


class MoreDialog(Dialog):
    title = "This race"

    def __init__(self, app: App, tools: Sequence[BarTool]) -> None:
        super().__init__(app)
        self.tools = tools
        self.size = (380, 84 + 52 * len(tools))

    def bindings(self) -> list[Binding]:
        return [
            Binding(tool.meaning.lower(), {tool.key: partial(self.finish, tool.action)})
            for tool in self.tools
            if tool.key
        ]

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        for tool, place in zip(self.tools, grid(room, 1, len(self.tools), ui.px(8)), strict=True):
            ui.button(place, tool.tip, partial(self.finish, tool.action), icon=tool.icon)
