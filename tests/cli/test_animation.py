import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from game.cli.frames import Frames, Tint
from game.formats import load
from game.generators import Recipe, generate
from game.machine import finish
from game.search import SOLVERS, Moment, Search

SMALL = os.terminal_size((80, 24))
CODES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
COLOUR = re.compile(r"\x1b\[[1-9][0-9;]*m")


def dfs_on(maze):
    return finish(Search(maze, SOLVERS["dfs"]))


def test_without_colour_stars_are_the_visited_cells_and_then_the_route():
    search = dfs_on(load("maze4").maze)
    frames, moment = Frames(search.maze, colour=False), Moment(search)
    assert frames.draw(moment, moment.current, SMALL, 0)[3:5] == ["#S*****#*#", "#*##*#***#"]
    frames.trace(search.route.cells)
    assert frames.draw(moment, moment.current, SMALL, 0)[3:5] == ["#S.....#.#", "#*##.#...#"]


def test_each_kind_of_cell_has_its_own_colour():
    search = dfs_on(load("maze4").maze)
    frames, moment = Frames(search.maze, colour=True), Moment(search)
    frames.trace(search.route.cells[:2])
    lines = frames.draw(moment, moment.current, SMALL, 0)
    assert lines[4].startswith(Tint.WALL.on("# ") + Tint.SOLUTION.on("* "))
    assert lines[10] == "".join(
        [
            Tint.WALL.on("# "),
            Tint.FLOOR.on(". " * 5),
            Tint.VISITED.on("* * "),
            Tint.CURRENT.on("@ "),
            Tint.WALL.on("# "),
        ]
    )
    assert Tint.ABANDONED.on("* " * 5) in lines[3]


@pytest.mark.parametrize("colour", [False, True])
@pytest.mark.parametrize("size", [(9, 9, 2), (21, 21, 3), (61, 201, 1), (61, 21, 1)])
def test_frames_fit_the_terminal_and_follow_the_solver(size, colour):
    search = dfs_on(generate(Recipe(*size)))
    frames = Frames(search.maze, colour=colour)
    for second, step in enumerate(range(0, search.steps, 1 + search.steps // 25)):
        moment = Moment(search, step)
        lines = [CODES.sub("", line) for line in frames.draw(moment, moment.current, SMALL, second)]
        assert len(lines) <= SMALL.lines
        assert max(map(len, lines)) < SMALL.columns
        assert "".join(lines[:-1]).count("@") == 1


def test_into_a_pipe_there_is_just_the_result(run):
    done = run("maze4", "--animate")
    assert done.out == run("maze4").out
    assert "--animate needs a terminal" in done.err


def in_a_terminal(words, stop_with=None, **environment):
    """The exit status, and all that the command writes to a real terminal."""
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    process = subprocess.Popen(
        [sys.executable, Path(__file__).parents[2] / "main.py", *words.split()],
        stdin=theirs,
        stdout=theirs,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"TERM": "xterm", "NO_COLOR": ""} | environment,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    os.close(theirs)
    written = b""
    with suppress(OSError), os.fdopen(ours, "rb", buffering=0) as screen:  # Linux ends with EIO
        while more := screen.read(1 << 16):
            written += more
            if stop_with and b"@" in written:
                stop_with = process.send_signal(stop_with)
    return process.wait(), written.decode()


@pytest.mark.parametrize("words", ["maze4", "paths maze2", "maze4 --animate --delay 0"])
def test_colour_follows_the_terminal_and_no_color(words):
    assert COLOUR.search(in_a_terminal(words)[1])
    assert not COLOUR.search(in_a_terminal(words, NO_COLOR="1")[1])


def test_the_animation_never_clears_the_screen_and_ends_with_the_result():
    status, written = in_a_terminal("maze4 --animate --delay 1")
    during, after = written.split("\x1b[?1049l")
    assert status == 0
    assert "step 51 of 51" in during
    assert "\x1b[2J" not in during
    assert after.startswith("Solution Exists")


@pytest.mark.parametrize("stop_with", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_animation_gives_the_terminal_back(stop_with):
    status, written = in_a_terminal("maze4 --animate --delay 5000", stop_with)
    assert status == 130
    assert written.endswith("\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l")
