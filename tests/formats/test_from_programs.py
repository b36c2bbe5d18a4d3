"""Files as programs print and declare them."""

import pytest

from game.formats import ReadOptions, read
from tests.formats.helpers import after_offers, opened, refusal

MAZE = "#######/#S..#.#/###.#.#/#E....#/#######"
OPEN = "..S./E#../..#./...."


def drawn(symbols, maze=MAZE):
    return "\n".join("".join(symbols["#.SE".index(s)] for s in row) for row in maze.split("/"))


BARE = drawn("#...", OPEN)


@pytest.mark.parametrize("cells", [("██", "  ", "S ", "E "), ("##", "..", "SS", " E")])
def test_two_characters_a_cell(cells):
    data = drawn(cells)
    assert opened("Maze:\n" + data) == opened("5 7\n" + data) == MAZE
    assert len(opened(data.replace("SS", "S "), size=(5, 14), legend="wall=#█").split("/")[0]) == 14


def test_a_maze_that_is_large_both_ways_keeps_its_size():
    rows = [row for row in drawn(("XX", "  ", "  ", "  ")).split("\n") for _ in range(2)]
    assert len(opened("\n".join(rows), start=(2, 2), goal=(6, 2)).split("/")[0]) == 14


@pytest.mark.parametrize("mark", "+x")
def test_a_route_in_a_symbol_of_walls_is_offered_as_floor(mark):
    assert after_offers("#######\n#S++#.#\n###+#.#\n#E++..#\n#######".replace("+", mark)) == MAZE


def test_two_kinds_of_floor_are_named():
    assert "is usually the floor, but so is space" in refusal("#######\n#S..  #\n#    E#\n#######")


def test_an_unknown_floor_with_gaps_in_the_border_is_no_wall():
    maze = "#S#####/#...#.#/#.#...#/#####E#"
    assert after_offers(drawn(("w ", "c ", "c ", "c "), maze)) == maze


def test_white_squares_are_the_floor_among_bricks():
    assert after_offers(drawn("🧱⬜🐭🧀", "..E./S#../..#./#...")) == "..E./S#../..#./#..."


def test_a_size_line_does_not_make_a_border_of_zeros_floor_without_ends():
    maze = "#######/S...#.#/###.#.#/#.....E/#######"
    assert after_offers("5 7\n" + drawn(("0 ", "1 ", "1 ", "1 "), maze)) == maze


def test_a_grid_of_mostly_ones_that_join_its_letters_may_have_them_for_floor():
    assert "1 may be the floor" in refusal(data := "S101\n0111\n011E")
    assert after_offers(data) == "S.#./#.../#..E"
    assert opened("S100\n0100\n010E") == "S#../.#../.#.E"


@pytest.mark.parametrize(
    "data",
    [
        f"4 4\n0 2 1 0\n{BARE}",
        f"4 4   // rows cols\n0 2   // start\n1 0   // goal\n{BARE}",
        f"{BARE}\nThe robot starts at row 0, column 2 and must reach row 1, column 0.",
        "m = [0 0 0 0; 0 1 0 0; 0 0 1 0; 0 0 0 0];\nstart = [1 3];\ngoal = [2 1];",
    ],
)
def test_stated_ends_are_taken_or_offered(data):
    assert after_offers(data) == OPEN


def test_a_contests_ends_count_from_one():
    assert after_offers(f"4 4\n1 3\n4 4\n{BARE}") == "..S./.#../..#./...E"


def test_a_frame_is_no_part_of_the_maze():
    assert after_offers("+----+\n|  S |\n|E#  |\n| ## |\n|#   |\n+----+") == "..S./E#../.##./#..."


def test_row_numbers_may_count_down_to_a_ruler():
    rows = [f"{3 - at} | {' '.join(row)}" for at, row in enumerate(OPEN.split("/"))]
    assert opened("\n".join([*rows, "  +--------", "    0 1 2 3"])) == OPEN


def test_a_size_line_restores_a_trimmed_column():
    assert opened("3 4\nXXE\n X\nS") == "##E./.#../S..."


def test_an_underline_in_the_floors_symbol_is_asked_about():
    assert after_offers("Map\n---\n" + drawn("#-SE", OPEN)) == OPEN


def test_layers_last_in_a_size_line_are_offered():
    assert refusal("2 4 3\n" + "S...\n" + "####\n" * 4 + "...E").endswith("--size 3,2,4")


def test_a_key_to_unknown_symbols_offers_only_itself():
    message = refusal("# True = wall\nm = [[False, True, False], [False, False, False]]")
    assert message.endswith("say so with --legend wall=true")


@pytest.mark.parametrize(
    "data",
    [
        drawn(("[#]", "[ ]", "[S]", "[E]"), OPEN),
        "\n".join("# " + row for row in drawn("X.SE", OPEN).split()),
        "/*\n" + "".join(f" * {row}\n" for row in OPEN.split("/")) + " */",
        "".join(f"{4 - at} {' '.join(row)}\n" for at, row in enumerate(OPEN.split("/")))
        + "  a b c d",
    ],
)
def test_brackets_and_margins_are_no_cells(data):
    assert opened(data) == OPEN


def test_a_left_wall_is_no_comment():
    assert opened("# . . .\n# S . .\n# . . E") == "#.../#S../#..E"


@pytest.mark.parametrize("numbers", ["5 7 20", "1 1\n3 1\n5 7"])
def test_a_size_among_other_numbers_is_offered(numbers):
    assert refusal(f"{numbers}\n{drawn('#.SE')}").endswith("--size 5,7")


def test_a_size_among_other_numbers_is_offered_for_an_open_floor_of_spaces():
    assert refusal("3 5 20\nS # #\n  #  \n#   E").endswith("--size 3,5")


def test_a_block_that_can_be_used_is_no_wall():
    key = "0 means the block is a dead end and 1 means the block can be used."
    assert after_offers(f"{key}\n1 0 0\n1 1 0\n0 1 1") == "S##/..#/#.E"


def test_green_is_the_start_and_red_the_goal():
    assert after_offers(drawn("⬛⬜🟩🟥", "..E./S#../..#./#...")) == "..E./S#../..#./#..."


def test_a_legend_that_leaves_no_floor():
    assert "it has no floor" in refusal("101\n010", legend="wall=01", start=(0, 0))


def test_a_rule_that_is_true_is_no_cell():
    data = '{"diagonal": true, "maze": [[false, true, true], [true, false, false]]}'
    options = ReadOptions(start=(0, 0), goal=(1, 2), legend="wall=true")
    assert read(data, options=options).maze.header == {"diagonal": "true"}
