"""What is particular to each solver."""

import networkx as nx
import numpy as np
import pytest
from hypothesis import given

from game.machine import State
from game.maze import Maze, Tile
from game.search import Moment
from game.search.algorithms import best_first
from game.search.algorithms.recursive import MAX_DEPTH
from tests.mazes import graph_of, mazes
from tests.search.helpers import case, drawn, room, solved


def stops(search):
    return [search.maze.position(cell) for cell in search.record.current[1:]]


def test_recursion_goes_to_its_stated_depth_and_no_further():
    assert solved(room(1, MAX_DEPTH), "recursive").route.moves == MAX_DEPTH - 1
    deeper = solved(room(1, MAX_DEPTH + 1), "recursive")
    assert deeper.state is State.GAVE_UP
    assert str(MAX_DEPTH) in deeper.gave_up
    assert "explicit stack" in deeper.gave_up
    assert Moment(deeper).counts.waiting == MAX_DEPTH


def test_a_route_too_long_for_one_chore_is_costed_in_full():
    corridor = Maze(np.full((1, 1, 140_000), Tile.MUD, np.uint8), 0, [139_999])
    assert solved(corridor, "dfs").route.cost == 4 * 139_999


@given(mazes())
def test_clearing_stale_entries_out_of_the_heap_changes_nothing(maze):
    usual = solved(maze, "astar")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(best_first, "_SMALL_HEAP", -1000)  # after every step
        patch.setattr(best_first, "_SLICE", 3)
        assert solved(maze, "astar").record.current == usual.record.current


def test_greedy_wades_through_mud_that_dijkstra_goes_round():
    maze = case("mud")
    assert [solved(maze, name).route.cost for name in ("greedy", "dijkstra")] == [21, 10]


def test_bidirectional_takes_whole_rings_in_turn_the_starts_first():
    maze = drawn("""
        ..S.....E..
    """)
    columns = [col for _, col in stops(solved(maze, "bidirectional"))]
    assert columns == [2, 8, 3, 1, 9, 7, 4, 0, 10, 6, 5]


def test_bidirectional_stops_as_soon_as_the_goals_side_runs_dry():
    maze = drawn("""
        S......#E
        .......##
    """)
    search = solved(maze, "bidirectional")
    assert (search.state, search.steps) == (State.NO_SOLUTION, 4)


def test_a_step_of_the_wall_follower_is_one_move_and_its_route_has_no_detours():
    maze = drawn("""
        #####
        ##.##
        #S.E#
        #####
    """)
    search = solved(maze, "wall-follower")
    assert stops(search) == [(2, 2), (1, 2), (2, 2), (2, 3)]
    assert search.route.positions() == [(2, 1), (2, 2), (2, 3)]


def test_the_wall_follower_gives_up_on_a_goal_on_an_island():
    maze = drawn("""
        #######
        #S....#
        #.#.#.#
        #.#E#.#
        #.###.#
        #.....#
        #######
    """)
    search = solved(maze, "wall-follower")
    assert (search.state, search.steps) == (State.GAVE_UP, 16)
    assert "back to (1,1)" in search.gave_up


def test_the_wall_follower_never_claims_that_there_is_no_route():
    for maze in case("maze3-no-solution"), drawn("S#E"):
        assert solved(maze, "wall-follower").state is State.GAVE_UP


def test_the_wall_follower_first_walks_to_a_wall():
    maze = drawn("""
        .....
        .....
        ..S..
        ....E
    """)
    assert stops(solved(maze, "wall-follower"))[:3] == [(1, 2), (0, 2), (0, 3)]


@given(mazes())
def test_the_wall_follower_solves_any_maze_without_loops_on_any_floors(maze):
    graph, tiles = graph_of(maze).to_undirected(), maze.tiles.copy()
    while loops := nx.cycle_basis(graph):
        graph.remove_node(cell := next(cell for cell in loops[0] if cell != maze.start))
        tiles.put(cell, Tile.WALL)
    goal = list(nx.bfs_tree(graph, maze.start))[-1]
    tree = Maze(tiles, maze.start, [goal], stairs_everywhere=maze.stairs_everywhere)
    assert solved(tree, "wall-follower").state is State.DONE


def test_dead_end_filling_fills_each_dead_end_then_walks_the_route():
    maze = drawn("""
        #.#.#
        #...#
        ##.##
        #S.E#
    """)
    search = solved(maze, "dead-end-filling")
    filled = [(0, 1), (1, 1), (0, 3), (1, 3), (1, 2), (2, 2)]
    assert stops(search) == [*filled, (3, 1), (3, 2), (3, 3)]
    assert search.record.first_phase == len(filled)


@given(mazes())
def test_dead_end_filling_leaves_no_dead_end(maze):
    search = solved(maze, "dead-end-filling")
    graph = graph_of(maze).to_undirected()
    graph.remove_nodes_from(search.record.current[1 : search.record.first_phase + 1])
    assert {cell for cell, ways in graph.degree if ways == 1} <= {maze.start, *maze.goals}
