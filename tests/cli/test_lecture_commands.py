"""Options, diagonals and traces from the command line, and the lecture of docs/teachers.md."""

import csv
import json
import os
import re
import shlex
from pathlib import Path

import pytest

from game.text import amount

CORPUS = os.environ.get("MAZERACE_CORPUS")
TEACHERS = (Path(__file__).parents[2] / "docs" / "teachers.md").read_text("utf-8")
TABLES = re.findall(r"```sh\nmazerace (compare .*)\n```\n\n((?:\|.*\n)+)", TEACHERS)


def moving_ai():
    entries = json.loads(Path(CORPUS, "searching.json").read_text("utf-8")) if CORPUS else []
    return [entry for entry in entries if "--diagonal" in entry["args"]]


@pytest.mark.parametrize("entry", moving_ai(), ids=lambda entry: f"{entry['cost']:.0f}")
def test_the_published_lengths_hold(run, entry):
    solvers = "jps,astar" + ",dijkstra,junctions" * ("arena" in entry["file"])
    found = run(
        "compare", Path(CORPUS, entry["file"]), *entry["args"], "--solvers", solvers, "--json"
    )
    for result in found.json["results"]:
        assert result["cost"] == pytest.approx(entry["cost"], abs=0.001)


def test_the_lecture_has_its_tables():
    assert len(TABLES) == 7


@pytest.mark.parametrize(("command", "table"), TABLES, ids=[command for command, _ in TABLES])
def test_the_figures_of_the_lecture_are_true(run, command, table):
    heads, _, *rows = (line.strip("| ").split(" | ") for line in table.splitlines())
    results = run(*shlex.split(command), "--json").json["results"]
    assert rows == [[f"`{r['solver']}`", *(amount(r[key]) for key in heads[1:])] for r in results]


def test_dijkstra_lowers_a_g_only_with_diagonals(run):
    def heaps(*options):
        lines = run("solve", "second-thoughts", "--solver", "dijkstra", "--trace", *options).out
        return re.findall(r"(\(\d+,\d+\)):([\d.]+)", lines)

    assert [g for cell, g in heaps() if cell == "(2,2)"][:2] == ["5.66", "5"]
    assert "from 5.66 to 5" in TEACHERS
    straight = set(heaps("--no-diagonal"))
    assert len(straight) == len(dict(straight)) > 30


def test_the_result_names_the_cell_that_is_overestimated(run):
    found = run("solve", "too-bold", "--solver", "astar:weight=2", "--json").json
    assert found["overestimate"] == {"cell": [4, 8], "estimate": 36, "true_cost": 22}
    assert "at (4,8) it says 36 where 22 is true" in " ".join(TEACHERS.split())


def test_a_trace_lists_its_cells_and_saves_its_table(run, tmp_path):
    words, path = ("solve", "-", "--solver", "astar", "--trace"), tmp_path / "trace.csv"
    assert run(*words, "--json", stdin="S.~E").json["order"] == [[0, col] for col in range(4)]
    run(*words, "--csv", path, stdin="S.~E")
    rows = list(csv.reader(path.read_text("utf-8-sig").splitlines()))
    assert [row[2:5] for row in rows[1:]] == [list(row) for row in ("033", "123", "516", "606")]


def test_a_level_can_not_name_a_file_to_run(run, tmp_path):
    (tmp_path / "e.py").write_text("def estimate(cell, goal):\n    return 0\n")
    found = run("compare", "-", stdin=f"solvers: astar:heuristic={tmp_path / 'e.py'}\nS.E")
    assert found.status == 2 and "no heuristic called" in found.err
