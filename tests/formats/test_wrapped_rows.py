"""Rows with something before or after them: on every line, or only on the first or the last."""

import random

import pytest

from game.formats import read
from game.maze import MazeError
from tests.formats.helpers import after_offers, opened, refusal
from tests.formats.test_spellings import LAYOUTS, random_rows

ROWS = ["#######", "#S..#.#", "###.#.#", "#E....#", "#######"]
MAZE = "/".join(ROWS)

EVERY_LINE = [
    *("+{row}", "- {row}", "• {row}", "% {row}", "-- {row}", "REM {row}", "'{row}", "... {row}"),
    *("{row}$", "{row}^M", "{row}\\n", "{row} \\", "{row};", "{row}  // row {at}"),
    "{row}  # row {at}",
    *("|{row}|", "| {row} |", "[{row}]", "({row})", "**{row}**", "`{row}`"),
    *("<p>{row}</p>", "<div>{row}</div>", "10:15:0{at} INFO  {row}"),
    *("{at:02} {row}", "{at}) {row}", "{at}:{row}", "{later:4}  {row}", "{letter} {row}"),
    *("{row} {at}", "{at} {row} {at}", "{row} | {at}"),
    *('print("{row}")', 'cout << "{row}" << endl;', 'row{at} = "{row}"', '{at}0 DATA "{row}"'),
]


def drawn(symbols, rows=ROWS):
    return [row.translate(str.maketrans("#.SE", symbols)) for row in rows]


def wrapped(form, rows):
    return "\n".join(
        form.format(row=row, at=at, later=at + 98, letter=chr(ord("A") + at))
        for at, row in enumerate(rows)
    )


@pytest.mark.parametrize("symbols", ["#.SE", "# SE", "1023"])
@pytest.mark.parametrize("form", EVERY_LINE)
def test_what_every_line_has_is_no_cell(form, symbols):
    assert opened(wrapped(form, drawn(symbols))) == MAZE


@pytest.mark.parametrize("form", EVERY_LINE)
def test_an_open_maze_keeps_its_edges_between_margins(form):
    for seed in range(20):
        rows = random_rows(random.Random(seed))
        assert opened(wrapped(form, rows)) == "/".join(rows)


@pytest.mark.parametrize(
    ("data", "maze"),
    [
        ("~S.#.\n~.#..\n~..#E\nA maze of mine", "~S.#./~.#../~..#E"),
        ("S.#.E\n..#.E\n#...E\nA maze of mine", "S.#.E/..#.E/#...E"),
        ("#S...\n#....\n#...E\nA maze of mine", "#S.../#..../#...E"),
        ("*S* E\n*   *\n*  *\n    **", "#S#.E./#...#./#..#../....##"),
        ("*S##\n*###\n*E##", ".S##/.###/.E##"),
        ("3 5\n1 0 0 0 0\n2 0 0 0 1\n3 0 0 0 0", "#..../S...#/E...."),
    ],
)
def test_an_edge_column_of_one_kind_of_cell_is_no_margin(data, maze):
    assert opened(data) == maze


def test_a_list_of_places_is_no_maze_behind_a_margin():
    maze = read("gem 0,1\ngem 1,0\ngem 2,1\n\nS..X\n.X..\n...E").maze
    assert maze.header == {"gems": "0,1; 1,0; 2,1"}


def test_a_column_of_an_unknown_letter_is_asked_about():
    assert "W on line 1" in refusal("WS.#.\nW.#..\nW..#E")


@pytest.mark.parametrize("mark", ["#", "//", "--", " *"])
def test_a_comment_may_have_words_above_its_maze(mark):
    lines = ["For example:", "", *("  " + row for row in drawn("# SE")), "", "That is all."]
    assert opened("\n".join(f"{mark} {line}".rstrip() for line in lines)) == MAZE


OPEN = ["S  # ", " #   ", "   # ", "##   ", "   #E"]


