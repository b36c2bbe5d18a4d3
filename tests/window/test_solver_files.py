"""Which files are solvers, and that none of them runs unasked."""

import pytest

from game.formats import read
from game.window.dialogs.run_dialog import RunDialog
from game.window.shell.opening import why_no_solver
from tests.driver import Driver

MAZE = "maze = [\n    '#####',\n    '#S.E#',\n    '#####',\n]\n"


@pytest.fixture
def program(tmp_path):
    """Makes a file that leaves `ran` beside itself whenever it is run."""

    def program(body):
        path = tmp_path / "mine.py"
        path.write_text(f"open({str(tmp_path / 'ran')!r}, 'w').close()\n{body}", encoding="utf-8")
        return path

    return program


@pytest.fixture
def solver(program):
    return program(MAZE + "def solve(maze):\n    return None\n")


def has_run(path):
    return path.with_name("ran").exists()


@pytest.mark.parametrize(
    ("body", "is_solver"),
    [
        ("def solve(maze): pass", True),
        ("def  solve (\n  m: 'Maze', /\n) -> list: '\\d'", True),
        ("def solve(maze, verbose=False): pass", True),
        ("def solve_maze(maze): pass", False),
        ("def solve(): pass", False),
        ("def solve(maze, row, col): pass", False),
        ("def solve(maze, *, order): pass", False),
        ("def solve(maze): pass\ndef solve(a, b): pass", False),
        ("class A:\n  def solve(self): pass", False),
        ("# def solve(maze):\n'def solve(maze): pass'", False),
        ("def solve(maze):\n  print 'x'", False),
        ("def solve(maze): pass\0", False),
    ],
)
def test_a_solver_has_a_top_level_solve_of_one_argument(program, body, is_solver):
    assert (why_no_solver(program(body)) == "") == is_solver


def test_a_maze_in_a_program_opens_as_a_maze(driver, program):
    path = program(MAZE + "def solve_maze(maze):\n    pass\n")
    driver.drop(path)
    driver.until(lambda: driver.screen.results)
    assert driver.screen.maze.dimensions == "3 × 5"
    assert not has_run(path)


def test_a_solver_with_a_typo_says_where(driver, tmp_path):
    (tmp_path / "mine.py").write_text("import os\ndef solve(maze)\n    return None\n")
    driver.drop(tmp_path / "mine.py")
    assert "Nor is it a solver: expected ':', on line 2" in driver.message


@pytest.mark.parametrize("tab", ["home", "race", "learn", "play", "create"])
def test_every_tab_asks_and_only_the_button_agrees(driver, solver, tab):
    driver.app.go(tab, read("#S.E#"))
    driver.frames(3)
    screen = driver.screen
    driver.drop(solver)
    driver.click("Run it")  # at once, as the second half of a double click would
    driver.frames(6, 0.1)
    driver.press("enter", "space")
    assert isinstance(driver.screen, RunDialog)
    driver.press("esc")
    assert driver.screen is screen
    assert len(driver.app.solvers) == 3 and not driver.app.may_run(solver)


def test_it_asks_once_for_each_file(driver, solver):
    driver.press("o", "tab")
    driver.type(str(solver))
    driver.press("enter")
    driver.agree_to_run()
    driver.until(lambda: driver.screen.results)
    assert has_run(solver)
    driver.drop(solver)
    assert not driver.screen.is_dialog
    other = solver.with_name("other.py")
    other.write_bytes(solver.read_bytes())
    driver.drop(other)
    assert driver.screen.title == "Run other.py?"


def test_a_solvers_maze_can_be_opened_without_running_it(driver, solver):
    driver.drop(solver)
    driver.click("Only open its maze")
    driver.until(lambda: getattr(driver.screen, "results", None))
    assert driver.screen.maze.dimensions == "3 × 5"
    assert not has_run(solver)


def test_a_saved_levels_rival_is_asked_about_in_a_new_window(solver):
    driver = Driver()
    driver.app.go("play", read("#S.....E#"))
    driver.drop_solver(solver)
    driver.until(lambda: hasattr(driver.screen, "live") and driver.screen.stage.rules.rival)
    driver.press("right")
    driver.window.close()
    solver.with_name("ran").unlink()

    driver = Driver()
    driver.app.go("home")
    driver.click("Continue playing")
    driver.frames(5)
    assert isinstance(driver.screen, RunDialog) and not has_run(solver)
    driver.agree_to_run()
    driver.until(lambda: hasattr(driver.screen, "live") and has_run(solver))
    driver.window.close()
