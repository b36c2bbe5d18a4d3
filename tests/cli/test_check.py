import json
import os
import shlex
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.classroom import find_solver
from game.classroom.marking.trial_mazes import trials
from game.formats import read
from game.search import SOLVERS
from game.search.solver import Promise

EXAMPLE = Path(__file__).parents[2] / "examples" / "my_solver.py"
BFS = Path(__file__).parents[1] / "classroom" / "students" / "bfs.py"


@pytest.fixture(autouse=True)
def folder(tmp_path, tmp_path_factory, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path_factory.mktemp("temporary")))


@pytest.fixture
def few_trials(monkeypatch):
    """Each trial starts a process. These are a quarter of them, with none of the large rooms."""

    def fewer(habits, **options):
        return trials(habits._replace(open_rooms=False), **options)[::4]

    monkeypatch.setattr("game.classroom.marking.exam.trials", fewer)


def changed_example(old, new):
    Path("mine.py").write_text(EXAMPLE.read_text().replace(old, new))
    return "mine.py"


@pytest.mark.parametrize("level", ["maze1", "maze3", "maze4"])
def test_our_own_answers_pass_even_as_powershell_saves_them(run, level):
    Path("out.txt").write_text(run("solve", level).out, encoding="utf-16", newline="\r\n")
    outcome = run("check", level, "out.txt")
    assert (outcome.status, outcome.out[:8]) == (0, "Correct:")


def test_the_step_view_shows_visited_cells(run):
    steps = run("solve", "maze4", "--steps").out.rpartition("Solution Exists")[0]
    outcome = run("check", "maze4", "-", "--json", stdin=steps)
    assert (outcome.status, outcome.json["correct"], outcome.json["fault"]) == (
        1,
        False,
        "dead-end",
    )
    assert run("check", "maze4", "-", "--visited", stdin=steps).status == 0


def test_a_failing_program_is_shown_beside_a_right_answer(run, few_trials):
    Path("failing-maze.txt").write_text("mine")
    command = shlex.join([sys.executable, "-S", str(BFS), "{}", "skips-first"])
    outcome = run("check", "--run", command, "--format", "x")
    assert outcome.status == 1
    assert "Your answer" in outcome.out and "A right answer" in outcome.out
    assert Path("failing-maze.txt").read_text() == "mine"
    assert Path("failing-maze-2.txt").read_text() in outcome.out


def test_the_example_passes_as_a_bfs(run, few_trials):
    outcome = run("check", "--solver", EXAMPLE, "--shortest", "--like", "bfs", "--json")
    assert (outcome.status, outcome.json["correct"]) == (0, True)


def test_like_gives_the_first_other_step_and_both_choices(run, few_trials):
    mine = changed_example("popleft()", "pop()")
    result = run("check", "--solver", mine, "--like", "bfs", "--order", "NESW", "--json").json
    maze, departure = read(result["maze"]).maze, result["departure"]
    first, *_, last = (list(maze.position(cell)) for cell in maze.neighbors(maze.start))
    assert departure == {"step": 2, "yours": last, "reference": first}


def test_a_python_solver_fails_with_its_line(run, monkeypatch):
    monkeypatch.setattr("game.classroom.marking.trials._busyness", lambda: 1)
    monkeypatch.setattr("game.classroom.marking.trials.Examiner._is_slow", lambda *_: False)
    monkeypatch.setattr("game.classroom.marking.exam.trials", lambda *a, **k: trials(*a)[4:24:8])
    monkeypatch.setattr("game.classroom.marking.trials._SHRINKING", 0)
    mine = changed_example("{maze.start: None}", "{}")
    outcome = run("check", "--solver", mine, "--timeout", "1")
    assert outcome.status == 1
    assert outcome.out.startswith("Wrong: line ")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([], "give one of these"),
        (["maze1"], "give one of these"),
        (["maze1", "maze2"], "maze2: there is no such file"),
        (["-", "-"], "only one of"),
        (["--run", "'java", "Maze", "{}'", "--format", "x"], "in double quotes"),
        (["--run", "x {}"], "--run needs --format"),
        (["--run", "./no-such-program {}", "--format", "x"], "can't be run"),
        (["--solver", "bfs", "--visited"], "--visited doesn't go with --solver"),
        (["--solver", "bfs", "--order", "NESW"], "--order goes with --like"),
        (["--run", "x", "--format", "x", "--input", "../maze.txt"], "--input takes stdin"),
        (["--run", "x {}", "--format", "x", "--cheapest"], "--cheapest needs mazes with mud"),
        (["--run", "x {}", "--format", "x", "--mazes", "nowhere"], "no such folder"),
        (["--solver", "jps"], "no trial suits JPS"),
        (["--solver", "bfs", "--like", "jps"], "no trial suits JPS"),
        (["--solver", "bfs", "--timeout", "0"], "--timeout must be"),
    ],
)
def test_bad_usage_is_not_a_wrong_answer(run, words, cause):
    outcome = run("check", *words)
    assert (outcome.status, outcome.out) == (2, "")
    assert cause in outcome.err


