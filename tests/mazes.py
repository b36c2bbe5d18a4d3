"""Mazes for tests: random ones, and the same as networkx graphs to judge against."""

import itertools
from pathlib import Path

import networkx as nx
import numpy as np
from hypothesis import strategies as st

from game.maze import Breed, Hunter, Maze, Tile
from game.play import Rules, under_rules

CASES = Path(__file__).parent / "cases"


@st.composite
def mazes(draw, max_side=8, max_layers=3, max_goals=3):
    """Any small maze: with or without a solution, mud, stairs and several goals."""
    sides = st.integers(1, max_side)
    shape = draw(st.integers(1, max_layers)), draw(sides), draw(sides)
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    walls, mud = draw(st.sampled_from([0, 0.15, 0.35])), draw(st.sampled_from([0, 0.25]))
    tiles = rng.choice([Tile.WALL, Tile.MUD, Tile.FLOOR], shape, p=[walls, mud, 1 - walls - mud])
    ends = rng.permutation(tiles.size)[: 1 + draw(st.integers(1, max_goals))]
    everywhere = shape[0] > 1 and draw(st.booleans())
    if not everywhere:
        is_end = np.isin(np.arange(tiles.size), ends).reshape(shape)
        flights = (rng.random(shape) < 0.15)[:-1] & ~is_end[:-1] & ~is_end[1:]
        up, down = np.zeros(shape, bool), np.zeros(shape, bool)
        up[:-1], down[1:] = flights, flights
        tiles[up], tiles[down] = Tile.STAIRS_UP, Tile.STAIRS_DOWN
        tiles[up & down] = Tile.STAIRS_BOTH
    tiles.put(ends, Tile.FLOOR)
    goals = ends[1:] if len(ends) > 1 else ends
    return Maze(tiles.astype(np.uint8), ends[0], goals, stairs_everywhere=everywhere)


def graph_of(maze):
    """The maze as a weighted graph, built from its tiles alone."""
    graph = nx.DiGraph()
    tiles = maze.tiles
    places = [p for p in itertools.product(*map(range, tiles.shape)) if tiles[p] != Tile.WALL]
    number = {place: int(np.ravel_multi_index(place, tiles.shape)) for place in places}
    graph.add_nodes_from(number.values())
    for here in places:
        layer, row, col = here
        ahead = [(layer, row + 1, col), (layer, row, col + 1)]
        if maze.stairs_everywhere or tiles[here] in (Tile.STAIRS_UP, Tile.STAIRS_BOTH):
            ahead.append((layer + 1, row, col))
        for there in filter(number.__contains__, ahead):
            for a, b in ((here, there), (there, here)):
                graph.add_edge(number[a], number[b], weight=4 if tiles[b] == Tile.MUD else 1)
    return graph


@st.composite
def levels(draw):
    """Small mazes with gems, a hunter or several goals to visit."""
    maze = draw(mazes(max_side=4, max_layers=2))
    free = sorted(set(np.flatnonzero(maze.tiles).tolist()) - {maze.start} - maze.goals)
    places = draw(st.permutations(free))
    gems = tuple(places[1 : 1 + draw(st.integers(0, 3))])
    breed = draw(st.sampled_from([None, *Breed])) if places else None
    hunter = breed and Hunter(breed, places[0], draw(st.integers(1, 2)))
    return under_rules(maze, Rules(gems, hunter, visit_all=draw(st.booleans())))
