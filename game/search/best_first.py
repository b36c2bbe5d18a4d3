"""Searches that always take the most promising cell off a heap. They differ in one formula."""

from functools import partial
from heapq import heapify, heappop, heappush

from game.machine import Work
from game.maze import MUD_COST, Maze, Order, Route, Tile
from game.search.estimate import manhattan
from game.search.record import Record
from game.search.solver import Frontier, Priority, Solver

_SMALL_HEAP = 1024  # entries; below this, stale ones are not worth clearing out


def best_first(
    maze: Maze, record: Record, order: Order, *, priority: Priority, guided: bool
) -> Work[Route | None]:
    """Take the lowest priority first. Ties go to the lower estimate, then the earlier entry."""
    if guided:
        record.estimate = yield from manhattan(maze)
    exits, moves, tiles = maze.exits, maze.moves(order), maze.tiles.reshape(-1).data
    marked, done, cost_so_far = record.entered, record.left, record.cost_so_far
    estimate, mud = record.estimate, Tile.MUD.value
    heap = [(0, 0, 0, maze.start)]
    record.add(maze.start, maze.start)
    entries, crowded = 0, _SMALL_HEAP
    while heap:
        cell = heappop(heap)[-1]
        if done[cell]:
            continue  # a stale entry: a better way to this cell came off earlier
        record.take(cell)
        if cell in maze.goals:
            return (yield from record.route_to(cell))
        for move in moves[exits[cell]]:
            neighbor = cell + move
            if done[neighbor]:
                continue
            g = cost_so_far[cell] + (MUD_COST if tiles[neighbor] == mud else 1)
            h = estimate(neighbor)
            if not marked[neighbor]:
                record.add(neighbor, cell)
            elif priority(g, h) < priority(cost_so_far[neighbor], h):
                record.reroute(neighbor, cell)
            else:
                continue
            cost_so_far[neighbor] = g
            entries += 1
            heappush(heap, (priority(g, h), h, entries, neighbor))
        if len(heap) > crowded:  # or millions of stale entries could fall due in one step
            heap = [entry for entry in heap if not done[entry[-1]]]
            heapify(heap)
            crowded = 2 * len(heap) + _SMALL_HEAP
        yield None
    return None


def heap_solver(name: str, label: str, motto: str, priority: Priority, *, guided: bool) -> Solver:
    body = partial(best_first, priority=priority, guided=guided)
    return Solver(name, label, motto, Frontier.HEAP, body, priority)


ASTAR = heap_solver("astar", "A*", "Manhattan estimate", lambda g, h: g + h, guided=True)
