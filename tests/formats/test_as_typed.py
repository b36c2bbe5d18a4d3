"""Files as students copy them from handouts, forums and programs."""

import pytest

from game.formats import ReadOptions, load, read
from game.formats.ambiguity import WhichWall
from game.maze import MazeError
from tests.formats.helpers import after_offers, offered, opened, picture, refusal

ROWS = ["#######", "#S    #", "##### #", "#E    #", "#######"]
MAZE = "#######/#S....#/#####.#/#E....#/#######"
TEXT = "\n".join(ROWS)
LAYERS = "layer 0/#S.#/####/layer 1/#..#/#E.#"
OPEN = "S..#./.#.#./.#.../...#E"
BARE = TEXT.replace("S", " ").replace("E", " ")


@pytest.mark.parametrize("margin", ["{} ", "{}\t", "{:3}: ", "{}| ", "> ", "// "])
@pytest.mark.parametrize(("first", "ruler"), [(1, ""), (0, "  0123456\n")])
def test_a_margin_before_each_row_is_no_part_of_the_maze(margin, first, ruler):
    rows = [margin.format(number) + row for number, row in enumerate(ROWS, first)]
    assert opened(ruler + "\n".join(rows)) == MAZE


@pytest.mark.parametrize(
    "notes",
    [
        "S 1 1\nE 3 1",
        "start_row = 1\nstart_col = 1\nend_row = 3\nend_col = 1",
        "int startX = 1;\nint startY = 1;\nint goalX = 1;\nint goalY = 3;",
        "Start row: 1\nStart column: 1\nExit row: 3\nExit column: 1",
    ],
)
def test_ends_by_letter_or_by_axis(notes):
    maze = read(f"{notes}\n{BARE}").maze
    assert (picture(maze), dict(maze.header)) == (MAZE, {})


@pytest.mark.parametrize(
    ("data", "maze"),
    [
        (f"{BARE}\nThe robot starts at (1,1) and must reach (3,1).", MAZE),
        (f"start (1-based): 2,2\ngoal (1-based): 4,2\n{BARE}", MAZE),
        (f"Inicio: 1,1\nFin: 3,1\n{BARE}", MAZE),
        ("from (1,1) to (1,3)\n# ###\n#   #\n### #", "#.###/#S.E#/###.#"),
        (TEXT.replace("E", "S"), MAZE),
        (TEXT.translate(str.maketrans("# SE", "🧱⬜🐭🧀")), MAZE),
        ("#######\n#S.3.E#\n#.###.#\n#.....#\n#######", "#######/#S.#.E#/#.###.#/#.....#/#######"),
        (TEXT.replace("##### #", "##3## #"), MAZE),
        (TEXT.replace("##### #", "a remark\n##### #"), MAZE),
        ("#####\n#S..#\n###.#\n\n#...#\n#E###\n#####", "#####/#S..#/###.#/#...#/#E###/#####"),
        (f"{BARE}\nsteps = [(1, 0), (-1, 0)]\nprint(bfs(maze, (1, 1), (3, 1)))", MAZE),
        (f"Start at row 2, column 2. End at row 4, column 2. All count from 1.\n{BARE}", MAZE),
        ("SFFF\nFHFH\nFFFH\nHFFG", "S.../.#.#/...#/#..E"),
        ("101111\n101010\n101011\n111011", "S#..../.#.#.#/.#.#../...#.E"),
        (" S #\n ###\n E #", ".S.#/.###/.E.#"),
        ("S # \n####\n\n ## \n# E#\n ###", "S.#./####/..../.##./#.E#/.###"),
        ("Level 1:\n#S.#\n####\nLevel 2:\n#..#\n#E.#", "stairs: everywhere/" + LAYERS),
        ("#S.#\n####\n\n#..#\n#E.#", "stairs: everywhere/" + LAYERS),
        ("Level 1:\n#S<#\n####\nLevel 2:\n#.>#\n#E.#", "layer 0/#S<#/####/layer 1/#.>#/#E.#"),
        ("4\n1 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 1", "S###/..#./#.##/...E"),
    ],
)
def test_the_offers_lead_to_the_maze_that_was_meant(data, maze):
    assert after_offers(data) == maze


