"""The command itself, in a real window under Xvfb, driven by xdotool from another folder."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from game.draw.theme import DARK

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")) and not os.environ.get("CI"),
    reason="it needs Xvfb and xdotool",
)


@pytest.fixture
def display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        yield f":{server.stdout.readline().decode().strip()}"
        server.terminate()


def wait_for(look, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.2)
    return found


def test_a_click_starts_a_race_and_a_key_runs_it_to_its_result(display, tmp_path, user_folder):
    environment = {name: value for name, value in os.environ.items() if not name.startswith("SDL")}
    environment |= {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
    environment |= {"SDL_FRAMEBUFFER_ACCELERATION": "0"}

    def xdotool(*words):
        return subprocess.run(["xdotool", *words], env=environment, capture_output=True).stdout

    def share_of(color):
        """In a screenshot taken with the product's own key."""
        before = set(user_folder.glob("pictures/*.png"))
        xdotool("key", "F12")
        path = wait_for(lambda: set(user_folder.glob("pictures/*.png")) - before).pop()
        return (np.asarray(Image.open(path)) == color).all(axis=2).mean()

    command = [sys.executable, Path(__file__).parents[2] / "main.py"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=tmp_path, env=environment, **pipes) as game:
        try:
            window = wait_for(lambda: xdotool("search", "--onlyvisible", "--class", "main.py"))
            xdotool("windowfocus", "--sync", window.split()[0])
            assert share_of(DARK.gold) < 0.002
            xdotool("mousemove", "200", "225", "click", "1", "sleep", "0.2", "key", "End")
            wait_for(lambda: share_of(DARK.gold) > 0.005)  # three routes and the awards
            xdotool("key", "ctrl+q")
            assert game.communicate(timeout=30) == (b"", b"")
            assert game.returncode == 0
        finally:
            game.kill()
