"""Random levels, the daily and Endless, played through the window."""

import shutil
from datetime import date
from itertools import count, repeat
from pathlib import Path

import pygame
import pytest

from game.formats import read
from game.formats.share_code import write_code
from game.machine import CHORE, Status, Task
from game.maze import MazeError
from game.play import Progress, daily, endless
from game.play.daily import Dailies
from game.play.endless import EndlessRecord, EndlessRun
from game.window.screens.play import daily_calendar, daily_screen, open_random_level, random_level
from game.window.screens.play import map as map_screen
from game.window.screens.play.challenge import ChallengeScreen
from game.window.screens.play.daily_calendar import CalendarScreen
from game.window.screens.play.endless_screen import LossDialog
from game.window.screens.play.loading import LoadingScreen
from game.window.screens.play.map import MapScreen
from tests.play.stages import best_run, maze_of

RELEASED = Path(__file__).parents[2] / "play" / "samples" / "version-1-random"
TODAY = date(2026, 12, 31)
PLAIN, HUNTED = "S...E\n", "hunter: tracker at 1,0\nS...E\n.####\n"
RACE = "rival: bfs\nrival-speed: 0.5\nS...E\n"


@pytest.fixture
def deal(monkeypatch):
    """Call it with the level that the daily and Endless are to make."""
    for module in (daily, daily_calendar, daily_screen, map_screen):
        monkeypatch.setattr(module, "today", lambda: TODAY)

    def deal(picture):
        def level():
            yield
            return maze_of(picture)

        for module in (daily, endless):
            monkeypatch.setattr(module, "making", lambda *_: Task(level()))

    deal(PLAIN)
    return deal


def enter(player, way):
    player.driver.app.go("play")
    player.driver.click(way)
    player.driver.press("enter")
    return player.wait_for_level()


def standing():
    return EndlessRecord(Progress()).current()


def test_a_random_level_is_of_the_chosen_kind_and_another_follows(driver, player):
    home = driver.screen
    open_random_level(driver.app)
    for button in ("Gems", "5 to find", "Play"):
        driver.click(button)
    first = player.wait_for_level().stage
    player.walk(best_run(first.par)[:2])
    driver.press("esc")
    driver.click("Continue playing")  # which goes on with it
    assert player.wait_for_level().stage.fingerprint == first.fingerprint
    driver.press("r")
    player.win()
    driver.click("Another")
    second = player.wait_for_level().stage
    assert len(first.rules.gems) == len(second.rules.gems) == 5
    assert first.fingerprint != second.fingerprint
    driver.press("esc")
    assert driver.screen is home


def test_the_next_level_of_endless_is_made_while_this_one_is_played(driver, player, monkeypatch):
    seed = next(
        seed
        for seed in count()
        if {EndlessRun(seed, score).kind.name for score in (0, 1)} == {"gems", "fog"}
    )
    monkeypatch.setattr(endless, "fresh_seed", lambda: seed)
    following = EndlessRun(seed, 1).making()
    enter(player, "Endless")
    driver.until(lambda: following.status is Status.DONE)
    player.win()
    driver.click("Next level")
    assert player.wait_for_level().stage.maze == following.result


def test_a_random_level_is_made_while_its_dialog_is_open(driver, player):
    open_random_level(driver.app)
    driver.click("Fog")
    level = driver.screen.level
    driver.until(lambda: level.status is Status.DONE)
    driver.click("Play")
    assert player.wait_for_level().stage.maze == level.result
    assert level.result.title == "Fog · Haze"


def test_the_wait_says_what_is_being_made_and_esc_ends_it(driver, written, monkeypatch):
    monkeypatch.setattr(random_level, "random_level", lambda *_: (CHORE for _ in repeat(0)))
    driver.app.go("play")
    for button in ("Random level", "Hard", "Play"):
        driver.click(button)
    assert isinstance(driver.screen, LoadingScreen)
    assert "Making a level: Hunter · Hard" in written()
    driver.press("esc")
    assert isinstance(driver.screen, MapScreen)


