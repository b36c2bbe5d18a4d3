"""Random mazes, spelled in every way and damaged too, read back as themselves or are refused."""

import json
import random

import pytest

from game.formats import read
from game.maze import MazeError
from tests.formats.helpers import after_offers, picture


def random_rows(rng):
    """Open-edged more often than not, and often with a whole row or column of floor."""
    height, width = rng.randint(3, 8), rng.randint(4, 9)
    share = rng.choice([0.25, 0.4])
    cells = [["#" if rng.random() < share else "." for _ in range(width)] for _ in range(height)]
    if rng.random() < 0.4:
        cells[rng.randrange(height)] = ["."] * width
    # Two walls side by side: else a floor of spaces looks just like spaces between the cells.
    row, col = rng.randrange(height), rng.randrange(width - 1)
    cells[row][col : col + 2] = "##"
    places = [(r, c) for r in range(height) for c in range(width) if r != row]
    for end, (r, c) in zip("SE", rng.sample(places, 2), strict=True):
        cells[r][c] = end
    rows = ["".join(row) for row in cells]
    if rng.random() < 0.25:
        return ["#" * (width + 2), *(f"#{row}#" for row in rows), "#" * (width + 2)]
    return rows


LAYOUTS = {
    "plain": lambda rows: rows,
    "spaced": lambda rows: [" ".join(row) for row in rows],
    "csv": lambda rows: [",".join(cell.strip() for cell in row) for row in rows],
    "semicolons": lambda rows: [";".join(row) for row in rows],
    "tabs": lambda rows: ["\t".join(cell.strip() for cell in row) for row in rows],
    "quoted": lambda rows: [",".join(f'"{cell}"' for cell in row) for row in rows],
    "strings": lambda rows: ["maze = [", *(f"    “{row}”," for row in rows), "]"],
    "lists": lambda rows: [json.dumps([list(row) for row in rows])],
    "markdown": lambda rows: [
        f"| {' | '.join(rows[0])} |\n|{'---|' * len(rows[0])}",
        *(f"| {' | '.join(row)} |" for row in rows[1:]),
    ],
    "bars": lambda rows: ["|".join(row) for row in rows],
    "framed": lambda rows: [f"| {' | '.join(row)} |" for row in rows],
    "latex": lambda rows: [" & ".join(row).replace("#", r"\#") + r" \\" for row in rows],
}
NOTES = ["Maze 1", "// by me", "```", "title: Mine", "S = start, E = end", "Good luck!"]


def spelled(rng, rows, layout):
    """The lines of a file, and where its rows begin and end among them."""
    symbols = rng.choice("#X█%1▓") + rng.choice(".   _O-0") + rng.choice(["SE", "SG", "AB", "23"])
    lines = LAYOUTS[layout]([row.translate(str.maketrans("#.SE", symbols)) for row in rows])
    above = [rng.choice(NOTES)] if rng.random() < 0.3 else []
    if rng.random() < 0.3:
        above.append(f"{len(rows)} {len(rows[0])}")
    below = [rng.choice(NOTES)] if rng.random() < 0.3 else []
    return [*above, *lines, *below], range(len(above), len(above) + len(lines))


def outcome(lines, rng):
    try:
        return picture(read(rng.choice(["\n", "\r\n"]).join([*lines, ""])).maze)
    except MazeError:
        return None


def without_margin(maze):
    """Less the blank rows and columns at its edges, which text can't always tell from an indent."""
    rows = maze.split("/")
    for _ in range(4):
        while set(rows[0]) == {"."}:
            del rows[0]
        rows = ["".join(column) for column in zip(*rows[::-1], strict=True)]
    return rows


def is_same(found, rows, exactly):
    maze = "/".join(rows)
    return found == maze or (not exactly and without_margin(found) == without_margin(maze))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_spelling_reads_back(layout):
    refused = 0
    for seed in range(1000, 1150):
        rng = random.Random(seed)
        rows = random_rows(rng)
        lines, _ = spelled(rng, rows, layout)
        found = outcome(lines, rng)
        refused += found is None
        assert found is None or is_same(
            found, rows, layout not in ("plain", "spaced", "strings")
        ), "\n".join(lines)
    assert refused <= 6


