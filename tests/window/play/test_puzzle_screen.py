"""Keys, switches, ice and holes, and what else a puzzle needs of the screen."""

import pygame
import pytest

from game.machine import run_jobs
from game.maze import Move
from game.play import Progress
from game.play.campaign import ENDING, Campaign
from game.storage.folders import ASSETS
from game.window.dialogs.confirm import ConfirmDialog
from game.window.screens.play.cues import CueKind
from game.window.screens.play.ending import EndingScreen
from game.window.screens.play.live_run import LiveRun
from game.window.screens.play.motion import hunter_at, pieces_at, player_at
from tests.play.stages import played

RINK = "keys: red 0,2\ndoors: red 0,6\nS////..E\n"
CHASE = "hunter: tracker at 0,4\nS....E\n"


def cues_of(picture, moves):
    live = LiveRun(played(picture))
    for move in moves:
        live.press(Move(move))
        for _ in range(90):
            live.update(1 / 60)
    return [cue.what.value for cue in live.cues]


def test_every_cue_has_a_sound():
    assert all((ASSETS / "sounds" / f"{kind}.wav").is_file() for kind in CueKind)


@pytest.mark.parametrize(
    ("picture", "moves", "expected"),
    [
        (RINK, "E", "slide key door"),
        ("keys: red 0,0\ndoors: red 0,2\n.S.E", "E", "locked"),
        ("switches: red 0,1\ngates: red 0,2\nS..E", "EE", "step switch gate step"),
        ("costs: digits\nS5~.E", "EE", "heavy mud"),
        ("layer 0\n...E\n\nlayer 1\nSv##", "E", "step fall land"),
    ],
)
def test_each_piece_is_heard_in_its_turn(picture, moves, expected):
    assert cues_of(picture, moves) == expected.split()


def test_a_slide_is_smooth_and_its_key_is_taken_in_passing():
    run = played(RINK, "E")
    times = [step / 50 for step in range(51)]
    cols = [player_at(run, time).col for time in times]
    assert cols == pytest.approx([5 * time for time in times])
    assert [bool(pieces_at(run, time).keys) for time in (0.3, 0.5)] == [False, True]


def test_the_hunter_waits_for_a_slide_to_end():
    run = played("hunter: simple at 1,0\nS///..E\n.......", "E")
    assert (player_at(run, 0.5).col > 2, hunter_at(run, 0.5).col) == (True, 0)
    assert (player_at(run, 0.9).col, hunter_at(run, 0.9).col > 1) == (4, True)


def test_a_held_key_stops_where_the_slide_does():
    live = LiveRun(played("S///....E"))
    live.press(Move.EAST, key=1)
    for _ in range(120):
        live.update(1 / 60)
        run_jobs(live.jobs(), 0)
    assert live.run.moves == "E"


def test_one_drag_makes_one_slide_and_only_if_it_points_at_the_ice():
    live = LiveRun(played("S////.#\n......E"))

    def drag(*cells):
        for cell in cells:
            live.lead_to(cell)
            live.update(1)
        live.steering.release_mouse()

    drag(2, 3, 2)
    assert live.run.moves == "E"
    drag(7)
    assert live.run.moves == "ESWWWWW"


def test_a_lost_level_says_so_and_goes_back_to_the_last_chance(driver, player, written):
    player.open("layer 0\n....#\n#####\n\nlayer 1\nS.v#E\n#....\n")
    player.walk("EEWW")
    driver.until(lambda: "No way to win from here" in written())
    driver.click("Go back 3 moves")
    assert player.run.moves == "E" and "No way to win from here" not in written()


def test_space_waits_where_the_clock_does_and_nothing_pauses(driver, player):
    screen = player.open(CHASE)
    driver.press("space")
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.frames()
    assert player.run.moves == "." and not screen.live.paused


def test_a_level_left_while_caught_opens_a_move_earlier(driver, player):
    player.open(CHASE)
    player.walk("EE")
    driver.app.go("home")
    assert player.open(CHASE).live.playing and player.run.moves == "E"


def test_n_asks_before_it_leaves_a_campaign_level(driver, player):
    screen = player.open("snail")
    driver.press("n")
    assert isinstance(driver.screen, ConfirmDialog)
    driver.press("enter")
    assert driver.screen is screen
    driver.press("n")
    driver.click("New maze")
    assert driver.screen is not screen and not isinstance(driver.screen, ConfirmDialog)


def test_the_result_stands_beside_the_board_and_lifts_the_fog(driver, player):
    screen = player.open("fog: 1\nS...E\n.....\n.....\n.....\n")
    assert not screen.scene.painter.is_known(15)
    player.win()
    board = driver.app.controls.named("board").rect
    assert screen.scene.painter.is_known(15) and driver.place("Restart")[0] > board.right


def test_the_finale_leads_to_the_ending_and_the_map_does_afterwards(driver, player, written):
    player.open(Campaign().finale.name)
    player.win()
    assert Progress().stars(Campaign().finale.name).finished
    driver.press("enter", "space")
    assert {*ENDING, "The End"} <= set(written())
    driver.press("enter")
    driver.click("The ending")
    assert isinstance(driver.screen, EndingScreen)
