"""Options, diagonals, deepening and the graphs that skip cells, against networkx and against
watching the real frontier."""

import math
import random
from collections import defaultdict
from itertools import pairwise

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.classroom.running.user_heuristic import function_heuristic
from game.machine import Status, finish, result_of
from game.maze import DEFAULT_ORDER, Maze, MazeError, Tile, overridden
from game.search import SOLVERS, Moment, Promise, Search, solver_called, with_options
from game.search.algorithms.deepening import deepening
from game.search.algorithms.frontiers import LoggedQueue
from game.search.algorithms.tables import NOWHERE
from game.search.graphs import junctions
from game.search.lessons.lesson import narrate
from game.search.lessons.predict import candidates, check, is_a_choice
from game.search.lessons.stack_entries import top_entry
from game.search.overestimates import find_overestimate
from game.search.recording import heap_record
from tests.mazes import graph_of, levels, mazes
from tests.search.helpers import best, drawn, room

orders = st.permutations(DEFAULT_ORDER).map(tuple)


def diagonal(maze):
    return overridden(maze, diagonal=True)


def run(maze, name, order=DEFAULT_ORDER):
    return finish(Search(maze, solver_called(name), order))


def true_graph(maze):
    graph = nx.DiGraph(graph_of(maze))
    for cell in list(graph) if maze.diagonal else []:
        _, row, col = maze.locate(cell)
        for down in (-1, 1):
            for across in (-1, 1):
                corners = cell + down * maze.cols, cell + across, cell + down * maze.cols + across
                inside = 0 <= row + down < maze.rows and 0 <= col + across < maze.cols
                if inside and all(map(maze.cost, corners)):
                    graph.add_edge(cell, corners[2], weight=math.sqrt(2) * maze.cost(corners[2]))
    return graph


def least(maze, weight):
    lengths = nx.shortest_path_length(true_graph(maze), maze.start, weight=weight)
    return min((lengths[goal] for goal in maze.goals if goal in lengths), default=None)


@st.composite
def fields(draw):
    """One floor with a few walls and no mud, where jumps are long."""
    dice = random.Random(draw(st.integers(0, 10**6)))
    tiles = room(dice.randint(1, 16), dice.randint(1, 16)).tiles.copy()
    tiles.put(dice.sample(range(tiles.size), int(tiles.size * dice.random() / 2.5)), Tile.WALL)
    ends = [dice.randrange(tiles.size) for _ in range(dice.choice([2, 2, 4]))]
    tiles.put(ends, Tile.FLOOR)
    return Maze(tiles, ends[0], ends[1:])


def erratic(cell, goal):
    return random.Random(hash(cell)).randrange(24) / 2


@pytest.mark.parametrize("name", SOLVERS)
@given(mazes() | fields(), orders)
def test_with_diagonals_each_solver_keeps_its_promise_or_says_why_not(name, maze, order):
    search = run(maze := diagonal(maze), name, order)
    if search.gave_up:
        is_uneven = maze.has_costs or maze.layers > 1
        assert name == "wall-follower" or search.solver.deepens or (name == "jps" and is_uneven)
        return
    assert bool(search.route) == (least(maze, None) is not None)
    if route := search.route:
        cells = route.cells.tolist()
        assert (cells[0], cells[-1] in maze.goals) == (maze.start, True)
        assert route.cost == pytest.approx(nx.path_weight(true_graph(maze), cells, "weight"))
        assert len(result_of(route.spell()).split()) == route.moves
        if search.solver.promise is Promise.FEWEST_MOVES:
            assert route.moves == least(maze, None)
        if search.solver.promise is Promise.LOWEST_COST:
            assert route.cost == pytest.approx(least(maze, "weight"))


def test_jumps_are_optimal_on_many_fields():
    for seed in range(400):
        dice, tiles = random.Random(seed), room(14, 17).tiles.copy()
        tiles.put(dice.sample(range(1, tiles.size - 1), dice.randrange(80)), Tile.WALL)
        maze = diagonal(Maze(tiles, 0, [tiles.size - 1]))
        jumped, walked = (run(maze, name).route for name in ("jps", "dijkstra"))
        assert (jumped and jumped.cost) == (walked and walked.cost)


@given(mazes(max_side=12))
def test_corridors_walked_together_are_as_those_walked_one_by_one(maze):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(junctions, "_FEW", 0)
        patch.setattr(junctions, "_SLICE", 16)
        together = run(maze, "junctions")
    assert together.record.stood_on().tolist() == run(maze, "junctions").record.stood_on().tolist()
    assert (together.route and together.route.cost) == best(maze, "weight")


