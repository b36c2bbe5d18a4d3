"""Line drawings, pyamaze's tables, Moving AI's maps and pictures."""

import numpy as np
import pytest
from PIL import Image

from game.formats import read
from game.formats.ambiguity import WhichEnds, WhichMaze
from tests.formats.drawing import saved
from tests.formats.helpers import opened, refusal, text

ROOMS = "#####/#S..#/###.#/#E..#/#####"
DRAWING = text("""
    +---+---+
    | S     |
    +---+   +
    | G     |
    +---+---+
""")


@pytest.mark.parametrize(
    "data",
    [
        DRAWING,
        DRAWING.replace("+", "o"),
        DRAWING.replace("+", "o").upper(),
        DRAWING.lower().replace("\n", "  \r\n\r\n"),
        "2 2\nSome title\n```\n" + DRAWING + "```\no = post, + too\n",
        "".join("\t" + line for line in DRAWING.splitlines(keepends=True)),
        DRAWING.replace("S     ", "S * * "),
        DRAWING.replace("+---+---+", "+-------+"),
        "+--+--+\n|p    |\n+--+  +\n| g   |\n+--+--+",
        "+-+-+\n|S  |\n+-+ +\n|E  |\n+-+-+",
    ],
)
def test_line_drawings(data):
    assert opened(data) == ROOMS
    assert read(data).rooms


def test_a_drawing_with_several_goals():
    assert opened("o---o---o---o\n| S   G   G |\no---o---o---o") == "#######/#S.E.E#/#######"


@pytest.mark.parametrize(
    ("data", "tiles"),
    [
        ("+  +--+\n|     |\n+--+  +", "#S###/#...#/###E#"),
        ("+--+--+\n      |\n+--+  +\n|\n+--+--+", "#####/S...#/###.#/#...E/#####"),
        ("+--+--+\n|  |  |\n+  +  +\n\n+--+--+", "#####/#.#.#/#.#.#/S...E/#####"),
        ("+--+--+\n\n+--+  +\n|     |\n+--+--+", "#####/S...E/###.#/#...#/#####"),
    ],
)
def test_a_drawing_with_two_gaps(data, tiles):
    assert opened(data) == tiles


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("+---+   +", "+- -+   +", "line 3 has a wall that is broken"),
        ("+---+   +", "+---+ +", "line 3 doesn't line up"),
        ("| G     |", "| G  |", "line 4"),
        ("| G     |", "| G  |  |", "line 4 has a wall that is broken or out of line"),
        ("| G     |", "| G   ? |", "? on line 4"),
        ("| G     |", "|SG     |", "line 4 has two marks"),
        ("+---+   +\n", "", "line 3 should be a line of posts"),
        ("|\n+---+---+", "|", "line 4 lack a line of posts"),
    ],
)
def test_faulty_drawings(right, wrong, cause):
    assert cause in refusal(DRAWING.replace(right, wrong))


def test_several_drawings():
    data = DRAWING + "\n+--+--+\n|S  E |\n+--+--+\n"
    assert "2 grids" in refusal(data, WhichMaze)
    assert opened(data, index=2) == "#####/#S.E#/#####"


TABLE = text("""
      cell  ,E,W,N,S
    "(1, 1)",1,0,0,0
    "(2, 1)",1,0,0,0
    "(1, 2)",0,1,0,1
    "(2, 2)",0,1,1,0
""")


@pytest.mark.parametrize(
    "data",
    [
        TABLE,
        TABLE.replace("\n", "\r\r\n").encode("utf-16"),
        "My maze\n\n" + TABLE.replace(",", ";").lower() + "\nThe end",
        TABLE.replace('"', "").replace(",", "\t"),
    ],
)
def test_pyamaze(data):
    assert opened(data) == "#####/#E..#/###.#/#..S#/#####"


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ("", "no line gives the room (2, 1)"),
        ('"(2, 1)",1,0,1,0', "disagree about the wall"),
        ('"(2, 1)",1,0,0', "line 3 is no room"),
        ('"(0, 1)",1,0,0,0', "line 3: pyamaze counts its cells from 1"),
        ('"(90000, 90000)",1,0,0,0', "past the limit"),
    ],
)
def test_faulty_pyamaze(wrong, cause):
    assert cause in refusal(TABLE.replace('"(2, 1)",1,0,0,0', wrong))


MAP = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n"


def test_moving_ai():
    assert opened(MAP, start=(0, 0), goal=(1, 3)) == "S..#/###E"
    assert opened(MAP, legend="floor=W,start=G,goal=S") == ".SE#/##.."
    assert "--start" in refusal(MAP, WhichEnds)
    assert "says 3 rows, and there are 2" in refusal(MAP.replace("height 2", "height 3"))
    assert "past the limit" in refusal(MAP.replace("height 2", "height 90000000"))


GAPS = ["#S#####", "#...#.#", "###.#.#", "#.....#", "#####E#"]
LIGHT = np.array([[symbol != "#" for symbol in row] for row in GAPS])


def image(light, wall=(0, 0, 0, 255), floor=(255, 255, 255, 255)):
    return Image.fromarray(np.where(light[..., None], floor, wall).astype(np.uint8))


def scaled(times):
    return LIGHT.repeat(times, 0).repeat(times, 1)


@pytest.mark.parametrize(
    "data",
    [
        *(saved(image(LIGHT).convert(mode)) for mode in ("1", "L", "P", "RGB", "RGBA", "LA")),
        *(saved(image(scaled(8)).convert("RGB"), kind) for kind in ("GIF", "BMP", "JPEG", "PPM")),
        saved(image(scaled(3))),
        saved(Image.fromarray(LIGHT.astype(np.uint16) * 60000 + 1000)),
        saved(image(LIGHT, floor=(0, 0, 0, 0))),
        saved(image(LIGHT, wall=(0, 0, 200, 255))),
        saved(image(np.pad(scaled(4), 7, constant_values=True))),
        saved(image(LIGHT.repeat([2, 14] * 2 + [2], 0).repeat([2, 14] * 3 + [2], 1))),
    ],
    ids=range(16),
)
def test_pictures(data):
    assert opened(data) == "/".join(GAPS)


def test_a_coloured_route_in_a_picture_is_floor():
    picture = image(LIGHT)
    picture.putpixel((3, 2), (200, 0, 0, 255))
    assert opened(saved(picture)) == "/".join(GAPS)


def test_faulty_pictures():
    assert "all one shade" in refusal(saved(Image.new("L", (9, 9))))
    assert "damaged" in refusal(saved(image(scaled(9)))[:-60])
    assert "neither UTF-8 text nor a picture" in refusal(b"\1\2\0\0")
    assert "--start" in refusal(saved(image(LIGHT[1:])), WhichEnds)
