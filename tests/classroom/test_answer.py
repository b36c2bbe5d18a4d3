import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.classroom.marking.answer import AnswerRules, judge_answer
from game.classroom.marking.route_check import fewest_moves
from game.classroom.marking.verdict import Fault
from game.formats import ReadOptions, load, read, render
from game.maze import DEFAULT_ORDER, parse_order
from game.search import SOLVERS
from tests.mazes import CASES, mazes

MAZE = "#######/#S....#/#.###.#/#.#.#.#/#...#E#/#######"
RIGHT = "#######/#S****#/#.###*#/#.#.#*#/#...#E#/#######"
SHUT = "#####/#S.##/###E#/#####"


def judge(maze, answer, options=None, **rules):
    """A slash ends a line."""
    reading = read(maze.replace("/", "\n"), "", options or ReadOptions())
    return judge_answer(
        reading.maze, answer.replace("/", "\n"), AnswerRules(**rules), reading.legend
    )


@pytest.mark.parametrize(
    ("answer", "fault", "words"),
    [
        (RIGHT, None, "make a route"),
        ("#######/#*****#/#.###*#/#.#.#*#/#...#@#/#######", None, "make a route"),
        ("#######/#S****#/#o###*#/#o#o#*#/#ooo#E#/#######", None, "make a route"),
        ("#######/#S....#/#*###.#/#*#.#.#/#****E#/#######", Fault.THROUGH_WALL, "wall at (4,4)"),
        ("#######/#S*.**#/#.###*#/#.#.#*#/#...#E#/#######", Fault.GAP, "gap at (1,3)"),
        ("#######/#S****#/#.###*#/#.#.#.#/#...#E#/#######", Fault.UNFINISHED, "stops at (2,5)"),
        ("#######/#S****#/#*###*#/#*#.#*#/#...#E#/#######", Fault.DEAD_END, "(2,1) and 1 more"),
        ("#######/#S****#/#.###*#/#.#*#*#/#...#E#/#######", Fault.DEAD_END, "at (3,3)"),
        ("#######/#S****#/#####*#/#.#.#*#/#...#E#/#######", Fault.MAZE_CHANGED, "floor at (2,1)"),
        ("#######/#S****#/#.#.#*#/#.#.#*#/#...#E#/#######", Fault.MAZE_CHANGED, "wall at (2,3)"),
        ("#######/#S***E#/#.###.#/#.#.#.#/#...#.#/#######", Fault.MAZE_CHANGED, "(1,5) is drawn"),
        ("#######/#S****#/#.###*#/#.#.#*#/#...#E#", Fault.MAZE_CHANGED, "wall at (5,0)"),
        ("#####/#S*E#/#####", Fault.NO_ANSWER, '"##### / #S*E# / #####"'),
        ("No solution exists", Fault.MISSED_SOLUTION, "one of 7 moves from (1,1) to (4,5)"),
        (f"No solution exists/{RIGHT}", Fault.MISSED_SOLUTION, "no solution"),
        (f"No path from here, backtracking/{RIGHT}", None, "make a route"),
        (f"Solution Exists/{MAZE}", Fault.NO_ROUTE, "no route can be made out"),
        ("Solution Exists", Fault.NO_ROUTE, 'in "Solution Exists"'),
        (" /", Fault.NO_ANSWER, "nothing was printed"),
        (f"{RIGHT}/Generated:/#######/#S#...#/#.#.#.#/#...#.#/###.#E#/#######", None, "a route"),
    ],
)
def test_the_fault_is_named_with_its_place(answer, fault, words):
    verdict = judge(MAZE, answer)
    assert verdict.fault is fault
    assert words in verdict.reason


@pytest.mark.parametrize(
    "words",
    [
        "NO SOLUTION",
        "Sorry, no path.",
        "Path Not Found!",
        "This maze is unsolvable",
        "No valid route could be found",
        "The maze can't be solved",
        "Could not find a path",
        "Solution exists: false",
        "Total paths found: 0",
        "The exit is unreachable.",
        "No solution found after backtracking",
        "No solution exists/Solved in 3 ms/Path length: 0",
        "#####/#S*##/###E#/#####/no path",
        "false",
        "No path from (1,1)",
        "No path from (1,2)/No path from (1,1)/No path from (1,1) to (2,3)",
        "No exit found",
        "Couldn't find path",
        "Solution doesnt exist",
        "No way to reach the end",
        "Does a solution exist? No",
        "m.txt: Not found",
        "No solution exists. Try another maze.",
        "No path from top left to bottom right",
        "No solution/BFS: path found = false, nodes = 3",
        "No solution/1. Load/2. Generate a solvable maze/3. Check if a path exists",
        "No solution/Generated maze:/#####/#S**#/###E#/#####/Solution found!",
        "No complete path exists",
        "The mouse is stuck!",
        "Solved: 0",
        "You can't get there from here",
        "The goal was never reached",
        "Start and end are not connected",
        "Destination can't be reached from given source",
        "The shortest path has length -1",
    ],
)
def test_ways_to_say_that_there_is_none(words):
    assert judge(SHUT, words).correct


