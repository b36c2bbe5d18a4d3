"""Saving the maze as text, a picture or a worksheet, and the race as a film."""

from ....export.files import title_of
from ....formats import Reading
from ....maze import MazeError
from ....search import Race
from ....storage.filenames import free_path
from ...shell.app import App
from ...shell.picture_folder import pictures_folder
from .dialog import ExportDialog
from .saving import ExportProgressDialog


def open_export(app: App) -> None:
    app.push(ExportDialog(app, _on_show(app)))


def film_race(app: App) -> None:
    """It runs a race of its own, so the one on show stays where it is."""
    from ....export.film import film

    reading = _on_show(app)
    path = free_path(pictures_folder(), f"{title_of(reading)} race", "gif")
    race = Race(reading.maze, app.solvers, app.order)
    app.push(
        ExportProgressDialog(
            app, "Filming the race", film(race, title_of(reading), app.theme), race, path
        )
    )


def _on_show(app: App) -> Reading:
    reading = app.page.reading or app.reading
    if reading is None:
        raise MazeError("There is no maze to export yet. Open one with O, or make one with N.")
    return reading
