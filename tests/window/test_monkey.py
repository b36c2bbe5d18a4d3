import pytest

from tests.monkey import Monkey


@pytest.mark.parametrize("tab", ["home", "play", "race", "learn", "create"])
def test_random_input_raises_nothing(driver, tmp_path, tab):
    driver.app.go(tab)
    monkey = Monkey(driver, tab, tmp_path)
    monkey.run(400)
    assert driver.app.running
    assert len(monkey.seen) >= 3
