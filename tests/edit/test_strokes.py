from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.edit.reshaping import blank
from game.edit.revising import rules_of
from game.edit.strokes import Mode, Stroke, Tool, line, modes_of
from game.maze import MAX_GEMS, MazeError
from tests.edit.pictures import assert_shows, maze_of

ROOM = blank(5, 7)


def stroke(maze, tool, *places, mode=None):
    first, *rest = map(maze.cell, places)
    stroke = Stroke(maze, tool, mode or modes_of(tool)[0], first)
    for cell in rest:
        stroke.reach(cell)
    return stroke.result


@given(st.integers(0, 50 * 37 - 1), st.integers(0, 50 * 37 - 1))
def test_a_line_has_no_gaps_and_stays_close_to_straight(first, last):
    places = [divmod(cell, 37) for cell in line(first, last, 37).tolist()]
    (top, left), (bottom, right) = divmod(first, 37), divmod(last, 37)
    assert (places[0], places[-1]) == ((top, left), (bottom, right))
    assert all(abs(a - c) + abs(b - d) == 1 for (a, b), (c, d) in pairwise(places))
    length = abs(complex(bottom - top, right - left))
    for row, col in places:
        assert abs((row - top) * (right - left) - (col - left) * (bottom - top)) <= length


def test_the_pen_follows_every_bend():
    assert_shows(
        stroke(ROOM, Tool.MUD, (1, 3), (3, 3), (3, 1)),
        """
        #######
        #S.~..#
        #..~..#
        #~~~.E#
        #######
        """,
    )


def test_a_shape_leaves_no_trace_of_the_way_and_goes_round_the_ends():
    assert_shows(
        stroke(ROOM, Tool.WALL, (1, 3), (3, 1), (3, 5), mode=Mode.FRAME),
        """
        #######
        #S.####
        #..#.##
        #..##E#
        #######
        """,
    )


def test_a_block_is_filled():
    assert_shows(
        stroke(ROOM, Tool.MUD, (3, 3), (1, 1), mode=Mode.BLOCK),
        """
        #######
        #S~~..#
        #~~~..#
        #~~~.E#
        #######
        """,
    )


@pytest.mark.parametrize("tool", [Tool.START, Tool.WALL, Tool.MUD])
def test_a_dragged_start_opens_only_the_wall_that_it_lands_on(tool):
    assert_shows(
        stroke(ROOM, tool, (1, 1), (0, 1), (0, 4)),
        """
        ####S##
        #.....#
        #.....#
        #....E#
        #######
        """,
    )


def test_goals_are_added_moved_and_removed_but_one_stays():
    maze = stroke(ROOM, Tool.GOAL, (3, 1), mode=Mode.ADD)
    maze = stroke(maze, Tool.GOAL, (2, 2))
    assert maze.goals == {maze.cell((2, 2)), maze.cell((3, 5))}
    maze = stroke(maze, Tool.GOAL, (3, 5), mode=Mode.ADD)
    assert maze.goals == {maze.cell((2, 2))}
    with pytest.raises(MazeError, match="needs a goal"):
        stroke(maze, Tool.GOAL, (2, 2), mode=Mode.ADD)


def test_stairs_come_and_go_with_their_partner():
    maze = stroke(ROOM, Tool.UP, (2, 3))
    maze = stroke(maze, Tool.UP, (1, 2, 3))
    assert maze.tiles[:, 2, 3].tolist() == [3, 5, 4]  # < = >
    assert stroke(maze, Tool.WALL, (0, 2, 3)).tiles[:, 2, 3].tolist() == [0, 3, 4]
    assert stroke(maze, Tool.MUD, (1, 2, 3)).tiles[:, 2, 3].tolist() == [1, 2, 1]
    assert stroke(maze, Tool.DOWN, (2, 2, 3)).tiles[:, 2, 3].tolist() == [3, 4, 1]
    assert stroke(maze, Tool.DOWN, (1, 0, 0)).tiles[:, 0, 0].tolist() == [3, 4, 0]


@pytest.mark.parametrize(
    ("tool", "place", "cause"),
    [
        (Tool.DOWN, (0, 1, 2), "no floor below"),
        (Tool.DOWN, (1, 1, 1), r"the start is at \(0,1,1\)"),
        (Tool.START, (0, 2, 3), "can't stand on stairs"),
        (Tool.START, (0, 3, 5), "with the goal"),
        (Tool.GEM, (0, 3, 5), "with the goal"),
        (Tool.HUNTER, (0, 1, 1), "with the start"),
    ],
)
def test_what_cannot_be_done_says_why(tool, place, cause):
    with pytest.raises(MazeError, match=cause):
        stroke(stroke(ROOM, Tool.UP, (2, 3)), tool, place)


def test_a_goal_under_the_hunter_still_keeps_stairs_off():
    with pytest.raises(MazeError, match="the goal is at"):
        stroke(stroke(ROOM, Tool.HUNTER, (3, 5)), Tool.UP, (3, 5))


def test_gems_and_the_hunter_are_header_lines():
    maze = stroke(stroke(ROOM, Tool.GEM, (1, 3)), Tool.GEM, (2, 2))
    maze = stroke(maze, Tool.GEM, (2, 2), (3, 2))
    maze = stroke(stroke(maze, Tool.HUNTER, (2, 4)), Tool.HUNTER, (2, 5))
    maze = stroke(maze, Tool.WALL, (1, 2), (1, 5))
    assert_shows(
        maze,
        """
        gems: 1,3 3,2
        hunter: simple at 2,5
        hunter-speed: 2
        #######
        #S#.###
        #.....#
        #....E#
        #######
        """,
    )
    maze = stroke(stroke(maze, Tool.HUNTER, (2, 5)), Tool.GEM, (1, 3))
    assert maze.header == {"gems": "3,2"}


def test_there_is_a_limit_to_gems():
    maze = maze_of("S" + "." * 20 + "E\n" + "#" * 22)
    for col in range(1, MAX_GEMS + 1):
        maze = stroke(maze, Tool.GEM, (0, col))
    with pytest.raises(MazeError, match="at most 12 gems"):
        stroke(maze, Tool.GEM, (0, 19))
    assert 19 in rules_of(stroke(maze, Tool.GEM, (0, 1), (0, 19))).gems
