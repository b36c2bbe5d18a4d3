"""Where the symbols or the ends are in doubt, the offer is the reading that makes the best maze."""

import random

import pytest

from game.formats import read
from game.formats.ambiguity import WhichEnds, WhichWall
from game.generators import Recipe, generate
from tests.formats.helpers import after_offers, fewest_moves, offered, opened, picture, refusal

WALLED = "#########/#S..#...#/###.#.#.#/#.....#E#/#########"
OPEN = "S..#..../##.#.##./...#.#../.###.#.#/.....#.E"


def drawn(maze, symbols, gap=""):
    """With these symbols for wall, floor, start and goal."""
    names = dict(zip("#.SE", symbols, strict=True))
    return "\n".join(gap.join(names[cell] for cell in row) for row in maze.split("/"))


@pytest.mark.parametrize("maze", [WALLED, OPEN])
@pytest.mark.parametrize(
    "symbols",
    [
        "#.DA",
        "woda",
        "# IM",
        "10ex",
        "weMg",
        "0189",
        "z.^1",
        "10<!",
        "#.<>",
        "=.SE",
        "#xeG",
        "■0Ax",
    ],
)
def test_unusual_symbols(maze, symbols):
    assert after_offers(drawn(maze, symbols)) == maze


@pytest.mark.parametrize("symbols", [("0", "-1", "S", "E"), ("1", "0", "-1", "-2"), ". SX"])
def test_the_symbol_that_runs_round_the_maze_is_its_wall(symbols):
    maze = "#############/#S..#.......#/###.#.#####.#/#...#.#...#.#/#.###.#.#.#.#/#.......#..E#/"
    maze += "#" * 13
    assert after_offers(drawn(maze, symbols, "," * (len(symbols[1] + symbols[2]) > 2))) == maze


def test_walls_of_several_strokes():
    data = "--------\n|S |   |\n|  |-- |\n|------|\n|    E |\n--------"
    assert after_offers(data) == "########/#S.#...#/#..###.#/########/#....E.#/########"
    data = "|------|\n|S|  | |\n|_|__|E|\n________"
    assert opened(data, legend="wall=|_-") == "########/#S#..#.#/######E#/########"


@pytest.mark.parametrize("seed", range(40))
def test_any_letters_for_a_walled_maze(seed):
    chance = random.Random(seed)
    maze = picture(generate(Recipe(chance.choice([9, 15]), 11, seed=seed)))
    symbols = [*chance.sample("hjlnquvwz", 2), "S", "E"]
    assert after_offers(drawn(maze, symbols)) == maze


def test_one_unknown_symbol_in_a_maze_with_no_ends_is_its_goal():
    assert after_offers("XXXXXXX\n  X   y\nX   X X\nXXXXXXX") == "#######/S.#...E/#...#.#/#######"


def test_the_offer_names_the_symbol_that_the_message_names():
    message = refusal(drawn(WALLED.replace("#...#", "#.S.#", 1), "w.SE").replace(".S.", ".C."))
    assert offered(message).legend == "wall=w,floor=C"


def test_a_second_legend_keeps_the_ends_of_the_first():
    data = "0,0,0,0,0\n0,1,1,1,0\n0,0,3,1,0\n0,1,1,1,0\n0,0,0,0,5"
    second = offered(refusal(data, WhichWall, legend="start=5,goal=3")).legend
    assert opened(data, legend=second) == "...../.###./..E#./.###./....S"


def test_a_code_in_an_offer_is_explained():
    assert "(U+0024 is $)" in refusal(drawn(WALLED, "#.@$"))


def test_a_long_outer_wall_of_ones_with_a_third_gap_is_a_wall():
    rows = ["11011111111", "10000010001", "10111010101", "10001000101", "11101111101"]
    rows += ["00001000001", "11111011111", "10000000001", "11111111011"]
    rows[-2] = "10000000111"  # which shuts the last gap off
    assert refusal("\n".join(rows), WhichWall).endswith("--legend wall=1")


def test_a_lone_four_is_offered_as_the_missing_end():
    assert after_offers("1 1 3 1 1\n0 1 1 0 1\n0 1 0 0 1\n1 1 0 4 1") == "..E../#..#./#.##./..#S."


@pytest.mark.parametrize("wall", ["O", " "])
def test_stars_that_join_the_ends_may_be_the_floor(wall):
    data = drawn("S#####/....##/#.#..#/#.##../#..##E", [wall, "*", "S", "E"])
    assert "* may be the floor" in refusal(data, WhichWall)
    assert after_offers(data) == "S#####/....##/#.#..#/#.##../#..##E"


