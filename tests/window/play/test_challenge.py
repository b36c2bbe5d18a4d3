import textwrap

import pygame
import pytest

from game.formats import load, read
from game.formats.share_code import write_code
from game.play import Progress
from game.play.campaign import Campaign
from game.window.screens.play.challenge import ChallengeScreen
from game.window.screens.play.map import MapScreen
from game.window.screens.play.screen import PlayScreen
from tests.play.stages import maze_of

LEVEL = maze_of("title: Two Gems\ngems: 0,2 1,0\nS...\n...E")
SLOW = "SNEEWEES"  # 8 moves; par is 6


def paste(driver, text):
    pygame.scrap.put_text(text)
    driver.press("ctrl+v")
    driver.until(lambda: not driver.app.busy)


def test_a_win_is_copied_with_its_run_and_a_friend_races_it(driver, player, written):
    player.open("title: Two Gems\ngems: 0,2 1,0\nS...\n...E")
    player.walk(SLOW)
    driver.until(lambda: driver.screen.shows_result)
    driver.click("Challenge")
    code = pygame.scrap.get_text()
    assert read(code).challenge == SLOW and "\n" not in code
    driver.app.go("home")
    paste(driver, "Try this:\n" + textwrap.indent(textwrap.fill(code, 20), "> ") + "\nGood luck")
    screen = player.wait_for_level()
    assert screen.live.ghost.moves == SLOW and "To beat: 8" in written()
    driver.press("r")
    assert screen.live.ghost.moves == SLOW
    player.win()
    assert {"You beat your friend by 2!", "Race your friend"} <= set(written())
    driver.press("enter")
    assert read(pygame.scrap.get_text()).challenge == player.run.moves != SLOW
    driver.press("b")  # the player's own run is now the best, and the ghost stays the friend's
    assert screen.live.ghost.moves == SLOW and not player.run.turns


@pytest.mark.parametrize(
    ("tab", "keys"),
    [
        *((tab, ()) for tab in ("home", "play", "race", "learn", "create")),
        ("race", ("ctrl+n",)),
        ("home", (",",)),
        ("create", ("ctrl+s",)),
    ],
)
def test_a_code_opens_in_play_from_any_screen_and_esc_goes_back(driver, player, tab, keys):
    driver.app.go(tab)
    driver.press(*keys)
    driver.frames(3)
    page = driver.app.page
    paste(driver, write_code(LEVEL, SLOW))
    assert isinstance(player.wait_for_level(), ChallengeScreen)
    paste(driver, write_code(LEVEL))
    assert type(player.wait_for_level()) is PlayScreen
    driver.press("esc")
    assert driver.screen is page
    if tab != "play" and page.reading:
        assert driver.app.reading.maze == page.reading.maze


def test_esc_goes_back_to_the_generator_and_levels_never_pile_up(driver, player):
    driver.app.go("play")
    for _ in range(3):
        driver.press("ctrl+n")
        generator = driver.screen
        driver.click("Play it")
        player.wait_for_level()
    assert len(driver.app.screens) == 3
    driver.press("esc")
    assert driver.screen is generator
    driver.press("esc")
    assert isinstance(driver.screen, MapScreen)


@pytest.mark.parametrize("run", ["EEES", "NN", SLOW + "W", "SNEE"])
def test_a_run_that_does_not_win_is_no_score(driver, player, run):
    paste(driver, write_code(LEVEL, run))
    screen = player.wait_for_level()
    assert screen.live.ghost is None and "no score to beat" in driver.message


def test_a_damaged_code_leaves_the_screen_as_it_is(driver):
    driver.press(",")
    dialog, code = driver.screen, write_code(LEVEL, SLOW)
    paste(driver, code[:-9])
    assert driver.screen is dialog and "cut short" in driver.message


def test_a_challenge_left_half_done_keeps_its_ghost_and_spares_the_players_own_try(driver, player):
    name = Campaign().levels[0].name
    player.open(name)
    player.win()
    best = player.run.moves
    driver.press("r")
    player.walk(best[:3])
    paste(driver, write_code(load(name).maze, best))
    player.wait_for_level()
    assert player.run.moves == ""
    player.walk(best[:5])
    driver.app.go("play")
    driver.click("Continue")
    assert player.wait_for_level().friend.moves == best and player.run.moves == best[:5]
    assert Progress().unfinished.latest(name).moves == best[:3]
