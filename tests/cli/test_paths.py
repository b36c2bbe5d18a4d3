import json

import pytest

from tests.mazes import CASES

EXPECTED = json.loads((CASES / "expected.json").read_text())


@pytest.mark.parametrize("name", EXPECTED)
def test_json_lists_every_route_with_dfss_first(run, name):
    expected, done = EXPECTED[name], run("paths", CASES / name, "--max", 200, "--json")
    found = done.json
    assert (found["count"], found["complete"]) == (expected["routes"], True)
    assert len(found["paths"]) == expected["routes"]
    if not expected["routes"]:
        assert (done.status, found["shortest"], found["fewest_turns"]) == (1, None, None)
        return
    for key in ("path", "moves", "turns", "left_turns", "right_turns"):
        assert found["paths"][0][key] == expected["dfs"][key]
    assert found["shortest"]["moves"] == expected["bfs"]["moves"]
    assert found["fewest_turns"]["turns"] == expected["fewest_turns"]


def test_the_list_stops_at_100(run):
    found = run("paths", CASES / "open-4x4.txt", "--json").json
    assert (found["count"], found["complete"]) == (100, False)


def test_routes_are_drawn_and_compared(run):
    out = run("paths", "maze2").out
    assert "Route 2: 11 cells, 10 moves, 2 turns (1 left, 1 right)\n#######\nS*....#\n" in out
    assert out.splitlines()[-7:-1] == [
        "Route  Cells  Moves  Cost  Turns  Left  Right",
        "    1     15     14    14      4     2      2",
        "    2     11     10    10      2     1      1  shortest, fewest turns",
        "",
        "The list is complete: the maze has 2 routes.",
        "Shortest: route 2, with 11 cells, 10 moves, 2 turns (1 left, 1 right)",
    ]


def test_a_best_route_past_the_list_is_drawn_too(run):
    out = run("paths", "maze2", "--max", 1).out
    assert "The list is cut at 1 route" in out
    assert "Shortest and fewest turns of all routes:\n#######\nS*....#\n" in out
    assert out.count("of all routes") == 1
    assert "Fewest turns: not in the list, with 11 cells, 10 moves, 2 turns" in out


def test_no_route(run):
    assert run("paths", "maze3")[:2] == (1, "No solution exists\n")
