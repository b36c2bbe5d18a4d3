"""What a screen is to the window, and what all screens share."""

import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

import pygame
from pygame import Rect

from ...draw.race import RaceView
from ...draw.theme import DARK, THEMES, Theme
from ...edit import OpenDrafts
from ...formats import Reading, load
from ...generators import Recipe
from ...machine import Job
from ...maze import DEFAULT_ORDER, MazeError, Order, overridden
from ...play import Progress
from ...search import DEFAULT_RACERS, MOST_LANES, SOLVERS, Solver, racers_named_by
from ..widgets.controls import Controls
from ..widgets.keys import Binding
from ..widgets.ui import Ui
from .toast import Toast

T = TypeVar("T")
FIRST_RACE = "three-ways"


class Screen:
    """It is drawn again after any input, after its jobs have run, and when `update` asks."""

    tab = ""
    """The tab that is lit while it is on show."""
    reading: Reading | None = None
    """The maze on show, if there is one."""
    is_dialog = False
    first_focus: str | None = None
    """The name of the control that has the focus when it opens."""
    moves_by_place = False
    """Whether the keys at the places of W, A, S, D, Q and E move, whatever their letters. A letter
    that this takes away is then found at its own place on a US keyboard."""

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def caption(self) -> str:
        """For the top right of the window."""
        reading = self.reading or self.app.reading
        return describe(reading) if reading else ""

    def bindings(self) -> list[Binding]:
        """Its keys. They come before the window's own."""
        return []

    def handle(self, event: pygame.Event) -> bool:
        """A look at each raw event, before the bindings. Returns whether it is used up."""
        return False

    def take_solver(self, solver: Solver) -> None:
        """A user's solver has been dropped on the window. Unless overridden, it joins the race."""
        self.app.add_solver(solver)
        self.app.go("race")

    def update(self, seconds: float) -> bool:
        """Time has passed while it was on top. Returns whether the picture has changed."""
        return False

    def jobs(self) -> Iterable[Job]:
        """The machines that should get what drawing leaves of this frame."""
        return ()

    def draw(self, ui: Ui, room: Rect) -> None:
        raise NotImplementedError

    def touch_up(self, ui: Ui) -> bool:
        """Only time has passed since the last picture. Returns whether repainting a part of it
        was enough; if not, the screen is drawn afresh."""
        return False

    def covered(self) -> None:
        """Another screen or a dialog comes on top, and gets the input from now on."""

    def close(self) -> None:
        """It leaves for good, perhaps because the window does."""


