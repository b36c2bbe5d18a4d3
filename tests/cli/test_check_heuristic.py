import json

import pytest

from game.cli import main
from game.formats import read
from game.machine import result_of
from game.search.graphs.graph import STRAIGHT
from game.search.overestimates import costs_to_goal

APART = "sum(abs(a - b) for a, b in zip(cell, goal))"


def checked(tmp_path, capsys, body, *options):
    path = tmp_path / "mine.py"
    path.write_text(f"def estimate(cell, goal):\n    return {body}\n")
    status = main(["check", "--heuristic", str(path), "--json", *options])
    return status, json.loads(capsys.readouterr().out)


def test_manhattan_passes_on_floors_too(tmp_path, capsys):
    status, found = checked(tmp_path, capsys, APART)
    assert (status, found["admissible"], found["consistent"]) == (0, True, True)
    assert found["floors"] and found["strength"] == 1 and "maze" not in found


@pytest.mark.parametrize(
    ("body", "options", "size"),
    [
        (APART, ["--diagonal"], 4),
        (f"{APART} * (2 if {APART} > 30 else 1)", [], 32),
        (f"{APART} * (3 if cell == (2, 3) else 1)", [], 12),
        (f"{APART} + (cell == goal)", [], 2),
    ],
)
def test_an_overestimate_comes_with_the_smallest_room(tmp_path, capsys, body, options, size):
    status, found = checked(tmp_path, capsys, body, *options)
    assert (status, found["admissible"], found["consistent"]) == (1, False, False)
    maze, cell = read(found["maze"]).maze, tuple(found["cell"])
    left, _ = result_of(costs_to_goal(maze))
    said = eval(body, {"cell": cell, "goal": maze.position(min(maze.goals))})
    assert said > left[maze.cell(cell)] / STRAIGHT
    assert maze.size == size


def test_an_estimate_can_be_admissible_and_not_consistent(tmp_path, capsys):
    status, found = checked(tmp_path, capsys, f"{APART} * (cell[-1] % 2)")
    assert (status, found["admissible"], found["consistent"]) == (1, True, False)
    assert read(found["maze"]).maze.size <= 4 and found["neighbor"]


def test_a_crash_is_told_with_its_line(tmp_path, capsys):
    status, found = checked(tmp_path, capsys, "1 / 0")
    assert (status, found["admissible"]) == (1, None)
    assert "line 2: ZeroDivisionError" in found["reason"]
    assert found["reason"].endswith(", in estimate((0, 0), (0, 0))")