@pytest.mark.parametrize(
    ("key", "symbols"),
    [
        ("#define WALL 0\n#define OPEN 1", "0123"),
        ("enum { WALL, PATH, START, GOAL };", "0123"),
        ("Ones are open squares and zeros are walls.", "0123"),
        ("// 0 = path, 1 = wall, 2 = goal, 3 = start", "1032"),
        ("GOAL = 2\nSTART = 3", "1032"),
        ("X marks the path, O marks a wall", "OXSE"),
        ("E = entrance, S = exit", "#.ES"),
        ("E = entrance, X = exit", "#.EX"),
        ("Start at B and get to A.", "#.BA"),
        ("E: entrance\nS: exit", "#.ES"),
        ("wall: .", ".#SE"),
        ("Legend: # wall, E entrance, S stop", "#.ES"),
        ("Entrada (E) y salida (S).", "#.ES"),
        ("Key\n0 wall\n1 path", "0123"),
        ("| Symbol | Meaning |\n|---|---|\n| 0 | wall |\n| 1 | path |", "0123"),
        ("Walls are marked 0.", "0123"),
        ("// 1 means the cell is open", "0123"),
        ("W - wall, P - player, C - cheese", "W.PC"),
        ("E = entrada, S = saída", "#.ES"),
        ("E : entrée\nS : sortie", "#.ES"),
        ("1 indicates an open cell", "0123"),
        ("0 stands for a wall", "0123"),
        ("donde 0 es una pared y 1 es camino", "0123"),
        ("0 — стена, 1 — проход", "0123"),
        ("0表示墙，1表示路", "0123"),
    ],
)
def test_a_key_that_differs_from_the_usual_is_offered(key, symbols):
    data = f"{key}\n" + OPEN.replace("/", "\n").translate(str.maketrans("#.SE", symbols))
    assert "seems to say" in refusal(data, WhichWall)
    assert after_offers(data) == OPEN


@pytest.mark.parametrize(
    "note",
    [
        "0 = water, 1 = land",
        "0: seinä\n1: polku",
        "0은 벽, 1은 길",
        "0 duvar, 1 yol",
        "Selite: 1 on polku",
        "You may only step on 1s.",
        "def is_wall(r, c):\n    return maze[r][c] == 0",
    ],
)
def test_any_word_on_the_digits_is_heeded_where_only_ones_join_the_ends(note):
    data = f"{note}\n2 1 0\n0 1 0\n0 1 3"
    assert "only 1s lead from the start to the goal" in refusal(data, WhichWall)
    assert after_offers(data) == "S.#/#.#/#.E"


@pytest.mark.parametrize("note", ["", "Maze 1", "0 = open, 1 = wall", "seed: 1"])
def test_a_maze_of_digits_may_have_no_solution(note):
    assert opened(f"{note}\n2 1 0\n0 1 0\n0 1 3") == "S#./.#./.#E"


def test_a_key_in_unknown_words_is_quoted_where_either_digit_joins_the_ends():
    assert "`0 = water, 1 = land`" in refusal("0 = water, 1 = land\n2 1 1\n0 0 1\n0 0 3", WhichWall)


def test_stated_ends_on_ones_make_one_the_likelier_floor():
    assert after_offers("start: 0,1\ngoal: 2,1\n0 1 0 0\n0 1 1 1\n0 1 0 0") == "#S##/#.../#E##"


@pytest.mark.parametrize(
    "note",
    [
        "1 = pared, 0 = camino",
        "0 = no wall, 1 = wall",
        "Step 0: read\nStep 1: solve",
        "Maze 1 - easy",
        "dir = 0  # 0 = north, 1 = east",
    ],
)
def test_other_notes_on_the_digits_ask_nothing(note):
    assert opened(f"{note}\n2 0 1\n1 0 1\n1 0 3") == "S.#/#.#/#.E"


TWO_GAPS = "# ###\n#   #\n### #"
DOWNWARDS, UPWARDS = "#S###/#...#/###E#", "#E###/#...#/###S#"


@pytest.mark.parametrize(
    ("data", "maze"),
    [
        (f"Enter at the bottom\n{TWO_GAPS}", UPWARDS),
        (f"Enter at the top, leave at the bottom\n{TWO_GAPS}", DOWNWARDS),
        (f"{TWO_GAPS}\nThe exit is on the north side.", UPWARDS),
        (f"way out\n{TWO_GAPS}\n  way in", UPWARDS),
        (f"SALIDA\n{TWO_GAPS}\n ENTRADA", UPWARDS),
        (f" ↑\n{TWO_GAPS}\n   ↑", UPWARDS),
        (f"{TWO_GAPS}\n   ^ you are here", UPWARDS),
        (f"Help the mouse at the bottom find the cheese at the top!\n{TWO_GAPS}", UPWARDS),
        (f"OUT\n{TWO_GAPS}\n   IN", UPWARDS),
        (f" Exit\n{TWO_GAPS}\n   ^\n Start", UPWARDS),
        ("start: top right\ngoal: bottom left\n...\n#.#\n...", "..S/#.#/E.."),
        ("Go from the lower left to the upper right\n...\n#.#\n...", "..E/#.#/S.."),
        ("The top right is the start, the bottom left the goal\n...\n#.#\n...", "..S/#.#/E.."),
        ("start: southwest corner\ngoal: centre\n...\n#.#\n...", ".../#E#/S.."),
        ("Start in the bottom-right\n#####\n#E  #\n#   #\n#####", "#####/#E..#/#..S#/#####"),
    ],
)
def test_ends_in_words_are_offered_where_the_words_put_them(data, maze):
    assert "not as a row and a column" in refusal(data)
    assert after_offers(data) == maze


