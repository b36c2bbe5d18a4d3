"""A command replaces what it could have written itself, and anything else only with --force."""

import sys
from pathlib import Path

import pytest

from game.formats import FORMATS, read, write
from game.maze import MazeError
from game.play.rules import RULE_KEYS

GRID = "#####\n#S..#\n#...#\n#..E#\n#####\n"
COMMANDS = [
    "generate 9 9 -o out.py",
    "generate 9 9 --mud 0.3 --layers 2 -o out.txt",
    "generate 9 9 --format numeric -o out.txt",
    "generate 9 9 --format x -o out.txt",
    "generate 7 7 -o out.png",
    "export maze1 -o out.txt",
    "export maze4 --solver dfs -o out.txt",
    "export maze2 --solver bfs --format numeric -o out.txt",
    "export maze2 --solver bfs --format x -o out.txt",
    "export maze1 -o out.svg",
    "export maze1 -o out.pdf",
    "tournament --mazes 1 --size 7 --csv out.csv",
    "compare maze3 --solvers bfs --record out.gif",
]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def is_kept(run, command, cause):
    path = Path(command.split()[-1])
    before, done = path.read_bytes(), run(*command.split())
    assert (done.status, done.out) == (2, "")
    assert cause in done.err and "--force" in done.err
    return path.read_bytes() == before


@pytest.mark.parametrize("command", COMMANDS)
def test_another_kind_of_file_needs_force_and_its_own_output_does_not(run, command):
    path = Path(command.split()[-1])
    path.write_text(program := f'MAZE = """\n{GRID}"""\nprint(MAZE)\n')
    assert is_kept(run, command, "is there already")
    assert run(*command.split(), "--force").status < 2
    assert path.read_bytes() != program.encode()
    assert run(*command.split()).status < 2


def test_a_read_only_file_needs_force(run):
    command, path = "export maze1 -o out.txt", Path("out.txt")
    path.touch(0o444)
    assert is_kept(run, command, "is read-only")
    assert run(*command.split(), "--force").status == 0
    assert (list(Path().iterdir()), path.read_text()[:13]) == ([path], "title: Maze 1")


def test_an_empty_file_holds_nothing_to_lose(run):
    Path("out.txt").touch()
    assert run("generate", 9, 9, "-o", "out.txt").status == 0


def test_generate_keeps_what_a_seed_would_not_make_again(run):
    made = run("generate", 9, 9, "--seed", 1).out
    for text in (GRID, f"title: Mine\n{made}", made.replace("#.#", "#~#", 1)):
        Path("out.txt").write_text(text)
        assert is_kept(run, "generate 9 9 -o out.txt", "by hand")


def test_export_keeps_a_maze_with_another_title_or_format(run):
    run("export", "maze2", "-o", "out.txt")
    assert is_kept(run, "export maze1 -o out.txt", "another maze, Maze 2")
    assert is_kept(run, "export maze2 --format numeric -o out.txt", "in the numeric format")


def test_a_teachers_own_csv_is_kept(run):
    Path("marks.csv").write_text("student,mark\n1,100\n")
    assert is_kept(run, "tournament --csv marks.csv", "no tournament's CSV")


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows keeps names for devices")
@pytest.mark.parametrize("name", ["nul.txt", "CON.png", "com1.a.txt"])
def test_the_name_of_a_device_is_refused(run, name):
    done = run("export", "maze1", "-o", name, "--force")
    assert (done.status, "for a device" in done.err) == (2, True)


@pytest.mark.parametrize("format", sorted(FORMATS.keys() - {"native"}))
@pytest.mark.parametrize("key", [key for key in RULE_KEYS if key != "tip"])
def test_a_format_with_no_header_refuses_every_rule(format, key):
    maze = read(GRID).maze
    ruled = type(maze)(maze.tiles, maze.start, maze.goals, header={key: "2,2"})
    with pytest.raises(MazeError, match=f"can't hold `{key}:`"):
        write(ruled, format)


def test_other_lines_that_are_left_out_are_mentioned(run):
    maze = f"title: Mine\nauthor: Me\nfog: no\n{GRID}"
    done = run("export", "-", "-o", "-", "--format", "x", stdin=maze)
    assert (done.status, done.out[:2]) == (0, "5\n")
    assert "leaves out `title:`, `author:` and `fog:`" in done.err