class App:
    """Screens read its fields, and change them only through its methods."""

    def __init__(
        self,
        window: pygame.Window,
        open_tab: Callable[["App", str, bool], Screen],
        speed: float | None = None,
    ) -> None:
        """`open_tab` makes a tab's screen, and is told whether a maze was chosen for it."""
        self.window, self._open_tab = window, open_tab
        self.progress, self.controls, self.drafts = Progress(), Controls(), OpenDrafts()
        self.screens: list[Screen] = []
        self.reading: Reading | None = None
        """The current maze, which goes along from tab to tab. None until there is one."""
        self.solvers: list[Solver] = [SOLVERS[name] for name in DEFAULT_RACERS]
        self.order: Order = DEFAULT_ORDER
        self.speed = speed
        """Steps a second, if the command line has asked for a speed."""
        self.message: Toast | None = None
        self.dirty = self.running = self.focused = True
        self.fullscreen = False
        self._own_racers: list[Solver] = []  # kept while a level has picked the race
        self._allowed_files: set[Path] = set()
        self._remembered: dict[type, Any] = {}
        self._background: dict[object, tuple[Future[Any], Callable[[Future[Any]], object]]] = {}

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def page(self) -> Screen:
        """The top screen that is no dialog."""
        return next(screen for screen in reversed(self.screens) if not screen.is_dialog)

    @property
    def maze_tab(self) -> str:
        """The tab in which a new maze opens."""
        return "race" if self.page.tab in ("", "home") else self.page.tab

    @property
    def theme(self) -> Theme:
        theme = THEMES.get(self.progress.settings.theme, DARK)
        return theme.for_racers(solver.name for solver in self.solvers)

    @property
    def race_view(self) -> RaceView:
        """The command line or the home screen may have asked for one, without choosing it."""
        return self.recall(RaceView) or self.chosen_race_view

    @property
    def chosen_race_view(self) -> RaceView:
        saved = self.progress.settings.race_view
        return RaceView(saved) if saved in list(RaceView) else RaceView.LANES

    def choose_race_view(self, view: RaceView) -> None:
        self.remember(view)
        self.progress.change_settings(race_view=view.value)

    def go(self, tab: str, reading: Reading | None = None) -> None:
        """Open a tab: on this maze, which becomes the current one, or else as the tab sees fit.

        A level goes over the screen that it came from, and anything else in place of all screens.
        """
        before = self.reading, self.solvers, self._own_racers
        put = self.push if tab == "play" and reading else self.show
        try:
            if reading and reading is not self.reading:
                self._line_up_for(reading)
            self.reading = reading or self.reading
            put(self._open_tab(self, tab, reading is not None))
        except MazeError:
            self.reading, self.solvers, self._own_racers = before
            raise

    def _line_up_for(self, reading: Reading) -> None:
        """A level's `solvers:` line picks the race, for as long as that level is on show."""
        named, own = racers_named_by(reading.maze), self._own_racers or self.solvers
        self.solvers, self._own_racers = named or own, own if named else []

    def show(self, screen: Screen) -> None:
        """Close every screen, and put this one in their place."""
        self.close_all()
        self.push(screen)

    def push(self, screen: Screen) -> None:
        """Put a screen on top. Esc comes back from it."""
        if self.screens:
            self.screen.covered()
        self.screens.append(screen)
        self._switched(screen.first_focus)

    def replace(self, screen: Screen) -> None:
        """Close the top screen, and put this one in its place."""
        self.screens.pop().close()
        self.push(screen)

    def remove(self, screen: Screen) -> None:
        """Close a screen wherever it lies, to make way for one that is about to be pushed."""
        self.screens.remove(screen)
        screen.close()

    def back(self) -> None:
        if len(self.screens) > 1:
            (left := self.screens.pop()).close()
            if left.tab == "play" != self.page.tab:  # the maze on show again is the current one
                self.reading = self.page.reading or self.reading
            self._switched()
        elif self.screen.tab != "home":
            self.go("home")
        else:
            self.set_fullscreen(False)

    def close_all(self) -> None:
        while self.screens:
            self.screens.pop().close()

    def start_over(self) -> None:
        """Let go of every screen and maze, to free their memory, and go home."""
        self.reading = None
        self._remembered.clear()
        while self.screens:
            with suppress(MemoryError):
                self.close_all()
        self.go("home")

    def close_dialogs(self) -> None:
        while self.screen.is_dialog:
            self.back()

    def _switched(self, focus: str | None = None) -> None:
        self.controls.forget()
        self.controls.focus, self.dirty = focus, True

    def set_maze(self, reading: Reading | None) -> None:
        self.reading = reading

    def maze_or(self, level: str) -> Reading:
        """The current maze. If there is none, this built-in level becomes it."""
        self.reading = self.reading or load(level)
        return self.reading

    def set_race(self, solvers: Iterable[Solver] = (), order: Order | None = None) -> None:
        """Change who races, the order in which they try the directions, or both."""
        self.order = order or self.order
        if chosen := list(solvers):
            self.solvers, self._own_racers = chosen, []

    def set_diagonal(self, allowed: bool) -> None:
        """Open the current maze again, with or without diagonal moves, for the same solvers."""
        if reading := self.page.reading:
            self.reading = replace(reading, maze=overridden(reading.maze, diagonal=allowed))
            self.go(self.page.tab, self.reading)

    def add_solver(self, solver: Solver) -> None:
        """It joins the race, in place of the last lane if all are taken."""
        if all(other.name != solver.name for other in self.solvers):
            self.set_race([*self.solvers[: MOST_LANES - 1], solver])

    def allow_running(self, path: Path) -> None:
        self._allowed_files.add(path.resolve())

    def may_run(self, path: Path) -> bool:
        """Whether the user has named this solver's file on the command line, or agreed to it."""
        return path.resolve() in self._allowed_files

    def remember(self, value: object) -> None:
        """Keep something for a screen's next visit. There is room for one value of each class."""
        self._remembered[type(value)] = value

    def recall(self, kind: type[T]) -> T | None:
        return self._remembered.get(kind)

    def toast(self, text: str, *, error: bool = False) -> None:
        """A message at the foot of the window, for as long as it takes to read."""
        self.message, self.dirty = Toast(text, error), True

    def clear_toast(self) -> None:
        self.message, self.dirty = None, True

    def redraw(self, needed: bool = True) -> None:
        self.dirty = needed

    def quit(self, wanted: bool = True) -> None:
        self.running = not wanted

    def set_focused(self, focused: bool) -> None:
        self.focused = focused
        self.progress.refresh()  # another window may have played meanwhile

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen and not self.fullscreen:
            self.window.set_fullscreen(desktop=True)
        elif self.fullscreen and not fullscreen:
            self.window.set_windowed()
        self.fullscreen = fullscreen

    def in_background(
        self, work: Callable[[], T], then: Callable[[Future[T]], object], topic: str = ""
    ) -> None:
        """Read or write a file in a thread. `then` gets the outcome, in a later frame, unless
        later work on the same `topic` has taken its place."""
        outcome: Future[T] = Future()

        def run() -> None:
            try:
                outcome.set_result(work())
            except Exception as error:
                outcome.set_exception(error)

        threading.Thread(target=run, daemon=True).start()
        self._background[topic or outcome] = outcome, then

    @property
    def busy(self) -> bool:
        return bool(self._background)

    def deliver_outcome(self) -> None:
        """Hand on what one piece of background work has come to, if any has ended."""
        for key, (outcome, then) in self._background.items():
            if outcome.done():
                del self._background[key]
                self.dirty = True
                then(outcome)
                return


def describe(reading: Reading) -> str:
    """Such as `Maze 4 · 9 × 10`."""
    maze = reading.maze
    name = maze.title or (reading.path.name if reading.path else reading.name)
    if recipe := Recipe.from_header(maze.header):
        return describe_recipe(recipe, name)
    return f"{name} · {maze.dimensions}" if name else maze.dimensions


def describe_recipe(recipe: Recipe, name: str = "") -> str:
    """Such as `Backtracker · 25 × 25 · seed 87`."""
    return f"{name or recipe.generator.capitalize()} · {recipe.dimensions} · seed {recipe.seed}"
