"""The trials keep to a sample's habits, and break the solvers that are only nearly right."""

import pytest

from game.classroom.marking.exam import Exam, ExamOptions
from game.classroom.marking.habits import Habits
from game.classroom.marking.sample import load_example
from game.classroom.marking.trial_mazes import trials
from game.classroom.marking.verdict import AnswerRules
from game.formats import ReadOptions, read, render
from game.maze import MazeError
from tests.classroom.near_right import FAMILIES, AStar, broken_by


@pytest.mark.parametrize("corners", [False, True])
@pytest.mark.parametrize("family", FAMILIES)
def test_every_solver_of_a_family_is_broken(family, corners):
    habits = Habits(walled=True, square=True, corners=corners)
    solvers = set(FAMILIES[family])
    if family == "never lowers g" and not corners:
        solvers.add(AStar("cell", lowers=False))
    for trial in trials(habits, best=True, mud="mud" in family):
        solvers -= set(broken_by(render(trial.maze).replace("\n", ""), solvers))
    assert solvers == set()


def exam_like(tmp_path, text, **reading):
    (path := tmp_path / "sample.txt").write_bytes(text.replace("/", "\n").encode())
    options = ExamOptions(AnswerRules(shortest=True), 5, sample=str(path))
    return Exam(options._replace(reading=ReadOptions(**reading)))


@pytest.mark.parametrize(
    ("sample", "habits"),
    [
        (
            "4/XXXX/XS X/X EX/XXXX/",
            "a size line with the side; walled; square",
        ),
        ("3 4/2 0 0 1/1 1 0 1/3 0 0 0", "' ' between cells; a size line with the rows and columns"),
        ("4 3/S..#/##.#/E.../", "a size line with the columns and rows"),
        ("3/4/S..#/##.#/E.../", "a size line with the rows and columns"),
        ("0,0,0,1/1,1,0,0/0,1,1,0/", "corner to corner, from top left to bottom right"),
        ("#####/#...#/###.#/#...#/#####/", "walled; corner to corner"),
        (
            "#####B#/##### #/####  #/A     #/#######/",
            "start in the west wall; the goal in the north",
        ),
        ("# ###/#   #/### #/### #/", "the start in the north wall; the goal in the south wall"),
        ("maze = [/  [2, 0, 0, 1],/  [1, 1, 0, 1],/  [3, 0, 0, 0]/]/", "', ' between cells"),
        ("3 5/0 0 1 0 0/2 0 1 0 3/0 0 1 0 0/", "start '2', goal '3'"),
        ("█████/█A  █/███ █/█B  █/█████/", "wall '█'"),
    ],
)
def test_trials_are_spelled_like_the_sample(tmp_path, sample, habits):
    exam = exam_like(tmp_path, sample)
    assert habits in exam.format.description
    original = load_example(exam.options.sample, ReadOptions()).maze
    assert exam.format.texts(original)[0] == sample.replace("/", "\n")
    for trial in exam.trials:
        text = exam.format.texts(trial.maze)[0]  # which refuses ends that it can't show
        assert set(text) <= set(sample + "\n0123456789")
        assert max(trial.maze.rows, trial.maze.cols) <= 20
    assert {trial.is_solvable for trial in exam.trials} == {True, False}


def test_ends_that_are_given_as_numbers_move_with_the_trial(tmp_path):
    sample = "3 4/1 2/3 4/0 0 0 1/1 1 0 0/0 1 1 0/"
    exam = exam_like(tmp_path, sample, start=(0, 1), goal=(2, 3))
    maze = read("E##\n..S\n###").maze
    assert exam.format.texts(maze) == ["3 3\n2 3\n1 1\n0 1 1\n0 0 0\n1 1 1\n"]


def test_a_sample_that_does_not_show_the_symbols_is_refused(tmp_path):
    with pytest.raises(MazeError, match="has no wall"):
        exam_like(tmp_path, "3 3/2 0 0/0 0 0/0 0 3/")
    with pytest.raises(MazeError, match="can't be spelled like it"):
        exam_like(tmp_path, "+--+--+/   |  |/+  +  +/|      /+--+--+/")