@pytest.mark.parametrize(
    ("layout", "tail"), [("plain", " "), ("plain", "\t"), ("plain", "\n"), ("csv", ",")]
)
def test_a_tail_on_every_line_keeps_a_row_of_floor(layout, tail):
    rows = ["XXXXX", "S X E", "     ", "XXXXX"]
    found = after_offers("\n".join(line + tail for line in LAYOUTS[layout](rows)))
    assert is_same(found, ["#####", "S.#.E", ".....", "#####"], exactly=False)


DAMAGE = {
    "label": lambda line: "Input: " + line,
    "remark": lambda line: line + "  <- look here",
    "comment": lambda line: line + " // top row",
    "key": lambda line: line + "    # = wall",
    "typo": lambda line: "?" + line[1:],
    "ellipsis": lambda line: line.replace("...", "…"),
    "hard spaces": lambda line: line.replace(" ", "\xa0"),
}


def damaged(rng, layout, damage, blank):
    """A maze's rows, and its file with one row damaged, unless that has only `blank` characters."""
    rows = random_rows(rng)
    lines, places = spelled(rng, rows, layout)
    at = rng.choice([places[0], places[-1], rng.choice(places)])
    if lines[at].strip(blank):
        lines[at] = DAMAGE[damage](lines[at])
    return rows, lines


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("layout", ["plain", "spaced", "csv", "quoted", "framed"])
def test_a_damaged_row_never_gives_another_maze(layout, damage):
    for seed in range(5000, 5150):
        rng = random.Random(seed)
        rows, lines = damaged(rng, layout, damage, blank=" ,")
        found = outcome(lines, rng)
        assert found is None or is_same(found, rows, False), "\n".join(lines)


@pytest.mark.parametrize("damage", ["label", "remark", "comment"])
@pytest.mark.parametrize("layout", ["plain", "spaced", "csv", "quoted", "framed"])
def test_words_beside_a_row_open_by_the_offers(layout, damage):
    refused = 0
    for seed in range(6000, 6100):
        rng = random.Random(seed)
        rows, lines = damaged(rng, layout, damage, blank=' ,|"')
        found = after_offers("\n".join(lines))
        refused += found is None
        assert found is None or is_same(found, rows, False), "\n".join(lines)
    assert refused <= 15


@pytest.mark.parametrize("layout", ["plain", "spaced", "csv"])
def test_a_remark_among_the_rows_never_gives_another_maze(layout):
    """Not even if the option that is offered is pasted."""
    for seed in range(7000, 7150):
        rng = random.Random(seed)
        rows = random_rows(rng)
        lines, places = spelled(rng, rows, layout)
        lines.insert(rng.choice(places[1:]), "a remark here")
        found = after_offers("\n".join(lines))
        assert found is None or is_same(found, rows, False), "\n".join(lines)


@pytest.mark.parametrize("layout", ["plain", "csv"])
@pytest.mark.parametrize("note", ["#" * 20, "*****", "~~~", "S -> E", "Page 2", "1."])
def test_a_note_like_a_row_never_gives_another_maze(layout, note):
    for seed in range(8000, 8040):
        rng = random.Random(seed)
        rows = random_rows(rng)
        lines, places = spelled(rng, rows, layout)
        lines.insert(rng.choice([places[0], places[-1] + 1]), note)
        found = outcome(lines, rng)
        assert found is None or is_same(found, rows, False), "\n".join(lines)


def test_collapsed_spaces_never_give_another_maze():
    for seed in range(200):
        rng = random.Random(seed)
        inner = [row.replace(".", " ") for row in random_rows(rng)]
        rows = [
            "#" * (len(inner[0]) + 2),
            *(f"#{row}#" for row in inner),
            "#" * (len(inner[0]) + 2),
        ]
        found = outcome([" ".join(row.split()) for row in rows], rng)
        assert found in (None, "/".join(rows).replace(" ", "."))


