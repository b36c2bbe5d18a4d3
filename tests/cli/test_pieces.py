"""Levels with pieces in the terminal: where they are, the run, and printouts that open again."""

import os
import re

import pytest

from game.cli.animation import _cells_passed
from game.cli.frames import Frames, Tint
from game.formats import load, read
from game.machine import finish
from game.maze import read_pieces
from game.search import SOLVERS, Moment, Search
from tests.mazes import CASES

PUZZLES = CASES / "puzzles"
UNWINNABLE = {"key-behind-its-door", "hole-in-the-way"}
LEVELS = sorted({path.stem for path in PUZZLES.glob("*.txt")} - UNWINNABLE)


def level(name):
    return PUZZLES / f"{name}.txt"


def essence(maze):
    return maze.tiles.tolist(), maze.start, maze.goals, read_pieces(maze)


def test_solve_shows_the_pieces_and_the_run(run):
    lines = run("solve", level("ice-gem-in-passing"), "--solver", "astar").out.splitlines()
    assert lines[1:5] == ["gems: 1,3", "under: / 1,3", "########", "#S/$//*#"]
    assert {"Symbols:         $ gem, / ice", "Run:             EWSS"} <= set(lines)


@pytest.mark.parametrize("command", ["solve", "compare"])
@pytest.mark.parametrize("name", LEVELS)
def test_a_printout_opens_as_the_same_level(run, command, name):
    outcome = run(command, level(name))
    if command == "compare" and name == "visit-all":  # it has nothing to show but its runs
        assert "Run of BFS: WWEEEEE" in outcome.out
    else:
        assert essence(read(outcome.out).maze) == essence(load(str(level(name))).maze)


@pytest.mark.parametrize(
    "text", ["gems: 0,0,1\nlayer 0\nS<\nlayer 1\nE>\n", "gems: 0,1\ncosts: digits\nS8.E\n"]
)
def test_a_gem_may_hide_stairs_or_the_only_digit(run, text):
    assert essence(read(run("solve", "-", stdin=text).out).maze) == essence(read(text).maze)


@pytest.mark.parametrize("visit", ["any", "all"])
def test_a_pacman_printout_keeps_its_visit(run, visit):
    out = run("solve", "-", "--visit", visit, stdin="%%%%%%%\n%. P .%\n%%%%%%%").out
    assert read_pieces(read(out).maze).visit_all == (visit == "all")


def test_colour_shows_a_slide_and_a_doors_colour(run, monkeypatch):
    plain = run("solve", level("door-as-a-brake")).out
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setattr("game.cli.colour.takes_escape_codes", lambda: True)
    out = run("solve", level("door-as-a-brake")).out
    assert "\x1b[30;43m/" in out
    assert "\x1b[1;97;41mD" in out
    assert re.sub("\x1b.*?m", "", out) == plain


def test_steps_show_the_pieces_as_they_stand(run):
    out = run("solve", level("key"), "--steps").out
    steps = out.partition("Solution Exists")[0].split("Step ")
    assert "Symbols: k key, D door" in steps[0]
    assert "#@..DE#\n#.#####\n#..k###" in steps[1]
    assert "#S***@#\n#*#####\n#***###" in steps[-1]


def test_a_frame_shows_the_pieces_and_the_trace_follows_a_slide():
    search = finish(Search(load(str(level("door-as-a-brake"))).maze, SOLVERS["bfs"]))
    frames, size = Frames(search.maze, colour=True), os.terminal_size((80, 24))
    lines = frames.draw(Moment(search, 1), search.graph.start, size, 0)
    assert Tint.RED.on("D ") in lines[3]
    assert lines[-1] == "k key, D door, / ice"
    passed = _cells_passed(search.graph, search.route_states.tolist())
    assert set(passed) == set(search.route.passed.tolist())


@pytest.mark.parametrize("command", ["solve", "compare", "paths"])
def test_a_faulty_piece_is_refused_with_the_option_that_sets_it_aside(run, command):
    maze = "keys: 1,2\n#######\n#S...E#\n#######\n"
    refused = run(command, "-", stdin=maze)
    assert (refused.status, refused.err.split()[-1]) == (2, "--walls-only")
    assert run(command, "-", "--walls-only", stdin=maze).status == 0
    assert "--walls-only" not in run(command, "-", stdin=maze.replace("keys", "visit")).err
