import pytest

from game.draw.themed_board import outer_floor
from game.draw.worlds import WORLD_STYLES
from game.play import Progress
from game.play.campaign import Campaign
from game.storage.folders import ASSETS
from game.window.screens.play.map import MapScreen
from tests.play.stages import best_run, maze_of

CAMPAIGN = Campaign()


def test_one_click_from_home_is_the_first_level_and_enter_leads_on(driver, player):
    driver.click("Play a level")
    assert player.wait_for_level().stage.name == CAMPAIGN.levels[0].name
    player.win()
    driver.press("enter")
    assert player.wait_for_level().stage.name == CAMPAIGN.levels[1].name
    driver.press("esc")
    assert driver.screen.tab == "home"
    driver.click("Play")
    assert driver.screen.caption == "3 of 204 stars"


def test_the_map_works_by_keys_and_a_locked_level_stays_shut(driver, player):
    driver.app.go("play")
    driver.click(CAMPAIGN.levels[4].title)
    assert isinstance(driver.screen, MapScreen) and "Finish The Snail first" in driver.message
    driver.press("right", "right", "enter")
    assert player.wait_for_level().stage.name == CAMPAIGN.levels[2].name


@pytest.mark.parametrize("world", CAMPAIGN.worlds, ids=lambda world: world.name)
def test_a_level_of_each_world_is_played_by_keys_to_three_stars(driver, player, world):
    screen = player.open(world.levels[0].name)
    assert screen.scene.style.name == world.name
    player.win()
    assert Progress().stars(world.levels[0].name).total == 3


def test_a_level_of_the_users_opens_with_its_rules_and_its_world(driver, player, user_folder):
    (user_folder / "levels").mkdir(parents=True)
    (user_folder / "levels" / "own.txt").write_text("world: core\ngems: 0,3\nS.E.\n")
    driver.app.go("play")
    driver.click("Your levels")
    driver.press("enter")
    screen = player.wait_for_level()
    assert (best_run(screen.stage.par), screen.scene.style.name) == ("EEEW", "core")


def test_every_ornament_is_there_and_in_use():
    named = {f"worlds/{name}/scenery" for name in WORLD_STYLES}
    for style in WORLD_STYLES.values():
        named |= {*style.dark.wall_details, *style.dark.floor_details, *style.dark.mud_details}
        named |= {weather.sprite for weather in style.weather}
    folder = ASSETS / "sprites"
    drawn = {path.relative_to(folder).as_posix()[:-4] for path in folder.glob("worlds/*/*.svg")}
    assert drawn == {name for name in named if name.startswith("worlds/")}


def test_only_floor_that_is_walled_out_gives_way_to_the_landscape():
    walled = maze_of("""
        .#####
        .#S.E#
        ..####
    """)
    assert outer_floor(walled)[0].sum(axis=1).tolist() == [1, 1, 2]
    assert not outer_floor(maze_of(".#####\n..S.E#\n..####")).any()
