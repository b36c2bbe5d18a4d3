"""The linear tests on stars, judged by listing every route."""

import networkx as nx
import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from game.classroom.marking.route_check import judge_stars
from game.classroom.marking.verdict import AnswerRules, Fault
from game.formats import read
from game.maze import Tile
from tests.mazes import graph_of, mazes


def routes(maze):
    graph = graph_of(maze)
    graph.remove_edges_from(list(graph.out_edges(maze.goals)))  # a route ends at its first goal
    return [set(route) for route in nx.all_simple_paths(graph, maze.start, maze.goals)]


@settings(max_examples=120)
@given(mazes(max_side=4, max_layers=2).filter(lambda m: 2 < m.size <= 16), st.randoms())
def test_stars_are_right_when_each_is_on_a_route_through_stars(maze, rng):
    ends, every = {maze.start, *maze.goals}, routes(maze)
    floor = {cell for cell in range(maze.size) if maze.tile(cell) is Tile.FLOOR} - ends
    stars = {cell for cell in sorted(floor) if rng.random() < 0.2}
    stars |= floor & set().union(*rng.sample(every, min(len(every), rng.randint(0, 2))))
    drawn = [route for route in every if route & floor <= stars]
    fewest = [route for route in drawn if len(route) == min(map(len, every))]

    def correct(**rules):
        return judge_stars(maze, np.array(sorted(stars), np.int32), AnswerRules(**rules)).correct

    on_routes = set().union(*drawn)
    assert correct(shortest=False, visited=False) == (bool(drawn) and stars <= on_routes)
    passable = graph_of(maze).subgraph(set(range(maze.size)) - (floor - stars))
    hang_together = stars <= nx.descendants(passable, maze.start)
    assert correct(visited=True) == (bool(drawn) and hang_together)
    assert correct(shortest=True, visited=True) == (bool(fewest) and hang_together)
    costs = [sum(map(maze.cost, route)) for route in every]
    cheapest = [route for route in drawn if sum(map(maze.cost, route)) == min(costs)]
    assert correct(cheapest=True) == any(stars <= route for route in cheapest)
    assert correct(shortest=True, visited=False) == any(stars <= route for route in fewest)


def test_a_room_full_of_stars_is_a_route_but_no_shortest_one():
    maze = read("\n".join(["S" + "." * 149, *["." * 150] * 148, "." * 149 + "E"])).maze
    stars = np.arange(1, maze.size - 1, dtype=np.int32)
    assert judge_stars(maze, stars, AnswerRules()).correct
    assert judge_stars(maze, stars, AnswerRules(shortest=True)).fault is Fault.NOT_SHORTEST
