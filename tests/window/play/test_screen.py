import numpy as np
import pygame
import pytest

from game.formats import Reading
from game.machine import result_of
from game.maze import Maze, MazeError
from game.play import Run, prepare_stage
from game.window.screens.play import play_draft, wording
from game.window.screens.play.map import MapScreen
from game.window.screens.play.screen import PlayScreen
from game.window.screens.race.screen import RaceScreen
from tests.driver import key_event
from tests.play.stages import best_run, maze_of

LOOP = """
    #######
    #S....#
    #.###.#
    #...#E#
    #######
"""
TOWER = """
    layer 0
    #####
    #S.<#
    #####
    layer 1
    #####
    #E.>#
    #####
"""


def test_a_level_is_won_by_wasd_and_its_stars_are_saved_at_once(driver, player):
    screen = player.open(LOOP)
    driver.press(*"swddddss")
    driver.until(lambda: player.run.won, seconds=0.01)
    assert not screen.shows_result
    assert driver.app.progress.stars(screen.stage.key) == (True, False, False)
    assert wording.verdict(player.run) == "2 over par."


def test_stairs_change_the_floor_on_show(driver, player):
    screen = player.open(TOWER)
    player.walk("EEU")
    assert screen.scene.viewport.layer == 1
    driver.press("pgdn")
    assert screen.scene.viewport.layer == 0
    player.walk("WW")
    assert player.run.won and screen.scene.viewport.layer == 1


def test_a_controller_dashes_and_takes_the_stairs(driver, player):
    player.open(TOWER)
    driver.post(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_X)
    for name in ("DPAD_RIGHT", "RIGHTSHOULDER", "DPAD_LEFT"):
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            driver.post(kind, button=getattr(pygame, f"CONTROLLER_BUTTON_{name}"))
    driver.until(lambda: player.run.won)
    assert player.run.moves == "EEUWW"


def test_a_click_just_across_a_corner_walks_round(driver, player):
    player.open("""
        ....E
        .S#.#
        ##..#
    """)
    player.walk("NEESSW")
    driver.click(player.point(1, 1))
    driver.until(lambda: player.run.moves == "NEESSW" + "ENNWWS")


def test_a_click_only_walks_over_the_trail(driver, player):
    screen = player.open("snail")
    maze = screen.stage.maze
    driver.click(player.point(*maze.position(min(maze.goals))))
    driver.until(lambda: "trail" in driver.message)
    assert not player.run.turns
    player.walk(best_run(screen.stage.par)[:8])
    driver.click(player.point(*maze.position(maze.start)))
    driver.until(lambda: player.run.now.cell == maze.start)


def test_the_mouse_alone_can_lead_the_figure_and_take_the_stairs(driver, player):
    player.open(TOWER)
    driver.drag(player.point(1, 1), player.point(1, 3))
    driver.until(lambda: player.run.moves == "EE")
    driver.click(player.point(1, 3))
    driver.until(lambda: player.run.moves == "EEU")


@pytest.mark.parametrize("cause", ["focus", "dialog"])
def test_a_race_pauses_and_lets_go_of_held_keys(driver, player, cause):
    screen = player.open("rival: dfs\nS" + "." * 20 + "E\n")
    pygame.event.post(key_event("right"))
    driver.frames(4, 0.1)
    if cause == "focus":
        driver.post(pygame.WINDOWFOCUSLOST)
    else:
        driver.press("f1")
        pygame.event.post(key_event("right", pygame.KEYUP))
        driver.press("esc")
    driver.frames(10, 0.1)
    assert screen.live.paused and player.run.moves == "EE"
    driver.press("enter")
    driver.frames(10, 0.1)
    assert player.run.moves == "EE..."


def test_a_key_held_over_the_finish_picks_nothing(driver, player):
    screen = player.open("S..E\n")
    for _ in range(25):
        pygame.event.post(key_event("right"))
        driver.frames(1, 0.1)
    assert screen.shows_result and driver.app.controls.focus is None


