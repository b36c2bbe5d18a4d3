"""Guessing the next cell."""

import pytest
from hypothesis import given

from game.search import SOLVERS, Moment
from game.search.lessons.predict import Prediction, Score, can_predict, check, is_a_choice
from tests.mazes import mazes
from tests.search.helpers import drawn, solved

ROOM = """
    .....
    .S~#.
    ....E
"""


@pytest.mark.parametrize(
    ("name", "step", "guess", "fault"),
    [
        ("dfs", 1, (1, 3), "(1,3) is a wall."),
        ("dfs", 1, (2, 1), "(2,1) is south, but north comes sooner in the order NESW."),
        ("dfs", 1, (0, 0), "(0,0) is not one move from the top of the stack, (1,1)."),
        ("dfs", 2, (1, 1), "(1,1) is marked already"),
        ("bfs", 1, (1, 2), "(1,2) joined in the same step, and north is tried before east."),
        ("bfs", 2, (0, 2), "(0,2) joined at step 2, and (1,2) at step 1."),
        ("bfs", 2, (1, 1), "(1,1) was already taken, at step 1."),
        ("bfs", 2, (2, 4), "(2,4) has not joined the queue yet."),
        ("astar", 1, (1, 2), "(1,2) has f = 4 + 3 = 7, which is not the lowest."),
        ("dijkstra", 1, (1, 2), "(1,2) has g = 4, which is not the lowest."),
        ("greedy", 1, (2, 1), "(2,1) is tied for the lowest, but joined in the same step"),
    ],
)
def test_a_wrong_guess_gets_its_reason(name, step, guess, fault):
    maze = drawn(ROOM)
    answer = check(Moment(solved(maze, name), step), maze.cell(guess))
    assert not answer.right
    assert answer.reason.startswith(fault)


def test_a_tie_on_f_goes_to_the_lower_estimate():
    maze = drawn("""
        S..
        ..E
    """)
    assert check(Moment(solved(maze, "astar"), 2), maze.cell((1, 0))).reason == (
        "(1,0) ties on f, but its h is 2, and a tie goes to the lower h. "
        "(0,2) is on top of the heap, with f = 2 + 1 = 3."
    )


@pytest.mark.parametrize("name", [name for name in SOLVERS if can_predict(SOLVERS[name])])
def test_a_corridor_holds_no_choice(name):
    search = solved(drawn("S....E"), name)
    choices = [step for step in range(search.steps + 1) if is_a_choice(Moment(search, step))]
    assert bool(choices) == (name == "bidirectional")  # which always has two cells waiting


@given(mazes(max_side=3, max_layers=2))
def test_any_cell_can_be_guessed_and_only_the_next_is_right(maze):
    for solver in filter(can_predict, SOLVERS.values()):
        search = solved(maze, solver.name)
        for moment in filter(is_a_choice, (Moment(search, step) for step in range(4))):
            answers = [check(moment, cell) for cell in range(maze.size)]
            right = [answer.cell for answer in answers if answer.right]
            assert right == [Moment(search, moment.step + 1).current]
            assert all(maze.label(answer.cell) in answer.reason for answer in answers)


def test_a_miss_ends_the_streak():
    hit, miss = Prediction(1, 1, True, ""), Prediction(None, 1, False, "")
    assert Score().after(hit).after(miss).after(hit) == Score(right=2, asked=3, streak=1)
