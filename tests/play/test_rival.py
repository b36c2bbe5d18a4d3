import pytest
from hypothesis import given

from game.machine import finish, result_of, run_jobs
from game.play import Doing, Rival, Rules, prepare_stage, with_fair_rival
from game.search import SOLVERS
from tests.mazes import mazes
from tests.play.stages import maze_of, ready

FORK = """
    ######
    ##.###
    #S.~E#
    ######
"""


def diary(name):
    maze = maze_of(FORK)
    rival = finish(Rival(maze, SOLVERS[name], 1))
    sightings = map(rival.at, range(1, rival.arrival + 1))
    return [(maze.position(it.cell), it.doing) for it in sightings]


WADE = [((2, 3), Doing.WALKING), *3 * [((2, 3), Doing.WADING)], ((2, 4), Doing.ARRIVED)]


def test_dfs_walks_every_dead_end():
    assert diary("dfs") == [
        ((2, 1), Doing.THINKING),
        ((2, 2), Doing.WALKING),
        ((1, 2), Doing.WALKING),
        ((2, 2), Doing.BACKTRACKING),
        *WADE,
    ]


def test_bfs_floods_and_then_walks():
    assert diary("bfs") == [*5 * [((2, 1), Doing.THINKING)], ((2, 2), Doing.WALKING), *WADE]


@pytest.mark.parametrize(("speed", "arrival"), [(0.1, 110), (2, 6), (2.75, 4), (50, 1)])
def test_speed_is_steps_a_tick(speed, arrival):
    rival = finish(Rival(maze_of(FORK), SOLVERS["bfs"], speed))
    assert rival.arrival == arrival
    assert rival.at(arrival - 1).doing is not Doing.ARRIVED
    assert rival.at(arrival).doing is Doing.ARRIVED


def test_it_works_only_a_little_ahead_of_the_game():
    rival = Rival(maze_of(f"S{'.' * 3000}E\n{'#' * 3002}"), SOLVERS["dfs"], 2)
    run_jobs([rival.job(10)], budget=60)
    assert rival.is_known_at(10)
    assert rival.search.steps < 1000


RIVALS = [name for name, solver in SOLVERS.items() if solver.can_be_rival]


@given(mazes())
def test_no_solver_jumps_and_each_ends_on_a_goal_or_stops(maze):
    for solver in map(SOLVERS.get, RIVALS):
        rival = finish(Rival(maze, solver, 1))
        for step in range(rival.steps):
            here, there = rival.cell_at(step), rival.cell_at(step + 1)
            assert there in [here, *maze.neighbors(here)]
        last = rival.at(rival.steps)
        assert (last.cell in maze.goals) == (last.doing is Doing.ARRIVED)
        assert last.doing in (Doing.ARRIVED, Doing.STOPPED)


@pytest.mark.parametrize("name", RIVALS)
def test_a_fair_rival_arrives_a_little_after_par(name):
    maze = maze_of(f"{'.' * 40}\nS{'.' * 38}E")
    stage = ready(prepare_stage(maze, result_of(with_fair_rival(maze, Rules(), SOLVERS[name]))))
    assert stage.par.ticks == 39
    assert 51 <= stage.rival.arrival <= 52
