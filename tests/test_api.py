"""`import mazerace`, which is the package `game` under its installed name."""

import doctest
import io
import json
import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import game as mazerace
from game.cli import main

ROOT = Path(__file__).parent.parent


def test_the_examples_in_the_docs_hold(monkeypatch):
    monkeypatch.setitem(sys.modules, "mazerace", mazerace)
    failed, tried = doctest.testfile(str(ROOT / "docs/python.md"), False, encoding="utf-8")
    assert (failed, tried > 10) == (0, True)


def test_solving_loads_no_pygame():
    script = "import sys, game; game.solve(game.generate(9, 9)); sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0


@pytest.mark.parametrize("level", ["maze3", "maze4", "alcove"])
def test_a_result_has_every_key_of_the_json(level, capsys):
    main(["solve", level, "--solver", "astar", "--json"])
    result = mazerace.solve(mazerace.load(level), "astar")
    printed = json.loads(capsys.readouterr().out)
    assert json.loads(json.dumps({key: getattr(result, key) for key in printed})) == printed


def test_a_maze_and_a_result_are_values():
    maze = mazerace.load("alcove")
    result = mazerace.solve(maze, "bfs")
    assert pickle.loads(pickle.dumps((maze, result))) == (maze, result)
    assert len({maze, mazerace.parse(str(maze)), mazerace.load("alcove", walls_only=True)}) == 2


def test_both_draw_themselves_in_a_notebook():
    maze = mazerace.load("maze1")
    plain, solved = (it._repr_png_()[0] for it in (maze, mazerace.solve(maze)))
    assert plain != solved
    assert Image.open(io.BytesIO(solved)).format == "PNG"


def test_an_array_of_floors_has_stairs_everywhere_and_is_not_taken_over():
    grid = np.zeros((2, 1, 2), bool)
    assert mazerace.solve(mazerace.from_grid(grid), "bfs").run == "EU"
    assert grid.flags.writeable


@pytest.mark.parametrize(
    "call",
    [
        lambda: mazerace.load("no-such-level"),
        lambda: mazerace.load("maze1", visit="some"),
        lambda: mazerace.parse("gems: 9,9\nS.E"),
        lambda: mazerace.from_grid([[0, 0], [0]]),
        lambda: mazerace.from_grid([[0, 2]]),
        lambda: mazerace.from_grid(["S.E"]),
        lambda: mazerace.from_grid([[1, 0]]),
        lambda: mazerace.from_grid([[0, 0]], goal=(0, 5)),
        lambda: mazerace.generate(1, 1),
        lambda: mazerace.solve("maze1"),
        lambda: mazerace.solve(mazerace.load("maze1"), "quick"),
        lambda: mazerace.steps(mazerace.load("maze1"), order="NE"),
    ],
)
def test_bad_input_is_a_maze_error(call):
    with pytest.raises(mazerace.MazeError):
        call()


def test_a_function_in_an_endless_loop_gives_up_and_one_that_raises_does_so():
    def circling(maze):
        while True:
            maze.neighbors(maze.start)

    assert "endless loop" in mazerace.solve(mazerace.load("maze1"), circling).gave_up
    with pytest.raises(ZeroDivisionError):
        mazerace.solve(mazerace.load("maze1"), lambda maze: 1 / 0)
