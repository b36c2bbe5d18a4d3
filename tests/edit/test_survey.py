import gc

import pytest

from game.edit.analysis import Analysis
from game.edit.reshaping import blank, resize
from game.edit.revising import with_lines
from game.formats import load
from game.machine import run_jobs
from game.search import Search
from tests.edit.pictures import maze_of
from tests.mazes import CASES

OPEN = maze_of("#######\n#.S..E#\n#######")
SHUT = maze_of("#######\n#.S#.E#\n#######")


def settled(survey, maze):
    survey.follow(maze)
    while run_jobs(survey.jobs(), 1):
        survey.follow(maze)
    assert survey.fresh
    return survey


def test_the_old_answer_stays_until_the_new_one_is_found():
    survey = settled(Analysis(OPEN), OPEN)
    survey.follow(SHUT)
    assert (survey.route.moves, survey.best.fresh) == (3, False)
    settled(survey, SHUT)
    assert (survey.best.known, survey.route, survey.facts.value.cut_off) == (True, None, 2)


def test_an_answer_for_another_size_is_not_given_out():
    survey = settled(Analysis(OPEN), OPEN)
    survey.follow(resize(OPEN, 3, 5))
    assert (survey.best.known, survey.facts.value) == (False, None)


def test_a_drag_that_never_rests_still_gets_answers():
    survey = Analysis(blank(41, 41))
    for _ in range(40):
        survey.follow(blank(41, 41), patient=True)
        run_jobs(survey.jobs(), 0)
    assert survey.facts.value.loops == 38 * 38
    assert survey.route.moves == 76


def test_par_follows_the_rules():
    level = with_lines(OPEN, {"gems": "1,1", "fog": "2", "allowance": "3", "rival": "dfs"})
    survey = settled(Analysis(OPEN), level)
    assert (survey.best.value.par.ticks, survey.arrival.value) == (5 + 3, 4)
    assert [col for _, col in survey.route.positions()] == [2, 1, 2, 3, 4, 5]


@pytest.mark.parametrize(
    ("level", "verdict", "note"),
    [
        ("hunter: simple at 0,2\nS..E", "Can't be won", "the pieces stop every run"),
        ("keys: red 0,2\ndoors: red 0,1\nS..E", "Can't be won", "the pieces stop every run"),
        ("S//#\n#E##", "Can't be won", "the pieces stop every run"),
        ("visit: all\nE#SE", "Can't be won", "the pieces stop every run"),
        ("gems: 0,1\nS.#E", "No route", ""),
        ("doors: red 0,1\nS..E", "Unfinished", "the red door has no key"),
        ("doors: red 0,9\nS..E", "Unfinished", "a rule can't be read"),
        ("layer 0\nS<E#\nlayer 1\n.>.v", "Unfinished", "has a wall below it"),
    ],
)
def test_an_open_way_is_not_enough(level, verdict, note):
    best = settled(Analysis(OPEN), maze_of(level)).best.value
    assert best.verdict == verdict
    assert note in best.par.why_not


def test_what_only_a_fall_reaches_is_not_cut_off():
    survey = settled(Analysis(OPEN), load(str(CASES / "puzzles" / "hole.txt")).maze)
    assert (survey.best.value.verdict, survey.route.moves) == ("Solvable", 5)
    assert (survey.facts.value.cut_off, survey.facts.value.loops) == (0, 0)


def test_a_search_that_is_cut_short_is_no_verdict(monkeypatch):
    monkeypatch.setattr("game.search.pathfinder.MAX_STATES", 1)
    level = with_lines(OPEN, {"gems": "1,1"})
    assert settled(Analysis(level), level).best.value.verdict == "Too large to tell"


def test_difficulty_counts_the_detour_for_a_key():
    level = with_lines(OPEN, {"keys": "red 1,1", "doors": "red 1,4"})
    assert settled(Analysis(OPEN), OPEN).difficulty.value.detours == 0
    assert settled(Analysis(OPEN), level).difficulty.value.detours == 1


def test_abandoned_searches_are_freed_without_the_collector():
    def searches():
        return sum(type(thing) is Search for thing in gc.get_objects())

    gc.collect()
    gc.disable()
    try:
        before, survey = searches(), Analysis(OPEN)
        for _ in range(3):
            survey.follow(with_lines(blank(201, 201), {"rival": "bfs"}))
            for _ in range(3):
                run_jobs([survey.best.job, survey.arrival.job], 0)
        assert searches() - before == 2
        survey.close()
        assert searches() == before
    finally:
        gc.enable()
