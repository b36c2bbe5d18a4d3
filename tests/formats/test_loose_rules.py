"""Rules, ends and keys in other words than the documented ones are honoured or asked about."""

import pytest

from game.formats import read
from game.maze import MazeError
from game.maze.pieces import read_pieces
from tests.formats.helpers import after_offers, opened, refusal

GRID = "S...#...\n.#......\n.#..##..\n.#.....E"
BARE = GRID.replace("S", ".").replace("E", ".")


def pieces(lines, *, below=False):
    return read_pieces(read(f"{GRID}\n{lines}" if below else f"{lines}\n{GRID}").maze)


@pytest.mark.parametrize("below", [False, True])
@pytest.mark.parametrize(
    ("loose", "documented"),
    [
        ("red key: 0,2\nred door: 1,6", "keys: red 0,2\ndoors: red 1,6"),
        ("blue_key = (0,2)\nblue_door = (1,6)", "keys: blue 0,2\ndoors: blue 1,6"),
        ("key (blue): 0,2\ndoor (blue): 1,6", "keys: blue 0,2\ndoors: blue 1,6"),
        ("Red switch at 0,2 and red open gate at 1,6", "switches: red 0,2\nopen-gates: red 1,6"),
        ("keys:\n  red: 0,2\ndoors:\n  red: 1,6", "keys: red 0,2\ndoors: red 1,6"),
        (
            "keys: red 0,2\n      blue 0,3\ndoors: red 1,6\n       blue 1,7",
            "keys: red 0,2; blue 0,3\ndoors: red 1,6; blue 1,7",
        ),
        *(
            (gems, "gems: 0,2 3,3")
            for gems in (
                "gems:\n  - 0,2\n  - 3,3",
                "Gems:\n(0,2)\n(3,3)",
                "gems: 0,2\n      3,3",
                "gem 1: 0,2\ngem2: 3,3",
                "1. gem: 0,2\n2) gem: 3,3",
                "Gems at 0,2 and 3,3",
                "gems - 0,2 3,3",
                "Gem positions: (0, 2), (3, 3)",
                "gems: 0,2 3,3  # the easy ones",
                "There is a gem at (0,2).\nRules: gems 3,3",
            )
        ),
        ("tracker: 3,3", "hunter: tracker at 3,3"),
        ("Simple hunter at 3,3", "hunter: simple at 3,3"),
    ],
)
def test_pieces_in_other_words(loose, documented, below):
    assert pieces(loose, below=below) == pieces(documented) != pieces("")


def test_two_rules_on_one_line():
    assert read(f"fog of war: 2, gems: 0,2\n{GRID}").maze.header == {"fog": "2", "gems": "0,2"}


@pytest.mark.parametrize(
    "line", ["tip: The gem at 0,2 is near.", "note: no gem at 0,2", "for key in (0, 2):"]
)
def test_other_words_about_a_piece_place_none(line):
    assert pieces(line) == pieces("")


@pytest.mark.parametrize("line", ["gem at -1,2", "gems: 0,2 please", "gems: 0.5,2"])
def test_a_faulty_place_is_not_mended_by_guessing(line):
    with pytest.raises(MazeError, match="line 1"):
        pieces(line)


@pytest.mark.parametrize(
    "ends",
    [
        "start:\n  x: 0\n  y: 0\ngoal:\n  x: 7\n  y: 3",
        "start:\n  - 0\n  - 0\ngoal:\n  - 3\n  - 7",
        "[start]\nrow = 0\ncol = 0\n\n[goal]\nrow = 3\ncol = 7",
        "start: [0,0]\ngoals:\n  - [3,7]",
        "start1 = (0,0)\ngoal1 = (3,7)",
    ],
)
def test_ends_over_several_lines(ends):
    assert opened(f"{ends}\n{BARE}") == GRID.replace("\n", "/")


def test_places_that_count_from_the_bottom_are_offered_converted():
    data = f"The origin is at the bottom left.\nStart: x=0, y=3\nGoal: x=7, y=0\n{BARE}"
    assert "from below" in refusal(data)
    assert after_offers(data) == GRID.replace("\n", "/")


@pytest.mark.parametrize(
    ("key", "symbols"),
    [
        ("~ = water (impassable)", "~.SE"),
        ("(o) wall, (x) path", "oxSE"),
        ("Walls are dots and paths are hashes.", ".#SE"),
        ("Get from B to A.", "#.BA"),
        ("Find the path from E (entrance) to S (sortie).", "#.ES"),
    ],
)
def test_a_key_in_other_words_is_offered(key, symbols):
    data = f"{key}\n\n" + GRID.translate(str.maketrans("#.SE", symbols))
    assert "line 1 seems to say" in refusal(data)
    assert after_offers(data) == GRID.replace("\n", "/")


@pytest.mark.parametrize(
    "line",
    [
        "Find the gem that lies at 0,2 first.",
        "// the red key is hidden at (0, 2)",
        "A hunter waits at 3,3",
    ],
)
def test_a_piece_in_a_longer_sentence_is_not_dropped(line):
    with pytest.raises(MazeError, match="line 1"):
        pieces(line)
    assert opened(f"{line}\n{GRID}", walls_only=True) == GRID.replace("\n", "/")


def test_a_sentence_may_remark_on_a_piece_that_a_rule_places():
    assert pieces("gems: 0,2\n// the gem at 0,2 is the easy one") == pieces("gems: 0,2")


@pytest.mark.parametrize("ends", ["start: 0,0\nend: 1,1", "start: 1,1\nend: 2,2"])
@pytest.mark.parametrize(
    "rooms", ["+--+--+\n|     |\n+--+  +\n|     |\n+--+--+", "#####\n#...#\n###.#\n#...#\n#####"]
)
def test_ends_that_count_rooms_are_offered_as_tiles(ends, rooms):
    assert after_offers(f"{ends}\n{rooms}") == "#####/#S..#/###.#/#..E#/#####"


def test_a_title_keeps_its_escapes():
    assert read(f"title: C\\# &nbsp;“1”\n {GRID}".replace("\n.", "\n .")).maze.header == {
        "title": "C\\# &nbsp;“1”"
    }


@pytest.mark.parametrize("margin", ["maze.txt:{up}:", "{down},", "{up:2}|"])
def test_numbers_beside_the_rows(margin):
    rows = ["#####", "#S..#", "###.#", "#E..#", "#####"]
    gap = "," * margin.endswith(",")
    lines = (margin.format(up=8 + at, down=4 - at) + gap.join(row) for at, row in enumerate(rows))
    assert opened("\n".join(lines)) == "/".join(rows)
