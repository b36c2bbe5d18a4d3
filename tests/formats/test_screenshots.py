"""Nothing that a window, a plot or a sheet shows round a maze becomes a part of it."""

import io
import random

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageOps

from game.formats import read
from game.formats.ambiguity import WhichEnds
from game.formats.pictures.overlay import with_route
from game.formats.pictures.ruled import find_ruling
from game.formats.pictures.surroundings import drawing_area
from tests.formats.drawing import drawn, saved
from tests.formats.helpers import after_offers, fewest_moves, opened, refusal
from tests.formats.screenshots import blocks, field, in_plot, in_window, on_wallpaper

BARS = {
    "white": ("white", "black"),
    "pale": ("#f3f3f3", "black"),
    "dark": ("#202020", "white"),
    "blue": ("#0078d7", "white"),
    "mac": ("#e8e6e8", "#4d4d4d", True),
}


def compressed(rng, image):
    image = ImageOps.scale(image, rng.choice([1, 1, 1.25, 1.5]), Image.Resampling.BILINEAR)
    return saved(image, "JPEG", quality=90) if rng.random() < 0.3 else saved(image)


@pytest.mark.parametrize("bar", BARS)
@pytest.mark.parametrize("is_open", [True, False])
def test_a_window(bar, is_open):
    for seed in range(6):
        rng = random.Random(f"{bar} {seed}")
        rows = field(rng, is_open)
        image = blocks(rows, grid=rng.choice([None, "grey", "black"]))
        status = rng.choice([None, None, ("#303030", "white"), ("white", "black")])
        window = in_window(image, *BARS[bar], status=status)
        data = compressed(rng, on_wallpaper(rng, window) if seed % 2 else window)
        assert opened(data) == "/".join(rows), seed


@pytest.mark.parametrize("bar", BARS)
@pytest.mark.parametrize("margin", [0, 20])
def test_thin_walls_in_a_window_keep_their_outer_wall(bar, margin):
    rng = random.Random(margin)
    image, maze = drawn(rng, 3, 30, rooms=(8, 11))
    window = in_window(ImageOps.expand(image, margin, "white"), *BARS[bar])
    assert opened(saved(window)) == opened(saved(on_wallpaper(rng, window))) == maze


@pytest.mark.parametrize("grid", [None, "grey"])
def test_no_route_runs_through_a_title_bar_or_the_numbers_on_an_axis(grid):
    rows = [row[:7] + "#" + row[8:] for row in field(random.Random(1), is_open=True)]
    image = blocks(rows, (30, 30), grid=grid)
    for shown in in_window(image, *BARS["white"]), in_plot(image):
        assert fewest_moves(read(saved(shown)).maze) is None


@pytest.mark.parametrize("scale", [False, True])
@pytest.mark.parametrize(
    ("wall", "floor", "grid", "is_open"),
    [
        ("black", "white", None, True),
        ("#08306b", "#f7fbff", "black", True),
        ("black", "white", None, False),
        ("white", "black", None, False),
        ("#fde725", "#440154", None, False),
    ],
)
def test_a_plot(wall, floor, grid, is_open, scale):
    for seed in range(3):
        rows = field(random.Random(seed), is_open)
        plot = in_plot(blocks(rows, wall=wall, floor=floor, grid=grid), scale)
        assert opened(saved(plot)) == "/".join(rows), seed


def test_a_pale_title_bar_is_not_taken_for_the_light_shade():
    rows = field(random.Random(2), is_open=False)
    window = in_window(blocks(rows, wall="#2020dd", floor="black"), *BARS["pale"])
    assert opened(saved(window)) == "/".join(rows)


def test_a_row_of_cells_with_a_dot_is_no_writing():
    rows = field(random.Random(3), is_open=False)
    assert opened(saved(in_plot(blocks(rows, grid="black")), "JPEG")) == "/".join(rows)


