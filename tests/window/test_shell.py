import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.formats import load
from game.window.dialogs.help import HelpDialog
from game.window.dialogs.settings import SettingsDialog
from game.window.widgets.keys import key_name
from tests.mazes import CASES


def test_a_dropped_file_opens_and_says_how_it_was_read(driver):
    driver.drop(CASES / "x-solvable.txt")
    assert driver.screen.maze.dimensions == "11 × 11"
    assert "11" in driver.message


@pytest.mark.parametrize("name", ["bad/short-row.txt", "bad/empty.txt", "bad", "missing.txt"])
def test_a_bad_file_gives_a_message_and_leaves_the_maze(driver, name):
    driver.app.go("race", load("maze4"))
    screen = driver.screen
    driver.drop(CASES / name)
    assert driver.screen is screen
    assert Path(name).name in driver.message
    assert driver.app.message.error


def test_pasted_text_opens(driver):
    pygame.scrap.put_text("#####\n#S.E#\n#####\n")
    driver.press("ctrl+v")
    driver.until(lambda: not driver.app.busy)
    assert driver.screen.maze.dimensions == "3 × 5"


def test_the_list_opens_a_level_by_keyboard(driver):
    driver.press("o")
    second = driver.screen.levels[1]
    driver.press("down", "enter")
    driver.until(lambda: not driver.app.busy)
    assert driver.screen.maze.title == second.title


def test_the_list_opens_a_file_by_its_typed_path(driver):
    driver.press("o")
    driver.press("tab", "n", "?")
    driver.type(str(CASES / "mud.txt"))
    driver.press("enter")
    driver.until(lambda: not driver.app.busy)
    assert driver.app.reading.path == CASES / "mud.txt"


def test_help_lists_the_screens_keys_and_shuts_out_the_rest(driver):
    driver.app.go("race")
    driver.press("?")
    labels = [binding.label for _, bindings in driver.screen.columns for binding in bindings]
    assert {"Space", "← →", "N", "Esc"} <= set(labels)
    driver.press("n")
    assert isinstance(driver.screen, HelpDialog)
    driver.press("?", "esc")
    assert driver.screen.tab == "home"


def test_tab_and_arrows_move_the_focus_and_enter_presses(driver):
    driver.press("tab")
    assert driver.app.controls.focus == "Watch a race"
    driver.press("down", "down", "down")
    assert driver.app.controls.focus == "Learn"
    driver.press("enter")
    assert driver.screen.tab == "learn"


def test_a_controller_presses_keys(driver):
    driver.post(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTY, value=30_000)
    driver.post(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTY, value=29_000)
    driver.frames(2)
    assert driver.app.controls.focus == "Play a level"
    driver.post(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_A)
    driver.until(lambda: driver.screen.tab == "play")


def test_settings_apply_at_once_and_are_kept(driver):
    dark = driver.picture().get_at((2, 2))
    driver.press(",")
    driver.click("Light, for projectors")
    driver.press("esc")
    assert driver.picture().get_at((2, 2)).grayscale().r > 200 > dark.grayscale().r
    assert type(driver.app.progress)().settings.theme == "light"


def test_a_screenshot_is_saved_where_the_message_says(driver, user_folder):
    driver.press("f12")
    driver.until(lambda: not driver.app.busy)
    (path,) = (user_folder / "pictures").iterdir()
    assert str(path) in driver.message
    assert pygame.image.load(path).size == (1024, 768)


@pytest.mark.parametrize(
    ("key", "typed", "mod", "name"),
    [
        (pygame.K_SLASH, "?", pygame.KMOD_LSHIFT, "?"),
        (pygame.K_EQUALS, "=", 0, "+"),
        (pygame.K_n, "N", pygame.KMOD_CAPS, "n"),
        (pygame.K_v, "\x16", pygame.KMOD_LCTRL, "ctrl+v"),
        (pygame.K_v, "", pygame.KMOD_LGUI, "ctrl+v"),
    ],
)
def test_key_names(driver, key, typed, mod, name):
    assert key_name(pygame.Event(pygame.KEYDOWN, key=key, unicode=typed, mod=mod)) == name


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    main = Path(__file__).parents[2] / "main.py"
    run = subprocess.run(
        [sys.executable, main], env=environment, capture_output=True, text=True, timeout=60
    )
    assert (run.returncode, run.stdout) == (2, "")
    assert run.stderr.startswith("mazerace: there is no display")


def test_a_hint_makes_way_for_a_message_rather_than_show_half_a_word(driver):
    driver.app.go("race")
    driver.app.toast("A message that is long enough to lie over a few hints")
    driver.frames(1)
    controls = driver.app.controls
    hints = [control.rect for control in controls.all if control.name.startswith("hint")]
    assert hints
    assert controls.named("message").rect.collidelist(hints) == -1


@pytest.mark.parametrize(("size", "is_told"), [((1024, 600), True), ((1360, 820), False)])
def test_a_window_with_no_room_for_larger_text_says_so(driver, size, is_told):
    driver.resize(size)
    driver.press(",")
    driver.click("Largest")
    assert ("no room for larger text" in driver.message) == is_told


def test_the_home_screen_has_its_race_behind_a_dialog_that_opens_at_once(driver, written):
    driver.app.push(SettingsDialog(driver.app))
    assert "BFS" not in written()  # the first picture has to be quick
    assert driver.app.dirty and {"DFS", "BFS", "A*"} <= set(written())
