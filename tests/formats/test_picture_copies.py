"""Copies of Mazerace's own pictures, which no longer carry their maze."""

import io
import random

import pytest
from PIL import Image, ImageOps

from game.export.files import export
from game.formats import Reading, load, read
from game.formats.pictures.exported import read_export
from game.generators import Recipe, generate
from game.machine import finish
from game.search import SOLVERS, Search
from tests.formats.drawing import drawn, saved
from tests.formats.helpers import opened, picture, refusal
from tests.formats.screenshots import field, in_window

LOOKS = "dark", "light", "print"
FIELD = "S..#....\n.#...##.\n...#....\n.##...#E\n....#...\n.#..#..."


def copied(maze, look, has_route=False, scale=0.45):
    search = Search(maze, SOLVERS["bfs"]) if has_route else None
    png = finish(export(Reading(maze), "png", search, look)).result()
    return ImageOps.scale(Image.open(io.BytesIO(png)), scale)


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("has_route", [False, True])
@pytest.mark.parametrize("generator", ["backtracker", "caves"])
def test_a_copy_opens_as_the_same_maze(generator, has_route, look):
    maze = generate(Recipe(15, 21, generator=generator, seed=1))
    assert opened(saved(copied(maze, look, has_route), "JPEG")) == picture(maze)


@pytest.mark.parametrize("look", LOOKS)
def test_a_frame_in_place_of_an_outer_wall(look):
    maze = read(FIELD).maze
    assert opened(saved(copied(maze, look))) == picture(maze)


@pytest.mark.parametrize("look", LOOKS)
def test_a_copy_and_a_screenshot_of_a_level(look):
    maze = load("maze4").maze
    image = copied(maze, look)
    screenshot = in_window(image, "#f3f3f3", "black", False)
    assert opened(saved(image, "JPEG")) == opened(saved(screenshot)) == picture(maze)


@pytest.mark.parametrize("seed", [2, 7])
def test_the_dark_page_round_a_frame_is_no_floor(seed):
    maze = read("\n".join(field(random.Random(seed), is_open=True))).maze
    assert opened(saved(copied(maze, "dark", scale=0.4))) == picture(maze)


@pytest.mark.parametrize("seed", [0, 19])
def test_corners_of_other_walls_are_no_dot_and_flag(seed):
    image, _ = drawn(random.Random(seed), 14, 14, light=True, rooms=(8, 9))
    assert read_export(ImageOps.scale(image, 1.25, Image.Resampling.BILINEAR), b"") is None


@pytest.mark.parametrize("look", LOOKS)
def test_mud_is_not_passed_over(look):
    maze = generate(Recipe(15, 15, mud=0.01, seed=1))
    assert read_export(copied(maze, look), b"") is None


def test_the_rings_of_the_start_and_of_its_key_are_no_two_mazes():
    maze = read(FIELD).maze
    assert opened(saved(copied(maze, "light", scale=1), "JPEG", quality=90)) == picture(maze)


def test_two_copies_side_by_side_are_asked_about():
    image = copied(generate(Recipe(15, 21, seed=1)), "light")
    page = ImageOps.expand(image, (0, 0, image.width, 0))
    page.paste(image, (image.width, 0))
    assert "2 mazes" in refusal(saved(page))
