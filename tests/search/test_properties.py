"""Every solver in the table, judged by networkx on random mazes."""

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.machine import Status, result_of
from game.maze import DEFAULT_ORDER
from game.search import SOLVERS, Frontier, Moment, Search
from game.search.graphs.distances import manhattan
from game.search.solver import Promise
from tests.mazes import graph_of, mazes
from tests.search.helpers import assert_is_a_route, best, solved

orders = st.permutations(DEFAULT_ORDER).map(tuple)
every_solver = pytest.mark.parametrize("name", SOLVERS)
# The others forget or skip cells, and are watched in test_lecture.py.
marking_solver = pytest.mark.parametrize(
    "name", [name for name, solver in SOLVERS.items() if not (solver.deepens or solver.graph)]
)


@every_solver
@given(mazes(), orders)
def test_the_verdict_is_true_and_the_route_keeps_the_promise(name, maze, order):
    search = solved(maze, name, order)
    if search.status is Status.GAVE_UP:
        assert name in ("wall-follower", "jps") or search.solver.deepens
    elif search.status is Status.NO_SOLUTION:
        assert best(maze) is None
    else:
        assert_is_a_route(maze, search.route)
        if search.solver.promise is Promise.FEWEST_MOVES:
            assert search.route.moves == best(maze)
        if search.solver.promise is Promise.LOWEST_COST:
            assert search.route.cost == best(maze, "weight")


@marking_solver
@given(mazes(max_side=6), orders)
def test_looking_back_shows_what_was_there_at_the_time(name, maze, order):
    search, seen = Search(maze, SOLVERS[name], order), {}
    while search.status is Status.RUNNING:
        search.advance(1)
        seen[search.steps] = Moment(search).counts, Moment(search).frontier()
    for step in range(1, search.steps + 1):
        then = Moment(search, step)
        if step != Moment(search).entered_at(maze.start):  # after filling, between two steps
            assert (then.counts, then.frontier()) == seen[step]
        assert len(then.frontier()) == then.counts.waiting
        if search.solver.frontier is not Frontier.STACK and then.frontier() and step < search.steps:
            assert then.frontier()[0].state == Moment(search, step + 1).current


@marking_solver
@given(mazes(max_side=6))
def test_the_counts_are_what_one_would_count_by_watching(name, maze):
    search = solved(maze, name)
    moments = [Moment(search, step) for step in range(search.steps + 1)]
    stood_on = {moment.current for moment in moments[name != "wall-follower" :]}
    waiting = [{entry.state for entry in moment.frontier()} for moment in moments]
    counts = Moment(search).counts
    assert counts.explored == len(stood_on)
    assert counts.remembered == len(stood_on.union(*waiting))
    assert (counts.peak_frontier or 0) == max(map(len, waiting))
    assert not search.route or set(search.route.cells.tolist()) <= stood_on


@pytest.mark.parametrize("name", ["dfs", "bfs", "astar", "dijkstra", "greedy", "recursive"])
@given(mazes())
def test_no_solution_means_that_everything_in_reach_was_explored(name, maze):
    search = solved(maze, name)
    if search.status is Status.NO_SOLUTION:
        assert Moment(search).counts.explored == 1 + len(nx.descendants(graph_of(maze), maze.start))


@given(mazes(), orders)
def test_recursion_takes_the_same_steps_as_the_explicit_stack(maze, order):
    recursive, dfs = (solved(maze, name, order) for name in ("recursive", "dfs"))
    assert recursive.record.stood_on().tolist() == dfs.record.stood_on().tolist()
    assert (recursive.route and recursive.route.positions()) == (
        dfs.route and dfs.route.positions()
    )


@given(mazes())
def test_the_estimate_is_to_the_nearest_goal(maze):
    estimate = result_of(manhattan(maze, maze.goals))
    for cell in range(maze.size):
        gaps = [zip(maze.locate(cell), maze.locate(goal), strict=True) for goal in maze.goals]
        assert estimate(cell) == min(sum(abs(a - b) for a, b in gap) for gap in gaps)
