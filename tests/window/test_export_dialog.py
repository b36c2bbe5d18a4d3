import pygame
import pytest
from PIL import Image

from game.cli import main
from game.formats import load
from game.machine import Status
from game.maze import MazeError
from game.window.dialogs.export.dialog import ExportDialog
from game.window.dialogs.export.saving import ExportProgressDialog
from game.window.screens.race.screen import RaceScreen


@pytest.fixture
def pictures(user_folder):
    return user_folder / "pictures"


def export_from_race(driver, source="maze1"):
    driver.app.go("race", load(str(source)))
    driver.press("ctrl+e")
    assert isinstance(driver.screen, ExportDialog)


def name_it(driver, name):
    driver.click("File name")
    driver.press("ctrl+a", "delete")
    driver.type(str(name))


def wait(driver):
    driver.until(lambda: not isinstance(driver.screen, ExportProgressDialog))


def test_enter_saves_a_picture_and_says_where_and_the_next_gets_a_new_name(driver, pictures):
    for name in ("maze-1-simple.png", "maze-1-simple-2.png"):
        export_from_race(driver)
        driver.press("enter")
        wait(driver)
        assert driver.message == f"Saved as {pictures / name}"
        assert (pictures / name).read_bytes().startswith(b"\x89PNG")
        assert isinstance(driver.screen, RaceScreen)


@pytest.mark.parametrize(
    ("clicks", "name", "words"),
    [
        (["Text", "Numeric: 0 1 2 3", "route plus"], "a.txt", "--format numeric --solver dfs"),
        (["SVG picture", "Black on white"], "a.svg", "--look print"),
        (["PDF worksheet"], "a.pdf", ""),
    ],
)
def test_it_writes_what_the_command_writes(driver, tmp_path, clicks, name, words):
    export_from_race(driver)
    for button in clicks:
        driver.click(button)
    name_it(driver, tmp_path / "a")
    driver.click("Save")
    wait(driver)
    theirs = tmp_path / f"command-{name}"
    assert main(["export", "maze1", "-o", str(theirs), *words.split()]) == 0
    assert (tmp_path / name).read_bytes() == theirs.read_bytes()


def test_it_asks_before_it_replaces_a_file(driver, tmp_path):
    old = tmp_path / "old.txt"
    old.write_text("homework")
    export_from_race(driver)
    driver.click("Text")
    name_it(driver, old)
    driver.click("Save")
    driver.frames(3)
    assert old.read_text() == "homework"
    driver.click("Replace")
    wait(driver)
    assert old.read_text().startswith("title: Maze 1")


def test_it_never_replaces_the_mazes_own_file(driver, tmp_path):
    own = tmp_path / "own.txt"
    own.write_text("2 0 3 1\n")
    export_from_race(driver, own)
    driver.click("Text")
    name_it(driver, own)
    driver.press("enter", "enter")
    assert "the input itself" in driver.message
    assert own.read_text() == "2 0 3 1\n"


@pytest.mark.parametrize(("name", "cause"), [("a", "only square mazes"), (" ", "Type a name")])
def test_after_a_refusal_the_choices_are_still_there(driver, name, cause):
    export_from_race(driver)
    driver.click("Text")
    driver.click("X and spaces")
    name_it(driver, name)
    driver.click("Save")
    wait(driver)
    assert cause in driver.message
    assert isinstance(driver.screen, ExportDialog)


@pytest.mark.parametrize("name", ["no/such/folder", "a" * 300])
def test_a_name_that_cant_be_written_is_a_message(driver, name):
    export_from_race(driver)
    driver.click("Text")
    name_it(driver, name)
    driver.click("Save")
    wait(driver)
    assert driver.app.message.error


def test_a_missing_folder_is_refused_before_any_drawing(driver):
    export_from_race(driver)
    name_it(driver, "no/such/folder")
    with pytest.raises(MazeError, match="there is no folder"):
        driver.app.controls.named("Save").press()


def test_typing_replaces_the_name_on_offer(driver, pictures):
    export_from_race(driver)
    driver.click("File name")
    driver.post(pygame.TEXTINPUT, text="m")  # in the same frame as the rest
    driver.type("ine")
    assert driver.screen.file.path == pictures / "mine.png"