@pytest.mark.parametrize(
    ("above", "below"),
    [
        ("IN", "   OUT"),
        (" Start\n v", " Finish"),
        (" ↓", "   ↓"),
        ("Enter the size: 3", ""),
        ("// try down first, then right; go back at a dead end", ""),
        ("def bfs(maze, start, goal):\n    queue.popleft()  # from the left end", ""),
        ("Rows are read from left to right", ""),
    ],
)
def test_labels_at_the_usual_openings_are_no_rows(above, below):
    assert opened(f"{above}\n{TWO_GAPS}\n{below}") == DOWNWARDS


@pytest.mark.parametrize(
    ("left", "right", "ends"),
    [
        ("IN -> ", " -> OUT", "SE"),
        ("Exit ", " Entrance", "ES"),
        ("<- ", " <-", "ES"),
        ("→", "→", "SE"),
    ],
)
def test_labels_beside_the_side_openings_are_the_ends(left, right, ends):
    wall = " " * len(left) + "#####"
    data = f"{wall}\n{left}    #\n{wall[:-5]}### #\n{wall[:-5]}#    {right}\n{wall}"
    maze = f"#####/{ends[0]}...#/###.#/#...{ends[1]}/#####"
    assert opened(data) == opened(data.replace("\n", " \n") + " ") == maze


def test_a_label_does_not_add_to_marked_ends():
    assert opened("#####\n#S   <- start\n#  E#\n#####") == "#####/#S.../#..E#/#####"


def test_a_word_among_the_cells_is_not_offered_as_symbols():
    data = "   # ###\nIN     #\n   ### #"
    assert after_offers(data) is None
    assert "IN" in refusal(data)


@pytest.mark.parametrize(
    ("data", "maze"),
    [
        ("1,0,E,,0,wall\n1,0,1,,1,path\n1,1,1,,S,start\nS,0,0,,,", ".#E/.#./.../S##"),
        ("1,1,1,1,,Key\n1,S,0,1,,1 = wall\n1,0,E,1,,\n1,1,1,1,,", "####/#S.#/#.E#/####"),
        ("S,#,E,,Key\n,#,,,# = wall\n,#,,,\n,,,,", "S#E/.#./.#./..."),
        ("#####    Key\n#S..#    # wall\n#..E#    . path\n#####", "#####/#S..#/#..E#/#####"),
        ("####  // row 0\n#S.#  // row 1\n#.E#  // row 2\n####  // row 3", "####/#S.#/#.E#/####"),
        ("# ###  <- exit\n#   #\n### #", "#E###/#...#/###S#"),
        ("       # // top row\n#      #\n S ## E ", ".......#/#......#/.S.##.E."),
        ("| Maze |\n| S | # | . |\n| . | # | . |\n| . | . | E |", "S#./.#./..E"),
        ("1,0,E\n1,0,1\nS,1,1\n,,\n0,wall,\n1,path,", ".#E/.#./S.."),
        ("#\n#  # \n S## \n  E  ", "#..#./.S##./..E.."),
    ],
)
def test_a_key_or_a_remark_by_the_rows_is_no_part_of_them(data, maze):
    assert after_offers(data) == maze


@pytest.mark.parametrize(
    "data",
    [
        "2-0-1\n1-0-1\n1-0-3",
        "M = [2 0 1; 1 0 1; 1 0 3];",
        "M = [2, 0, 1;\n     1, 0, 1;\n     1, 0, 3];",
        "Start,,X\nX,,X\nX,,End",
        "start,path,wall\nwall,path,wall\nwall,path,end",
        "Key: wall, open, exit\nStart;Open;Wall\nWall;Open;Wall\nWall;Open;Exit",
        "-  -  -\nS  0  1\n1  0  1\n1  0  E\n-  -  -",
    ],
)
def test_other_ways_to_set_out_cells(data):
    assert opened(data) == "S.#/#.#/#.E"


def test_true_and_false_are_symbols_like_any_other():
    data = "m = [[False, True, True],\n[False, False, True],\n[True, False, False]]"
    assert refusal(data, WhichWall).endswith("--legend wall=true")
    assert after_offers(data) == "S##/..#/#.E"
    assert opened(data, legend="wall=false", start=(0, 1), goal=(2, 0)) == "#S./##./E##"


@pytest.mark.parametrize(
    ("data", "maze"),
    [
        (" S   E\n# ### #\n#     #\n#######", "#S###E#/#.###.#/#.....#/#######"),
        (" S\n# ###\n#   #\n#     E\n#####", "#S#####/#.#####/#...###/#.....E/#######"),
        (" ####\nS    E\n #  #\n ####", "######/S....E/##..##/######"),
    ],
)
def test_ends_outside_the_wall_are_not_joined_round_it(data, maze):
    assert opened(data) == maze


def test_a_box_in_an_open_field_keeps_the_field():
    assert opened("S    \n # # \n # # \n # #E") == "S..../.#.#./.#.#./.#.#E"


