import pygame
import pytest

from game.classroom import find_solver
from game.classroom.tournament.races import Tournament
from game.classroom.tournament.standings import ranked
from game.machine import Status, finish
from game.window.screens.race.screen import RaceScreen


@pytest.fixture
def screen(driver):
    driver.app.go("home")
    driver.click("Tournament")
    driver.screen.start_again(mazes=8, size=11)
    return driver.screen


def run_out(driver, screen):
    driver.until(lambda: screen.tournament.status is Status.DONE)


def test_it_charts_the_same_league_as_the_terminal(driver, screen):
    driver.click("mud plus")
    run_out(driver, screen)
    assert screen.plan.mud == 0.1
    assert screen.standings == ranked(finish(Tournament(screen.plan)).runs)
    pictures = set()
    for key in "1234":
        driver.press(key)
        pictures.add(pygame.image.tobytes(driver.picture(), "RGB"))
    assert len(pictures) == 4
    assert not screen.update(1)


def test_a_card_opens_its_race_and_the_runs_can_be_saved(driver, screen, user_folder):
    run_out(driver, screen)
    driver.click("Caves")
    assert isinstance(driver.screen, RaceScreen)
    assert driver.screen.maze.header["generator"] == "caves"
    driver.press("esc", "ctrl+s")
    driver.until(lambda: "Saved" in driver.message)
    (saved,) = user_folder.rglob("*.csv")
    assert len(saved.read_text().splitlines()) == 1 + 8 * 3


def test_judging_an_estimate_does_not_count_as_a_maze(driver, screen):
    driver.app.set_race([find_solver("astar:weight=2")])
    screen.start_again()
    while screen.tournament.status is Status.RUNNING:
        screen.tournament.advance(1)
        screen.update(0)
        assert [score.mazes for score in screen.standings] == [screen.tournament.steps]
    assert screen.tournament.steps == 8


def test_saving_a_solver_starts_it_again(driver, screen, tmp_path):
    mine = tmp_path / "mine.py"
    mine.write_text("def solve(maze): 1 / 0")
    driver.app.set_race([find_solver(str(mine))])
    driver.until(lambda: screen.standings[0].gave_up)
    mine.write_text("def solve(maze): maze.oops")
    driver.until(lambda: any("oops" in run.gave_up for run in screen.tournament.runs))


def test_the_league_says_what_its_places_go_by_under_any_measure(driver, screen, written):
    driver.press("3")
    assert "League, by wins" in written()
