import json

import pytest

from game.cli import report
from game.formats import load
from game.machine import finish
from game.search import SOLVERS, Search
from game.search.summary import summary
from tests.mazes import CASES

EXPECTED = json.loads((CASES / "expected.json").read_text())


@pytest.mark.parametrize("solver", ["dfs", "bfs", "astar"])
@pytest.mark.parametrize("name", EXPECTED)
def test_json_has_the_right_counts(run, name, solver):
    expected = EXPECTED[name][solver]
    done = run("solve", CASES / name, "--solver", solver, "--json")
    assert {key: done.json[key] for key in expected} == expected
    assert done.json["solver"] == solver
    assert done.status == (0 if expected["solved"] else 1)


def test_a_maze_alone_is_solved_by_dfs(run):
    done = run("maze2")
    assert done.out == (
        "Solution Exists\n"
        "#######\n"
        "S*****#\n"
        "#.###*#\n"
        "#.#***#\n"
        "#.#*###\n"
        "#..***E\n"
        "#######\n"
        "\n"
        "Solver:          DFS (depth first)\n"
        "Length:          15 cells, 14 moves\n"
        "Cost:            14\n"
        "Turns:           4 (2 left, 2 right)\n"
        "Steps:           15\n"
        "Explored:        15\n"
        "Backtracks:      0\n"
        "Peak stack:      15\n"
        "Remembered:      15\n"
    )
    assert done.err.startswith("maze2: 7 × 7")
    assert done.err.endswith(
        "This is not the shortest route: --solver bfs finds one of 10 moves.\n"
    )
    assert done.err.count("\n") == 2


def test_a_file_prints_in_its_own_symbols(run):
    done = run("-", stdin="4\nXXXX\nXS X\nX EX\nXXXX\n")
    assert done.out.splitlines()[:5] == ["Solution Exists", "XXXX", "XS*X", "X EX", "XXXX"]


def test_no_solution_draws_nothing_and_has_null_measures(run):
    assert run("maze3").out.startswith("No solution exists\n\nSolver:")
    found = run("maze3", "--json", "--solver", "bfs").json
    nulls = {key for key, value in found.items() if value is None}
    assert nulls == {"moves", "cost", "run", "turns", "left_turns", "right_turns", "backtracks"}


def test_giving_up_is_status_3_with_the_reason(run):
    corridor = "#" * 1002 + "\nS" + "." * 1000 + "E\n" + "#" * 1002
    done = run("-", "--solver", "recursive", stdin=corridor)
    assert done.status == 3
    assert done.out.startswith("Gave up: the recursion")
    found = run("-", "--solver", "recursive", "--json", stdin=corridor).json
    assert (found["solved"], found["path"]) == (None, [])
    assert "explicit stack" in found["gave_up"]


def test_order_changes_the_route(run):
    assert run("maze2", "--order", "swne", "--json").json["moves"] == 10


@pytest.mark.parametrize("written", ["3,3", "(3,3)", "[3, 3]", "3 3", "0,3,3"])
def test_an_end_is_moved_as_the_position_is_printed(run, written):
    found = run("--start", written, "maze2", "--goal", "1,5", "--solver", "bfs", "--json").json
    assert found["path"] == [[3, 3], [3, 4], [3, 5], [2, 5], [1, 5]]


def test_a_line_drawing_gives_its_length_in_rooms_too(run):
    drawing = "+--+--+--+\n|S       |\n+--+--+  +\n|G       |\n+--+--+--+\n"
    assert "11 cells, 10 moves (5 from room to room)" in run("-", stdin=drawing).out


@pytest.mark.parametrize("name", [name for name in EXPECTED if EXPECTED[name]["routes"]])
def test_the_whole_printout_opens_again(run, name):
    again = run("-", "--json", stdin=run(CASES / name).out).json
    assert again["path"] == EXPECTED[name]["dfs"]["path"]


@pytest.mark.parametrize(
    ("level", "case"),
    [
        ("maze1", "maze1-simple.txt"),
        ("maze2", "maze2-two-routes.txt"),
        ("maze3", "maze3-no-solution.txt"),
        ("sample", "sample-8x8.txt"),
    ],
)
def test_the_classics_are_the_assignments_mazes(level, case):
    ours, theirs = load(level).maze, load(str(CASES / case)).maze
    assert ours.tiles.tolist() == theirs.tiles.tolist()
    assert (ours.start, ours.goals) == (theirs.start, theirs.goals)


def test_dfs_walks_into_four_dead_ends_of_maze_4():
    maze = load("maze4").maze
    search = finish(Search(maze, SOLVERS["dfs"]))
    ends = [cell for cell in search.record.stood_on().tolist() if len(maze.neighbors(cell)) == 1]
    assert (maze.rows, maze.cols) == (10, 10)
    assert list(map(maze.label, ends)) == ["(1,8)", "(4,8)", "(3,3)", "(6,8)", "(8,8)"]
    assert summary(search)["backtracks"] == 17


def test_a_route_that_is_not_the_best_is_said_to_be_so(run, monkeypatch):
    assert "--solver bfs finds one of 10 moves" in run("maze2").err
    assert "--solver astar finds one that costs 10" in run(CASES / "mud.txt", "--solver", "bfs").err
    assert "--solver" not in run("maze1").err + run("maze2", "--solver", "bfs").err
    monkeypatch.setattr(report, "_SECOND_SEARCH", 5)
    assert "A better route may be possible: --solver astar" in run("maze2").err


def test_no_solution_says_what_the_start_reaches_and_which_floor_has_no_stairs(run, tmp_path):
    assert "The start reaches 4 of the 10 open cells" in run("maze3").err
    (tmp_path / "floors.txt").write_text("layer 0\nS..\nlayer 1\n..E\n")
    assert "No stairs lead up from layer 0" in run(tmp_path / "floors.txt").err


def test_the_whole_level_is_solved_unless_its_pieces_are_set_aside(run, tmp_path):
    (level := tmp_path / "level.txt").write_text("gems: 0,0\nvisit: all\n.ES.E\n")
    options = [], ["--walls-only"], ["--visit", "any"], ["--walls-only", "--visit", "any"]
    runs = [run(level, "--solver", "bfs", "--json", *more).json["run"] for more in options]
    assert runs == ["WWEEEE", "WEEE", "WWE", "W"]
    refused = run("paths", level)
    assert (refused.status, "--walls-only --visit any" in refused.out) == (3, True)


def test_the_size_that_a_refusal_offers(run, tmp_path):
    (path := tmp_path / "floors.txt").write_text("S..\n###\n\n#..\n##E\n")
    assert run("solve", path).err.strip().endswith("--size 2,2,3")
    assert run("solve", path, "--size", "2,2,3", "--solver", "bfs", "--json").json["moves"] == 4
    assert run("solve", path, "--size", "0,3").status == 2
