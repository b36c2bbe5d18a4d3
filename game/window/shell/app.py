"""What the screens share: the stack of screens, the current maze, settings and messages."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import pygame

from ...draw.theme import DARK, THEMES, Theme
from ...edit import Desk
from ...formats import Reading
from ...generate import Recipe
from ...maze import DEFAULT_ORDER, Maze, MazeError, Order
from ...play import Progress
from ...search import DEFAULT_RACERS, MOST_LANES, SOLVERS, Solver
from ..widgets.controls import Controls
from .screen import Dialog, Screen
from .toast import Toast

T = TypeVar("T")

FIRST_RACE = "three-ways"
TABS = {
    "home": "..screens.home",
    "play": "..screens.play",
    "race": "..screens.race",
    "learn": "..screens.learn",
    "create": "..screens.editor",
}
"""Each of these has `open_tab(app, chosen) -> Screen`, and is imported when it is first opened."""


class Bookmark(NamedTuple):
    """Where the last race stood."""

    maze: Maze
    step: int
    speed: float


class App:
    def __init__(self, window: pygame.Window) -> None:
        self.window = window
        self.progress = Progress()
        self.controls = Controls()
        self.screens: list[Screen] = []
        self.reading: Reading | None = None
        """The current maze, which goes along from tab to tab. None until there is one."""
        self.solvers: list[Solver] = [SOLVERS[name] for name in DEFAULT_RACERS]
        self.order: Order = DEFAULT_ORDER
        self.speed: float | None = None
        """Steps a second, if the command line has asked for a speed."""
        self.recipe = Recipe(25, 25)
        """The options of the last random maze."""
        self.desk = Desk()
        """The editor's drafts, which outlive its screen."""
        self.bookmark: Bookmark | None = None
        self.last_export: Path | None = None
        self.opening: Callable[[], Reading] | None = None
        """The reading that was asked for last."""
        self.message: Toast | None = None
        self.dirty = True
        self.running = True
        self.focused = True
        self.fullscreen = False
        self._errands: list[tuple[Future[Any], Callable[[Future[Any]], object]]] = []

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def page(self) -> Screen:
        """The top screen that is no dialog."""
        return next(screen for screen in reversed(self.screens) if not isinstance(screen, Dialog))

    @property
    def maze_tab(self) -> str:
        """The tab in which a new maze opens."""
        return "race" if self.page.tab in ("", "home") else self.page.tab

    @property
    def theme(self) -> Theme:
        return THEMES.get(self.progress.settings.theme, DARK)

    @property
    def caption(self) -> str:
        return describe(self.reading) if self.reading else ""

    def go(self, tab: str, reading: Reading | None = None) -> None:
        """Open a tab: on this maze, which becomes the current one, or else as the tab sees fit."""
        before, self.reading = self.reading, reading or self.reading
        try:
            self.show(import_module(TABS[tab], __package__).open_tab(self, reading is not None))
        except MazeError:
            self.reading = before
            raise

    def show(self, screen: Screen) -> None:
        """Close every screen, and put this one in their place."""
        self.close_all()
        self.push(screen)

    def push(self, screen: Screen) -> None:
        """Put a screen on top. Esc comes back from it."""
        if self.screens:
            self.screen.covered()
        self.screens.append(screen)
        self._switched()

    def replace(self, screen: Screen) -> None:
        """Close the top screen, and put this one in its place."""
        self.screens.pop().close()
        self.push(screen)

    def back(self) -> None:
        if len(self.screens) > 1:
            self.screens.pop().close()
            self._switched()
        elif self.screen.tab != "home":
            self.go("home")
        else:
            self.fullscreen = False

    def close_all(self) -> None:
        while self.screens:
            self.screens.pop().close()

    def _switched(self) -> None:
        self.controls.forget()
        self.dirty = True

    def add_solver(self, solver: Solver) -> None:
        """It joins the race, in place of the last lane if all are taken."""
        if all(other.name != solver.name for other in self.solvers):
            self.solvers = [*self.solvers[: MOST_LANES - 1], solver]

    def toast(self, text: str, *, error: bool = False) -> None:
        """A message at the foot of the window, for as long as it takes to read."""
        self.message = Toast(text, error)
        self.dirty = True

    def in_background(self, work: Callable[[], T], then: Callable[[Future[T]], object]) -> None:
        """Read or write a file in a thread. `then` gets the outcome, in a later frame."""
        outcome: Future[T] = Future()

        def run() -> None:
            try:
                outcome.set_result(work())
            except Exception as error:
                outcome.set_exception(error)

        threading.Thread(target=run, daemon=True).start()
        self._errands.append((outcome, then))

    @property
    def busy(self) -> bool:
        return bool(self._errands)

    def finish_errand(self) -> None:
        if errand := next((errand for errand in self._errands if errand[0].done()), None):
            self._errands.remove(errand)
            self.dirty = True
            errand[1](errand[0])


def describe(reading: Reading) -> str:
    """Such as `Backtracker · 25 × 25 · seed 87`."""
    maze = reading.maze
    recipe = Recipe.from_header(maze.header)
    name = maze.title or (reading.path.name if reading.path else reading.name)
    parts: Sequence[str] = (
        (name or recipe.generator.capitalize(), maze.dimensions, f"seed {recipe.seed}")
        if recipe
        else (name, maze.dimensions)
    )
    return " · ".join(filter(None, parts))
