"""No line that matters is dropped: ends and rules are honoured or refused, and offers work."""

import json

import pytest

from game.formats import load, read
from game.formats.ambiguity import WhichEnds
from game.maze import MazeError
from tests.formats.helpers import (
    checked_reading,
    fewest_moves,
    offered,
    opened,
    options_of,
    picture,
    refusal,
)
from tests.mazes import CASES

READING = CASES / "reading"
ENTRIES = {e["file"]: e for e in json.loads((READING / "expected.json").read_text("utf-8"))}


@pytest.mark.parametrize("name", ENTRIES)
def test_case(name):
    checked_reading(READING, ENTRIES[name])


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("spaces-collapsed.txt", "spaces were lost"),
        ("not-utf8.txt", "not UTF-8, so its cells can't be read; save it as UTF-8"),
        ("one-line.txt", "one row with no wall"),
        ("label-on-the-first-row.txt", "line 1"),
        ("header-as-wide-as-the-grid.txt", "line 1"),
        ("zero-walls.txt", "--legend wall=0"),
        ("one-is-floor.txt", "--legend wall=0"),
        ("border-of-fours.txt", "--legend wall=4,wall=0"),
        ("unknown-ends.txt", "--legend start=P,goal=K"),
        ("no-ends.txt", "--start 0,0 --goal 2,2"),
        ("lines.pdf", "a PDF; save its page as a PNG picture"),
        ("lines.svg", "an SVG drawing; save it as a PNG picture"),
        ("sheet.xlsx", "save the sheet as CSV, or copy"),
    ],
)
def test_a_refusal_names_the_way_out_and_it_leads_to_the_right_answer(name, words):
    entry = ENTRIES[name]
    with pytest.raises(MazeError) as caught:
        load(str(READING / name), options_of(entry["args"]))
    message = str(caught.value)
    assert words in message
    if words.startswith("--"):
        assert message.endswith(words)
        reading = load(str(READING / name), options_of(entry["args"] + words.split()))
        assert fewest_moves(reading.maze) == entry["moves"]


@pytest.mark.parametrize(
    ("data", "maze"),
    [
        ("#####\n#o.*#\n#####", "#####/#S.E#/#####"),
        ("#####\n#C.R#\n#####", "#####/#E.S#/#####"),
        ("WWWWW\nWS.EW\nWWWWW", "#####/#S.E#/#####"),
        ("$$$$$\n$S E$\n$$$$$", "#####/#S.E#/#####"),
        ("##X##\n#S.E#\n#####", "#####/#S.E#/#####"),
        ("⬛⬛⬛⬛⬛\n⬛S⬜E⬛\n⬛⬛⬛⬛⬛", "#####/#S.E#/#####"),
        ("xxxxx\nx S  \nxxxxx", "#####/#.S.E/#####"),
        ("######\n#S*..#\n######", "######/#SE..#/######"),
        ("#S.E#\n#...#\n\nnext\n#E.S#\n#...#", "#S.E#/#...#"),
    ],
)
def test_an_offer_can_be_pasted(data, maze):
    assert picture(read(data, options=offered(refusal(data))).maze) == maze


GAPS = "# #####\n#     #\n# ### #\n#   # #\n##### #\n"
STATED = "#.#####/#.E...#/#.###.#/#..S#.#/#####.#"


@pytest.mark.parametrize(
    "notes",
    [
        "start: 3,3\ngoal: 1,2",
        "Start = (3, 3)\nEnd = (1, 2)",
        "START 3 3\nEXIT 1 2",
        "// start at row 3, column 3\n// the goal is at column 2, row 1",
        "start (x, y): 3, 3\ngoal (x, y): 2, 1",
        "start_pos = [3, 3]; end_pos = [1, 2]",
        "start, goal = (3, 3), (1, 2)",
        "S: 3,3\nG: 1,2",
        "start,3,3\nfinish,1,2",
        '{"start": {"x": 3, "y": 3},\n"target": {"x": 2,\n"y": 1}}',
    ],
)
def test_stated_ends_are_honoured(notes):
    assert opened(f"{notes}\n{GAPS}") == opened(f"{GAPS}{notes}\n") == STATED
    assert not {"start", "goal"} & set(read(f"{notes}\n{GAPS}").maze.header)


@pytest.mark.parametrize(
    ("notes", "cause"),
    [
        ("start: 0,0\ngoal: 1,2", "line 1 puts the start at 0,0, which is a wall"),
        ("start: 3,3\ngoal: 5,7", "line 2 puts the goal at 5,7, which is outside"),
        ("start: 3,3", "no goal"),
        ("start: 3,3\nstart: 1,1\ngoal: 1,2", "more than one start"),
        ("Start at the bottom", "line 1 names the start"),
        ("start_row = 3", "line 1 names the start"),
        ("end = (len(maze) - 1, 5)", "line 1 names the goal"),
    ],
)
def test_ends_that_cannot_be_honoured_are_asked_for(notes, cause):
    assert cause in refusal(f"{notes}\n{GAPS}", WhichEnds)
    assert opened(f"{notes}\n{GAPS}", start=(3, 3), goal=(1, 2)) == STATED


