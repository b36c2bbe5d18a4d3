"""Looking into the middle of a long search, where the shortcuts for large mazes apply."""

import random
from collections import defaultdict
from functools import partial

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.classroom.running.replay import replay
from game.machine import Status, finish
from game.maze import Maze, Move, Tile
from game.search import SOLVERS, Frontier, Graph, GridGraph, Moment, Search, Solver
from game.search.algorithms.a_star import a_star
from game.search.algorithms.frontiers import PriorityQueue
from game.search.algorithms.tables import INFINITY
from game.search.lessons.stack_entries import stack_entries
from game.search.recording import queue_record, record, stack_record
from tests.mazes import levels, mazes
from tests.search.helpers import room


@pytest.fixture
def maze(monkeypatch):
    monkeypatch.setattr(stack_record, "_BLOCK", 16)
    monkeypatch.setattr(queue_record, "_CHECKPOINT", 16)
    monkeypatch.setattr(record.Record, "backlog_limit", 10)
    kinds = np.array([Tile.WALL, Tile.MUD, Tile.FLOOR], np.uint8)
    tiles = np.random.default_rng(1).choice(kinds, (1, 24, 24), p=[0.2, 0.2, 0.6])
    tiles[0, :3, :3] = tiles[0, -1, -1] = Tile.FLOOR
    tiles[0, -2, -1] = tiles[0, -1, -2] = Tile.WALL
    return Maze(tiles, 0, [tiles.size - 1])


def searched(maze, name):
    search = Search(maze, SOLVERS[name])
    for _ in range(200):
        search.advance(7)
    assert search.steps > 400
    return search


@pytest.mark.parametrize("name", ["dfs", "bfs", "astar", "dijkstra", "greedy"])
def test_any_part_of_the_frontier_is_that_part_of_the_whole(maze, name):
    search = searched(maze, name)
    for step in range(0, search.steps, 11):
        then = Moment(search, step)
        whole = then.frontier()
        assert len(whole) == then.counts.waiting
        for skip in {0, 1, len(whole) // 2, len(whole)}:
            assert then.frontier(3, skip) == whole[skip : skip + 3]
        assert [then.place_of(entry.state) for entry in whole[::5]] == list(range(0, len(whole), 5))


def test_a_stack_is_what_replaying_its_steps_gives(maze):
    search, stack, peak = searched(maze, "dfs"), [], 0
    for step, cell in enumerate(search.record.stood_on().tolist(), 1):
        stack = stack[:-1] if cell in stack else [*stack, cell]
        peak, then = max(peak, len(stack)), Moment(search, step)
        assert (then.counts.waiting, then.counts.peak_frontier) == (len(stack), peak)
        if step % 50 == 0:
            entries = stack_entries(then)
            assert [entry.state for entry in entries] == stack[::-1]
            assert stack_entries(then, 4, 2) == entries[2:6]


def erratic(graph, came_from):
    """Asks about cells in no order, some twice and some never shown, as a user's solver may."""

    def calls():
        dice, shown = random.Random(2), [graph.start, 300, 301]
        for _ in range(450):
            yield (cell := dice.choice(shown[-30:]))
            shown += graph.neighbors(cell)
        return []

    return replay(graph, came_from, calls())


@pytest.mark.parametrize("name", ["bfs", "astar", "greedy", "erratic"])
def test_a_frontier_is_what_replaying_its_steps_gives(maze, name):
    solver = SOLVERS.get(name) or Solver(name, name, "", Frontier.UNSEEN, erratic)
    run = Search(maze, solver)
    for _ in range(200):
        run.advance(7)
    waiting, marked, peak = [maze.start], {maze.start}, 1
    assert run.steps > 400
    for step, cell in enumerate(run.record.stood_on().tolist(), 1):
        new = [neighbor for neighbor in maze.neighbors(cell) if neighbor not in marked]
        waiting = [other for other in waiting if other != cell] + new
        marked.update([cell, *new])
        peak, then = max(peak, len(waiting)), Moment(run, step)
        shown = [entry.state for entry in then.frontier()]
        assert sorted(shown) == sorted(waiting) if solver.heap_terms else shown == waiting
        assert then.counts[3:] == (len(waiting), peak, None if name == "erratic" else len(marked))
        assert then.added() == new


class WatchedQueue(PriorityQueue):
    """It notes what waits each time that it is asked for the next state."""

    def take(self):
        self.seen.append([(state, self[state] >> 90) for state in sorted(self, key=self.get)])
        return super().take()


@given(levels() | mazes(max_side=7), st.sampled_from([1, 5, 1000]))
def test_a_heap_is_shown_as_it_really_was(maze, batch):
    run = Search(maze, SOLVERS["astar"])
    while run.status is Status.RUNNING:
        run.advance(batch)
    heap = WatchedQueue()
    heap.seen = []
    list(a_star(run.graph, {}, defaultdict(lambda: INFINITY), heap))
    for step, waiting in enumerate(heap.seen[1:], 1):
        assert [(entry.state, entry.f) for entry in Moment(run, step).frontier()] == waiting


def test_a_state_that_is_improved_twice_shows_each_of_its_parents():
    costs = {0: {1: 1, 2: 2, 3: 3, 4: 20}, 1: {4: 10}, 2: {4: 5}, 3: {4: 1}, 4: {}}
    graph = GridGraph(room(1, 5))
    graph.neighbors = lambda state: list(costs[state])
    graph.moves = lambda state: dict(zip(Move, costs[state], strict=False))
    graph.edges_from = partial(Graph.edges_from, graph)
    graph.cost = lambda state, neighbor: costs[state][neighbor]
    run = finish(Search(graph.maze, SOLVERS["dijkstra"], graph=graph))
    entries = [Moment(run, step).entry(4)[1:3] for step in range(1, 5)]
    assert entries == [(0, 20), (1, 11), (2, 7), (3, 4)]


@pytest.mark.parametrize("name", ["bfs", "astar"])
def test_a_search_shows_no_marks_while_its_tables_are_not_filled(name):
    search = Search(room(5, 5), SOLVERS[name])
    search.record.came_from[1:] = 1 << 30  # whatever the memory held before
    assert not np.any(Moment(search).marks_on(np.arange(25)))
