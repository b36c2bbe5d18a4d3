import networkx as nx
import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from game.play import Breed, Hunter, Move, Outcome, Rules, planner, prepare_stage
from tests.mazes import mazes
from tests.play.stages import played, ready, stage_of

RING = """
    hunter: tracker at 1,6
    #########
    #S.....E#
    #.##.####
    #....####
    #########
"""


@st.composite
def stages(draw):
    maze = draw(mazes(max_side=4, max_layers=2))
    free = sorted(set(np.flatnonzero(maze.tiles).tolist()) - {maze.start} - maze.goals)
    places = draw(st.permutations(free))
    gems = tuple(places[1 : 1 + draw(st.integers(0, 3))])
    breed = draw(st.sampled_from([None, *Breed])) if places else None
    hunter = breed and Hunter(breed, places[0], draw(st.integers(1, 2)))
    return ready(prepare_stage(maze, Rules(gems=gems, hunter=hunter)))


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


@given(stages())
def test_par_is_the_least_cost_and_its_moves_earn_three_stars(stage):
    assert stage.par.ticks == least_ticks(stage.referee)
    if stage.par.ticks is not None:
        run = played(stage, stage.par.moves)
        assert (run.ticks, run.stars.total) == (stage.par.ticks, 3)


def test_a_tracker_has_to_be_led_round_the_loop():
    stage = stage_of(RING)
    assert stage.par.ticks > 6
    assert stage.maze.cell((3, 3)) in played(stage, stage.par.moves).route().cells


def test_twelve_gems_are_taken_in_the_best_order():
    gems = " ".join(f"1,{col}" for col in (1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12, 13))
    par = stage_of(f"gems: {gems}\n{'#' * 16}\n#.....S.......E#\n{'#' * 16}").par
    assert par.moves == "W" * 5 + "E" * 13


def test_fog_adds_its_allowance():
    hall = "\n#######\n#S...E#\n#######"
    assert stage_of("fog: 1" + hall).par[:2] == (6, 2)
    assert stage_of("fog: 1\nallowance: 0" + hall).par[:2] == (4, 0)


def test_past_the_limit_there_is_no_par_and_it_says_so(monkeypatch):
    monkeypatch.setattr(planner, "MAX_SITUATIONS", 5)
    par = stage_of(RING).par
    assert par.ticks is None
    assert "more than 5 situations" in par.why_not
