"""Drawing in the tower."""

import pygame
import pytest

from game.formats import Reading
from game.maze import Tile
from tests.play.stages import maze_of

FLOORS = "layer 0\nS....\n.....\n.....\n....<\nlayer 1\nE....\n.....\n.....\n....>\n"


@pytest.fixture
def controller(driver):
    driver.app.go("create", Reading(maze_of(FLOORS)))
    driver.frames()
    return driver.screen.controller


def walls(controller):
    return (controller.maze.tiles.ravel() == Tile.WALL).nonzero()[0].tolist()


def test_a_tool_works_on_any_floor_and_a_drag_beside_them_turns(driver, controller):
    driver.press("j")
    scene = controller.view.projection
    driver.drag(scene.center(26), scene.center(28))
    assert (walls(controller), controller.viewport.layer) == ([26, 27, 28], 1)
    x, y = scene.rect.move(-10, 10).topright
    driver.drag((x, y), (x - 100, y))
    assert controller.tower.camera.angle > 30
    assert walls(controller) == [26, 27, 28]


def test_the_cursor_follows_the_turn_which_outlasts_a_new_floor(driver, controller):
    driver.press("j", *"[" * 6, "ctrl+f", "down")
    assert (controller.maze.layers, controller.spot) == (3, (0, 1))


def test_the_small_tower_picks_a_floor(driver, controller):
    x, y = driver.place("floors")
    driver.click((x, y - 30))
    assert controller.viewport.layer == 1


def test_the_small_tower_shows_an_edit_and_its_undo(driver, controller):
    def small():
        driver.until(lambda: driver.screen.analysis.fresh)
        driver.frames(12)
        whole = driver.picture()
        return pygame.image.tobytes(
            whole.subsurface(driver.app.controls.named("floors").rect), "RGB"
        )

    before = small()
    driver.click(controller.view.center(7))
    assert small() != before
    driver.press("z")
    assert small() == before
