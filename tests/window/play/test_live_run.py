"""The feel of the game, on a clock of our own and with no window."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.machine import run_jobs
from game.maze import Move, Outcome
from game.play import Run
from game.window.screens.play.live_run import CueKind, LiveRun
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
    return LiveRun(Run(stage_of(rules + picture.strip())))


def pass_time(live, seconds, frame=1 / 60):
    for _ in range(round(seconds / frame)):
        live.update(frame)
        run_jobs(live.jobs(), 1)


def pass_until(live, moves):
    for _ in range(2000):
        if len(live.run.turns) >= moves:
            return
        live.update(1 / 120)
    raise AssertionError(f"it stopped after {live.run.moves}")


def tap(live, move, **options):
    live.press(move, ord(move), **options)
    live.steering.release(ord(move))


def heard(live):
    return [cue.what for cue in live.cues]


@pytest.mark.parametrize("rules", ["", RACE])
@given(st.lists(st.tuples(st.sampled_from([N, E, S, W]), st.floats(0, 0.1), st.floats(0, 0.1))))
def test_no_tap_is_dropped_or_doubled_however_they_fall_between_frames(rules, taps):
    live = attempt_on(ROOM, rules)
    expected = Run(live.stage)
    for move, down, up in taps:
        expected.play(move)
        live.press(move, ord(move))
        live.update(down)
        live.steering.release(ord(move))
        live.update(up)
    pass_time(live, 8, frame=0.1)
    assert live.run.moves.replace(".", "") == expected.moves
    assert heard(live).count(CueKind.BUMP) == len(taps) - len(expected.turns)


def test_a_burst_of_presses_hurries_the_figure():
    live = attempt_on(COMB)
    for _ in range(12):
        tap(live, E)
    pass_time(live, 0.5)
    assert live.figure_time == 12  # one at a time they take 1.5 s


def test_holding_runs_to_the_wall_and_bumps_once():
    live = attempt_on(COMB)
    live.press(E, 1)
    pass_time(live, 3)
    assert live.run.moves == "E" * 12
    assert heard(live).count(CueKind.BUMP) == 1


@pytest.mark.parametrize("frame", [1 / 240, 1 / 60, 1 / 10])
def test_a_run_is_as_fast_at_any_frame_rate(frame):
    live = attempt_on(COMB)
    live.press(E, 1)
    pass_time(live, 0.2, frame)
    before = live.figure_time
    pass_time(live, 0.8, frame)
    assert live.figure_time - before == pytest.approx(8, abs=0.1)


@pytest.mark.parametrize("rules", ["", RACE])
def test_a_turn_pressed_early_is_taken_at_the_next_opening(rules):
    live = attempt_on(COMB, rules)
    live.press(E, 1)
    pass_until(live, 2)
    tap(live, S)
    pass_until(live, 5)
    assert live.run.moves == "EEEES"


def test_a_runner_who_lets_go_too_soon_is_carried_to_the_opening():
    live = attempt_on(COMB)
    live.press(E, 1)
    pass_until(live, 3)
    live.steering.release(1)
    pass_time(live, 0.15)
    tap(live, S)
    pass_time(live, 1)
    assert live.run.moves == "EEEES"


def test_one_who_stands_or_taps_is_never_carried():
    live = attempt_on(COMB)
    for move in (E, E, E, S):
        tap(live, move)
    pass_time(live, 1)
    assert live.run.moves == "EEE"


@pytest.mark.parametrize(("let_go", "moves"), [(True, "E" * 12), (False, "E" * 11 + "SS")])
def test_a_stale_turn_expires_unless_its_key_is_still_down(let_go, moves):
    live = attempt_on(COMB.replace("#####.######.##", "############.##"))
    live.press(E, 1)
    pass_until(live, 5)
    live.press(S, 2)
    if let_go:
        live.steering.release(2)
    pass_time(live, 3)
    assert live.run.moves == moves


def run_past_the_opening(live, seconds):
    live.press(E, 1)
    pass_until(live, 5)  # the fifth move begins as the figure reaches the opening
    pass_time(live, seconds)
    live.steering.release(1)


@pytest.mark.parametrize("rules", ["", RACE])
@pytest.mark.parametrize("late", [0, 0.1, 0.2])
def test_a_turn_pressed_a_moment_late_is_taken_where_it_was_meant(rules, late):
    live = attempt_on(COMB, rules)
    run_past_the_opening(live, late)
    live.press(S, 2)
    strides, times = [live.figure_time], [live.time]
    for _ in range(240):
        live.update(1 / 240)
        strides.append(live.figure_time)
        times.append(live.time)
    assert live.run.moves.rstrip(".") == "EEEESS"
    assert max(abs(b - a) for a, b in pairwise(strides[:100])) < 0.4
    assert not rules or times == sorted(times)


@pytest.mark.parametrize(("rules", "late"), [("", 0.35), (RACE, 0.35), ("gems: 1,6\n", 0.15)])
def test_a_turn_that_is_too_late_or_would_give_a_gem_back_takes_nothing_back(rules, late):
    live = attempt_on(COMB, rules)
    run_past_the_opening(live, late)
    made = live.run.moves
    tap(live, S)
    pass_time(live, 1)
    assert live.run.moves.startswith(made)


@pytest.mark.parametrize(("late", "moves"), [(0.05, "EEEES"), (0.15, "EEEEEES")])
def test_of_two_openings_a_turn_takes_the_nearer(late, moves):
    live = attempt_on(COMB.replace("#####.######", "#####.#.####"))
    run_past_the_opening(live, late)
    tap(live, S)
    pass_time(live, 1)
    assert live.run.moves == moves


def test_a_pause_while_sliding_back_keeps_the_turn():
    live = attempt_on(COMB, RACE)
    run_past_the_opening(live, 0.2)
    tap(live, S)
    live.pause()
    assert live.run.moves == "EEEES"


def test_opposite_keys_do_not_shuttle():
    live = attempt_on(COMB)
    live.press(E, 1)
    pass_until(live, 3)
    live.press(W, 2)
    pass_time(live, 3)
    assert live.run.moves == "EEEWWW"


def test_a_dash_stops_at_the_junction_though_its_key_stays_down():
    live = attempt_on(BENDS)
    live.press(E, 1, dashes=True)
    pass_time(live, 2)
    assert live.run.moves == "EESSEE"


def test_decisions_typed_during_a_dash_are_taken_at_its_end():
    live = attempt_on(BENDS)
    for move in (E, N, S):
        tap(live, move, dashes=True)
    pass_time(live, 2)
    assert live.run.moves == "EESSEE" + "NNEESS" + "S"


def test_in_a_race_a_long_dash_can_be_turned_round():
    live = attempt_on("S..........E", RACE)
    tap(live, E, dashes=True)
    pass_until(live, 2)
    tap(live, W)
    pass_time(live, 1)
    assert live.run.moves.rstrip(".") == "EEW"


def test_only_a_fresh_press_walks_into_a_hunter():
    live = attempt_on("S........E", "hunter: tracker at 0,8\n")
    live.press(E, 1)
    pass_time(live, 3)
    assert (live.run.moves, live.outcome) == ("EEE", Outcome.PLAYING)
    live.walk_to(6)
    pass_time(live, 1)
    assert live.run.moves == "EEE"
    tap(live, E)
    pass_time(live, 1)
    assert heard(live)[-1] is CueKind.CAUGHT
    live.undo()
    assert (live.run.moves, live.outcome) == ("EEE", Outcome.PLAYING)


def test_a_race_starts_with_the_first_move_and_then_adds_a_wait_for_each_idle_tick():
    live = attempt_on(COMB, RACE)
    tap(live, N)  # a bump
    pass_time(live, 2)
    assert (live.time, live.run.seconds) == (0, 0)
    tap(live, E)
    pass_time(live, 1.1)
    assert live.run.moves == "E..."


def test_a_held_key_keeps_the_pace_and_a_late_key_costs_no_wait():
    live = attempt_on(COMB, RACE.replace("pace: 4", "pace: 3"))
    tap(live, E)
    pass_time(live, 0.6)  # 0.8 of a tick late
    live.press(E, 1)
    pass_time(live, 0.3)
    live.steering.release(1)
    assert live.run.moves == "EEE"


@pytest.mark.parametrize("pace", [1, 4, 8, 20])
def test_holding_a_key_never_lets_a_tick_go_by(pace):
    live = attempt_on("S..........E", f"rival: dfs\npace: {pace}\n")
    live.press(E, 1)
    pass_time(live, 12)
    assert live.run.moves == "E" * 11


@pytest.mark.parametrize("stop", [LiveRun.pause, LiveRun.ask_for_hint])
def test_a_pause_or_a_hint_stops_a_race_until_the_next_key(stop):
    live = attempt_on(COMB, RACE)
    live.press(E, 1)
    pass_time(live, 0.1)
    stop(live)
    seconds = live.run.seconds
    pass_time(live, 3)
    assert (live.run.moves, live.run.seconds) == ("E", seconds)
    tap(live, E)
    pass_time(live, 1)
    assert live.run.moves.startswith("EE.")


def test_a_third_hint_in_one_place_shows_no_more_and_does_not_count():
    live = attempt_on(BENDS)
    for _ in range(3):
        live.ask_for_hint()
        pass_time(live, 0.1)
    assert (live.hint, live.run.hints) == (E, 2)
    tap(live, E)
    pass_time(live, 0.1)
    assert live.hint is None


def test_a_key_breaks_off_a_walk():
    live = attempt_on(COMB)
    for _ in range(10):
        tap(live, E)
        pass_time(live, 0.5)
    live.walk_to(live.stage.maze.start)
    pass_time(live, 0.1)
    walked = live.run.moves
    tap(live, E)
    pass_time(live, 2)
    assert walked.endswith("W") and live.run.moves == walked + "E"


def test_gems_and_the_exit_are_heard_as_they_are_reached():
    live = attempt_on("S.E~.", "gems: 0,1 0,4\n")
    for move in "EEEEWW":
        tap(live, Move(move))
    pass_time(live, 3)
    assert [what for what in heard(live) if what not in ("step", "mud")] == [
        *("gem", "shut", "unlock", "won")
    ]
    assert heard(live).count(CueKind.MUD) == 2


@pytest.mark.parametrize("frame", [1 / 144, 1 / 30])
def test_no_figure_ever_jumps(frame):
    live = attempt_on("S" + "." * 28 + "E", RACE + "hunter: tracker at 0,28\n")
    places = []
    for number in range(round(3 / frame)):
        if number % round(0.45 / frame) == 0:  # always late, and now and then too late
            tap(live, E)
        live.update(frame)
        spots = [find(live.run, live.figure_time) for find in (player_at, hunter_at)]
        places.append([spot.col for spot in (*spots, rival_at(live.stage.rival, live.time))])
    assert "." in live.run.moves
    for cols in zip(*places, strict=True):
        assert abs(cols[-1] - cols[0]) > 4
        assert max(abs(b - a) for a, b in pairwise(cols)) <= 12 * frame


def test_an_undo_a_hint_or_a_pause_comes_after_the_presses_before_it():
    live = attempt_on(COMB)
    for then, moves in (
        (live.undo, "E"),
        (live.pause, "EEE"),
        (live.ask_for_hint, "E" * 5),
    ):
        tap(live, E)
        tap(live, E)
        then()
        pass_time(live, 1)
        assert live.run.moves == moves
    assert live.hint is E