@pytest.mark.parametrize(
    ("answer", "fault"),
    [
        ("Solution Exists", Fault.FALSE_SOLUTION),
        ("#####/#S*##/###E#/#####", Fault.FALSE_SOLUTION),
        ("File not found", Fault.NO_ANSWER),
        ("Start not found", Fault.NO_ANSWER),
        ("maze.txt does not exist", Fault.NO_ANSWER),
        ("Error: file maze.txt not found", Fault.NO_ANSWER),
        ("Cannot reach (0,1): wall/Cannot reach (1,0): wall", Fault.NO_ANSWER),
        ("sh: 1: cls: not found", Fault.NO_ANSWER),
        ("2. Load maze 3 (No Solution)", Fault.NO_ANSWER),
        ("No path from here, backtracking/Reached the end!", Fault.FALSE_SOLUTION),
        ("Solution Exists/No path from (1,2)", Fault.FALSE_SOLUTION),
        (SHUT, Fault.NO_ANSWER),
    ],
)
def test_only_a_denial_is_right_where_there_is_none(answer, fault):
    assert judge(SHUT, answer).fault is fault


@pytest.mark.parametrize(
    "line",
    [
        "Trying north: no path",
        "(3,1): exit not found, going back",
        "Cannot reach (0,1): wall",
        "Legend: * = path, . = no path",
        "2. Load maze 3 (No Solution)",
        "Dead ends (no way out): 3",
        "Cells not reached: 4",
        "Unsolvable: false",
        "Alternative path not found",
        "No path is shorter than this",
        "No more paths",
        "Stuck at (3,3)",
        "sh: 1: pause: not found",
    ],
)
def test_a_line_that_is_no_verdict_does_not_spoil_a_route(line):
    assert judge(MAZE, f"{line}/{RIGHT}").correct
    assert judge(MAZE, f"{RIGHT}/{line}").correct


def test_a_larger_maze_printed_afterwards_is_not_taken_for_this_one():
    larger = "#######/#S....#/#.###.#/#...#E#/#######"
    assert judge("#####/#S.E#/#####", f"#####/#S*E#/#####/Part 6/{larger}").correct
    assert judge("####/#SE#/####", f"####/#SE#/####/Part 6/{larger}").correct


@pytest.mark.parametrize("prose", ["1. Solve/2. Show/3. EXIT", "(1,1) - tried N,E/(2,1) - E/(3,1)"])
def test_prose_is_not_taken_for_a_maze_without_walls(prose):
    assert judge("S.../..../.E../....", f"S*../.*../.E../..../{prose}").correct
    assert judge("S../.../..E", f"S**/..*/..E/{prose}").correct
    assert judge(".E..../....../.....S", f".E****/.....*/.....S/{prose}").correct


def test_a_start_beside_the_goal_needs_no_star():
    maze = "####/#SE#/####"
    assert judge(maze, maze).correct
    assert judge(maze, f"{maze}/no path").fault is Fault.MISSED_SOLUTION


def test_visited_and_shortest():
    maze, around = "#####/#S.E#/#.#.#/#...#/#####", "#####/#S.E#/#*#*#/#***#/#####"
    assert judge(maze, around).correct
    assert "it has 6 moves, and 2 would do" in judge(maze, around, shortest=True).reason
    wandering = "#####/#S*E#/#*#.#/#*..#/#####"
    assert not judge(maze, wandering).correct
    assert judge(maze, wandering, visited=True, shortest=True).correct


