"""Symbols and numbers that may mean two things: the reading that opens, or the one offered."""

import pytest

from game.formats import read, write
from tests.formats.helpers import after_offers, opened, picture, refusal

ROWS = "#######\n#S..#.#\n###.#.#\n#E....#\n#######"
MAZE = ROWS.replace("\n", "/")


def drawn(symbols, rows=ROWS):
    return rows.translate(str.maketrans("#.SE", symbols))


@pytest.mark.parametrize(
    ("data", "maze"),
    [
        (
            "2 3 4\nS*..\n.*.*\n...*\n\n**.*\n.*..\n..*E",
            "stairs: everywhere/layer 0/S#../.#.#/...#/layer 1/##.#/.#../..#E",
        ),
        ("S.*.\n~.**\n.*..\n..*E", "S.#./~.##/.#../..#E"),
        ("@..*\n.*..\n..*E", "S..#/.#../..#E"),
    ],
)
def test_stars_that_are_no_route_are_walls_among_layers_mud_or_a_player(data, maze):
    assert after_offers(data) == maze


def test_a_diagonal_route_over_an_open_floor_reads_back():
    maze = read("diagonal: yes\nS....\n.....\n.....\n....E").maze
    assert picture(read(write(maze, marked=[1, 7, 13])).maze) == picture(maze)


@pytest.mark.parametrize("blocks", ["■□", "⬛⬜", "▓░"])
def test_of_two_blocks_the_dark_one_round_the_maze_is_wall(blocks):
    assert opened(drawn(blocks + "SE")) == MAZE
    unwalled = drawn(blocks + "SE", "S...#\n.##..\n..#.E")
    assert "several kinds of block" in refusal(unwalled)
    assert after_offers(unwalled) == "S...#/.##../..#.E"


@pytest.mark.parametrize(
    ("data", "maze"),
    [
        (  # the gaps in a ring of 0 lead nowhere
            "0 1 0 0 0\n0 1 0 1 0\n0 0 0 0 0\n0 1 1 1 0\n0 0 0 1 0",
            "S#.../.#.#./...../.###./...#E",
        ),
        ("5 5\n10111\n11101\n10001\n10001\n11111", "S#.../...#./.###./.###./....E"),
        ("..#..\n.@#..\n...#.\n#..E.", "..#../.S#../...#./#..E."),
        ("#######\n#0..#.#\n#.#..1#\n#######", "#######/#S..#.#/#.#..E#/#######"),
        ("0,-1,-100\n-100,-1,-1\n-1,-1,100", "S.#/#../..E"),
        ("1.0,1.0,1.0,1.0\n2.0,NaN,NaN,1.0\n1.0,1.0,NaN,3.0", "####/S..#/##.E"),
        (
            "XXXXXXXXXXX\nXP  X     X\nX       XTX\nXXXXXXXXXXX",
            "###########/#S..#.....#/#.......#E#/###########",
        ),
        (
            "m = [[1,0,0,0,0],\n[0,0,1,1,0],\n[0,1,0,0,0],\n[0,0,0,1,1]]\nbfs(m, (1, 1), (2, 3))",
            "#..../.S##./.#.E./...##",
        ),
        ("7\n" + "....X..\n" * 7 + "0 1 6 6", "/".join([".S..#..", *["....#.."] * 5, "....#.E"])),
        ('Input: mat[][] = [[2, 0, 1], [1, 0, 3]]\nOutput: ["RDR", "DRR"]', "S.#/#.E"),
        ("arrayOf(\n  intArrayOf(2, 0, 1, 1),\n  intArrayOf(1, 0, 0, 3),\n)", "S.##/#..E"),
        ("#####\n#S..#\n2\n###.#\n#E..#\n#####", "#####/#S..#/###.#/#E..#/#####"),
        (
            "Ground floor\nS.#.\n.#..\nFirst floor\n#...\n.#.E",
            "stairs: everywhere/layer 0/S.#./.#../layer 1/#.../.#.E",
        ),
        ('# "#S#",\n# "#.#",\n# "#E#",\nm = [\n"#S.#",\n"##E#",\n]', "#S.#/##E#"),
        ("X,,,X,\n,X,,X,\nX,,,,\na remark here\n,S,X,E,\nX,,,X,", "#..#./.#.#./#..../.S#E./#..#."),
    ],
)
def test_the_offers_lead_to_the_maze(data, maze):
    assert after_offers(data) == maze


def test_bare_ends_that_may_count_from_one_are_asked_about():
    grid = "..#..\n..#..\n.#...\n.#...\n...#."
    assert "counted from 0 or from 1" in refusal(f"5 5\n1 1\n4 4\n{grid}")
    assert opened(f"5 5\n0 0\n4 4\n{grid}") == "S.#../..#../.#.../.#.../...#E"


@pytest.mark.parametrize(
    "rows",
    [
        ["X,,,X", ",Start,X,", "X,,,", ",X,End,", "X,,,X"],
        ["Start,,X,,,", ",X,,X,,", "X,,,,X,", ",,,X,,End"],
        [",X,,X,,", ",Start,X,,,", "X,,,,Exit,", "X,,X,X,,X"],
    ],
)
def test_an_open_sheet_with_words_for_its_ends(rows):
    cells = {"X": "#", "": ".", "Start": "S", "End": "E", "Exit": "E"}
    maze = "/".join("".join(cells[cell] for cell in row.split(",")) for row in rows)
    assert after_offers("\n".join(rows)) == maze


@pytest.mark.parametrize(
    ("data", "maze"),
    [
        ("S 1 1\nE 3 1\n" + "\n".join(map(" ".join, drawn("1000").split())), MAZE),
        ("3\n11\n11111111111\n1S   1   E1\n11111111111", "###########/#S...#...E#/###########"),
        (
            "2 1 5\n20100\n\n00103\n\n0 0 0\nThe end of the input",
            "stairs: everywhere/layer 0/S.#../layer 1/..#.E",
        ),
        (f"SEE\n5 7\n{ROWS}", MAZE),
    ],
)
def test_numbers_round_a_grid_are_no_rows(data, maze):
    assert opened(data) == maze
