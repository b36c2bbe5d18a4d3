import numpy as np
import pygame
import pytest

from game.formats import Reading
from game.generators import GENERATORS, Generation, Recipe, generate
from game.window.screens.generate import open_generator
from game.window.screens.generate.quick import QuickScreen
from game.window.screens.generate.screen import GeneratorScreen
from game.window.screens.race.screen import RaceScreen
from tests.driver import key_event


@pytest.fixture
def clipboard(monkeypatch):
    held = [""]
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: held[-1])
    monkeypatch.setattr(pygame.scrap, "put_text", held.append)
    return held


def opened(driver, recipe):
    open_generator(driver.app, recipe)
    driver.frames()
    return driver.screen


def racing(driver, recipe):
    driver.app.go("race", Reading(generate(recipe)))
    driver.frames()
    return driver.screen


def same(maze, recipe):
    return np.array_equal(maze.tiles, generate(recipe).tiles)


def tiles_at(recipe, step):
    generation = Generation(recipe)
    while generation.steps < step:
        generation.advance(1)
    return generation.tiles


@pytest.mark.parametrize("name", GENERATORS)
def test_n_carves_a_maze_like_the_last_in_about_two_seconds(driver, name):
    old = Recipe(15, 20, 2, name, mud=0.1, seed=-1)
    racing(driver, old)
    driver.press("n")
    driver.frames(10, 0.1)
    assert isinstance(driver.screen, QuickScreen) and driver.screen.generation.tiles.any()
    driver.until(lambda: isinstance(driver.screen, RaceScreen), 0.05, frames=40)
    new = Recipe.from_header(driver.screen.maze.header)
    assert new.seed != old.seed and new == Recipe(15, 20, 2, name, mud=0.1, seed=new.seed)
    assert same(driver.screen.maze, new) and len(driver.app.screens) == 1


def test_carving_can_be_skipped_or_called_off(driver):
    race = racing(driver, Recipe(9, 9))
    driver.press("n", "n", "esc")
    assert driver.screen is race and driver.app.reading is race.reading
    driver.press("n", "space")
    driver.frames(3)
    assert isinstance(driver.screen, RaceScreen) and driver.screen is not race


@pytest.mark.parametrize(("tab", "then"), [("home", "race"), ("learn", "learn")])
def test_n_comes_back_to_the_tab(driver, tab, then):
    driver.app.go(tab)
    driver.press("n")
    driver.click("Skip")
    driver.until(lambda: not isinstance(driver.screen, QuickScreen))
    assert driver.screen.tab == then and Recipe.from_header(driver.app.reading.maze.header)


def test_pause_and_step_both_ways(driver):
    recipe = Recipe(11, 11)
    screen = opened(driver, recipe)
    driver.press("home")
    for keys, step in ((["right"] * 5, 5), (["left"] * 2, 3), ([], 3)):
        driver.press(*keys)
        driver.frames(3, 0.1)
        assert screen.playback.step == step
        assert np.array_equal(screen.progress_board.generation.tiles, tiles_at(recipe, step))
    driver.press("end")
    driver.until(lambda: screen.playback.at_end)
    last = screen.playback.step
    driver.press("left")
    driver.frames(2)
    assert screen.progress_board.generation.steps == last - 1


def test_keys_within_one_frame_all_count(driver):
    screen = opened(driver, Recipe(11, 11))
    for name in ("home", "right", "right", "right", "left"):
        pygame.event.post(key_event(name))
        pygame.event.post(key_event(name, pygame.KEYUP))
    driver.frames(3)
    assert screen.playback.step == 2


def test_the_speed_holds_and_outlasts_the_maze(driver):
    screen = opened(driver, Recipe(25, 25))
    driver.press("-", "-", "n")
    assert screen.playback.speed == 8
    driver.frames(20, 0.1)
    assert screen.playback.step in (15, 16)


def test_a_finished_maze_leaves_the_window_idle(driver):
    screen = opened(driver, Recipe(11, 11))
    driver.press("end")
    driver.frames(10)
    assert not screen.update(0.1) and not any(job.pending for job in screen.jobs())


@pytest.mark.parametrize("name", GENERATORS)
@pytest.mark.parametrize("size", [(12, 13, 2), (9, 9, 6), (401, 401, 1)])
def test_every_phase_can_be_drawn(driver, name, size):
    small = size[0] < 100
    screen = opened(driver, Recipe(*size, name, density=0.7 if size[2] > 2 else None, mud=0.1))
    pictures = set()
    for share in np.linspace(0.02, 0.98, 7) if small else (0.001, 0.05):
        screen.playback.seek(round(share * screen.playback.length))
        driver.until(lambda: not screen.playback.job().pending)
        board = driver.picture().subsurface(board_rect(screen))
        pictures.add(pygame.image.tobytes(board, "RGB"))
    assert len(pictures) > 1


def test_the_options_make_the_maze_that_the_terminal_makes(driver):
    screen = opened(driver, Recipe(11, 11))
    for control in ("Kruskal", "floors count plus", "Density", "mud"):
        driver.click(control)
    for field, text in (("rows", "14"), ("columns", " 17"), ("seed", "42")):
        driver.click(field)
        driver.press("ctrl+a", "delete")
        driver.type(text)
    recipe = Recipe(14, 17, 2, "kruskal", density=0.35, mud=0.5, seed=42)
    assert screen.recipe == recipe
    driver.click("Race it")
    driver.until(lambda: isinstance(driver.screen, RaceScreen))
    assert same(driver.screen.maze, recipe)


