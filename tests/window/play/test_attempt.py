"""The feel of the game, on a clock of our own and with no window."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.machine import run_jobs
from game.play import Move, Outcome, Run
from game.window.screens.play.live_run import Attempt, Happening
from game.window.screens.play.motion import hunter_at, player_at, rival_at
from tests.play.stages import stage_of

N, E, S, W = Move.NORTH, Move.EAST, Move.SOUTH, Move.WEST
RACE = "rival: dfs\nrival-speed: 0.5\npace: 4\n"

COMB = """
    ###############
    #S............#
    #####.######.##
    #####.######E##
    ###############
"""
BENDS = """
    #########
    #S..#...#
    ###.#.#.#
    ###.....#
    #######E#
    #########
"""
ROOM = """
    ########
    #S..~..#
    #.#....#
    #...#..#
    ########
    #E######
"""


def attempt_on(picture, rules=""):
    return Attempt(Run(stage_of(rules + picture.strip())))


def pass_time(attempt, seconds, frame=1 / 60):
    for _ in range(round(seconds / frame)):
        attempt.update(frame)
        run_jobs(attempt.jobs(), 1)


def pass_until(attempt, moves):
    for _ in range(2000):
        if len(attempt.run.turns) >= moves:
            return
        attempt.update(1 / 120)
    raise AssertionError(f"it stopped after {attempt.run.moves}")


def tap(attempt, move, **options):
    attempt.press(move, ord(move), **options)
    attempt.steering.release(ord(move))


def heard(attempt):
    return [cue.what for cue in attempt.cues]


@pytest.mark.parametrize("rules", ["", RACE])
@given(st.lists(st.tuples(st.sampled_from([N, E, S, W]), st.floats(0, 0.1), st.floats(0, 0.1))))
def test_no_tap_is_dropped_or_doubled_however_they_fall_between_frames(rules, taps):
    attempt = attempt_on(ROOM, rules)
    expected = Run(attempt.stage)
    for move, down, up in taps:
        expected.play(move)
        attempt.press(move, ord(move))
        attempt.update(down)
        attempt.steering.release(ord(move))
        attempt.update(up)
    pass_time(attempt, 8, frame=0.1)
    assert attempt.run.moves.replace(".", "") == expected.moves
    assert heard(attempt).count(Happening.BUMP) == len(taps) - len(expected.turns)


def test_a_burst_of_presses_hurries_the_figure():
    attempt = attempt_on(COMB)
    for _ in range(12):
        tap(attempt, E)
    pass_time(attempt, 0.5)
    assert attempt.stride == 12  # one at a time they take 1.5 s


def test_holding_runs_to_the_wall_and_bumps_once():
    attempt = attempt_on(COMB)
    attempt.press(E, 1)
    pass_time(attempt, 3)
    assert attempt.run.moves == "E" * 12
    assert heard(attempt).count(Happening.BUMP) == 1


@pytest.mark.parametrize("frame", [1 / 240, 1 / 60, 1 / 10])
def test_a_run_is_as_fast_at_any_frame_rate(frame):
    attempt = attempt_on(COMB)
    attempt.press(E, 1)
    pass_time(attempt, 0.2, frame)
    before = attempt.stride
    pass_time(attempt, 0.8, frame)
    assert attempt.stride - before == pytest.approx(8, abs=0.1)


@pytest.mark.parametrize("rules", ["", RACE])
def test_a_turn_pressed_early_is_taken_at_the_next_opening(rules):
    attempt = attempt_on(COMB, rules)
    attempt.press(E, 1)
    pass_until(attempt, 2)
    tap(attempt, S)
    pass_until(attempt, 5)
    assert attempt.run.moves == "EEEES"


def test_a_runner_who_lets_go_too_soon_is_carried_to_the_opening():
    attempt = attempt_on(COMB)
    attempt.press(E, 1)
    pass_until(attempt, 3)
    attempt.steering.release(1)
    pass_time(attempt, 0.15)
    tap(attempt, S)
    pass_time(attempt, 1)
    assert attempt.run.moves == "EEEES"


def test_one_who_stands_or_taps_is_never_carried():
    attempt = attempt_on(COMB)
    for move in (E, E, E, S):
        tap(attempt, move)
    pass_time(attempt, 1)
    assert attempt.run.moves == "EEE"


@pytest.mark.parametrize(("let_go", "moves"), [(True, "E" * 12), (False, "E" * 11 + "SS")])
def test_a_stale_turn_expires_unless_its_key_is_still_down(let_go, moves):
    attempt = attempt_on(COMB.replace("#####.######.##", "############.##"))
    attempt.press(E, 1)
    pass_until(attempt, 5)
    attempt.press(S, 2)
    if let_go:
        attempt.steering.release(2)
    pass_time(attempt, 3)
    assert attempt.run.moves == moves


def run_past_the_opening(attempt, seconds):
    attempt.press(E, 1)
    pass_until(attempt, 5)  # the fifth move begins as the figure reaches the opening
    pass_time(attempt, seconds)
    attempt.steering.release(1)


@pytest.mark.parametrize("rules", ["", RACE])
@pytest.mark.parametrize("late", [0, 0.1, 0.2])
def test_a_turn_pressed_a_moment_late_is_taken_where_it_was_meant(rules, late):
    attempt = attempt_on(COMB, rules)
    run_past_the_opening(attempt, late)
    attempt.press(S, 2)
    strides, times = [attempt.stride], [attempt.time]
    for _ in range(240):
        attempt.update(1 / 240)
        strides.append(attempt.stride)
        times.append(attempt.time)
    assert attempt.run.moves.rstrip(".") == "EEEESS"
    assert max(abs(b - a) for a, b in pairwise(strides[:100])) < 0.4
    assert not rules or times == sorted(times)


@pytest.mark.parametrize(("rules", "late"), [("", 0.35), (RACE, 0.35), ("gems: 1,6\n", 0.15)])
def test_a_turn_that_is_too_late_or_would_give_a_gem_back_takes_nothing_back(rules, late):
    attempt = attempt_on(COMB, rules)
    run_past_the_opening(attempt, late)
    made = attempt.run.moves
    tap(attempt, S)
    pass_time(attempt, 1)
    assert attempt.run.moves.startswith(made)


@pytest.mark.parametrize(("late", "moves"), [(0.05, "EEEES"), (0.15, "EEEEEES")])
def test_of_two_openings_a_turn_takes_the_nearer(late, moves):
    attempt = attempt_on(COMB.replace("#####.######", "#####.#.####"))
    run_past_the_opening(attempt, late)
    tap(attempt, S)
    pass_time(attempt, 1)
    assert attempt.run.moves == moves


def test_a_pause_while_sliding_back_keeps_the_turn():
    attempt = attempt_on(COMB, RACE)
    run_past_the_opening(attempt, 0.2)
    tap(attempt, S)
    attempt.pause()
    assert attempt.run.moves == "EEEES"


def test_opposite_keys_do_not_shuttle():
    attempt = attempt_on(COMB)
    attempt.press(E, 1)
    pass_until(attempt, 3)
    attempt.press(W, 2)
    pass_time(attempt, 3)
    assert attempt.run.moves == "EEEWWW"


def test_a_dash_stops_at_the_junction_though_its_key_stays_down():
    attempt = attempt_on(BENDS)
    attempt.press(E, 1, dashes=True)
    pass_time(attempt, 2)
    assert attempt.run.moves == "EESSEE"


def test_decisions_typed_during_a_dash_are_taken_at_its_end():
    attempt = attempt_on(BENDS)
    for move in (E, N, S):
        tap(attempt, move, dashes=True)
    pass_time(attempt, 2)
    assert attempt.run.moves == "EESSEE" + "NNEESS" + "S"


def test_in_a_race_a_long_dash_can_be_turned_round():
    attempt = attempt_on("S..........E", RACE)
    tap(attempt, E, dashes=True)
    pass_until(attempt, 2)
    tap(attempt, W)
    pass_time(attempt, 1)
    assert attempt.run.moves.rstrip(".") == "EEW"


def test_only_a_fresh_press_walks_into_a_hunter():
    attempt = attempt_on("S........E", "hunter: tracker at 0,8\n")
    attempt.press(E, 1)
    pass_time(attempt, 3)
    assert (attempt.run.moves, attempt.outcome) == ("EEE", Outcome.PLAYING)
    attempt.walk_to(6)
    pass_time(attempt, 1)
    assert attempt.run.moves == "EEE"
    tap(attempt, E)
    pass_time(attempt, 1)
    assert heard(attempt)[-1] is Happening.CAUGHT
    attempt.undo()
    assert (attempt.run.moves, attempt.outcome) == ("EEE", Outcome.PLAYING)


def test_a_race_starts_with_the_first_move_and_then_adds_a_wait_for_each_idle_tick():
    attempt = attempt_on(COMB, RACE)
    tap(attempt, N)  # a bump
    pass_time(attempt, 2)
    assert (attempt.time, attempt.seconds) == (0, 0)
    tap(attempt, E)
    pass_time(attempt, 1.1)
    assert attempt.run.moves == "E..."


def test_a_held_key_keeps_the_pace_and_a_late_key_costs_no_wait():
    attempt = attempt_on(COMB, RACE.replace("pace: 4", "pace: 3"))
    tap(attempt, E)
    pass_time(attempt, 0.6)  # 0.8 of a tick late
    attempt.press(E, 1)
    pass_time(attempt, 0.3)
    attempt.steering.release(1)
    assert attempt.run.moves == "EEE"


@pytest.mark.parametrize("pace", [1, 4, 8, 20])
def test_holding_a_key_never_lets_a_tick_go_by(pace):
    attempt = attempt_on("S..........E", f"rival: dfs\npace: {pace}\n")
    attempt.press(E, 1)
    pass_time(attempt, 12)
    assert attempt.run.moves == "E" * 11


@pytest.mark.parametrize("stop", [Attempt.pause, Attempt.ask_for_hint])
def test_a_pause_or_a_hint_stops_a_race_until_the_next_key(stop):
    attempt = attempt_on(COMB, RACE)
    attempt.press(E, 1)
    pass_time(attempt, 0.1)
    stop(attempt)
    seconds = attempt.seconds
    pass_time(attempt, 3)
    assert (attempt.run.moves, attempt.seconds) == ("E", seconds)
    tap(attempt, E)
    pass_time(attempt, 1)
    assert attempt.run.moves.startswith("EE.")


def test_a_hint_is_one_step_and_counts_once():
    attempt = attempt_on(BENDS)
    for _ in range(2):
        attempt.ask_for_hint()
        pass_time(attempt, 0.1)
    assert (attempt.hint, attempt.run.hints) == (E, 1)
    tap(attempt, E)
    pass_time(attempt, 0.1)
    assert attempt.hint is None


def test_a_key_breaks_off_a_walk():
    attempt = attempt_on(COMB)
    attempt.walk_to(attempt.stage.maze.cell((1, 13)))
    pass_time(attempt, 0.1)
    walked = attempt.run.moves
    tap(attempt, W)
    pass_time(attempt, 2)
    assert walked and attempt.run.moves == walked + "W"


def test_gems_and_the_exit_are_heard_as_they_are_reached():
    attempt = attempt_on("S.E~.", "gems: 0,1 0,4\n")
    for move in "EEEEWW":
        tap(attempt, Move(move))
    pass_time(attempt, 3)
    assert [what for what in heard(attempt) if what not in ("step", "mud")] == [
        *("gem", "shut", "unlock", "won")
    ]
    assert heard(attempt).count(Happening.MUD) == 2


@pytest.mark.parametrize("frame", [1 / 144, 1 / 30])
def test_no_figure_ever_jumps(frame):
    attempt = attempt_on("S" + "." * 28 + "E", RACE + "hunter: tracker at 0,28\n")
    places = []
    for number in range(round(3 / frame)):
        if number % round(0.45 / frame) == 0:  # always late, and now and then too late
            tap(attempt, E)
        attempt.update(frame)
        spots = [find(attempt.run, attempt.stride) for find in (player_at, hunter_at)]
        places.append([spot.col for spot in (*spots, rival_at(attempt.stage.rival, attempt.time))])
    assert "." in attempt.run.moves
    for cols in zip(*places, strict=True):
        assert abs(cols[-1] - cols[0]) > 4
        assert max(abs(b - a) for a, b in pairwise(cols)) <= 12 * frame


def test_an_undo_a_hint_or_a_pause_comes_after_the_presses_before_it():
    attempt = attempt_on(COMB)
    for then, moves in (
        (attempt.undo, "E"),
        (attempt.pause, "EEE"),
        (attempt.ask_for_hint, "E" * 5),
    ):
        tap(attempt, E)
        tap(attempt, E)
        then()
        pass_time(attempt, 1)
        assert attempt.run.moves == moves
    assert attempt.hint is E
