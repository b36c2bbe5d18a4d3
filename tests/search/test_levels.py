"""Solvers on whole levels: gems, hunters and several goals to visit."""

import json
import os
from pathlib import Path

import networkx as nx
import pytest
from hypothesis import given

from game.classroom import find_solver
from game.classroom.running.user_solver import function_solver
from game.formats import load
from game.machine import Status, finish, result_of
from game.maze import Move, Outcome, overridden
from game.search import SOLVERS, LevelGraph, Moment, Promise, Race, Search, referee_for
from game.search.results import judge
from tests.mazes import levels
from tests.search.helpers import drawn, solved

EXAMPLE = Path(__file__).parents[2] / "examples" / "my_solver.py"
CORPUS = os.environ.get("MAZERACE_CORPUS")
GEM = "gems: 0,0\n..S.E"
HUNTED = "hunter: tracker at 1,6\n#########\n#S.....E#\n#.##.####\n#....####\n#########"


def situations_of(maze):
    """Every situation that can come about, with `"won"` after those that win."""
    referee = referee_for(maze)
    graph, waiting = nx.DiGraph(), [referee.opening]
    graph.add_nodes_from([referee.opening, "won"])
    for now in waiting:
        if now.outcome is Outcome.WON:
            graph.add_edge(now, "won", cost=0, moves=0)
        for turn in filter(None, (referee.apply(now, move) for move in Move)):
            if turn.after not in graph:
                waiting.append(turn.after)
            graph.add_edge(now, turn.after, cost=turn.ticks, moves=1)
    return referee, graph


@given(levels())
def test_every_solver_wins_as_it_promises_or_gives_up(maze):
    referee, graph = situations_of(maze)
    for solver in SOLVERS.values():
        search = solved(maze, solver.name)
        if search.gave_up:
            assert solver.plain_only or solver.deepens
            continue
        assert bool(search.route) == nx.has_path(graph, referee.opening, "won")
        if not search.route:
            continue
        now, cells, ticks = referee.opening, [maze.start], 0
        for move in result_of(search.route.spell()):
            _, now, cost, *_ = referee.apply(now, Move(move))
            cells, ticks = [*cells, now.cell], ticks + cost
        assert (now.outcome, cells, ticks) == (
            Outcome.WON,
            search.route.cells.tolist(),
            search.route.cost,
        )
        measure = {Promise.LOWEST_COST: "cost", Promise.FEWEST_MOVES: "moves"}.get(solver.promise)
        if measure:
            least = nx.shortest_path_length(graph, referee.opening, "won", weight=measure)
            assert getattr(search.route, measure) == least


@given(levels())
def test_the_estimate_never_overestimates(maze):
    referee, situations = situations_of(maze)
    left_to_pay = nx.shortest_path_length(situations, target="won", weight="cost")
    graph = LevelGraph(referee, Move)
    result_of(maze.prepare())
    result_of(graph.prepare_estimate())
    for state, now in enumerate(graph.situations):  # which grows meanwhile
        graph.neighbors(state)
        assert graph.estimate(state) <= left_to_pay.get(now, graph.estimate(state))


@pytest.mark.parametrize("name", ["bidirectional", "wall-follower", "dead-end-filling"])
def test_a_solver_for_plain_mazes_names_the_pieces_and_the_way_round(name):
    reason = solved(drawn(GEM), name).gave_up
    assert "gems" in reason
    assert "--walls-only" in reason
    assert solved(overridden(drawn(GEM), walls_only=True), name).route.moves == 2


def test_every_goal_is_visited_and_the_route_ends_on_one():
    maze = drawn("visit: all\nE.S...E")
    assert result_of(solved(maze, "astar").route.spell()) == "WWEEEEEE"
    assert solved(overridden(maze, visit="any"), "astar").route.moves == 2


def test_past_the_limit_of_states_a_search_gives_up_and_no_route_is_called_optimal(monkeypatch):
    monkeypatch.setattr(LevelGraph.__init__, "__defaults__", (None, 3))
    race = finish(Race(drawn(GEM), [SOLVERS["bfs"], SOLVERS["astar"]]))
    assert "more than 3 states" in race.lanes[0].gave_up
    assert "--walls-only" in race.lanes[0].gave_up
    assert "not known" in judge(race).why


def test_a_solver_that_gave_up_does_not_decide_the_best_route():
    results = judge(finish(Race(drawn(GEM), [SOLVERS["bidirectional"], SOLVERS["dfs"]])))
    assert results.optimum == 6


def test_two_states_on_one_cell_are_told_apart():
    search = solved(drawn(GEM), "bfs")
    states = [
        state for state in search.record.stood_on().tolist() if search.graph.cell_of(state) == 2
    ]
    assert [search.graph.detail(state) for state in states] == ["◇", "◆"]


@pytest.mark.parametrize("level", [GEM, HUNTED])
def test_a_users_solver_searches_states_just_as_ours_does(level):
    theirs, ours = (
        finish(Search(drawn(level), find_solver(str(EXAMPLE)))),
        solved(drawn(level), "bfs"),
    )
    assert result_of(theirs.route.spell()) == result_of(ours.route.spell())
    assert Moment(theirs).counts == Moment(ours).counts._replace(remembered=None)


@pytest.mark.parametrize(
    ("level", "route", "reason"),
    [
        (GEM, [(0, 2), (0, 3), (0, 4)], "leaves out 1 gem, such as (0,0)"),
        (HUNTED, [(1, col) for col in range(1, 8)], "the hunter catches it, at (1,4)"),
    ],
)
def test_a_route_that_ignores_a_piece_is_refused_with_the_reason(level, route, reason):
    search = finish(Search(drawn(level), function_solver(lambda maze: route)))
    assert search.status is Status.GAVE_UP
    assert reason in search.gave_up


def pacman_layouts():
    entries = json.loads(Path(CORPUS, "searching.json").read_text("utf-8")) if CORPUS else []
    return [entry for entry in entries if "astar_explores_at_most" in entry]


@pytest.mark.parametrize("entry", pacman_layouts(), ids=lambda entry: entry["file"])
def test_pacman_eats_every_dot_at_the_lowest_cost(entry):
    search = solved(overridden(load(str(Path(CORPUS, entry["file"]))).maze, visit="all"), "astar")
    assert search.route.cost == entry["cost"]
    assert Moment(search).counts.explored <= entry["astar_explores_at_most"]
