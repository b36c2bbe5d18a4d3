"""One maze, in all the ways that people write it down."""

import io
import json
import pprint

import numpy as np
import pytest

from game.formats import read, render
from game.formats.ambiguity import WhichEnds, WhichMaze, WhichSize, WhichWall
from tests.formats.helpers import after_offers, fewest_moves, opened, refusal, text

ROWS = [
    "#######",
    "#S..#.#",
    "#.#.#.#",
    "#.#...#",
    "#...#E#",
    "#######",
]
MAZE = "/".join(ROWS)


def drawn(symbols, between=""):
    """The maze with these symbols for wall, floor, start and goal."""
    return [between.join(row.translate(str.maketrans("#.SE", symbols))) for row in ROWS]


def file(*parts):
    return "\n".join(line for part in parts for line in part) + "\n"


SOLID = {
    "native": ROWS,
    "numeric": drawn("1023", " "),
    "compact": drawn("1023"),
    "csv": drawn("10AB", ","),
    "spaced": drawn("#.SE", " "),
    "letters": drawn("XOAB"),
    "ones and dots": drawn("1.SE"),
}
STYLES = SOLID | {
    "x": drawn("X SE"),
    "lower case": drawn("x se"),
    "blocks": drawn("█ AB"),
    "pacman": drawn("% P."),
    "stars": drawn("* SE"),
    "spaced spaces": drawn("# SE", " "),
    "empty cells": [row.replace(" ", "") for row in drawn("# SE", ";")],
}
styles = pytest.mark.parametrize("rows", STYLES.values(), ids=STYLES)


@pytest.mark.parametrize("wall", "#X█%+*@1")
def test_any_wall_comes_with_any_floor_and_any_ends(wall):
    for floor in ". _O-0":
        for ends in ("SE", "SG", "SF", "AB", "23"):
            for between in ("", " ", ",", ";", "\t", ", "):
                data = file(drawn(wall + floor + ends, between))
                assert opened(data) == MAZE, data


@styles
def test_the_way_a_file_is_saved_does_not_matter(rows):
    clean = file(rows)
    for data in (
        clean.replace("\n", "\r\n"),
        clean.replace("\n", "\r"),
        clean.replace("\n", "\r\r\n"),
        clean.encode("utf-8-sig"),
        clean.replace("\n", "\r\n").encode("utf-16"),
        clean.rstrip(),
        clean.replace("\n", "  \n"),
        clean.replace("\n", "\t\n"),
        clean.replace("\n", "\n\n"),
        clean.replace(" ", "\xa0"),
        clean.replace(" ", "\u3000"),
        clean.lower(),
        file(["", "  "], rows[:2], [""], rows[2:], [" "]),
        file("    " + row for row in rows),
        file("\t" + row for row in rows),
        file(f"\x1b[1;32m{row}\x1b[0m" for row in rows),
    ):
        assert opened(data) == MAZE, data


NOTES = [
    *("Maze", "MAZE 1", "# Maze 1", "// maze", "EXAMPLE", "TEST 01", "迷宫", "$ cat maze.txt"),
    *("A", "E", "SEE", "Safe", "Boxes", "S -> E", "Page 2", "## Maze A", "1.", "# 6 7", "5x7"),
    *("S = start, E = end", "0 = path, 1 = wall", "# = wall", "Start: (1,1)"),
    *("Name:          Ann", "Length:        11 cells, 10 moves", "        My first maze"),
    *("```text", "~~~", "---", "=======", "*****", "#", "#" * 20, "+------+", "| Maze |"),
    *("path = [(1,1),(1,2),(1,3)]", "[[1,1],[1,2],[1,3]]", 'it\'s a "maze"', "RRDDRRD"),
]


@styles
def test_notes_above_and_below_are_no_part_of_it(rows):
    for note in NOTES:
        for data in (file([note], rows), file(rows, [note]), file([note, ""], rows, ["", note])):
            assert opened(data) == MAZE, data
    assert opened(file(["############", "#  Maze 1  #", "############", ""], rows)) == MAZE


@styles
def test_a_typo_in_any_row_is_an_error(rows):
    for at, row in enumerate(rows):
        for faulty in ("?" + row[1:], row[:-1] + "7"):
            assert f"line {at + 1}" in refusal(file(rows[:at], [faulty], rows[at + 1 :]))


@styles
@pytest.mark.parametrize("form", ["{}  <- look at this row", "{} // a row", "Input: {}"])
def test_words_beside_a_row_are_asked_about_only_at_the_edge(rows, form):
    for at, row in enumerate(rows):
        data = file(rows[:at], [form.format(row)], rows[at + 1 :])
        if at in (0, len(rows) - 1):
            assert f"line {at + 1} has words" in refusal(data, WhichSize)
            assert after_offers(data) == MAZE
        else:
            assert opened(data) == MAZE