WITH_OPTIONS = [
    *("astar:ties=fifo", "astar:ties=lifo", "astar:ties=low-h", "greedy:ties=lifo"),
    *("astar:weight=3", "astar:weight=0.5:heuristic=chebyshev", "idastar:weight=2"),
]


@pytest.mark.parametrize("name", [*sorted(SOLVERS.keys() - {"jps"}), *WITH_OPTIONS])
def test_a_built_in_solver_passes_what_it_promises(run, name):
    promises = {
        Promise.FEWEST_MOVES: [["--shortest"]],
        Promise.LOWEST_COST: [["--like", name, "--shortest"], ["--cheapest"]],
    }
    for words in [["--like", name], *promises.get(find_solver(name).promise, [])]:
        outcome = run("check", "--solver", name, *words)
        assert outcome.status == 0, outcome.out


def test_a_rule_for_ties_counts_once_it_is_named(run):
    for like, status in (("astar", 0), ("astar:ties=low-h", 1)):
        assert run("check", "--solver", "astar:ties=fifo", "--like", like).status == status


def test_diagonal_moves_are_never_marked(run):
    Path("maze.txt").write_text("diagonal: yes\nS..\n...\n..E\n")
    outcome = run("check", "maze.txt", "-", stdin="Path: (0,0) (1,1) (2,2)")
    assert outcome.status == 3 and "diagonal" in outcome.out
    assert run("check", "--run", "x {}", "--sample", "maze.txt").status == 3
    assert run("check", "--run", "x {}", "--format", "x", "--diagonal").status == 2
    assert run("check", "--solver", "astar", "--diagonal").status == 2


@pytest.mark.parametrize("solver", ["dfs", "bfs"])
@pytest.mark.parametrize("format", ["native", "x", "numeric"])
def test_our_own_answer_for_a_large_open_room_is_right(run, solver, format):
    room = "S" + "." * 249 + "\n" + ("." * 250 + "\n") * 248 + "." * 249 + "E\n"
    run("export", "-", "-o", "room.txt", "--format", format, stdin=room)
    answer = run("solve", "room.txt", "--solver", solver).out
    assert run("check", "room.txt", "-", stdin=answer).out.startswith("Correct")


@pytest.mark.parametrize(
    "verdict", ["No solution: no moves left", "No path, nothing left to try", "No route, I give up"]
)
def test_a_verdict_after_a_trace_of_failed_moves_counts(run, verdict):
    Path("closed.txt").write_text("#####\n#S#E#\n#####\n")
    answer = f"No path north\nNo path left\n{verdict}\n"
    assert run("check", "closed.txt", "-", stdin=answer).status == 0


def test_a_python_file_is_run_by_python(run, few_trials):
    Path("stu.py").write_text("print('No solution')")
    outcome = run("check", "--run", "stu.py {}", "--format", "x", "--json")
    assert outcome.json["fault"] == "missed-solution"


@pytest.mark.parametrize(
    ("body", "status", "correct", "fault"),
    [
        ("raise RecursionError", 3, None, "python-limit"),  # as Python 3.12 does, far too soon
        ("return any(solve(maze) for _ in 'a')", 1, False, "crash"),
    ],
)
def test_pythons_own_limit_on_recursion_is_no_wrong_answer(
    run, few_trials, body, status, correct, fault
):
    Path("mine.py").write_text(f"def solve(maze): {body}")
    done = run("check", "--solver", "mine.py", "--json")
    assert (done.status, done.json["correct"], done.json["fault"]) == (status, correct, fault)


