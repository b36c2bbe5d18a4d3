"""Breadth-first search with a queue."""

from collections import deque

from game.machine import Work
from game.maze import Maze, Order, Route
from game.search.record import Record
from game.search.solver import Frontier, Solver


def breadth_first(maze: Maze, record: Record, order: Order) -> Work[Route | None]:
    """Spread out in rings, so the first route found has the fewest moves."""
    exits, moves, marked = maze.exits, maze.moves(order), record.entered
    queue = deque([maze.start])
    record.add(maze.start, maze.start)
    while queue:
        cell = queue.popleft()
        record.take(cell)
        if cell in maze.goals:
            return (yield from record.route_to(cell))
        for move in moves[exits[cell]]:
            neighbor = cell + move
            if not marked[neighbor]:
                queue.append(neighbor)
                record.add(neighbor, cell)
        yield None
    return None


BFS = Solver("bfs", "BFS", "breadth first", Frontier.QUEUE, breadth_first)
