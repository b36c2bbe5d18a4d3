"""What is particular to each solver."""

import networkx as nx
import numpy as np
import pytest
from hypothesis import given

from game.machine import Status
from game.maze import Maze, Tile
from game.search import SOLVERS, Moment
from game.search.algorithms import frontiers
from game.search.algorithms.recursive import MAX_DEPTH
from tests.mazes import graph_of, mazes
from tests.search.helpers import case, drawn, room, solved


def stops(search):
    return [search.maze.position(cell) for cell in search.record.stood_on().tolist()]


def test_recursion_goes_to_its_stated_depth_and_no_further():
    assert solved(room(1, MAX_DEPTH), "recursive").route.moves == MAX_DEPTH - 1
    deeper = solved(room(1, MAX_DEPTH + 1), "recursive")
    assert deeper.status is Status.GAVE_UP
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
        patch.setattr(frontiers, "_SPARE", -1000)  # at every update
        assert stops(solved(maze, "astar")) == stops(usual)


def test_a_stack_spans_its_blocks(monkeypatch):
    monkeypatch.setattr(frontiers, "_BLOCK", 2)
    stack = frontiers.Stack()
    for state in range(5):
        stack.push(state)
    assert [(stack.top(), stack.pop()) for _ in range(5)] == [(n, n) for n in (4, 3, 2, 1, 0)]
    assert not stack


@pytest.mark.parametrize("name", ["astar", "dijkstra"])
def test_a_way_that_is_only_as_cheap_does_not_replace_the_first(name):
    search = solved(drawn("S..\n...\n.#E") if name == "dijkstra" else drawn("S.#\n..#\n##E"), name)
    middle = search.maze.cell((1, 1))
    assert search.graph.label(Moment(search).entry(middle).came_from) == "(0,1)"
    assert Moment(search).counts.steps == Moment(search).counts.explored


def test_with_the_start_on_the_goal_nobody_arrives_first():
    maze = Maze(np.ones((1, 2, 2), np.uint8), 0, [0])
    assert {solved(maze, name).steps for name in SOLVERS.keys() - {"jps"}} == {1}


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
    assert (search.status, search.steps) == (Status.NO_SOLUTION, 4)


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
    assert (search.status, search.steps) == (Status.GAVE_UP, 16)
    assert "back to (1,1)" in search.gave_up


def test_the_wall_follower_never_claims_that_there_is_no_route():
    for maze in case("maze3-no-solution"), drawn("S#E"):
        assert solved(maze, "wall-follower").status is Status.GAVE_UP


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
    assert solved(tree, "wall-follower").status is Status.DONE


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
    assert Moment(search).entered_at(maze.start) == len(filled)


@given(mazes())
def test_dead_end_filling_leaves_no_dead_end(maze):
    search = solved(maze, "dead-end-filling")
    graph = graph_of(maze).to_undirected()
    graph.remove_nodes_from(
        search.record.stood_on(1, Moment(search).left_at(maze.start) - 1).tolist()
    )
    assert {cell for cell, ways in graph.degree if ways == 1} <= {maze.start, *maze.goals}
