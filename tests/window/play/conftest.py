import pygame
import pytest

from game.formats import Reading, load
from game.window.screens.play.screen import PlayScreen
from tests.driver import key_event
from tests.play.stages import best_run, maze_of

KEYS = dict(zip("NESWUD.", ["up", "right", "down", "left", "e", "q", "."], strict=True))


class Player:
    """Plays through the window, by keys."""

    def __init__(self, driver):
        self.driver = driver

    @property
    def run(self):
        return self.driver.screen.live.run

    def open(self, source):
        """A level by its name, or the picture of one."""
        reading = Reading(maze_of(source)) if "\n" in source else load(source)
        self.driver.app.go("play", reading)
        return self.wait_for_level()

    def wait_for_level(self):
        driver = self.driver
        driver.until(lambda: isinstance(driver.screen, PlayScreen) and driver.screen.stage.par)
        return driver.screen

    def type(self, moves):
        """All within one frame."""
        for move in moves:
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(key_event(KEYS[move], kind))

    def walk(self, moves):
        self.type(moves)
        live = self.driver.screen.live
        self.driver.until(lambda: not live.steering.presses and live.figure_time >= self.run.ticks)

    def win(self):
        self.type(best_run(self.run.stage.par))
        self.driver.until(lambda: self.driver.screen.shows_result)

    def point(self, *position):
        """The pixel over a cell."""
        self.driver.window.draw()
        return self.driver.screen.scene.view.point(*position[-2:])


@pytest.fixture
def player(driver):
    return Player(driver)
