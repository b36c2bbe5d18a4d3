"""Thin walls, beside a coloured mark or among filled rooms."""

import random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

from tests.formats.drawing import drawn, saved
from tests.formats.helpers import opened, refusal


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
    assert "a maze, but some walls are too faint to tell" in refusal(poor_jpeg(image, 20))


def test_a_few_rooms_that_are_mostly_filled_keep_their_thin_walls():
    rows = ["###########", "###.#.#S..#", "###.#####.#", "#.#.#####.#", "#.#########"]
    rows += ["#.#####.###", "#.#####.###", "#.#.###.###", "#.#########", "#E..###...#", "#" * 11]
    colours = {"#": (0, 0, 0), ".": (255, 255, 255), "S": (0, 200, 0), "E": (230, 0, 0)}
    pixels = np.array([[colours[tile] for tile in row] for row in rows], np.uint8)
    sizes = np.resize([3, 21], 11)
    image = Image.fromarray(pixels.repeat(sizes, 0).repeat(sizes, 1))
    assert opened(saved(image)) == "/".join(rows)
