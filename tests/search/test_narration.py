"""The sentences, the running line and the directions tried."""

import re
from pathlib import Path

import pytest
from hypothesis import given

from game.classroom import find_solver
from game.maze import Move
from game.search import SOLVERS, Frontier, Moment, Search, Solver
from game.search.algorithms.bfs import breadth_first
from game.search.lessons.lesson import narrate, pseudocode, python_code
from game.search.lessons.stack_entries import stack_entries
from tests.mazes import levels, mazes
from tests.search.helpers import case, drawn, solved

N, E, S, W = list(Move)[:4]


def told(search, step):
    line, sentence = narrate(Moment(search, step))
    return pseudocode(search.solver).lines[line].strip(), sentence


@pytest.mark.parametrize("name", SOLVERS)
@given(mazes(max_side=5))
def test_every_step_has_a_line_and_a_sentence_that_holds(name, maze):
    search = solved(maze, name)
    for step in [*range(min(search.steps, 100)), search.steps]:
        _, sentence = told(search, step)
        assert sentence.endswith(".")
        if "no route exists" in sentence:
            assert (step, search.route) == (search.steps, None)
        if way := re.search(r"so (?:go|walk) (north|east|south|west|up|down)", sentence):
            move = maze.direction(*search.record.stood_on(step, step + 1).tolist())
            assert move.name.lower() == way[1]
    assert ("no route exists" in sentence) == (not search.route and not search.gave_up)


@given(mazes(max_side=6))
def test_a_stack_entry_tries_the_way_that_the_next_step_goes(maze):
    search = solved(maze, "dfs")
    for step in range(1, search.steps):
        now, then = stack_entries(Moment(search, step)), stack_entries(Moment(search, step + 1))
        if now[0].trying is None:
            assert [entry.state for entry in then] == [entry.state for entry in now[1:]]
        else:
            assert then[1:] == now


def test_dfs_on_the_maze_with_no_solution():
    search = solved(case("maze3-no-solution"), "dfs")
    assert [entry[1:] for entry in stack_entries(Moment(search, 4), 2)] == [
        ((N, E, S, W), None),
        ((N,), E),
    ]
    assert told(search, 1) == (
        "mark that neighbour, push it",
        "At (1,0): north leads nowhere new, so go east.",
    )
    assert told(search, 4)[0] == "else: pop (backtrack)"
    assert told(search, 8)[0] == "no solution"


def test_astar_tells_of_a_cheaper_way_to_a_waiting_cell():
    maze = drawn("""
        S..#E
        .#.#.
        ...#.
    """)
    assert told(solved(maze, "astar"), 7) == (
        "put it on the heap with that g",
        "Take (2,0), with the lowest f (2 + 6 = 8), and note a cheaper way to (2,1): "
        "its g falls from 5 to 3.",
    )


@given(mazes(max_side=6))
def test_the_rerouted_cells_are_those_whose_cost_fell(maze):
    search = solved(maze, "astar")
    for step in range(1, search.steps + 1):
        before = {entry.state: entry.g for entry in Moment(search, step - 1).frontier()}
        now = Moment(search, step)
        fell = {entry.state for entry in now.frontier() if entry.g < before.get(entry.state, 0)}
        assert set(now.rerouted()) == fell
        assert now.entry(now.current).g == before[now.current]


def test_a_solver_with_no_lesson_is_narrated_from_its_record():
    search = Search(drawn("S.E"), Solver("mine.py", "mine.py", "", Frontier.UNSEEN, breadth_first))
    for _ in range(5):
        search.advance(10)
    assert [told(search, step)[1] for step in (1, 3)] == [
        "It asks for the neighbours of (0,0), and sees (0,1) for the first time.",
        "It returns a route of 2 moves to (0,2), which is valid.",
    ]


@pytest.mark.parametrize("name", SOLVERS)
@given(levels())
def test_every_step_on_a_level_with_pieces_has_a_sentence(name, maze):
    search = solved(maze, name)
    for step in range(0, search.steps + 1, 1 + search.steps // 20):
        assert told(search, step)[1].endswith(".")


@pytest.mark.parametrize("name", SOLVERS)
def test_each_line_of_pseudocode_has_its_line_of_python(name):
    lines, running = python_code(SOLVERS[name])
    assert lines[0].startswith(f"def {SOLVERS[name].algorithm.__name__}(graph, ")
    assert None not in running
    if name in ("dfs", "bfs", "astar"):
        assert running == sorted(set(running))


def test_a_users_python_is_read_from_their_file():
    lines, running = python_code(
        find_solver(str(Path(__file__).parents[2] / "examples/my_solver.py"))
    )
    assert lines[running[1]].strip() == "for neighbor in maze.neighbors(cell):"
