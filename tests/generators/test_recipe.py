import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.formats import read, write
from game.generators import GENERATORS, HEADER_KEYS, Recipe, generate
from game.maze import MazeError

sides, shares, seeds = st.integers(5, 500), st.floats(0, 1), st.integers(1 - 2**64, 2**64 - 1)
common = sides, sides, st.integers(1, 64), st.sampled_from(list(GENERATORS))
recipes = st.builds(Recipe, *common, loops=shares, mud=shares, seed=seeds) | st.builds(
    Recipe, *common, density=shares, mud=shares, seed=seeds
)


@given(recipes)
def test_the_code_and_the_header_give_the_recipe_back(recipe):
    assert Recipe.from_code(recipe.code) == recipe
    assert Recipe.from_header(recipe.header) == recipe
    assert set(recipe.header) <= set(HEADER_KEYS)


def test_a_native_file_records_the_recipe():
    recipe = Recipe(7, 9, 2, "prim", mud=0.1, seed=4821)
    text = write(generate(recipe), "native")
    assert text.startswith("generator: prim\nsize: 7x9x2\nloops: 0.5\nmud: 0.1\nseed: 4821\n")
    assert Recipe.from_header(read(text).maze.header) == recipe


@pytest.mark.parametrize(
    "header",
    [{}, {"seed": "1"}, Recipe(5, 5).header | {"size": "big"}, Recipe(5, 5).header | {"mud": "7"}],
)
def test_another_header_holds_no_recipe(header):
    assert Recipe.from_header(header) is None


@pytest.mark.parametrize(
    "text",
    [
        "prim-21x31x2-L25-M10-s4821",
        "  PRIM-21X31X2-l25-m10-S4821\r\n",
        "\ufeff`prim-21x31x2-L25-M10-s4821`.",
        "“Prim–21×31×2–L25–M10–s4821”",
        "prim-21x31x2-\nL25-M10-s4821",
    ],
)
def test_a_code_survives_being_passed_around(text):
    assert Recipe.from_code(text) == Recipe(21, 31, 2, "prim", loops=0.25, mud=0.1, seed=4821)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no maze code"),
        ("#####\n#S.E#\n#####", "no maze code"),
        ("prim-21x31-L50", "no maze code"),
        ("x" * 10**6, "no maze code"),
        ("prom-21x31-s1", "'prom' is no generator: there are backtracker, prim"),
        ("prim-21x31-L150-s1", "loops must be a share from 0 to 1, not 1.5"),
        ("prim-4x31-s1", "at least 5 rows"),
        ("prim-9x9x0-s1", "at least 1 layer"),
        ("prim-9x9x65-s1", "limit of 64 layers"),
        ("prim-4097x4096-s1", "limit of 16,777,216 cells"),
        ("wilson-5x20001-s1", "wilson's limit of 10,001 tiles a side"),
        ("wilson-5x10001x8-s1", "wilson's limit of 3,535 tiles a side on 8 layers"),
        (f"prim-9x9-s{2**64}", "seed is past the limit"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_code_names_its_cause(text, cause):
    with pytest.raises(MazeError, match=cause):
        Recipe.from_code(text)


@pytest.mark.parametrize("share", [-0.1, 1.01, math.nan, math.inf])
@pytest.mark.parametrize("name", ["loops", "density", "mud"])
def test_a_share_is_from_0_to_1(name, share):
    with pytest.raises(MazeError, match=f"{name} must be a share"):
        Recipe(9, 9, **{name: share})
