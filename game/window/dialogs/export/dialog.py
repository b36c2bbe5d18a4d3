"""Choosing the kind of file, its look, its route and its place."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import Rect

from ....draw.layout import cut_bottom, cut_right
from ....draw.race import RaceView
from ....draw.theme import THEMES, Font
from ....export.files import ORIGINAL, export, title_of
from ....export.target import check_target, inputs_of
from ....formats import Reading
from ....search import SOLVERS, Search, Solver
from ...shell.app import App
from ...shell.dialog import Dialog
from ...shell.picture_folder import pictures_folder
from ...widgets.file_list import FileList
from ...widgets.ui import Ui
from .destination import ENDINGS, Destination
from .saving import ExportProgressDialog, filming

_LOOKS = {"Dark": "dark", "Light": "light", "Black on white": "print"}
_VIEWS = {view.title(): view for view in RaceView}
_FORMATS = {"Native: # . S E": "native", "Numeric: 0 1 2 3": "numeric", "X and spaces": "x"}


class LastExport(NamedTuple):
    folder: Path
    ending: str


class ExportDialog(Dialog):
    title = "Export the maze"
    size = (760, 384)

    def __init__(self, app: App, reading: Reading) -> None:
        super().__init__(app)
        self.maze_to_save = reading
        self.look, self.format = ORIGINAL if reading.picture else app.theme.name, "native"
        self.solver: Solver | None = None
        self.view = app.race_view
        last = app.recall(LastExport) or LastExport(pictures_folder(), "png")
        self.file = Destination(last.folder, title_of(reading), last.ending)
        self.replacing: Path | None = None
        """The file that the user has been warned of."""

    @property
    def _looks(self) -> dict[str, str]:
        if self.file.ending == "gif":
            return {name.title(): name for name in THEMES}
        has_original = self.maze_to_save.picture and self.file.ending == "png"
        return {"The picture": ORIGINAL, **_LOOKS} if has_original else _LOOKS

    @property
    def _look(self) -> str:
        return self.look if self.look in self._looks.values() else self.app.theme.name

    @property
    def _needs_route(self) -> bool:
        return self.file.ending == "pdf" or self._look == ORIGINAL

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        row = partial(ui.form_row, room, indent=76)
        ending = self.file.ending
        ui.options(row("Kind"), ENDINGS, ending, self.file.choose_ending)
        if ending == "txt":
            ui.options(row("Format"), _FORMATS, self.format, partial(setattr, self, "format"))
        elif ending == "pdf":
            ui.text("Black on white: the maze on one page, its solution on the next.", row("Look"))
        else:
            ui.options(row("Look"), self._looks, self._look, partial(setattr, self, "look"))
        if ending == "gif":
            ui.options(row("View"), _VIEWS, self.view, partial(setattr, self, "view"))
        else:
            none = "The cheapest" if self._needs_route else "None"
            route = f"As found by {self.solver.label}" if self.solver else none
            ui.stepper(row("Route"), "route", route, self._next_solver)
        self._draw_place(ui, row("Folder"), row("Name"))
        self._draw_buttons(ui, cut_bottom(room, ui.px(40)))

    def _draw_place(self, ui: Ui, folder: Rect, name: Rect) -> None:
        ui.button(cut_right(folder, ui.px(120), ui.px(10)), "Change", self._browse, icon="folder")
        shown, fits = str(self.file.folder), folder.w // ui.width("0", Font.MONO_SMALL) - 2
        ui.text(shown if len(shown) <= fits else "…" + shown[-fits:], folder, Font.MONO_SMALL)
        added = "" if self.file.typed_ending else f".{self.file.ending}"
        ui.text(added, cut_right(name, ui.px(120), ui.px(10)), Font.MONO, ui.theme.muted)
        rename = partial(setattr, self.file, "typed")
        ui.field(name, "File name", self.file.name, rename, self._save, select_all=True)

    def _draw_buttons(self, ui: Ui, room: Rect) -> None:
        path = self.file.path
        warned = self.replacing == path
        button = cut_right(room, ui.px(120), ui.px(10))
        ui.button(button, "Replace" if warned else "Save", self._save, icon="save", primary=True)
        if warned:
            ui.text(f"{path.name} is there already.", room, color=ui.theme.bad, align="midright")

    def _next_solver(self, way: int) -> None:
        known = {solver.name: solver for solver in (*SOLVERS.values(), *self.app.solvers)}
        choices: Sequence[Solver | None] = [None, *known.values()]
        self.solver = choices[(choices.index(self.solver) + way) % len(choices)]

    def _browse(self) -> None:
        folder = self.file.folder
        start = next(filter(os.path.isdir, (folder, *folder.parents)), Path())
        self.app.push(FolderDialog(self.app, start, self.file.choose_folder))

    def _save(self) -> None:
        app, reading, path, ending = self.app, self.maze_to_save, self.file.path, self.file.ending
        self.file.check_name()
        exists = os.path.lexists(path)
        if exists or path.parent != pictures_folder():  # which is made when it is needed
            check_target(path, inputs_of(reading))
        if exists and self.replacing != path:
            self.replacing = path
            return
        app.remember(LastExport(path.parent, ending))
        if ending == "gif":
            app.push(filming(app, reading, path, THEMES[self._look], self.view, asked_by=self))
            return
        solver = self.solver or (SOLVERS["astar"] if self._needs_route else None)
        search = Search(reading.maze, solver, app.order) if solver else None
        job = export(reading, self.format if ending == "txt" else ending, search, self._look)
        app.push(ExportProgressDialog(app, "Exporting", job, search, path, asked_by=self))


class FolderDialog(Dialog):
    title = "Choose a folder"
    size = (680, 520)

    def __init__(self, app: App, start: Path, chosen: Callable[[Path], object]) -> None:
        super().__init__(app)
        self.files, self.chosen = FileList(start), chosen

    def _use(self) -> None:
        self.files.enter(self.files.path)
        self.finish(self.chosen, self.files.folder)

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        button = cut_right(cut_bottom(room, ui.px(40), ui.px(10)), ui.px(170))
        self.files.draw(ui, room)
        ui.button(button, "Use this folder", self._use, icon="check", primary=True)
