import pytest

from game.formats import FORMATS, read, write
from game.generators import Recipe, generate


def test_a_seed_gives_the_maze_of_its_recipe(run):
    options = "--layers 2 --generator prim --loops 0.2 --mud 0.1 --seed 7"
    recipe = Recipe(11, 15, layers=2, generator="prim", loops=0.2, mud=0.1, seed=7)
    assert run("generate", 11, 15, *options.split()) == (0, write(generate(recipe)), "")


def test_with_no_seed_the_header_says_how_to_make_it_again(run):
    first = run("generate", 15, 15).out
    assert run("generate", 15, 15, "--seed", read(first).maze.header["seed"]).out == first


def test_a_format_with_no_header_gets_its_seed_on_standard_error(run):
    first = run("generate", 15, 15, "--format", "x")
    assert run("generate", 15, 15, "--format", "x", *first.err.split()[:2]).out == first.out


@pytest.mark.parametrize("format", FORMATS)
def test_a_file_is_written_and_can_be_solved(run, tmp_path, format):
    path = tmp_path / "new.txt"
    assert run("generate", 10, 10, "--seed", 1, "--format", format, "-o", path)[:2] == (0, "")
    assert path.read_text() == write(generate(Recipe(10, 10, seed=1)), format)
    assert run(path).status == 0


def test_a_refused_format_leaves_the_file_as_it_was(run, tmp_path):
    path = tmp_path / "old.txt"
    path.write_text("mine")
    assert run("generate", 9, 11, "--format", "x", "-o", path).status == 2
    assert path.read_text() == "mine"


def test_a_density_out_of_reach_is_told_apart_from_the_maze(run):
    done = run("generate", 21, 21, "--density", 1, "--seed", 1)
    assert done.out == write(generate(Recipe(21, 21, density=1, seed=1)))
    assert "density" in done.err.lower()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("9 11 --format x", "only square mazes, and this one is 9 × 11"),
        ("9 9 --layers 2 --format x", "can't hold layers"),
        ("9 11 --mud 0.2 --format numeric", "can't hold mud"),
    ],
)
def test_a_format_refuses_before_anything_is_generated(run, monkeypatch, line, cause):
    monkeypatch.setattr("game.cli.generate.Generation", lambda _: pytest.fail("it began"))
    done = run("generate", *line.split())
    assert (done.status, done.out) == (2, "")
    assert cause in done.err
