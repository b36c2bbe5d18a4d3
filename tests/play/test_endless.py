from datetime import date, timedelta

import pytest

from game.machine import result_of
from game.play import Progress
from game.play.endless import HARDEST, TWISTS, daily_stage, endless_reached, endless_stage
from tests.play.stages import best_run, played, ready


@pytest.mark.parametrize("number", [*range(1, 8), *range(HARDEST, HARDEST + 7)])
def test_an_endless_level_has_its_twist_and_can_be_played_to_three_stars(number):
    stage, twist = ready(endless_stage(number, seed=5)), TWISTS[(number - 1) % len(TWISTS)]
    rules = stage.rules
    has = map(bool, (rules.rival, rules.fog, rules.gems, rules.hunter, stage.maze.layers > 1))
    assert list(has) == [bool(twist.rival), twist.fog, twist.gems, twist.hunter, twist.floors]
    assert played(stage, best_run(stage.par)).stars.total == 3


def test_endless_grows_larger_and_its_rivals_closer():
    stages = [ready(endless_stage(number, seed=1)) for number in (1, 15, 36)]
    sizes = [stage.maze.size for stage in stages]
    margins = [stage.rival.arrival / stage.par.ticks for stage in stages]
    assert sizes[0] < sizes[1] < sizes[2]
    assert margins[0] > margins[1] > margins[2] > 1


def test_endless_goes_on_from_the_first_level_not_finished():
    stage = ready(endless_stage(1, seed=1))
    assert endless_reached(Progress()) == 1
    Progress().record(played(stage, best_run(stage.par)))
    assert endless_reached(Progress()) == 2


def test_the_daily_maze_is_the_same_for_everyone_and_new_each_day():
    week = [date(2027, 1, 4) + timedelta(days) for days in range(7)]
    prints = [result_of(daily_stage(day)).fingerprint[:6] for day in week]
    assert prints == ["4d87d6", "67b8a3", "2c7fa5", "367b3c", "9306d3", "f3bd1a", "8abe76"]
