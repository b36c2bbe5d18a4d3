"""Copies of Mazerace's own pictures, which no longer carry their maze."""

import io

import pytest
from PIL import Image, ImageOps

from game.export.files import export
from game.formats import Reading, read
from game.formats.pictures.exported import read_export
from game.generators import Recipe, generate
from game.machine import finish
from game.search import SOLVERS, Search
from tests.formats.drawing import saved
from tests.formats.helpers import opened, picture, refusal

LOOKS = "dark", "light", "print"
FIELD = "S..#....\n.#...##.\n...#....\n.##...#E\n....#...\n.#..#..."


def copied(maze, look, has_route=False):
    search = Search(maze, SOLVERS["bfs"]) if has_route else None
    png = finish(export(Reading(maze), "png", search, look)).result()
    return ImageOps.scale(Image.open(io.BytesIO(png)), 0.45)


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
def test_mud_is_not_passed_over(look):
    maze = generate(Recipe(15, 15, mud=0.01, seed=1))
    assert read_export(copied(maze, look), b"") is None


def test_two_copies_side_by_side_are_asked_about():
    image = copied(generate(Recipe(15, 21, seed=1)), "light")
    page = ImageOps.expand(image, (0, 0, image.width, 0))
    page.paste(image, (image.width, 0))
    assert "2 mazes" in refusal(saved(page))
