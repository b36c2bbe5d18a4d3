from functools import cache

import networkx as nx
import numpy as np
import pytest

from game.formats import ReadOptions, levels, load, read
from game.machine import finish, result_of
from game.maze import Maze, Move, Tile, without_pieces
from game.play import Progress, Rules, Run, prepare_stage
from game.play.campaign import Campaign, campaign_stage
from game.play.rules import read_rules
from game.search import SOLVERS, Search, cheapest_route
from tests.mazes import graph_of
from tests.play.stages import best_run, played, ready

CAMPAIGN = Campaign()
LEVELS = {level.name: level for level in CAMPAIGN.levels}
RULES = {name: read_rules(load(str(level.path)).maze) for name, level in LEVELS.items()}


def levels_where(condition):
    return pytest.mark.parametrize("name", [name for name in LEVELS if condition(RULES[name])])


@cache
def stage_named(name):
    return ready(campaign_stage(LEVELS[name]))


def attempt(stage, moves):
    """The run of these moves, as far as the rules let it get."""
    run = Run(stage)
    for move in moves:
        run.play(Move(move))
    return run


def test_the_campaign_has_its_worlds_and_every_level_a_name_of_its_own():
    assert [len(world.levels) for world in CAMPAIGN.worlds] == [5] * 6
    assert all(world.motto for world in CAMPAIGN.worlds)
    names = [level.name for level in levels()]
    assert len(set(names)) == len(names)
    assert all(0 < len(rules.tip) <= 72 for rules in RULES.values())


@levels_where(lambda rules: True)
def test_every_level_can_be_played_to_three_stars(name):
    stage = stage_named(name)
    assert played(stage, best_run(stage.par)).stars.total == 3


@levels_where(lambda rules: rules.gems or rules.hunter)
@pytest.mark.parametrize("solver", ["bfs", "astar"])
def test_the_plain_shortest_route_earns_nothing_against_gems_or_a_hunter(name, solver):
    stage = stage_named(name)
    route = finish(Search(without_pieces(stage.maze), SOLVERS[solver])).route
    assert attempt(stage, result_of(route.spell())).stars.total == 0


@levels_where(lambda rules: rules.hunter)
def test_the_hunter_forces_a_detour(name):
    stage = stage_named(name)
    alone = ready(prepare_stage(stage.maze, Rules(gems=stage.rules.gems)))
    assert alone.par.ticks < stage.par.ticks - stage.par.allowance


@levels_where(lambda rules: len(rules.gems) > 3 and not rules.fog)
def test_taking_the_nearest_gem_each_time_misses_par(name):
    stage = stage_named(name)
    run = Run(stage)
    while not run.won:
        targets = stage.referee.targets_left(run.now) or [None]
        routes = [result_of(cheapest_route(stage.maze, run.now.cell, gem)) for gem in targets]
        for move in result_of(min(routes, key=lambda route: route.cost).spell()):
            run.play(Move(move))
    assert not run.stars.perfect


@levels_where(lambda rules: rules.rival)
def test_a_race_is_close_and_at_a_pace_that_a_person_can_keep(name):
    stage = stage_named(name)
    assert stage.par.ticks + 8 <= stage.rival.arrival <= 1.45 * stage.par.ticks
    assert 3 <= stage.rules.pace <= 4.5


@levels_where(lambda rules: rules.rival and rules.hunter)
@pytest.mark.parametrize("waits", [1, 2, 5])
def test_a_hunt_in_real_time_forgives_a_stumble_anywhere(name, waits):
    stage = stage_named(name)
    moves = best_run(stage.par)
    for at in range(len(moves)):
        assert attempt(stage, moves[:at] + "." * waits + moves[at:]).won


@levels_where(lambda rules: rules.fog and not rules.hunter)
def test_the_allowance_is_enough_for_one_who_knows_only_what_has_been_seen(name):
    stage = stage_named(name)
    maze, run = stage.maze, Run(stage)
    while not run.won:
        hoped = np.where(run.fog.seen_at > 0, maze.tiles, Tile.FLOOR).astype(np.uint8)
        belief = Maze(hoped, run.now.cell, stage.referee.targets_left(run.now) or maze.goals)
        route = finish(Search(belief, SOLVERS["dijkstra"])).route
        run.play(Move(result_of(route.spell())[0]))
    assert run.stars.total == 3


@levels_where(lambda rules: not rules.gems and not rules.hunter)
def test_par_agrees_with_networkx(name):
    stage = stage_named(name)
    (goal,) = stage.maze.goals
    least = nx.dijkstra_path_length(graph_of(stage.maze), stage.maze.start, goal)
    assert stage.par.ticks == least + stage.par.allowance


def test_levels_open_as_others_are_finished():
    def open_in_the_garden():
        opened = CAMPAIGN.open_levels(progress)
        assert all(world.levels[0] in opened for world in CAMPAIGN.worlds)
        return [level in opened for level in CAMPAIGN.worlds[0].levels]

    progress = Progress()
    assert open_in_the_garden() == [True, True, True, False, False]
    second = stage_named(CAMPAIGN.levels[1].name)
    progress.record(played(second, best_run(second.par)))
    assert open_in_the_garden() == [True, True, True, True, False]
    assert CAMPAIGN.unfinished(progress)[0] == CAMPAIGN.levels[0]


def test_one_level_follows_another_across_worlds():
    garden, marsh, *_ = CAMPAIGN.worlds
    assert CAMPAIGN.after(garden.levels[-1].name) == marsh.levels[0]
    assert CAMPAIGN.after(CAMPAIGN.levels[-1].name) is None
    assert CAMPAIGN.world_of(marsh.levels[0].name) == marsh


def test_only_the_level_itself_counts_as_the_level():
    snail = LEVELS["snail"]
    assert CAMPAIGN.level_of(load("snail")) == snail
    assert CAMPAIGN.level_of(load("snail", ReadOptions(start=(1, 3)))) is None
    assert CAMPAIGN.level_of(load(str(snail.path))) is None
    assert CAMPAIGN.level_of(read("####\n#SE#\n####\n", "snail")) is None