@pytest.mark.parametrize(
    "notes", ["Start: C1\nEnd: A2", "int sx = 0, sy = 2; // start\nint ex = 1, ey = 0; // end"]
)
def test_ends_in_a_sheets_names_or_in_variables_are_offered(notes):
    assert after_offers(f"{notes}\n....\n.#..\n..#.\n....") == "..S./E#../..#./...."


def test_ends_under_a_sheet_are_no_row():
    assert opened(",X,,\n,X,X,\n,,,\nstart,0,0,\nend,0,3,") == "S#.E/.##./...."


def test_bare_numbers_under_a_maze_are_offered_as_its_ends():
    assert after_offers(f"{BARE}\n1 1\n3 1") == MAZE


def test_line_drawings_side_by_side():
    left, right = ["+  +--+", "|     |", "+--+  +"], ["+--+  +", "|     |", "+  +--+"]
    assert "2 grids, side by side" in refusal(data := beside(left, right, "     "))
    assert opened(data, index=2) == "###S#/#...#/#E###"


def test_a_row_of_empty_cells_above_a_key_opens_no_way_round():
    data = "S;1;\n;1;E\n;;\n1 = Wand;;"
    assert "may be a gap or a row of floor" in refusal(data)
    assert after_offers(data) == "S#./.#E"


@pytest.mark.parametrize(
    "data",
    [
        "+----+----+----+\n| c0 | c1 | c2 |\n".replace("c", "Col ")
        + "+----+----+----+\n| S | 0 | 1 |\n| 1 | 0 | 1 |\n| 1 | 0 | E |\n+----+----+----+",
        "| | 0 | 1 | 2 |\n|---|---|---|---|\n| **0** | S | . | # |\n| **1** | # | . | # |\n"
        "| **2** | # | . | E |",
        "Row 1: S 0 1\nRow 2: 1 0 1\nRow 3: 1 0 E",
    ],
)
def test_the_headings_of_a_table_are_no_cells(data):
    assert opened(data) == "S.#/#.#/#.E"


def beside(left, right, gap):
    return "\n".join(gap.join(rows) for rows in zip(left, right, strict=True))


@pytest.mark.parametrize("gap", [" ", "    ", "\t", "  |  ", "  =>  "])
@pytest.mark.parametrize("floor", ". ")
def test_mazes_side_by_side_are_asked_about(gap, floor):
    left = [row.replace(" ", floor) for row in ROWS]
    data = f"fog: 2\n{beside(left, left[::-1], gap)}\ngems: 1,3"
    assert "2 grids, side by side from line 2" in refusal(data)
    second = read(data, options=ReadOptions(index=2)).maze
    assert picture(second) == "/".join(MAZE.split("/")[::-1])
    assert dict(second.header) == {"fog": "2", "gems": "1,3"}
    assert after_offers(data) == MAZE


@pytest.mark.parametrize(("between", "gap"), [("", "  "), (" ", "    "), (",", ",,")])
def test_floors_side_by_side_are_offered_as_layers(between, gap):
    floors = (
        [between.join(row) for row in rows.split()] for rows in ("201 101 100", "001 101 103")
    )
    layers = "stairs: everywhere/layer 0/S.#/#.#/#../layer 1/..#/#.#/#.E"
    assert after_offers(beside(*floors, gap)) == layers


def test_a_corridor_between_two_halves_is_no_gap():
    assert opened("### ###\n#S   E#\n### ###") == "###.###/#S...E#/###.###"
    assert opened("### ###\n#S# #E#\n### ###", size=(3, 7)) == "###.###/#S#.#E#/###.###"


def test_a_key_may_add_a_kind_of_wall():
    assert after_offers("* = trap\n#####\n#S*E#\n#####") == "#####/#S#E#/#####"


@pytest.mark.parametrize("code", ["start = 0\nend = 1", "free = 1\nWALL = 1", "path = [0, 1]"])
def test_a_variable_is_no_key(code):
    assert opened(f"{code}\nm = [[2, 0, 1], [1, 0, 0], [1, 1, 3]]") == "S.#/#../##E"


@pytest.mark.parametrize(
    "notes",
    [
        "start = (2, 0)  # (x, y)\nend = (0, 1)  # (x, y)",
        "Positions are (column, row).\nStart: (2, 0)\nGoal: (0, 1)",
        "Rows and columns are numbered from 1.\nStart: (1, 3)\nGoal: (2, 1)",
        "Start: (1, 3)  (1-indexed)\nGoal: (2, 1)",
        "# start = (0, 0)\nstart = (0, 2)\nend = (1, 0)",
    ],
)
def test_ends_that_are_counted_another_way_are_offered(notes):
    data = f"{notes}\n....\n.#..\n..#.\n...."
    refusal(data)
    assert after_offers(data) == "..S./E#../..#./...."


@pytest.mark.parametrize(
    "code",
    [
        "start = (1, 1)\ngoal = (3, 1)\ndef bfs(maze, start, goal):\n    print('Goal:', goal)",
        "int startRow = 1, startCol = 1;\nint endRow = 3, endCol = 1;",
        "start_x, start_y = 1, 1\nend_x, end_y = 1, 3",
        "int start[2] = {1, 1};\nint[] end = new int[]{3, 1};",
        "auto src = make_pair(1, 1);\nauto dst = make_pair(3, 1);",
    ],
)
def test_ends_as_programs_declare_them(code):
    assert opened(f"{BARE}\n{code}") == MAZE


