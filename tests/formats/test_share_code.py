import base64
import textwrap
import zlib

import numpy as np
import pytest

import game
from game.formats import ReadOptions, levels, load, read, share_code, write
from game.formats.share_code import write_code
from game.generators import Recipe, generate
from game.maze import Maze, MazeError, Tile
from tests.mazes import CASES

LEVEL = read("title: Tür 1\nkeys: red 1,2\ndoors: red 1,4\n########\n#S.~.E.#\n########").maze
CODE = "mz1-ncaaxth2bxrtkqyfnmcqgbilavbqgtthebicxbfq53zjkiyej4uyughbdmvhbr2uyga6gcydgmrraiaqa"


def facts(maze):
    rest = maze.start, maze.goals, maze.stairs_everywhere, dict(maze.header)
    return maze.tiles.tolist(), *rest


def forged(words, tiles=b"\xc0\1\1"):
    """A code with a sound checksum round any contents."""
    packer = zlib.compressobj(wbits=-15)
    packed = packer.compress(words.encode() + b"\0" + tiles) + packer.flush()
    letters = base64.b32encode(zlib.crc32(packed).to_bytes(4) + packed).decode().rstrip("=")
    length = "".join(share_code._ALPHABET[len(letters) >> 5 * place & 31] for place in range(4))
    return f"mz1-{length}{letters}"


def test_every_level_and_every_piece_comes_back_from_a_short_line():
    paths = [*(level.path for level in levels()), *(CASES / "puzzles").glob("*.txt")]
    for path in [*paths, CASES / "stairs-everywhere.txt"]:
        maze = load(str(path)).maze
        code = write_code(maze)
        assert facts(load(code).maze) == facts(maze), path
        assert code.replace("-", "").isalnum()
    assert len(write_code(generate(Recipe(25, 25)))) < 200


def test_a_code_of_this_release_keeps_its_level_and_its_run():
    reading = load(CODE)
    assert (facts(reading.maze), reading.challenge) == (facts(LEVEL), "EEEE")
    assert game.load(CODE) == game.parse(write(LEVEL))


def test_a_start_in_mud_is_kept_though_no_file_can_hold_it():
    maze = Maze(np.full((1, 1, 3), Tile.MUD, np.uint8), 0, [2])
    assert facts(load(write_code(maze)).maze) == facts(maze)


@pytest.mark.parametrize(
    "dress",
    [
        lambda code: f"  “{code}”.\r\n",
        lambda code: f"```\n{code.upper()}\n```",
        lambda code: f"Ada, 10:32\nbeat 7 if you can: **{code}** good luck\nBo: ok",
        lambda code: "\r\n".join(f"> > {line}" for line in textwrap.wrap(code, 17)),
        lambda code: "\n".join(f"&gt; {line}" for line in textwrap.wrap(code, 30)),
        lambda code: code.replace("-", "–\n").replace("a", "a\u00ad\u200b"),
    ],
)
def test_a_code_survives_a_chat(dress):
    for reading in (read(dress(CODE)), load(dress(CODE)), read(dress(CODE).encode("utf-16"))):
        assert (facts(reading.maze), reading.challenge) == (facts(LEVEL), "EEEE")


def test_any_slip_is_refused_and_none_gives_another_level():
    for at in range(5, len(CODE) - 1):
        for slip in ("", "q" if CODE[at] != "q" else "r", "1", "é"):
            with pytest.raises(MazeError, match="the code is"):
                load(CODE[:at] + slip + CODE[at + 1 :])
        with pytest.raises(MazeError, match="the code is"):
            load(CODE[:at])


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (CODE.replace("mz1", "mz2"), "newer Mazerace"),
        ("mz1-7777" + "a" * 10**6, "limit of 200,000 letters"),
        (forged("1 4000 4000 0 0 1\n"), "limit of 1,048,576"),
        (forged("1 1 2 0 0 1\n", bytes(20_000_000)), "limit of 1,048,576"),
        (forged("99 1 2 0 0 1\n"), "limit of 64 layers"),
        (forged("1 -1 -2 0 0 1\n"), "damaged"),
        (forged("1 1 2 0 0 9\n"), "damaged"),
        (forged("1 1 2 0 0\n"), "damaged"),
        (forged("1 1 2 0 0 1\nEX"), "damaged"),
        (forged("1 1 2 0 0 1\n" + "E" * 100_001), "damaged"),
        (forged("1 1 2 0 0 1\n", b"\xc0\1\x63"), "damaged"),
        (forged("1 1 2 0 0 1\n", b"\xc0\1\3"), "damaged"),
        (forged("1 1 2 0 0 1\n", b""), "damaged"),
        (forged("1 1 2 0 0 1\n\nrival: mine.py"), "only built-in solvers"),
        (forged("1 1 2 0 0 1\n\nRIVAL = mine"), "only built-in solvers"),
        (forged("1 1 2 0 0 1\n\nsolvers: bfs,astar:heuristic=h.py"), "only built-in solvers"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_code_is_refused_with_its_cause(code, cause):
    with pytest.raises(MazeError, match=cause) as refusal:
        load(code)
    assert len(str(refusal.value)) < 200


def test_a_title_in_a_code_stays_text():
    assert load(forged("1 1 2 0 0 1\nE\ntitle: a\x1b[2Jb")).maze.title == "a\ufffd[2Jb"


def test_no_code_is_made_that_would_be_refused():
    with pytest.raises(MazeError, match="only built-in solvers"):
        write_code(LEVEL.with_header({"rival": "mine.py"}))
    with pytest.raises(MazeError, match="send a file"):
        write_code(Maze(np.ones((1, 1025, 1024), np.uint8), 0, [1]))


def test_a_run_does_not_outlast_a_change_to_its_level():
    assert load(CODE, ReadOptions(goal=(1, 6))).challenge == ""
    assert load(CODE, ReadOptions(walls_only=True)).challenge == ""
    assert load("maze4").challenge is None


def test_a_file_whose_name_looks_like_a_code_is_a_file(tmp_path):
    (tmp_path / "mz1-final.txt").write_text(f"about: {CODE}\nS.E")
    assert load(str(tmp_path / "mz1-final.txt")).maze.dimensions == "1 × 3"
    with pytest.raises(MazeError, match="no such file"):
        load(str(tmp_path / "mz1-gone.txt"))
