import pytest

from game.machine import result_of
from game.play.difficulty import Grade, measure_difficulty
from game.play.puzzles import PUZZLE_KINDS, make_puzzle


@pytest.mark.parametrize("kind", PUZZLE_KINDS)
def test_a_puzzle_has_the_grade_that_was_asked_for(kind):
    puzzle = result_of(make_puzzle(kind, Grade.EASY, 1))
    assert puzzle.note == ""
    assert result_of(measure_difficulty(puzzle.maze)).grade is Grade.EASY