@pytest.mark.parametrize(
    "goal",
    [
        "goal = (rows - 1, cols - 1)",
        "goal = (ROWS - 2, COLS - 2)",
        "goal = (0, 2)\ngoal = (3, 3)",
        "end_x = 3\nend_y = 2\n# x is the row",
    ],
)
def test_a_goal_that_a_program_leaves_in_doubt_is_asked_for(goal):
    message = refusal(f"....\n....\n#...\n....\nstart = (0, 0)\n{goal}")
    assert offered(message).goal == ((3, 2) if "end_x" in goal else (3, 3))


def test_a_variable_that_begins_at_zero_does_not_move_a_marked_end():
    assert opened(f"{TEXT}\nint startRow = 0, startCol = 0;") == MAZE


def test_an_empty_table_beside_the_maze_is_no_part_of_it():
    maze, visits = "[[2, 0, 1], [1, 0, 0], [1, 1, 3]]", str([[0, 0, 0]] * 3)
    assert opened(f"maze = {maze}\nvisited = {visits}") == "S.#/#../##E"


def test_a_loop_over_x_and_y_says_nothing_about_the_ends():
    assert opened("start = (0, 2)\nend = (1, 0)\nseen.add((x, y))\n...\n.#.") == "..S/E#."


def test_ends_on_a_border_of_zeros_say_that_it_is_floor():
    grid = "0 0 0 0\n0 1 0 0\n0 0 0 0\n0 0 0 0\n"
    assert opened(grid + "start: 0,0\ngoal: 3,3") == after_offers(grid) == "S.../.#../..../...E"


@pytest.mark.parametrize(
    "data",
    [
        "| | | |\n|-|-|-|\n|S|#| |\n| |#|E|",
        "My maze,,\n,,\nS,X,\n,X,E",
    ],
)
def test_an_empty_header_opens_no_way_round(data):
    assert "may be a header or a row of floor" in refusal(data)
    assert after_offers(data) == "S#./.#E"


@pytest.mark.parametrize(
    "row", ["> {row}", "Row {n}: {row}", "{n} {row}", "{row}<br>", '  - "{row}"']
)
def test_an_open_maze_from_a_forum_or_a_settings_file(row):
    rows = [row.format(row=text, n=n) for n, text in enumerate(OPEN.split("/"))]
    assert opened("\n".join(["What I have:", *rows])) == OPEN


@pytest.mark.parametrize(
    ("top", "row", "between"),
    [
        ("+---+---+---+", "| {} |\n+---+---+---+", " | "),
        ("-------", "|{}|\n-------", "|"),
        ("", "{}", "|"),
        ("\\begin{tabular}{|c|c|c|}", "{} \\\\ \\hline", " & "),
    ],
)
def test_a_table_with_bars_between_all_its_cells(top, row, between):
    rows = [row.format(between.join(cells)) for cells in ("S X", "   ", "X E")]
    assert opened("\n".join([top, *rows])) == "S.#/.../#.E"


def test_a_framed_title_is_no_maze():
    assert opened(f"{'#' * 16}\n# Assignment 3 #\n{'#' * 16}\n\n{TEXT}") == MAZE


def test_a_typo_is_offered_as_either_kind():
    assert refusal("#####\n#S?E#\n#####").endswith(
        '--legend "wall=#,wall=?" or, more likely, --legend "floor=?"'
    )


def test_a_size_settles_a_title_among_the_rows():
    data = "5x5*o\n* ***\n*   *\n*** *"
    options = offered(refusal(data, legend="wall=*"))
    assert opened(data, legend="wall=*", size=options.size) == "#S###/#...#/###E#"


@pytest.mark.parametrize(
    ("data", "size", "cause"),
    [
        (TEXT, (4, 7), "--size says 4 rows, and there are 5"),
        (TEXT, (5000, 5000), "past the limit"),
        ("+--+--+\n|S  E |\n+--+--+", (1, 2), "it is 3 × 5, so leave out --size"),
    ],
)
def test_a_size_that_does_not_fit(data, size, cause):
    assert cause in refusal(data, size=size)


def test_two_gems_are_not_taken_for_the_ends():
    assert opened("gems: 1,1; 1,3\n# ###\n#   #\n### #") == "#S###/#...#/###E#"


@pytest.mark.parametrize("note", ["# 1 = path, 0 = wall", "0's are obstacles", "WALL = 0"])
def test_a_note_that_one_is_the_floor_is_not_dropped(note):
    data = f"{note}\n2 1 1 1\n0 0 0 1\n3 1 1 1"
    assert "line 1" in refusal(data, WhichWall)
    assert after_offers(data) == "S.../###./E..."