def test_the_agents_can_be_watched_and_esc_comes_back(driver, player):
    screen = player.open(LOOP)
    player.win()
    driver.click("Agents")
    assert isinstance(driver.screen, RaceScreen) and driver.screen.maze is screen.reading.maze
    driver.press("esc")
    assert driver.screen is screen


def test_the_replay_sets_the_counts_side_by_side(driver, player):
    player.open(LOOP)
    player.walk("SNEEEESS")
    driver.press("i")
    driver.until(lambda: driver.screen.playback.at_end)
    you, dfs, bfs, _ = driver.screen.columns
    assert you == (8, 8, 1, 8, 8, 3)
    assert dfs == (7, 7, 0, 6, 6, 1)
    assert bfs == (11, 11, None, 6, 6, 1)


def test_the_ghost_is_the_best_run_so_far(driver, player):
    screen = player.open(LOOP)
    driver.press("b")
    assert "Finish this level once" in driver.message
    player.walk("SNEEEESS")
    driver.until(lambda: screen.shows_result)
    driver.click("Race your best run")
    driver.until(lambda: screen.live.ghost)
    assert (player.run.moves, screen.live.ghost.moves) == ("", "SNEEEESS")
    player.win()
    driver.press("r")
    driver.until(lambda: screen.live.ghost.moves == "EEEESS")


def test_any_solver_can_be_the_rival(driver, player):
    player.open(LOOP)
    driver.press("c")
    driver.click("Dijkstra")
    player.wait_for_level()
    player.win()
    driver.until(lambda: player.run.stage.rival.arrival)
    assert wording.verdict(player.run) == "You beat Dijkstra by 3 ticks. Right on par."


def test_a_dropped_solver_that_fails_says_why(driver, player, tmp_path):
    screen = player.open(LOOP)
    (tmp_path / "mine.py").write_text("def solve(maze):\n    return 1 / 0\n")
    driver.drop_solver(tmp_path / "mine.py")
    driver.until(lambda: driver.screen is not screen)
    live = player.wait_for_level().live
    driver.until(lambda: "ZeroDivisionError" in wording.advice(live)[0])


def test_a_level_left_half_done_opens_where_it_was_until_it_is_restarted(driver, player):
    player.open(LOOP)
    player.walk("EES")
    driver.app.go("play")
    driver.click("Continue")
    player.wait_for_level()
    assert player.run.moves == "EE"
    player.open(LOOP)
    assert player.run.moves == "EE"
    driver.press("r")
    player.open(LOOP)
    assert player.run.moves == ""


def test_a_level_is_saved_while_it_is_played(driver, player):
    player.open(LOOP)
    player.walk("EE")
    driver.until(driver.app.progress.unfinished.latest, frames=60)
    assert driver.app.progress.unfinished.latest().moves == "EE"


def test_nothing_is_kept_of_a_draft(driver, player, user_folder):
    home = driver.screen
    play_draft(driver.app, Reading(maze_of(LOOP)))
    player.wait_for_level()
    player.win()
    driver.press("enter")
    assert driver.screen is home and driver.app.reading is None
    assert not list(user_folder.rglob("*.json"))


def test_a_bad_rule_leaves_the_screen_in_place(driver, player):
    screen = player.open(LOOP)
    with pytest.raises(MazeError, match="rival: nobody"):
        player.open("rival: nobody" + LOOP)
    assert driver.screen is screen


def test_a_maze_with_no_way_out_says_so(driver, player):
    screen = player.open("S.#E\n")
    assert "can't be won" in wording.advice(screen.live)[0]
    driver.press("h")
    driver.until(lambda: "can't be won" in driver.message)


def test_a_maze_that_starts_on_its_goal_is_won(driver, player):
    maze = maze_of(LOOP)
    driver.app.go("play", Reading(maze.with_ends(goals=[maze.start])))
    screen = player.wait_for_level()
    driver.until(lambda: screen.shows_result)
    driver.press("i")
    assert driver.screen.columns[0] == (0, 1, 0, 0, 0, 0)
    driver.press("esc", "enter")
    assert isinstance(driver.screen, MapScreen)


