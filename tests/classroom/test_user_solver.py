import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings

from game.classroom import SaveWatcher, find_solver
from game.classroom.running.user_solver import Limits, with_limits
from game.formats import read
from game.machine import Status, finish
from game.maze import MazeError, parse_order
from game.search import SOLVERS, Moment, Search
from tests.mazes import mazes

ROOT = Path(__file__).parents[2]
EXAMPLE = str(ROOT / "examples" / "my_solver.py")
MAZE = read("#####\n#S..#\n#.#.#\n#..E#\n#####").maze
RECURSIVE = """
    def solve(maze):
        seen, route = set(), []
        def visit(cell):
            seen.add(cell)
            if cell in maze.goals or any(n not in seen and visit(n) for n in maze.neighbors(cell)):
                route.append(cell)
                return True
        return reversed(route) if visit(maze.start) else None
"""


def run(path, maze=MAZE, **limits):
    return finish(Search(maze, with_limits(find_solver(str(path)), Limits(**limits))))


def test_names_and_files_are_found_or_refused(tmp_path):
    assert find_solver("BFS") is SOLVERS["bfs"]
    assert find_solver(EXAMPLE).label == "my_solver.py"
    with pytest.raises(MazeError, match=r"no solver called 'bsf'.*dfs, bfs"):
        find_solver("bsf")
    with pytest.raises(MazeError, match=r"gone\.py: there is no such file"):
        find_solver(str(tmp_path / "gone.py"))


@settings(max_examples=12)
@given(mazes())
def test_the_example_is_bfs_to_the_last_count(maze):
    order = parse_order("WSEN")
    mine, bfs = (finish(Search(maze, find_solver(name), order)) for name in (EXAMPLE, "bfs"))
    assert (mine.status, Moment(mine).counts) == (
        bfs.status,
        Moment(bfs).counts._replace(remembered=None),
    )
    assert mine.record.stood_on().tolist() == bfs.record.stood_on().tolist()
    assert (mine.route and mine.route.positions()) == (bfs.route and bfs.route.positions())


def test_recursion_may_go_as_deep_as_the_maze(solver_file):
    path = solver_file("""
        def visit(maze, cell):
            if cell != maze.goal:
                return visit(maze, max(maze.neighbors(cell))) + [cell]
            return [cell]
        def solve(maze):
            return visit(maze, maze.start)[::-1]
    """)
    assert run(path, read("S" + "." * 6000 + "E").maze).route.moves == 6001


def test_recursion_through_a_built_in_goes_as_deep_or_python_gets_the_blame(solver_file):
    search = run(solver_file(RECURSIVE), read("S" + "." * 6000 + "E").maze)
    if search.gave_up and sys.version_info >= (3, 12):
        assert "no wrong answer: this Python limits recursion through any()" in search.gave_up
    else:
        assert search.route.moves == 6001


def test_each_call_is_a_step_and_the_goal_one_more(solver_file):
    path = solver_file("""
        def solve(maze):
            for cell in [(3, 3), (1, 1), (1, 1)]:
                maze.neighbors(cell)
            assert maze.cost((1, 2)) == 1 and maze.goal == (3, 3)
            return [[1, 1], [1, 2], [1, 3], [2, 3], [3, 3]]
    """)
    search = run(path)
    assert (search.steps, Moment(search).counts.explored, search.route.moves) == (4, 2, 4)


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("return {}[maze.start]", "line 3: KeyError: (1, 1)"),
        ("return [", "line 3: SyntaxError"),
        ("return solve(maze)", "line 3: RecursionError"),
        ("sys.exit(0)", "line 3: it called exit()"),
        ("os._exit(0)", "it ended the program instead of returning"),
        ("input()", "line 3: EOFError"),
        ("maze.neighbours(maze.start)", "line 3: AttributeError: a maze has no 'neighbours'"),
        ("maze.neighbors((9, 9))", "line 3: ValueError: (9, 9) is outside the maze"),
        ("raise ValueError('\\x1b[2J\\n')", "line 3: ValueError: \ufffd[2J "),
        ("while True: pass", "line 3: it took no step for 0.5 s"),
        ("while True: maze.neighbors(maze.start)", "it was still searching after 5,200 steps"),
        ("return None", 'the answer is "no solution", but there is one of 4 moves'),
        ("return True", "solve returned a value of type bool"),
        ("return itertools.repeat(maze.start)", "its route is longer than 5,200 cells"),
        ("return ['a']", "in its route, 'a' is no cell"),
        ("return [(1, 1), (2, 1), (2, 2)]", "in its route, (2, 2) is a wall"),
        ("return [(1, 1), (3, 3)]", "its route has a gap from (1,1) to (3,3)"),
        ("return [(1, 1), (1, 2)]", "its route never reaches the goal: it ends at (1,2)"),
        ("return [(1, 2), (1, 3), (2, 3), (3, 3)]", "its route begins at (1,2), not at the start"),
        ("return [(3, 3), (2, 3), (1, 3), (1, 2), (1, 1)]", "its route runs backwards"),
    ],
)
def test_every_failure_is_one_plain_sentence(solver_file, body, reason):
    path = solver_file(f"import itertools, os, sys\ndef solve(maze):\n    {body}")
    search = run(path, steps=5000, silence=0.5 if "pass" in body else 20)
    assert search.status is Status.GAVE_UP
    assert search.gave_up.startswith(reason)