@pytest.mark.parametrize("wall", "#X")
@pytest.mark.parametrize(
    ("above", "mark", "below"),
    [
        ("", "# ", ""),
        ("/**", " * ", " */"),
        ("//", "// ", "//"),
        ("On Monday you wrote:\n> Use this maze:\n>", "> ", ""),
        ("", ">> ", ""),
    ],
)
def test_an_open_maze_in_a_comment_or_a_reply(above, mark, below, wall):
    rows = [mark + row.replace("#", wall) for row in OPEN]
    assert opened("\n".join([above, *rows, below])) == "/".join(OPEN).replace(" ", ".")


@pytest.mark.parametrize("form", ["{row};", "{row}$", "{row}  // row {at}", "# ------\n{row}"])
def test_a_left_wall_among_spaced_cells_is_no_comments_mark(form):
    rows = [" ".join(row) for row in ROWS]
    data = form.format(row="\n".join(rows)) if "\n" in form else wrapped(form, rows)
    assert opened(data) == MAZE


def test_star_walls_in_a_comment_are_no_route():
    data = "\n".join("# " + row.replace("#", "*") for row in OPEN)
    assert opened(data) == "/".join(OPEN).replace(" ", ".")


@pytest.mark.parametrize("layout", ["framed", "latex"])
def test_a_narrow_table_keeps_its_side_walls(layout):
    rows = ["###", "#S#", "#.#", "#E#", "###"]
    assert opened("\n".join(LAYOUTS[layout](rows))) == "/".join(rows)


@pytest.mark.parametrize("form", ["{row}", "{row}$", "{later:6}\t{row}"])
def test_one_blank_edge_column_of_an_open_maze_is_asked_about(form):
    rows = [" S  #", " #   ", "   # ", "   #E"]
    assert "a blank column at its edge" in refusal(wrapped(form, rows))


def test_row_labels_that_grow_keep_the_rows_in_line():
    rows = [" S  ## ", "  # #  ", "   ####", "       ", " ##   E"]
    data = "\n".join(f"Row {at}: {row}" for at, row in enumerate(rows, 6))
    assert after_offers(data) == "/".join(rows).replace(" ", ".")


def test_quotes_keep_a_blank_edge_column():
    rows = [" S      ", "  ## ## ", "  #     ", "     # E"]
    data = "maze = [\n" + "".join(f'    "{row}",\n' for row in rows) + "]"
    assert opened(data) == "/".join(rows).replace(" ", ".")


@pytest.mark.parametrize(
    "data",
    [
        "--- /dev/null\n+++ b/maze.txt\n@@ -0,0 +1,3 @@\n+*****\n+S   E\n+*****",
        ' "#####",\n "#S..#",\n-"#.###",\n+"###.#",\n "#E..#",\n "#####",',
    ],
)
def test_a_diff_is_named(data):
    assert "it is a diff" in refusal(data)


@pytest.mark.parametrize("form", ["# {row}", "// {row}", " * {row}", "{later:4}  {row}"])
@pytest.mark.parametrize(
    "rows",
    [
        ["+--+--+", "|S    |", "+--+  +", "|E    |", "+--+--+"],
        ["BD1553", "C5697A", "955696", "85556B", "C55556", "", "1,0", "4,4"],
        ["   _ _", "|_  | |", "| |_  |", "|_ _  |"],
    ],
)
def test_a_drawing_may_have_a_margin_too(rows, form):
    assert opened(wrapped(form, rows)) == opened("\n".join(rows))


def test_a_maze_in_a_comment_gives_way_to_the_real_one():
    old = "// 2 1 1 1 1\n// 0 0 0 1 1\n// 1 1 0 0 3\n"
    data = old + "int m[3][5] = {\n{2,0,0,0,1},\n{1,1,1,0,1},\n{3,0,0,0,1}};"
    assert opened(data) == "S...#/###.#/E...#"


