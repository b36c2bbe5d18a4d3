import json
from itertools import pairwise

import pytest

from game.play import Progress
from game.play.endless import EndlessRecord, EndlessRun, Loss, loss_in
from game.play.random_levels import LEVEL_KINDS
from game.play.run import Effort
from tests.play.stages import played

RACE = "rival: bfs\nrival-speed: 1\nS..E\n"


@pytest.mark.parametrize("seed", range(20))
def test_every_round_has_every_kind_and_none_comes_twice_running(seed):
    kinds = [EndlessRun(seed, score).kind.name for score in range(32)]
    assert all(set(kinds[first : first + 8]) == set(LEVEL_KINDS) for first in range(0, 32, 8))
    assert all(one != other for one, other in pairwise(kinds))


def test_the_levels_climb_and_allow_ever_fewer_moves():
    runs = [EndlessRun(1, score) for score in (0, 4, 5, 12, 13, 25, 99)]
    assert [run.grade for run in runs] == ["easy"] * 2 + ["medium"] * 2 + ["hard"] * 3
    assert [run.allowed(20) for run in runs] == [90, 82, 80, 66, 64, 40, 40]


@pytest.mark.parametrize(
    ("level", "moves", "left", "loss"),
    [
        ("S..E\n", "EE", 1, None),
        ("S..E\n", "EE", 0, Loss.SPENT),
        ("S..E\n", "EEE", 0, None),
        ("S..E\n", "EEE", -1, Loss.SPENT),
        ("hunter: simple at 0,2\nS..E\n", "E", 9, Loss.CAUGHT),
    ],
)
def test_what_costs_a_life(level, moves, left, loss):
    assert loss_in(played(level, moves), left) is loss


def test_a_dead_heat_costs_no_life_and_a_tick_more_does():
    waits = "." * (played(RACE).stage.rival.arrival - 3)
    assert loss_in(played(RACE, waits + "EEE"), 9) is None
    assert loss_in(played(RACE, waits + ".EE"), 9) is Loss.BEATEN


def test_a_run_has_three_lives_and_its_score_outlasts_it():
    run = EndlessRecord(Progress()).begin()
    for won in (True, False, True, False, False):
        assert run.lives
        run = EndlessRecord(Progress()).note(run, Effort(4), won=won, lost=not won)
    assert (run.score, run.lives, run.best) == (2, 0, 2)
    assert EndlessRecord(Progress()).begin()[1:4] == (0, 3, 2)


def test_two_windows_score_a_level_once():
    run = EndlessRecord(Progress()).begin()
    assert EndlessRecord(Progress()).note(run, Effort(4), won=True, lost=False).score == 1
    assert EndlessRecord(Progress()).note(run, Effort(4), won=True, lost=False) is None


@pytest.mark.parametrize("damage", [{"lives": 4}, {"fingerprint": "../settings"}, {"score": None}])
def test_a_damaged_run_is_set_aside(damage):
    EndlessRecord(progress := Progress()).begin()
    path = progress.folder / "endless.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | damage))
    assert EndlessRecord(progress).current() == EndlessRun()
    assert "set aside" in progress.take_notices()[0]
