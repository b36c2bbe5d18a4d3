from game.edit.analysis import Analysis
from game.edit.reshaping import blank, resize
from game.edit.revising import with_lines
from game.machine import run_jobs
from tests.edit.pictures import maze_of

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
    assert (survey.route.value.moves, survey.route.fresh) == (3, False)
    settled(survey, SHUT)
    assert (survey.route.known, survey.route.value, survey.facts.value.cut_off) == (True, None, 2)


def test_an_answer_for_another_size_is_not_given_out():
    survey = settled(Analysis(OPEN), OPEN)
    survey.follow(resize(OPEN, 3, 5))
    assert (survey.route.known, survey.facts.value) == (False, None)


def test_a_drag_that_never_rests_still_gets_answers():
    survey = Analysis(blank(41, 41))
    for _ in range(40):
        survey.follow(blank(41, 41), patient=True)
        run_jobs(survey.jobs(), 0)
    assert survey.facts.value.loops == 38 * 38
    assert survey.route.value.moves == 76


def test_par_follows_the_rules():
    level = with_lines(OPEN, {"gems": "1,1", "fog": "2", "allowance": "3", "rival": "dfs"})
    par, run, arrival = settled(Analysis(OPEN), level).contest.value
    assert (par.ticks, arrival) == (5 + 3, 4)
    assert [col for _, col in run.positions()] == [2, 1, 2, 3, 4, 5]


def test_a_level_that_cannot_be_won_has_no_par():
    level = with_lines(OPEN, {"hunter": "simple at 1,4"})
    survey = settled(Analysis(level), level)
    assert (survey.route.value.moves, survey.contest.value.par.ticks) == (3, None)
