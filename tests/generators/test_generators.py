"""What holds for every generator."""

from collections import Counter

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.generators import GENERATORS, Generation, Recipe, generate
from game.machine import Status, finish
from game.maze import Tile
from tests.mazes import graph_of

PERFECT = [name for name, generator in GENERATORS.items() if generator.perfect]
sides, shares, seeds = st.integers(5, 16), st.floats(0, 1), st.integers(0, 10**6)


def test_the_six_that_promise_one_route():
    assert PERFECT == ["backtracker", "prim", "kruskal", "wilson", "eller", "division"]


@pytest.mark.parametrize("name", GENERATORS)
@settings(max_examples=15)
@given(sides, sides, st.integers(1, 4), shares, st.none() | shares, st.just(0) | shares, seeds)
def test_any_recipe_gives_a_sound_maze(name, rows, cols, layers, loops, density, mud, seed):
    maze = generate(Recipe(rows, cols, layers, name, loops, density, mud, seed))
    tiles, (goal,) = maze.tiles, maze.goals
    assert tiles.shape == (layers, rows, cols)
    assert maze.locate(maze.start) == (0, 1, 1)
    assert maze.locate(goal) == (layers - 1, rows - 2, cols - 2)
    assert maze.tile(maze.start) is maze.tile(goal) is Tile.FLOOR
    assert np.count_nonzero(tiles) == np.count_nonzero(tiles[:, 1:-1, 1:-1])
    up = np.isin(tiles, [Tile.STAIRS_UP, Tile.STAIRS_BOTH])
    down = np.isin(tiles, [Tile.STAIRS_DOWN, Tile.STAIRS_BOTH])
    assert np.array_equal(np.roll(up, 1, axis=0), down) and not up[-1].any()
    assert nx.is_strongly_connected(graph_of(maze))


@pytest.mark.parametrize("name", PERFECT)
@settings(max_examples=15)
@given(sides, sides, st.integers(1, 4), seeds)
def test_without_loops_there_is_exactly_one_route(name, rows, cols, layers, seed):
    maze = generate(Recipe(rows, cols, layers, name, loops=0, seed=seed))
    assert nx.is_tree(graph_of(maze).to_undirected())


@pytest.mark.parametrize("name", PERFECT)
@pytest.mark.parametrize(("rows", "cols"), [(21, 21), (20, 21), (21, 22), (6, 9), (20, 22)])
def test_walls_stay_thin_at_even_sizes(name, rows, cols):
    walls = generate(Recipe(rows, cols, generator=name, loops=0)).tiles[0] == Tile.WALL
    blocks = walls[1:, 1:] & walls[:-1, 1:] & walls[1:, :-1] & walls[:-1, :-1]
    assert blocks.sum() == (1 if rows % 2 == cols % 2 == 0 else 0)  # where the two seams cross


@pytest.mark.parametrize("name", GENERATORS)
def test_small_batches_give_the_same_maze_and_a_true_account(name):
    recipe = Recipe(12, 13, 2, name, mud=0.2, seed=5)
    generation, progress = Generation(recipe), 0
    while generation.status is Status.RUNNING:
        before = generation.tiles.copy(), generation.steps
        generation.advance(1)
        assert progress <= generation.progress <= 1
        progress = generation.progress
        if generation.steps > before[1]:
            assert generation.grid.line in generation.script.lines
            assert all(0 < cell < generation.tiles.size for cell in generation.grid.waiting())
    assert progress == 1
    assert np.array_equal(generation.maze.tiles, generate(recipe).tiles)


@pytest.mark.parametrize("name", GENERATORS)
def test_a_large_maze_is_never_changed_all_at_once(name):
    generation = Generation(Recipe(1000, 1000, generator=name))
    for _ in range(60):
        before = generation.tiles.copy()
        generation.advance(256)
        assert np.count_nonzero(before != generation.tiles) < 100_000
    assert generation.status is Status.RUNNING and generation.tiles.any()


@pytest.mark.parametrize("name", GENERATORS)
def test_the_estimate_of_steps_is_good_enough_for_a_progress_bar(name):
    generation = finish(Generation(Recipe(101, 101, generator=name)))
    assert 0.5 < generation.steps / sum(phase.steps for phase in generation.phases) < 2


def test_caves_are_open_where_scatter_is_noise():
    def roominess(name):
        """The share of the floor that has floor all round it."""
        is_open = generate(Recipe(61, 61, generator=name)).tiles[0] != Tile.WALL
        squares = np.lib.stride_tricks.sliding_window_view(is_open, (3, 3))
        return squares.all(axis=(2, 3)).sum() / is_open.sum()

    assert roominess("caves") > 0.25 and roominess("scatter") < 0.1


def chi_squared(name):
    """How far the mazes of 3 × 3 rooms are from an even spread over all 192 spanning trees."""
    each = 15
    recipes = (Recipe(7, 7, generator=name, loops=0, seed=seed) for seed in range(192 * each))
    counts = list(Counter(generate(recipe).tiles.tobytes() for recipe in recipes).values())
    assert len(counts) <= 192
    counts += [0] * (192 - len(counts))
    return sum((count - each) ** 2 / each for count in counts)


CRITICAL = 257.1  # with 191 degrees of freedom, an even spread exceeds it once in 1,000 times


def test_wilson_is_uniform():
    assert chi_squared("wilson") < CRITICAL


def test_the_backtracker_fails_the_same_test():
    assert chi_squared("backtracker") > CRITICAL