def test_a_note_that_one_is_the_wall_asks_nothing():
    assert opened("0 = open, 1 = wall\n2 0 0 0\n1 1 1 0\n3 0 0 0") == "S.../###./E..."


@pytest.mark.parametrize(
    ("data", "ending"),
    [
        ("".join(ROWS), "--size 1,35 if it is the whole maze, or restore its line breaks"),
        ("".join(ROWS).replace(" ", "."), "or restore its line breaks"),
        ("┌───┬───┐\n│ S │ E │\n│   ╵   │\n└───────┘", "or take a screenshot"),
        ("Floor 1\n#S.U#\n#####\nFloor 2\n#ED.#\n#####", "draw < for up and > for down"),
        (TEXT.replace("##### #", "#### #"), "add 1 cell"),
        ('{"walls": [[1, 0], [1, 1], [1, 2], [3, 1]], "start": [0, 0]}', "as in #S.E#"),
    ],
)
def test_where_no_option_helps_a_refusal_ends_in_the_change_to_make(data, ending):
    assert refusal(data).endswith(ending)


def test_an_exit_whose_space_was_trimmed_is_no_lost_cell():
    assert opened("#####\nS   #\n#\n#  E#\n#####") == "#####/S...#/#..../#..E#/#####"


def test_an_end_on_a_wall_is_offered_the_nearest_floor():
    assert offered(refusal(TEXT, goal=(4, 5))) == ReadOptions(goal=(3, 5))


@pytest.mark.parametrize("note", ["\n---", "\n" + "-" * 30, "12", "moves = [[0, 1], [0, -1]]"])
def test_a_note_under_an_open_maze_leaves_its_ends_in_the_corners(note):
    assert opened(f"---@-\n@----\n-@-@-\n{note}\n") == "S..#./#..../.#.#E"


def test_a_count_of_mazes_above_the_size_line():
    assert opened(f"1\n5 7\n{TEXT}") == MAZE


def test_ends_under_a_size_line_have_to_agree_with_marked_ones():
    grid = "1 1 1 1 1\n1 2 3 0 1\n1 1 1 1 1"
    assert "line 3 puts the goal at 1,3, but" in refusal(f"5 3\n1 1\n3 1\n{grid}")


def test_a_whole_level_quoted_in_a_mail():
    assert opened("> fog: 2\n> layer 0\n> S<\n>\n> layer 1\n> E>") == "layer 0/S</layer 1/E>"


def test_a_short_comment_above_ice():
    assert opened("// 2\n.//./.\nS//./E\n//.//.") == ".//././S//./E///.//."


def test_costs_down_the_left_side_are_no_row_numbers():
    rows = "1 # # # .\n2 S . . E\n3 # # # ."
    assert opened(f"costs: digits\n{rows}") == "costs: digits/.###./2S..E/3###."


def test_a_rule_spelled_in_the_letters_of_cells_is_no_sample_of_the_rows():
    assert opened("S,.,.,.\n#,#,.,.\n.,E,.,.\nS = start, E = end\nfog = 2") == "S.../##../.E.."


@pytest.mark.parametrize(
    "data",
    [
        "costs: digits\nInput: 9 # 9 # 3 1\nE S . . # #\n# # # # # .",
        ".S##\n#E##\n....\nInput: ##/.",
    ],
)
def test_a_labelled_row_with_the_only_ice_or_costs_is_not_dropped(data):
    assert "line" in refusal(data)


def test_floors_are_layers():
    maze = read("stairs: everywhere\nFloor 1\nS.\n##\nFloor 2\n#.\n#E").maze
    assert picture(maze) == "stairs: everywhere/layer 0/S./##/layer 1/#./#E"


def test_a_short_rule_with_swapped_letters():
    assert read("gmes: 0,0\n..SE.\n#####").maze.header == {"gems": "0,0"}


def test_a_name_that_is_nearly_right(tmp_path):
    (tmp_path / "maze.txt.txt").write_text(TEXT, "utf-8")
    with pytest.raises(MazeError, match=r"did you mean .*maze\.txt\.txt\?"):
        load(str(tmp_path / "maze.txt"))
    with pytest.raises(MazeError, match="did you mean the level crown"):
        load("The Crown")


@pytest.mark.parametrize("letters", ["UD", "DU"])
@pytest.mark.parametrize("heading", ["Floor {}", "Level {}:"])
def test_u_and_d_above_one_another_are_stairs(letters, heading):
    first, second = heading.format(1), heading.format(2)
    data = f"{first}\n#S.{letters[0]}#\n#####\n{second}\n#E.{letters[1]}#\n#####"
    assert after_offers(data) == "layer 0/#S.<#/#####/layer 1/#E.>#/#####"


def test_lettered_stairs_under_a_size_line_are_the_only_ones():
    assert opened("2 2 4\nS..U\n###.\n\nE..D\n###.") == "layer 0/S..</###./layer 1/E..>/###."


TRIMMED = "S#  #\n #\n   ##\n#    E"