class WatchedQueue(LoggedQueue):
    def take(self):
        self.seen.append(sorted(self, key=self.get))
        return super().take()


SETTINGS = ["astar:weight=3", "astar:ties=fifo", "astar:ties=lifo:weight=1.5", "greedy:ties=lifo"]
HEAPS = [*map(solver_called, [*SETTINGS, "junctions:weight=2", "dijkstra:ties=lifo"])]
HEAPS.append(with_options(SOLVERS["astar"], heuristic=function_heuristic(erratic)))


@pytest.mark.parametrize("solver", HEAPS, ids=lambda solver: solver.name)
@given(mazes(max_side=7) | mazes(max_side=6).map(diagonal) | levels(), st.sampled_from([1, 4, 999]))
def test_a_heap_with_options_is_shown_as_it_really_was(solver, maze, batch):
    search = Search(maze, solver)
    while search.status is Status.RUNNING:
        search.advance(batch)
        Moment(search).frontier()
    if search.gave_up:
        return
    heap, came_from = WatchedQueue(solver.options.ties), defaultdict(lambda: NOWHERE)
    heap.seen, costs, known = [], defaultdict(lambda: math.inf), [{}]
    tools = [costs, heap] if "g" in solver.heap_terms else [heap]
    taken = []
    for state in solver.algorithm(search.graph, came_from, *tools):
        taken.append(state)
        known.append({state: (came_from[state], costs.get(state)) for state in heap})
    steps = list(range(min(len(taken), 150)))
    random.Random(0).shuffle(steps)  # as when the slider is dragged to and fro
    for step in steps:
        then, waiting = Moment(search, step), heap.seen[step]
        assert [entry.state for entry in then.frontier()] == waiting
        assert then.frontier(2, 1) == then.frontier()[1:3]
        marked = len(set().union(*heap.seen[: step + 1]))
        peak = max(map(len, heap.seen[: step + 1]))
        assert then.counts == (step, len(set(taken[:step])), None, len(waiting), peak, marked)
        for entry in then.frontier()[1:]:
            parent, g = known[step + 1][entry.state]
            assert (entry.came_from, entry.g) == (parent, g and search.graph.in_moves(g))
        again = set(waiting) & set(taken[:step]) - set(heap.seen[max(0, step - 1)])
        assert set(then.reopened()) == again
        assert narrate(then).sentence.endswith(".")
        if is_a_choice(then):
            right = [s for s in candidates(then) if check(then, then.graph.cell_of(s), s).right]
            assert right == [taken[step]]


def test_a_state_that_was_taken_too_soon_comes_back_and_the_route_is_the_best():
    maze = drawn("""
        S.....E
        .#.####
        ...####
    """)
    estimate = function_heuristic(lambda cell, goal: {(0, 1): 5, (0, 5): 1}.get(cell, 0))
    search = finish(Search(maze, with_options(SOLVERS["astar"], heuristic=estimate)))
    assert search.route.moves == 6
    assert result_of(find_overestimate(search)) is None
    wide = drawn("S.........E\n.#.########\n...########")
    estimate = function_heuristic(lambda cell, goal: 9 * (cell == (0, 1)))
    search = finish(Search(wide, with_options(SOLVERS["astar"], heuristic=estimate)))
    assert search.route.moves == 10
    assert search.steps > Moment(search).counts.explored
    assert any("too soon" in narrate(Moment(search, n)).sentence for n in range(search.steps))


def test_a_search_that_reopens_without_end_gives_up(monkeypatch):
    monkeypatch.setattr(heap_record, "_MOST_STEPS", 30)
    search = finish(Search(room(12, 12), HEAPS[-1]))
    assert (search.steps, "again and again" in search.gave_up) == (30, True)


@pytest.mark.parametrize("name", ["iddfs", "idastar", "idastar:weight=2"])
@given(mazes(max_side=4) | mazes(max_side=3).map(diagonal) | levels(), st.sampled_from([1, 7, 999]))
def test_deepening_is_shown_as_it_really_was(name, maze, batch):
    search = Search(maze, solver_called(name))
    while search.status is Status.RUNNING and search.steps < 200:
        search.advance(min(batch, 200))
    steps, seen = deepening(search.graph, bool), []
    for _, _ in zip(range(search.steps), steps, strict=False):
        names = steps.gi_frame.f_locals
        seen.append((dict(names["path"]), names["bound"]))
    for step in random.Random(0).sample(range(1, len(seen) + 1), min(len(seen), 40)):
        then, (path, bound) = Moment(search, step), seen[step - 1]
        assert [entry.state for entry in then.frontier()] == [*reversed(path)]
        assert then.bound == search.graph.in_moves(bound)
        assert then.round == len({bound for _, bound in seen[:step]})
        sizes = [len(path) for path, _ in seen[:step]]
        assert then.counts.explored == len(set().union(*(path for path, _ in seen[:step])))
        assert then.counts[3:] == (len(path), max(sizes), max(sizes))
        assert narrate(then).sentence.endswith(".")
        if step < len(seen):
            way, deeper = top_entry(then).trying, len(seen[step][0]) > len(path)
            assert (way and search.graph.moves(then.current)[way]) == (
                [*seen[step][0]][-1] if deeper else None
            )
        if is_a_choice(then):
            guesses = [check(then, then.graph.cell_of(s), s) for s in candidates(then)]
            assert sum(guess.right for guess in guesses) == 1


