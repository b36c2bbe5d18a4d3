"""What the pages on commands and assignments show is what the product does."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from game.formats import load
from game.window.widgets.keys import key_label
from tests.mazes import CASES

DOCS = Path(__file__).parents[2] / "docs"
COMMANDS = (DOCS / "commands.md").read_text(encoding="utf-8")
ASSIGNMENTS = (DOCS / "assignments.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("example", re.findall(r"(?s)```console\n\$ mazerace (.*?)```", COMMANDS))
def test_an_example_shows_real_output(run, example):
    command, shown = example.split("\n", 1)
    pattern = ".*".join(map(re.escape, shown.split("...\n")))
    assert re.fullmatch(pattern, run(*command.split()).out, re.DOTALL)


def test_every_task_runs(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("game.window.shell.loop.open_window", lambda *_: 0)
    shutil.copy(CASES / "x-solvable.txt", "maze.txt")
    commands = re.findall(r"`mazerace (?!check)(.*?)`", ASSIGNMENTS)
    assert len(commands) > 25
    assert [command for command in commands if run(*shlex.split(command)).status] == []


def test_every_key_is_bound_on_the_learn_screen(driver):
    driver.app.go("learn", load("maze4"))
    bound = {key_label(key) for each in driver.window.shell.bindings() for key in each.actions}
    assert set(re.findall(r"<kbd>(.*?)</kbd>", ASSIGNMENTS)) - bound == set()
