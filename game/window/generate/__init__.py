"""Random mazes in the window: a quick one for N, and the screen with all the options."""

from dataclasses import replace

from game.generate import Recipe, fresh_seed
from game.window.app import App
from game.window.generate.quick import QuickScreen
from game.window.generate.screen import GeneratorScreen


def carve_new(app: App) -> None:
    """Carve a maze like the last one, then come back to this tab with it."""
    tab = "race" if app.page.tab in ("", "home") else app.page.tab
    screen = QuickScreen(app, replace(_last_recipe(app), seed=fresh_seed()), tab)
    (app.replace if isinstance(app.screen, QuickScreen) else app.push)(screen)


def open_generator(app: App, recipe: Recipe | None = None) -> None:
    if isinstance(app.screen, GeneratorScreen):
        app.screen.watch(recipe or replace(app.screen.recipe, seed=fresh_seed()))
    else:
        screen = GeneratorScreen(app, recipe or _last_recipe(app))
        (app.replace if isinstance(app.screen, QuickScreen) else app.push)(screen)


def paste_code(app: App, text: str) -> bool:
    """Open the maze for a short code. Returns whether the text was one."""
    if not Recipe.is_code(text):
        return False
    open_generator(app, Recipe.from_code(text))
    return True


def _last_recipe(app: App) -> Recipe:
    """That of the maze on show, or else that of the last random one."""
    if isinstance(app.page, QuickScreen):
        return app.page.recipe
    reading = app.page.reading or app.reading
    return (reading and Recipe.from_header(reading.maze.header)) or app.recipe
