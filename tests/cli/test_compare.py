from tests.mazes import CASES

ISLAND = """\
#######
#S....#
#.....#
#..E..#
#.....#
#.....#
#######
"""


def test_json_is_solves_for_each_solver_with_its_seconds(run):
    results = run("compare", "maze4", "--json").json["results"]
    assert all(result.pop("seconds") > 0 for result in results)
    solved = [run("maze4", "--solver", name, "--json").json for name in ("dfs", "bfs", "astar")]
    assert results == solved


def test_the_table_and_the_plain_answers(run):
    lines = run("compare", "maze4").out.splitlines()
    assert [line.split()[:-1] for line in lines[1:4]] == [
        ["DFS", "3rd", "16", "16", "+2", "51", "34", "17", "17", "34"],
        ["BFS", "2nd", "14", "14", "optimal", "40", "40", "-", "4", "40"],
        ["A*", "1st", "14", "14", "optimal", "30", "30", "-", "5", "34"],
    ]
    assert lines[5:9] == [
        "Which is shorter? BFS and A*: 14 moves, against 16 for DFS.",
        "Which is faster? A*: 30 steps, against 40 for BFS, 51 for DFS.",
        "Which holds less? BFS: a peak of 4 cells waiting, against 5 for A*, 17 for DFS.",
        "Which remembers less? DFS and A*: 34 cells marked, against 40 for BFS.",
    ]


def test_with_mud_the_shorter_is_not_the_cheaper(run):
    out = run("compare", CASES / "mud.txt").out
    assert "Which is shorter? DFS and BFS: 6 moves, against 10 for A*." in out
    assert "Which is cheaper? A*: a cost of 10, against 21 for DFS and BFS." in out


def test_a_solver_that_gave_up_wins_nothing(run):
    done = run("compare", "-", "--solvers", "wall-follower,dfs,bfs", stdin=ISLAND)
    assert done.status == 0
    assert "Wall follower gave up: " in done.out
    assert not [line for line in done.out.splitlines() if "Which" in line and "Wall" in line]


def test_exit_status(run):
    assert run("compare", "maze3").status == 1
    assert run("compare", "-", "--solvers", "wall-follower", stdin=ISLAND).status == 3


def test_solvers_may_be_typed_loosely(run):
    results = run("compare", "maze1", "--solvers", "BFS, dfs,bfs,", "--json").json["results"]
    assert [result["solver"] for result in results] == ["bfs", "dfs"]