@pytest.mark.parametrize(
    "rows",
    [
        ["     ", "██ ██", "ES  █", "█████", "█ █  "],  # a row beyond a wall is no decoration
        ["  %  ", " %%% ", " %% E", " %%% ", "% %  ", "     ", " S%  "],
        [" E      ", "        ", "    SX X", "        ", "  XXX  X"],  # not double-spaced
        ["X     E", "       ", "S   X  ", "       ", "X   XX "],
        [" ES  ", "▓▓   ", "     "],  # no space stands between two cells
    ],
)
def test_a_sparse_open_maze_keeps_every_row(rows):
    drawn = [row.translate(str.maketrans("█%X▓ ", "####.")) for row in rows]
    assert is_same(after_offers("\n".join([*rows, ""])), drawn, exactly=False)


@pytest.mark.parametrize(
    ("data", "maze"),
    [
        ("#,,,#\n,S,E,\n,,,\n#,#,,#\n\n##########", "#..#/.SE./..../##.#"),
        ("3 5\n,,,,\n,#,,#,\n#,S,E,#,\n#", "...../.#.#./#SE#."),
        (",1,1,,1\nE,,,1,\n,1,1,,1\n,1,1,S,1\n1,1,1,1,", ".##.#/E..#./.##.#/.##S#/####."),
        ("1;1;;;\n;;E;;S\n1;1;;;", "##.../..E.S/##..."),
        ("# 6 7\n..#S\nE#..\n....", "..#S/E#../...."),
        ("XXXX\nXXXXX\nXS.EX\nX...X\nXXXXX", "#####/#S.E#/#...#/#####"),
        ("X,S,,\n,,E,X\nX,,,\na remark here\nX,X,,", "#S../..E#/#.../##.."),
    ],
)
def test_an_odd_line_at_the_edge_costs_no_other_row(data, maze):
    assert after_offers(data) == maze


def test_a_title_of_end_letters_is_not_the_maze():
    lines = ["SEE", "  1 1  ", "    1 1", "  2 3  ", "  1 1  "]
    assert outcome(lines, random.Random(0)) in (None, ".##./..##/.SE./.##.")


@pytest.mark.parametrize(
    "lines",
    [
        ["XXOOXOO  <- look here", "OOOSEOO", "OOOOOOO"],
        ["  11  <- look here", "    ", "  2 ", "   3"],
        ["?XOO", "OOOO", "OSGO"],
        ["?▓,,", ",,,", "▓,▓,▓,▓", "▓,,,G", "▓,S,▓,▓"],
    ],
)
def test_a_damaged_row_unlike_the_others_is_not_dropped(lines):
    assert outcome(lines, random.Random(0)) is None


@pytest.mark.parametrize("layout", LAYOUTS)
def test_an_edge_row_of_mud_is_no_underline(layout):
    rows = ["~~~~~", "S.#.E", ".##.."]
    assert outcome(LAYOUTS[layout](rows), random.Random(0)) == "/".join(rows)


@pytest.mark.parametrize("layout", ["bars", "framed", "markdown", "latex"])
def test_a_table_keeps_its_empty_edge_columns(layout):
    rows = ["  #  ", " S#E ", "  #  "]
    assert outcome(LAYOUTS[layout](rows), random.Random(0)) == "..#../.S#E./..#.."


def test_a_row_of_dashes_is_not_dropped_as_a_tables_rule():
    data = "\n".join(LAYOUTS["framed"](["S#-E", "----", "-##-"]))
    with pytest.raises(MazeError, match="line 2 may be a row of floor"):
        read(data)
    assert after_offers(data) == "S#.E/..../.##."
    assert after_offers(data.replace("| - | - | - | - |", "|-|-|-|-|")) == "S#.E/.##."


def test_a_labelled_row_is_seen_by_any_floor():
    with pytest.raises(MazeError, match="line 1"):
        read("Input: % % - -\n% B % A\n- - - -\n")


def test_a_sheet_of_three_columns_loses_its_letters():
    assert picture(read("A,B,C\nS,.,#\n#,.,#\n#,.,E\n").maze) == "S.#/#.#/#.E"


def test_digits_are_offered_as_costs_first():
    with pytest.raises(MazeError, match=r"add the line `costs: digits`.*--legend"):
        read("#######\n#S.95.#\n#.###.#\n#..7.E#\n#######\n")
