import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from game.formats import load
from tests.formats.drawing import drawn
from tests.mazes import CASES

MAIN = [sys.executable, Path(__file__).parents[2] / "main.py"]


@pytest.fixture(autouse=True)
def in_a_folder_with_a_maze(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(CASES / "maze2-two-routes.txt", "mine.txt")


@pytest.mark.parametrize(
    ("options", "second_row"),
    [
        ("", "S.....#"),
        ("--solver dfs", "S*****#"),
        ("--format x", "S     X"),
        ("--format numeric --solver bfs", "2 4 0 0 0 0 1"),
    ],
)
def test_text(run, options, second_row):
    assert run("export", "mine.txt", "-o", "out.txt", *options.split())[:2] == (0, "")
    assert Path("out.txt").read_text().splitlines()[-6] == second_row
    assert run("export", "mine.txt", "-o", "-", *options.split()).out == Path("out.txt").read_text()
    assert (load("out.txt").maze.tiles == load("mine.txt").maze.tiles).all()


@pytest.mark.parametrize(
    ("name", "begins"), [("a.PNG", b"\x89PNG"), ("a.svg", b"<svg"), ("a.pdf", b"%PDF")]
)
@pytest.mark.parametrize("command", ["export mine.txt", "generate 7 7"])
def test_the_ending_chooses_the_picture(run, command, name, begins):
    assert run(*command.split(), "-o", name)[:2] == (0, "")
    assert Path(name).read_bytes().startswith(begins)


@pytest.mark.parametrize(("look", "paper"), [("dark", (14, 16, 24)), ("print", (255, 255, 255))])
def test_look(run, look, paper):
    run("export", "maze1", "-o", "a.png", "--look", look)
    with Image.open("a.png") as picture:
        assert picture.getpixel((0, 0)) == paper


def test_with_no_route_the_maze_is_saved_and_the_status_says_so(run):
    done = run("export", "maze3", "-o", "a.svg", "--solver", "bfs")
    assert done.status == 1
    assert "No solution exists, so no route is drawn" in done.err
    assert "no solution exists" in Path("a.svg").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("export mine.txt", "-o"),
        ("export mine.txt -o a.doc", "must end in"),
        ("generate 7 7 -o a.jpg", "must end in"),
        ("generate 4096 4096 -o a.svg", "1,048,576 cells"),
        ("export mine.txt -o a.png --format x", "--format is for text"),
        ("export mine.txt -o a.txt --look dark", "--look goes with"),
        ("export maze1 -o a.txt --format x", "square"),
        ("export mine.txt -o mine.txt", "the input itself"),
        ("export mine.txt -o home/../mine.txt --format x", "mine.txt"),
        ("export mine.txt -o .", "is a folder"),
        ("compare mine.txt --record a.mp4", "must end in .gif"),
    ],
)
def test_a_refusal_is_one_line_and_writes_nothing(run, words, cause):
    status, out, err = run(*words.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
    assert [path.name for path in Path().iterdir()] == ["mine.txt"]
    assert Path("mine.txt").read_bytes() == (CASES / "maze2-two-routes.txt").read_bytes()


def test_the_input_is_known_under_another_name(run, user_folder):
    os.link("mine.txt", "same.txt")
    assert "the input itself" in run("export", "mine.txt", "-o", "same.txt").err
    shutil.copy("mine.txt", "maze.gif")
    assert "the input itself" in run("compare", "maze.gif", "--record", "maze.gif").err


@pytest.mark.skipif(os.name == "nt", reason="needs /dev/stdin")
def test_the_input_is_known_when_it_is_piped_in():
    with Path("mine.txt").open() as maze:
        words = ["export", "-", "-o", "mine.txt"]
        done = subprocess.run([*MAIN, *words], stdin=maze, capture_output=True, text=True)
    assert "the input itself" in done.stderr


@pytest.mark.parametrize(
    ("accident", "status"), [(KeyboardInterrupt(), 130), (OSError(28, "No space left"), 2)]
)
def test_a_broken_export_leaves_the_old_file(run, monkeypatch, accident, status):
    def fail(_):
        raise accident

    Path("old.svg").write_text("<svg>last week's")
    monkeypatch.setattr("os.fsync", fail)
    assert run("export", "mine.txt", "-o", "old.svg").status == status
    assert Path("old.svg").read_text() == "<svg>last week's"
    assert sorted(path.name for path in Path().iterdir()) == ["mine.txt", "old.svg"]


def test_a_film_needs_no_display_and_leaves_the_json_alone():
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "PYGAME_HIDE_SUPPORT_PROMPT")
    bare = {name: value for name, value in os.environ.items() if name not in screens}
    words = ["compare", "maze3", "--record", "race.gif", "--json"]
    done = subprocess.run([*MAIN, *words], env=bare, capture_output=True, text=True)
    assert done.stdout.startswith('{"results": [')
    with Image.open("race.gif") as film:
        assert film.n_frames > 20


def test_a_route_on_the_picture_that_the_maze_came_from(run):
    image, _ = drawn(random.Random(1), 4, 20)
    image.save("scan.jpg")
    assert run("export", "scan.jpg", "-o", "solved.png")[0] == 0
    with Image.open("solved.png") as solved:
        assert solved.size == image.size
        assert (235, 60, 140) in {colour for _, colour in solved.getcolors(1 << 16)}
    assert run("export", "scan.jpg", "-o", "tiles.png", "--look", "dark")[0] == 0
    with Image.open("tiles.png") as tiles:
        assert tiles.size != image.size
    assert run("export", "mine.txt", "-o", "no.png", "--look", "original")[0] == 2
