import pytest

import game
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
    monkeypatch.setattr("game.cli.generate.machine_for", lambda _: pytest.fail("it began"))
    done = run("generate", *line.split())
    assert (done.status, done.out) == (2, "")
    assert cause in done.err


def test_a_puzzle_needs_no_size_and_is_the_one_that_python_makes(run):
    made = run("generate", "--puzzle", "Ice", "--difficulty", "easy", "--seed", 3)
    assert (made.status, made.err) == (0, "")
    assert read(made.out).maze.header["difficulty"] == "easy"
    assert made.out.strip() == str(game.generate(puzzle="ice", difficulty="easy", seed=3)).strip()


def test_a_missed_grade_is_said_in_the_terminal_and_in_python(run, monkeypatch):
    monkeypatch.setattr("game.play.puzzles.annealing.BUDGET", 2000)
    made = run("generate", 7, 7, "--puzzle", "ice", "--difficulty", "hard", "--seed", 1)
    assert "No hard ice puzzle was found" in made.err
    assert "difficulty" not in read(made.out).maze.header
    with pytest.warns(UserWarning, match="No hard ice puzzle"):
        game.generate(7, 7, puzzle="ice", difficulty="hard", seed=1)


def test_a_generated_puzzle_is_replaced_but_an_edited_one_is_kept(run, tmp_path):
    path = tmp_path / "ice.txt"
    words = "generate", "--puzzle", "ice", "--difficulty", "easy", "-o", path, "--seed"
    assert [run(*words, seed).status for seed in (1, 2)] == [0, 0]
    path.write_text(path.read_text().replace("//", "/.", 1))
    assert "changed by hand" in run(*words, 3).err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("", "needs ROWS and COLS"),
        ("9 --puzzle ice", "both ROWS and COLS"),
        ("9 9 --difficulty hard", "--difficulty goes with --puzzle"),
        ("--puzzle ice --mud 0 --ends far", "leave out --mud and --ends"),
        ("--puzzle ice --format numeric", "can't hold a puzzle"),
    ],
)
def test_options_that_do_not_go_together_are_refused(run, words, cause):
    outcome = run("generate", *words.split())
    assert (outcome.status, outcome.out) == (2, "")
    assert cause in outcome.err