def test_a_level_that_is_refused_during_the_wait_says_why_and_goes_back(driver, monkeypatch):
    refusals = []

    def level(*_):
        while not refusals:
            yield CHORE
        raise refusals[0]

    monkeypatch.setattr(random_level, "random_level", level)
    driver.app.go("play")
    for button in ("Random level", "Play"):
        driver.click(button)
    assert isinstance(driver.screen, LoadingScreen)
    refusals.append(MazeError("It can't be made."))
    driver.frames(2)
    assert isinstance(driver.screen, MapScreen) and driver.message == "It can't be made."


@pytest.mark.parametrize(
    ("level", "keys", "headline"),
    [
        (PLAIN, "", "Perfect!"),
        (PLAIN, "z", "Three stars!"),
        ("fog: 2\nallowance: 9\n" + PLAIN, "left", "Three stars!"),
    ],
)
def test_a_wasted_move_is_never_perfect(driver, player, written, level, keys, headline):
    player.open(level)
    if keys:
        player.walk("E")
        driver.press(keys)
    player.win()
    assert headline in written()


def test_the_dailys_first_attempt_lasts_through_restarts_and_leaving(driver, player, deal):
    enter(player, "Daily puzzle")
    player.walk("EE")
    driver.press("r")
    player.walk("EE")
    driver.press("z")
    driver.app.go("play")
    driver.click("Continue")
    player.wait_for_level()
    player.walk("WEEEE")
    driver.until(lambda: driver.screen.shows_result)
    driver.press("r")
    player.win()
    driver.click("Copy my result")
    first, second = pygame.scrap.get_text().splitlines()
    assert first == "Mazerace daily 2026-12-31 · Hunter, medium"
    assert second.startswith("★☆☆ 2 over par · 3 moves taken back · 0:0")
    assert Dailies(Progress()).streak(TODAY) == 1


@pytest.mark.parametrize("way", ["Daily puzzle", "Endless"])
@pytest.mark.parametrize(("key", "headline"), [("right", "Three stars!"), ("h", "Well run!")])
def test_a_restart_hides_no_waste_from_the_card(driver, player, deal, written, way, key, headline):
    enter(player, way)
    driver.press(key)
    driver.until(lambda: player.run.ticks or player.run.hints)
    driver.press("r")
    player.win()
    assert headline in written()


def paste_challenge(player, picture):
    pygame.scrap.put_text(write_code(maze_of(picture), "EEEE"))
    player.driver.press("ctrl+v")
    player.driver.until(lambda: not player.driver.app.busy)
    return player.wait_for_level()


@pytest.mark.parametrize(("title", "day"), [("Hunter · Medium", 31), ("Keys · Easy", 29)])
def test_a_friends_daily_is_ones_own_first_attempt_until_it_is_won(player, deal, title, day):
    picture = f"title: {title}\n{PLAIN}"
    deal(picture)
    screen = paste_challenge(player, picture)
    assert screen.stage.name == f"puzzle-2026-12-{day}" and screen.counts
    assert screen.live.ghost is None and player.driver.app.reading is None
    player.win()
    assert paste_challenge(player, picture).live.ghost.moves == "EEEE"


def test_a_challenge_with_only_the_title_of_the_daily_stays_a_challenge(player, deal):
    assert isinstance(
        paste_challenge(player, "title: Hunter · Medium\nS...E\n....."), ChallengeScreen
    )


def test_an_earlier_day_can_be_played_and_adds_nothing_to_the_streak(driver, player, deal, written):
    driver.app.go("play")
    driver.click("Daily puzzle")
    driver.press("right", "down", "left", "enter")  # there is no going past today
    assert player.wait_for_level().stage.name == "puzzle-2026-12-30"
    player.win()
    driver.press("esc")
    assert isinstance(driver.screen, CalendarScreen)
    assert {"Your first attempt", "No streak yet"} <= set(written())
    driver.press(*["pgup"] * 13)
    assert driver.screen.chosen == daily.FIRST_DAY


