import pytest

from game.formats import read
from game.formats.share_code import write_code
from game.machine import result_of
from game.play import prepare_stage, random_levels
from game.play.difficulty import Grade, measure_difficulty
from game.play.puzzles import PUZZLE_KINDS, make_puzzle
from game.play.random_levels import LEAST_WINDING, LEVEL_KINDS, random_level
from tests.play.stages import best_run, played, ready

MAZE_KINDS = [kind for kind in LEVEL_KINDS if kind not in PUZZLE_KINDS]


@pytest.mark.parametrize("kind", PUZZLE_KINDS)
def test_a_puzzle_has_the_grade_in_its_title_and_is_the_same_level_from_its_code(kind):
    maze = result_of(random_level(kind, Grade.EASY, 3))
    assert maze.title == f"{kind.title()} · Easy"
    assert result_of(measure_difficulty(maze)).grade is Grade.EASY
    stages = [result_of(prepare_stage(it)) for it in (maze, read(write_code(maze)).maze)]
    assert stages[0].fingerprint == stages[1].fingerprint


def test_a_seed_that_misses_its_grade_is_passed_over(monkeypatch):
    made = []

    def missing_once(kind, grade, seed):
        made.append((yield from make_puzzle(kind, grade, seed)))
        return made[-1]._replace(grade=None) if len(made) == 1 else made[-1]

    monkeypatch.setattr(random_levels, "make_puzzle", missing_once)
    maze = result_of(random_level("ice", Grade.EASY, 1))
    assert len(made) > 1 and (maze.tiles == made[-1].maze.tiles).all()


@pytest.mark.parametrize("kind", MAZE_KINDS)
@pytest.mark.parametrize("grade", Grade)
def test_a_maze_claims_no_grade_is_no_straight_walk_and_can_earn_three_stars(kind, grade):
    for seed in range(4):
        stage = ready(prepare_stage(result_of(random_level(kind, grade, seed))))
        maze, rules, moves = stage.maze, stage.rules, best_run(stage.par)
        assert not any(word in maze.title.lower() for word in Grade)
        assert [bool(rules.rival), bool(rules.gems), bool(rules.fog)] == [
            kind == other for other in MAZE_KINDS
        ]
        assert len(moves) >= maze.moves_apart(maze.start, min(maze.goals)) + LEAST_WINDING
        assert played(stage, moves).stars.total == 3
        sent = result_of(prepare_stage(read(write_code(maze)).maze))
        assert sent.fingerprint == stage.fingerprint
