"""Listing routes, judged by plain backtracking where that can finish."""

from unittest import mock

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from game.machine import Status, finish, result_of
from game.maze import DEFAULT_ORDER, Maze, Route, Tile
from game.search import all_routes
from game.search.all_routes import AllRoutes
from game.search.fewest_turns import straightest
from tests.mazes import mazes
from tests.search.helpers import assert_is_a_route, drawn, room, solved


def brute_force(maze, order, route):
    if route[-1] in maze.goals:
        yield route
        return
    for cell in maze.neighbors(route[-1], order):
        if cell not in route:
            yield from brute_force(maze, order, [*route, cell])


@given(mazes(max_side=4), st.permutations(DEFAULT_ORDER).map(tuple))
def test_the_list_and_the_best_routes_are_those_of_brute_force(maze, order):
    assume(np.count_nonzero(maze.tiles) <= 18)
    every = [Route(maze, cells) for cells in brute_force(maze, order, [maze.start])]
    listing = finish(AllRoutes(maze, order, limit=150))
    assert [r.positions() for r in listing.routes] == [r.positions() for r in every[:150]]
    assert listing.complete == (len(every) <= 150)
    if every:
        assert listing.shortest.moves == min(route.moves for route in every)
        found = listing.fewest_turns
        assert (found.turns.total, found.moves) == min((r.turns.total, r.moves) for r in every)
    else:
        assert (listing.shortest, listing.fewest_turns) == (None, None)


@given(mazes(max_layers=4))
def test_the_straightest_route_never_crosses_itself(maze):
    route, shortest = result_of(straightest(maze)), solved(maze, "bfs").route
    assert bool(route) == bool(shortest)
    if route:
        assert_is_a_route(maze, route)
        assert route.turns.total <= shortest.turns.total


@pytest.mark.parametrize(("side", "count"), [(2, 2), (3, 12), (4, 184), (5, 8512)])
def test_open_rooms_have_the_known_numbers_of_routes(side, count):
    listing = finish(AllRoutes(room(side, side), limit=count))
    assert len({route.cells.tobytes() for route in listing.routes}) == count
    assert listing.complete


def test_the_best_routes_need_not_be_in_the_list():
    maze = drawn("""
        ##...####
        ##.#.####
        ...#.....
        .###.###.
        S....###.
        .###.####
        .###.E###
        .####.###
        ......###
    """)
    listing = finish(AllRoutes(maze, limit=1))
    measures = [(r.moves, r.turns.total) for r in (*listing.routes, listing.shortest)]
    assert (measures, listing.complete) == ([(15, 5), (7, 2)], False)
    assert listing.fewest_turns.moves == 7


def test_raising_the_limit_runs_on():
    listing = finish(AllRoutes(room(3, 3), limit=11))
    assert (len(listing.routes), listing.complete) == (11, False)
    listing.limit = 12
    assert listing.status is Status.RUNNING
    assert (len(finish(listing).routes), listing.complete) == (12, True)


def test_a_large_room_that_leads_nowhere_costs_one_pass():
    tiles = np.ones((1, 42, 40), np.uint8)
    tiles[0, 40, 1:] = Tile.WALL  # one door, at the left, to the corridor with the two ends
    listing = finish(AllRoutes(Maze(tiles, 41 * 40, [42 * 40 - 1])))
    assert (len(listing.routes), listing.complete) == (1, True)
    assert listing.steps < 10 * tiles.size


def test_a_route_that_walls_the_goal_in_does_not_try_the_rest_of_the_room():
    tiles = np.ones((1, 100, 100), np.uint8)
    listing = finish(AllRoutes(Maze(tiles, 0, [tiles.size - 1])))
    assert len(listing.routes) == 100
    assert listing.steps < 15 * tiles.size


@given(mazes(max_side=9))
def test_looking_from_the_goals_changes_no_route(maze):
    lists = []
    for first_check in (8, -1):
        with mock.patch("game.search.all_routes._FIRST_CHECK", first_check):
            lists.append([route.cells.tolist() for route in finish(AllRoutes(maze)).routes])
    assert lists[0] == lists[1]


@given(mazes(max_side=12))
def test_the_work_between_two_routes_is_linear(maze):
    listing = finish(AllRoutes(maze, limit=0))
    for _ in range(10):
        before = listing.steps
        listing.limit += 1
        assert finish(listing).steps - before <= 4 * maze.size


@given(mazes())
def test_turns_counted_in_stretches_are_the_turns_of_the_whole(maze):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(all_routes, "_STRETCH", 2)
        routes = finish(AllRoutes(maze, limit=3)).routes
    assert [route.turns for route in routes] == [Route(maze, r.cells).turns for r in routes]


def test_the_best_routes_dont_wait_for_a_long_list():
    listing = AllRoutes(room(6, 6), limit=1000)
    while not listing.fewest_turns:
        listing.advance(50)
    assert len(listing.routes) == 1