@pytest.mark.parametrize(
    "source", ["import sys\nprint(open(sys.argv[1]).read())", "def solve(grid, row, col): pass"]
)
def test_a_file_with_no_solve_is_unclear(run, source):
    Path("mine.py").write_text(source)
    outcome = run("check", "--solver", "mine.py", "--json")
    assert (outcome.status, outcome.json["correct"], outcome.json["fault"]) == (3, None, "no-solve")


@pytest.mark.parametrize(
    "words",
    [
        ["gems.txt", "gems.txt"],
        ["--run", "x {}", "--sample", "gems.txt"],
        ["--solver", "bfs", "--mazes", "."],
    ],
)
def test_a_level_with_pieces_is_never_judged_as_another_maze(run, words):
    Path("gems.txt").write_text("visit: all\n#######\n#E.S.E#\n#######\n")
    outcome = run("check", *words)
    assert outcome.status == 3
    assert outcome.out.startswith("Unclear: ") and "--visit any" in outcome.out


def test_a_students_folder_never_changes(run, few_trials):
    source = (
        BFS.read_text()
        .replace("sys.argv[1]", '"maze.txt"')
        .replace('2 else ""', '2 else "skips-first"')
    )
    Path("stu.py").write_text(f"open('log.txt', 'w').close()\n{source}")
    Path("maze.txt").write_text("4\nXXXX\nXS X\nX EX\nXXXX\n")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    result = run(
        "check", "--run", "stu.py", "--input", "maze.txt", "--sample", "maze.txt", "--json"
    )
    assert {path: path.read_bytes() for path in Path().iterdir()} == before
    found = result.json
    assert found["routes"]["passed"] < found["passed"] < found["verdicts"]["passed"]
    assert 0 < found["passed"] < found["trials"] and found["routes"]["trials"] < found["trials"]
    assert "walled; square" in found["habits"]
    assert Path(found["saved"]).read_text() == found["maze"]


@pytest.mark.parametrize("words", [["--solver", "stu.py"], ["--run", "stu.py {}", "--format", "x"]])
def test_the_failing_maze_is_never_saved_beside_the_program(run, few_trials, monkeypatch, words):
    monkeypatch.setattr("game.classroom.marking.trials._SHRINKING", 0)
    Path("stu.py").write_text("def solve(maze): pass\nprint('No solution')")
    found = run("check", *words, "--json").json
    assert [path.name for path in Path().iterdir()] == ["stu.py"]
    assert Path(found["saved"]).read_text() == found["maze"]


def test_the_teachers_mazes_join_the_trials(run):
    Path("mazes").mkdir()
    Path("mazes/floors.txt").write_text(run("generate", 7, 7, "--layers", 2, "--seed", 1).out)
    count = run("check", "--solver", "bfs", "--json").json["trials"]
    assert run("check", "--solver", "bfs", "--mazes", "mazes", "--json").json["passed"] == count + 1
    refused = run("check", "--run", "x {}", "--format", "numeric", "--mazes", "mazes")
    assert refused.status == 2 and "floors.txt: the numeric format can't hold" in refused.err


def test_gradescope_gets_a_test_for_each_trial(run):
    Path("notes.json").write_text("mine")
    assert run("check", "--solver", "dfs", "--gradescope", "notes.json").status == 2
    found = run("check", "--solver", "dfs", "--shortest", "--gradescope", "out.json", "--json").json
    results = json.loads(Path("out.json").read_text())
    assert results["score"] == sum(test["score"] for test in results["tests"]) == found["passed"]
    assert sum(test["max_score"] for test in results["tests"]) == found["trials"]
    assert {test["status"] for test in results["tests"]} == {"passed", "failed"}
    assert results["output_format"] == "text" and results["output"].startswith("Wrong: ")


@pytest.mark.skipif(sys.platform == "win32", reason="there is no SIGTERM to handle there")
def test_a_kill_leaves_no_scratch_copy(tmp_path):
    scratch, student = tmp_path / "scratch", tmp_path / "student"
    scratch.mkdir()
    student.mkdir()
    main = Path(__file__).parents[2] / "main.py"
    command = [sys.executable, main, "check", "--run", "sh -c 'sleep 60' {}", "--format", "x"]
    with subprocess.Popen(command, cwd=student, env=os.environ | {"TMPDIR": str(scratch)}) as check:
        while not any(scratch.glob("*/copy/maze.txt")) and check.poll() is None:
            time.sleep(0.01)
        check.terminate()
    assert (check.returncode, list(scratch.iterdir())) == (130, [])