@pytest.mark.parametrize("mark", ",;\t[]{}")
def test_stray_punctuation_never_shifts_a_row_or_opens_a_wall(mark):
    rows = drawn("# SE")
    for at, row in enumerate(rows):
        for faulty in (mark + row, mark + row[1:], row[:3] + mark + row[4:]):
            data = file(rows[:at], [faulty], rows[at + 1 :])
            if faulty == mark + row and mark in "\t[{":  # an indent, or the start of a literal
                assert after_offers(data) in (MAZE, None)
            else:
                assert f"line {at + 1}" in refusal(data)
    assert "line 2" in refusal(f"S  XX\n{mark}XX X\nX   E\n")


def test_a_walled_row_may_lose_its_indent():
    rows = drawn("# SE")
    assert opened(file("    " + row for row in rows).lstrip()) == MAZE
    tabbed = file(("\t" if at != 2 else " " * 8) + row for at, row in enumerate(rows))
    assert opened(tabbed) == MAZE


@pytest.mark.parametrize("height", [4, 5, 6])
@pytest.mark.parametrize("width", [4, 5, 9])
def test_the_numbers_of_a_data_frame_are_not_taken_for_ends(height, width):
    rows = ["10".ljust(width, "1")] * height
    top = ",".join(map(str, range(width)))
    cells = [",".join(row) for row in rows]
    for data in (file([top], cells), file(["," + top], (f"{n},{r}" for n, r in enumerate(cells)))):
        assert opened(data) == opened(file(rows))


def test_a_size_line_keeps_a_row_that_counts_up():
    assert opened("2 4\n0 1 2 3\n0 0 0 0\n") == ".#SE/...."
    assert opened("0 1 2 3\n,,\n") == ".#SE"


@pytest.mark.parametrize("cell", ["NaN", "#DIV/0!", "about 1", ""])
def test_a_bad_cell_in_the_first_row_of_a_table_is_an_error(cell):
    assert "line 1" in refusal(file([f"1,{cell},1,1,1,1,1"], drawn("1023", ",")[1:]))


def test_a_word_in_a_cell_is_named():
    assert "line 2: `null` is no cell" in refusal("2,0,1\n1,null,1\n1,0,3")


@styles
def test_a_line_that_cuts_the_grid_in_two_is_an_error(rows):
    for at in range(1, len(rows)):
        assert "2 grids" in refusal(file(rows[:at], ["a remark here"], rows[at:]), WhichMaze)


@pytest.mark.parametrize("rows", SOLID.values(), ids=SOLID)
def test_an_uneven_row_is_an_error(rows):
    for at, row in enumerate(rows):
        data = file(rows[:at], [row[:-1].rstrip(" ,")], rows[at + 1 :])
        assert refusal(data) == f"m.txt: line {at + 1} has 6 cells, not 7: add 1 cell"


@styles
def test_size_lines(rows):
    for size in (["6 7"], ["7 6"], ["6", "7"], ["7", "6"], ["6,7,,,"], ["Maze", "====", "6 7", ""]):
        assert opened(file(size, rows)) == MAZE
        assert "the size line says 6 rows" in refusal(file(size, rows[:2], rows[3:]))


def test_lost_rows_are_not_taken_for_a_wider_maze():
    assert "size line" in refusal("5 3\nXXX\nS E\nXXX\n")


def test_a_size_line_fixes_the_width_and_height_of_a_floor_of_spaces():
    assert opened("4\n    \n S\n \n XE\n") == "..../.S../..../.#E."
    assert opened("  3\n   S\n  X\n  XE\n") == ".S./#../#E."


def test_width_height_then_the_x_y_of_each_end():
    grid = "1 1 1 1\n1 0 0 1\n1 1 1 1\n"
    assert opened("4 3\n1 1\n2 1\n" + grid) == "####/#SE#/####"
    assert "line 2 puts the start at 0,0, which is a wall" in refusal(
        "4 3\n0 0\n2 1\n" + grid, WhichEnds
    )
    assert "may be its ends" in refusal("3 4\n1 1\n1 2\n" + grid, WhichEnds)
    assert after_offers("3 4\n1 2\n1 1\n" + grid) == "####/#ES#/####"


