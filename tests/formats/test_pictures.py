"""Pictures made here, then rescaled, compressed, inverted and framed at random."""

import io
import random

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from game.formats import ReadOptions, read
from game.formats.ambiguity import WhichEnds, WhichMaze, WhichShade
from game.formats.pictures.overlay import underlay, with_route
from game.formats.pictures.regions import grown, label
from game.machine import finish
from game.maze import MazeError
from game.search import SOLVERS, Search
from tests.formats.drawing import carved, drawn, saved
from tests.formats.helpers import fewest_moves, offered, opened, picture, refusal


def variant(seed):
    rng = random.Random(seed)
    wall, passage = rng.choice([(2, 14), (3, 12), (4, 20), (8, 8), (10, 10), (6, 12)])
    light = rng.random() < 0.3
    image, maze = drawn(rng, wall, passage, rng.random() < 0.4, light)
    if rng.random() < 0.7:
        image = ImageOps.expand(image, rng.randint(22, 40), "black" if light else "white")
        if rng.random() < 0.4:
            ink = "white" if light else "black"
            ImageDraw.Draw(image).text((20, 2), "A maze for Friday", ink)
            image = ImageOps.expand(image, 3, ink)
    scale = rng.uniform(0.8, 1.8)
    size = round(image.width * scale), round(image.height * scale)
    image = image.resize(size, rng.choice(list(Image.Resampling)))
    as_jpeg = rng.random() < 0.6
    return saved(image, "JPEG", quality=rng.randint(50, 95)) if as_jpeg else saved(image), maze


def test_a_variant_is_read_exactly_or_asked_about():
    asked = 0
    for seed in range(60):
        data, maze = variant(seed)
        try:
            assert picture(read(data).maze) == maze, seed
        except MazeError:
            asked += 1
    assert asked <= 8


def test_the_legend_settles_which_shade_is_wall():
    image, maze = drawn(random.Random(1), 8, 8, marks=True, light=True)
    data = saved(ImageOps.expand(image, 8, "black"))
    message = refusal(data)
    assert "tiles" in message
    assert picture(read(data, options=offered(message)).maze) == maze
    assert picture(read(data, options=ReadOptions(legend="wall=dark")).maze) != maze
    assert "wall=dark or" in refusal(data, legend="wall=#")


@pytest.mark.parametrize("shade", [255, 0], ids=["light", "dark"])
def test_grid_lines_are_neither_corridors_nor_walls(shade):
    image, maze = drawn(random.Random(2), 16, 16)
    pixels = np.array(image)
    pixels[16::16] = pixels[:, 16::16] = shade
    assert picture(read(saved(Image.fromarray(pixels))).maze) == maze


