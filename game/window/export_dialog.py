"""Saving the maze as text, a picture or a worksheet, and the race as a film."""

import os
import re
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

from pygame import Rect

from game.draw.layout import cut_bottom, cut_left, cut_right, cut_top
from game.draw.theme import THEMES, Font
from game.export.files import export, title_of
from game.export.job import Export
from game.export.target import check_target, inputs_of, save
from game.formats import Reading
from game.machine import Job, State, run_jobs
from game.maze import MazeError
from game.search import SOLVERS, Race, Search, Solver
from game.window.app import App
from game.window.files import FileList
from game.window.screen import Dialog
from game.window.screenshot import pictures_folder
from game.window.ui import Ui

_ENDINGS = {"PNG picture": "png", "SVG picture": "svg", "PDF worksheet": "pdf", "Text": "txt"}
_LOOKS = {"Dark": "dark", "Light": "light", "Black on white": "print"}
_FORMATS = {"Native: # . S E": "native", "Numeric: 0 1 2 3": "numeric", "X and spaces": "x"}
_BUDGET = 0.011  # seconds of each frame for an export
_REDRAW = 0.15  # seconds between two pictures of its progress


def open_export(app: App) -> None:
    app.push(ExportDialog(app, _on_show(app)))


def film_race(app: App) -> None:
    """It runs a race of its own, so the one on show stays where it is."""
    from game.export.film import film

    reading = _on_show(app)
    path = (
        pictures_folder() / f"{_free_name(pictures_folder(), f'{_stem(reading)}-race', 'gif')}.gif"
    )
    race = Race(reading.maze, app.solvers, app.order)
    app.push(Saving(app, "Filming the race", film(race, title_of(reading), app.theme), race, path))


def _on_show(app: App) -> Reading:
    reading = app.page.reading or app.reading
    if reading is None:
        raise MazeError("There is no maze to export yet. Open one with O, or make one with N.")
    return reading


def _stem(reading: Reading) -> str:
    """A name from the title, with nothing in it that a file system could mind."""
    return "-".join(re.findall(r"\w+", title_of(reading).lower()))[:40] or "maze"


def _free_name(folder: Path, stem: str, ending: str) -> str:
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(name for name in names if not os.path.lexists(folder / f"{name}.{ending}"))


class ExportDialog(Dialog):
    title = "Export the maze"
    size = (680, 384)

    def __init__(self, app: App, reading: Reading) -> None:
        super().__init__(app)
        self.maze_to_save = reading
        self.ending, self.look, self.format = "png", app.theme.name, "native"
        self.solver: Solver | None = None
        self.folder = pictures_folder()
        self.typed: str | None = None
        self.replacing: Path | None = None
        """The file that the user has been warned of."""

    @property
    def name(self) -> str:
        suggested = _free_name(self.folder, _stem(self.maze_to_save), self.ending)
        return suggested if self.typed is None else self.typed

    @property
    def path(self) -> Path:
        """A name may be typed with the ending or without, or be a whole path."""
        name = os.path.expanduser(self.name.strip().strip("\"'"))  # noqa: PTH111 (Path's can raise)
        has_ending = name.lower().endswith(f".{self.ending}")
        return self.folder / (name if has_ending else f"{name}.{self.ending}")

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        def row(label: str) -> Rect:
            place = cut_top(room, ui.px(36), ui.px(12))
            ui.text(label, cut_left(place, ui.px(76)), Font.LABEL, ui.theme.muted)
            return place

        self._draw_choice(ui, row("Kind"), "ending", _ENDINGS)
        if self.ending == "txt":
            self._draw_choice(ui, row("Format"), "format", _FORMATS)
        elif self.ending == "pdf":
            ui.text("Black on white: the maze on one page, its solution on the next.", row("Look"))
        else:
            self._draw_choice(ui, row("Look"), "look", _LOOKS)
        none = "The cheapest" if self.ending == "pdf" else "None"
        route = f"As found by {self.solver.label}" if self.solver else none
        ui.stepper(row("Route"), "route", route, self._next_solver)
        self._draw_place(ui, row("Folder"), row("Name"))
        self._draw_buttons(ui, cut_bottom(room, ui.px(40)))

    def _draw_choice(self, ui: Ui, place: Rect, field: str, options: dict[str, str]) -> None:
        values = list(options.values())
        chosen = values.index(getattr(self, field))
        ui.choice(place, list(options), chosen, lambda n: setattr(self, field, values[n]))

    def _draw_place(self, ui: Ui, folder: Rect, name: Rect) -> None:
        ui.button(cut_right(folder, ui.px(120), ui.px(10)), "Change", self._browse, icon="folder")
        shown, fits = str(self.folder), folder.w // ui.width("0", Font.MONO_SMALL) - 2
        ui.text(shown if len(shown) <= fits else "…" + shown[-fits:], folder, Font.MONO_SMALL)
        ui.text(
            f".{self.ending}", cut_right(name, ui.px(120), ui.px(10)), Font.MONO, ui.theme.muted
        )
        ui.field(name, "File name", self.name, partial(setattr, self, "typed"), self._save)

    def _draw_buttons(self, ui: Ui, room: Rect) -> None:
        warned = self.replacing == self.path
        button = cut_right(room, ui.px(120), ui.px(10))
        ui.button(button, "Replace" if warned else "Save", self._save, icon="save", primary=True)
        if warned:
            ui.text(
                f"{self.path.name} is there already.", room, color=ui.theme.bad, align="midright"
            )

    def _next_solver(self, way: int) -> None:
        known = {solver.name: solver for solver in (*SOLVERS.values(), *self.app.solvers)}
        choices: Sequence[Solver | None] = [None, *known.values()]
        self.solver = choices[(choices.index(self.solver) + way) % len(choices)]

    def _browse(self) -> None:
        start = next(filter(os.path.isdir, (self.folder, *self.folder.parents)), Path())
        self.app.push(FolderDialog(self.app, start, partial(setattr, self, "folder")))

    def _save(self) -> None:
        app, reading, path = self.app, self.maze_to_save, self.path
        if not self.name.strip():
            raise MazeError("Type a name for the file.")
        if os.path.lexists(path):
            check_target(path, inputs_of(reading))
            if self.replacing != path:
                self.replacing = path
                return
        solver = self.solver or (SOLVERS["astar"] if self.ending == "pdf" else None)
        search = Search(reading.maze, solver, app.order) if solver else None
        kind = self.format if self.ending == "txt" else self.ending
        job = export(reading, kind, search, THEMES.get(self.look))
        app.push(Saving(app, "Exporting", job, search, path, asked_by=self))