@pytest.mark.parametrize(
    "data",
    [
        f"{'#' * 20}\n{TRIMMED}",
        f"{TRIMMED}\n***",
        f"E\n{TRIMMED}",
        f"{TRIMMED}\n\nSEE",
        TRIMMED.replace("S#  #", "S#  #  <- the top"),
        TRIMMED.replace("S#  #", "Input: S#  #"),
    ],
)
def test_a_note_by_rows_of_uneven_length_is_no_row(data):
    assert after_offers(data) == "S#..#./.#..../...##./#....E"


@pytest.mark.parametrize("note", ["#", "E"])
def test_a_short_note_above_an_opening_adds_no_row(note):
    assert after_offers(f"{note}\n###S###\n#     #\n# ### #\n#   # #\n###E###").count("/") == 4


def test_an_underline_does_not_hide_the_spaces_between_cells():
    assert after_offers("~~~\nS #   #\n  # # #\n      E") == "S#.#/.###/...E"


def test_a_number_that_is_no_size_is_asked_about():
    assert refusal(f"12\n{TEXT}").endswith("are not its size; try --size 5,7")


def test_an_outer_wall_that_is_longer_than_every_row_is_no_note():
    rows = ["#" * 14, "#S # #  #", "#  # # # # ", "# #  # #", "#   E #", "#" * 14]
    assert "spaces were lost" in refusal("\n".join(rows))


@pytest.mark.parametrize("last", ["wall,wal,wall", "wall,wall"])
def test_a_faulty_row_of_words_is_not_dropped(last):
    assert "line 3" in refusal(f"start, path, wall\nwall, path, end\n{last}")


def test_a_typo_in_a_last_row_of_floor_does_not_drop_the_row():
    data = ",,B,,,,\n1,,,,,,\n,,,,1,1,A\n,1,1,,1,,\n1,,1,,1,,1\n,,1,1,1,1,\n,,,,,,?"
    assert "line 7" in refusal(data)


@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize("mark", "#*")
def test_a_boxed_title_may_be_as_wide_as_the_maze(mark, gap):
    assert opened(f"{mark * 7}\n{mark} One {mark}\n{mark * 7}\n{gap}{TEXT}") == MAZE


def test_a_boxed_title_may_share_the_top_wall():
    assert opened(f"#######\n# One #\n{TEXT}") == MAZE


@pytest.mark.parametrize("note", ["XXX", "XXXX", "SEE"])
def test_a_line_without_separators_is_no_row_of_a_sheet(note):
    assert opened(f"{note}\nS,X,,X\nX,,,\nE,,X,") == "S#.#/#.../E.#."


def test_two_walled_mazes_without_marks_are_not_joined():
    data = f"{TWO_GAPS}\n\n# #####\n#     #\n# ### #\n#     #\n##### #"
    assert "2 grids" in refusal(data)
    assert opened(data, index=1) == DOWNWARDS


def test_a_maze_without_marks_is_offered_whole_where_a_remark_cuts_it():
    data = "# ###\n#   #\n### #\nPage 2\n#   #\n# ###\n#   #\n### #"
    assert "one wall runs round them" in refusal(data)
    assert after_offers(data) == "#S###/#...#/###.#/#...#/#.###/#...#/###E#"


def test_two_tables_of_different_widths():
    data = "| S | # | . |\n| . | . | E |\n\n| # | S | . | . |\n| # | # | # | E |"
    assert opened(data, index=2) == "#S../###E"


def test_an_indented_sheet_keeps_its_empty_first_column():
    assert opened("  2 4\n  ,X,S,\n  ,,X,E") == ".#S./..#E"


@pytest.mark.parametrize("comment", ["# my maze", "## Maze A"])
def test_a_comment_above_a_narrow_maze_is_no_row_with_a_remark(comment):
    assert opened(f"{comment}\n####\n#S #\n# E#\n####") == "####/#S.#/#.E#/####"


def test_long_upright_corridors_are_no_spaces_between_cells():
    rows = ["# #####", "# #   #", *["# # # #"] * 3, "#   # #", "##### #"]
    assert opened("\n".join(rows)).startswith("#S#####/#.#...#/")


def test_a_row_with_the_only_walls_is_not_dropped_beyond_a_remark():
    assert after_offers(".##..#\nPage 2\nE.....\n.S....") == ".##..#/E...../.S...."


@pytest.mark.parametrize("underline", ["~~~", "#" * 20])
def test_underlined_headings_of_floors(underline):
    data = f"Floor 1\n{underline}\n#S <#\n#   #\n#####\nFloor 2\n{underline}\n#E >#\n#   #\n#####"
    assert opened(data) == "layer 0/#S.<#/#...#/#####/layer 1/#E.>#/#...#/#####"


def test_the_comments_of_a_program_are_no_grids():
    code = "#    Read it first.\n#    Then search it.\n#    Then print it.\n\n\tif x:\n#\t\tend"
    assert opened(f'{code}\n\nMAZE = """\n{TEXT}\n"""\n') == MAZE