def test_a_bad_size_is_explained_and_keeps_the_maze(driver):
    screen = opened(driver, Recipe(11, 11))
    driver.click("rows")
    driver.type("111111111")
    assert "limit" in screen.options.problem and screen.recipe == Recipe(11, 11)
    driver.press("ctrl+a", "delete")
    assert screen.options.problem == "type a whole number for the rows"


def test_the_size_slider_keeps_the_shape_and_the_limit(driver):
    screen = opened(driver, Recipe(11, 21, 64))
    driver.drag("size", (1000, 0))
    assert (screen.recipe.rows, screen.recipe.cols) == (269, 512)
    driver.drag("size", (0, 0))
    assert (screen.recipe.rows, screen.recipe.cols) == (5, 5)


def test_a_code_is_copied_and_pasted_anywhere(driver, clipboard):
    recipe = Recipe(9, 12, 2, "eller", seed=7)
    opened(driver, recipe)
    driver.click("Copy")
    assert clipboard[-1] == "eller-9x12x2-L50-s7"
    driver.app.go("home")
    driver.press("ctrl+v")
    assert isinstance(driver.screen, GeneratorScreen) and driver.screen.recipe == recipe
    clipboard.append("hello")
    driver.click("Paste")
    assert "no maze code" in driver.message and driver.screen.recipe == recipe


def test_escape_brings_back_the_old_maze(driver):
    race = racing(driver, Recipe(9, 9))
    driver.press("ctrl+n", "2", "end")
    driver.until(lambda: driver.screen.reading)
    driver.press("esc")
    assert driver.screen is race and driver.app.reading is race.reading


@pytest.mark.parametrize("tab", ["home", "play", "race", "learn", "create"])
def test_enter_takes_the_maze_to_the_tab_that_it_was_asked_from(driver, tab):
    driver.app.go(tab)
    screen = opened(driver, Recipe(9, 11, seed=3))
    driver.press("enter")
    driver.until(lambda: driver.screen is not screen)
    assert driver.screen.tab == ("race" if tab == "home" else tab)
    assert same(driver.app.reading.maze, Recipe(9, 11, seed=3))


def test_the_first_maze_is_not_always_the_same(driver):
    seeds = set()
    for _ in range(4):
        driver.app.go("home")
        seeds.add(opened(driver, None).recipe.seed)
    assert len(seeds) > 1


def test_no_maze_is_made_for_the_editor_that_it_would_refuse(driver):
    driver.app.go("create")
    screen = opened(driver, Recipe(5, 1001))
    driver.press("space", "enter")
    assert "up to 501" in driver.message and not screen.playback.finished
    driver.press("esc")
    driver.app.remember(Recipe(5, 1001))
    driver.press("n")
    assert driver.screen.recipe.dimensions == "5 × 501"


def test_typing_replaces_the_number_in_a_field(driver):
    screen = opened(driver, Recipe(25, 25, seed=987))
    for field, text in (("rows", "11"), ("seed", "42"), ("rows", "9")):
        driver.click(field)
        for digit in text:
            driver.type(digit)
    assert screen.recipe == Recipe(9, 25, seed=42)


def test_a_code_can_be_pasted_into_a_field(driver, clipboard):
    screen = opened(driver, Recipe(25, 25))
    clipboard.append("prim-9x11x2-D30-s5")
    driver.click("seed")
    driver.press("ctrl+v")
    assert screen.recipe == Recipe(9, 11, 2, "prim", density=0.3, seed=5)


def test_an_export_in_mid_carving_is_of_the_new_maze(driver):
    racing(driver, Recipe(7, 7))
    screen = opened(driver, Recipe(15, 15))
    driver.press("ctrl+e")
    driver.until(lambda: driver.screen is not screen)
    assert same(driver.screen.maze_to_save.maze, Recipe(15, 15))


def test_the_help_says_where_enter_takes_the_maze(driver):
    screen = opened(driver, Recipe(9, 9))
    assert {binding.label: binding.help for binding in screen.bindings()}["Enter"] == "race it"
    driver.press("enter")
    driver.until(lambda: isinstance(driver.screen, RaceScreen))


def test_the_first_maze_varies_its_ends_and_its_code_says_so(driver):
    driver.app.go("home")
    screen = opened(driver, None)
    assert "-Erandom-" in screen.recipe.code
    driver.click("ends minus")
    assert screen.recipe.ends == "far"


def test_an_outline_is_chosen_and_the_maze_grows_to_show_it(driver):
    screen = opened(driver, Recipe(11, 11))
    driver.click("Rectangle")
    driver.click("Heart")
    assert screen.recipe == Recipe(41, 41, outline="heart")
    driver.click("Heart")
    driver.click("A name, or any short word")
    driver.type("Ada Byron")
    driver.press("enter")
    assert driver.screen is screen and screen.recipe.outline == "text:ADA BYRON"
    driver.drag("size", (0, 0))
    assert (screen.recipe.rows, screen.recipe.cols) == (11, 71)


def test_a_picture_is_dropped_on_the_dialog(driver, tmp_path):
    picture = pygame.Surface((60, 60))
    pygame.draw.circle(picture, "white", (30, 30), 20)
    pygame.image.save(picture, tmp_path / "moon.png")
    screen = opened(driver, Recipe(11, 11))
    driver.click("Rectangle")
    driver.drop(tmp_path / "moon.png")
    driver.press("end")
    driver.until(lambda: screen.reading)
    assert screen.reading.maze.header["outline"] == "picture"
    assert not screen.reading.maze.tiles[0, :4, :4].any()


def board_rect(screen):
    board = screen.progress_board
    return board.tower.room if board.tower.is_shown else board.viewport.rect
