"""A seeded monkey at the window: `python -m tests.monkey EVENTS SEED` for a long run."""

import contextlib
import ctypes
import gc
import os
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path
from statistics import median

import pygame

from game.draw.race import RaceView
from game.formats import levels, load, read
from game.window.screens.race.screen import RacePosition, RaceScreen
from game.window.widgets.keys import VIEW_KEY
from tests.driver import Driver, key_event
from tests.mazes import CASES

KEYS = [
    *"abcdefghijklmnopqrstuvwxyz0123456789+-?,.[]",
    *["left", "right", "up", "down", "tab", "enter", "space"] * 6,
    *["esc", "pgup", "pgdn", "home", "end", "backspace", "delete", "shift+tab", "f11", "f12"],
    *["shift+left", "shift+down", "ctrl+left", "ctrl+down", "ctrl++", "ctrl+-", "esc", "esc"],
    *(f"ctrl+{key}" for key in "1234anevscxzyrf"),
]
TEXTS = ["7", "21", "0.5", "maze", "é<&\x1b", "-1", "9" * 30, " "]
PASTES = ["", "S..\n.#.\n..E", "###\n#.#\n###", "nonsense", "prim-21x31x2-l50-m10-s4821"]
MOST_GROWTH = 1.05  # which pictures happen to be kept moves memory by a few percent
SIZES = [(1024, 768), (1024, 600), (1920, 1080), (1280, 800), (1024, 1100), (2000, 768)]


class Monkey:
    """It works in `folder`, and whatever it saves stays there."""

    def __init__(self, driver, seed, folder):
        self.driver, self.rng, self.folder = driver, random.Random(seed), folder
        self.seen = Counter()
        sources = [*CASES.rglob("*.txt"), *(level.path for level in levels())]
        self.files = [folder / "missing.txt", folder]
        for number, source in enumerate(sorted(sources)):
            self.files.append(folder / f"{number}-{source.name}")
            self.files[-1].write_bytes(source.read_bytes())

    def point(self):
        controls = self.driver.app.controls.all
        room = self.driver.window.window.get_surface().get_rect()
        if controls and self.rng.random() < 0.85:
            room = self.rng.choice(controls).rect
        return room.x + self.rng.randint(0, room.w), room.y + self.rng.randint(0, room.h)

    def key(self):
        name = self.rng.choice(KEYS)
        if name == "ctrl+v":
            pygame.scrap.put_text(self.rng.choice(PASTES))
        pygame.event.post(key_event(name))
        if self.rng.random() < 0.95:
            pygame.event.post(key_event(name, pygame.KEYUP))

    def click(self, moves=0):
        button, point = self.rng.choice([1] * 8 + [2, 3]), self.point()
        self.driver.post(pygame.MOUSEBUTTONDOWN, pos=point, button=button)
        for _ in range(moves):
            point = self.hover()
        if self.rng.random() < 0.97:
            self.driver.post(pygame.MOUSEBUTTONUP, pos=point, button=button)

    def hover(self):
        point = self.point()
        self.driver.post(pygame.MOUSEMOTION, pos=point, rel=(0, 0), buttons=(0, 0, 0))
        return point

    def win(self):
        """Chance alone never reaches a flag, nor the screens behind it."""
        self.driver.app.go("play", read("#####\n#SE.#\n#####"))
        self.driver.frames(3)
        self.driver.press("right")
        self.driver.frames(20, 0.1)
        self.driver.press(self.rng.choice("iiv,"))

    def visit_view(self):
        """Any level, in any view of a race, or in either view of another tab."""
        app, tab = self.driver.app, self.rng.choice(["race"] * 3 + ["play", "learn", "create"])
        app.remember(self.rng.choice(list(RaceView)))
        app.go(tab, load(self.rng.choice(levels()).name))
        self.driver.frames(2)
        if tab != "race":
            self.driver.press(VIEW_KEY)

    def act(self):
        rng, post = self.rng, self.driver.post
        focus = (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED)
        acts = {
            self.key: 55,
            self.click: 25,
            lambda: self.click(3): 6,
            self.hover: 4,
            self.win: 0.2,
            self.visit_view: 0.6,
            lambda: post(pygame.MOUSEWHEEL, x=0, y=rng.randint(-6, 6)): 4,
            lambda: post(pygame.TEXTINPUT, text=rng.choice(TEXTS)): 3,
            lambda: post(pygame.DROPFILE, file=str(rng.choice(self.files))): 1,
            lambda: post(rng.choice(focus)): 0.5,
            lambda: setattr(self.driver.window.window, "size", rng.choice(SIZES)): 0.3,
        }
        rng.choices(list(acts), list(acts.values()))[0]()

    def run(self, events):
        with contextlib.chdir(self.folder), _saving_only_in(self.folder):
            for _ in range(events):
                self.act()
                if self.rng.random() < 0.6:
                    self.driver.window.frame(self.rng.choice([0.016, 0.1]), budget=0.002)
                    screen = self.driver.screen
                    self.seen[type(screen).__name__] += 1
                    if isinstance(screen, RaceScreen):
                        self.seen[screen.pane.view.value] += 1
            self.driver.until(lambda: not self.driver.app.busy)


@contextlib.contextmanager
def _saving_only_in(folder):
    """A monkey in a file list can wander anywhere, so everywhere else is read-only to it."""
    roots = (folder.resolve(), Path(os.environ["MAZERACE_HOME"]).resolve())
    open_file = Path.open

    def guarded(path, mode="r", *rest, **named):
        if set(mode) & set("wxa+") and not any(map(path.resolve().is_relative_to, roots)):
            raise PermissionError(13, "Permission denied", str(path))
        return open_file(path, mode, *rest, **named)

    Path.open = guarded
    try:
        yield
    finally:
        Path.open = open_file


def megabytes_at_rest(app):
    """The memory on the home screen, with no maze and no draft: those are the user's to keep."""
    app.go("home")
    app.set_maze(None)
    app.remember(RacePosition(None, 0, 0))
    for draft in [*app.drafts.unsaved, *filter(None, [app.drafts.current])]:
        app.drafts.discard(draft)
    gc.collect()
    ctypes.CDLL(None).malloc_trim(0)  # or pages that are free would count too
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def main(events, seed):
    """It fails if the second half of the run needs more memory than the first."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(MAZERACE_HOME=f"{folder}/home", SDL_AUDIODRIVER="dummy")
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        driver = Driver()
        driver.app.go("home")
        monkey, sizes = Monkey(driver, seed, Path(folder)), []
        for tenth in range(1, 11):
            monkey.run(events // 10)
            driver.window.window.size = SIZES[0]
            driver.frames(1)
            sizes.append(megabytes_at_rest(driver.app))
            done, objects = tenth * events // 10, len(gc.get_objects())
            print(f"{done:,} events: {sizes[-1]:.0f} MB, {objects:,} objects", flush=True)
        driver.window.close()
    growth = median(sizes[5:]) / median(sizes[:5])
    print(f"{dict(monkey.seen)}\nThe second half took {growth:.2f} of the first's memory.")
    return int(growth > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