NUMBERS = [[int(cell) for cell in row] for row in drawn("1023")]
SPACES = drawn("# SE")
LITERALS = [
    str(NUMBERS),
    json.dumps({"rows": 6, "maze": NUMBERS, "start": [1, 1]}, indent=2),
    json.dumps({"start": [1, 1], "end": [4, 5], "maze": NUMBERS}),
    json.dumps(SPACES),
    file(["maze = []"], (f"maze.append({list(row)})" for row in SPACES)),
    file(f'rows.add("{row}");' for row in SPACES),
    file(f'maze[{at}] = "{row}";' for at, row in enumerate(SPACES)),
    json.dumps(drawn("1023")),
    pprint.pformat([list(row) for row in SPACES]),
    str(tuple(map(tuple, NUMBERS))),
    str(np.array(NUMBERS, float)),
    repr(np.array(NUMBERS)),
    str(np.array([list(row) for row in SPACES])),
    file(map(str, NUMBERS)),
    file(["maze:"], (f"  - {row}" for row in NUMBERS)),
    file(["int m[6][7] = {"], (f"{{{r}}}, // it's (1)" for r in drawn("1023", ", ")), ["};"]),
    "int m[] = {" + ",\n".join(drawn("1023", ",")) + "};",
    file(["char[][] m = {"], (f'"{row}".toCharArray(),' for row in SPACES), ["};"]),
    file(["m = [  # the maze"], (f'list("{row}"),' for row in ROWS), ["]", "print('ab', 'cd')"]),
    'm = """' + "\n".join(ROWS) + '"""',
    file(f'"{row}"' for row in SPACES),
    file('"' + row + '",,' for row in drawn("# SE", '","')),
    file(row + ",0" for row in drawn("1023", ",0;")),
    file(["A,B,C,D,E,F,G"], drawn("1023", ",")),
    file(["0,1,2,3,4,5,6"], drawn("1023", ",")),
    file([",0,1,2,3,4,5,6"], (f"{n},{row}" for n, row in enumerate(drawn("1023", ",")))),
]


@pytest.mark.parametrize("data", LITERALS, ids=range(len(LITERALS)))
def test_source_code_and_spreadsheets(data):
    assert opened(data) == MAZE


@pytest.mark.parametrize(
    "how",
    [{}, {"delimiter": ","}, {"fmt": "%3d"}, {"fmt": "%4d"}, {"fmt": "%.0e"}, {"header": "maze"}],
)
def test_numpy_savetxt(how):
    saved = io.StringIO()
    np.savetxt(saved, NUMBERS, **how)
    assert opened(saved.getvalue()) == MAZE


def test_a_literal_with_a_bracket_missing_is_not_read_in_part():
    rows = [f"{row}," for row in NUMBERS]
    rows[4] = rows[4][1:]
    assert "2 grids" in refusal(file(["maze = ["], rows, ["]"]))


def test_short_rows_are_filled_where_space_is_floor():
    assert opened("####\nA\n#  B\n####") == "####/S.../#..E/####"


def test_an_open_top_row_with_a_typo_is_not_taken_for_a_title():
    assert "? on line 1" in refusal("## ?   #\n## ## #\n#B #  #\nA######")
    assert "comma on line 2" in refusal("#######\n#  ,  #\n#S   E#\n#######")


def test_lost_spaces_are_an_error():
    lost = text("""
        XXXXXXX
        XS X
        X X X
        X EX
        XXXXXXX
    """)
    assert "line 2 and 2 more" in refusal(lost) and "spaces were lost" in refusal(lost)


def test_space_is_no_floor_beside_another_floor():
    assert "a space on line 2" in refusal("#######\n#S.. E#\n#######", WhichWall)


def test_pacman_has_food_for_goals_and_walks_past_ghosts():
    assert opened("%%%%%%%\n%.GPo.%\n%%%%%%%") == "#######/#E.S.E#/#######"


def test_pythonds_leaves_by_any_open_cell_of_the_border():
    assert opened("++ ++\n+ S\n+++++") == "##E##/#.S.E/#####"


def test_cs106b_runs_from_corner_to_corner():
    assert opened("--@\n@--\n-@-") == "S.#/#../.#E"
    assert opened("Solution Exists\nS@\n*E") == "S#/.E"


def test_two_gaps_are_the_ends():
    assert opened("###.#\n....#\n#####") == "###S#/E...#/#####"
    assert opened("###.#\n....#\n#####", start=(1, 0)) == "###E#/S...#/#####"
    for data in ("###.#\n.....\n#####", "##..#\n#...#\n#####"):
        assert "--start and --goal set them" in refusal(data, WhichEnds)


def test_options_set_and_move_the_ends():
    assert opened("#S.E.#", start=(0, 2), goal=(0, 4)) == "#.S.E#"
    assert opened("#S.S.E#", start=(0, 3)) == "#..S.E#"
    assert refusal("#S.E#", start=(0, 0)) == (
        "m.txt: --start 0,0 is a wall; places count from 0, and the nearest open one is --start 0,1"
    )
    assert "outside the maze, which is 1 × 5" in refusal("#S.E#", goal=(1, 0))
    assert "give LAYER,ROW,COL" in refusal("2 1 2\nS.\n.E", goal=(0, 1))


