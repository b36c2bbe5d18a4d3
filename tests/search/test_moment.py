"""Looking into the middle of a long search, where the shortcuts for large mazes apply."""

import random

import numpy as np
import pytest

from game.classroom.running.replay import Replay
from game.maze import Maze, Tile
from game.search import SOLVERS, Frontier, Moment, Search, Solver, search
from game.search.recording import moment, queue_timeline, stack_timeline
from game.search.recording.stack import stack_entries


@pytest.fixture
def maze(monkeypatch):
    monkeypatch.setattr(stack_timeline, "_BLOCK", 16)
    monkeypatch.setattr(queue_timeline, "_CHECKPOINT", 16)
    monkeypatch.setattr(search, "_BACKLOG", 10)
    monkeypatch.setattr(moment, "_FEW", 0)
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
        assert [then.place_of(entry.cell) for entry in whole[::5]] == list(range(0, len(whole), 5))


def test_a_stack_is_what_replaying_its_steps_gives(maze):
    search, stack, peak = searched(maze, "dfs"), [], 0
    for step, cell in enumerate(search.record.current[1:], 1):
        stack = stack[:-1] if cell in stack else [*stack, cell]
        peak, then = max(peak, len(stack)), Moment(search, step)
        assert (then.counts.waiting, then.counts.peak_frontier) == (len(stack), peak)
        if step % 50 == 0:
            entries = stack_entries(then)
            assert [entry.cell for entry in entries] == stack[::-1]
            assert stack_entries(then, 4, 2) == entries[2:6]


def erratic(maze, record, order):
    """Asks about cells in no order, some twice and some out of the blue, as a user's solver may."""
    replay, dice, shown = Replay(record, order), random.Random(2), [maze.start, 300, 301]
    for _ in range(450):
        cell = dice.choice(shown[-30:])
        replay.ask_about(cell)
        shown += maze.neighbors(cell)
        yield None


@pytest.mark.parametrize("name", ["bfs", "astar", "greedy", "erratic"])
def test_a_frontier_is_what_replaying_its_steps_gives(maze, name):
    solver = SOLVERS.get(name) or Solver(name, name, "", Frontier.NONE, erratic)
    run = Search(maze, solver)
    for _ in range(200):
        run.advance(7)
    waiting, marked, peak = [maze.start], {maze.start}, 1
    assert run.steps > 400
    for step, cell in enumerate(run.record.current[1:], 1):
        new = [neighbor for neighbor in maze.neighbors(cell) if neighbor not in marked]
        waiting = [other for other in waiting if other != cell] + new
        marked.update([cell, *new])
        peak, then = max(peak, len(waiting)), Moment(run, step)
        shown = [entry.cell for entry in then.frontier()]
        assert sorted(shown) == sorted(waiting) if solver.priority else shown == waiting
        assert then.counts[3:] == (len(waiting), peak, len(marked))
        assert then.added() == new