@pytest.mark.parametrize(
    ("maze", "answer", "legend"),
    [
        ("%%%%%/%P .%/%%%%%", "%%%%%/%P*.%/%%%%%", None),
        ("█████/█A B█/█████", "█████/█A*B█/█████", None),
        ("█████/█A B█/█████", "#####/#S*E#/#####", None),
        ("*****/*S E*/*****", "#####/#S*E#/#####", None),
        ("1 1 1 1/2 0 0 3/1 1 1 1", "1 1 1 1/2 4 4 3/1 1 1 1", None),
        ("1 1 1 1/2 0 0 3/1 0 1 1", "1 1 1 1/2 * * 3/1 4 1 1", None),
        ("0 0 0 0/2 1 1 3/0 0 0 0", "0 0 0 0/2 * * 3/0 0 0 0", "wall=0"),
        ("WWWWW/Wo-$W/WWWWW", "WWWWW/Wo*$W/WWWWW", "wall=W,start=o,goal=$"),
        ("3/SX /   / XE", "SX/***/ XE", None),
        ("3/S*E/XXX/   ".replace("*", " "), "S*E/XXX//Done", None),
        ("S.../..../...E", "S***/...*/...E", None),
    ],
)
def test_an_answer_may_be_in_the_files_own_symbols(maze, answer, legend):
    verdict = judge(maze, answer, ReadOptions(legend=legend))
    assert verdict.correct, verdict.reason


@given(mazes().filter(lambda maze: min(maze.rows, maze.cols) > 1))
def test_our_own_answers_are_right_with_mud_stairs_and_several_goals(maze):
    route = fewest_moves(maze)
    answer = f"Solution Exists\n{render(maze, marked=route.cells)}" if route else "No solution"
    verdict = judge_answer(maze, f"{answer}\n\nSteps: 12", AnswerRules(shortest=True))
    assert verdict.correct, answer


@given(st.text("#.SE*@X 01234,\t\n[]|\x1b\0é", max_size=120))
def test_noise_gets_a_verdict(noise):
    assert not judge(MAZE, noise).correct


ANSWERS = CASES / "answers"
LOOP = "#######/#S....#/#.###.#/#.#...#/#.#.###/#....E#/#######"
CELLS = "(1,1) (2,1) (3,1) (4,1) (5,1) (5,2) (5,3) (5,4) (5,5)"
DRAWN = "#######/#S....#/#*###.#/#*#...#/#*#.###/#****E#/#######"


@pytest.mark.parametrize(
    "case", json.loads((ANSWERS / "expected.json").read_text()), ids=lambda case: case["answer"]
)
def test_the_shared_answers(case):
    reading, text = load(str(ANSWERS / case["maze"])), (ANSWERS / case["answer"]).read_text("utf-8")
    verdict = judge_answer(reading.maze, text, AnswerRules(), reading.legend)
    assert verdict.correct is case["correct"], verdict.reason