def test_a_box_may_hold_several_lines_in_capitals():
    assert opened(f"{'#' * 11}\n# CS 201  #\n# MAZE 2  #\n{'#' * 11}\n\n{TEXT}") == MAZE


def test_a_heading_between_two_walls_is_no_box():
    assert opened(f"### Test 1 ###\n{TEXT}\n### Test 2 ###\n{TEXT}", index=1) == MAZE


def test_a_table_of_steps_is_no_grid_and_places_no_ends():
    steps = "DIRS = [\n    [0, 1],\n    [1, 0],\n    [0, -1],\n    [-1, 0],\n]\n"
    assert opened(f"{steps}m = [[2, 0, 1], [1, 0, 0], [1, 1, 3]]") == "S.#/#../##E"
    code = "m = {{0,0,1},{1,0,0},{1,1,0}};\ndr = {-1, 1, 0, 0};\ndc = {0, 0, -1, 1};"
    assert after_offers(code) == "S.#/#../##E"


def test_walled_floors_under_headings_without_numbers():
    data = "Ground floor:\n####\n#S<#\n####\n\nFirst floor:\n####\n#E>#\n####"
    assert after_offers(data) == "layer 0/####/#S<#/####/layer 1/####/#E>#/####"


@pytest.mark.parametrize("margin", ["", ";"])
def test_an_end_in_words_after_empty_cells_is_no_remark(margin):
    rows = ["x;x;x;x;x", "x;Start;;;x", "x;x;x;;x", "x;;;End;x", "x;x;x;x;x"]
    data = "\n".join(margin + row + margin for row in rows)
    assert opened(data) == "#####/#S..#/###.#/#..E#/#####"


def test_an_empty_line_in_the_middle_of_a_trimmed_maze_is_offered_as_floor():
    assert after_offers("S  #\n ##\n\n### #\nE #") == "S..#./.##../...../###.#/E.#.."


def test_a_printed_array_of_booleans():
    data = "[[False  True  True]\n [False False  True]\n [ True False False]]"
    assert after_offers(data) == "S##/..#/#.E"


def test_a_printed_frame_with_gaps_names_them():
    data = "     0    1    2\n0    S  NaN    #\n1    #  NaN  NaN\n2    #  NaN    E"
    assert "NaN on line 2 is no known cell" in refusal(data)
    assert after_offers(data) == "S.#/#../#.E"


def test_walls_of_brackets_take_two_characters():
    rows = [row.replace(" ", "  ").replace("#", "[]") for row in ROWS]
    assert opened("\n".join(rows).replace("S", "S ").replace("E", "E ")) == MAZE


def test_a_ring_of_floor_keeps_its_sides():
    data = "      \n S### \n #### \n ###E \n      "
    assert after_offers(data) == "....../.S###./.####./.###E./......"


def test_an_indent_is_not_offered_as_floor_with_a_blank_last_column():
    assert after_offers("    S #  \n    ###  \n    E ## \n     #   ") == "S.#../###../E.##./.#..."


def test_a_sparse_maze_in_every_second_column():
    data = "       \n S #   \n   # E \n   #   \n       "
    assert after_offers(data) == "......./.S.#.../...#.E./...#.../......."


def test_a_tab_before_each_row_is_an_indent():
    assert opened("\tS  #\n\t#   \n\t## E") == "S..#/#.../##.E"


@pytest.mark.parametrize(("above", "mark", "below"), [("# Try:", "# ", ""), ("/*", " * ", " */")])
@pytest.mark.parametrize("floor", ". ")
def test_a_walled_maze_in_a_comment(above, mark, below, floor):
    rows = [mark + row.replace(" ", floor) for row in ROWS]
    assert opened("\n".join([above, *rows, below])) == MAZE


def test_an_array_that_was_printed_in_part():
    data = "[[1 1 1 ... 1 1 1]\n [1 2 0 ... 0 0 1]\n ...\n [1 0 0 ... 0 3 1]]"
    assert refusal(data).endswith("save the whole grid as CSV")


@pytest.mark.parametrize("data", ["~\n% % % % % % %\n\n#\n#\n#\n#\n#\n", "_\n|\n_\nE\n"])
def test_scraps_are_refused_without_a_crash(data):
    refusal(data)


def test_a_trimmed_sheet_keeps_a_row_with_one_wall():
    assert opened("S\t\tX\tE\nX\t\t\tX\n\t\tX") == "S.#E/#..#/..#."


def test_a_typo_in_a_last_row_of_four_digits():
    assert "line 4" in refusal("0010\n11E0\n00S0\n1070")


def test_rows_that_begin_with_one_wall_are_no_comment():
    data = "5 8\n#   ####\n  #\n    #\n# #E###S\n # ##"
    assert opened(data) == "#...####/..#...../....#.../#.#E###S/.#.##..."


def test_a_lone_wall_under_an_open_maze_is_asked_about():
    assert "line 4" in refusal("#  #  S\n    E##\n     ##\n#")


def test_tildes_above_the_outer_wall_are_no_mud():
    assert opened(f"Level 2\n~~~~~~~\n{TEXT}") == MAZE
