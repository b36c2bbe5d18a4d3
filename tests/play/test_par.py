import networkx as nx
from hypothesis import given

from game.machine import result_of
from game.maze import Move, Outcome, Situation
from game.play import prepare_stage
from game.search import pathfinder, referee_for
from game.search.graphs.tour import tour_estimate
from tests.mazes import levels
from tests.play.stages import best_run, maze_of, played, ready, stage_of

RING = """
    hunter: tracker at 1,6
    #########
    #S.....E#
    #.##.####
    #....####
    #########
"""


def least_ticks(referee):
    """By networkx, over every situation that can come about."""
    graph, waiting = nx.DiGraph(), [referee.opening]
    graph.add_node(referee.opening)
    for situation in waiting:
        for turn in filter(None, (referee.apply(situation, move) for move in Move)):
            if turn.after not in graph:
                waiting.append(turn.after)
            graph.add_edge(situation, turn.after, weight=turn.ticks)
    costs = nx.single_source_dijkstra_path_length(graph, referee.opening)
    return min((t for it, t in costs.items() if it.outcome is Outcome.WON), default=None)


@given(levels())
def test_par_is_the_least_cost_and_its_moves_earn_three_stars(maze):
    stage = ready(prepare_stage(maze))
    assert stage.par.ticks == least_ticks(stage.referee)
    if stage.par.ticks is not None:
        run = played(stage, best_run(stage.par))
        assert (run.ticks, run.stars.total) == (stage.par.ticks, 3)


def test_a_tracker_has_to_be_led_round_the_loop():
    stage = stage_of(RING)
    assert stage.par.ticks > 6
    assert stage.maze.cell((3, 3)) in played(stage, best_run(stage.par)).route().cells


def test_twelve_gems_are_taken_in_the_best_order():
    gems = " ".join(f"1,{col}" for col in (1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12, 13))
    par = stage_of(f"gems: {gems}\n{'#' * 16}\n#.....S.......E#\n{'#' * 16}").par
    assert best_run(par) == "W" * 5 + "E" * 13


def test_fog_adds_its_allowance():
    hall = "\n#######\n#S...E#\n#######"
    assert stage_of("fog: 1" + hall).par[:2] == (6, 2)
    assert stage_of("fog: 1\nallowance: 0" + hall).par[:2] == (4, 0)


def test_past_the_limit_there_is_no_par_and_it_says_so(monkeypatch):
    monkeypatch.setattr(pathfinder, "MAX_STATES", 5)
    par = stage_of(RING).par
    assert par.ticks is None
    assert "more than 5 situations" in par.why_not


def test_the_estimate_counts_the_mud_that_is_entered_and_not_the_mud_that_is_left():
    referee = referee_for(maze_of("gems: 0,2\n~S~~.E"))
    result_of(referee.maze.prepare())
    estimate, _ = result_of(tour_estimate(referee, referee.opening._replace(cell=0)))
    assert [estimate(referee.opening._replace(cell=cell)) for cell in (0, 1, 3)] == [11, 10, 10]
    assert [estimate(Situation(cell)) for cell in range(6)] == [11, 10, 6, 2, 1, 0]