def test_a_stated_end_has_to_agree_with_a_marked_one():
    assert opened("start: 0,1\n#S.E#") == opened("tip: Start at 0,2\n#S.E#") == "#S.E#"
    assert "but the maze has it at (0,1)" in refusal("start: 0,2\n#S.E#", WhichEnds)


def test_numbers_below_a_grid_may_be_its_ends():
    refusal(GAPS + "3 3\n1 2\n", WhichEnds)


FLOORS = "layer 0\n####\n#S.#\n####\nlayer 1\n####\n#.E#\n####\n"


@pytest.mark.parametrize(
    "rule",
    ["stairs = everywhere", "stair: everywhere", "# Stairs everywhere", "stiars: Everywhere"],
)
def test_a_near_miss_of_the_stairs_rule(rule):
    for data in (f"{rule}\n{FLOORS}", FLOORS + rule):
        assert fewest_moves(read(data).maze) == 2
    assert "is unknown" in refusal("stairs = all\n" + FLOORS)


@pytest.mark.parametrize(
    "maze",
    [
        "#####\n#S.E#\n#####",
        "1,1,1,1,1\n1,2,0,3,1\n1,1,1,1,1",
        'maze = ["#####", "#S E#", "#####"]',
        "+--+--+\n|S  E |\n+--+--+",
        'cell,E,W,N,S\n"(1, 1)",1,0,0,0\n"(1, 2)",0,1,0,0',
        "D57\n\n0,0\n2,0",
    ],
)
@pytest.mark.parametrize(
    ("lines", "header"),
    [
        ("gems: 1,2\ngems: 3,4", {"gems": "1,2; 3,4"}),
        ("door = red 1,2\nDoors: blue 3,4", {"doors": "red 1,2; blue 3,4"}),
        (
            "open gate green 1,2\nswitch: green 1,1",
            {"open-gates": "green 1,2", "switches": "green 1,1"},
        ),
        ("visit = all\nfog 2", {"visit": "all", "fog": "2"}),
        ("solvers: bfs,astar\ndiagonals = yes", {"solvers": "bfs,astar", "diagonal": "yes"}),
    ],
)
def test_rules_reach_the_header_from_above_and_below_any_maze(maze, lines, header):
    assert (
        read(f"{lines}\n{maze}\n").maze.header == read(f"{maze}\n{lines}\n").maze.header == header
    )


def test_rules_in_json():
    data = {"gems": [[1, 2], [1, 3]], "maze": ["######", "#S..E#", "######"], "fog": 2}
    assert read(json.dumps(data)).maze.header == {"gems": "[[1, 2], [1, 3]]", "fog": "2"}


def test_a_printout_states_no_rules():
    assert read("#S.E#\nCost: 12\nSolver: DFS\nKey: # wall\n").maze.header == {}


def test_a_rule_given_two_ways_is_refused():
    assert "disagree" in refusal("fog: 2\nfog: 3\n#S.E#")


def test_each_of_several_mazes_has_its_own_notes():
    data = "gems: 0,2\n1 5\n#S.E#\ngems: 0,3\n1 6\n#S..E#\n"
    assert read(data).maze.header == {"gems": "0,2"}
    assert read(data, options=options_of(["--index", "2"])).maze.header == {"gems": "0,3"}


def test_a_pacman_layout_visits_every_dot_unless_it_says_otherwise():
    layout = "%%%%%%\n%.P .%\n%%%%%%"
    assert read(layout).maze.header == {"visit": "all"}
    assert read("visit: any\n" + layout).maze.header == {"visit": "any"}


def test_a_row_with_a_label_is_no_header_line():
    assert "line 1" in refusal("maze: .....\nS.#.E\n..#..\n")


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("956", "957", "disagree about the wall"),
        ("956", "95", "line 2 has 2 rooms, not 3"),
        ("2,2", "3,2", "outside the 3 × 3 rooms"),
        ("2,2\n", "", "can't be the entry and the exit"),
    ],
)
def test_faulty_wall_digits(right, wrong, cause):
    assert cause in refusal("D53\n956\nC57\n\n0,0\n2,2\n".replace(right, wrong))


@pytest.mark.parametrize(
    "data",
    [
        "   _ _\n|_ _  |\n|_ _  |\n",
        "_ _____\n|___  |\n|____ |",
        "A maze\n\t   _ _\n\t|_ _  |\n\t|_ _  |",
    ],
)
def test_underscore_drawings(data):
    assert opened(data) == "#S#####/#.....#/#####.#/#.....#/#####E#"


def test_a_small_maze_in_a_long_program():
    code = "def step(cell):\n    print(cell, end='')\n" * 1500
    assert (
        opened(f'# Source: my notes\n{code}maze = ["X XX", "X  X", "XX X"]\n{code}')
        == "#S##/#..#/##E#"
    )
