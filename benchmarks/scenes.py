"""The real window at 1920 × 1080, played by a script: `python -m benchmarks.scenes SCENE ...`."""

import gc
import json
import math
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from game.draw.race import RaceView
from game.formats import load
from game.window.screens.race.screen import RaceScreen
from game.window.shell import opening
from game.window.shell.loop import FRAME_RATE, Window

_SHORTEST_RACE = 120  # frames; a small race is run again and again until it has had them
_VIEW_SECONDS = 6  # in which a racer could explore the whole maze


class Scene:
    def __init__(self, speed: float | None = None) -> None:
        self.window = Window((1920, 1080), speed)
        gc.freeze()  # as `open_window` does
        self.app, self.clock = self.window.app, pygame.Clock()
        self.app.go("race", load("maze4"))
        self.frames: dict[str, list[tuple[float, float]]] = {}
        self.play("warming up", lambda frame: frame < 10)

    @property
    def race(self) -> RaceScreen:
        assert isinstance(self.app.screen, RaceScreen)
        return self.app.screen

    def play(self, name: str, script: Callable[[int], object]) -> None:
        """Frames for as long as the script, which gets their number, returns something true."""
        lengths = self.frames.setdefault(name, [])
        self.clock.tick()
        began, number = time.perf_counter(), 0
        while script(number):
            cpu = time.thread_time()
            self.window.frame(self.clock.tick(FRAME_RATE) / 1000)
            lengths.append((-began + (began := time.perf_counter()), time.thread_time() - cpu))
            number += 1

    def press(self, key: int, mod: int = 0) -> bool:
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=key, mod=mod, unicode=""))
        return True

    def share_of_cpu(self, name: str) -> float:
        began = time.process_time()
        self.play(name, lambda frame: frame < 3 * FRAME_RATE)
        return (time.process_time() - began) / sum(length for length, _ in self.frames[name])


def race(path: str, view: str = RaceView.LANES) -> dict[str, Any]:
    """Open the maze, race to the end at top speed, then zoom, scrub and switch floors."""
    scene = Scene(math.inf)
    scene.app.remember(RaceView(view))
    opening.open_file(scene.app, Path(path))
    scene.play("loading", lambda _: scene.app.busy)
    screen = scene.race

    def racing(frame: int) -> bool:
        if screen.results and frame < _SHORTEST_RACE:
            screen.start_again()
        return not screen.results

    def zooming(frame: int) -> bool:
        screen.viewport.camera.zoom(screen.viewport.rect, 1.12 if frame < 60 else 1 / 1.12)
        scene.app.redraw()
        return frame < 120

    def scrubbing(frame: int) -> bool:
        screen.playback.seek(round(screen.race.steps * (frame * 0.377 % 1)))
        return frame < 60

    scene.play("racing", racing)
    scene.play("zooming", zooming)
    scene.play("scrubbing", scrubbing)
    scene.play(
        "switching floors",
        lambda n: n < 30 and scene.press(pygame.K_PAGEUP if n // 8 % 2 else pygame.K_PAGEDOWN),
    )
    del scene.frames["warming up"]
    return scene.frames


def views(path: str) -> dict[str, Any]:
    """The same race, with its finish, in each view; then again as the mouse turns the tower."""
    scene, reading = Scene(), load(path)
    scene.app.speed = reading.maze.open_cells / _VIEW_SECONDS

    def racing(turns: bool, frame: int) -> bool:
        screen = scene.race
        if turns:
            kind = pygame.MOUSEMOTION if frame > 1 else pygame.MOUSEBUTTONDOWN
            point = 700 + round(500 * math.sin(frame / 60)), 500
            pygame.event.post(pygame.Event(kind, pos=point, button=pygame.BUTTON_LEFT))
        return not screen.results or screen.playback.frame(animated=True).traced < 1

    for name, view in (*((view.value, view) for view in RaceView), ("turning", RaceView.TOWER)):
        scene.app.remember(view)
        scene.app.go("race", reading)
        scene.press(pygame.K_SPACE)
        scene.play(name, partial(racing, name == "turning"))
    del scene.frames["warming up"]
    return scene.frames


def generating(side: str) -> dict[str, Any]:
    """N on a maze of that size, until the race on the new one has begun."""
    from game.formats import Reading
    from game.generators import Recipe, generate

    scene = Scene()
    scene.app.go("race", Reading(generate(Recipe(int(side), int(side)))))
    before = scene.race
    scene.press(pygame.K_n)
    scene.play(
        "generating",
        lambda _: scene.app.screen is before or not isinstance(scene.app.screen, RaceScreen),
    )
    return {"generating": scene.frames["generating"]}


def idle(path: str) -> dict[str, Any]:
    scene = Scene()
    scene.app.go("race", load(path))
    scene.press(pygame.K_SPACE)
    running = scene.share_of_cpu("running")
    scene.press(pygame.K_SPACE)
    scene.play("pausing", lambda frame: frame < 30)
    return {"running": running, "paused": scene.share_of_cpu("paused")}


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))
