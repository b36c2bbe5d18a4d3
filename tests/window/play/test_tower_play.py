"""Playing in the tower."""

import pygame
import pytest

from game.play.view import PlayView
from game.window.screens.play.other_floors import floor_notes, landings

ROOM = "layer 0\n" + ".....\n" * 2 + "..S..\n.....\n....<\nlayer 1\nE....\n" + ".....\n" * 3
ROOM += "....>\n"
STAIRS = "layer 0\nS<..\n....\nlayer 1\n.>v.\n...E\n"
LONG = "layer 0\nS" + "." * 118 + "<\nlayer 1\nE" + "." * 118 + ">\n"


def settle(driver):
    driver.frames(12, 0.1)


def test_several_floors_open_in_the_tower_and_a_choice_lasts(driver, player):
    assert not player.open("S.E\n").scene.tower.is_shown
    assert player.open(ROOM).scene.tower.is_shown
    driver.press("j")
    assert driver.screen.scene.view.is_flat
    assert not player.open(STAIRS).scene.tower.is_shown
    driver.click("Tower view (J)")
    assert not player.open("S.E\n").scene.tower.is_shown
    driver.app.remember(PlayView.TOWER)
    assert player.open("S..E\n").scene.tower.is_shown


@pytest.mark.parametrize("turns", ["", "[", "[[", "]"])
def test_the_arrows_go_the_way_that_they_point_on_the_screen(driver, player, turns):
    scene = player.open(ROOM).scene
    driver.press(*turns)
    settle(driver)
    for key, way in zip("NESW", [(0, -1), (1, 0), (0, 1), (-1, 0)], strict=True):
        before = scene.view.center(player.run.now.cell)
        player.walk(key)
        moved = pygame.Vector2(scene.view.center(player.run.now.cell)) - before
        assert moved.normalize().dot(way) > 0.9


def test_a_drag_never_leaves_it_on_a_diagonal_and_a_restart_keeps_the_turn(driver, player):
    screen = player.open(ROOM)
    x, y = screen.scene.view.rect.move(-30, 30).topright
    driver.drag((x, y), (x - 60, y), (x - 130, y))
    driver.press("r")
    settle(driver)
    assert screen.scene.tower.camera.angle == 66
    assert not player.run.turns


def test_the_right_stick_turns_it_and_its_button_changes_the_view(driver, player):
    tower = player.open(ROOM).scene.tower
    for value in (-30_000, 0):
        driver.post(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_RIGHTX, value=value)
    settle(driver)
    assert tower.quarter_turns == 1
    driver.post(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_RIGHTSTICK)
    driver.frames()
    assert not tower.is_shown


def test_stairs_and_holes_show_where_you_would_land(driver, player, written):
    screen = player.open(STAIRS)
    assert "You land here" not in written()
    player.walk("E")
    assert [way.arrives for way in landings(screen.live)] == [9]
    assert {"You land here", "UP THESE STAIRS"} <= set(written())
    player.walk("USE")
    assert [way.arrives for way in landings(screen.live)] == [2]
    assert "DOWN THAT HOLE" in written()


def test_stairs_warn_of_a_hunter_but_not_through_fog(driver, player, written):
    level = "hunter: simple at 1,0,3\nlayer 0\n<S#.\n##..\nlayer 1\n>...\n###E\n"
    player.open(level)
    player.walk("W")
    assert "Caught here" in written()
    screen = player.open("fog: 1\n" + level)
    player.walk("W")
    assert "Caught here" not in written()
    assert floor_notes(screen.scene.painter) == ["", ""]


def test_the_plan_of_a_floor_in_fog_says_so_until_it_is_seen(player, written):
    player.open("fog: 1\nlayer 0\n<S..\nlayer 1\n>..E\n")
    assert "Not seen yet" in written()
    player.walk("WUD")
    assert "Not seen yet" not in written()


def test_a_click_picks_a_floor_or_walks_back_and_a_drag_leads(driver, player):
    scene = player.open(ROOM).scene
    player.walk("NNWW")
    driver.click(player.point(2, 2))
    driver.until(lambda: player.run.now.cell == 12)
    settle(driver)
    driver.drag(player.point(2, 2), player.point(2, 4))
    driver.until(lambda: player.run.now.cell == 14)
    driver.click(scene.view.projection.center(25 + 12))
    settle(driver)
    assert (scene.tower.camera.focus, player.run.now.cell) == (1, 14)
    player.walk("W")
    settle(driver)
    assert scene.tower.camera.focus == 0


def test_a_click_on_the_figure_takes_the_stairs(driver, player):
    scene = player.open(ROOM).scene
    player.walk("SSEE")
    driver.click(scene.view.upright(player.point(4, 4), scene.view.tile * 1.5))
    driver.until(lambda: player.run.now.cell == 49)


@pytest.mark.parametrize("keys", ["", "j", "["])
def test_the_camera_keeps_the_player_in_view(driver, player, keys):
    scene = player.open(LONG).scene
    driver.press(*keys)
    east = "S" if keys == "[" else "E"
    for moves in (east * 60, east * 59 + "U"):
        player.walk(moves)
        settle(driver)
        assert scene.view.shows(player.run.now.cell)
        assert scene.view.rect.collidepoint(scene.view.center(player.run.now.cell))
        assert scene.view.tile > 25


def test_with_reduced_motion_a_turn_and_a_climb_take_no_time(driver, player):
    driver.app.progress.change_settings(reduced_motion=True)
    camera = player.open(ROOM).scene.tower.camera
    driver.press("[", "pgup")
    assert (camera.angle, camera.focus) == (101, 1)


def test_a_flat_look_at_another_floor_marks_where_you_stand(driver, player, written):
    player.open(ROOM)
    driver.press("j", "pgup")
    assert {"You, 1 floor down", "WHERE YOU STAND"} <= set(written())


def test_a_switch_shows_its_gates_on_another_floor(player, written):
    level = "switches: red 0,0,1\ngates: red 1,0,1\nlayer 0\nS.<\nlayer 1\nE.>\n"
    painter = player.open(level).scene.painter
    assert [(switch.cell, gate.cell) for switch, gate in painter.wires] == [(1, 4)]
    assert "ITS GATES" in written()
