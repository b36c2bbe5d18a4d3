"""Saving a draft, and the questions on the way: where, whether to replace, whether to quit."""

from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import Rect

from ....draw.layout import cut_bottom, cut_left, cut_right, cut_top, grid
from ....draw.theme import Font
from ....edit import Draft
from ....edit.files import Lossy, Occupied, free_name, levels_folder, path_for, save
from ....maze import MazeError
from ...dialogs.confirm import ConfirmDialog
from ...shell.app import App
from ...shell.dialog import Dialog
from ...widgets.file_list import FileList
from ...widgets.keys import Action
from ...widgets.ui import Ui


def save_draft(app: App, draft: Draft) -> None:
    if draft.origin.path:
        _write(app, draft, draft.origin.path)
    else:
        app.push(SaveDialog(app, draft))


def _write(app: App, draft: Draft, path: Path, *, replace: bool = False) -> None:
    maze = draft.maze

    def written(outcome: Future[None]) -> None:
        draft.saving = False
        asking = app.screen if isinstance(app.screen, SaveDialog) else None
        try:
            outcome.result()
        except Occupied as question:
            _ask_to_replace(app, draft, path, str(question))
        except MazeError as error:
            if asking:
                asking.problem = str(error)
            elif isinstance(error, Lossy):
                app.push(SaveDialog(app, draft, str(error)))
            else:
                raise
        else:
            draft.saved_as(path, maze)
            app.drafts.back_up(draft)
            if app.reading and app.reading.maze is draft.maze:
                app.set_maze(draft.reading)
            if asking:
                app.back()
            app.toast(f"Saved as {path}")

    if not draft.saving:
        draft.saving = True
        app.in_background(partial(save, maze, path, draft.origin, replace=replace), written)


def _ask_to_replace(app: App, draft: Draft, path: Path, question: str) -> None:
    def rename() -> None:
        if not isinstance(app.screen, SaveDialog):
            app.push(SaveDialog(app, draft))
        app.controls.focus = "File name"

    replace = partial(_write, app, draft, path, replace=True)
    answers: dict[str, Action] = {"Choose another name": rename, "Replace it": replace}
    text = f"{question} Replacing it can't be undone."
    app.push(ConfirmDialog(app, "Replace that file?", text, answers))


class SaveDialog(Dialog):
    title = "Save as"
    size = (680, 580)
    first_focus = "File name"

    def __init__(self, app: App, draft: Draft, problem: str = "") -> None:
        super().__init__(app)
        self.draft, self.problem = draft, problem
        with suppress(OSError):  # saving will say what is wrong
            levels_folder().mkdir(parents=True, exist_ok=True)
        self.files = FileList(levels_folder(), self._choose)
        title = draft.maze.title or Path(draft.origin.name).stem
        self.name = free_name(levels_folder(), title)

    def _choose(self, path: Path) -> None:
        self._rename(path.name if path.parent == self.files.folder else str(path))
        self.app.controls.focus = "File name"

    def _rename(self, name: str) -> None:
        self.name, self.problem = name, ""

    def _save(self) -> None:
        try:
            _write(self.app, self.draft, path_for(self.files.path, self.name))
        except MazeError as error:
            self.problem = str(error)

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        row = cut_top(room, ui.px(38), ui.px(8))
        button = cut_right(row, ui.px(120), ui.px(8))
        ui.field(row, "File name", self.name, self._rename, self._save, select_all=True)
        ui.button(button, "Save", self._save, icon="save", primary=True)
        note = "Levels in your own folder are listed under Open, beside the built-in ones."
        color = ui.theme.bad if self.problem else ui.theme.muted
        ui.paragraph(self.problem or note, cut_top(room, ui.px(42), ui.px(2)), color=color)
        self._draw_places(ui, cut_top(room, ui.px(30), ui.px(8)))
        self.files.draw(ui, room)

    def _draw_places(self, ui: Ui, row: Rect) -> None:
        ui.text("FOLDER", cut_left(row, ui.px(64)), Font.CAPS, ui.theme.muted)
        own = self.draft.origin.path
        places = {"My levels": levels_folder(), "Home": Path.home()}
        for label, folder in (places | ({"Beside its file": own.parent} if own else {})).items():
            place = cut_left(row, ui.button_width(label), ui.px(6))
            here = self.files.folder == folder.resolve()
            ui.button(place, label, partial(self.files.enter, folder), flat=True, selected=here)


class QuitDialog(Dialog):
    title = "Quit without saving?"
    size = (520, 220)

    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app)
        self.draft = draft

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        app = self.app
        leave, _, save = grid(cut_bottom(room, ui.px(38), ui.px(10)), 3, gap=ui.px(8))
        ui.paragraph(
            f"{self.draft.name} is not saved, and no copy of it can be kept in your Mazerace "
            f"folder ({app.drafts.fault}). Save it somewhere else, or it is lost.",
            room,
        )
        ui.button(save, "Save as…", lambda: app.replace(SaveDialog(app, self.draft)), primary=True)
        ui.button(leave, "Quit anyway", app.quit)
