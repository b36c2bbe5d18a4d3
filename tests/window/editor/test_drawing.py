import pygame
import pytest

from game.edit.reshaping import Blank, blank
from game.edit.revising import rules_of
from game.edit.strokes import Tool
from game.formats import read
from game.maze import Breed, Tile
from game.window.screens.editor import readout
from game.window.screens.race.screen import RaceScreen
from tests.edit.pictures import assert_shows, maze_of
from tests.window.editor.bench import Bench


@pytest.fixture
def bench(driver):
    return Bench(driver)


def shown(bench):
    bench.wait()
    analysis = bench.editor.analysis
    figures = {name: value for name, (value, _) in readout.figures(bench.maze, analysis).items()}
    return readout.verdict(analysis, bench.app.theme)[0], figures


def test_a_fast_drag_carves_a_way_that_can_be_walked(driver):
    bench = Bench(driver, blank(31, 41, Blank.SOLID))
    assert shown(bench)[0] == "No route"
    driver.click("Floor")
    bench.drag((1, 1), (29, 39))
    verdict, figures = shown(bench)
    assert (verdict, figures["Moves"], figures["Loops"]) == ("Solvable", 28 + 38, 0)
    driver.click("Undo (Z)")
    assert shown(bench)[0] == "No route"
    driver.click("Redo (Y)")
    assert shown(bench)[0] == "Solvable"


def test_the_route_changes_before_the_button_is_let_go(bench):
    bench.hold((1, 3), (3, 3))
    assert shown(bench)[0] == "No route"
    bench.driver.press("esc")
    assert (shown(bench)[0], bench.editor.draft.unsaved) == ("Solvable", False)


def test_a_drag_paints_only_where_it_passes_over_the_maze(bench):
    bench.driver.press("3")
    bench.drag((2, 2), (-3, 2), (-3, 4), (2, 4))
    assert_shows(
        bench.maze,
        """
        ##~#~##
        #S~.~.#
        #.~.~.#
        #....E#
        #######
        """,
    )


def test_a_level_by_keyboard_alone(bench):
    driver = bench.driver
    driver.press("right", "right")
    bench.shift("down")
    driver.press("3", "w", "w", "w", "right", "space", "up", "right", "space")
    driver.press("8", "down", "down", "left", "left", "left", "left", "enter")
    driver.press("6", "right", "space", "pgup", "5", "up", "space", "f2")
    driver.type("Keys")
    driver.press("enter", "c", "right", "right")
    bench.wait()
    driver.press("down", "down", "down", "down", "right", "esc")
    assert_shows(
        bench.maze,
        f"""
        title: Keys
        gems: 0,3,1
        rival: bfs
        rival-speed: {rules_of(bench.maze).rival_speed:g}
        pace: 4
        fog: 1
        layer 0
        #######
        #S.#~~#
        #..#~~#
        #.<...#
        #######
        layer 1
        #######
        #.....#
        #.E...#
        #.>...#
        #######
        """,
    )
    figures = shown(bench)[1]
    assert figures["Par"] == 5 + 2
    assert 5 < figures["Rival"] < 10  # a close finish


def test_rules_floors_and_size_by_mouse_alone(bench):
    driver = bench.driver
    for control in ("Size 5 × 7", "More rows", "More rows", "Resize", "Add a floor above (Ctrl+F)"):
        driver.click(control)
    assert (bench.maze.dimensions, bench.editor.controller.viewport.layer) == ("7 × 7 × 2", 1)
    for control in ("Stairs everywhere", "Rules", "Place one"):
        driver.click(control)
    bench.drag((5, 1))
    for control in (
        "hunter plus",
        "hunter speed plus",
        "fog plus",
        "fog on par plus",
        "world plus",
    ):
        driver.click(control)
    driver.click("A tip for the player")
    driver.type("Run ")
    driver.type("now")
    rules = rules_of(bench.maze)
    assert (rules.hunter.breed, rules.hunter.speed) == (Breed.TRACKER, 2)
    assert (rules.fog, rules.allowance, rules.tip) == (1, 0, "Run now")
    assert (bench.maze.stairs_everywhere, bench.maze.header["world"]) == (True, "garden")
    driver.click("Maze")
    driver.click("Remove this floor (X)")
    assert (bench.maze.layers, rules_of(bench.maze).hunter) == (1, None)


def test_a_size_past_the_limit_is_refused_by_name(bench):
    bench.driver.press("ctrl+r")
    bench.driver.click("Rows")
    bench.driver.type("600")
    bench.driver.press("enter")
    assert "up to 501 × 501" in bench.driver.message
    assert bench.maze.rows == 5


def test_undo_turns_to_the_floor_that_it_changes(bench):
    bench.driver.press("ctrl+f")
    bench.drag((2, 2))
    bench.driver.press("pgdn", "ctrl+z")
    assert (bench.editor.controller.viewport.layer, bench.maze.tiles[1, 2, 2]) == (1, Tile.FLOOR)
    bench.driver.press("ctrl+shift+z")
    assert bench.maze.tiles[1, 2, 2] == Tile.WALL