def test_deepening_says_no_solution_or_gives_up():
    assert run(drawn("S..#E"), "iddfs").status is Status.NO_SOLUTION
    assert Moment(run(drawn("S..#E"), "iddfs")).counts.waiting == 0
    walled_off = drawn("\n".join(["S......#E"] + [".......##"] * 6))
    assert "remembers only the path" in run(walled_off, "idastar").gave_up


@given(mazes(max_side=6), st.booleans(), st.sampled_from(["weight=1.5", "heuristic=manhattan"]))
def test_an_overestimate_is_found_just_where_there_is_one(maze, slants, option):
    search = run(maze := overridden(maze, diagonal=slants), f"astar:{option}")
    left = nx.multi_source_dijkstra_path_length(true_graph(maze).reverse(), maze.goals)
    graph = search.graph
    over = {cell for cell in left if graph.in_moves(graph.estimate(cell)) > left[cell] + 1e-4}
    found = result_of(find_overestimate(search))
    assert found.cell in over if over else found is None
    if found:
        assert found.true_cost == pytest.approx(left[found.cell])
    elif search.route:
        assert search.route.cost == pytest.approx(left[maze.start])


@given(mazes(), st.booleans(), st.sampled_from(["octile", "euclidean", "chebyshev", "zero"]))
def test_these_heuristics_never_overestimate(maze, slants, name):
    search = run(maze := overridden(maze, diagonal=slants), f"astar:heuristic={name}")
    assert result_of(find_overestimate(search)) is None
    assert search.steps == Moment(search).counts.explored


@given(levels())
def test_on_a_level_a_lost_best_route_has_an_overestimate_to_show(maze):
    search, sure = run(maze, "astar:weight=3"), run(maze, "astar")
    assert bool(search.route) == bool(sure.route)
    if search.route and search.route.cost > sure.route.cost:
        assert result_of(find_overestimate(search))


def test_a_weight_of_nought_is_dijkstra():
    maze = room(7, 9)
    orders = (run(maze, name).record.stood_on().tolist() for name in ("astar:weight=0", "ucs"))
    assert next(orders) == next(orders)


def test_pieces_and_diagonals_are_refused_together():
    level = drawn("gems: 0,1\ndiagonal: yes\nS..\n..E")
    assert all("gems" in run(level, name).gave_up for name in SOLVERS)


def test_diagonal_turns_and_spelling():
    route = run(diagonal(drawn("S...\n....\n##.#\n##E#")), "astar").route
    assert (result_of(route.spell()), route.turns) == ("SE E S S", (2, 1, 1))
    assert all(a != b for a, b in pairwise(route.cells))


@pytest.mark.parametrize(
    ("text", "name", "label"),
    [
        ("A*:Weight=1.50:ties=FIFO", "astar:weight=1.5:ties=fifo", "A* ×1.5 FIFO"),
        ("astar:weight=1:ties=low-h", "astar", "A*"),
        ("ucs:ties=lifo", "dijkstra:ties=lifo", "Dijkstra LIFO"),
        ("idastar:heuristic=zero", "idastar:heuristic=zero", "IDA* zero"),
    ],
)
def test_options_are_in_the_name_and_the_label(text, name, label):
    assert (solver_called(text).name, solver_called(text).label) == (name, label)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("bfs:weight=2", "takes no options"),
        ("dijkstra:heuristic=zero", "takes only ties"),
        ("astar:2", "as in astar:weight=2"),
        ("astar:weight=-1", "no weight"),
        ("astar:weight=nan", "no weight"),
        ("astar:weight=2:weight=3", "twice"),
        ("astar:ties=random", "no rule for ties"),
        ("astar:heuristic=mine.py", "no heuristic"),
    ],
)
def test_a_bad_option_is_refused(text, cause):
    with pytest.raises(MazeError, match=cause):
        solver_called(text)
