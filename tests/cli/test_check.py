import shlex
import sys
from pathlib import Path

import pytest

from game.formats import read
from game.search import SOLVERS
from game.search.solver import Promise

EXAMPLE = Path(__file__).parents[2] / "examples" / "my_solver.py"
BFS = Path(__file__).parents[1] / "classroom" / "students" / "bfs.py"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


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


def test_a_failing_program_is_shown_beside_a_right_answer(run):
    Path("failing-maze.txt").write_text("mine")
    command = shlex.join([sys.executable, "-S", str(BFS), "{}", "skips-first"])
    outcome = run("check", "--run", command, "--format", "x")
    assert outcome.status == 1
    assert "Your answer" in outcome.out and "A right answer" in outcome.out
    assert Path("failing-maze.txt").read_text() == "mine"
    assert Path("failing-maze-2.txt").read_text() in outcome.out


def test_the_example_passes_as_a_bfs(run):
    outcome = run("check", "--solver", EXAMPLE, "--shortest", "--like", "bfs", "--json")
    assert (outcome.status, outcome.json["correct"]) == (0, True)


def test_like_gives_the_first_other_step_and_both_choices(run):
    mine = changed_example("popleft()", "pop()")
    result = run("check", "--solver", mine, "--like", "bfs", "--json").json
    maze, departure = read(result["maze"]).maze, result["departure"]
    first, *_, last = (list(maze.position(cell)) for cell in maze.neighbors(maze.start))
    assert departure == {"step": 2, "yours": last, "reference": first}


def test_a_python_solver_fails_with_its_line(run):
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
        (["--solver", "bfs", "--timeout", "0"], "--timeout must be"),
    ],
)
def test_bad_usage_is_not_a_wrong_answer(run, words, cause):
    outcome = run("check", *words)
    assert (outcome.status, outcome.out) == (2, "")
    assert cause in outcome.err


@pytest.mark.parametrize("name", sorted(SOLVERS.keys() - {"wall-follower"}))  # it may give up
def test_a_built_in_solver_passes_what_it_promises(run, name):
    shortest = [] if SOLVERS[name].promise is Promise.NOTHING else ["--shortest"]
    assert run("check", "--solver", name, "--like", name, *shortest).status == 0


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


def test_a_python_file_is_run_by_python(run):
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
def test_pythons_own_limit_on_recursion_is_no_wrong_answer(run, body, status, correct, fault):
    Path("mine.py").write_text(f"def solve(maze): {body}")
    done = run("check", "--solver", "mine.py", "--json")
    assert (done.status, done.json["correct"], done.json["fault"]) == (status, correct, fault)