def test_a_piece_that_cannot_be_put_down_says_why(bench):
    bench.driver.press("4")
    bench.drag((2, 2), (3, 5))
    assert "can't share (3,5) with the goal" in bench.driver.message
    assert not bench.editor.draft.unsaved


def test_the_camera_follows_the_cursor(driver):
    bench = Bench(driver, blank(101, 101))
    driver.press(*["ctrl++"] * 4, *["down"] * 30)
    controller = bench.editor.controller
    assert controller.view.tile > 20
    assert controller.view.rect.collidepoint(controller.view.center(controller.cursor))


def test_the_hand_pans_and_paints_nothing(driver):
    bench = Bench(driver, blank(101, 101))
    driver.wheel("board", 5)
    driver.click("Pan")
    target = bench.point(45, 45)
    bench.drag((50, 50), (45, 45))
    assert bench.point(50, 50) == pytest.approx(target, abs=2)
    assert not bench.editor.draft.unsaved


@pytest.mark.parametrize(("key", "tab"), [("v", "race"), ("t", "play")])
def test_one_key_tries_the_draft_and_one_comes_back(bench, key, tab):
    editor = bench.editor
    bench.drag((2, 2))
    bench.driver.press("3", key)
    bench.driver.frames(5)
    assert (bench.app.page.tab, bench.app.page.reading.maze) == (tab, editor.draft.maze)
    assert isinstance(bench.app.page, RaceScreen) == (tab == "race")
    bench.driver.press("esc")
    assert (bench.app.screen, editor.controller.tool, editor.draft.can_undo) == (
        editor,
        Tool.MUD,
        True,
    )


def test_a_bad_rule_can_be_removed(driver):
    bench = Bench(driver, maze_of("rival: nobody\nfog: 2\n#####\n#S.E#\n#####"))
    assert shown(bench)[1]["Par"] == 3
    driver.click("Remove")
    assert bench.maze.header == {"fog": "2"}


def test_the_draft_can_be_copied_as_text(bench):
    bench.drag((2, 2))
    bench.driver.press("ctrl+c")
    assert read(pygame.scrap.get_text()).maze.tiles[0, 2, 2] == Tile.WALL


def test_an_idle_editor_does_no_work(bench):
    bench.drag((2, 2))
    bench.wait()
    assert not bench.editor.update(1)
    assert not any(job.pending for job in bench.editor.jobs())


def test_a_puzzle_by_mouse_alone(bench, written):
    driver = bench.driver
    bench.drag((1, 3), (3, 3))
    for control in ("Door", "Blue"):
        driver.click(control)
    bench.drag((2, 3))
    assert shown(bench)[0] == "Unfinished"
    assert "the blue door has no key" in written()
    driver.click("Try it")
    assert (bench.app.screen, "has no key" in driver.message) == (bench.editor, True)
    driver.click("Key")
    bench.drag((1, 5))
    assert shown(bench)[0] == "Can't be won"
    bench.drag((1, 5), (3, 1))
    verdict, figures = shown(bench)
    assert (verdict, figures["Moves"], figures["Par"]) == ("Solvable", 8, 8)
    driver.click("Erase")
    bench.drag((3, 1), (2, 3), (2, 4))
    driver.hover(bench.point(2, 3))
    driver.press("delete")
    assert bench.maze.header == {}


def test_a_puzzle_by_keyboard_alone(bench):
    bench.driver.press("s", "q", "right", "space", "g", "w", "right", "space")
    bench.driver.press("b", "q", "q", "down", "space", "i", "right")
    bench.shift("right")
    bench.driver.press("5", "w", "up", "space", "c", "down", "down", "down", "right")
    assert_shows(
        bench.maze,
        """
        switches: green 1,2
        open-gates: green 1,3
        visit: all
        costs: digits
        #######
        #S...E#
        #..4//#
        #....E#
        #######
        """,
    )


def test_undo_turns_to_the_floor_of_a_piece(bench):
    bench.driver.press("ctrl+f", "a", "space", "pgdn", "z")
    assert bench.editor.controller.viewport.layer == 1


@pytest.mark.parametrize("key", ["v", "t", "ctrl+1", "ctrl+2", "ctrl+3", "ctrl+e", "ctrl+r"])
@pytest.mark.parametrize("level", ["doors: red 0,1\nS..E", "layer 0\nS<E#\nlayer 1\n.>.v"])
def test_a_half_made_level_survives_every_way_out(driver, level, key):
    bench = Bench(driver, maze_of(f"rival: bfs\n{level}"))
    driver.press("c", "right", "esc")
    draft = bench.editor.draft
    driver.press(key)
    driver.frames(10)
    assert draft in bench.app.drafts.unsaved