@pytest.mark.parametrize(("name", "start"), [("a.pdf", b"%PDF"), ("a.TXT", b"title:")])
def test_a_typed_ending_chooses_the_kind(driver, pictures, name, start):
    export_from_race(driver)
    name_it(driver, name)
    driver.press("enter")
    wait(driver)
    assert (pictures / name).read_bytes().startswith(start)


def test_a_later_click_overrides_a_typed_ending_or_folder(driver, tmp_path):
    (tmp_path / "handouts").mkdir()
    export_from_race(driver)
    file = driver.screen.file
    name_it(driver, tmp_path / "v1.2.pdf")
    assert file.folder == tmp_path
    driver.click("SVG picture")
    assert file.path == tmp_path / "v1.2.svg"
    name_it(driver, tmp_path / "b")
    file.choose_folder(tmp_path / "handouts")
    assert file.path == tmp_path / "handouts" / "b.svg"


@pytest.mark.parametrize("name", ["{}", "'{}/new/'", "~", ".", ".."])
def test_a_folder_is_no_name_for_the_file(driver, tmp_path, pictures, name):
    pictures.mkdir(parents=True)
    export_from_race(driver)
    name_it(driver, name.format(tmp_path))
    driver.press("enter")
    assert "add a name for the file" in driver.message


def type_folder(driver, folder):
    export_from_race(driver)
    driver.click("Change")
    driver.click("Type a path")
    driver.press("ctrl+a", "delete")
    driver.type(str(folder))


@pytest.mark.parametrize("keys", [["enter"], []])
def test_another_folder_can_be_chosen(driver, tmp_path, keys):
    (tmp_path / "handouts").mkdir()
    type_folder(driver, tmp_path / "handouts")
    driver.press(*keys)
    driver.click("Use this folder")
    assert driver.screen.file.path == (tmp_path / "handouts" / "maze-1-simple.png").resolve()


def test_only_folders_are_listed_or_taken(driver, tmp_path):
    (tmp_path / "a" / "b").mkdir(parents=True)
    (tmp_path / "a" / "c.txt").touch()
    type_folder(driver, tmp_path / "a")
    driver.press("enter")
    assert [name for _, name in driver.screen.files.entries] == ["..", "b"]
    driver.type("c.txt")
    driver.click("Use this folder")
    assert driver.app.message.error and driver.screen.title == "Choose a folder"


def test_with_no_maze_it_says_so(driver):
    driver.app.go("home")
    driver.press("ctrl+e")
    assert "no maze to export" in driver.message


def test_g_films_the_race_over_many_frames(driver, pictures):
    driver.app.go("race", load("maze3"))
    driver.press("g")
    assert driver.screen.job.status is Status.RUNNING
    wait(driver)
    with Image.open(pictures / "maze-3-no-solution-race.gif") as film:
        assert film.n_frames > 20


def test_the_dialog_films_the_view_that_is_picked(driver, tmp_path, monkeypatch):
    monkeypatch.setattr("game.export.film._LONGEST_RACE", 120)
    monkeypatch.setattr("game.export.film._TRACE_FRAMES", 1)
    export_from_race(driver)
    driver.click("Race film")
    for view in ("Arena", "Tower"):
        driver.click(view)
        name_it(driver, tmp_path / view)
        driver.click("Save")
        wait(driver)
        export_from_race(driver)
    assert (tmp_path / "Arena.gif").read_bytes() != (tmp_path / "Tower.gif").read_bytes()


def test_esc_calls_the_film_off(driver, pictures):
    driver.app.go("race", load("maze4"))
    driver.press("g", "esc")
    driver.frames(5)
    assert isinstance(driver.screen, RaceScreen)
    assert not pictures.exists()


def test_the_next_export_offers_the_same_folder_and_kind(driver, tmp_path):
    export_from_race(driver)
    name_it(driver, tmp_path / "first.svg")
    driver.click("Save")
    wait(driver)
    export_from_race(driver)
    assert driver.screen.file.path == tmp_path / "maze-1-simple.svg"