@pytest.mark.parametrize(
    ("header", "form", "between"),
    [
        ("     [,1] [,2] [,3] [,4] [,5] [,6] [,7]", "[{later},]    {row}", "    "),
        (",Col 1,Col 2,Col 3,Col 4,Col 5,Col 6,Col 7", "Row {at},{row}", ","),
        ("   0  1  2  3  4  5  6", "{at}  {row}", "  "),
    ],
)
@pytest.mark.parametrize("symbols", ["#.SE", "1023"])
def test_tables_as_r_a_sheet_and_pandas_number_them(header, form, between, symbols):
    rows = [between.join(row) for row in drawn(symbols)]
    assert opened(f"{header}\n{wrapped(form, rows)}") == MAZE


@pytest.mark.parametrize(("before", "after"), [("```", "```"), ("let a = `", "`;"), ("`", "`")])
def test_backticks_may_touch_the_rows(before, after):
    assert opened(before + "..#..\n.#S..\n...#.\n#..E.\n..#.." + after) == (
        "..#../.#S../...#./#..E./..#.."
    )


@pytest.mark.parametrize("layout", ["plain", "spaced"])
@pytest.mark.parametrize(
    "form", ['R"({}', "<td>{}", "Input {}", 'print("{}', "{}user@pc:~$", "{} EOF", "{} Output: 5"]
)
def test_an_edge_row_with_something_attached_is_never_dropped(layout, form):
    refused = 0
    for seed in range(60):
        rows = random_rows(random.Random(seed))
        data = form.format("\n".join(LAYOUTS[layout](rows)))
        found = after_offers(data)
        refused += found is None
        assert found in (None, "/".join(rows)), data
    assert refused <= 6


@pytest.mark.parametrize("at", [0, -1])
def test_a_word_typed_into_an_outer_wall_is_named(at):
    rows = list(ROWS)
    rows[at] = "###(here)####"
    assert f"line {at % len(rows) + 1}" in refusal("\n".join(rows))


@pytest.mark.parametrize("size", [4, 8])
def test_floor_that_an_editor_saved_as_tabs(size):
    rows = ["#" * 17, "#S      #       #", "#   #   #   #   #", "#   #          E#", "#" * 17]
    pieces = ([row[at : at + size] for at in range(0, 17, size)] for row in rows)
    tabbed = ["".join(p.rstrip() + "\t" if p.endswith("  ") else p for p in row) for row in pieces]
    assert opened("\n".join(tabbed)) == "/".join(rows).replace(" ", ".")


@pytest.mark.parametrize("between", ["  ", "   ", "    "])
def test_cells_may_stand_further_apart(between):
    assert opened("\n".join(between.join(row) for row in drawn("# SE"))) == MAZE


def test_a_row_that_was_broken_in_two_is_named():
    rows = drawn("# SE")
    rows[2:3] = rows[2][:3], rows[2][3:]
    assert "line 3 and the next make one row" in refusal("\n".join(rows))


def test_rows_that_a_mail_wrapped_are_refused():
    rows = ["#" * 91, "#S" + " #" * 44 + "#", "#" + "  #" * 30, "#E" + " " * 88 + "#", "#" * 91]
    data = "\n".join(part for row in rows for part in (row[:76], row[76:]))
    assert after_offers(data) is None


def test_escapes_of_markdown_and_html():
    assert opened("\n".join("\\" + row for row in ROWS)) == MAZE
    assert opened("\n".join(drawn("# SE")).replace(" ", "&nbsp;")) == MAZE


def test_a_first_row_that_lost_its_indent_among_spaced_cells():
    rows = [" ".join(row) for row in drawn("# SE")]
    assert opened("\n    ".join(rows)) == MAZE


def test_a_maze_and_its_solution_with_arrows_between():
    data = "\n".join(f"{row}  -> {row.replace('.', '*')}" for row in ROWS)
    with pytest.raises(MazeError, match="2 grids"):
        read(data)
    assert after_offers(data) == MAZE


def test_row_letters_beside_empty_cells_are_no_maze():
    assert "there is no maze" in refusal("A ,\nB ,\nC ,\nD ,\n")
