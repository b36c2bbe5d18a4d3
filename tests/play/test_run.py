import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.machine import finish, result_of
from game.maze import MazeError, Move, Outcome
from game.play import Rules, Run, Stars, Tally, hint, prepare_stage
from game.search import SOLVERS, Moment, Search
from tests.mazes import mazes
from tests.play.stages import maze_of, played, ready, stage_of

LOOP = """
    #######
    #S.~.E#
    #.###.#
    #.....#
    #######
"""
HALL = """
    ###########
    #S.......E#
    ###########
"""
FLOORS = """
    layer 0
    ###########
    #S<.......#
    ###########
    layer 1
    ###########
    #.>......E#
    ###########
"""


def test_a_move_or_a_wait_is_one_tick_and_entering_mud_four():
    assert played(LOOP, "E.E.E").clock == [0, 1, 2, 6, 7, 8]


def test_a_bump_is_no_move():
    run = played(LOOP)
    assert run.play(Move.NORTH) is None
    assert run.play(Move.UP) is None
    assert (run.moves, run.ticks) == ("", 0)


def test_stairs():
    assert played(FLOORS, "EUDUEEEEEEE").won


def test_nothing_follows_a_win():
    run = played(LOOP, "EEEE")
    assert (run.play(Move.WAIT), run.undo(), run.won) == (None, None, True)


def test_the_exit_is_shut_until_every_gem_is_taken():
    assert not played("gems: 2,5" + LOOP, "EEEE").won
    assert played("gems: 2,5" + LOOP, "EEEESN").won


@pytest.mark.parametrize("moves", ["N", "EEEEE", "E?"])
def test_a_replay_refuses_moves_that_cannot_be_made(moves):
    with pytest.raises(MazeError, match=f"move {len(moves)} "):
        played(LOOP, moves)


def test_a_rival_level_has_no_undo():
    run = played("rival: dfs" + LOOP, "E")
    assert (run.undo(), run.moves) == (None, "E")


@given(mazes(), st.lists(st.sampled_from([*Move, None, None]), max_size=60))
def test_undo_leaves_what_a_replay_of_the_rest_gives(maze, actions):
    stage = result_of(prepare_stage(maze, Rules(fog=2)))
    run = Run(stage)
    for move in actions:
        run.play(move) if move else run.undo()
    again = played(stage, run.moves)
    assert (run.turns, run.clock) == (again.turns, again.clock)
    assert np.array_equal(run.visited_at, again.visited_at)
    assert np.array_equal(run.fog.seen_at, again.fog.seen_at)


def test_fog_lifts_round_the_walk_and_the_goal_shines_on_floors_visited():
    def seen(moves):
        middles = played("fog: 1" + FLOORS, moves).fog.seen_at[:, 1]
        return ["".join("x" if when else "." for when in row) for row in middles]

    assert seen("") == ["xxx........", "..........."]
    assert seen("EU") == ["xxxx.......", ".xxx.....x."]


def test_a_ghost_is_found_by_the_clock():
    ghost = played(LOOP, "EEEE")
    assert [ghost.moves_by(tick) for tick in (0, 1, 4.9, 5, 99)] == [0, 1, 1, 2, 4]


@pytest.mark.parametrize(("waits", "stars"), [(0, 3), (1, 2), (2, 2), (3, 1)])
def test_stars_go_by_par(waits, stars):
    assert played(HALL, "." * waits + "E" * 8).stars.total == stars


def test_a_hint_costs_the_third_star_even_after_undo():
    run = played(HALL, "E")
    result_of(hint(run))
    run.undo()
    for _ in range(8):
        run.play(Move.EAST)
    assert run.stars == Stars(True, True, False)


@pytest.mark.parametrize(("waits", "beaten"), [(8, True), (9, False)])
def test_the_rival_has_to_be_beaten_outright(waits, beaten):
    stage = stage_of("rival: bfs" + HALL)
    assert stage.rival.arrival == 9 + 8
    assert played(stage, "." * waits + "E" * 8).stars.quick is beaten


def test_no_star_is_given_before_it_is_certain():
    run = played(result_of(prepare_stage(maze_of("rival: dfs\nrival-speed: 9" + HALL))), "E" * 8)
    assert (run.is_judged, run.stars) == (False, Stars(True, False, False))
    for job in run.jobs():
        finish(job.machine)
    assert (run.is_judged, run.stars) == (True, Stars(True, False, True))


def test_the_tally():
    assert played(LOOP, "SN.EEEE").tally() == Tally(
        ticks=10, moves=6, cost=9, explored=6, backtracks=1, turns=2
    )


@given(mazes())
def test_a_player_who_walks_as_dfs_does_has_its_counts(maze):
    search = finish(Search(maze, SOLVERS["dfs"]))
    run = Run(ready(prepare_stage(maze)))
    for cell in search.record.stood_on().tolist():
        if cell != run.now.cell:
            run.play(Move[maze.direction(run.now.cell, cell).name])
    counts, tally = Moment(search).counts, run.tally()
    assert (run.now.outcome is Outcome.WON) == bool(search.route)
    assert tally.explored == counts.explored
    assert tally.backtracks == counts.backtracks - (not search.route)  # it pops the start too


def test_in_a_race_standing_still_helps_the_rival_but_costs_nothing_against_par():
    race = stage_of("rival: bfs\nrival-speed: 1" + HALL)
    late = "." * race.rival.arrival
    assert played(race, "EE..EEEEEE").stars == Stars(True, True, True)
    assert played(race, "EE" + late + "EEEEEE").stars == Stars(True, False, True)
    assert played(race, "EEWEEEEEEE").stars == Stars(True, True, False)
    run = played(race, "E..")
    run.take_back()
    assert (run.ticks, run.score) == (2, 1)
