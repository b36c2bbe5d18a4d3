"""Saving the maze as text, a picture or a worksheet, and the race as a film."""

from game.export.files import title_of
from game.filenames import free_path
from game.formats import Reading
from game.maze import MazeError
from game.search import Race
from game.window.app import App
from game.window.export.dialog import ExportDialog
from game.window.export.saving import Saving
from game.window.pictures import pictures_folder


def open_export(app: App) -> None:
    app.push(ExportDialog(app, _on_show(app)))


def film_race(app: App) -> None:
    """It runs a race of its own, so the one on show stays where it is."""
    from game.export.film import film

    reading = _on_show(app)
    path = free_path(pictures_folder(), f"{title_of(reading)} race", "gif")
    race = Race(reading.maze, app.solvers, app.order)
    app.push(Saving(app, "Filming the race", film(race, title_of(reading), app.theme), race, path))


def _on_show(app: App) -> Reading:
    reading = app.page.reading or app.reading
    if reading is None:
        raise MazeError("There is no maze to export yet. Open one with O, or make one with N.")
    return reading
