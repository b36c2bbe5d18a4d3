import gc

import pytest

from game.edit.analysis import Analysis
from game.edit.reshaping import blank, resize
from game.edit.revising import with_lines
from game.formats import load
from game.machine import run_jobs
from game.search import GridGraph
from tests.edit.pictures import maze_of
from tests.mazes import CASES

OPEN = maze_of("#######\n#.S..E#\n#######")
SHUT = maze_of("#######\n#.S#.E#\n#######")


def settled(analysis, maze):
    analysis.follow(maze)
    while run_jobs(analysis.jobs(), 1):
        analysis.follow(maze)
    assert analysis.fresh
    return analysis


def test_the_old_answer_stays_until_the_new_one_is_found():
    analysis = settled(Analysis(OPEN), OPEN)
    analysis.follow(SHUT)
    assert (analysis.route.moves, analysis.best.fresh) == (3, False)
    settled(analysis, SHUT)
    assert (analysis.best.known, analysis.route, analysis.facts.value.cut_off) == (True, None, 2)


def test_an_answer_for_another_size_is_not_given_out():
    analysis = settled(Analysis(OPEN), OPEN)
    analysis.follow(resize(OPEN, 3, 5))
    assert (analysis.best.known, analysis.facts.value) == (False, None)


def test_a_drag_that_never_rests_still_gets_answers():
    analysis = Analysis(blank(41, 41))
    for _ in range(40):
        analysis.follow(blank(41, 41), patient=True)
        run_jobs(analysis.jobs(), 0)
    assert analysis.facts.value.loops == 38 * 38
    assert analysis.route.moves == 76


def test_par_follows_the_rules():
    level = with_lines(OPEN, {"gems": "1,1", "fog": "2", "allowance": "3", "rival": "dfs"})
    analysis = settled(Analysis(OPEN), level)
    assert (analysis.best.value.par.ticks, analysis.arrival.value) == (5 + 3, 4)
    assert [col for _, col in analysis.route.positions()] == [2, 1, 2, 3, 4, 5]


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
    analysis = settled(Analysis(OPEN), load(str(CASES / "puzzles" / "hole.txt")).maze)
    assert (analysis.best.value.verdict, analysis.route.moves) == ("Solvable", 5)
    assert (analysis.facts.value.cut_off, analysis.facts.value.loops) == (0, 0)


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
        """Each has a graph, whether or not it keeps a record."""
        return sum(type(thing) is GridGraph for thing in gc.get_objects())

    gc.collect()
    gc.disable()
    try:
        before, analysis = searches(), Analysis(OPEN)
        for _ in range(3):
            analysis.follow(with_lines(blank(201, 201), {"rival": "bfs"}))
            run_jobs(jobs := [analysis.best.job, analysis.arrival.job], 0)
            assert all(job.pending for job in jobs)
        assert searches() - before == 2
        analysis.close()
        assert searches() == before
    finally:
        gc.enable()
