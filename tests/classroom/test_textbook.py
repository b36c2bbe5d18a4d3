"""Textbook solvers pass as what they are, and those that are only nearly right don't."""

from functools import partial
from pathlib import Path

import pytest

from game.classroom import find_solver
from game.classroom.marking.exam import Exam, ExamOptions
from game.classroom.marking.python_trial import PythonTrial
from game.classroom.marking.verdict import AnswerRules, Fault
from game.classroom.running.user_solver import function_solver
from game.formats import read
from game.maze import parse_order
from game.search import SOLVERS
from tests.classroom.students import textbook


def early_goal_test(maze):
    try:
        return textbook.early_goal_test(maze)
    except Exception:  # a function of the caller's own may raise
        return None


def marks_on_push(maze):
    try:
        return textbook.marks_on_push(maze)
    except Exception:
        return None


def a_star(**faults):
    return partial(textbook.a_star, **faults)


@pytest.mark.parametrize(
    ("solve", "like", "rules", "fault"),
    [
        (early_goal_test, "bfs", {}, None),
        (early_goal_test, "bfs", {"order": parse_order("SWNE")}, None),
        (early_goal_test, "dfs", {}, Fault.OTHER_ORDER),
        (early_goal_test, "astar", {}, Fault.OTHER_ORDER),
        (early_goal_test, None, {"cheapest": True}, Fault.NOT_CHEAPEST),
        (textbook.marks_on_pop, "dfs", {}, None),
        (textbook.marks_on_pop, "dfs", {"order": parse_order("NESW")}, Fault.OTHER_ORDER),
        (textbook.marks_on_pop, "greedy", {}, Fault.OTHER_ORDER),
        (marks_on_push, "dfs", {}, None),
        (a_star(), "astar", {"shortest": True}, None),
        (a_star(tie=lambda g, time: -time), "astar", {}, None),
        (a_star(tie=lambda g, time: -g), "astar", {}, None),
        (a_star(weight=0), "dijkstra", {}, None),
        (a_star(lowers=False), None, {"shortest": True}, Fault.NOT_SHORTEST),
        (a_star(weight=1.2), None, {"shortest": True}, Fault.NOT_SHORTEST),
        (a_star(minds_cost=False), None, {"cheapest": True}, Fault.NOT_CHEAPEST),
    ],
)
def test_any_order_that_the_algorithm_allows_will_do(solve, like, rules, fault):
    exam = Exam(ExamOptions(AnswerRules(like=SOLVERS.get(like), **rules), 20))
    attempt = PythonTrial(function_solver(solve), exam.rules).attempt
    verdicts = (attempt(trial.maze, 20).verdict for trial in exam.trials)
    assert next((verdict.fault for verdict in verdicts if verdict.fault), None) is fault


ROOM = "S......\n" + ".......\n" * 5 + "#######\n######E\n"
SHUT = "#####\n#S..#\n#####\n###E#\n"


@pytest.mark.parametrize(
    ("solve", "maze", "fault", "is_left_out"),
    [
        ("deepening", ROOM, Fault.ENDLESS, True),
        ("deepening", SHUT, None, False),
        ("lambda maze: deepening(maze, ends=False)", SHUT, Fault.ENDLESS, False),
        ("early_goal_test", SHUT, None, False),
    ],
)
def test_deepening_is_excused_only_while_it_goes_deeper(
    solver_file, monkeypatch, solve, maze, fault, is_left_out
):
    monkeypatch.setattr("game.classroom.marking.python_trial._STEPS", 3000)
    path = solver_file(f"{Path(textbook.__file__).read_text()}\nsolve = {solve}\n")
    result = PythonTrial(find_solver(str(path)), AnswerRules()).attempt(read(maze).maze, 20)
    assert (result.verdict.fault, result.is_left_out) == (fault, is_left_out)
