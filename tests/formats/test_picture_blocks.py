"""Blocks are a tile each, whatever is drawn on them and whatever lies round them."""

import random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

from game.formats import read
from game.formats.pictures.blocks import find_blocks
from tests.formats.drawing import drawn, saved
from tests.formats.helpers import after_offers, opened
from tests.formats.screenshots import blocks, coloured, field, in_plot, in_window

ENDS = {"S": "blue", "E": "red"}


def sprite(kind):
    if kind == "hedge":
        leaves = np.random.default_rng(1).uniform(0.4, 1.6, (8, 8, 1)) * (40, 120, 40)
        return Image.fromarray(leaves.astype(np.uint8)).resize((32, 32), Image.Resampling.NEAREST)
    pen = ImageDraw.Draw(image := Image.new("RGB", (32, 32), "#96502a"))
    if kind == "bricks":
        for x, y in (0, 0), (16, 0), (-8, 16), (8, 16), (24, 16):
            pen.rectangle((x, y, x + 16, y + 16), None, "#d0c8b8")
    else:
        pen.line([(0, 30), (30, 30), (30, 0)], "#4b2815", 4)
        pen.line([(1, 31), (1, 1), (31, 1)], "#eba57f", 4)
    return image


@pytest.mark.parametrize("kind", ["bricks", "hedge", "bevel"])
@pytest.mark.parametrize(
    ("floor", "is_open"), [("#e1cda0", True), ("white", False), ("black", False)]
)
def test_textured_walls(kind, floor, is_open):
    rows = field(random.Random(1), is_open)
    image = coloured(rows, 32, {"#": sprite(kind), ".": floor, **ENDS})
    assert opened(saved(image)) == "/".join(rows)
    assert opened(saved(ImageOps.scale(image, 1.25), "JPEG", quality=85)) == "/".join(rows)


@pytest.mark.parametrize("is_open", [True, False])
@pytest.mark.parametrize(("ink", "every"), [("#b0b0b0", 1), ("black", 1), ("#b0b0b0", 2.5)])
def test_a_plot_whose_grid_crosses_its_cells(ink, every, is_open):
    rows = field(random.Random(2), is_open)
    pen = ImageDraw.Draw(image := blocks(rows))
    for at in range(12, max(image.size), int(24 * every)):
        pen.line((at, 0, at, image.height), ink)
        pen.line((0, at, image.width, at), ink)
    assert opened(saved(in_plot(image))) == "/".join(rows)


@pytest.mark.parametrize("page", ["black", "white", "#1b2a41"])
def test_cells_with_black_between_them_on_a_slide(page):
    rows = field(random.Random(3), is_open=False)
    fills = {"#": "#282828", ".": "#edf0fc", **ENDS}
    fills = {key: ImageOps.expand(Image.new("RGB", (26, 26), it), 2) for key, it in fills.items()}
    slide = Image.new("RGB", (1100, 720), page)
    slide.paste(coloured(rows, 30, fills), (410, 140))
    ImageDraw.Draw(slide).text((60, 40), "Depth-first search", "grey", font_size=48)
    assert opened(saved(slide)) == "/".join(rows)


@pytest.mark.parametrize("grid", [None, "grey"])
@pytest.mark.parametrize(
    ("bar", "ink", "page"),
    [("white", "black", "white"), ("white", "black", "#f4f4f4"), ("#202020", "white", "#1e1e1e")],
)
def test_a_window_with_no_outline(bar, ink, page, grid):
    rows = field(random.Random(4), is_open=True)
    window = ImageOps.crop(in_window(blocks(rows, grid=grid), bar, ink), 1)
    assert opened(saved(ImageOps.expand(window, (40, 33, 57, 62), page))) == "/".join(rows)


@pytest.mark.parametrize("kind", ["open", "walled", "thin"])
@pytest.mark.parametrize("page", ["black", "white"])
@pytest.mark.parametrize(("bar", "ink"), [("#f3f3f3", "black"), ("#202020", "white")])
def test_a_title_bar_shows_how_wide_a_window_with_no_outline_is(bar, ink, page, kind):
    rows = field(random.Random(4), is_open=kind == "open")
    image, maze = blocks(rows), "/".join(rows)
    if kind == "thin":
        image, maze = drawn(random.Random(4), 3, 28, rooms=(8, 10))
    window = ImageOps.crop(in_window(image, bar, ink), 1)
    assert opened(saved(ImageOps.expand(window, (40, 33, 57, 62), page))) == maze


