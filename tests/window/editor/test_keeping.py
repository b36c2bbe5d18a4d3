from contextlib import closing

import pygame
import pytest

from game.edit import OpenDrafts
from game.edit.files import levels_folder
from game.edit.reshaping import blank
from game.formats import Reading, load, write
from game.generators import Recipe, generate
from game.maze import MazeError, Tile
from game.window.screens import editor
from game.window.screens.editor.drafts_dialog import DraftsDialog
from game.window.screens.editor.save_dialog import SaveDialog
from tests.edit.test_files import GRID, NUMERIC
from tests.edit.test_open_drafts import work_on
from tests.window.editor.bench import Bench


@pytest.fixture
def bench(driver):
    return Bench(driver)


def left_behind(app):
    """What the next start finds, were this window to end now."""
    app.close_all()
    app.drafts.close()
    with closing(OpenDrafts()) as drafts:
        drafts.look_for_drafts()
        return drafts.unsaved


def drop(driver, tmp_path):
    (path := tmp_path / "other.txt").write_text(GRID)
    driver.drop(path)


def paste(driver, _):
    pygame.scrap.put_text(GRID)
    driver.press("ctrl+v")


def new_maze(driver, _):
    driver.press("n", "space")
    driver.until(lambda: len(driver.app.screens) == 1)


WAYS_OUT = {
    "tab": lambda driver, _: driver.press("ctrl+2"),
    "home": lambda driver, _: driver.click("Home"),
    "open": lambda driver, _: driver.press("o", "enter"),
    "blank": lambda driver, _: driver.press("k", "enter"),
    "quit": lambda driver, _: driver.post(pygame.QUIT),
    "drop": drop,
    "paste": paste,
    "new": new_maze,
}


@pytest.mark.parametrize("way", WAYS_OUT)
def test_no_way_out_loses_even_a_stroke_in_hand(bench, way, tmp_path):
    draft = bench.editor.draft
    bench.hold((2, 2), (2, 3))
    WAYS_OUT[way](bench.driver, tmp_path)
    bench.wait()
    if way != "quit":
        assert getattr(bench.app.page, "draft", None) is not draft
        assert bench.app.drafts.unsaved == [draft]
    (kept,) = left_behind(bench.app)
    assert kept.maze.tiles[0, 2].tolist() == [0, 1, 0, 0, 1, 1, 0]


@pytest.mark.parametrize("way", WAYS_OUT)
def test_looking_leaves_no_draft(bench, way, tmp_path):
    bench.drag((0, 0), (0, 3))  # wall on wall
    bench.driver.press("down", "c", "c", "z")
    WAYS_OUT[way](bench.driver, tmp_path)
    bench.wait()
    assert left_behind(bench.app) == []


def test_the_draft_goes_along_to_other_tabs_and_comes_back_with_its_undo(bench):
    bench.drag((2, 2))
    bench.driver.press("esc", "ctrl+2")
    assert bench.app.page.reading.maze.tiles[0, 2, 2] == Tile.WALL
    bench.driver.press("ctrl+4", "z")
    assert bench.maze.tiles[0, 2, 2] == Tile.FLOOR


def test_a_draft_that_made_way_is_under_drafts_with_its_undo(bench, tmp_path):
    bench.drag((2, 2))
    drop(bench.driver, tmp_path)
    assert "kept under Drafts" in bench.driver.message
    bench.driver.click("Drafts")
    bench.wait()
    bench.driver.click("Carry on")
    assert (bench.maze.tiles[0, 2, 2], bench.editor.draft.can_undo) == (Tile.WALL, True)


def test_discarding_takes_two_presses(bench):
    bench.drag((2, 2))
    bench.driver.press("u")
    bench.driver.click("Discard")
    assert len(bench.app.drafts.unsaved) == 1
    bench.driver.click("Discard")
    assert bench.maze.dimensions == "21 × 25"
    assert left_behind(bench.app) == []


@pytest.mark.parametrize("tab", ["home", "race"])
def test_work_is_offered_at_the_next_start_but_no_race_is_interrupted(driver, tab):
    with closing(OpenDrafts()) as drafts:
        work_on(drafts, "Yesterday's")
    driver.app.go(tab)
    editor.offer_recovery(driver.app)
    driver.until(lambda: not driver.app.busy)
    if tab == "race":
        assert not driver.message
        assert "1 unsaved draft" in driver.app.controls.named("Create").tip
        driver.press("ctrl+4", "u")
    assert isinstance(driver.screen, DraftsDialog)
    driver.press("enter")
    assert driver.screen.draft.maze.title == "Yesterday's"


