"""The window itself: each frame takes the events, draws if need be, and lets the machines run."""

import gc
import sys
import time
from collections.abc import Callable, Sequence
from enum import Enum
from functools import partial
from itertools import product
from pathlib import Path

import pygame

from ...draw.sprites import character, sprite
from ...draw.theme import DARK
from ...formats import Reading, Unsettled
from ...machine import run_jobs
from ...maze import DEFAULT_ORDER, MazeError, Order
from ...search import Solver
from ..dialogs.import_dialogs import ask_about, take_outcome
from ..screens import editor
from ..widgets.keys import key_name, key_names, place_name
from ..widgets.ui import Ui
from . import opening
from .app import App
from .display import density, new_window, pixels_per_unit
from .gamepad import Gamepads
from .tab_bar import Shell, open_tab

FRAME_RATE = 60
_SPARE = 0.001  # seconds of a frame that the machines leave unused
_LEAST_BUDGET = 0.002  # seconds that they get however long drawing took
_LAST_WORK = 4  # seconds, after closing, for the stars of a win whose par is not known yet
_THREAD_TURN = 0.0003  # seconds; drawing waits this long for a loading thread, many times a frame
_LONGEST_STEP = 0.1  # seconds; after a stall, animations go on rather than jump
_NO_MEMORY = "This computer has too little free memory for that."
_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)


def open_window(
    tab: str,
    reading: Reading | Unsettled | None = None,
    solvers: Sequence[Solver] | None = None,
    order: Order = DEFAULT_ORDER,
    speed: float | None = None,
    view: Enum | None = None,
) -> int:
    """Run until the user closes it. In place of a maze, `reading` may be a question to ask."""
    window = Window(speed=speed)
    gc.freeze()  # the modules, which would otherwise cost most of a frame now and then
    app = window.app
    app.set_race(solvers or (), order)
    if view:
        app.remember(view)
    for path in filter(None, (solver.file for solver in app.solvers)):
        app.allow_running(path)  # the command line has named it
    show = partial(opening.show_maze, app, tab)
    try:
        if isinstance(reading, Unsettled):
            app.go("home")
            ask_about(app, reading, show)
        elif reading and reading.picture:  # its tiles are shown over it first
            app.go("home")
            app.in_background(lambda: reading, partial(take_outcome, app, show))
        else:
            app.set_maze(reading if solvers else None)  # so that the level can't pick others
            app.go(tab, reading)
        editor.offer_recovery(app)
        clock = pygame.Clock()
        while app.running or not editor.may_quit(app):
            window.frame(clock.tick(FRAME_RATE) / 1000)
    finally:
        window.close()
    return 0