@pytest.mark.skipif(sys.platform == "win32", reason="the job object sets that limit")
def test_a_solver_that_fills_the_memory_is_stopped(solver_file):
    path = solver_file("def solve(maze):\n    path = []\n    while True: path.append([0] * 99)")
    assert "line 3: it used over 20 MB of memory" in run(path, memory=20 << 20).gave_up


def test_goal_is_an_error_where_there_are_several(solver_file):
    search = run(solver_file("def solve(maze): maze.goal"), read("E.S.E").maze)
    assert "this maze has 2 goals: use maze.goals" in search.gave_up


def test_the_file_is_a_module_with_its_own_neighbours(solver_file):
    solver_file(RECURSIVE, "helper.py")
    path = solver_file("from helper import solve\nif __name__ == '__main__': 1 / 0")
    assert run(path).route.moves == 4
    assert run(solver_file("x = 1")).gave_up == "the file has no function solve(maze)"
    assert sorted(file.name for file in path.parent.iterdir()) == ["helper.py", "mine.py"]


def test_what_it_prints_goes_to_standard_error_as_text(solver_file, capfd):
    noise = "import os\nprint('a\\x1b[2J')\nos.write(1, b'junk')\nprint('b' * 10**6)\n"
    solver_file(RECURSIVE, "helper.py")
    assert run(solver_file(noise + "from helper import solve")).route
    out, err = capfd.readouterr()
    assert (out, err.splitlines()[0]) == ("", "mine.py: a\ufffd[2J")
    assert len(err) < 21_000


def test_a_stuck_solver_never_holds_up_its_caller_and_ends_on_close(solver_file, pids):
    path = solver_file(f"{pids.note}\nwhile True: pass")
    search = Search(MAZE, find_solver(str(path)))
    for _ in range(5):
        search.advance(1000)
    pids.wait_for(1)
    assert (search.status, search.steps) == (Status.RUNNING, 0)
    search.close()
    assert pids.all_end()


@pytest.mark.parametrize("command", [["solve", "maze1", "--solver"], ["tournament", "--solvers"]])
def test_killing_the_program_ends_its_solvers(solver_file, pids, command):
    parent = pids.note.replace("getpid", "getppid")
    path = solver_file(f"{pids.note}\n{parent}\nimport itertools\nsum(itertools.repeat(0))")
    words = [sys.executable, ROOT / "main.py", *command, path]
    with subprocess.Popen(words, stderr=subprocess.DEVNULL) as program:
        pids.wait_for(2)
        program.kill()
    assert pids.all_end()


def test_a_save_is_noticed_once_and_runs_the_new_code(solver_file):
    path = solver_file("def solve(maze): 1 / 0")
    solver = find_solver(str(path))
    watcher = SaveWatcher([SOLVERS["bfs"], solver])
    assert not watcher.saved()
    path.unlink()  # as some editors do first
    assert not watcher.saved()
    os.utime(solver_file(RECURSIVE), (1, 1))
    assert [watcher.saved(), watcher.saved()] == [True, False]
    assert finish(Search(MAZE, solver)).route


def test_a_slow_start_of_python_is_not_the_solvers_silence(solver_file, tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("import time; time.sleep(3)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    search = run(solver_file("def solve(maze):\n    while True: pass"), silence=0.1)
    assert search.gave_up.startswith("line 2: it took no step for 0.1 s")
