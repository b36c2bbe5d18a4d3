"""People share seeds and codes, so the maze for one must never change.

If a test here fails, undo the change, or give the new behaviour a new generator or option.
"""

import hashlib

import pytest

from game.formats import render
from game.generators import GENERATORS, Recipe, generate

OPTIONS = [
    "21x31-L0-s1",
    "20x14-L50-M20-s2",
    "15x16x3-L100-s-3",
    "24x21x2-D25-s4",
    f"21x21x2-D80-M5-s{2**64 - 1}",
    "271x262-L50-s6",  # more cells than one chore takes
]
FINGERPRINTS = {
    "backtracker": "f3a9b338c6310445",
    "prim": "7a2493dfbfb57746",
    "kruskal": "953de771a1c0006f",
    "wilson": "f5af5cf36667db68",
    "eller": "ff2de8433571ffa5",
    "division": "a0279912ae137adb",
    "caves": "3ba61ee920964ff3",
    "scatter": "434d6365e05b81fd",
}


@pytest.mark.parametrize("name", GENERATORS)
def test_a_code_gives_the_maze_that_it_always_has(name):
    digest = hashlib.sha256()
    for options in OPTIONS:
        digest.update(generate(Recipe.from_code(f"{name}-{options}")).tiles.tobytes())
    assert digest.hexdigest()[:16] == FINGERPRINTS[name]


def test_one_maze_in_full():
    assert render(generate(Recipe(9, 14, mud=0.1, seed=1))).splitlines() == [
        "##############",
        "#S..#........#",
        "###.#.######.#",
        "#...#..#.~~~.#",
        "#.###.##.#~#.#",
        "#......#..~#.#",
        "#.########.#.#",
        "#...........E#",
        "##############",
    ]


def test_seeds_that_share_their_bits_give_different_mazes():
    seeds = [0, 1, -1, 2**32, -(2**32), 2**32 + 1, 2**64 - 1]
    assert len({generate(Recipe(21, 21, seed=seed)).tiles.tobytes() for seed in seeds}) == len(
        seeds
    )
