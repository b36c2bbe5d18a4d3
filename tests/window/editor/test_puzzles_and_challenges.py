from functools import partial

import pytest

from game.edit.revising import revised, with_lines, with_rules
from game.formats import read
from game.formats.share_code import write_code
from game.machine import Status, result_of
from game.play.difficulty import Grade
from game.play.puzzles import make_puzzle
from game.window.screens.editor import readout
from game.window.screens.editor.screen import EditorScreen
from game.window.screens.play.screen import PlayScreen
from game.window.widgets import clipboard

from .bench import Bench


@pytest.fixture(scope="module")
def puzzle():
    return result_of(make_puzzle("hunter", Grade.EASY, 1))


@pytest.fixture
def copied(monkeypatch):
    texts = []
    monkeypatch.setattr(clipboard, "copy", texts.append)
    monkeypatch.setattr(clipboard, "paste", lambda: texts[-1])
    return texts


def test_the_editor_starts_from_a_puzzle_and_shows_its_grade(driver):
    bench = Bench(driver)
    driver.press("p")
    driver.click("Ice")
    driver.click("Medium")
    driver.click("Edit")
    driver.until(lambda: isinstance(driver.screen, EditorScreen))
    bench.wait()
    analysis = bench.editor.analysis
    assert readout.verdict(analysis, driver.app.theme)[0] == "Solvable · medium"
    assert readout.figures(bench.maze, analysis)["Difficulty"][0] in (4, 5)


def test_another_choice_stops_the_puzzle_in_the_making(driver):
    Bench(driver)
    driver.press("p")
    dialog = driver.screen
    dialog.choose(grade=Grade.HARD)
    dialog.use()
    driver.click("Fog")
    driver.until(lambda: dialog.level.status is Status.DONE)
    driver.frames()
    assert (driver.screen, dialog.verb, dialog.level.result.title) == (dialog, "Edit", "Fog · Murk")


@pytest.mark.parametrize(
    ("edit", "keeps"),
    [
        (revised, False),
        (partial(with_rules, hunter=None), False),
        (partial(with_lines, lines={"title": "Mine"}), True),
    ],
)
def test_an_edit_that_may_change_the_grade_drops_its_line(puzzle, edit, keeps):
    header = edit(puzzle.maze).header
    assert ("difficulty" in header, "seed" in header) == (keeps, keeps)


def test_the_challenge_holds_the_draft_with_its_rules(driver, puzzle, copied):
    Bench(driver, puzzle.maze).wait()
    driver.click("Copy a challenge (Ctrl+Shift+C)")
    driver.press("ctrl+shift+c")
    assert copied == [write_code(puzzle.maze)] * 2
    assert read(copied[0]).maze.header["hunter"] == puzzle.maze.header["hunter"]


def test_a_draft_that_nobody_can_win_is_no_challenge(driver, copied):
    Bench(driver, read("#####\n#S#E#\n#####").maze).wait()
    driver.press("ctrl+shift+c")
    assert copied == []
    assert "Nobody could win" in driver.message


def test_esc_from_a_try_goes_back_to_the_editor(driver, puzzle):
    editor = Bench(driver, puzzle.maze).editor
    driver.press("t")
    driver.until(lambda: isinstance(driver.screen, PlayScreen))
    driver.press("esc")
    assert driver.screen is editor


def test_the_generator_pastes_a_challenge_and_esc_comes_back(driver, puzzle, copied):
    copied.append(write_code(puzzle.maze))
    driver.press("ctrl+n")
    generator = driver.screen
    driver.click("Paste")
    driver.until(lambda: isinstance(driver.screen, PlayScreen))
    driver.press("esc")
    assert driver.screen is generator
