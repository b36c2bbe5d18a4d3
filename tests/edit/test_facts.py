import networkx as nx
import numpy as np
from hypothesis import given

from game.edit.facts import count_facts
from game.machine import result_of
from tests.edit.pictures import maze_of
from tests.mazes import graph_of, mazes


def test_a_maze_with_one_loop_and_a_closed_corridor():
    maze = maze_of("""
        #########
        #S....#.#
        ###.#.#.#
        #.....###
        ###.#####
        #E..#####
        #########
        """)
    assert result_of(count_facts(maze))[:4] == (3, 2, 1, 2)


@given(mazes())
def test_the_facts_are_those_of_the_graph(maze):
    graph = graph_of(maze).to_undirected()
    facts = result_of(count_facts(maze))
    ends = {maze.start, *maze.goals}
    assert facts.dead_ends == sum(ways == 1 and cell not in ends for cell, ways in graph.degree)
    assert facts.junctions == sum(ways >= 3 for _, ways in graph.degree)
    assert facts.loops == len(nx.cycle_basis(graph))
    stranded = set(graph) - nx.node_connected_component(graph, maze.start)
    assert (facts.cut_off, set(np.flatnonzero(facts.stranded))) == (len(stranded), stranded)
