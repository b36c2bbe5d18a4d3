"""The command itself, in a real window under Xvfb, driven by xdotool from another folder."""

import os
import shutil
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from game.draw.theme import DARK

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")) and not os.environ.get("CI"),
    reason="it needs Xvfb and xdotool",
)


@pytest.fixture
def display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten", "tcp"]
    command.append("-noreset")  # or a layout is forgotten as soon as setxkbmap has set it
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        yield f":{server.stdout.readline().decode().strip()}"
        server.terminate()


def wait_for(look, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.2)
    return found


def on_display(display):
    environment = {name: value for name, value in os.environ.items() if not name.startswith("SDL")}
    environment |= {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}
    return environment | {"SDL_FRAMEBUFFER_ACCELERATION": "0"}


@pytest.mark.skipif(not shutil.which("setxkbmap"), reason="it needs setxkbmap")
@pytest.mark.parametrize("layout", ["ru", "gr", "fr"])
def test_keys_work_on_another_layout(display, layout):
    run = partial(subprocess.run, env=on_display(display), cwd=ROOT, timeout=90, check=True)
    run(["setxkbmap", layout])
    run([sys.executable, "-m", "tests.window.typist", layout])


def test_a_click_starts_a_race_and_a_key_runs_it_to_its_result(display, tmp_path, user_folder):
    environment = on_display(display)

    def xdotool(*words):
        return subprocess.run(["xdotool", *words], env=environment, capture_output=True).stdout

    def share_of(color):
        """In a screenshot taken with the product's own key."""
        before = set(user_folder.glob("pictures/*.png"))
        xdotool("key", "F12")
        path = wait_for(lambda: set(user_folder.glob("pictures/*.png")) - before).pop()
        return (np.asarray(Image.open(path)) == color).all(axis=2).mean()

    command = [sys.executable, ROOT / "main.py"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=tmp_path, env=environment, **pipes) as game:
        try:
            window = wait_for(lambda: xdotool("search", "--onlyvisible", "--class", "main.py"))
            xdotool("windowfocus", "--sync", window.split()[0])
            assert share_of(DARK.gold) < 0.002
            xdotool("mousemove", "200", "255", "click", "1", "sleep", "0.2", "key", "End")
            wait_for(lambda: share_of(DARK.gold) > 0.005)  # three routes and the awards
            xdotool("key", "ctrl+q")
            assert game.communicate(timeout=30) == (b"", b"")
            assert game.returncode == 0
        finally:
            game.kill()