@pytest.mark.parametrize(
    ("answer", "correct"),
    [
        (f"Start: (1,1)/End: (5,5)/{CELLS}/Goal reached at (5,5)", True),
        (f"Path from (1, 1) to (5, 5): {CELLS}", True),
        (f"Visited: (1,1) (1,2) (1,3)/Path:/{CELLS.replace(' ', '/')}/Time: 3 ms", True),
        (CELLS[6:], True),
        (CELLS[6:-6], True),
        (CELLS[:-12], False),
        (CELLS[:-6], True),
        (f"Path: {' '.join(CELLS.split()[:0:-1])}", True),
        ("Path: (1,1) (5,1) (5,5)", True),
        ("Path: (5,5) (5,3) (3,3) (3,5) (1,5) (1,1)", True),
        ("Path: (1,5) (3,5) (3,3) (5,3)", True),
        ("Path: (2,2) (6,2) (6,6)", True),
        ("Path: (1,1) (3,1) (5,1) (5,3) (5,5)", None),
        ("Path: (1,1) (1,3) (5,3) (5,5)", False),
        ("Path: (1,1) (1,5) (3,5) (3,3)", False),
        (f"Path: {CELLS.replace('(3,1) ', '')}", False),
        (CELLS.replace("(2,1)", "(1,2) (1,1) (2,1)"), False),
        (f"Path 1: {CELLS}/Path 2: (1,1) (1,2) (1,3)", False),
        ("Path: DDDD RRRR", True),
        ("Path: down 4, right 4", True),
        ("['DDDDRRRR', 'RRRRDDLLDDRR']", True),
        ("The route is: ↓↓↓↓→→→→", True),
        ("RRRRDDDD", False),
        ("UUU", False),
        ("Path: DDDDRRRRL", False),
        (f"Path: {CELLS}/Route: DDDRRR", False),
        ("Besuche: (1,1) (1,2) (2,1)", None),
        (f"Stack: {CELLS}", None),
        (f"Moves: up, down, left, right/{LOOP}", None),
        (f"Searching for a path/(1,1)/(1,2)/(2,1)/{DRAWN}", True),
        (f"Enter the path to the file: (1,1) (1,2) (2,1)/{DRAWN}", True),
        (f"{LOOP}/{CELLS}", True),
        (f"{DRAWN}/(1,1) (1,2) (2,1)", True),
        (f"{DRAWN}/Path: (1,1) -> (2,1) -> ... -> (5,5)", True),
        (f"{DRAWN}/Path found from (1,1) to (5,5)", True),
        (f"{DRAWN}/Current path: (1,1) (2,1) (3,1)", True),
        (f"{DRAWN}/Path: DDDDRR", False),
        (f"{DRAWN}/The maze again:/{LOOP}", True),
        (DRAWN.replace("*", " "), None),
        (DRAWN.replace("*", " ").replace(".", "o"), False),
        (DRAWN.replace("*", "P").replace("S....", "SVVVV"), True),
        (LOOP.replace(".", "-"), None),
        (DRAWN.replace("*", "{}").format(*"DDDRRRR"), True),
        (DRAWN.replace("*", "{}").format(*"abcdefg"), True),
        (DRAWN.replace("*", "{}").format(*"123456."), None),
        (DRAWN.replace("*", "{}").format(*"1234567").replace("S....", "S1234"), None),
        (f"{DRAWN}/Explored cells:/{LOOP.replace('S..', 'Soo')}", True),
        (f"Visited:/{LOOP.replace('S..', 'Svv')}/Path: {CELLS}", True),
        (f"Visited:/{LOOP.replace('S..', 'Svv')}/Path: {CELLS[:-12]}", False),
        (f"{DRAWN.replace('#**', '#.*')}/Explored cells:/{DRAWN}", False),
        (str(DRAWN.split("/")), True),
        (f"/{'+---' * 7}+/".join(f"| {' | '.join(row)} |" for row in DRAWN.split("/")), True),
        (str(["Direction.DOWN"] * 4 + ["Direction.RIGHT"] * 4), True),
        (CELLS[:-6].replace(") ", ") down/", 4).replace(") (", ") right/(") + " right", True),
        ("Path: (1,5) (1,4) (1,3) (1,2) (1,1) (2,1) (3,1) (4,1) (5,1)", True),
    ],
)
def test_lists_and_marks(answer, correct):
    verdict = judge(LOOP, answer)
    assert verdict.correct is correct, verdict.reason


def test_what_was_tried_is_no_false_route_beside_words_that_are_not_known():
    assert judge(SHUT, "#####/#S*##/###E#/#####/Ei reittiä").correct is None


def test_visited_cells_hang_together_with_the_start():
    maze = "#######/#S.E#.#/#.#####/#######"
    assert judge(maze, "#######/#S*E#.#/#*#####/#######", visited=True).correct
    verdict = judge(maze, "#######/#S*E#*#/#*#####/#######", visited=True)
    assert (verdict.fault, verdict.reason[-5:]) == (Fault.OUT_OF_REACH, "(1,5)")
    shut = "######/#S#.E#/######"
    assert judge(shut, "######/#S#*E#/######/No path", visited=True).fault is Fault.OUT_OF_REACH


def test_the_cheapest_route_goes_round_mud():
    maze = "######/#S~.E#/#...##/######"
    assert judge(maze, "######/#S~*E#/#***##/######", cheapest=True).correct
    for answer in ("######/#S~*E#/#...##/######", "######/#S**E#/#...##/######", "RRR"):
        assert "it costs 6, and 5 would do" in judge(maze, answer, cheapest=True).reason


@pytest.mark.parametrize("answer", [DRAWN, CELLS, "DDDDRRRR"])
def test_an_order_leaves_dfs_one_route(answer):
    dfs = SOLVERS["dfs"]
    assert judge(LOOP, answer, like=dfs, order=parse_order("SWNE")).correct
    verdict = judge(LOOP, answer, like=dfs, order=DEFAULT_ORDER)
    assert verdict.reason.startswith("DFS in the order NESW goes from (1,1) to (1,2)")


@pytest.mark.parametrize(
    ("counts", "note"),
    [
        ("Path length: 8/Explored: 9 | Backtracks: 0", None),
        ("Path length: 9/Total positions explored: 17", None),
        ("Path length: 12", "a length of 12, but its route has 8 moves"),
        ("Explored: 3", "3 cells explored, but it takes 7 at least"),
        ("States explored: 1,000", "1,000 cells explored, but only 18 can be reached"),
        ("Backtracks: 99", "99 backtracks"),
    ],
)
def test_counts_that_cannot_be_true_are_pointed_out(counts, note):
    verdict = judge(LOOP, f"{DRAWN}/{counts}")
    assert verdict.correct
    assert [note in each for each in verdict.notes] == ([True] if note else [])


