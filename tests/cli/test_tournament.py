import csv
import subprocess
import sys
from pathlib import Path

import pytest

from game.generators import GENERATORS

SMALL = ("tournament", "--mazes", 8, "--size", 11)


def test_table_json_and_csv_agree(run, tmp_path):
    result = run(*SMALL, "--json", "--csv", tmp_path / "runs.csv").json
    rows = list(csv.DictReader((tmp_path / "runs.csv").read_text("utf-8-sig").splitlines()))
    assert (len(rows), list(result["kinds"])) == (24, list(GENERATORS))
    for score, line in zip(result["results"], run(*SMALL).out.splitlines()[3:6], strict=True):
        wins = sum(int(row["won"]) for row in rows if row["solver"] == score["solver"])
        assert score["wins"] == wins == int(line.split()[1])


def test_a_row_of_the_csv_can_be_made_again(run):
    row = list(csv.DictReader(run(*SMALL, "--seed", 5, "--csv", "-").out.splitlines()))[-1]
    maze = run("generate", 11, 11, "--generator", row["kind"], "--seed", row["seed"]).out
    again = run("solve", "-", "--solver", row["solver"], "--json", stdin=maze).json
    assert (again["steps"], again["cost"]) == (int(row["steps"]), int(row["cost"]))


def test_a_broken_solver_gets_a_row_and_its_file_is_safe(run, tmp_path):
    mine = tmp_path / "mine.py"
    mine.write_text("def solve(maze): 1 / 0")
    words = ("tournament", "--mazes", 2, "--cores", 1, "--solvers", f"bfs,{mine}")
    assert "mine.py gave up on maze 1 (backtracker, seed 0): line 1: Zero" in run(*words).out
    assert run(*words, "--csv", mine).status == 2
    assert mine.read_text() == "def solve(maze): 1 / 0"


@pytest.mark.skipif(sys.platform == "win32", reason="there is no SIGTERM to handle there")
def test_kill_ends_it_quietly():
    main = Path(__file__).parents[2] / "main.py"
    words = [sys.executable, main, "tournament", "--mazes", "9000", "--size", "61", "--cores", "2"]
    with subprocess.Popen(words, stderr=subprocess.PIPE, text=True) as process:
        first = process.stderr.readline()
        process.terminate()
        assert first.startswith("Racing")
        assert [line for line in process.stderr if not line.startswith("Racing")] == []


def test_the_csv_has_the_mark_that_excel_looks_for_but_not_in_a_pipe(run, tmp_path):
    run(*SMALL, "--csv", tmp_path / "runs.csv")
    assert (tmp_path / "runs.csv").read_bytes().startswith(b"\xef\xbb\xbfmaze,kind,")
    assert run(*SMALL, "--csv", "-").out.startswith("maze,kind,")


def test_a_csv_that_is_opened_meanwhile_loses_no_result(run, tmp_path, monkeypatch):
    def replace(part, target):
        if target.name == "runs.csv":
            raise PermissionError(13, "Access is denied")
        part.rename(target)

    table = run(*SMALL, "--csv", tmp_path / "runs.csv").out
    monkeypatch.setattr(Path, "replace", replace)
    done = run(*SMALL, "--csv", tmp_path / "runs.csv")
    assert (done.status, done.out) == (2, table)
    assert f"denied; the rows are saved as {tmp_path / 'runs-2.csv'}" in done.err
    assert (tmp_path / "runs-2.csv").read_bytes() == (tmp_path / "runs.csv").read_bytes()


def test_a_solver_is_found_whatever_spaces_its_name_has(run, tmp_path):
    mine = tmp_path / "my\u00a0solver.py"
    mine.write_bytes((Path(__file__).parents[2] / "examples" / "my_solver.py").read_bytes())
    done = run("tournament", "--mazes", 1, "--size", 7, "--solvers", mine, "--json")
    assert (done.json["results"][0]["solver"], done.json["results"][0]["wins"]) == (str(mine), 1)
