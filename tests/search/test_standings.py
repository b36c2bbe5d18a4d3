import pytest

from game.formats import load, read
from game.generators import Recipe, generate
from game.machine import Status, finish
from game.search import SOLVERS, Moment, Race, Search, solver_called
from game.search.standings import Standings

# East is a dead end. DFS tries it first, and A* is drawn to it.
DETOUR = read("#######\n#S...##\n#.###E#\n#.....#\n#######").maze


def standings_of(maze, names="dfs bfs astar"):
    race = finish(Race(maze, map(solver_called, names.split())))
    return finish(Standings(race))


def moves_from(maze, cell):
    return finish(Search(maze.with_ends(start=cell), SOLVERS["bfs"])).route.moves


@pytest.mark.parametrize("layers", [1, 3])
def test_moves_to_go_are_those_from_the_best_cell_explored(layers):
    maze = generate(Recipe(9, 11, layers, loops=0.5, seed=layers))
    standings = standings_of(maze, "dfs bfs astar greedy iddfs junctions")
    for number, lane in enumerate(standings.race.lanes):
        best, seen = moves_from(maze, maze.start), set()
        for step in range(1, lane.steps):
            if (cell := Moment(lane, step).cell) not in seen:
                seen.add(cell)
                best = min(best, moves_from(maze, cell))
            assert standings.to_go(number, step) == max(1, best)
        assert (standings.to_go(number, lane.steps) == 0) == bool(lane.route)


def test_a_dead_end_that_points_at_the_goal_gains_nothing():
    standings = standings_of(DETOUR, "greedy bfs")
    assert standings.total == 7
    assert [(place.lane, place.rank, place.to_go) for place in standings.at(4)] == [
        (1, 1, 6),
        (0, 2, 7),
    ]


def test_each_change_of_lead_is_where_the_standings_change_their_leader():
    standings = standings_of(load("three-ways").maze)
    assert len(standings.changes) > 2
    for step, lane, passed in standings.changes:
        assert (standings.at(step)[0].lane, standings.at(step)[1].rank) == (lane, 2)
        assert passed in (None, standings.at(step - 1)[0].lane)
    assert standings.race.lanes[standings.changes[-1].lane].steps == standings.finish


@pytest.mark.parametrize("level", ["crown", "padlock", "skater"])
def test_on_a_level_with_pieces_it_counts_the_moves_of_the_whole_win(level):
    standings = standings_of(load(level).maze, "junctions bfs")
    assert standings.total == standings.race.lanes[1].route.moves
    assert [place.rank for place in standings.at(standings.finish)] == [1, None]


def test_two_halves_are_as_far_from_done_as_they_are_apart():
    standings = standings_of(read("S" + "." * 19 + "E").maze, "bidirectional bfs")
    assert abs(standings.to_go(0, 10) - standings.to_go(1, 10)) <= 1


def test_without_a_route_there_are_no_ranks():
    standings = standings_of(load("maze3").maze)
    assert standings.status is Status.GAVE_UP
    assert {place.rank for place in standings.at(2)} == {None}


def test_a_maze_that_a_racer_has_proved_hopeless_is_not_measured():
    maze = load("maze3").maze
    assert Standings(finish(Race(maze, [SOLVERS["bfs"]]))).status is Status.GAVE_UP
    assert finish(Standings(Race(maze, [SOLVERS["bfs"]]))).status is Status.GAVE_UP


def test_before_the_maze_is_measured_only_arrivals_rank():
    race = finish(Race(load("three-ways").maze, [SOLVERS["bfs"], SOLVERS["astar"]]))
    standings = Standings(race)
    assert [place.rank for place in standings.at(50)] == [None, None]
    assert [(place.lane, place.rank) for place in standings.at(200)] == [(1, 1), (0, None)]


def test_a_finish_is_close_when_the_runner_up_is_all_but_there():
    assert standings_of(load("maze1").maze).is_close()
    assert not standings_of(load("little-memory").maze, "iddfs idastar").is_close()
