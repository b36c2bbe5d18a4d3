from datetime import date, timedelta

import pytest

from game.machine import result_of
from game.play import Progress
from game.play.daily import Attempt, Dailies, daily_grade, daily_kind
from game.play.daily_maze import daily_maze
from game.play.difficulty import Grade, measure_difficulty
from game.play.random_levels import making
from game.play.run import Effort
from tests.play.stages import played

MONDAY = date(2027, 1, 4)
WEEK = [MONDAY + timedelta(days) for days in range(7)]


def solve(day, moves="EE", effort=None, on_the_day=True):
    effort = effort or Effort(len(moves))
    return Dailies(Progress()).note(day, played("S.E\n", moves), effort, on_the_day=on_the_day)


def test_the_week_grows_harder_and_each_weekday_gets_every_kind():
    assert list(map(daily_grade, WEEK)) == ["easy"] * 2 + ["medium"] * 3 + ["hard"] * 2
    assert len({daily_kind(MONDAY + timedelta(weeks=weeks)) for weeks in range(5)}) == 5


def test_a_day_has_one_graded_puzzle_for_everyone(tmp_path):
    def opened(folder, day=MONDAY):
        making.cache_clear()
        return result_of(Dailies(Progress(tmp_path / folder)).stage(day))

    mine, same_kind = opened("mine"), MONDAY + timedelta(15)
    assert mine.fingerprint == opened("yours").fingerprint == opened("mine").fingerprint
    assert result_of(measure_difficulty(mine.maze)).grade is Grade.EASY
    assert opened("mine", same_kind).fingerprint != mine.fingerprint


def test_a_week_of_dailies_is_the_same_in_every_release():
    stages = [result_of(Dailies(Progress()).stage(day)) for day in WEEK]
    assert [(stage.maze.title, stage.fingerprint[:8]) for stage in stages] == [
        ("Ice · Easy", "3231cd7f"),
        ("Hunter · Easy", "6d1c8ac1"),
        ("Switches · Medium", "6a7c6015"),
        ("Tower · Medium", "b77d415f"),
        ("Keys · Medium", "c9043e96"),
        ("Ice · Hard", "7d974ec7"),
        ("Hunter · Hard", "fe61b416"),
    ]


def test_the_first_attempt_never_changes_once_it_is_won():
    solve(MONDAY, "E", Effort(5, 1, 3.0))
    assert Dailies(Progress()).attempt(MONDAY) == Attempt("", Effort(5, 1, 3.0))
    first = solve(MONDAY, "EWEE", Effort(9, 1, 8.0))
    assert first.summary == ["2 over par", "5 moves taken back", "1 hint"]
    assert solve(MONDAY) == first == Dailies(Progress()).attempt(MONDAY)


@pytest.mark.parametrize(
    ("effort", "stars", "summary"),
    [
        (Effort(2), 3, ["perfect"]),
        (Effort(14), 3, ["on par", "12 moves taken back"]),
        (Effort(2, 1), 2, ["on par", "1 hint"]),
    ],
)
def test_only_an_attempt_that_wastes_nothing_is_perfect(effort, stars, summary):
    attempt = solve(MONDAY, effort=effort)
    assert (attempt.stars.total, attempt.summary) == (stars, summary)


def test_a_streak_holds_until_a_day_is_missed_and_a_late_win_does_not_mend_it():
    solve(WEEK[0])
    solve(WEEK[1])
    solve(WEEK[2], on_the_day=False)
    solve(WEEK[3])
    assert [Dailies(Progress()).streak(day) for day in WEEK] == [1, 2, 2, 1, 1, 0, 0]


def test_an_attempt_that_the_disk_refuses_lasts_until_the_game_is_quit(tmp_path):
    (tmp_path / "progress").write_text("in the way")
    dailies = Dailies(progress := Progress(tmp_path))
    dailies.note(MONDAY, played("S.E\n", "EE"), Effort(2), on_the_day=True)
    assert dailies.streak(MONDAY) == 1 and "can't be saved" in progress.take_notices()[0]


def test_the_daily_mazes_of_version_1_are_still_the_same():
    prints = [result_of(daily_maze(day)).fingerprint[:6] for day in WEEK]
    assert prints == ["4d87d6", "67b8a3", "2c7fa5", "367b3c", "9306d3", "f3bd1a", "8abe76"]