class Window:
    def __init__(self, size: tuple[int, int] | None = None, speed: float | None = None) -> None:
        self.window = new_window(size)
        self.window.set_icon(sprite(character("astar"), 64, DARK.gold))
        pygame.key.set_repeat(350, 35)
        sys.setswitchinterval(_THREAD_TURN)
        self.app = App(self.window, open_tab, speed)
        self.shell = Shell(self.app)
        self._gamepads = Gamepads()
        self._held: set[int] = set()
        self._in_shortcut = False  # on X11, Ctrl with a letter that is not Latin also types it
        self._worked = False  # whether a machine has run since the last picture
        self._is_late = False  # whether the last picture took clearly more than its frame
        self._stale = True  # whether the controls are those of an older state

    def close(self) -> None:
        self.app.close_all()
        self.app.drafts.close()
        self.window.destroy()
        run_jobs(self.app.progress.jobs(), _LAST_WORK)

    def frame(self, seconds: float, budget: float | None = None) -> None:
        """One frame, `seconds` after the last. The machines get `budget`, or what is left of it."""
        app = self.app
        try:
            self._run_frame(min(seconds, _LONGEST_STEP), budget)
            return
        except MazeError as error:  # a refusal from anywhere is a message, and the window stays
            app.toast(str(error), error=True)
            return
        except (MemoryError, pygame.error) as error:
            if isinstance(error, pygame.error) and "memory" not in str(error).lower():
                raise
        # Only here has the error let go of what it held. The screen would fail again each frame.
        app.toast(
            f"{_NO_MEMORY} The maze was closed; your progress and drafts are kept.", error=True
        )
        app.start_over()

    def _run_frame(self, seconds: float, budget: float | None) -> None:
        began, app = time.perf_counter(), self.app
        self._take_events()
        self._attempt(app.deliver_outcome)
        moved = app.screen.update(seconds) or self._worked
        self._age_message(seconds)
        if app.dirty or (moved and not app.screen.touch_up(self._ui())):
            self.draw()
            moved = True
        if moved:
            self.window.flip()
        left = began + 1 / FRAME_RATE - _SPARE - time.perf_counter()
        was_late, self._is_late = self._is_late, left < -1 / FRAME_RATE / 4
        if budget or was_late or not self._is_late:  # one slow picture is not made slower still
            jobs = [*app.screen.jobs(), *app.progress.jobs()]
            self._worked = run_jobs(jobs, budget or max(_LEAST_BUDGET, left))

    def _attempt(self, action: Callable[[], object]) -> None:
        """If it is refused or too large, say so, and leave the screen as it is."""
        try:
            action()
        except MazeError as error:
            self.app.toast(str(error), error=True)
        except MemoryError:
            self.app.toast(_NO_MEMORY, error=True)

    def draw(self) -> None:
        self._stale = False
        self.app.redraw(False)
        self.shell.draw(self._ui())

    def _ui(self) -> Ui:
        app = self.app
        scale = pixels_per_unit(self.window, app.progress.settings.text_scale)
        return Ui(self.window.get_surface(), app.theme.scaled(scale), app.controls)

    def _age_message(self, seconds: float) -> None:
        app = self.app
        if app.message:
            app.message.seconds_left -= seconds
            if app.message.seconds_left <= 0:
                app.clear_toast()
        elif notices := app.progress.take_notices():
            app.toast(" ".join(notices), error=True)

    def _take_events(self) -> None:
        app = self.app
        for raw in pygame.event.get():
            for event in self._gamepads.translate(raw):
                acts = event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.TEXTINPUT)
                if acts and self._stale and self._needs_controls(event):
                    self.draw()
                self._attempt(partial(self._take, event))
                self._stale |= acts or event.type in (pygame.MOUSEBUTTONUP, pygame.DROPFILE)
                app.redraw()

    def _needs_controls(self, event: pygame.Event) -> bool:
        """A second input within one frame must meet the controls as the first has left them."""
        controls = self.app.controls
        keyless = event.type == pygame.MOUSEBUTTONDOWN
        return keyless or controls.focus is not None or not controls.all

    def _take(self, event: pygame.Event) -> None:
        app = self.app
        if hasattr(event, "pos") and event.type in _MOUSE:
            event.pos = tuple(round(axis * density(self.window)) for axis in event.pos)
        self._note(event)
        focused = app.controls.focused
        if event.type == pygame.KEYDOWN:
            self._press(event)
        elif event.type == pygame.TEXTINPUT and focused and focused.write:
            if not self._in_shortcut:
                focused.write(event.text)
        elif app.screen.handle(event):
            return
        elif event.type in _MOUSE:
            app.controls.on_mouse(event)
        elif event.type == pygame.DROPFILE:
            opening.open_file(app, Path(event.file))

    def _note(self, event: pygame.Event) -> None:
        """What the window has to know, whatever the screen makes of it."""
        app = self.app
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            app.quit()
        elif event.type == pygame.KEYDOWN:
            event.repeated = event.key in self._held
            self._held.add(event.key)
            self._in_shortcut = key_name(event).startswith("ctrl+")
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)
            self._in_shortcut = False
        elif event.type == pygame.WINDOWLEAVE:
            app.controls.mouse = (-1, -1)
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            app.set_focused(event.type == pygame.WINDOWFOCUSGAINED)
            self._held.clear()

    def _press(self, event: pygame.Event) -> None:
        """A key goes to the focused control, the screen, the bindings, and last moves the focus."""
        app, names = self.app, key_names(event)
        name, shift = names[0], bool(event.mod & pygame.KMOD_SHIFT)
        if event.repeated and name == "enter":
            return
        if "ctrl+v" in names and not event.repeated and opening.paste_challenge(app):
            return  # even from a dialog or a line of text
        if app.controls.offer_key(name, shift) or app.screen.handle(event):
            return
        if app.screen.moves_by_place and len(name) == 1:
            names.append(place_name(event))
        for meant, binding in product(names, self.shell.bindings()):
            if meant in binding.actions:
                if binding.repeats or not event.repeated:
                    binding.actions[meant]()
                return
        app.controls.navigate(name)
