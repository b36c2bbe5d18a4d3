import io
import os
import re

import pytest

from game.cli.steps import show_steps, step_view
from game.formats import load
from game.generators import Recipe, generate
from game.machine import finish
from game.search import SOLVERS, Moment, Search
from tests.mazes import CASES


def searched(name, solver="dfs"):
    return finish(Search(load(str(name)).maze, SOLVERS[solver]))


def test_a_step_of_dfs():
    assert step_view(Moment(searched("maze3"), 2)).splitlines()[:-1] == [
        "Step 2:",
        "#####",
        "S@..#",
        "#####",
        "#...#",
        "#..E#",
        "#####",
        "",
        "Stack (bottom to top):",
        "  (1,0) - tried N,E",
        "  (1,1) - tried N, trying E",
        "",
        "Current: (1,1) trying EAST",
        "Explored: 2 | Backtracks: 0 | Stack size: 2",
    ]


def test_cells_stay_starred_after_backtracking():
    view = step_view(Moment(searched("maze3"), 6))
    assert "\nS@**#\n" in view
    assert "  (1,1) - all directions tried\n\nCurrent: (1,1) backtracking" in view
    assert "Explored: 4 | Backtracks: 2 | Stack size: 2" in view


def test_with_an_empty_stack_nothing_is_current():
    view = step_view(Moment(searched("maze3")))
    assert "\nS***#\n" in view
    assert "Stack (bottom to top):\n  (empty)" in view


@pytest.mark.parametrize(
    ("solver", "lines"),
    [
        ("bfs", "Queue (front to back):\n  (1,2) - from (1,1)\n  (2,1) - from (1,1)\n"),
        ("astar", "Heap (best first):\n  (1,2) g=2 h=8 f=10 - from (1,1)\n  (2,1) g=2 h=8 f=10"),
        ("dijkstra", "  (1,2) g=2 - from (1,1)\n"),
        ("greedy", "  (1,2) h=8 - from (1,1)\n"),
        ("recursive", "Call stack (bottom to top):\n  (1,0) - tried N,E\n"),
    ],
)
def test_each_solver_shows_its_own_books(solver, lines):
    assert lines in step_view(Moment(searched("maze2", solver), 2))


def test_layers_print_one_after_another():
    lines = step_view(Moment(searched(CASES / "three-floors.txt"), 1)).splitlines()
    assert lines[1:19:6] == ["layer 0", "layer 1", "layer 2"]


@pytest.mark.parametrize("solver", SOLVERS)
def test_piped_input_gets_every_step_then_the_result(run, solver):
    count = run("maze4", "--solver", solver, "--json").json["steps"]
    done = run("maze4", "--solver", solver, "--steps")
    assert re.findall(r"(?m)^Step (\d+):$", done.out) == [str(n + 1) for n in range(count)]
    assert done.out.count("@") == count
    assert done.out.endswith(run("maze4", "--solver", solver).out)
    assert "ENTER" not in done.out + done.err


def test_steps_are_in_the_native_symbols(run):
    assert run(CASES / "x-solvable.txt", "--steps").out.startswith("Step 1:\n###########\n#@..#")


class Keyboard(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("\n\n", [1, 2, 3]), ("\nb\nb\n", [1, 2, 1, 1]), ("7\n99\n\n\n", [1, 7, 8]), ("Q\n\n", [1])],
)
def test_a_person_steers_by_lines(monkeypatch, capsys, typed, shown):
    monkeypatch.setattr("sys.stdin", Keyboard(typed))
    show_steps(searched("maze3"))
    assert [int(n) for n in re.findall(r"Step (\d+):", capsys.readouterr().out)] == shown


@pytest.mark.parametrize("solver", ["dfs", "astar", "wall-follower"])
@pytest.mark.parametrize("size", [(80, 24), (60, 20), (120, 30)])
@pytest.mark.parametrize(
    "shape", [(10, 10), (15, 15), (20, 20), (24, 70), (101, 101), (5, 7, 3), (9, 9, 4)]
)
def test_a_step_and_its_prompt_fit_the_terminal(shape, size, solver):
    search = finish(Search(generate(Recipe(*shape)), SOLVERS[solver]))
    for step in (1, search.steps // 2, search.steps):
        view = step_view(Moment(search, step), os.terminal_size(size))
        assert len(view.splitlines()) + 2 <= size[1]
        assert max(map(len, view.splitlines())) < size[0]
        assert "@" in view


def test_the_largest_maze_of_the_assignments_shows_whole_beside_its_stack():
    moment = Moment(finish(Search(generate(Recipe(20, 20)), SOLVERS["dfs"])))
    lines = step_view(moment, os.terminal_size((80, 24))).splitlines()
    assert [line[:20] for line in lines[:21]] == step_view(moment).splitlines()[:21]
    assert lines[1].endswith("#   Stack (bottom to top):")
    assert lines[2].endswith("more, in a taller terminal")


def test_a_step_that_fits_is_the_same_as_in_a_file():
    moment = Moment(searched("maze4"), 4)
    assert step_view(moment, os.terminal_size((80, 24))) == step_view(moment)
