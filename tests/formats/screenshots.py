"""Mazes as programs show them: in blocks, in a window, or between a plot's axes."""

import numpy as np
from PIL import Image, ImageDraw

from tests.formats.drawing import carved


def field(rng, is_open):
    """The rows of a maze, which is scattered blocks with no outer wall if it `is_open`."""
    if is_open:
        shape = rng.randint(8, 16), rng.randint(14, 20)
        solid = np.random.default_rng(rng.randrange(999)).random(shape) < 0.3
    else:
        solid = carved(rng, rng.randint(5, 8), rng.randint(7, 9))
    cells = np.where(solid, "#", ".")
    first, last = (0, -1) if is_open else (1, -2)
    cells[first, first], cells[last, last] = "S", "E"
    return ["".join(row) for row in cells]


def blocks(rows, cell=(24, 24), wall="black", floor="white", grid=None, letters=False):
    """The ends are a green and a red dot, or else letters."""
    width, height = cell
    image = Image.new("RGB", (width * len(rows[0]), height * len(rows)), floor)
    pen = ImageDraw.Draw(image)
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row):
            box = x * width, y * height, (x + 1) * width - 1, (y + 1) * height - 1
            middle = (x + 0.5) * width, (y + 0.5) * height
            if symbol == "#":
                pen.rectangle(box, wall)
            elif symbol != "." and letters:
                pen.text(middle, symbol, "black", None, "mm", font_size=15)
            elif symbol != ".":
                pen.circle(middle, 5, "green" if symbol == "S" else "red")
    for x in range(0, image.width, width) if grid else ():
        pen.line((x, 0, x, image.height), grid)
    for y in range(0, image.height, height) if grid else ():
        pen.line((0, y, image.width, y), grid)
    return image


def coloured(rows, tile, fills, grid=None):
    """`fills` has a colour or a sprite for each symbol."""
    image = Image.new("RGB", (tile * len(rows[0]), tile * len(rows)))
    pen = ImageDraw.Draw(image)
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row):
            box = x * tile, y * tile, (x + 1) * tile, (y + 1) * tile
            image.paste(fills[symbol], box)
            if grid:
                pen.rectangle(box, None, grid)
    return image


def in_window(image, bar, ink, mac=False, status=None):
    """`status` has the ground and the ink of a line of writing under the picture."""
    width = image.width
    window = Image.new("RGB", (width + 2, image.height + 32 + 36 * bool(status)), bar)
    window.paste(image, (1, 31))
    pen = ImageDraw.Draw(window)
    if mac:
        for at, colour in enumerate(["#ff5f57", "#febc2e", "#28c840"]):
            pen.circle((16 + 20 * at, 15), 6, colour)
    else:
        pen.text((width - 24, 15), "_     []     X", ink, None, "rm", font_size=14)
    pen.text((width / 2 if mac else 70, 15), "Maze solver", ink, None, "mm", font_size=13)
    if status:
        pen.rectangle((0, image.height + 31, *window.size), status[0])
        pen.text((12, image.height + 49), "Steps: 42", status[1], None, "lm", font_size=16)
    pen.rectangle((0, 0, window.width - 1, window.height - 1), None, "#777777")
    return window


def on_wallpaper(rng, window):
    colours = np.random.default_rng(rng.randrange(999)).integers(20, 230, (4, 5, 3), np.uint8)
    size = window.width + 160, window.height + 160
    desktop = Image.fromarray(colours).resize(size, Image.Resampling.BICUBIC)
    shape = Image.new("L", window.size)
    ImageDraw.Draw(shape).rounded_rectangle((0, 0, window.width - 1, window.height - 1), 8, 255)
    desktop.paste(window, (rng.randint(15, 140), rng.randint(15, 140)), shape)
    return desktop


def in_plot(image, scale=False):
    """With a title, ticks and their numbers, and perhaps a scale of colours beside it."""
    page = Image.new("RGB", (image.width + 190, image.height + 110), "white")
    page.paste(image, (70, 55))
    pen, right, bottom = ImageDraw.Draw(page), 70 + image.width, 55 + image.height
    pen.rectangle((70, 55, right, bottom), None, "black")
    pen.text((70 + image.width / 2, 40), "Generated maze", "black", None, "mm", font_size=16)
    for number, x in enumerate(range(82, right, 48)):
        pen.line((x, bottom, x, bottom + 5), "black")
        pen.text((x, bottom + 16), str(2 * number), "black", None, "mm", font_size=14)
    for number, y in enumerate(range(67, bottom, 48)):
        pen.line((65, y, 70, y), "black")
        pen.text((60, y), str(2 * number), "black", None, "rm", font_size=14)
    if scale:
        page.paste(Image.linear_gradient("L").resize((18, image.height)), (right + 28, 55))
        pen.rectangle((right + 28, 55, right + 46, bottom), None, "black")
    return page
