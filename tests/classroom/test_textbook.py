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
from game.search.algorithms.frontiers import Ties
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


def ida_star(**faults):
    return partial(textbook.ida_star, **faults)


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
        (a_star(), "astar", {"ties": Ties.FIFO}, None),
        (a_star(), "astar", {"ties": Ties.LIFO}, Fault.OTHER_ORDER),
        (a_star(), "astar", {"ties": Ties.LOW_H}, Fault.OTHER_ORDER),
        (a_star(tie=lambda g, time: -time), "astar", {"ties": Ties.LIFO}, None),
        (a_star(tie=lambda g, time: -g), "astar", {"ties": Ties.LOW_H}, None),
        (a_star(weight=2), "astar:weight=2", {}, None),
        (a_star(), "astar:weight=2", {}, Fault.OTHER_ORDER),
        (a_star(), "astar:heuristic=euclidean", {}, Fault.OTHER_ORDER),
        (a_star(), "junctions", {}, None),
        (early_goal_test, "junctions", {}, Fault.NOT_CHEAPEST),
        (textbook.from_both_ends, "bidirectional", {}, None),
        (early_goal_test, "bidirectional", {}, Fault.OTHER_ORDER),
        (textbook.deepening, "iddfs", {}, None),
        (early_goal_test, "iddfs", {}, Fault.OTHER_ORDER),
        (textbook.marks_on_pop, "iddfs", {}, Fault.OTHER_ORDER),
        (textbook.deepening, "bfs", {}, Fault.OTHER_ORDER),
        (partial(textbook.deepening, limits=range(50)), "iddfs", {}, Fault.MISSED_SOLUTION),
        (ida_star(minds_goal=False, forgets=False), "iddfs", {}, Fault.OTHER_ORDER),
        (ida_star(), "idastar", {}, None),
        (ida_star(minds_goal=False), "idastar", {}, Fault.OTHER_ORDER),
        (a_star(), "idastar", {}, Fault.OTHER_ORDER),
    ],
)
def test_any_order_that_the_algorithm_allows_will_do(monkeypatch, solve, like, rules, fault):
    monkeypatch.setattr("game.search.recording.deepening_record.MAX_STEPS", 30_000)
    is_deepening = like in ("iddfs", "idastar") or solve is textbook.deepening
    exam = Exam(ExamOptions(AnswerRules(like=like and find_solver(like), **rules), 20))
    exam.trials = [  # none is shrunk, and deepening is spared most of the slow ones
        trial._replace(plan=None)
        for trial in exam.trials
        if trial.maze.size < 100 or "long route" in trial.purpose or not is_deepening
    ]
    marks = exam.mark_solver(function_solver(solve))
    assert (marks.failure and marks.failure[1].verdict.fault) is fault
    assert marks.left_out < len(exam.trials) / 3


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
