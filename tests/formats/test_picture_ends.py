"""Which of two marks in a picture is the start."""

import random

import pytest
from PIL import ImageOps

from game.formats.ambiguity import WhichEnds
from tests.formats.drawing import saved
from tests.formats.helpers import after_offers, opened, refusal
from tests.formats.screenshots import coloured, field

ROWS = field(random.Random(1), is_open=False)[::-1]  # so that the start is the later mark


def marked(start, goal, format):
    image = coloured(ROWS, 24, {"#": "black", ".": "white", "S": start, "E": goal})
    return saved(ImageOps.scale(image, 1.3), format)


@pytest.mark.parametrize("format", ["PNG", "JPEG"])
@pytest.mark.parametrize(
    ("start", "goal"),
    [
        *(("orange", "turquoise"), ("green", "blue"), ("#00b4e0", "tomato")),
        *(("cyan", "crimson"), ("blue", "orange"), ("orange", "red"), ("green", "purple")),
    ],
)
def test_colours_that_say_which_is_the_start(start, goal, format):
    assert opened(marked(start, goal, format)) == "/".join(ROWS)


@pytest.mark.parametrize(("start", "goal"), [("yellow", "purple"), ("orange", "purple")])
def test_other_colours_are_asked_about(start, goal):
    data = marked(start, goal, "PNG")
    assert "which is the start" in refusal(data, WhichEnds)
    assert after_offers(data) == "/".join(ROWS)


def searched(rows, tile=16, format="PNG"):
    """As an A* visualiser shows them, with open cells `o`, closed ones `c` and the path `p`."""
    colours = {"#": "black", ".": "white", "S": "orange", "E": "turquoise"}
    colours |= {"o": "lime", "c": "red", "p": "purple"}
    return saved(coloured(rows, tile, colours, grid="grey"), format)


@pytest.mark.parametrize(("tile", "format"), [(16, "PNG"), (17, "JPEG"), (22, "JPEG")])
def test_the_cells_of_a_search_are_no_ends_beside_orange_and_turquoise(tile, format):
    rows = ["..ooooo..#..", ".occccco.#..", "occ#cccco#..", "ocE#pppSo...", "ocp#pccco..."]
    rows += [".opppcco....", "..ooooo.....", "............"]
    maze = "/".join(rows).translate(str.maketrans("ocp", "..."))
    assert opened(searched(rows, tile, format)) == maze


def test_a_search_that_has_covered_the_last_rows_does_not_cut_them_off():
    rows = [row.replace("E", ".") for row in field(random.Random(2), is_open=True)]
    rows += ["c" * len(rows[0])] * 3
    rows[2] = "E" + rows[2][1:]
    colours = {"#": "black", ".": "white", "S": "orange", "E": "turquoise", "c": "red"}
    assert opened(saved(coloured(rows, 20, colours, "grey"))) == "/".join(rows).replace("c", ".")


def test_a_search_that_has_covered_nearly_all_the_floor_is_no_wall():
    rows = ["cccc#ccccccc", "cScc#ccccccc", "cpcc#cc###cc", "cpcc#ccccccc", "cppppppppcc#"]
    rows += ["cccc#cccpcco", "c##c#cccpEo.", "cccc#cccco.."]
    assert after_offers(searched(rows)) == "/".join(rows).translate(str.maketrans("ocp", "..."))


def test_a_search_in_any_colours_may_cover_nearly_all_the_floor():
    rows = ["cccc#ccccccc", "cScc#ccccccc", "cccc#cc###cc", "cccc#ccccccc", "ccccccccccc#"]
    rows += ["cccc#cccccc.", "c##c#ccccE..", "cccc#ccccc.."]
    colours = {"#": "black", ".": "white", "S": "lime", "E": "red", "c": "#4060ff"}
    assert opened(saved(coloured(rows, 20, colours, "grey"))) == "/".join(rows).replace("c", ".")
