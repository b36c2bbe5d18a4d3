import pytest

from game.draw.race import RaceView
from game.formats import load
from tests.monkey import Monkey


@pytest.mark.parametrize("tab", ["home", "play", "race", "learn", "create"])
def test_random_input_raises_nothing(driver, tmp_path, tab):
    driver.app.go(tab)
    monkey = Monkey(driver, tab, tmp_path)
    monkey.run(400)
    assert driver.app.running
    assert len(monkey.seen) >= 3


@pytest.mark.parametrize("view", RaceView)
@pytest.mark.parametrize("level", ["three-floors", "crown"])
def test_random_input_raises_nothing_in_any_view_of_a_race(driver, tmp_path, view, level):
    monkey = Monkey(driver, view + level, tmp_path)
    for _ in range(12):
        driver.app.remember(view)
        driver.app.go("race", load(level))
        monkey.run(10)
    assert monkey.seen[view] >= 5
