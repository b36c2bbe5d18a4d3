import csv
from functools import partial

import networkx as nx
import pytest

from game.classroom.running.parallel import in_parallel
from game.classroom.tournament.races import SolverRun, Tournament, TournamentPlan, runs_on_maze
from game.classroom.tournament.standings import (
    SolverScore,
    as_csv,
    by_kind,
    percent_text,
    place_of,
    ranked,
)
from game.generators import GENERATORS, generate
from game.machine import finish
from tests.mazes import graph_of

PLAN = TournamentPlan(("dfs", "bfs", "astar"), mazes=10, size=11, seed=3, mud=0.3)


@pytest.fixture(scope="module")
def runs():
    return finish(Tournament(PLAN)).runs


def test_the_result_is_the_same_on_any_number_of_cores(runs):
    heats = in_parallel(partial(runs_on_maze, PLAN), range(PLAN.mazes), cores=3)
    assert [run for heat in heats for run in heat] == runs


def test_every_kind_is_raced_and_judged_against_the_true_optimum(runs):
    assert list(by_kind(runs)) == list(GENERATORS)
    for number in range(PLAN.mazes):
        maze = generate(PLAN.recipe(number))
        best = nx.shortest_path_length(graph_of(maze), maze.start, min(maze.goals), "weight")
        heat = [run for run in runs if run.maze == number + 1]
        assert [run.cost_over_optimal for run in heat] == [run.cost - best for run in heat]
        assert [run.won for run in heat] == [r.steps == min(r.steps for r in heat) for r in heat]


def run(solver, won, cost, explored, gave_up=None):
    over = cost and cost - 10
    return SolverRun(
        1, "prim", 0, solver, bool(cost), won, 0, cost, cost, 10, over, explored, 3, 0, gave_up
    )


def test_the_league_leaves_out_what_a_solver_gave_up_on():
    runs = [run("a", False, 10, 5), run("a", False, 15, 8), run("a", False, None, 1, "stuck")]
    runs += [run("b", True, 10, 2), run("c", False, None, 1, "stuck")]
    assert ranked(runs) == [
        SolverScore("b", 1, 1, 1, 0, 2, 0, 3),
        SolverScore("a", 3, 0, 1, 1, 6.5, 25, 3),
        SolverScore("c", 1, 0, 0, 1, None, None, None),
    ]


def test_without_a_win_a_route_still_ranks_above_giving_up():
    runs = [run("stuck", False, None, 1, "stuck"), run("long", False, 15, 8)]
    table = ranked([*runs, run("best", False, 10, 5), run("twin", False, 10, 6)])
    places = {score.solver: place_of(score, table) for score in table}
    assert places == {"best": 1, "twin": 1, "long": 3, "stuck": 4}


def test_only_optimal_shows_as_nought():
    assert [*map(percent_text, (0, 0.01, 2.34, 87.3, None))] == [
        "0%",
        "+0.1%",
        "+2.3%",
        "+87%",
        "-",
    ]


def test_a_users_text_stays_text_in_the_csv():
    (row,) = csv.DictReader(as_csv([run("=1+1.py", False, None, 1, 'a, "b"')]).splitlines())
    assert (row["solver"], row["gave_up"], row["cost"]) == ("'=1+1.py", 'a, "b"', "")
