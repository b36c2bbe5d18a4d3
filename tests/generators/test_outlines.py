"""Outlines, and where the ends lie."""

import hashlib

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from game.formats import read, write
from game.formats.outlines import find_outline
from game.generators import ENDS, GENERATORS, Generation, Recipe, ends, generate
from game.generators.shapes import SHAPES
from game.machine import Status, finish
from game.maze import MazeError, Tile
from tests.mazes import graph_of

OUTLINES = [*SHAPES, "text:I?", "text:8 8"]
sides, shares, seeds = st.integers(23, 30), st.floats(0, 1), st.integers(0, 10**6)


@pytest.mark.parametrize("name", GENERATORS)
@settings(max_examples=12)
@given(sides, sides, st.integers(1, 3), st.none() | shares, seeds, st.data())
def test_any_outline_holds_a_sound_maze(name, rows, cols, layers, density, seed, data):
    choices = data.draw(st.sampled_from(ENDS)), data.draw(st.sampled_from(OUTLINES))
    recipe = Recipe(rows, cols, layers, name, 0, density, 0.1, seed, *choices)
    made = finish(Generation(recipe))
    maze, graph = made.maze, graph_of(made.maze).to_undirected()
    assert not maze.tiles.reshape(layers, -1)[:, ~made.grid.outline].any()
    assert nx.is_connected(graph)
    if GENERATORS[name].perfect and density is None:
        assert nx.is_tree(graph)
    again = read(write(maze)).maze
    assert (again.start, again.goals, again.header) == (maze.start, maze.goals, maze.header)
    assert Recipe.from_header(again.header).code == recipe.code
    assert Recipe.from_code(recipe.code).header == recipe.header


def test_a_circle_is_round_and_fills_the_height():
    rooms = generate(Recipe(41, 61, outline="circle")).tiles[0, 1::2, 1::2]
    rows, cols = np.nonzero(rooms)
    assert np.hypot(rows - 9.5, cols - 14.5).max() <= 10
    assert len(rows) == pytest.approx(np.pi * 10**2, rel=0.03)


def test_letters_are_drawn_and_joined():
    rooms = generate(Recipe(11, 23, outline="text:hél")).tiles[0, 1::2, 1::2]
    assert ["".join(".#"[room] for room in row) for row in rooms] == [
        "#.#.#####..",
        "#.#.#...#..",
        "#######.#..",
        "#.#.#...#..",
        "#.#.###.###",
    ]


def test_outlines_and_ends_keep_their_mazes():
    digest = hashlib.sha256()
    for name, outline in zip(GENERATORS, [*SHAPES, *OUTLINES[-2:], "heart", "star"], strict=True):
        for place in ENDS:
            maze = generate(Recipe(30, 45, 2, name, seed=3, ends=place, outline=outline))
            digest.update(write(maze).encode())
    digest.update(write(generate(Recipe(13, 601, outline="text:The quick fox 42!"))).encode())
    assert digest.hexdigest()[:16] == "373c26ceddbb6c6b"


@pytest.mark.parametrize("name", ["wilson", "eller"])
def test_each_step_with_an_outline_and_far_ends_has_its_line(name):
    generation = Generation(Recipe(15, 15, 2, name, ends="far", outline="star"))
    while generation.status is Status.RUNNING:
        before = generation.steps
        generation.advance(1)
        assert generation.steps == before or generation.grid.line in generation.script.lines


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"outline": "square"}, "'square' is no outline: there are circle, heart"),
        ({"outline": "text: "}, "give the outline's word"),
        ({"outline": "text:日本"}, "can't draw '日'"),
        ({"outline": "text:" + "A" * 25}, "limit of 24 letters"),
        ({"outline": "text:HELLO"}, "needs at least 11 × 39"),
        ({"ends": "near"}, "choose corners, far, random"),
    ],
)
def test_a_bad_option_names_its_cause(options, cause):
    with pytest.raises(MazeError, match=cause):
        Recipe(21, 21, **options)


def test_a_code_never_names_a_picture(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Image.new("L", (9, 9)).save("cat", "PNG")
    with pytest.raises(MazeError, match="no outline"):
        Recipe.from_code("prim-21x21-Ocat-s1")


@pytest.mark.parametrize(
    ("mode", "ground", "ink", "filled"),
    [
        ("L", "white", "black", True),
        ("L", "black", "white", True),
        ("RGB", "white", "yellow", True),
        ("RGBA", (0, 0, 0, 0), "red", True),
        ("L", "white", "black", False),
    ],
)
def test_a_picture_gives_its_shape_with_its_parts_joined(tmp_path, mode, ground, ink, filled):
    image = Image.new(mode, (400, 200), ground)
    pen = ImageDraw.Draw(image)
    for left in (50, 250):
        pen.ellipse((left, 50, left + 99, 149), ink if filled else None, ink, 3)
    pen.point((5, 190), ink)
    image.save(tmp_path / "discs.png")
    recipe = Recipe(21, 61, outline=find_outline(tmp_path / "discs.png"))
    maze = generate(recipe)
    rooms = maze.tiles[0, 1::2, 1::2]
    assert rooms[3:7, 1:9].all() and rooms[3:7, 21:29].all()
    assert rooms[:, 10:20].sum(axis=0).tolist() == [1] * 10
    assert (maze.header["outline"], recipe.code) == ("picture", "")


def test_a_file_that_holds_no_shape_is_refused(tmp_path):
    Image.new("L", (9, 9), "white").save(tmp_path / "blank.png")
    (tmp_path / "words.txt").write_text("hello")
    causes = {"blank.png": "shows no shape", "words.txt": "has to be a PNG", "gone": "no file"}
    for name, cause in causes.items():
        with pytest.raises(MazeError, match=cause):
            find_outline(str(tmp_path / name))


@pytest.mark.parametrize("name", ["backtracker", "prim", "caves"])
@pytest.mark.parametrize(("layers", "loops"), [(1, 0), (1, 0.5), (1, 1), (2, 1)])
def test_far_ends_are_as_far_apart_as_any_two_tiles(name, layers, loops):
    maze = generate(Recipe(13, 16, layers, name, loops, ends="far", seed=layers))
    moves = dict(nx.all_pairs_shortest_path_length(graph_of(maze)))
    floor = np.flatnonzero(maze.tiles == Tile.FLOOR).tolist()
    assert moves[maze.start][min(maze.goals)] == max(moves[a][b] for a in floor for b in floor)


def test_far_ends_that_are_not_proved_say_so(monkeypatch):
    monkeypatch.setattr(ends, "_FLOODED_CELLS", 0)
    made = finish(Generation(Recipe(31, 31, loops=1, ends="far", outline="text:O")))
    assert "moves apart: two tiles may be up to" in made.note


def test_random_ends_vary_and_move_no_wall():
    mazes = [generate(Recipe(15, 15, seed=seed, ends="random")) for seed in range(10)]
    assert len({maze.start for maze in mazes}) > 7 and len({maze.goals for maze in mazes}) > 7
    for seed, maze in enumerate(mazes):
        assert np.array_equal(maze.tiles, generate(Recipe(15, 15, seed=seed)).tiles)
        assert nx.shortest_path_length(graph_of(maze), maze.start, min(maze.goals)) >= 8