class FolderDialog(Dialog):
    title = "Choose a folder"
    size = (680, 520)

    def __init__(self, app: App, start: Path, chosen: Callable[[Path], object]) -> None:
        super().__init__(app)
        self.files, self.chosen = FileList(start, self._refuse), chosen

    def _refuse(self, path: Path) -> None:
        raise MazeError(f"{path} is no folder.")

    def _use(self) -> None:
        self.chosen(self.files.folder)
        self.app.back()

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        button = cut_right(cut_bottom(room, ui.px(40), ui.px(10)), ui.px(170))
        self.files.draw(ui, room)
        ui.button(button, "Use this folder", self._use, icon="check", primary=True)


class Saving(Dialog):
    """Runs an export within the frame budget, then writes it in the background."""

    size = (460, 196)

    def __init__(
        self,
        app: App,
        title: str,
        job: Export,
        searching: Search | Race | None,
        path: Path,
        asked_by: Dialog | None = None,
    ) -> None:
        super().__init__(app)
        self.title, self.job, self.searching = title, job, searching
        self.path, self.asked_by = path, asked_by
        self._writing = False
        self._since_drawn = 0.0

    def update(self, seconds: float) -> bool:
        """Among `jobs`, it would cause a redraw every frame, and be left with little time."""
        try:
            run_jobs([Job(self.job)], _BUDGET)
        except MazeError:
            self.app.back()
            raise
        if self.job.state is State.DONE and not self._writing:
            self._writing = True
            self.app.in_background(self._write, self._report)
        self._since_drawn += seconds
        return self._since_drawn >= _REDRAW

    def _write(self) -> None:
        contents = self.job.result()
        if self.path.parent == pictures_folder():
            with suppress(OSError):  # saving will say what is wrong
                self.path.parent.mkdir(parents=True, exist_ok=True)
        save(self.path, contents)

    def _report(self, outcome: Future[None]) -> None:
        app = self.app
        if app.screen is self:
            app.back()
        outcome.result()  # a refusal becomes a message, and the choices stay open to mend it
        if app.screen is self.asked_by:
            app.back()
        app.toast(f"Saved as {self.path}")

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        self._since_drawn = 0
        doing = "Writing the file" if self._writing else f"Drawing: {self.job.progress:.0%}"
        if self.searching and self.searching.state is State.RUNNING:
            doing = f"Searching: {self.searching.steps:,} steps"
        ui.text(doing, cut_top(room, ui.px(22), ui.px(8)), color=ui.theme.muted)
        track = cut_top(room, ui.px(8))
        ui.box(track, ui.theme.line, 4)
        ui.box(track.move_to(width=round(track.w * self.job.progress)), ui.theme.gold, 4)
        cancel = cut_right(cut_bottom(room, ui.px(36)), ui.px(110))
        ui.button(cancel, "Cancel", None if self._writing else self.app.back)

    def close(self) -> None:
        if self.searching:
            self.searching.close()
