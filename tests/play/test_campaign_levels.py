"""The rules that every level of the campaign keeps. docs/campaign.md lists them."""

from dataclasses import replace
from functools import cache

import networkx as nx
import numpy as np
import pytest

from game.formats import load
from game.machine import result_of
from game.maze import Maze, Move, PieceKind, Tile, without_pieces
from game.play import Run
from game.play.campaign import Campaign, campaign_stage
from game.play.difficulty import MOST_UNPLANNED_WINS, DifficultyMeasure, Grade, measure_difficulty
from game.play.rules import read_rules, under_rules
from game.search import LevelGraph, cheapest_route, cheapest_win, referee_for
from tests.mazes import graph_of
from tests.play.stages import best_run, played, ready

CAMPAIGN = Campaign()
LEVELS = {level.name: level for level in CAMPAIGN.all_levels}
MAZES = {name: load(str(level.path)).maze for name, level in LEVELS.items()}
RULES = {name: read_rules(maze) for name, maze in MAZES.items()}

every_level = pytest.mark.parametrize("name", LEVELS)
every_world = pytest.mark.parametrize("world", CAMPAIGN.worlds, ids=lambda world: world.name)


def levels_where(condition):
    return pytest.mark.parametrize("name", [name for name in LEVELS if condition(RULES[name])])


def breed_of(name):
    return RULES[name].hunter.breed if RULES[name].hunter else None


@cache
def stage_named(name):
    return ready(campaign_stage(LEVELS[name]))


@cache
def measure_of(name):
    return DifficultyMeasure(MAZES[name])


@cache
def detours_of(name):
    """A tracker level is not graded."""
    return 0 if breed_of(name) == "tracker" else result_of(measure_of(name).detours())


def attempt(stage, moves):
    """The run of these moves, as far as the rules let it get."""
    run = Run(stage)
    for move in moves:
        run.play(Move(move))
    return run


@every_level
def test_a_level_can_be_played_to_three_stars(name):
    stage = stage_named(name)
    assert played(stage, best_run(stage.par)).stars.total == 3


@every_level
def test_a_level_fits_a_small_window_and_its_tip_asks_a_question(name):
    assert MAZES[name].rows <= 19 and MAZES[name].cols <= 33
    assert len(RULES[name].tip) <= 72
    assert RULES[name].tip.endswith("?") or name == CAMPAIGN.levels[0].name


@every_level
def test_no_level_is_a_long_walk(name):
    most = 30 if name == CAMPAIGN.levels[0].name else 55
    assert len(best_run(stage_named(name).par)) <= most


def test_there_are_enough_levels_and_enough_of_them_are_puzzles():
    assert len(CAMPAIGN.levels) >= 45
    assert sum(detours_of(level.name) >= 2 for level in CAMPAIGN.levels) >= 28


def test_the_brute_comes_by_the_fourth_level():
    assert "simple" in [breed_of(level.name) for level in CAMPAIGN.levels[:4]]


def test_difficulty_climbs_without_a_cliff_to_the_finale():
    hardest = 0
    for level in CAMPAIGN.levels:
        assert detours_of(level.name) <= hardest + 1, level.name
        hardest = max(hardest, detours_of(level.name))
    assert detours_of(CAMPAIGN.finale.name) == hardest


def test_the_finale_is_short_and_has_no_clock():
    stage = stage_named(CAMPAIGN.finale.name)
    assert stage.par.ticks <= 45 and not stage.rules.real_time


@every_world
def test_a_world_begins_gently_has_a_race_and_hides_a_hard_bonus(world):
    brings_a_piece = world != CAMPAIGN.worlds[-1]
    assert detours_of(world.levels[0].name) <= 2 or not brings_a_piece
    assert any(RULES[level.name].rival for level in world.levels)
    assert result_of(measure_difficulty(MAZES[world.bonus.name])).grade is Grade.HARD
    assert len(world.levels) < world.bonus_stars < 3 * len(world.levels)


def test_no_level_is_hard_by_chores_alone():
    harder = [level.name for level in CAMPAIGN.levels if detours_of(level.name) >= 4]
    shares = {name: result_of(measure_of(name).unplanned_wins()) for name in harder}
    assert max(shares.values()) <= MOST_UNPLANNED_WINS, shares


def with_tiles(maze, changes):
    tiles = maze.tiles.copy()
    tiles.put(list(changes), list(changes.values()))
    return Maze(tiles, maze.start, maze.goals, header=maze.header)


def without_coloured(maze, rules, piece):
    """What a colour's last key or switch worked stays for good as it began."""
    works = {
        PieceKind.KEY: [PieceKind.DOOR],
        PieceKind.SWITCH: [PieceKind.GATE, PieceKind.OPEN_GATE],
    }
    others = [other for other in rules.coloured if other != piece]
    stuck = []
    if not any(other[:2] == piece[:2] for other in others):
        stuck = [
            it for it in rules.of_kind(*works.get(piece.kind, [])) if it.colour is piece.colour
        ]
    walled = with_tiles(maze, {it.cell: Tile.WALL for it in stuck if it.is_shut(0, 0)})
    left = tuple(other for other in others if other not in stuck)
    return under_rules(walled, replace(rules, coloured=left))


