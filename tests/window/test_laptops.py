"""Small and dense screens, other keyboards and systems, and too little memory."""

import stat
import subprocess
import sys
from itertools import combinations
from types import SimpleNamespace

import pygame
import pytest
from pygame import Rect

from game.formats import load, read
from game.machine import Job, Task
from game.window.shell import opening
from game.window.shell.display import SMALLEST, first_place
from game.window.widgets import file_list
from game.window.widgets.keys import key_names


@pytest.mark.parametrize(
    "usable", [(0, 0, 1280, 672), (0, 0, 1366, 728), (70, 25, 1370, 875), (0, 0, 1024, 560)]
)
def test_the_window_and_its_title_bar_open_within_the_usable_area(usable):
    place = first_place(Rect(usable))
    assert Rect(usable).contains(place.inflate(2, 2 * 32))
    assert place.w >= 0.95 * min(1360, usable[2]) and place.h >= 0.85 * min(820, usable[3])


@pytest.mark.parametrize(
    ("tab", "keys"),
    [
        *(("home", keys) for keys in ("", "o", ",", "ctrl+n")),
        *(("race", keys) for keys in ("", "p", "end", "c", "d", "ctrl+e", "?")),
        *(("learn", keys) for keys in ("", "p", "a", "c")),
        *(("create", keys) for keys in ("", "c", "k", "u", "ctrl+r", "ctrl+s")),
        *(("play", keys) for keys in ("", "c", "ctrl+1")),
    ],
)
def test_in_the_smallest_window_every_button_is_whole_and_clear_of_the_others(driver, tab, keys):
    driver.resize(SMALLEST)
    driver.app.go(tab, load("three-floors"))
    driver.frames(2)
    driver.press(*keys.split())
    for text_scale in (1.0, 1.25):
        driver.app.progress.change_settings(text_scale=text_scale)
        window = driver.picture().get_rect()
        buttons = [control for control in driver.app.controls.all if control.focusable]
        assert window.size == (1024, 600) and buttons
        assert [b.name for b in buttons if not window.contains(b.rect) or b.rect.h < 18] == []
        assert [
            (a.name, b.name) for a, b in combinations(buttons, 2) if a.rect.colliderect(b.rect)
        ] == []


def test_on_a_dense_display_it_draws_every_pixel_and_the_mouse_still_hits(driver, monkeypatch):
    driver.resize((1280, 632))
    x, y = driver.place("Learn")
    for module in ("loop", "display"):
        monkeypatch.setattr(f"game.window.shell.{module}.density", lambda _: 1.5)
    driver.resize((1920, 948))
    assert driver.place("Learn") == pytest.approx((1.5 * x, 1.5 * y), abs=8)
    driver.click((x, y))
    assert driver.screen.tab == "learn"


@pytest.mark.parametrize(
    ("key", "typed", "place", "mod", "names"),
    [
        ("ы", "", pygame.KSCAN_S, pygame.KMOD_LCTRL, ["ctrl+s"]),
        ("т", "т", pygame.KSCAN_N, 0, ["n"]),
        ("б", "б", pygame.KSCAN_COMMA, 0, [","]),
        (";", "", pygame.KSCAN_Q, pygame.KMOD_LCTRL, ["ctrl+;", "ctrl+q"]),
        ("1", "&", pygame.KSCAN_1, 0, ["&", "1"]),
        ("6", "-", pygame.KSCAN_6, 0, ["-", "6"]),
        ("a", "", pygame.KSCAN_Q, pygame.KMOD_LCTRL, ["ctrl+a"]),
        ("'", "", pygame.KSCAN_Q, pygame.KMOD_LCTRL, ["ctrl+'"]),
        ("s", "ś", pygame.KSCAN_S, pygame.KMOD_LCTRL | pygame.KMOD_RALT, ["s"]),
    ],
)
def test_keys_of_other_layouts(driver, key, typed, place, mod, names):
    event = pygame.Event(pygame.KEYDOWN, key=ord(key), unicode=typed, scancode=place, mod=mod)
    assert key_names(event) == names


def test_the_macs_keys_for_full_screen_add_no_floor(driver):
    driver.app.go("create")
    driver.post(pygame.KEYDOWN, key=pygame.K_f, mod=pygame.KMOD_LCTRL | pygame.KMOD_LGUI)
    driver.frames()
    assert driver.app.fullscreen and driver.screen.draft.maze.layers == 1


def test_the_file_list_leaves_out_hidden_files(tmp_path):
    for name in ("maze.txt", ".secret"):
        (tmp_path / name).touch()
    if sys.platform == "win32":
        (tmp_path / "desktop.ini").touch()
        subprocess.run(["attrib", "+h", tmp_path / "desktop.ini"], check=True)
    assert [name for _, name in file_list.FileList(tmp_path, print).entries] == ["..", "maze.txt"]


@pytest.mark.parametrize(
    ("marks", "hidden"),
    [
        ({"st_file_attributes": stat.FILE_ATTRIBUTE_HIDDEN}, True),
        ({"st_file_attributes": stat.FILE_ATTRIBUTE_ARCHIVE}, False),
        ({"st_flags": stat.UF_HIDDEN}, True),
    ],
)
def test_the_marks_of_windows_and_macos_hide_a_file(monkeypatch, marks, hidden):
    monkeypatch.setattr(file_list, "sys", SimpleNamespace(platform="other"))
    entry = SimpleNamespace(name="Library", stat=lambda **_: SimpleNamespace(**marks))
    assert file_list.is_hidden(entry) == hidden


def run_out(*_):
    raise MemoryError


def no_surface(*_):
    raise pygame.error("Out of memory")


def greedy_jobs():
    return [Job(Task(run_out() for _ in "x"))]


@pytest.mark.parametrize(
    ("method", "failing"),
    [("update", run_out), ("draw", run_out), ("draw", no_surface), ("jobs", greedy_jobs)],
)
def test_a_screen_that_runs_out_of_memory_closes_and_the_work_is_kept(driver, method, failing):
    driver.app.go("create", read("#####\n#S.E#\n#####"))
    driver.press("ctrl+f")
    setattr(driver.screen, method, failing)
    driver.app.redraw()
    driver.frames(3)
    assert driver.screen.tab == "home" and "too little free memory" in driver.message
    assert [draft.maze.layers for draft in driver.app.drafts.unsaved] == [2]


def test_a_file_too_large_for_memory_leaves_the_screen_as_it_is(driver, monkeypatch, tmp_path):
    driver.app.go("race")
    screen = driver.screen
    monkeypatch.setattr(opening, "load", run_out)
    driver.drop(tmp_path / "huge.txt")
    assert driver.screen is screen and "too little free memory" in driver.message
