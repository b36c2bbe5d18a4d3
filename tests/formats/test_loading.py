"""Files, standard input and levels; the files that must be refused; the limits."""

import io
import json
import struct
import sys
import tracemalloc
import zlib
from dataclasses import replace

import pytest

from game.formats import Unsettled, levels, load, read, read_source, user_levels
from game.formats.loading import MAX_BYTES
from game.maze import MazeError
from tests.formats.helpers import picture, refusal
from tests.mazes import CASES

CAUSES = json.loads((CASES / "bad" / "causes.json").read_text("utf-8"))


@pytest.mark.parametrize("name", CAUSES)
def test_a_bad_file_is_refused_with_its_name_and_cause(name):
    path = str(CASES / "bad" / name)
    with pytest.raises(MazeError) as caught:
        load(path)
    assert str(caught.value).startswith(path + ": ")
    assert CAUSES[name] in str(caught.value)


def test_a_file_has_a_path_and_a_level_has_none():
    assert load(str(CASES / "mud.txt")).path == CASES / "mud.txt"
    assert load("maze1").path is None


def test_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"#S.E#")))
    reading = load("-")
    assert (picture(reading.maze), reading.name) == ("#S.E#", "standard input")


@pytest.mark.parametrize(
    ("source", "cause"),
    [("nowhere.txt", "no such file or level"), (str(CASES), "a folder"), ("a\0\x1b", "a")],
)
def test_a_source_that_is_no_file(source, cause):
    with pytest.raises(MazeError, match=cause) as caught:
        load(source)
    assert str(caught.value).isprintable()


@pytest.mark.parametrize("source", ["Maze1", "maze1.txt", "MAZE1.TXT"])
def test_a_near_miss_of_a_level_names_it(source):
    with pytest.raises(MazeError, match="did you mean the level maze1"):
        load(source)


def test_an_unsettled_file_can_be_read_again_with_the_answer():
    with pytest.raises(Unsettled) as caught:
        load(str(CASES / "bad" / "no-goal.txt"))
    source = caught.value.source
    reading = read_source(replace(source, options=replace(source.options, goal=(1, 3))))
    assert picture(reading.maze) == "#####/#S.E#/#####"
    assert reading.path == CASES / "bad" / "no-goal.txt"


def test_level_names_are_unique():
    names = [level.name for level in levels()]
    assert len(set(names)) == len(names) > 0


def test_the_users_levels_are_in_the_order_that_they_set(user_folder):
    assert user_levels() == []
    (user_folder / "levels").mkdir(parents=True)
    for name, header in {"m10": "", "m2": "", "z": "order: 1\ntitle: First\n"}.items():
        (user_folder / "levels" / f"{name}.txt").write_text(header + "S.E\n")
    assert [level.title for level in user_levels()] == ["First", "m2", "m10"]
    assert load("z").path == user_folder / "levels" / "z.txt"


def png_header(width, height):
    chunks = [b"IHDR" + struct.pack(">2I5B", width, height, 1, 0, 0, 0, 0), b"IDAT"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks
    )


@pytest.mark.parametrize(
    ("data", "limit"),
    [
        ("4097 4096\n2 3\n", "16,777,216 cells"),
        ("99999\nXXX\nS E\n", "16,777,216 cells"),
        ("5000\n5000\n#S.E#\n", "16,777,216 cells"),
        ("9" * 17 + " 1\n#S.E#\n", "16,777,216 cells"),
        ("S" + " " * 9000 + "E\n" + "#  #\n" * 9000, "16,777,216 cells"),
        ("65 1 2\nSE\n", "64 layers"),
        ("".join(f"layer {n}\nS.\n" for n in range(65)), "64 layers"),
        (png_header(10_000, 10_000), "16,777,216 cells"),
        (png_header(100_000, 100_000), "16,777,216 cells"),
    ],
    ids=range(9),
)
def test_a_maze_past_the_limits_is_refused_before_memory_is_spent(data, limit):
    tracemalloc.start()
    try:
        assert f"past the limit of {limit}" in refusal(data)
        assert tracemalloc.get_traced_memory()[1] < 8_000_000
    finally:
        tracemalloc.stop()


def test_a_file_past_the_limit_is_not_read(tmp_path):
    with (tmp_path / "big").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(MazeError, match="past the limit of 64 MiB"):
        load(str(tmp_path / "big"))


@pytest.mark.parametrize(
    ("line", "times", "limit"),
    [
        ("item {n}\n", 20, "1 MiB"),
        ('{n} [info] "GET /" ok\n', 5, "1 MiB"),
        ("{n:b}\n", 200, "cells"),
    ],
)
def test_a_long_file_that_is_no_maze_is_refused_at_a_glance(line, times, limit):
    message = refusal("".join(line.format(n=n) for n in range(10_000)) * times)
    assert "past the limit" in message and limit in message


@pytest.mark.parametrize(
    ("top", "middle", "bottom"),
    [
        ("S" + "." * 99, "#." * 50, "." * 99 + "E"),
        ("[[2" + ", 0" * 32 + "],", "[0" + ", 1" * 32 + "],", "[3" + ", 0" * 32 + "]]"),
        ("+--" * 16 + "+\n|S", "+  " * 16 + "+\n" + "|  " * 16 + "|", "+  " * 16 + "+\n|E"),
    ],
    ids=["grid", "literal", "drawing"],
)
def test_a_long_maze_passes_that_glance(top, middle, bottom):
    closing = "+--" * 16 + "+" if "+" in top else ""
    data = "\n".join([top, *[middle] * 11_000, bottom, closing])
    assert len(data) > 1 << 20
    assert read(data).maze.rows == (22_005 if closing else 11_002)
