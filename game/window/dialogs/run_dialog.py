"""The question before a solver's file runs. It is a program, so nothing runs one unasked."""

from functools import partial
from pathlib import Path

from pygame import Rect

from ...draw.layout import cut_bottom, cut_top, grid
from ...draw.theme import Font
from ..shell.app import App
from ..shell.dialog import Dialog
from ..widgets.keys import Action
from ..widgets.ui import Ui

_DOUBLE_CLICK = 0.5  # seconds


def ask_to_run(app: App, path: Path, run: Action, open_maze: Action | None = None) -> None:
    """Call `run` once the user has agreed to this file: at once, if they have before."""
    app.close_dialogs()
    if app.may_run(path):
        run()
    else:
        app.push(RunDialog(app, path, run, open_maze))


class RunDialog(Dialog):
    """An Enter too many, or a double click in the file list, must run nothing. So no button is
    the default, and Run is enabled a moment late."""

    size = (620, 240)

    def __init__(self, app: App, path: Path, run: Action, open_maze: Action | None) -> None:
        super().__init__(app)
        self.title = f"Run {path.name}?"
        self.path, self.run, self.open_maze = path, run, open_maze
        self._wait = _DOUBLE_CLICK

    def update(self, seconds: float) -> bool:
        self._wait -= seconds
        return self._wait + seconds > 0

    def _agree(self) -> None:
        self.app.allow_running(self.path)
        self.finish(self.run)

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        cancel, maze, run = grid(cut_bottom(room, ui.px(38), ui.px(10)), 3, gap=ui.px(8))
        warning = (
            "This solver is a Python program. Like any program, it can read, change and delete "
            "your files. Run it only if you wrote it, or trust whoever did."
        )
        cut_top(room, ui.paragraph(warning, room).h, ui.px(10))
        ui.paragraph(str(self.path), room, Font.MONO_SMALL, ui.theme.muted)
        ui.button(cancel, "Cancel", self.app.back)
        if self.open_maze:
            ui.button(maze, "Only open its maze", partial(self.finish, self.open_maze))
        agree = self._agree if self._wait <= 0 else None
        ui.button(run, "Run it", agree, icon="play", selected=True)