@pytest.mark.parametrize(("page", "is_told"), [("white", True), ("black", False)])
def test_a_window_whose_floor_runs_on_into_the_page_says_so(page, is_told):
    image = blocks(field(random.Random(4), is_open=True))
    window = ImageOps.crop(in_window(image, "#0078d7", "white"), 1)
    note = read(saved(ImageOps.expand(window, 50, page))).note
    assert ("blank rows may be lost or gained" in note) == is_told


def test_a_ruling_gives_the_size_of_cells_whose_walls_come_in_fours():
    rows = ["".join(2 * it for it in row) for row in field(random.Random(4), True) for _ in "12"]
    cells = "/".join(rows)
    for end in "SE":
        cells = cells.replace(end, ".", 3)
    image = coloured(cells.split("/"), 16, {"#": "black", ".": "white", **ENDS}, "grey")
    assert opened(saved(image)) == cells


@pytest.mark.parametrize("has_blocks", [True, False])
def test_buttons_that_touch_the_maze(has_blocks):
    image, maze = drawn(random.Random(5), 3, 28, marks=True, rooms=(9, 9))
    if has_blocks:
        rows = field(random.Random(5), is_open=True)
        image, maze = blocks(rows, grid="grey"), "/".join(rows)
    pen = ImageDraw.Draw(window := ImageOps.expand(image, (110, 0, 0, 0), "#d9d9d9"))
    for number, word in enumerate(["Generate", "Solve BFS", "Solve DFS", "Clear"]):
        pen.rectangle((0, 28 * number, 109, 28 * number + 27), None, "#696969", 2)
        pen.text((55, 28 * number + 14), word, "black", None, "mm", font_size=13)
    assert opened(saved(in_window(window, "#f3f3f3", "black"))) == maze


def test_thin_walls_between_filled_rooms_are_not_overlooked():
    image, _ = drawn(random.Random(6), 2, 28, rooms=(9, 9))
    for row, col in np.argwhere(np.random.default_rng(1).random((9, 9)) < 0.25).tolist():
        image.paste("black", (30 * col, 30 * row, 30 * col + 32, 30 * row + 32))
    assert find_blocks(image, has_title=False) is None


def test_rooms_twice_as_wide_as_their_walls_are_one_tile():
    image, maze = drawn(random.Random(7), 12, 24)
    assert opened(saved(image)) == maze


def test_two_walls_that_reach_the_edge_of_a_field_are_no_gaps():
    rows = ["............", "..##........", "..##..######", "..##..######", ".E##......#."]
    rows += ["..##.....###", "..##.....###", ".........S#.", "............"]
    image = coloured(rows, 24, {"#": "black", ".": "white", **ENDS})
    assert after_offers(saved(image)) == "/".join(rows)


def test_mortar_is_no_ruling():
    pen = ImageDraw.Draw(bricks := Image.new("RGB", (40, 40), "#784632"))
    for row, left in enumerate([-10, 0, -10, 0]):
        for x in range(left, 40, 20):
            pen.rectangle((x, 10 * row, x + 20, 10 * row + 10), None, "#dddddd")
    rows = field(random.Random(8), is_open=False)
    assert opened(saved(coloured(rows, 40, {"#": bricks, ".": "#ebebe1", **ENDS}))) == "/".join(
        rows
    )


def test_crosses_on_the_outer_wall_are_no_writing():
    pen = ImageDraw.Draw(crate := Image.new("RGB", (20, 20), "#966432"))
    pen.rectangle((0, 0, 19, 19), None, "#462814", 2)
    pen.line([(0, 0), (20, 20), (20, 0), (0, 20)], "#462814", 2)
    rows = field(random.Random(9), is_open=False)
    image = coloured(rows, 20, {"#": crate, ".": "black", **ENDS})
    assert opened(saved(image, "JPEG", quality=85)) == "/".join(rows)
