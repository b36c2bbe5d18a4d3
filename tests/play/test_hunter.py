import numpy as np

from game.machine import result_of
from game.maze import Breed, Hunter, Maze, Move, Outcome
from game.play import Rules, Run, prepare_stage
from tests.play.stages import played

POCKET = """
    #########
    #.......#
    #.S#..#.#
    #..####.#
    #......E#
    #########
"""


def chase(run, move):
    return [run.stage.maze.position(cell) for cell in run.preview(move).chase]


def test_a_simple_hunter_goes_across_first_and_a_wall_holds_it():
    run = played("hunter: simple at 2,5" + POCKET)
    assert chase(run, Move.WAIT) == [(2, 4)]
    assert chase(run, Move.NORTH) == [(2, 4), (1, 4)]
    run.play(Move.SOUTH)
    assert chase(run, Move.SOUTH) == []


def test_a_tracker_goes_round_the_wall_and_catches_one_who_waits():
    run = played("hunter: tracker at 2,4" + POCKET, "...")
    assert run.is_deadly(Move.WAIT)
    assert run.is_deadly(Move.NORTH)
    assert not run.is_deadly(Move.SOUTH)
    run.play(Move.WAIT)
    assert run.now.outcome is Outcome.CAUGHT
    assert run.play(Move.SOUTH) is None
    run.undo()
    assert run.now.outcome is Outcome.PLAYING


def test_mud_holds_whoever_enters_it():
    hall = "hunter: tracker at 1,9\n###########\n#ES~...~..#\n###########"
    assert chase(played(hall), Move.EAST) == [(1, 8), (1, 7)]
    hunters = [turn.after.hunter % 11 for turn in played(hall, "......").turns]
    assert hunters == [8, 7, 7, 7, 7, 6]


def test_the_goal_is_safe_unless_the_hunter_stands_on_it():
    assert played("hunter: simple at 1,3\n#####\n#SE.#\n#####", "E").won
    assert not played("hunter: simple at 1,2\n#####\n#SE.#\n#####", "E").won


def test_a_tracker_beyond_its_scent_only_steps_closer():
    tiles = np.ones((1, 200, 200), np.uint8)
    tiles[0, :-1, 100] = 0
    rules = Rules(hunter=Hunter(Breed.TRACKER, 102, 1))
    run = Run(result_of(prepare_stage(Maze(tiles, 90, [1]), rules)))
    assert [run.play(Move.WAIT).chase for _ in range(2)] == [(101,), ()]