@pytest.mark.parametrize("cell", [(24, 24), (64, 20)])
def test_a_sheet_has_a_tile_for_each_cell_and_letters_for_ends(cell):
    rows = field(random.Random(4), is_open=False)[::-1]  # so that the start is the later letter
    sheet = [f"..{row}.." for row in ["." * len(rows[0]), *rows, "." * len(rows[0])]]
    data = saved(blocks(sheet, cell, "#4472c4", grid="#d4d4d4", letters=True))
    assert f"{len(rows)} × {len(rows[0])} tiles" in refusal(data, WhichEnds)
    assert after_offers(data) == "/".join(rows)


@pytest.mark.parametrize("grid", [None, "#d4d4d4"])
def test_letters_in_the_two_gaps_say_which_is_the_start(grid):
    rows = ["#E#####", "#.....#", "#.###.#", "#...#.#", "###.#.#", "#...#.#", "#####S#"]
    assert opened(saved(blocks(rows, (30, 30), grid=grid, letters=True))) == "/".join(rows)


def test_thin_walls_on_squared_paper_are_not_read_by_its_squares():
    image, maze = drawn(random.Random(5), 2, 22, rooms=(8, 8))
    paper = np.full((image.height, image.width, 3), 255, np.uint8)
    paper[::24] = paper[:, ::24] = 225
    assert opened(saved(ImageChops.darker(image, Image.fromarray(paper)))) == maze


def test_small_dots_in_a_nearly_empty_field_are_the_ends():
    rows = ["#.......#...", "..S......#..", "....#.......", ".#......#.E.", "......#....#"]
    assert opened(saved(blocks(rows, (50, 50)))) == "/".join(rows)