def test_the_camera_keeps_the_player_in_view_on_a_large_maze(driver, player):
    driver.app.go("play", Reading(Maze(np.ones((1, 301, 301), np.uint8), 0, [300])))
    viewport = player.wait_for_level().scene.viewport
    player.type("E" * 120 + "S" * 60)
    for _ in range(20):
        driver.frames(1, 0.05)
        spot = driver.screen.live.player
        assert viewport.rect.collidepoint(player.point(spot.row, spot.col))
    assert spot.row == 60 and viewport.camera.frame(viewport.rect).tile >= 24
    driver.press("0")
    assert viewport.camera.shows_all(viewport.rect)
    driver.press("f")
    assert viewport.camera.frame(viewport.rect).tile >= 24


def test_an_idle_game_comes_to_rest(driver, player):
    screen = player.open(LOOP)
    assert screen.update(0.1)
    for _ in range(300):
        screen.update(0.1)
    assert not screen.update(0.1) and not any(job.pending for job in screen.jobs())


def test_with_reduced_motion_nothing_moves_but_the_figure(driver, player):
    driver.app.progress.change_settings(reduced_motion=True)
    screen = player.open(LOOP)
    before = pygame.image.tobytes(driver.picture().subsurface(screen.scene.viewport.rect), "RGB")
    driver.frames(5, 0.1)
    board = driver.picture().subsurface(screen.scene.viewport.rect)
    assert pygame.image.tobytes(board, "RGB") == before
    player.walk("EEEESS")
    assert screen.shows_result and not screen.scene.effects.sparks.all


def test_a_win_that_is_left_before_par_is_known_keeps_its_stars(driver, player):
    stage = result_of(prepare_stage(maze_of(LOOP)))
    driver.app.show(screen := PlayScreen(driver.app, Run(stage)))
    player.type("EEEESS")
    while not player.run.won:
        driver.window._take_events()
        screen.update(0.1)  # and no jobs, as if the search were a long one
    driver.app.go("race")
    assert stage.par is None and driver.app.progress.stars(stage.key).total == 1
    driver.frames(5)
    assert driver.app.progress.stars(stage.key).total == 3


def test_nothing_lifts_the_fog_of_a_level_until_it_has_been_finished(driver, player):
    screen = player.open("pike")
    for key in ("v", "ctrl+e"):
        driver.app.clear_toast()
        driver.press(key)
        assert driver.screen is screen and "fog" in driver.message
    driver.press("c")
    driver.click("Dijkstra")
    player.wait_for_level()
    driver.press("v")
    assert isinstance(driver.screen, PlayScreen)
    driver.press("ctrl+2")
    assert driver.screen.maze.title != "The Pike"
    player.open("pike")
    player.win()
    driver.press("ctrl+2")
    assert driver.screen.maze.title == "The Pike"


def test_keys_pressed_after_being_caught_pick_nothing_so_enter_takes_it_back(driver, player):
    screen = player.open("hunter: tracker at 0,4\nS....E\n")
    player.walk("EE")
    assert not screen.live.playing
    driver.press("up", "right", "enter")
    assert driver.screen is screen and player.run.moves == "E"


@pytest.mark.parametrize(
    ("level", "listed", "left_out"),
    [
        ("snail", {"dash", "undo"}, {"take the stairs", "wait"}),
        ("spire", {"take the stairs"}, {"wait"}),
        ("skull", {"wait a move"}, {"dash", "take the stairs"}),
        ("two-rakes", {"undo, but not in a race"}, {"undo"}),
    ],
)
def test_the_help_lists_what_the_keys_do_in_this_level(player, level, listed, left_out):
    lines = {binding.help for binding in player.open(level).bindings()}
    assert lines & (listed | left_out) == listed


def test_a_race_that_is_over_cant_be_paused(driver, player):
    player.open("rival: bfs\n" + LOOP.replace("    ", ""))
    player.win()
    driver.window.draw()
    assert driver.app.controls.named("Restart").press
    pause = driver.app.controls.named("Pause")
    assert not (pause and pause.press)
