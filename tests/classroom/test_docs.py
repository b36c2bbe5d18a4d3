"""The figures on the teachers' page are the product's."""

import re
from pathlib import Path

from game.classroom.marking.sample import named_format
from game.classroom.marking.trial_mazes import trials
from game.classroom.marking.verdict import Fault
from game.classroom.tournament.races import Tournament, TournamentPlan
from game.classroom.tournament.standings import by_kind, ranked
from game.formats import FORMATS, load
from game.machine import finish
from game.search import DEFAULT_RACERS, SOLVERS, Race
from game.search.results import judge

PAGE = (Path(__file__).parents[2] / "docs" / "teachers.md").read_text(encoding="utf-8")


def standings(level):
    race = Race(load(level).maze, [SOLVERS[name] for name in DEFAULT_RACERS])
    return judge(finish(race)).standings


def test_the_demo_goes_as_told():
    dfs, bfs, _ = standings("maze4")
    assert f"after {dfs.counts.steps} steps, with {dfs.lane.route.moves} moves" in PAGE
    assert f"BFS needs {bfs.lane.route.moves} moves" in PAGE
    dfs, _, astar = standings("dfs-gets-lucky")
    assert f"in {dfs.counts.steps} steps to A\\*'s {astar.counts.steps}" in PAGE
    assert f"costs {dfs.over} more" in PAGE
    assert f"pays {standings('mud-fools-bfs')[1].over} more" in PAGE
    assert standings("mud-fools-bfs")[0].place == 1
    titles = {load(name).maze.title for name in ("dfs-gets-lucky", "mud-fools-bfs")}
    assert titles <= set(re.findall(r"\*\*(.*?)\*\*", PAGE))


def test_the_tournament_ends_as_told():
    runs = finish(Tournament(TournamentPlan(DEFAULT_RACERS))).runs
    dfs, _, astar = by_kind(runs)["backtracker"]
    assert ranked(runs)[0].solver == "astar"
    assert dfs.wins > astar.wins


def test_every_fault_and_the_number_of_trials_are_listed():
    page = (Path(__file__).parents[2] / "docs" / "marking.md").read_text(encoding="utf-8")
    assert [fault for fault in Fault if f"`{fault.value}`" not in page] == []
    for name in FORMATS:
        assert f"| `{name}` | {len(trials(named_format(name).habits))} |" in page