def test_a_margin_of_another_shade_is_no_floor():
    rows = field(random.Random(6), is_open=True)
    image = ImageOps.expand(blocks(rows, floor="#d0d0d0"), 48, "white")
    assert opened(saved(image.resize((600, 600 * image.height // image.width)))) == "/".join(rows)


@pytest.mark.parametrize("grid", [None, "grey"])
def test_the_ends_are_drawn_where_the_whole_screenshot_has_them(grid):
    rows = field(random.Random(7), is_open=True)
    window = in_window(blocks(rows, grid=grid), *BARS["dark"])
    reading = read(saved(ImageOps.expand(window, 100, "white")))
    result = Image.open(io.BytesIO(with_route(reading.picture, reading.maze, [])))
    assert result.getpixel((113, 143)) == (20, 170, 80)


@pytest.mark.parametrize(
    ("wall", "passage", "rooms", "margin"),
    [(7, 7, (20, 120), 0), (4, 17, (8, 8), 0), (4, 17, (8, 8), 30), (2, 2, (90, 820), 41)],
)
def test_a_closed_outer_wall_is_no_frame(wall, passage, rooms, margin):
    image, maze = drawn(random.Random(8), wall, passage, marks=True, rooms=rooms)
    assert opened(saved(ImageOps.expand(image, margin, "white"))) == maze


def test_an_outline_is_no_page_round_a_window():
    window = in_window(blocks(field(random.Random(9), is_open=True)), *BARS["mac"])
    image = ImageOps.scale(window, 1.5, Image.Resampling.BILINEAR)
    assert drawing_area(image)[0].stop == image.height - 2


def test_a_title_bar_with_no_room_round_its_writing():
    rows = field(random.Random(9), is_open=True)
    image = ImageOps.expand(blocks(rows, grid="grey"), (0, 19, 0, 0), "#86abd9")
    pen = ImageDraw.Draw(image)
    pen.rectangle((image.width - 40, 2, image.width - 26, 16), None, "navy")
    pen.text((image.width / 2, 9), "Maze game", "white", None, "mm", font_size=13)
    assert opened(saved(image)) == "/".join(rows)


def test_marks_in_opposite_corners_make_the_margin_no_way_round():
    rows = [row[:7] + "#" + row[8:] for row in field(random.Random(1), is_open=True)]
    assert opened(saved(ImageOps.expand(blocks(rows), 48, "white"))) == "/".join(rows)


def test_lines_through_the_middle_of_tiles_are_no_ruling():
    image = blocks(field(random.Random(1), is_open=True), (30, 30))
    pixels = np.array(image)
    pixels[15::60] = pixels[:, 15::60] = 160
    assert find_ruling(Image.fromarray(pixels)) is None


@pytest.mark.parametrize("quality", [60, 70, 80, 90])
def test_compression_hides_no_line_of_a_faint_ruling(quality):
    rows = ["." * 24] * 2 + ["......#.........#......."] * 11 + ["S" + "." * 22 + "E"]
    data = saved(blocks(rows, (28, 28), grid="#dcdcdc"), "JPEG", quality=quality)
    assert opened(data) == "/".join(rows)


def test_an_empty_route_is_drawn_on_large_tiles():
    reading = read(saved(blocks(["S#...", ".#.#.", ".#..E", "##.#."], (90, 90))))
    assert with_route(reading.picture, reading.maze, []).startswith(b"\x89PNG")


def half_searched(wall):
    """A ruled field, and its pixels with the cells on the left coloured as seen."""
    rows = ["........#...........", *["........#....#......"] * 9, ".............#......"]
    rows[5] = "..S" + rows[5][3:17] + "E.."
    pixels = np.array(blocks(rows, (30, 30), wall, grid="#cccccc"))
    seen = pixels[:, : 13 * 30]
    seen[(seen == 255).all(axis=2)] = 175, 238, 238
    return rows, pixels


@pytest.mark.parametrize("wall", ["black", "grey"])
@pytest.mark.parametrize("route", [(175, 238, 238), (255, 255, 0)])
def test_cells_that_a_search_has_seen_do_not_turn_the_floor_into_wall(wall, route):
    rows, pixels = half_searched(wall)
    for cells in pixels[30:300, 120:150], pixels[30:300, 300:330]:
        cells[(cells == (175, 238, 238)).all(axis=2)] = route
    assert opened(saved(Image.fromarray(pixels))) == "/".join(rows)


def test_a_band_under_a_maze_opens_no_way_round_it():
    image, maze = drawn(random.Random(2), 4, 36, rooms=(9, 9))
    page = ImageOps.expand(ImageOps.expand(image, 38, "white"), (0, 0, 0, 50), "#112233")
    assert opened(saved(page, "JPEG")) == maze


def test_a_blurred_rim_of_the_title_bar_adds_no_row():
    image, maze = drawn(random.Random(2), 2, 20, marks=True, rooms=(6, 7))
    window = in_window(ImageOps.expand(image, 20, "white"), *BARS["dark"])
    assert opened(saved(ImageOps.scale(window, 0.8, Image.Resampling.LANCZOS))) == maze


def test_a_greenish_yellow_route_is_no_part_of_the_green_mark():
    rows = field(random.Random(3), is_open=False)
    image = blocks(rows, (40, 40))
    image.paste((0, 171, 28), (40, 40, 80, 80))
    for y, x in np.argwhere(np.array(list(map(list, rows))) == ".")[:30].tolist():
        image.paste((220, 235, 113), (40 * x, 40 * y, 40 * x + 40, 40 * y + 40))
    assert opened(saved(image)) == "/".join(rows)


def test_an_open_floor_that_cannot_be_read_is_not_read_inside_out():
    rows, pixels = half_searched("black")
    pixels[31:300, 121:150] = pixels[31:300, 301:330] = 255, 255, 0
    assert after_offers(saved(Image.fromarray(pixels))) in (None, "/".join(rows))


def test_passages_that_look_like_a_wall_with_two_gaps_are_asked_about():
    rows = ["#########", "#S.#....#", "##.#.##.#", "#..#..#.#", "#.#####.#", "#......E#", "#" * 9]
    image = blocks(rows, (40, 40), wall="white", floor="black")
    image.paste("lime", (40, 40, 80, 80))
    image.paste("red", (280, 200, 320, 240))
    assert after_offers(saved(image)) == "/".join(rows)


def test_a_few_blocks_at_the_edge_of_a_field_are_no_gaps_in_a_light_wall():
    rows = [".......#", ".......#", ".....#..", "...#....", ".S...#.E", "..##..#.", "." * 8]
    rows += ["#.##...."]
    assert opened(saved(blocks(rows, (60, 60), "#555555", grid="black"))) == "/".join(rows)
