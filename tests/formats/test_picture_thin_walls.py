"""Thin walls, beside a coloured mark or among filled rooms."""

import random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

from game.formats import read
from game.machine import finish
from game.search import SOLVERS, Search
from tests.formats.drawing import drawn, saved
from tests.formats.helpers import after_offers, opened, refusal


def poor_jpeg(image, margin):
    image = ImageOps.scale(ImageOps.expand(image, margin, "white"), 0.9, Image.Resampling.BILINEAR)
    return saved(image, "JPEG", quality=50)


@pytest.mark.parametrize("margin", [0, 20])
@pytest.mark.parametrize("seed", [0, 1, 3, 5])
def test_a_mark_in_a_poor_jpeg_hides_no_wall(seed, margin):
    image, maze = drawn(random.Random(seed), 1, 12, marks=True)
    assert opened(poor_jpeg(image, margin)) == maze


@pytest.mark.parametrize("seed", [2, 4])
def test_a_wall_that_may_be_the_edge_of_a_mark_is_refused(seed):
    image, _ = drawn(random.Random(seed), 1, 12, marks=True)
    assert "too faint to tell" in refusal(poor_jpeg(image, 20))


def test_a_line_that_a_mark_half_hides_is_not_read_on_a_coarse_grid():
    image, _ = drawn(random.Random(1), 2, 14, marks=True, rooms=(8, 8))
    ImageDraw.Draw(image).rectangle((0, 56, 9, 64), "orange")
    assert "17 × 17 tiles, but some walls are too faint to tell" in refusal(poor_jpeg(image, 20))


@pytest.mark.parametrize("seed", [3, 4, 5])
@pytest.mark.parametrize(
    ("start", "route"), [("lime", "#a020f0"), ("green", "#a020f0"), ("blue", "orange")]
)
def test_the_grey_between_opposite_colours_in_a_jpeg_is_no_wall(start, route, seed):
    image, text = drawn(random.Random(seed), 2, 12, marks=True, rooms=(6, 6))
    maze, edges = read(text.replace("/", "\n")).maze, np.cumsum([0, *[2, 12] * 7]).tolist()
    for cell in finish(Search(maze, SOLVERS["bfs"])).route.cells[:-1]:
        row, col = divmod(cell, maze.cols)
        box = edges[col], edges[row], edges[col + 1], edges[row + 1]
        image.paste(start if cell == maze.start else route, box)
    assert after_offers(poor_jpeg(image, 20)) == text


@pytest.mark.parametrize(("seed", "scale"), [(0, 0.85), (5, 0.85), (11, 1.3), (20, 1.3)])
def test_a_navy_wall_beside_a_red_mark_is_no_purple_mark(seed, scale):
    image, maze = drawn(random.Random(seed), 1, 12, marks=True)
    image.paste("navy", mask=Image.fromarray(~np.asarray(image).any(axis=2)))
    image = ImageOps.scale(ImageOps.expand(image, 20, "white"), scale, Image.Resampling.BILINEAR)
    assert opened(saved(image, "JPEG", quality=60)) == maze


def test_two_specks_in_the_outer_wall_are_no_gaps_of_one_pixel():
    image, maze = drawn(random.Random(1), 2, 16, marks=True, rooms=(6, 6))
    ImageDraw.Draw(image).point([(30, 0), (0, 60)], "white")
    assert opened(saved(image)) == maze


def test_a_few_rooms_that_are_mostly_filled_keep_their_thin_walls():
    rows = ["###########", "###.#.#S..#", "###.#####.#", "#.#.#####.#", "#.#########"]
    rows += ["#.#####.###", "#.#####.###", "#.#.###.###", "#.#########", "#E..###...#", "#" * 11]
    colours = {"#": (0, 0, 0), ".": (255, 255, 255), "S": (0, 200, 0), "E": (230, 0, 0)}
    pixels = np.array([[colours[tile] for tile in row] for row in rows], np.uint8)
    sizes = np.resize([3, 21], 11)
    image = Image.fromarray(pixels.repeat(sizes, 0).repeat(sizes, 1))
    assert opened(saved(image)) == "/".join(rows)
