"""Levels with ice, holes and digit costs, as people save them, are the same level or refused."""

import json
import random

import pytest

from game.formats import load, read, write
from game.maze import MazeError, read_pieces
from tests.formats.helpers import opened, refusal
from tests.formats.test_spellings import DAMAGE, LAYOUTS, NOTES, random_rows
from tests.mazes import CASES

PUZZLES = CASES / "puzzles"


def random_level(rng, layout):
    """The level as Mazerace writes it, the lines of a saved file, and which of those are rows."""
    ground = rng.choice(["/", "//~", "1239", "/58"])
    share = rng.choice([0.3, 1])
    rows = [
        "".join(rng.choice(ground) if s == "." and rng.random() < share else s for s in row)
        for row in random_rows(rng)
    ]
    rules = ["fog: 2", *(["costs: digits"] if ground.strip("/~") else [])]
    clean = write(read("\n".join([*rules, *rows])).maze)
    rules = [rng.choice([rule, rule.title(), rule.replace(":", " =")]) for rule in rules]
    indent, tail = (
        rng.choice(["", "  ", "\t"] if layout == "plain" else [""]),
        rng.choice(["", " "]),
    )
    lines = [indent + line + tail for line in LAYOUTS[layout](rows)]
    above, below = rng.choice([(rules, []), ([], rules)])
    above = above + rng.sample(NOTES[:3], rng.randrange(2))
    above += [f"{len(rows)} {len(rows[0])}"] if rng.random() < 0.2 else []
    below = rng.sample(NOTES[-2:], rng.randrange(2)) + below
    return clean, [*above, *lines, *below], range(len(above), len(above) + len(lines))


def outcome(lines):
    try:
        return write(read("\r\n".join(lines)).maze)
    except MazeError:
        return None


def is_same(found, clean):
    return sorted(found.splitlines()[:2]) + found.splitlines()[2:] == (
        sorted(clean.splitlines()[:2]) + clean.splitlines()[2:]
    )


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_spelling_reads_back(layout):
    refused = 0
    for seed in range(100):
        clean, lines, _ = random_level(random.Random(seed), layout)
        found = outcome(lines)
        refused += found is None
        assert found is None or is_same(found, clean), "\n".join(lines)
    assert refused <= 4


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("layout", ["plain", "spaced", "csv"])
def test_a_damaged_row_never_gives_another_level(layout, damage):
    for seed in range(200, 300):
        rng = random.Random(seed)
        clean, lines, places = random_level(rng, layout)
        at = rng.choice([places[0], places[-1], rng.choice(places)])
        lines[at] = DAMAGE[damage](lines[at])
        found = outcome(lines)
        assert found is None or is_same(found, clean), "\n".join(lines)


HOLE = "keys: red 0,0,3\nlayer 0\nS<#.E\nlayer 1\n.>/v#\n"


@pytest.mark.parametrize(
    "saved",
    [
        HOLE.replace("\n", "  \n"),
        "// my level\n" + HOLE.replace("layer 1", "\n# upstairs\nLayer 1:"),
        HOLE.replace("layer 1", "layer 2").replace("layer 0", "layer 1"),
        HOLE.replace(".>", "*>").lower(),
        '"keys: red 0,0,3",,,,\nlayer 0,,,,\nS,<,#,.,E\n,,,,\nlayer 1,,,,\n.,>,/,v,#\n',
        "keys: red 0,0,3,,\nlayer 0,,,,\nS,<,#,.,E\nlayer 1,,,,\n.,>,/,v,#\n",
    ],
)
def test_layers_with_a_hole(saved):
    assert write(read(saved).maze) == HOLE


def test_costs_that_count_up_are_no_row_or_column_numbers():
    assert opened("costs: digits\n1,2,3,4\nS,#,#,E") == "costs: digits/.234/S##E"


def test_a_size_line_above_costs():
    assert opened("costs: digits\n1 11\nS234#.5678E") == "costs: digits/S234#.5678E"


def test_costs_in_json():
    data = json.dumps({"costs": "digits", "maze": ["S91", "11E"]})
    assert opened(data) == "costs: digits/S9./..E"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("#####\n#S>v#\n#..E#\n#####", "v on line 2 is no known cell"),
        ("#####\n#S/\\#\n#..E#\n#####", "\\ on line 2 is no known cell"),
        ("XXXXX\nXS/EX\nXXXXX", "it is ice only where"),
        ("#####\n#S/ #\n#  E#\n#####", "it is ice only where"),
        (" S/#\n#/E \n", "no maze"),
        ("#####\n#S9.#\n#..E#\n#####", "add the line `costs: digits`"),
        ("######\n#S//#\n#../E#\n######", "line 2 has 5 cells"),
        ("4 3\nS//\n./E", "line 1: the size line says 4 rows, and there are 2"),
        ("costs: digits\n1111\n1231\n1111", "doesn't fit"),
        ("costs: digits\nXXXXX\nXS1EX\nXXXXX", "1 on line 3 is usually the wall"),
        ("costs: numbers\nS11\n11E", "`costs: numbers` doesn't fit"),
        ("#####\n#SkE#\n#####", "k on line 2 is no known cell"),
        ("keys: red 0,1\nS.kE", "k on line 2 is not where `keys:` puts one"),
    ],
)
def test_other_uses_of_the_symbols_are_refused(data, cause):
    assert cause in refusal(data)


def test_a_comment_of_slashes_is_no_ice():
    assert opened("///////\n#####\n#S.E#\n#####\n") == "#####/#S.E#/#####"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("door-without-key", "line 1: the red door has no key"),
        ("key-in-a-wall", r"line 1: the key's place, \(0,2\), is a wall"),
        ("two-pieces", "line 2: .* holds a gem already"),
        ("unknown-colour", "line 1: `mauve` is no colour: choose from red, green, blue, yellow"),
    ],
)
def test_a_faulty_piece_names_its_line(name, cause):
    with pytest.raises(MazeError, match=f"^{cause}"):
        read_pieces(load(str(PUZZLES / "bad" / f"{name}.txt")).maze)


@pytest.mark.parametrize(
    ("last", "cause"),
    [("blue 0, 3", "has no key"), ("red 0,30", "outside"), ("pink 0,3", "no colour")],
)
def test_of_several_lines_the_faulty_one_is_named(last, cause):
    maze = read(f"keys: red 0,1\n\ndoors: red 0,2\nS...E\n\ndoor = {last}").maze
    with pytest.raises(MazeError, match=f"^line 6: .*{cause}.*`doors: {last}`"):
        read_pieces(maze)


@pytest.mark.parametrize(
    ("level", "lost"),
    [("S/\n~E", "mud and ice"), ("costs: digits\nS2\n3E", "a digit cost"), (HOLE, "`keys:`")],
)
@pytest.mark.parametrize("format", ["numeric", "x"])
def test_a_format_names_what_it_cannot_hold(level, lost, format):
    with pytest.raises(MazeError, match=f"can't hold .*{lost}"):
        write(read(level).maze, format)
