"""Short ways to get a maze, a finished search and the truth about either."""

from itertools import pairwise
from textwrap import dedent

import networkx as nx
import numpy as np

from game.formats import load, read
from game.machine import finish
from game.maze import DEFAULT_ORDER, Maze
from game.search import SOLVERS, Search
from tests.mazes import CASES, graph_of


def drawn(picture):
    return read(dedent(picture).strip("\n")).maze


def case(name):
    return load(str(CASES / f"{name}.txt")).maze


def room(rows, cols):
    return Maze(np.ones((1, rows, cols), np.uint8), 0, [rows * cols - 1])


def solved(maze, name, order=DEFAULT_ORDER):
    return finish(Search(maze, SOLVERS[name], order))


def best(maze, weight=None):
    lengths = nx.shortest_path_length(graph_of(maze), maze.start, weight=weight)
    return min((lengths[goal] for goal in maze.goals if goal in lengths), default=None)


def assert_is_a_route(maze, route):
    cells, graph = route.cells.tolist(), graph_of(maze)
    assert cells[0] == maze.start
    assert [cell for cell in cells if cell in maze.goals] == cells[-1:]
    assert len(set(cells)) == len(cells)
    assert all(graph.has_edge(*move) for move in pairwise(cells))
