import pytest

from game.formats import load
from game.machine import result_of
from game.maze import Move
from game.play import Run, dash, hint, prepare_stage, walk_to
from game.play.difficulty import Grade
from game.play.random_levels import random_level
from tests.play.stages import played, ready

BENDS = """
    #########
    #S..#...#
    ###.#.#.#
    #.....#.#
    #######E#
    #########
"""
ROOM = """
    ####.####
    #S......#
    #.......#
    #######E#
"""
LOOP = """
    #######
    #S....#
    #.###.#
    #.....#
    #####E#
"""


@pytest.mark.parametrize(
    ("picture", "before", "expected"),
    [
        (BENDS, "", "EESS"),
        (BENDS, "EESS", "WW"),
        (BENDS, "EESS", "EENNEESSS"),
        ("gems: 2,3" + BENDS, "", "EES"),
        ("hunter: simple at 1,7" + BENDS, "", "E"),
        (BENDS.replace("###.#.#.#", "###~#.#.#"), "", "EE"),
        (BENDS.replace("###.#.#.#", "###~#.#.#"), "EE", "SS"),
        (BENDS, "EESSEE", "NNEESSS"),
        ("#######\n#S..###\n#.#.#E#\n#.#...#\n#######", "SSNN", "EESSEEN"),
        ("#####\n#..E#\n#.###\n#..S#\n#.#.#\n#####", "WW", "NNEE"),
        (ROOM, "", "EEE"),
        (ROOM, "EEE", "EEE"),
        ("#######\n#S..#E#\n#.#.###\n#...###\n#######", "", "EESSWWNN"),
        ("layer 0\n######\n#S.<.#\n######\nlayer 1\n######\n#E.>.#\n######", "", "EE"),
    ],
)
def test_a_dash_goes_on_to_the_next_decision(picture, before, expected):
    assert "".join(dash(played(picture, before), Move(expected[0]))) == expected


def test_a_dash_into_a_wall_is_nothing():
    assert list(dash(played(BENDS), Move.NORTH)) == []


def walk(run, position):
    return result_of(walk_to(run, run.stage.maze.cell(position)))


def test_a_click_walks_the_quickest_way_over_visited_cells_alone():
    run = played(LOOP, "EEEESSWWW")
    assert walk(run, (1, 1)) == "EEENNWWWW"
    assert walk(run, (3, 2)) == ""
    assert walk(run, (3, 1)) is None
    assert walk(run, (2, 2)) is None
    assert walk(played(LOOP, "EEEESSWWWWN"), (1, 2)) == "NE"


def test_a_click_on_the_flag_wins_no_random_level():
    stage = result_of(prepare_stage(result_of(random_level("race", Grade.EASY, 1))))
    assert result_of(walk_to(Run(stage), min(stage.maze.goals))) is None


def test_hints_lead_to_par():
    run = played("gems: 3,1 1,5" + LOOP)
    while not run.won:
        run.play(result_of(hint(run)).move)
    assert run.ticks == run.hints == run.stage.par.ticks == 11


def test_a_hint_in_a_lost_position_says_so_and_is_free():
    run = played("hunter: tracker at 1,7\n#########\n#.S.....#\n##E######", "W....")
    assert result_of(hint(run)) == ((), "There is no way to win from here. Undo a few moves.")
    assert run.hints == 0


def stretch_of(run):
    return "".join(turn.move for turn in result_of(hint(run)).stretch)


def test_a_hint_reaches_as_far_as_the_next_gain_and_no_more_than_ten_moves():
    hall = "#" * 19 + "\n#.....S" + "." * 10 + "E#\n" + "#" * 19
    assert stretch_of(played(hall)) == "E" * 10
    assert stretch_of(played("gems: 1,1\n" + hall)) == "W" * 5
    assert stretch_of(played(hall, "E" * 9)) == "EE"


def test_a_hint_reaches_as_far_as_the_move_that_traps_the_hunter():
    stage = ready(prepare_stage(load("great-lawn").maze))
    stretch = result_of(hint(Run(stage))).stretch
    assert stage.maze.locate(stretch[-1].after.hunter) == (0, 4, 7)
    assert stretch[-1].chase and len(stretch) < stage.par.ticks


def test_a_hint_on_ice_leaves_most_of_the_slides_to_be_found():
    stage = ready(prepare_stage(load("igloo").maze))
    assert 3 <= len(stretch_of(Run(stage))) < stage.par.ticks / 2
