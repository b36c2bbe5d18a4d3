"""docs/algorithms.md says what the product does."""

import io
import re
import shlex
from pathlib import Path

import pytest

from game.cli import main
from game.formats import load, render
from game.search import SOLVERS, Moment
from game.search.algorithms.recursive import MAX_DEPTH
from game.search.lessons.lesson import narrate
from tests.search.helpers import solved

PAGE = (Path(__file__).parents[2] / "docs" / "algorithms.md").read_text("utf-8")


def trace(name):
    """The maze, and a table row for each step of DFS."""
    search = solved(load(name).maze, "dfs")
    label, rows = search.maze.label, []
    for step in range(1, search.steps + 1):
        moment = Moment(search, step)
        stack = [label(entry.state) for entry in reversed(moment.frontier())]
        popped = label(search.record.stood_on(0).tolist()[step - 1])
        did = f"pop {popped}" if moment.entered_at(moment.current) != step else f"push {stack[-1]}"
        then = narrate(moment).sentence.split(": ")[-1]
        cells = step, did, " ".join(stack) or "empty", moment.counts.explored, then
        rows.append(f"| {' | '.join(map(str, cells))} |")
    return render(search.maze), "\n".join(rows)


@pytest.mark.parametrize("name", ["maze1", "maze3"])
def test_the_traces_are_true(name):
    picture, table = trace(name)
    assert f"```\n{picture}\n```" in PAGE
    assert f"--- |\n{table}\n\n" in PAGE


def test_every_solver_has_a_row_and_the_depth_is_the_real_one():
    assert all(f"\n| `{name}` |" in PAGE for name in SOLVERS)
    assert f"{MAX_DEPTH} calls" in PAGE


@pytest.mark.parametrize(
    ("command", "shown"), re.findall(r"^\$ mazerace (.*)\n((?:[^$`].*\n)*)", PAGE, re.MULTILINE)
)
def test_each_command_prints_the_lines_shown(command, shown, capsys, monkeypatch):
    for part in command.split(" | mazerace "):
        main(shlex.split(part))
        output = capsys.readouterr().out
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(output.encode())))
    assert shown
    assert all(line in output for line in shown.splitlines())
