import os
import runpy
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from game import __version__
from game.cli.commands import COMMANDS
from tests.mazes import CASES

MAIN = [sys.executable, Path(__file__).parents[2] / "main.py"]
posix_only = pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals and devices")


def test_version(run):
    assert run("--version") == (0, f"mazerace {__version__}\n", "")


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_is_listed_and_has_help(run, command):
    assert f"\n  {command} " in run("--help").out
    done = run(command, "--help")
    assert done.status == 0
    assert done.out.startswith(f"usage: mazerace {command}")
    assert run("help", command) == done


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("solve", "MAZE"),
        ("slove maze1", "did you mean solve?"),
        ("nowhere.txt", "nowhere.txt"),
        ("maze1 --colour", "--colour"),
        ("maze1 --solver best", "choose from dfs, bfs"),
        ("maze1 --order NES", "each of N, E, S and W"),
        ("maze1 --start 1", "ROW,COL"),
        ("maze1 --start 0,0", "is a wall"),
        ("maze1 --goal 70,1", "outside the maze"),
        ("maze1 --json --steps", "not allowed with"),
        ("maze1 --delay 5", "--delay goes with --animate"),
        ("maze1 --animate --delay nan", "'nan' is not a number"),
        ("paths maze1 --max 0", "1 or more"),
        ("compare maze1 --solvers ,", "name one or more"),
        ("generate 9 nine", "'nine' is not a whole number"),
        ("generate 9 9 --loops 2", "from 0 to 1"),
        ("generate 9 9 --layers 2 --format numeric", "layers"),
        ("generate 5000 5000", "16,777,216"),
        ("generate 9 9 -o no/such/folder.txt", "there is no folder"),
        ("race --speed 0", "no speed"),
        ("race --speed nan", "no speed"),
        ("race --solvers dfs,bfs,astar,greedy,dijkstra,recursive,bidirectional", "up to 6"),
        ("play --start 1,1", "go with a MAZE"),
        ("edit nowhere.txt", "nowhere.txt"),
    ],
)
def test_bad_usage_is_status_2_with_one_plain_line(run, words, cause):
    status, out, err = run(*words.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize("path", sorted(CASES.glob("bad/*.txt")), ids=lambda path: path.name)
def test_a_bad_file_is_named_in_one_line(run, path):
    status, out, err = run(path)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert path.name in err


def test_control_codes_in_an_argument_stay_text(run):
    assert "\x1b" not in run("\x1b[2Jgone.txt").err


def test_a_fault_of_ours_is_not_taken_for_no_solution(run, monkeypatch):
    monkeypatch.setattr("game.cli.levels.levels", lambda: 1 / 0)
    status, _, err = run("levels")
    assert (status, err.count("\n")) == (70, 1)
    assert "ZeroDivisionError" in err


def test_levels_are_listed(run):
    assert {"name": "maze4", "title": "Maze 4: Dead Ends", "group": "classics", "stars": 0} in (
        run("levels", "--json").json
    )
    assert ["maze1", "Maze", "1:", "Simple", "classics"] in map(
        str.split, run("levels").out.split("\n")
    )


def heed_ctrl_c():
    """A test run that was started in the background passes on that it ignores it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def stepping_through_a_long_search(tmp_path):
    """A process that has begun to print far more than a pipe holds."""
    maze = tmp_path / "room.txt"
    maze.write_text("S" + "." * 59 + "\n" + ("." * 60 + "\n") * 58 + "." * 59 + "E\n")
    process = subprocess.Popen(
        [*MAIN, maze, "--steps", "--solver", "bfs"],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=None if os.name == "nt" else heed_ctrl_c,
    )
    assert process.stdout.readline().strip() == b"Step 1:"
    assert b"room.txt" in process.stderr.readline()
    return process


def test_a_closed_pipe_ends_quietly(tmp_path):
    with stepping_through_a_long_search(tmp_path) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@posix_only
def test_ctrl_c_ends_quietly(tmp_path):
    with stepping_through_a_long_search(tmp_path) as process:
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == (b"", 130)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_is_reported():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*MAIN, "levels"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (2, "mazerace: No space left on device\n")


def test_output_is_utf_8_whatever_the_code_page():
    maze = "█████\n█A B█\n█████\n".encode()
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([*MAIN, "-"], input=maze, capture_output=True, env=environment)
    assert done.stdout.decode().splitlines()[2] == "█A*B█"


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("maze1 --step", "did you mean --steps?"),
        ("maze1 --solvers dfs,bfs", "did you mean --solver?"),
        ("maze1 bfs", "did you mean --solver bfs?"),
        ("compare maze1 --solver=bfs", "did you mean --solvers?"),
        ("compare maze1 --solvers dfs bfs", "with commas and no spaces"),
        ("maze1 extra", "unrecognized arguments: extra (see"),
    ],
)
def test_a_near_miss_gets_advice(run, line, advice):
    done = run(*line.split())
    assert (done.status, done.out) == (2, "")
    assert advice in done.err


def test_a_solver_can_be_named_as_the_results_spell_it(run):
    results = run("compare", "maze1", "--solvers", "A*,wall follower", "--json").json["results"]
    assert [result["solver"] for result in results] == ["astar", "wall-follower"]


def test_errors_are_utf_8_too():
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([*MAIN, "maze1"], capture_output=True, env=environment)
    assert "×" in done.stderr.decode()


def test_with_no_input_every_step_is_printed():
    words = [*MAIN, "maze4", "--steps"]
    done = subprocess.run(words, stdin=subprocess.DEVNULL, capture_output=True)
    assert b"Step 51:" in done.stdout


def test_an_old_python_is_told_which_one_it_takes(monkeypatch, capsys):
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="2"):
        patch.setattr(sys, "version_info", (3, 9, 6))
        runpy.run_path(str(MAIN[1]), run_name="__main__")
    assert "needs Python 3.11 or later" in capsys.readouterr().err
