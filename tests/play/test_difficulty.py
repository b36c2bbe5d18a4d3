import pytest

from game.formats import load
from game.machine import Status, Task, result_of
from game.play.difficulty import Difficulty, DifficultyMeasure, Grade, measure_difficulty
from game.search import GaveUp
from tests.play.stages import maze_of


def measured(picture, **options):
    return result_of(measure_difficulty(maze_of(picture), **options))


@pytest.mark.parametrize(
    ("picture", "detours"),
    [
        ("S#E\n.#.\n...", 0),  # round a wall is the nearest way
        ("gems: 0,0\n..S.E", 0),  # the gem is what to get nearer to
        ("keys: red 0,0\ndoors: red 0,5\n....S.E", 1),  # however long the walk
        ("keys: red 0,0; blue 0,4\ndoors: red 0,3 0,5; blue 0,6\n..S....E", 1),
        ("keys: red 0,1; blue 0,5; green 0,0\ndoors: red 0,4; blue 0,7; green 0,6\n...S....E", 1),
        ("keys: red 0,2; blue 0,5; green 0,0\ndoors: red 0,4; blue 0,1; green 0,6\n...S...E", 2),
        ("gems: 0,1\nS////.E", 0),  # a slide that takes a gem in passing is no detour
        ("layer 0\n###E\nlayer 1\nS..v", 1),  # no stairs lead there, so no step is nearer
    ],
)
def test_detours_are_counted(picture, detours):
    assert measured(picture).detours == detours


@pytest.mark.parametrize(("name", "detours"), [("snail", 0), ("skull", 3), ("sarcophagus", 6)])
def test_levels_of_the_campaign_score_as_they_always_have(name, detours):
    assert result_of(measure_difficulty(load(name).maze)).detours == detours


def test_a_level_that_cannot_be_won_has_no_difficulty():
    assert measured("keys: red 0,3\ndoors: red 0,2\nS...E") is None
    assert result_of(DifficultyMeasure(maze_of("S#E")).unplanned_wins()) == 0


def test_one_who_never_plans_wins_a_corridor_and_loses_to_a_trap():
    assert measured("S....E").unplanned_wins == 1
    assert result_of(measure_difficulty(load("skull").maze)).unplanned_wins == 0


@pytest.mark.parametrize(
    ("detours", "unplanned_wins", "grade"),
    [
        (1, 0, None),
        (2, 1, Grade.EASY),
        (3, 0, Grade.EASY),
        (4, 0.25, Grade.MEDIUM),
        (5, 0, Grade.MEDIUM),
        (6, 0, Grade.HARD),
        (9, 0.3, Grade.EASY),
    ],
)
def test_grades(detours, unplanned_wins, grade):
    assert Difficulty(detours, unplanned_wins).grade is grade


def test_the_measure_can_be_paused_and_always_gives_the_same_answer():
    maze = load("two-rakes").maze
    task = Task(measure_difficulty(maze))
    task.advance(5)
    assert task.status is Status.RUNNING
    while task.status is Status.RUNNING:
        task.advance(5)
    assert task.result == result_of(measure_difficulty(maze))
    assert 0 < task.result.unplanned_wins < 1


def test_the_budget_is_kept():
    measure = DifficultyMeasure(load("sarcophagus").maze, budget=50)
    with pytest.raises(GaveUp, match="more than 50 states"):
        result_of(measure.detours())
    assert 50 < measure.states < 60
    with pytest.raises(GaveUp, match="more than 50 states"):
        result_of(measure.unplanned_wins())


def test_a_maze_far_past_the_budget_is_refused_before_any_search():
    measure = DifficultyMeasure(maze_of("S" + "." * 200 + "E"), budget=10)
    with pytest.raises(GaveUp):
        result_of(measure.detours())
    assert measure.states == 1
