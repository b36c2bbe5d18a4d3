"""What the window's commands ask the window to open."""

import math

import pytest

from game.formats import Unsettled
from game.maze import DEFAULT_ORDER, parse_order
from game.play.view import PlayView
from game.search import SOLVERS
from tests.mazes import CASES


@pytest.fixture
def opened(run, monkeypatch):
    calls = []
    monkeypatch.setattr("game.window.shell.loop.open_window", lambda *call: calls.append(call) or 0)

    def opened(*words):
        assert run(*words).status == 0
        return calls.pop()

    return opened


def test_no_command_opens_the_home_screen(opened):
    assert opened() == ("home", None, None, DEFAULT_ORDER, None, None)


@pytest.mark.parametrize(
    ("command", "tab"), [("play", "play"), ("race", "race"), ("learn", "learn"), ("edit", "create")]
)
def test_each_command_opens_its_tab_with_or_without_a_maze(opened, command, tab):
    assert opened(command)[:2] == (tab, None)
    maze = opened(command, "maze2", "--start", "3,3")[1].maze
    assert (maze.title, maze.position(maze.start)) == ("Maze 2: Two Routes", (3, 3))


def test_solvers_order_and_speed_are_passed_on(opened):
    asked = opened("race", "--solvers", "bfs,greedy", "--order", "WSEN", "--speed", "max")
    assert asked[2:5] == ([SOLVERS["bfs"], SOLVERS["greedy"]], parse_order("WSEN"), math.inf)
    assert opened("race", "--speed", "2.5")[4] == 2.5


def test_a_view_is_passed_on_and_a_wrong_one_is_refused(opened, run):
    assert opened("race", "--view", "Tower")[5] == "tower"
    assert run("race", "--view", "flat").status == 2
    assert run("compare", "maze1", "--view", "arena").status == 2


@pytest.mark.parametrize(
    ("name", "racers"),
    [("dfs", "dfs bfs astar"), ("astar", "astar dfs bfs"), ("greedy", "greedy dfs bfs astar")],
)
def test_the_solver_to_learn_comes_first_and_still_has_rivals_to_race(opened, name, racers):
    assert [solver.name for solver in opened("learn", "--solver", name)[2]] == racers.split()


def test_a_file_with_no_start_goes_to_the_window_to_be_settled(opened):
    assert isinstance(opened("race", CASES / "bad" / "no-start.txt")[1], Unsettled)


def test_play_takes_a_view(opened):
    assert opened("play", "spire", "--view", "flat")[-1] is PlayView.FLAT
    assert opened("play", "spire")[-1] is None