def test_a_table_of_numbers_gets_no_legend_that_would_give_a_verdict():
    data = "4 6\n3 1 0 4 2 6\n2 4 1 3 0 2\n0 3 4 1 1 4\n7 2 0 3 5 1"
    assert "don't look like wall and floor" in refusal(data, WhichWall)
    assert after_offers(data) is None


@pytest.mark.parametrize(
    ("data", "ends"),
    [
        ("##@####\n#...#@#\n#.#...#\n#######", ((0, 2), (1, 5))),
        ("#######\n# # E F\n#######", ((1, 4), (1, 6))),
        ("#######\n....#.#\n###.###\n###....\n#####.#\n#.#####\n#.#####", ((1, 0), (3, 6))),
        ("#####\n#...#\n#.###\n#....\n#####", ((1, 1), (3, 4))),
    ],
)
def test_ends_are_offered_on_marks_or_in_gaps_that_a_route_joins(data, ends):
    offer = offered(refusal(data, WhichEnds))
    assert (offer.start, offer.goal) == ends
    assert fewest_moves(read(data, options=offer).maze) is not None


@pytest.mark.parametrize(
    ("key", "symbol", "tile"),
    [("M = mud", "M", "~"), ("~ = ice", "~", "."), ("~ = lava", "~", "#")],
)
def test_a_key_to_other_ground(key, symbol, tile):
    data = key + "\n" + WALLED.replace("/", "\n").replace("S..", f"S.{symbol}")
    assert after_offers(data) == WALLED.replace("S..", f"S.{tile}")


@pytest.mark.parametrize(
    ("data", "maze"),
    [
        ("#,S,#,\n#, ,#,\n#,E,#,\n", "#S#/#.#/#E#"),
        ("#,S,#,\n#,,#,\n#,E,#,\n", "#S#./#.#./#E#."),
        (
            '{"maze": [\n {"row": ["x", "s", "x"]},\n\t{"row": ["x", " ", "x"]},\n'
            ' {"row": ["x", "e", "x"]}\n]}',
            "#S#/#.#/#E#",
        ),
        ("5 6\nstart: 1,1\nend: 4,5\n*\n*\n*   *\n*\n*\n", "#...../#S..../#...#./#...../#....E"),
    ],
)
def test_rows_as_programs_write_them(data, maze):
    assert opened(data) == maze


def test_a_row_of_floor_stays_where_another_copy_is_spaced():
    spaced = drawn("S.#./..../.#.E", "#.SE", " ")
    assert opened(f"S.#.\n....\n.#.E\n\nAgain:\n{spaced}\n\nAnd:\n{spaced}", index=1) == (
        "S.#./..../.#.E"
    )


def test_bars_between_spaced_cells_may_be_walls():
    data = "| | | | |\n| S . . |\n| | | . |\n| E . . |\n| | | | |"
    assert after_offers(data) == "#####/#S..#/###.#/#E..#/#####"


@pytest.mark.parametrize(
    ("data", "maze"),
    [
        ("0100000\n0111110\n0000010\n0000011\n0000001", "#S#####/#.....#/#####.#/#####../######E"),
        ("xx@xx\nx@@x@\nxxxxx\n@@x@@\nxxxxx", "S.#../.##.#/...../##.##/....E"),
    ],
)
def test_the_wall_is_asked_about_before_the_ends_if_it_looks_like_the_floor(data, maze):
    assert "look like the wall" in refusal(data, WhichWall)
    assert after_offers(data) == maze


def test_a_maze_with_no_solution_keeps_its_outer_wall():
    maze = "##########/#####S####/#......###/##########/##########/#....#####/####E#####/##########"
    assert after_offers(drawn(maze, "10XY")) == maze


@pytest.mark.parametrize("item", "C+x")
def test_scattered_items_are_floor(item):
    rows = ["S.###..#.", ".?..?..#.", "##.#..?..", "?..#.###E"]
    data = "\n".join(rows).replace("?", item)
    assert after_offers(data) == "/".join(rows).replace("?", ".")


def test_a_symbol_that_fills_the_outside_is_wall():
    data = "!!!!!!!!!\n!#######!\n!#S...E#!\n!#.###.#!\n!#.....#!\n!#######!\n!!!!!!!!!"
    assert after_offers(data) == data.replace("!", "#").replace("\n", "/")


