"""Presses real keys, by their places, in a real X11 window: `python -m tests.window.typist fr`."""

import subprocess
import sys
import time

import pygame

from game.edit.strokes import Tool
from game.formats import read
from game.window.screens.play.keyboard import label_of
from tests.driver import Driver

KEYCODES = {  # of X11, by what a US keyboard has there
    **{key: code for code, key in enumerate("1234567890", 10)},
    **{key: code for code, key in enumerate("qwertyuiop", 24)},
    **{key: code for code, key in enumerate("asdfghjkl", 38)},
    **{key: code for code, key in enumerate("zxcvbnm", 52)},
    "ctrl": 37,
}


def main(layout):
    driver = Driver((1024, 600))
    driver.app.go("play", read("#####\n#S..#\n#.#.#\n#..E#\n#####"))
    driver.until(lambda: hasattr(driver.screen, "live"))
    window = str(driver.window.window.handle)
    subprocess.run(["xdotool", "windowfocus", "--sync", window], check=True)

    def press(keys, done):
        codes = "+".join(str(KEYCODES[key]) for key in keys.split("+"))
        subprocess.run(["xdotool", "key", codes], check=True)
        driver.until(lambda: time.sleep(0.005) or done(), 0.02, frames=1000)

    run = driver.screen.live.run
    for key, moves in zip("daswz", ("E", "EW", "EWS", "EWSN", "EWS"), strict=True):
        press(key, lambda moves=moves: "".join(turn.move for turn in run.turns) == moves)
    assert "".join(map(label_of, "wasdz")) == ("ZQSDW" if layout == "fr" else "WASDZ")

    press("ctrl+4", lambda: driver.screen.tab == "create")
    editor = driver.screen
    for digit, tool in reversed(list(enumerate(list(Tool)[:9], 1))):
        press(str(digit), lambda tool=tool: editor.controller.tool is tool)
    press("c", lambda: editor.shows_rules)
    press("ctrl+s", lambda: driver.screen is not editor)
    pygame.scrap.put_text("pasted")
    press("ctrl+v", lambda: driver.screen.name == "pasted")
    press("f", lambda: driver.screen.name == "pasted" + {"ru": "а", "gr": "φ", "fr": "f"}[layout])
    press("ctrl+a" if layout == "fr" else "ctrl+q", lambda: not driver.app.running)
    driver.window.close()


if __name__ == "__main__":
    main(sys.argv[1])
