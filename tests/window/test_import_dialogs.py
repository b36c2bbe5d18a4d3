"""Files that need a few clicks, dropped on the window."""

import random
from concurrent.futures import Future
from pathlib import Path

import pygame
import pytest
from PIL import Image, ImageOps

from game.draw.canvas import Canvas
from game.draw.theme import DARK
from game.formats import read
from game.window.dialogs.import_dialogs import take_outcome
from game.window.dialogs.import_dialogs.question import ImportQuestion
from game.window.shell import opening
from game.window.widgets import clipboard
from tests.formats.drawing import drawn
from tests.formats.helpers import picture

NO_ENDS = "#####\n#...#\n#...#\n#####\n"
ZEROS = "0 0 0 0 0\n0 2 1 3 0\n0 0 0 0 0\n"


@pytest.fixture
def drop(driver, tmp_path):
    def drop(text):
        (tmp_path / "maze.txt").write_text(text, "utf-8")
        driver.drop(tmp_path / "maze.txt")
        assert isinstance(driver.screen, ImportQuestion)

    return drop


def click_tile(driver, row, col):
    driver.window.draw()
    viewport = driver.screen.viewport
    _, _, tile, left, top = viewport.camera.frame(viewport.rect)
    x, y = viewport.rect.topleft
    driver.click((x + left + (col + 0.5) * tile, y + top + (row + 0.5) * tile))


def opened(driver):
    driver.until(lambda: not isinstance(driver.screen, ImportQuestion))
    return picture(driver.app.reading.maze)


def test_two_clicks_set_the_ends(driver, drop):
    drop(NO_ENDS)
    click_tile(driver, 0, 0)
    assert "wall" in driver.message
    click_tile(driver, 1, 1)
    click_tile(driver, 1, 1)
    assert "a tile each" in driver.message
    driver.click("Undo")
    click_tile(driver, 2, 1)
    click_tile(driver, 1, 3)
    assert opened(driver) == "#####/#..E#/#S..#/#####"
    assert driver.app.reading.path.name == "maze.txt"


def test_the_keyboard_sets_the_ends(driver, drop):
    drop(NO_ENDS)
    driver.press("left", "enter", "up", "right", "right", "space")
    assert opened(driver) == "#####/#..E#/#S..#/#####"


def test_shift_moves_the_cursor_further(driver, drop, monkeypatch):
    drop("#" * 31 + "\n#S" + "." * 28 + "#\n" + "#" * 31)
    monkeypatch.setattr(pygame.key, "get_mods", lambda: pygame.KMOD_LSHIFT)
    driver.press("right")
    assert driver.screen.spot == (1, 25)


def test_one_click_is_enough_where_the_goals_are_marked(driver, drop):
    drop("#######\n#E.S.S#\n#E#####\n")
    click_tile(driver, 1, 5)
    assert opened(driver) == "#######/#E...S#/#E#####"


def test_a_click_may_just_miss_a_tiny_tile(driver, drop):
    rows = ["#" * 301] * 150
    drop("\n".join([*rows, "#S" + "." * 298 + "#", *rows]))
    click_tile(driver, 148, 200)
    opened(driver)
    assert driver.app.reading.maze.goals == {150 * 301 + 200}


def test_escape_leaves_the_current_maze_in_place(driver, drop):
    driver.app.go("race", before := read("#S.E#"))
    screen = driver.screen
    drop(NO_ENDS)
    driver.press("esc")
    assert driver.screen is screen and driver.app.reading is before


def test_enter_takes_the_likely_wall(driver, drop):
    drop(ZEROS)
    driver.press("enter")
    assert opened(driver) == "#####/#S.E#/#####"


@pytest.mark.parametrize("by_tile", [True, False])
def test_picking_the_other_wall(driver, drop, by_tile):
    drop(ZEROS)
    if by_tile:
        click_tile(driver, 1, 2)
    else:
        driver.click("Wall''")
    driver.click("Open")
    assert opened(driver) == "...../.S#E./....."


def test_one_question_leads_to_the_next(driver, drop):
    drop("WWWWWW\nWo...W\nW....W\nWWWWWW\n")
    driver.click("Start''")
    driver.click("Open")
    driver.until(lambda: driver.screen.title == "Click the goal")
    assert len(driver.app.screens) == 2
    click_tile(driver, 2, 4)
    assert opened(driver) == "######/#S...#/#...E#/######"


def test_picking_among_several_grids(driver, drop):
    drop("One\n#####\n#S.E#\n#####\nTwo\n#####\n#E.S#\n#####\n")
    driver.press("down")
    driver.until(lambda: driver.screen.shown == 1)
    assert driver.screen.viewport.board.drawable.start == 8
    driver.press("enter")
    assert opened(driver) == "#####/#E.S#/#####"


@pytest.mark.parametrize(
    ("downs", "maze"),
    [(0, "stairs: everywhere/layer 0/#S.#/####/layer 1/#..#/#E.#"), (1, "#S.#/####/#..#/#E.#")],
)
def test_picking_between_layers_and_one_maze(driver, drop, downs, maze):
    drop("Level 1:\n#S.#\n####\nLevel 2:\n#..#\n#E.#\n")
    driver.press(*["down"] * downs, "enter")
    assert opened(driver) == maze


