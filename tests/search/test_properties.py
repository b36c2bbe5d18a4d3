"""The solvers, judged by networkx on random mazes."""

import networkx as nx
from hypothesis import given

from game.machine import State, finish, result_of
from game.search import SOLVERS, Moment, Search
from game.search.estimate import manhattan
from tests.mazes import graph_of, mazes


def best(maze, weight):
    lengths = nx.shortest_path_length(graph_of(maze), maze.start, weight=weight)
    return min((lengths[goal] for goal in maze.goals if goal in lengths), default=None)


@given(mazes())
def test_bfs_has_the_fewest_moves_and_astar_the_lowest_cost(maze):
    bfs, astar = (finish(Search(maze, SOLVERS[name])) for name in ("bfs", "astar"))
    assert (bfs.route and bfs.route.moves) == best(maze, None)
    assert (astar.route and astar.route.cost) == best(maze, "weight")


@given(mazes())
def test_the_estimate_is_to_the_nearest_goal(maze):
    estimate = result_of(manhattan(maze))
    for cell in range(maze.size):
        gaps = [zip(maze.locate(cell), maze.locate(goal), strict=True) for goal in maze.goals]
        assert estimate(cell) == min(sum(abs(a - b) for a, b in gap) for gap in gaps)


@given(mazes())
def test_looking_back_shows_what_was_there_at_the_time(maze):
    for name in ("dfs", "bfs", "astar"):
        search, seen = Search(maze, SOLVERS[name]), {}
        while search.state is State.RUNNING:
            search.advance(1)
            seen[search.steps] = Moment(search).counts, Moment(search).frontier()
        for step in range(1, search.steps + 1):
            then = Moment(search, step)
            assert (then.counts, then.frontier()) == seen[step]
            assert len(then.frontier()) == then.counts.waiting
            if name != "dfs" and step < search.steps:
                assert then.frontier()[0].cell == Moment(search, step + 1).current