def test_a_second_start_letter_is_offered_as_the_goal():
    assert after_offers("S +++\n+   +\n+ + A") == "S.###/#...#/#.#.E"


@pytest.mark.parametrize(
    "data",
    [
        "#########\n#S..#...#\n###.# #.#\n  #.  #.#\n###.# #.#\n#......E#\n#########",
        "#######\n#S....#\n ..#.. \n#....E#\n#######",
    ],
)
def test_spaces_beside_another_floor_are_cells(data):
    assert after_offers(data) == data.replace(" ", ".").replace("\n", "/")


def test_a_list_of_rooms_is_named_as_that():
    rooms = "\n".join(["1,0,0,1", "1,1,0,0", "0,1,1,0"] * 3)
    assert "it lists 3 × 3 rooms" in refusal(f"3,3\n{rooms}")


@pytest.mark.parametrize("floor", ". ")
def test_a_rare_symbol_does_not_cut_a_long_row(floor):
    rows = [f"{floor * 3}#" * 225] * 300
    rows[0], rows[1], rows[-1] = "S" + rows[0][1:], "?" + rows[1][1:], "E" + rows[-1][1:]
    assert after_offers("\n".join(rows)) == "/".join(rows).replace("?", ".").replace(" ", ".")


CORRIDORS = (
    "############/#S.#.....#.#/##.#.###.#.#/#..#.#.#...#/#.##.#.#####/#....#.....#/"
    "####.#.###.#/#......#..E#/############"
)


@pytest.mark.parametrize(
    ("symbols", "maze"),
    [
        ("-+AB", CORRIDORS),
        ("-+AB", CORRIDORS.replace("#....#.....#", "#....##....#")),
        ("0123", CORRIDORS.replace("/#..#", "/...#").replace("E#", "E.").replace("#S", ".S")),
    ],
)
def test_marked_ends_do_not_hide_that_wall_and_floor_are_swapped(symbols, maze):
    assert "may be the floor" in refusal(drawn(maze, symbols), WhichWall)
    assert after_offers(drawn(maze, symbols)) == maze


@pytest.mark.parametrize("seed", range(30))
def test_an_open_field_with_the_usual_symbols_is_not_asked_about(seed):
    chance = random.Random(seed)
    cells = chance.choices("#.", [chance.choice([1, 3, 5]), 9], k=144)
    cells[13], cells[-14] = "SE"
    cells[5] = cells[-5] = cells[60] = "#"
    maze = "/".join("".join(cells[at : at + 12]) for at in range(0, 144, 12))
    assert {opened(drawn(maze, symbols)) for symbols in ("1023", "X-SE", "+OAB")} == {maze}


@pytest.mark.parametrize(
    ("data", "maze"),
    [
        ("|-----|\n|S|   |\n| . .-|\n|    F|\n|-----|", "#######/#S#...#/#.#.###/#....E#/#######"),
        ("+-+-+-+\n X  | |\n+-+ + +\n| |  Y \n+-+-+-+", "#######/.S..#.#/###.#.#/#.#..E./#######"),
        ("xxoxxxx\nx   x x\nx x   o\nxxxxxxx", "##S####/#...#.#/#.#...E/#######"),
        (
            "\n".join(["0" * 12, f"I{'':10}0", *[f"0{'':10}0"] * 3, f"0{'':9}E0", "0" * 12]),
            "/".join(["#" * 12, "S..........#", *["#..........#"] * 3, "#.........E#", "#" * 12]),
        ),
    ],
)
def test_posts_doors_and_empty_rooms(data, maze):
    assert after_offers(data) == maze


def test_cells_that_a_list_leaves_out_are_named():
    assert "`...` stands for" in refusal("[['#','#',...,'#'],\n ['#',' ',...,'#']]")


def test_a_typo_leaves_many_goals_as_they_are():
    maze = CORRIDORS.replace("#....#.....#", "#E.E.#E.E.E#")
    assert after_offers(drawn(maze, "#.SE").replace("S.", "S?")) == maze


def test_naming_its_strokes_leaves_a_line_drawing_one_of_rooms():
    assert opened("+--+--+\n|S   E|\n+--+--+", legend="wall=+-|") == "#####/#S.E#/#####"


def test_ends_after_the_size_on_one_line_are_offered():
    assert after_offers("3 5 2 0 0 3\n_X___\n_X_X_\n___X_") == ".#.E./.#.#./S..#."