def test_picking_among_mazes_with_size_lines(driver):
    chosen = []
    (outcome := Future()).set_result(read("#S.E#"))
    take_outcome(driver.app, chosen.append, outcome)
    (outcome := Future()).set_result(read("1 1 2\nSE\n1 1 3\nE.S\n0 0 0\n"))
    take_outcome(driver.app, chosen.append, outcome)
    driver.press("down", "enter")
    driver.until(lambda: len(chosen) == 2)
    assert [picture(reading.maze) for reading in chosen] == ["#S.E#", "E.S"]


def test_symbols_that_the_font_lacks_can_be_told_apart(driver, drop):
    drop("⬛⬛⬛⬛⬛⬛\n⬛S🟢🟢E⬛\n⬛🟢🟢🟢🟢⬛\n⬛⬛⬛⬛⬛⬛\n")
    canvas = Canvas(pygame.Surface((1, 1)), DARK)
    assert [driver.screen.name_of(canvas, symbol) for symbol in "⬛🟢S"] == ["no.1", "no.2", "S"]


@pytest.mark.parametrize("mark", "*X")
def test_an_unknown_border_is_a_likelier_wall_than_a_lone_mark(driver, drop, mark):
    drop(f"WWWWW\nWo.{mark}W\nWWWWW\n")
    assert [symbol for symbol, kind in driver.screen.kinds.items() if kind == "wall"] == ["W"]


def test_enter_takes_the_ends_that_are_filled_in(driver, drop):
    drop(NO_ENDS)
    assert driver.screen.viewport.board.drawable.start == 6
    driver.press("enter")
    assert opened(driver) == "#####/#S..#/#..E#/#####"


def test_the_symbols_that_the_terminal_offers_are_filled_in(driver, drop):
    drop("XXXXX\nP   K\nXXXXX\n")
    driver.press("enter")
    assert opened(driver) == "#####/S...E/#####"


@pytest.fixture
def drop_picture(driver, tmp_path):
    def drop_picture(*sizes, **options):
        image, maze = drawn(random.Random(1), *sizes, **options)
        ImageOps.expand(image, 16, "black" if options else "white").save(tmp_path / "maze.png")
        driver.drop(tmp_path / "maze.png")
        driver.until(lambda: getattr(driver.screen, "underlay", None))
        driver.until(lambda: driver.screen.underlay.picture)
        return maze

    return drop_picture


def test_a_picture_lies_under_its_tiles_until_it_is_confirmed(driver, drop_picture):
    maze = drop_picture(2, 14)
    driver.click("Picture")
    driver.window.draw()
    viewport = driver.screen.viewport
    _, _, tile, left, top = viewport.camera.frame(viewport.rect)
    x, y = viewport.rect.x + left, viewport.rect.y + top
    shown = driver.picture()
    colours = [shown.get_at((x + at * tile, y + at * tile))[:3] for at in (0.5, 1.5)]
    assert max(colours[0]) < 10 and min(colours[1]) > 245
    driver.press("enter")
    assert opened(driver) == maze


def test_the_mazes_of_a_picture_are_listed_and_the_choice_outlasts_a_new_shade(driver, tmp_path):
    (first, _), (second, maze) = (drawn(random.Random(seed), 2, 14) for seed in (1, 2))
    page = Image.new("RGB", (500, 260), "white")
    page.paste(first, (20, 20))
    page.paste(second, (270, 20))
    page.save(tmp_path / "two.png")
    driver.drop(tmp_path / "two.png")
    driver.until(lambda: getattr(driver.screen, "count", 0) == 2)
    driver.press("down")
    driver.press("enter")
    driver.until(lambda: getattr(driver.screen, "underlay", None))
    driver.click("Dark")
    driver.until(lambda: driver.screen.source.options.legend)
    driver.press("enter")
    assert opened(driver) == maze


def test_other_ends_for_a_picture(driver, drop_picture):
    drop_picture(2, 14)
    driver.click("Choose other ends")
    click_tile(driver, 1, 1)
    click_tile(driver, 3, 3)
    opened(driver)
    maze = driver.app.reading.maze
    assert (maze.position(maze.start), maze.goals) == ((1, 1), {3 * maze.cols + 3})


def test_a_doubt_about_the_shade_shows_the_likelier_and_offers_the_other(driver, drop_picture):
    maze = drop_picture(8, 8, marks=True, light=True)
    assert picture(driver.screen.maze) == maze
    driver.click("Dark")
    driver.until(lambda: not driver.screen.underlay.fit.light_walls)


@pytest.mark.parametrize("copied", [str, '"{}"\r\n'.format, Path.as_uri])
def test_pasting_a_path_opens_the_file(driver, tmp_path, monkeypatch, copied):
    (path := tmp_path / "my maze.txt").write_text("#S..E#")
    monkeypatch.setattr(clipboard, "paste", lambda: copied(path))
    opening.paste(driver.app)
    driver.until(lambda: driver.app.reading and driver.app.reading.path == path)