@pytest.mark.parametrize("degrees", [-3, 0.8, 2])
def test_a_slanted_scan_in_uneven_light(degrees):
    image, maze = drawn(random.Random(3), 4, 24)
    image = ImageOps.expand(image, 40, "white").convert("L")
    pixels = np.asarray(image.rotate(degrees, Image.Resampling.BICUBIC, fillcolor=255))
    noise = np.random.default_rng(1).normal(0, 4, pixels.shape)
    lit = (pixels * 0.8 + 30) * np.linspace(0.45, 1, pixels.shape[1]) + noise
    reading = read(saved(Image.fromarray(lit.clip(0, 255).astype(np.uint8)), "JPEG"))
    assert picture(reading.maze) == maze
    under = underlay(reading.picture)[..., 0]
    step = len(under) // reading.maze.rows
    middles = under[step // 2 :: step, step // 2 :: step]
    assert ((middles > 85) == reading.maze.tiles[0]).mean() > 0.9


def test_exif_orientation():
    image, maze = drawn(random.Random(4), 3, 15)
    exif = Image.Exif()
    exif[0x0112] = 6
    data = saved(image.transpose(Image.Transpose.ROTATE_90), "JPEG", exif=exif)
    assert picture(read(data).maze) == maze


@pytest.mark.parametrize(
    "data",
    [
        b"P1\n# a comment\n3 3\n1 0 1\n1 0 1\n1 0 1\n",
        b"P2 3 3 9 0 9 0 0 9 0 0 9 0\n",
        b"P3\r\n3 3\r\n1\r\n" + b"0 0 0 1 1 1 0 0 0\r\n" * 3,
        b"P5 3 3 255 " + b"\x01\xff\x01" * 3,
        b"P5\n3 3\n65535\n" + b"\x01\x01\xff\xff\x01\x01" * 3,
        saved(Image.fromarray(np.array([[9000, 300, 9000]] * 3, np.uint16)), transparency=300),
        saved(Image.fromarray(np.array([[9000, 60000, 9000]] * 3, np.uint16)), transparency=5),
    ],
    ids=range(7),
)
def test_every_ppm_and_sixteen_bits_with_transparency(data):
    assert picture(read(data).maze) == "#S#/#.#/#E#"


def rings(doors, width=3):
    """A round maze, whose outer ring has a door at each of these angles."""
    image = Image.new("L", (340, 340), 255)
    draw = ImageDraw.Draw(image)
    for ring, radius in enumerate(range(30, 151, 24)):
        box = (170 - radius, 170 - radius, 170 + radius, 170 + radius)
        draw.ellipse(box, outline=0, width=width)
        for angle in doors if radius == 150 else [100 + 170 * ring]:
            draw.arc(
                np.add(box, [-2, -2, 2, 2]).tolist(), angle, angle + 1200 / radius, 255, width + 5
            )
    draw.line([(170, 22), (170, 44)], 0, 3)
    return saved(image)


def test_a_round_maze_asks_for_the_goal_that_it_cannot_see():
    message = refusal(rings([275]), WhichEnds)
    assert "tiles" in message and "one way in" in message
    assert fewest_moves(read(rings([275]), options=offered(message)).maze)


def test_no_route_runs_round_the_outside_of_a_round_maze():
    maze = read(rings([252, 280])).maze  # the doors are close together, with a wall between
    assert fewest_moves(maze) > 2 * maze.cols


def hexagons(seed, wide):
    """A maze of 8 × 8 hexagons, of which `wide` at each of two places have no outer walls."""
    rng, steps = random.Random(seed), [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]
    rooms = [(col - row // 2, row) for row in range(8) for col in range(8)]
    stack, seen, doors = rooms[:1], set(rooms[:1]), set()
    while stack:
        near = [(stack[-1][0] + across, stack[-1][1] + down) for across, down in steps]
        if near := [room for room in near if room in rooms and room not in seen]:
            doors.add(frozenset([stack[-1], room := rng.choice(near)]))
            stack.append(room)
            seen.add(room)
        else:
            stack.pop()
    pen = ImageDraw.Draw(image := Image.new("L", (380, 320), 255))
    for room in rooms:
        middle = 50 + 50j + 20 * complex(3**0.5 * (room[0] + room[1] / 2), 1.5 * room[1])
        for side, (across, down) in enumerate(steps):
            other = room[0] + across, room[1] + down
            is_gap = other not in rooms and room in rooms[2 : 2 + wide] + rooms[-2 - wide : -2]
            if not is_gap and frozenset([room, other]) not in doors:
                ends = middle + 20 * np.exp(1j * np.pi / 3 * (side + np.array([-0.5, 0.5])))
                pen.line([(end.real, end.imag) for end in ends], 0, 3)
    return saved(image)


@pytest.mark.parametrize("seed", [3, 4, 9, 10, 11])
def test_wide_gaps_are_the_ends_of_a_hexagonal_maze(seed):
    maze = read(hexagons(seed, wide=3)).maze
    assert (
        maze.start // maze.cols < maze.rows / 4 < maze.rows * 3 / 4 < min(maze.goals) // maze.cols
    )
    assert fewest_moves(maze)


def test_the_first_and_the_last_of_several_gaps_are_offered():
    options = offered(refusal(rings([90, 180, 270]), WhichEnds))
    maze = read(rings([90, 180, 270]), options=options).maze
    assert options.start[0] < 3 and options.goal[0] > maze.rows - 4


@pytest.mark.parametrize("grain", [1, 4])
def test_noise_is_no_maze(grain):
    pixels = np.random.default_rng(1).integers(0, 256, (400, 400), np.uint8)
    message = refusal(saved(ImageOps.scale(Image.fromarray(pixels), grain), "JPEG"))
    assert "no maze" in message and "two clear shades" in message


def test_a_message_about_a_place_gives_the_size_in_tiles():
    image, _ = drawn(random.Random(5), 2, 14, rooms=(5, 6))
    assert "the picture has 11 × 13" in refusal(saved(image), start=(40, 40))


def test_the_route_is_drawn_on_the_floor_of_the_original():
    image, _ = drawn(random.Random(6), 4, 20)
    image = ImageOps.expand(image, 30, "white").rotate(
        2, Image.Resampling.BICUBIC, fillcolor="white"
    )
    reading = read(saved(image))
    route = [reading.maze.start + reading.maze.cols * row for row in range(2)]
    result = np.asarray(Image.open(io.BytesIO(with_route(reading.picture, reading.maze, route))))
    changed = (result != np.asarray(image)).any(axis=2)
    assert changed.sum() > 100 and np.asarray(image)[changed].min() > 128


def test_regions():
    mask = np.array([[1, 0, 1, 0], [1, 0, 1, 0], [1, 1, 1, 0], [0, 0, 0, 1]], bool)
    assert label(mask).max() == 2 and label(mask, diagonal=True).max() == 1


@pytest.mark.parametrize("by", [0, 1, 2, 5, 12])
def test_a_mask_grows_by_so_many_pixels_on_every_side(by):
    rows, cols = np.indices((9, 20))
    away = np.maximum(abs(rows - 1), abs(cols - 15))
    assert (grown(away == 0, by) == (away <= by)).all()


def test_an_arrow_at_the_gap_is_left_out():
    image, maze = drawn(random.Random(1), 3, 21, rooms=(10, 12))
    image = ImageOps.expand(image, 50, "white")
    x = 63 + maze.index("S") // 2 * 24
    ImageDraw.Draw(image).polygon([(x - 7, 20), (x + 7, 20), (x - 7, 48)], "black")
    assert picture(read(saved(image)).maze) == maze


def test_a_screenshot_with_coloured_walls():
    image, maze = drawn(random.Random(2), 3, 21)
    screen = Image.new("RGB", (700, 500), (60, 63, 70))
    ImageDraw.Draw(screen).rectangle((0, 0, 700, 40), (220, 220, 225))
    screen.paste(ImageOps.expand(image, 30, "white"), (200, 90))
    blue = ImageOps.colorize(image.convert("L"), (40, 60, 255), "black")
    assert picture(read(saved(screen)).maze) == picture(read(saved(blue)).maze) == maze


def test_a_photograph_opens_on_a_coarse_grid():
    image, _ = drawn(random.Random(1), 3, 21, rooms=(10, 12))
    image = ImageOps.expand(image, 50, "white")
    tilt = (1, 0.08, -15, 0.02, 1.05, -8, 0.0001, 0.0003)
    photo = image.transform(
        image.size, Image.Transform.PERSPECTIVE, tilt, Image.Resampling.BICUBIC, fillcolor="white"
    )
    reading = read(saved(photo, "JPEG"))
    assert "coarse grid" in reading.note and fewest_moves(reading.maze) > 200


@pytest.mark.parametrize("marks", [False, True])
@pytest.mark.parametrize("seed", [0, 6, 8])
def test_a_photograph_that_rows_and_columns_nearly_fit_has_the_right_ends(seed, marks):
    image, text = drawn(random.Random(seed), 3, 21, marks, rooms=(8, 10))
    image = ImageOps.expand(image, 50, "white")
    tilt = (1, 0.04, -15, 0.02, 1.05, -8, 0.0001, 0.0002)
    photo = image.transform(
        image.size, Image.Transform.PERSPECTIVE, tilt, Image.Resampling.BICUBIC, fillcolor="white"
    )
    maze, meant = read(saved(photo, "JPEG")).maze, read(text.replace("/", "\n")).maze
    places = [
        (np.transpose(np.divmod([it.start, *it.goals], it.cols)) + 0.5) / (it.rows, it.cols)
        for it in (maze, meant)
    ]
    assert abs(places[0] - places[1]).max() < 0.08 and fewest_moves(maze)


@pytest.mark.parametrize("page", ["white", (30, 30, 30)])
def test_a_toolbar_or_a_dark_page_is_not_taken_for_the_maze(page):
    image, maze = drawn(random.Random(3), 2, 18, rooms=(10, 14))
    screen = Image.new("RGB", (1024, 600), page)
    pen = ImageDraw.Draw(screen)
    pen.rectangle((0, 0, 1024, 70), (50, 54, 60))
    pen.rounded_rectangle((100, 35, 900, 60), 10, (230, 230, 230))
    pen.text((350, 110), "Homework 3: solve this maze", (128, 128, 128))
    for at, colour in enumerate(["red", "orange", "green"]):
        pen.ellipse((10 + 22 * at, 10, 24 + 22 * at, 24), colour)
    screen.paste(ImageOps.expand(image, 20, "white"), (340, 150))
    assert picture(read(saved(screen)).maze) == maze


@pytest.mark.parametrize("format", ["JPEG", "TIFF"])
def test_the_ragged_walls_of_a_scan_make_no_finer_grid(format):
    image, maze = drawn(random.Random(3), 8, 72, rooms=(10, 14))
    image = ImageOps.expand(image.convert("L"), 80, 255)
    image = image.rotate(2.5, Image.Resampling.BICUBIC, True, fillcolor=255)
    paper = np.asarray(image.filter(ImageFilter.GaussianBlur(1.5))) * 0.8
    paper += np.random.default_rng(1).normal(0, 8, paper.shape)
    scan = Image.fromarray(paper.clip(0, 255).astype(np.uint8))
    assert picture(read(saved(scan, format)).maze) == maze


def test_a_word_that_touches_the_wall_adds_no_row():
    image, maze = drawn(random.Random(3), 2, 18, rooms=(10, 14))
    image = ImageOps.expand(image, 20, "white")
    ImageDraw.Draw(image).rectangle((20, 8, 21, 20), "black")
    assert picture(read(saved(image)).maze) == maze


def test_an_arrow_that_blocks_a_gap_opens_no_way_round_the_outside():
    image, maze = drawn(random.Random(3), 2, 18, rooms=(10, 14))
    image = ImageOps.expand(image, 20, "white")
    x, pen = 31 + maze.index("S") // 2 * 20, ImageDraw.Draw(image)
    pen.line((x, 4, x, 26), "black", 2)
    pen.polygon([(x - 5, 22), (x + 5, 22), (x, 30)], "black")
    message = refusal(saved(image), WhichEnds)
    assert "21 × 29 tiles" in message


def worksheet(images, across, paper="white"):
    width, height = (max(image.size[axis] for image in images) + 24 for axis in (0, 1))
    page = Image.new("RGB", (across * width + 24, len(images) // across * height + 60), paper)
    for number, image in enumerate(images):
        page.paste(image, (24 + number % across * width, 50 + number // across * height))
    pen = ImageDraw.Draw(page)
    pen.text((24, 14), "Mazes for Friday © 2020", "grey", font_size=18)
    pen.rectangle((4, 4, page.width - 5, page.height - 5), None, "grey", 2)
    return page


@pytest.mark.parametrize(
    ("count", "widths", "light"), [(2, (2, 14), False), (4, (8, 8), False), (4, (3, 15), True)]
)
def test_several_mazes_are_asked_about_and_counted_in_reading_order(count, widths, light):
    rng = random.Random(count)
    images, mazes = zip(*(drawn(rng, *widths, light=light) for _ in range(count)), strict=True)
    data = saved(worksheet(images, 2, "black" if light else "white"), "JPEG")
    message = refusal(data, WhichMaze)
    assert f"{count} mazes" in message and offered(message).index == 1
    assert [opened(data, index=number + 1) for number in range(count)] == list(mazes)
    assert f"holds {count} mazes" in refusal(data, index=count + 1)


def test_a_maze_beside_its_small_solution_is_two_mazes():
    image, _ = drawn(random.Random(1), 4, 24, rooms=(9, 9))
    small = image.reduce(3)
    ImageDraw.Draw(small).line((5, 5, 5, 60), "red", 2)
    assert "2 mazes" in refusal(saved(worksheet([image, small], 2)), WhichMaze)


def test_a_maze_beside_a_solution_that_is_filled_in_black_is_two_mazes():
    image, text = drawn(random.Random(1), 8, 8, rooms=(9, 9))
    maze = read(text.replace("/", "\n")).maze
    floor = maze.tiles[0] > 0
    floor.put(finish(Search(maze, SOLVERS["bfs"])).route.cells, False)
    solved = Image.fromarray(floor.repeat(8, 0).repeat(8, 1))
    assert "2 mazes" in refusal(saved(worksheet([image, solved], 2)), WhichMaze)


def test_two_round_mazes():
    page = worksheet([Image.open(io.BytesIO(rings([252, 280])))] * 2, 2)
    assert "2 mazes" in refusal(saved(page), WhichMaze)


def test_the_route_is_drawn_on_the_chosen_maze():
    images = [drawn(random.Random(seed), 3, 15, rooms=(6, 6))[0] for seed in (1, 2)]
    page = worksheet(images, 2)
    reading = read(saved(page), options=ReadOptions(index=2))
    result = Image.open(io.BytesIO(with_route(reading.picture, reading.maze, [])))
    assert ImageChops.difference(result, page).getbbox()[0] > page.width / 2


def test_a_straight_way_from_gap_to_gap_makes_no_two_mazes():
    rng = random.Random(1)
    left, right = carved(rng, 6, 6), carved(rng, 6, 6)
    left[3, -1] = right[7, 0] = False
    solid = np.hstack([left, np.zeros((13, 1), bool), right])
    data = saved(Image.fromarray(~solid.repeat(5, 0).repeat(5, 1)))
    assert (read(data).maze.tiles[0] == ~solid).all()


@pytest.mark.parametrize("format", ["PNG", "JPEG"])
@pytest.mark.parametrize(
    ("ink", "paper"),
    [((20, 40, 120), "white"), ((110, 60, 20), (240, 220, 170)), ((60, 220, 255), "black")],
)
def test_coloured_walls_with_coloured_marks(ink, paper, format):
    image, maze = drawn(random.Random(7), 3, 18, marks=True)
    pixels = np.array(ImageOps.expand(image, 20, "white"))
    is_wall, is_floor = (pixels == 0).all(axis=2), (pixels == 255).all(axis=2)
    for where, colour in ((is_wall, ink), (is_floor, paper)):
        pixels[where] = Image.new("RGB", (1, 1), colour).getpixel((0, 0))
    image = ImageOps.scale(Image.fromarray(pixels), 1.3)
    assert opened(saved(image, format, quality=85)) == maze


def test_a_lone_post_is_no_reason_for_a_coarse_grid():
    solid = np.pad(np.zeros((3, 3), bool), 1, constant_values=True)
    solid[2, 2] = True
    solid = np.hstack([solid[:, :-1], carved(random.Random(1), 2, 8)])
    solid[0, 1] = solid[1, 4] = solid[-1, -2] = False
    pixels = solid.repeat(np.resize([2, 24], 5), 0).repeat(np.resize([2, 24], 21), 1)
    assert (read(saved(Image.fromarray(~pixels))).maze.tiles[0] == ~solid).all()


def test_letters_in_two_rooms_are_offered_as_the_ends():
    image, maze = drawn(random.Random(8), 2, 22, marks=True)
    image = image.convert("L").point(lambda grey: 255 * (grey > 30))
    for letter in "SE":
        row, col = divmod(maze.replace("/", "").index(letter), maze.index("/"))
        ImageDraw.Draw(image).text(
            (12 * col + 1, 12 * row + 1), letter, 0, None, "mm", font_size=18
        )
    message = refusal(saved(image), WhichEnds)
    assert "two letters, as S and E" in message
    assert picture(read(saved(image), options=offered(message)).maze) == maze


def test_a_lone_mark_is_not_offered_as_both_ends():
    image, _ = drawn(random.Random(1), 2, 14, rooms=(5, 5))
    pen = ImageDraw.Draw(image)
    pen.rectangle((0, 0, 81, 81), None, "black", 2)
    pen.rectangle((68, 68, 77, 77), "green")
    assert refusal(saved(image), WhichEnds).endswith("--start 9,9 --goal 1,1")


@pytest.mark.parametrize(("scale", "format"), [(1, "PNG"), (1.25, "PNG"), (1.4, "JPEG")])
def test_a_plain_wall_between_the_marks_makes_a_maze_with_no_solution(scale, format):
    image, _ = drawn(random.Random(1), 2, 14, marks=True, rooms=(6, 6))
    ImageDraw.Draw(image).rectangle((0, 48, 97, 49), "black")
    maze = read(saved(ImageOps.scale(image, scale), format)).maze
    assert (maze.rows, maze.cols, fewest_moves(maze)) == (13, 13, None)


def test_a_pale_wall_between_the_marks_is_a_doubt():
    image, _ = drawn(random.Random(1), 2, 14, marks=True, rooms=(6, 6))
    image.paste(
        ImageChops.darker(image, Image.new("RGB", image.size, "#606060")).crop((0, 48, 98, 50)),
        (0, 48),
    )
    assert "too blurred" in refusal(saved(image), WhichEnds)


@pytest.mark.parametrize("margin", [0, 20])
@pytest.mark.parametrize("seed", range(4))
def test_filled_rooms_among_thin_walls(seed, margin):
    rng = random.Random(seed)
    image, maze = drawn(rng, 2, 24, marks=True, rooms=(8, 8))
    cells = np.array([list(row) for row in maze.split("/")])
    for row, col in rng.sample(np.argwhere(cells[1::2, 1::2] == ".").tolist(), 22):
        image.paste("black", (26 * col, 26 * row, 26 * col + 28, 26 * row + 28))
        cells[2 * row : 2 * row + 3, 2 * col : 2 * col + 3] = "#"
    assert opened(saved(ImageOps.expand(image, margin, "white"))) == "/".join(map("".join, cells))


def test_a_page_in_the_shade_of_thin_walls_adds_no_rooms():
    image, maze = drawn(random.Random(1), 3, 24, marks=True, rooms=(8, 9))
    assert opened(saved(ImageOps.expand(image, (70, 45, 20, 60), "black"))) == maze


def test_two_spots_among_others_are_only_offered_as_the_ends():
    image, maze = drawn(random.Random(1), 2, 14, marks=True, rooms=(6, 6))
    for left in (20, 52):
        ImageDraw.Draw(image).ellipse((left, 36, left + 9, 45), "blue")
    options = offered(message := refusal(saved(image), WhichEnds))
    assert "more than two coloured marks" in message
    assert opened(saved(image), start=options.start, goal=options.goal) == maze


def test_a_legend_that_finds_no_maze_offers_the_one_that_does():
    assert offered(refusal(rings([275]), legend="wall=light")).legend == "wall=dark"


def test_a_round_maze_with_walls_thicker_than_its_passages():
    reading = read(rings([240, 300], width=14))
    assert "dark is wall" in reading.note and fewest_moves(reading.maze) > reading.maze.cols


def fenced(ink, paper, wall, passage, hall=False):
    """A maze in two colours with no gaps and no margin, a spot at each end, and its text."""
    solid = carved(random.Random(1), 10, 10)
    if hall:
        solid[3:8, 3:8] = False
        solid = np.hstack([solid[:, :4], solid[:, 3:]])  # so that rooms and walls don't alternate
    heights, widths = (np.resize([wall, passage], count) for count in solid.shape)
    mask = Image.fromarray(solid.repeat(heights, 0).repeat(widths, 1))
    image = ImageOps.colorize(mask.convert("L"), paper, ink)
    cells = np.where(solid, "#", ".")
    for row, col, colour, letter in (1, 1, "lime", "S"), (-2, -2, "red", "E"):
        x, y = widths[:col].sum() + 2, heights[:row].sum() + 2
        ImageDraw.Draw(image).ellipse((x, y, x + passage - 5, y + passage - 5), colour)
        cells[row, col] = letter
    return image, "/".join(map("".join, cells))


@pytest.mark.parametrize("size", [18, 20, 22])
@pytest.mark.parametrize(
    ("ink", "paper"),
    [("#2121de", "black"), ("#fde725", "#440154"), ("white", "black"), ("navy", "black")],
)
def test_light_blocks_of_any_colour_and_size_with_two_spots(ink, paper, size):
    image, maze = fenced(ink, paper, size, size)
    assert opened(saved(image)) == opened(saved(image), legend="wall=light") == maze


@pytest.mark.parametrize("format", ["PNG", "JPEG"])
@pytest.mark.parametrize(("wall", "hall"), [(20, True), (40, False)])
def test_floor_all_round_one_piece_of_wall_is_a_doubt(wall, hall, format):
    image, maze = fenced("#fde725", "#440154", wall, 20, hall)
    data = saved(image, format, quality=90)
    assert picture(read(data, options=offered(refusal(data, WhichShade))).maze) == maze


def test_a_spot_that_fills_a_passage_is_no_reason_to_read_it_inside_out():
    image, _ = fenced("white", "black", 20, 20, hall=True)
    image.paste("lime", (240, 220, 260, 240))
    image.paste("black", (20, 20, 40, 40))
    refusal(saved(image), WhichShade)


def test_light_walls_that_are_too_faint_to_read_do_not_become_floor():
    image, _ = fenced("navy", "black", 36, 18)
    ImageDraw.Draw(image).rectangle((36, 36, 53, 53), "lime")  # JPEG smears it over the walls
    assert "too faint" in refusal(saved(image, "JPEG", quality=90))
