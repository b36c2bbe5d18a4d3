import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.classroom.marking.answer import AnswerRules, judge_answer
from game.classroom.marking.route_check import fewest_moves
from game.classroom.marking.verdict import Fault
from game.formats import ReadOptions, read, render
from tests.mazes import mazes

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
        ("#####/#S*E#/#####", Fault.MAZE_CHANGED, "6 rows of 7 cells"),
        ("No solution exists", Fault.MISSED_SOLUTION, "one of 7 moves from (1,1) to (4,5)"),
        (f"No solution exists/{RIGHT}", Fault.MISSED_SOLUTION, "no solution"),
        (f"No path from here, backtracking/{RIGHT}", None, "make a route"),
        (f"Solution Exists/{MAZE}", Fault.NO_ANSWER, "no route of *"),
        ("Solution Exists", Fault.NO_ANSWER, "no drawing"),
        (" /", Fault.NO_ANSWER, "empty"),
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
        "No solution/BFS: path found = false, nodes = 3",
        "No solution/1. Load/2. Generate a solvable maze/3. Check if a path exists",
        "No solution/Generated maze:/#####/#S**#/###E#/#####/Solution found!",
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
