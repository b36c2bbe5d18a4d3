"""The assists, fog and the watch for a lost run, on levels with pieces."""

from random import Random

import pytest

from game.machine import result_of, run_jobs
from game.maze import Move
from game.play import WinWatch, dash, walk_to
from game.search import cheapest_win
from tests.play.stages import played, stage_of

PIT = "layer 0\n{}\n#########\n\nlayer 1\nS.v#E####\n#....####"


def last_chance(watch):
    while run_jobs(watch.jobs(), 1):
        pass
    return watch.last_chance


@pytest.mark.parametrize(
    ("picture", "expected"),
    [
        ("S..//.E", "EE"),
        ("S//...E", "E"),
        ("layer 0\n....E\n\nlayer 1\nS..v.", "EE"),
        ("keys: red 0,2\nS.....E", "EE"),
        ("keys: red 0,5\ndoors: red 0,3\nS.....E", "EE"),
        ("switches: red 0,3\nS.....E", "EE"),
        ("switches: red 0,1\nS.....E", "E"),
    ],
)
def test_a_dash_stops_where_a_piece_calls_for_a_decision(picture, expected):
    assert "".join(dash(played(picture), Move.EAST)) == expected


@pytest.mark.parametrize(
    ("picture", "moves", "target", "expected"),
    [
        ("S//..E\n.....#", "SEEENWE", 0, "W"),
        (".S/..E\n.....#", "WSEEENW", 3, "E"),
        ("S./..E\n.#.#.#\n.....#", "SSEEEENNWW", 4, "WSSEEEENN"),
        ("S.//...E", "EEE", 0, None),
        ("switches: red 0,1\nS...E", "EEE", 0, None),
        ("switches: red 0,1\nS...E", "EEE", 1, "WW"),
        ("switches: red 0,2\nopen-gates: red 0,1\nS...E", "EE", 0, None),
    ],
)
def test_a_click_slides_or_flips_only_what_it_points_at(picture, moves, target, expected):
    assert result_of(walk_to(played(picture, moves), target)) == expected


def test_a_slide_lifts_the_fog_all_along_it_and_undo_puts_it_back():
    run = played("fog: 1\nS//////..E\n..........", "E")
    assert run.fog.has_seen(14) and run.has_visited(4)
    run.undo()
    assert not run.fog.has_seen(14) and not run.has_visited(4)


def test_the_last_chance_is_the_last_move_with_a_win_however_the_run_goes():
    stage, rng = stage_of(PIT.format("....#####")), Random(1)
    run, lost = played(stage), 0
    watch = WinWatch(run)
    for _ in range(300):
        if run.turns and (rng.random() < 0.25 or run.won):
            run.take_back()
        else:
            run.play(rng.choice(list(Move)))
        moves = range(len(run.turns) + 1)
        wins = [n for n in moves if result_of(cheapest_win(stage.referee, run.after(n)))]
        expected = None if wins[-1] == len(run.turns) else wins[-1]
        lost += expected is not None
        assert last_chance(watch) == expected
    assert lost > 10


def test_a_loss_is_told_only_after_a_few_more_moves_or_a_pause():
    run = played(PIT.format("....#####"))
    watch = WinWatch(run)
    assert not watch.is_time_to_say(99)
    run.play(Move.EAST)
    run.play(Move.EAST)
    assert last_chance(watch) == 1
    assert (watch.is_time_to_say(2), watch.is_time_to_say(8)) == (False, True)
    for _ in range(4):
        run.play(Move.WAIT)
    assert watch.is_time_to_say(0)


def test_in_fog_a_loss_is_told_only_once_all_that_is_left_has_been_seen():
    run = played("fog: 1\n" + PIT.format("........#"), "EE")
    watch = WinWatch(run)
    assert last_chance(watch) is None
    for move in "WEEEEE":
        run.play(Move(move))
    assert last_chance(watch) == 1