def each_without_one_piece(maze, rules):
    if rules.hunter:
        yield "the hunter", under_rules(maze, replace(rules, hunter=None))
    for gem in rules.gems:
        others = tuple(other for other in rules.gems if other != gem)
        yield f"the gem at {maze.label(gem)}", under_rules(maze, replace(rules, gems=others))
    for piece in rules.coloured:
        where = maze.label(piece.cell)
        yield f"the {piece.kind.noun} at {where}", without_coloured(maze, rules, piece)
    for hole in np.flatnonzero(maze.tiles == Tile.HOLE).tolist():
        yield f"the hole at {maze.label(hole)}", with_tiles(maze, {hole: Tile.FLOOR})


def idle_pieces(maze):
    """Those without which the cheapest win costs the same."""

    def least_cost(maze):
        referee = referee_for(maze)
        route = result_of(cheapest_win(referee, referee.opening))
        return route.cost if route else None

    whole = least_cost(maze)
    lessened = each_without_one_piece(maze, read_rules(maze))
    return [piece for piece, rest in lessened if least_cost(rest) == whole]


@pytest.mark.parametrize("name", [name for name in LEVELS if RULES[name].describe(MAZES[name])])
def test_no_piece_is_idle(name):
    assert idle_pieces(MAZES[name]) == []


def test_a_gem_on_the_way_would_be_found_idle():
    snail = MAZES["snail"]
    assert idle_pieces(snail.with_header({"gems": "5,8"})) == ["the gem at (5,8)"]


@levels_where(lambda rules: rules.gems or rules.hunter or rules.coloured)
def test_the_plain_shortest_route_earns_nothing_against_the_pieces(name):
    stage = stage_named(name)
    route = result_of(cheapest_route(without_pieces(stage.maze), stage.maze.start))
    assert not route or attempt(stage, result_of(route.spell())).stars.total == 0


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
    par, pace = stage.par.ticks, stage.rules.pace
    assert par + 2 * pace <= stage.rival.arrival <= 1.45 * par
    assert pace <= (2 if stage.maze.has(Tile.ICE) else 4.5)


@levels_where(lambda rules: rules.rival and not rules.hunter)
def test_no_wrong_move_leaves_a_race_with_no_way_to_finish(name):
    graph, moves = LevelGraph(stage_named(name).referee, Move), nx.DiGraph()
    for state, _ in enumerate(graph.situations):  # the list grows as states are met
        ahead = ["won"] if graph.is_goal(state) else graph.neighbors(state)
        moves.add_edges_from((state, neighbor) for neighbor in ahead)
    assert len(nx.ancestors(moves, "won")) == len(graph.situations)


@levels_where(lambda rules: rules.rival and rules.hunter)
@pytest.mark.parametrize("waits", [1, 2, 5])
def test_a_hunt_in_real_time_forgives_a_stumble_anywhere(name, waits):
    stage = stage_named(name)
    moves = best_run(stage.par)
    for at in range(1, len(moves)):  # the clock waits for the first move
        assert attempt(stage, moves[:at] + "." * waits + moves[at:]).won


def known(maze, seen):
    """What has been seen, and what follows from it on a board that is mirrored or turned."""
    (tiles,), (seen,) = maze.tiles, seen
    for image in (np.fliplr, np.rot90, np.rot90, np.rot90):
        if np.array_equal(image(tiles), tiles):
            seen = seen | image(seen)
    return seen


@levels_where(lambda rules: rules.fog and not rules.coloured)
def test_in_fog_what_has_been_seen_leads_the_right_way_without_a_wasted_step(name):
    stage = stage_named(name)
    maze, run = stage.maze, Run(stage)
    while not run.won:
        hoped = np.where(known(maze, run.fog.seen_at > 0), maze.tiles, Tile.FLOOR).astype(np.uint8)
        belief = Maze(hoped, run.now.cell, stage.referee.targets_left(run.now) or maze.goals)
        route = result_of(cheapest_route(belief, belief.start))
        run.play(Move(result_of(route.spell())[0]))
    assert run.ticks == stage.par.ticks - stage.par.allowance


@levels_where(lambda rules: rules.fog and not rules.coloured)
def test_in_fog_no_fork_is_a_guess(name):
    """Every way but the right one is known to its end, before it has to be passed by."""
    stage = stage_named(name)
    maze, run = stage.maze, Run(stage)
    for move in map(Move, best_run(stage.par)):
        here, onward = run.now.cell, run.preview(move).after.cell
        is_known = known(maze, run.fog.seen_at > 0).reshape(-1)
        ahead = nx.restricted_view(graph_of(maze), np.flatnonzero(run.visited_at).tolist(), [])
        for other in set(maze.neighbors(here)) & set(ahead) - {onward}:
            assert is_known[[other, *nx.descendants(ahead, other)]].all(), maze.label(here)
        run.play(move)


@levels_where(lambda rules: rules.fog and rules.coloured)
def test_in_fog_with_gates_the_whole_board_is_seen_before_the_first_choice(name):
    stage = stage_named(name)
    maze, run, moves = stage.maze, Run(stage), iter(best_run(stage.par))
    while len(maze.neighbors(run.now.cell)) <= 2:
        run.play(Move(next(moves)))
    assert all(map(run.fog.has_seen, nx.descendants(graph_of(maze), maze.start)))


@pytest.mark.parametrize("name", [name for name in LEVELS if not RULES[name].describe(MAZES[name])])
def test_par_agrees_with_networkx(name):
    stage = stage_named(name)
    maze, (goal,) = stage.maze, stage.maze.goals
    least = nx.dijkstra_path_length(graph_of(maze), maze.start, goal, lambda _, b, __: maze.cost(b))
    assert stage.par.ticks == least + stage.par.allowance
