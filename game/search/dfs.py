"""Depth-first search with an explicit stack."""

from array import array

from game.machine import Work
from game.maze import Maze, Order, Route
from game.search.record import Record
from game.search.solver import Frontier, Solver


def depth_first(maze: Maze, record: Record, order: Order) -> Work[Route | None]:
    """Follow one corridor as far as it goes, and back up when nothing new is in reach."""
    exits, moves, marked = maze.exits, maze.moves(order), record.entered
    stack = array("i", [maze.start])
    record.push(maze.start, maze.start)
    yield None
    while stack:
        cell = stack[-1]
        if cell in maze.goals:
            return Route(maze, stack)
        for move in moves[exits[cell]]:
            neighbor = cell + move
            if not marked[neighbor]:
                stack.append(neighbor)
                record.push(neighbor, cell)
                break
        else:
            record.pop(stack.pop())
        yield None
    return None


DFS = Solver("dfs", "DFS", "depth first", Frontier.STACK, depth_first)