@pytest.mark.parametrize(
    "symbols", ["#.SE+", "# SE.", "█ ABo", "W_SEp", "⬛⬜🐭🧀🟩", "01777", "* SEx", "X-ooo"]
)
def test_walls_and_floor_may_be_respelled(symbols):
    respelled = str.maketrans("#.SE*", symbols)
    assert judge(LOOP, DRAWN.translate(respelled)).correct
    assert judge(LOOP, DRAWN.replace("#**", "#.*").translate(respelled)).fault is Fault.GAP
    assert judge(LOOP, LOOP.translate(respelled)).correct is None


@pytest.mark.parametrize(
    "answer",
    ["E U W", "east, up, west", "(0,0,0) (0,0,1) (1,0,1) (1,0,0)", "[2,1,1] [2,1,2] [1,1,2]"],
)
def test_a_list_may_take_the_stairs(answer):
    assert judge("layer 0/S</##/layer 1/E>/##", answer).correct


def test_a_list_that_may_count_rooms_is_not_called_wrong():
    maze = read("+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+").maze
    assert (
        judge_answer(maze, "Path: (0,0) (0,1) (1,1) (1,0)", AnswerRules(), rooms=True).correct
        is None
    )


@pytest.mark.parametrize("route", ["#S12#/#543#/#67E#", "#Sab#/#edc#/#fgE#", "#SRD#/#DLL#/#RRE#"])
def test_a_route_of_labelled_steps_may_touch_itself(route):
    maze, answer = "#####/#S..#/#...#/#..E#/#####", f"#####/{route}/#####"
    assert judge(maze, answer).correct
    assert judge(maze, answer, shortest=True).fault is Fault.NOT_SHORTEST


def test_turning_points_are_judged_as_the_route_between_them():
    verdict = judge(LOOP, "Path: (1,1) (1,5) (3,5) (3,3) (5,3) (5,5)", shortest=True)
    assert (verdict.fault, "12 moves, and 8" in verdict.reason) == (Fault.NOT_SHORTEST, True)


def test_the_two_ends_alone_are_a_route_only_if_they_are_called_so():
    answers = "Start (1,0), goal (1,4)", "Finding a path (1,0) -> (1,4)", "Path: (1,0) (1,4)"
    assert [judge("#####/S...E/#####", each).correct for each in answers] == [None, None, True]


ROUTE = [(1, 1), (1, 2), (1, 3), (1, 4), (1, 5), (2, 5), (3, 5), (4, 5)]


@pytest.mark.parametrize("indent", [0, 2, "\t"])
@pytest.mark.parametrize(
    "shaped",
    [
        lambda cells: cells,
        lambda cells: {"start": cells[0], "goal": cells[-1], "path": cells, "length": len(cells)},
        lambda cells: {"route": [{"x": col, "y": row} for row, col in cells]},
    ],
)
def test_a_route_in_indented_json(shaped, indent):
    assert judge(MAZE, json.dumps(shaped(ROUTE), indent=indent)).correct
    with_gap = json.dumps(shaped(ROUTE[:2] + ROUTE[3:]), indent=indent)
    assert judge(MAZE, with_gap).fault is Fault.GAP


def side_by_side(left, right, between):
    rows = zip(left.split("/"), right.split("/"), strict=True)
    return "Before and after/" + "/".join(map(between.join, rows))


@pytest.mark.parametrize("between", ["    ", " | ", "\t", " -> "])
def test_of_two_drawings_side_by_side_the_last_with_marks_counts(between):
    assert judge(MAZE, side_by_side(MAZE, RIGHT, between)).correct
    assert judge(MAZE, side_by_side(RIGHT, MAZE, between)).correct
    assert judge(MAZE, f"{MAZE}/Solving/{side_by_side(MAZE, RIGHT, between)}").correct
    with_gap = RIGHT.replace("S***", "S*.*")
    assert judge(MAZE, side_by_side(MAZE, with_gap, between)).fault is Fault.GAP
    assert judge(MAZE, side_by_side(RIGHT, with_gap, between)).fault is Fault.GAP


def test_rows_of_digits_side_by_side_are_no_cells():
    maze = "1111/1231/1011/1111"
    assert judge(maze, side_by_side(maze, maze, "    ")).correct