@pytest.mark.parametrize("way", ["Daily puzzle", "Endless"])
def test_no_solver_shows_the_way_before_the_first_win(driver, player, deal, way):
    screen = enter(player, way)
    pygame.scrap.put_text("before")
    for key in ("v", "c", "ctrl+e", "ctrl+c"):
        driver.press(key)
        assert driver.screen is screen and "Finish this level" in driver.message
    assert driver.app.reading is None and pygame.scrap.get_text() == "before"
    player.win()
    driver.click("Challenge")
    assert read(pygame.scrap.get_text()).challenge == "EEEE"


def test_endless_scores_a_level_once_and_leads_on(driver, player, deal):
    enter(player, "Endless")
    player.win()
    driver.press("r")
    player.win()
    driver.click("Next level")
    assert player.wait_for_level().caption.startswith("Endless · level 2")
    assert standing()[1:3] == (1, 3)


def test_neither_undo_nor_restart_nor_leaving_gives_moves_back(driver, player, deal):
    assert enter(player, "Endless").ticks_left == 26
    player.walk("EE")
    driver.press("r")
    player.walk("EE")
    driver.press("z", "h")
    driver.until(lambda: player.run.hints)
    assert enter(player, "Endless").ticks_left == 26 - 4 - 5 and player.run.moves == "E"
    driver.app.go("play")
    driver.click("Continue")
    assert player.wait_for_level().ticks_left == 17 and standing().lives == 3


@pytest.mark.parametrize(
    ("level", "moves", "cause"),
    [(PLAIN, "EW" * 13, "out of moves"), (HUNTED, ".", "caught"), (RACE, "E", "rival")],
)
def test_three_losses_end_a_run(driver, player, deal, written, level, moves, cause):
    deal(level)
    screen = enter(player, "Endless")
    for lives in (2, 1, 0):
        assert not player.run.turns and screen.ticks_left == 26
        player.type(moves)
        driver.until(lambda: isinstance(driver.screen, LossDialog))
        assert standing().lives == lives and cause in driver.screen.loss.value
        assert ("The run is over" in written()) == (not lives)
        driver.press("esc")
        driver.frames()
    assert isinstance(driver.screen, MapScreen) and Progress().unfinished.latest() is None


@pytest.mark.parametrize("key", ["esc", "z", "r", "ctrl+q"])
def test_a_key_right_after_being_caught_saves_no_life(driver, player, deal, key):
    deal(HUNTED)
    enter(player, "Endless")
    player.type(".")
    driver.frames()
    assert standing().lives == 2  # on disk before the hunter is seen to move
    driver.press(key)
    assert not enter(player, "Endless").live.run.turns and standing().lives == 2


def test_ending_a_run_takes_two_clicks(driver, player, deal):
    enter(player, "Endless")
    player.win()
    driver.app.go("play")
    driver.click("Endless")
    driver.click("Start a new run")
    assert standing().score == 1
    driver.click("Really end this run?")
    assert (standing().score, standing().best) == (0, 1)


def test_what_version_1_stored_is_still_the_players(driver, player, deal, written, user_folder):
    shutil.copytree(RELEASED, user_folder, dirs_exist_ok=True)
    driver.app.go("play")
    driver.click("Daily puzzle")
    assert "2 days in a row" in written()
    driver.click("That day's maze")
    assert len(player.wait_for_level().live.run.moves) == 6
    driver.press("esc", "left")
    driver.click("That day's maze")
    screen = player.wait_for_level()
    driver.press("b")
    driver.until(lambda: screen.live.ghost)
    assert screen.live.ghost.ticks == screen.stage.par.ticks
    driver.app.go("play")
    driver.click("Endless")
    assert "Before Endless had lives, you cleared 2 levels with 6 stars." in written()
    driver.click("Finish level 3")
    assert len(player.wait_for_level().live.run.moves) == 6
    assert not list(user_folder.rglob("*damaged*"))
