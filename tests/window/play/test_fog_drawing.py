"""Fog gives nothing away: two mazes that differ only where nobody has looked are one picture."""

import pygame
import pytest

from game.draw.theme import LIGHT
from game.draw.worlds import WORLD_STYLES
from game.play.view import PlayView

FLOORS = """
    fog: 2
    rival: bfs
    layer 0
    ###############
    #S......{0}....<#
    #.#####{1}#####.#
    #......{0}{1}.....#
    ###############
    layer 1
    ###############
    #{2}...........>#
    #{1}###########.#
    #{3}............#
    ###############
"""


def pixels(driver, player, picture, key):
    driver.app.progress.change_settings(reduced_motion=True)
    player.open(picture)
    driver.press(key)
    whole = driver.picture()
    whole.fill(0, (0, 0, whole.width, 190))  # par, which is no secret
    return pygame.image.tobytes(whole, "RGB")


@pytest.mark.parametrize("view", [PlayView.FLAT, PlayView.TOWER])
@pytest.mark.parametrize("key", ["pgdn", "pgup"])
def test_what_is_unseen_changes_no_pixel(driver, player, key, view):
    driver.app.remember(view)
    one, other = FLOORS.format("~", ".", "E", "."), FLOORS.format("#", "~", ".", "E")
    assert pixels(driver, player, one, key) == pixels(driver, player, other, key)
    clear = [text.replace("fog: 2", "fog: 30") for text in (one, other)]
    assert pixels(driver, player, clear[0], "pgdn") != pixels(driver, player, clear[1], "pgdn")


@pytest.mark.parametrize("world", WORLD_STYLES)
def test_in_the_light_theme_fog_is_clearly_darker_than_the_floor(world):
    fog, floor = WORLD_STYLES[world].fog_color(LIGHT), WORLD_STYLES[world].light.floor
    assert sum(floor[:3]) - sum(fog[:3]) > 3 * 50
