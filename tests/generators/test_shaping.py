"""Loops, stairs, density and mud."""

from dataclasses import replace

import networkx as nx
import numpy as np
import pytest

from benchmarks.races import all_differ, race
from game.edit.facts import count_facts
from game.generators import GENERATORS, USUAL_RECIPE, Generation, Recipe, generate
from game.machine import finish, result_of
from game.maze import Tile
from tests.mazes import graph_of


def dead_ends(maze):
    return sum(degree == 1 for _, degree in graph_of(maze).out_degree)


def density(maze):
    return np.mean(maze.tiles[:, 1:-1, 1:-1] == Tile.WALL)


@pytest.mark.parametrize("name", ["backtracker", "prim", "division"])
@pytest.mark.parametrize("side", [30, 31])
@pytest.mark.parametrize("share", [0.25, 0.5, 1])
def test_loops_is_the_share_of_dead_ends_opened(name, side, share):
    before, after = (generate(Recipe(side, side, 1, name, loops)) for loops in (0, share))
    assert (after.tiles >= before.tiles).all()
    wanted = round(share * dead_ends(before))
    # The last door may open a dead end on each side.
    assert dead_ends(before) - dead_ends(after) in (wanted, wanted + 1)


def test_the_smallest_share_of_loops_gives_one():
    graph = graph_of(generate(Recipe(9, 9, loops=0.001))).to_undirected()
    assert len(nx.cycle_basis(graph)) == 1


@pytest.mark.parametrize("name", GENERATORS)
@pytest.mark.parametrize("options", [{}, {"loops": 1}, {"density": 0.35}])
def test_the_route_often_has_to_go_down(name, options):
    def must_go_down(seed):
        maze = generate(Recipe(21, 21, 3, name, seed=seed, **options))
        reached, stack = {maze.start}, [maze.start]
        while stack:
            cell = stack.pop()
            onward = {other for other in maze.neighbors(cell) if other - cell != maze.offsets[-1]}
            stack += onward - reached
            reached |= onward
        return reached.isdisjoint(maze.goals)

    assert sum(map(must_go_down, range(8))) >= 5


@pytest.mark.parametrize("name", ["backtracker", "caves"])
def test_the_most_floors_of_the_smallest_size(name):
    assert nx.is_strongly_connected(graph_of(generate(Recipe(5, 5, 64, name))))


@pytest.mark.parametrize("name", GENERATORS)
@pytest.mark.parametrize("size", [(21, 21, 1), (22, 30, 2)])
def test_density_is_met_to_the_tile(name, size):
    for wanted in (0, 0.1, 0.3, 0.45, 0.55, 0.7, 0.85):
        generation = finish(Generation(Recipe(*size, name, density=wanted, seed=3)))
        assert density(generation.maze) == pytest.approx(wanted, abs=0.51 / 19**2)
        assert generation.note is None


@pytest.mark.parametrize("name", GENERATORS)
def test_at_the_most_only_a_route_is_left_and_it_says_so(name):
    generation = finish(Generation(Recipe(21, 21, generator=name, density=1)))
    assert np.count_nonzero(generation.maze.tiles) == 37  # 18 moves south and 18 east
    assert generation.note == "density 1 can't be reached: at 0.898 only a route is left"


def test_a_tiny_maze_says_how_near_it_came():
    generation = finish(Generation(Recipe(5, 5, density=0.3)))
    assert generation.note == "density 0.3 can't be reached at this size: 0.333 is nearest"


def test_density_overrides_loops():
    one, other = (generate(Recipe(21, 21, loops=loops, density=0.4)) for loops in (0, 1))
    assert np.array_equal(one.tiles, other.tiles)


@pytest.mark.parametrize("share", [0.05, 0.3, 1])
def test_mud_covers_its_share_of_the_floor_and_moves_no_wall(share):
    dry, muddy = (generate(Recipe(21, 21, 2, mud=mud)).tiles for mud in (0, share))
    assert np.array_equal(np.where(muddy == Tile.MUD, Tile.FLOOR, muddy), dry)
    assert (muddy == Tile.MUD).sum() == round(share * ((dry == Tile.FLOOR).sum() - 2))


def test_mud_lies_in_patches():
    maze = generate(Recipe(61, 61, mud=0.1))
    mud = graph_of(maze).to_undirected().subgraph(np.flatnonzero(maze.tiles == Tile.MUD).tolist())
    assert 5 < len(mud) / nx.number_connected_components(mud) < 30


@pytest.mark.parametrize("name", GENERATORS)
@pytest.mark.parametrize("options", [{"loops": 0}, {"density": 0.7}, {"density": 0.3, "mud": 0.4}])
def test_dead_ends_are_counted_as_the_editor_counts_them(name, options):
    for seed in range(3):
        made = finish(Generation(Recipe(13, 16, 1 + seed, name, seed=seed, **options)))
        expected = result_of(count_facts(made.maze)).dead_ends
        assert result_of(made.grid.count_dead_ends()) == expected


@pytest.mark.parametrize(("name", "layers"), [("scatter", 1), ("prim", 3)])
def test_dead_ends_that_cannot_be_opened_are_reported(name, layers):
    made = finish(Generation(Recipe(21, 21, layers, name, loops=1)))
    left = result_of(count_facts(made.maze)).dead_ends
    assert made.note == f"loops 1 can't be reached: no wall can be opened at {left} dead ends"


def test_loops_that_are_met_or_were_not_asked_for_need_no_note():
    for recipe in (Recipe(21, 22, loops=1), Recipe(21, 21, generator="scatter")):
        assert finish(Generation(recipe)).note is None


@pytest.mark.parametrize("layers", [1, 3])
def test_the_racers_run_different_races_on_the_windows_mazes(layers):
    races = [race(replace(USUAL_RECIPE, layers=layers, seed=seed)) for seed in range(1, 21)]
    assert sum(map(all_differ, races)) >= 12
    assert sum(astar["explored"] > 0.9 * bfs["explored"] for _, bfs, astar in races) <= 2