def test_a_quit_that_would_lose_work_asks_first(bench, user_folder, tmp_path):
    assert editor.may_quit(bench.app)
    user_folder.write_text("a file where the folder should be")
    bench.drag((2, 2))
    bench.driver.press("ctrl+q")
    assert not editor.may_quit(bench.app)
    assert bench.app.running
    bench.driver.frames()
    bench.driver.press("enter")
    bench.driver.type(str(tmp_path / "rescued.txt"))
    bench.driver.press("enter")
    bench.wait()
    assert editor.may_quit(bench.app)
    assert load(str(tmp_path / "rescued.txt")).maze.tiles[0, 2, 2] == Tile.WALL


def test_a_saved_level_is_listed_and_later_saves_ask_nothing(bench):
    driver = bench.driver
    driver.click("Title")
    driver.type("My Level ")
    driver.press("ctrl+s", "enter")
    bench.wait()
    bench.drag((2, 2))
    driver.click("Save")
    bench.wait()
    assert (levels_folder() / "my-level.txt").read_text() == write(bench.maze)
    assert bench.editor.caption == "my-level.txt · 5 × 7 · saved"
    driver.press("o")
    assert driver.screen.levels[0].title == "My Level"
    assert left_behind(bench.app) == []


def test_saving_asks_before_it_replaces_and_enter_does_not(bench, tmp_path):
    driver, other = bench.driver, tmp_path / "other.txt"
    other.write_text("precious")
    driver.press("ctrl+s")
    driver.type(str(other))
    for _ in range(3):
        driver.press("enter")
        bench.wait()
    assert driver.screen.title == "Replace that file?"
    assert other.read_text() == "precious"
    driver.click("Replace it")
    bench.wait()
    assert (other.read_text(), driver.screen) == (write(bench.maze), bench.editor)


def test_a_file_that_cannot_hold_the_draft_leads_to_a_copy(bench, tmp_path):
    (path := tmp_path / "course.txt").write_text(NUMERIC)
    bench.driver.drop(path)
    bench.driver.press("3")
    bench.drag((2, 2))
    bench.driver.press("ctrl+s")
    bench.wait()
    assert isinstance(bench.driver.screen, SaveDialog)
    assert "can't hold mud" in bench.driver.screen.problem
    bench.driver.press("enter")
    bench.wait()
    assert path.read_text() == NUMERIC
    assert "~" in (levels_folder() / "course.txt").read_text()


def test_a_maze_that_is_too_large_leaves_the_draft_in_place(bench):
    big, draft = Reading(generate(Recipe(5, 503))), bench.editor.draft
    with pytest.raises(MazeError, match="up to 501 × 501"):
        bench.app.go("create", big)
    assert bench.editor.draft is draft
    bench.app.go("race", big)
    bench.driver.press("ctrl+4")
    assert (bench.editor.draft, "up to 501 × 501" in bench.driver.message) == (draft, True)
    bench.app.go("create", Reading(blank(501, 501)))
    assert bench.maze.rows == 501


def test_a_double_click_on_discard_loses_nothing(bench):
    bench.drag((2, 2))
    bench.driver.press("u")
    spot = bench.driver.place("Discard")
    bench.driver.click(spot)
    bench.driver.click(spot)
    assert len(left_behind(bench.app)) == 1


def test_opening_a_file_points_to_the_unsaved_work_on_it(bench, tmp_path):
    drop(bench.driver, tmp_path)
    bench.drag((2, 2))
    bench.app.go("create", Reading(blank(7, 7)))
    bench.app.clear_toast()
    drop(bench.driver, tmp_path)
    assert "Your work on other.txt is kept under Drafts" in bench.driver.message


def test_the_seed_is_on_show_for_as_long_as_it_gives_the_draft(driver):
    bench = Bench(driver, generate(Recipe(9, 9, seed=87)))
    assert bench.editor.caption == "9 × 9 · seed 87"
    driver.press("2")
    bench.drag((2, 2))
    assert bench.editor.caption == "9 × 9 · unsaved"


def test_a_name_that_will_not_do_is_explained_beside_its_field(bench):
    bench.driver.press("ctrl+s")
    bench.driver.type("maze1")
    bench.driver.press("enter")
    assert bench.app.screen.problem == "A built-in level is called maze1: choose another name."
