import re
from pathlib import Path

import pytest

from game.formats import read, write
from game.maze import Breed, Hunter, Maze, MazeError
from game.play import Rules, read_rules, under_rules
from game.play.rules import RULE_KEYS
from game.search import SOLVERS
from tests.play.stages import best_run, maze_of, played, stage_of

ROOM = """
    #######
    #S....#
    #.###.#
    #....E#
    #######
"""


def rules_of(lines):
    return read_rules(maze_of(lines + ROOM))


def test_a_plain_maze_has_no_rules():
    assert rules_of("title: Room\nauthor: me\nseed: 4\nplace: here\nrace: 1") == Rules()


def test_every_rule_survives_a_file():
    maze = maze_of("title: Room\nfog: 9" + ROOM)
    hunter = Hunter(Breed.TRACKER, maze.cell((3, 3)), 2)
    gems = (maze.cell((1, 5)), maze.cell((3, 1)))
    rules = Rules(gems, hunter, True, (), "Run: now!", SOLVERS["astar"], 12345.67, 3.5, 2, 0)
    saved = Maze(maze.tiles, maze.start, maze.goals, header=under_rules(maze, rules).header)
    again = read(write(saved, "native")).maze
    assert (read_rules(again), again.title) == (rules, "Room")
    assert under_rules(again, Rules()).header == {"title": "Room"}


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("Gems: (1, 3), (3, 1)", "gems: 1,3 3,1"),
        ("gems: 1,3; 3,1", "gems: 1,3 3,1"),
        ("gems: 1,3, 3,1", "gems: 1,3 3,1"),
        ("hunter: Simple (3,3)", "hunter: simple at 3,3\nhunter-speed: 2"),
        ("rival: A*\nrival_speed: .5", "rival: astar\nrival-speed: 0.50"),
        ("fog: yes", "fog: 3"),
        ("fog: no\nrival: none\ngems:\nhunter: off", "title: Plain"),
    ],
)
def test_rules_as_people_type_them(typed, clean):
    assert rules_of(typed) == rules_of(clean)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("rival: dsf", "choose one of dfs, bfs"),
        ("rival: iddfs", "choose one of dfs, bfs"),
        ("rival: solver.py", "choose one of"),
        ("rival: dfs\nrival-speed: 0", "from 0.01 to 100,000"),
        ("rival: dfs\nrival-speed: nan", "give a number"),
        ("rival: dfs\npace: 1,5", "give a number"),
        ("rival-speed: 2", "needs a `rival:` line"),
        ("fog: 2.5", "whole number from 1 to 30"),
        ("fog: " + "9" * 5000, "whole number"),
        ("rivel: dfs", "did you mean `rival`"),
        ("gems: 2,2", r"\(2,2\), is a wall"),
        ("gems: 9,9", "outside the maze"),
        ("gems: 1 3", "ROW,COL"),
        ("gems: 1,-3", "ROW,COL"),
        ("gems: 1,3,3,1", "ROW,COL"),
        ("gems: 1,3 1,3", "named twice"),
        ("gems: 3,5", "is a goal"),
        ("gems: " + "1,3 " * 13, "limit of 12"),
        ("hunter: wolf at 1,3", "simple at ROW,COL"),
        ("hunter: simple", "ROW,COL"),
        ("hunter: simple at 1,1", "is the start"),
        ("hunter: simple at 1,3 3,1", "limit of 1"),
    ],
)
def test_a_bad_rule_is_quoted_with_its_cause(line, cause):
    with pytest.raises(MazeError, match=cause) as refusal:
        rules_of(line)
    assert line.splitlines()[-1][:20] in str(refusal.value)


def test_the_manual_names_every_rule_and_its_example_can_be_won():
    page = (Path(__file__).parents[2] / "docs" / "game.md").read_text(encoding="utf-8")
    assert all(re.search(rf"(?m)^\|[^|]*`{key}`", page) for key in RULE_KEYS)
    stage = stage_of(page.partition("## Writing a level")[2].split("```")[1])
    assert played(stage, best_run(stage.par)).stars.total == 3
