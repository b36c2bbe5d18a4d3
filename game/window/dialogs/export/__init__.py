"""Saving the maze as text, a picture or a worksheet, and the race as a film."""

from ....draw.race import RaceView
from ....export.files import title_of
from ....formats import Reading
from ....maze import MazeError
from ....storage.filenames import free_path
from ...shell.app import App
from ...shell.picture_folder import pictures_folder
from .dialog import ExportDialog
from .saving import filming


def open_export(app: App) -> None:
    app.push(ExportDialog(app, _on_show(app)))


def film_race(app: App, view: RaceView) -> None:
    reading = _on_show(app)
    path = free_path(pictures_folder(), f"{title_of(reading)} race", "gif")
    app.push(filming(app, reading, path, app.theme, view))


def _on_show(app: App) -> Reading:
    reading = app.page.reading or app.reading
    if reading is None:
        raise MazeError("There is no maze to export yet. Open one with O, or make one with N.")
    return reading
