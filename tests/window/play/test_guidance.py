"""What a level tells a player who is stuck, and where it leads one who has won."""

import pytest

from game.play import Stars
from game.play.campaign import Campaign
from game.window.screens.play import wording
from game.window.screens.play.campaign_screen import WorldDialog
from game.window.screens.play.marks import lanes
from game.window.screens.race.screen import RaceScreen
from tests.play.stages import best_run, played, stage_of
from tests.play.test_campaign import progress_with

GARDEN = Campaign().worlds[0]


def hinted(driver):
    driver.press("h")
    driver.until(lambda: not driver.screen.live.thinking)
    return "".join(turn.move for turn in driver.screen.live.stretch)


def footer(screen):
    return {binding.help for binding in screen.bindings() if binding.hint}


def test_a_second_hint_shows_a_stretch_that_lasts_while_it_is_followed(driver, player):
    live = player.open("great-lawn").live
    assert (hinted(driver), live.hint) == ("", "W")
    assert hinted(driver).startswith("WWW")
    length = len(live.stretch)
    player.walk("W")
    assert len(live.stretch) == length - 1
    player.walk("S")
    assert live.stretch == ()


def test_a_lost_run_is_told_after_a_pause_and_the_tip_stays(driver, player):
    screen = player.open("great-lawn")
    player.walk("E")
    driver.until(lambda: screen.live.watch.last_chance == 0)
    assert not screen.live.says_lost and "go back 1 move" not in footer(screen)
    driver.until(lambda: screen.live.says_lost)
    assert "go back 1 move" in footer(screen)
    driver.click("Go back 1 move")
    driver.frames()
    assert not player.run.turns and not screen.live.says_lost


def test_watching_the_agents_is_a_hint_and_says_so_first(driver, player):
    player.open("snail")
    driver.press("v")
    assert driver.screen.title == "Watch the agents solve it?"
    driver.click("Keep trying")
    assert player.run.hints == 0
    driver.press("v")
    driver.click("Watch them")
    assert isinstance(driver.screen, RaceScreen)
    driver.app.back()
    player.win()
    assert player.run.stars == Stars(True, True, False)


def test_the_agents_are_free_once_the_third_star_is_won(driver, player, user_folder):
    progress_with(user_folder, {"snail": 3})
    driver.app.progress.refresh()
    run = player.open("snail").live.run
    driver.press("v")
    assert isinstance(driver.screen, RaceScreen) and run.hints == 0


@pytest.mark.parametrize(
    ("button", "name"), [("The Marsh", "long-way-round"), ("Bonus level", "butterfly")]
)
def test_the_last_level_of_a_world_leads_to_its_card(driver, player, user_folder, button, name):
    progress_with(user_folder, {level.name: 3 for level in GARDEN.levels[:-1]})
    driver.app.progress.refresh()
    screen = player.open(GARDEN.levels[-1].name)
    player.win()
    assert "next world" in footer(screen)
    driver.click("Next world")
    assert isinstance(driver.screen, WorldDialog)
    assert driver.screen.title == "The Hedge Garden is complete!"
    driver.click(button)
    assert player.wait_for_level().stage.name == name


def test_the_win_that_opens_a_bonus_level_offers_it(driver, player, user_folder):
    progress_with(user_folder, {level.name: 3 for level in GARDEN.levels[1:5]})
    driver.app.progress.refresh()
    player.open("snail")
    player.win()
    driver.click("Play the bonus level")
    assert player.wait_for_level().stage.name == "butterfly"


def test_a_pause_in_a_race_is_not_called_over_par():
    stage = stage_of("rival: bfs\n#########\n#S.....E#\n#########")
    moves = best_run(stage.par)
    assert wording.verdict(played(stage, "E.." + moves[1:])).endswith("Right on par.")
    assert wording.verdict(played(stage, "EW" + moves)).endswith("Your route is 2 over par.")


def test_a_way_that_doubles_back_runs_in_two_lanes():
    out, turn, back, onward = lanes([1, 2, 1, 0])
    assert out == -back != 0 and turn == onward == 0
