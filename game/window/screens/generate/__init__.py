"""Random mazes in the window: a quick one for N, and the screen with all the options."""

from dataclasses import replace

from ....edit.reshaping import MAX_SIDE
from ....generators import USUAL_RECIPE, Recipe, fresh_seed
from ...shell.app import App, Screen
from .quick import QuickScreen
from .screen import GeneratorScreen


def carve_new(app: App) -> None:
    """Carve a maze like the last one, then come back to this tab with it."""
    tab, recipe = app.maze_tab, replace(_last_recipe(app), seed=fresh_seed())
    if tab == "create":
        recipe = replace(recipe, rows=min(recipe.rows, MAX_SIDE), cols=min(recipe.cols, MAX_SIDE))
    _show(app, QuickScreen(app, recipe, tab, lambda: open_generator(app)))


def open_generator(app: App, recipe: Recipe | None = None) -> None:
    if isinstance(app.screen, GeneratorScreen):
        app.screen.watch(recipe or replace(app.screen.recipe, seed=fresh_seed()))
    else:
        _show(app, GeneratorScreen(app, recipe or _last_recipe(app), app.maze_tab))


def paste_code(app: App, text: str) -> bool:
    """Open the maze for a short code. Returns whether the text was one."""
    if not Recipe.is_code(text):
        return False
    open_generator(app, Recipe.from_code(text))
    return True


def _show(app: App, screen: Screen) -> None:
    (app.replace if isinstance(app.screen, QuickScreen) else app.push)(screen)


def _last_recipe(app: App) -> Recipe:
    """That of the maze on show, or else the last random one's with a new seed."""
    if isinstance(app.page, QuickScreen):
        return app.page.recipe
    reading = app.page.reading or app.reading
    on_show = Recipe.from_header(reading.maze.header) if reading else None
    return on_show or replace(app.recall(Recipe) or USUAL_RECIPE, seed=fresh_seed())