def test_two_kinds_of_goal_letter_are_ambiguous():
    assert "on line 1 may each be the goal" in refusal("#S.G.E#", WhichEnds)
    assert opened("#S.G.E#", legend="goal=G") == "#S.E..#"
    assert opened("#S.E.e#") == "#S.E.E#"


def test_a_border_of_zeros_is_ambiguous_without_a_size_line():
    rows = drawn("0123", " ")
    assert "--legend wall=0" in refusal(file(rows), WhichWall)
    assert opened(file(rows), legend="wall=0") == MAZE
    assert opened(file(["6 7"], rows)).startswith("......./.S##.#.")


@pytest.mark.parametrize(
    ("rows", "legend"),
    [
        (drawn("Wco*"), "wall=W,start=o,goal=*"),
        (drawn("w se"), "wall=W"),
        (drawn("#.o*"), "'start=o, goal=*'"),
        (drawn("# OX"), "start=O,goal=X"),
        (drawn("# OX", ","), "start=O,goal=X"),
        (drawn("⬜⬛SE"), "wall=⬜"),
        ([row.replace("1", "255") for row in drawn("1023", " ")], "wall=255"),
        ([row.replace("1", "-1") for row in drawn("1059", ",")], "wall=-1,start=5,goal=9"),
        (["#######", "#Sab#c#", "#d#h#i#", "#j#klm#", "#nqr#E#", "#######"], "start=S,goal=E"),
    ],
)
def test_other_symbols_need_a_legend(rows, legend):
    assert "--legend" in refusal(file(rows), WhichWall)
    assert opened(file(["Maze W"], rows), legend=legend) == MAZE


@pytest.mark.parametrize("legend", ["W", "roof=W", "wall=", "wall=W,start=W"])
def test_a_faulty_legend(legend):
    assert "--legend" in refusal(file(ROWS), legend=legend)


DUNGEONS = "2 2 2\nS.\n##\n\n#.\n#E\n\n1 1 3\nS#E\n\n0 0 0\n"


def test_a_file_of_several_layered_mazes():
    first = read(DUNGEONS)
    assert (fewest_moves(first.maze), first.count) == (3, 2)
    assert first.note.startswith("maze 1 of 2 (--index N reads another): 2 × 2 × 2")
    assert opened(DUNGEONS, index=2) == "S#E"
    assert "no maze 3: it holds 2 mazes" in refusal(DUNGEONS, index=3)
    assert "says 2 layers of 2 rows, and there are 3" in refusal("2 2 2\nS.\n##\n\n#E\n")


def test_equal_blocks_need_a_size():
    message = refusal("S..\n###\n\n#..\n##E\n")
    assert message.endswith("--index N, --size 4,3 or, more likely, --size 2,2,3")


def test_several_grids_without_size_lines_need_an_index():
    data = file(ROWS, [""], ["#####", "#S.E#", "#####"])
    assert "2 grids, from lines 1 and 8;" in refusal(data, WhichMaze)
    assert opened(data, index=2) == "#####/#S.E#/#####"


def test_layers_out_of_order():
    assert "line 3 says layer 2, where layer 1 is due" in refusal("layer 0\nS<\nlayer 2\nE>\n")


@pytest.mark.parametrize(
    ("rows", "printed"),
    [
        (drawn("X SF"), "XS* X X"),
        (drawn("█ AB"), "█A* █ █"),
        (drawn("% P."), "%P* % %"),
        (drawn("@-SE"), "@S*-@-@"),
        (drawn("1023"), "#S*.#.#"),
        (drawn("* SE"), "#S*.#.#"),
        (drawn("XOAB", ","), "#S*.#.#"),
    ],
)
def test_a_maze_prints_in_its_own_symbols_where_it_can(rows, printed):
    reading = read(file(rows))
    shown = render(reading.maze, reading.symbols, [8, 9])
    assert shown.split("\n")[1] == printed
    assert opened(shown) == MAZE


def test_the_solver_never_looks_like_a_wall():
    reading = read("--@\n@--")
    assert render(reading.maze, reading.symbols, [0, 1], current=4) == "S*#\n#@E"


def test_the_note_says_how_it_was_read():
    assert read(file(drawn("X SE"))).note == "6 × 7, wall X, start (1,1), goal (4,5)"
    assert read("###.#\n....#\n#####").note.endswith("goal (1,0) (the two gaps in the border)")


def test_a_header_key_of_two_words_is_kept():
    header = read("rival: dfs\nRival speed: 2\n####\n#SE#\n####\n").maze.header
    assert header == {"rival": "dfs", "rival-speed": "2"}
