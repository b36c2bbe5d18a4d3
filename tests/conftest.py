import os

import pytest
from hypothesis import settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def user_folder(tmp_path, monkeypatch):
    """No test touches the real per-user folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("MAZERACE_HOME", str(folder))
    return folder


@pytest.fixture
def driver():
    """The window, on its home screen."""
    from tests.driver import Driver

    driver = Driver()
    driver.app.go("home")
    yield driver
    driver.window.close()


@pytest.fixture(autouse=True, scope="session")
def short_deepening():
    """Tests that run every solver on random mazes would wait a second for each that gives up."""
    from game.search.recording import deepening_record

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(deepening_record, "MAX_STEPS", 4200)
        yield
