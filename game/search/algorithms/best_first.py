"""Searches that always take the most promising cell off a heap. They differ in one formula."""

from functools import partial
from heapq import heappop, heappush
from operator import add

import numpy as np

from ...machine import CHORE, Work
from ...maze import MUD_COST, Maze, Order, Route, Tile
from ..estimate import manhattan
from ..lessons.narration import at_goal, here, labels
from ..recording.moment import Moment
from ..recording.record import Record
from ..solver import Frontier, Lesson, Narration, Priority, Promise, Solver

_SMALL_HEAP = 1024  # entries; below this, stale ones are not worth clearing out
_SLICE = 2048  # entries that are sifted in one chore
_COSTS = tuple(MUD_COST if tile is Tile.MUD else 1 for tile in Tile)

# A heap entry is (priority, estimate, number of the entry, cell), side by side in the bits of one
# number. It sorts as the tuple would, but sooner and in less memory.
_BITS = 30  # for each part
_CELL = (1 << _BITS) - 1


def best_first(
    maze: Maze, record: Record, order: Order, *, priority: Priority
) -> Work[Route | None]:
    """Take the lowest priority first. Ties go to the lower estimate, then the earlier entry."""
    counts_g, counts_h = priority(1, 0), priority(0, 1)
    if counts_h:
        record.estimate, record.estimates = yield from manhattan(maze)
    exits, moves, goals, tiles = maze.exits, maze.moves(order), maze.goals, maze.tiles.ravel().data
    stand_on, came_by, side = record.stand_on, record.parents.came_by, record.parents.side
    cost_so_far, estimate, done = record.cost_so_far, record.estimate, maze.zeros(np.uint8)
    record.mark_root(maze.start)
    heap, entries, crowded = [maze.start], 0, _SMALL_HEAP
    while heap:
        cell = heappop(heap) & _CELL
        if done[cell]:
            continue  # a stale entry: a better way to this cell came off earlier
        done[cell] = True
        stand_on(cell)
        if cell in goals:
            return (yield from record.parents.route_to(cell))
        for move in moves[exits[cell]]:
            neighbor = cell + move
            if done[neighbor]:
                continue
            g = cost_so_far[cell] + _COSTS[tiles[neighbor]]
            if not came_by[neighbor]:
                came_by[neighbor] = side[move]  # this marks it, and notes its parent
            elif counts_g and g < cost_so_far[neighbor]:
                record.parents.reroute(neighbor, cell)
            else:
                continue
            cost_so_far[neighbor], h, entries = g, estimate(neighbor), entries + 1
            heappush(heap, ((priority(g, h) << _BITS | h) << _BITS | entries) << _BITS | neighbor)
        yield None
        if len(heap) > crowded:  # or millions of stale entries could fall due in one step
            heap = yield from _without_stale(heap, done)
            crowded = 2 * len(heap) + _SMALL_HEAP
    return None


def _without_stale(heap: list[int], done: memoryview) -> Work[list[int]]:
    fresh: list[int] = []
    while heap:
        for entry in heap[-_SLICE:]:
            if not done[entry & _CELL]:
                heappush(fresh, entry)
        del heap[-_SLICE:]
        yield CHORE
    return fresh


def _narrate(moment: Moment, *, key: str) -> Narration:
    """`key` words the priority, with `{g}`, `{h}` and `{f}` for the numbers."""
    if moment.step == 0:
        return Narration(0, f"The start, {here(moment)}, waits on the heap with g = 0.")
    g, h = moment.record.cost_so_far[moment.current], moment.record.estimate(moment.current)
    if at_goal(moment):
        return Narration(3, f"{here(moment)} is the goal, reached at a cost of {g:,}.")
    took = f"Take {here(moment)}, with the lowest {key.format(g=g, h=h, f=g + h)}"
    new, better = labels(moment, moment.added()), labels(moment, moment.rerouted())
    if better:
        added = f"add {new}, " if new else ""
        return Narration(7, f"{took}, {added}and note a cheaper way to {better}.")
    if new:
        return Narration(6, f"{took}, and add {new} to the heap.")
    if moment.counts.waiting:
        return Narration(2, f"{took}: it has no new neighbour to add.")
    return Narration(8, f"{took}: nothing is new and the heap is empty, so no route exists.")


def _lesson(title: str, habit: str, formula: str, key: str, if_seen: str) -> Lesson:
    pseudocode = (
        "put the start on the heap, with g = 0",
        "while the heap is not empty:",
        f"  cell = take the lowest {formula}",
        "  if cell is the goal: done",
        "  for each open neighbour:",
        "    g = cell's g + cost to enter it",
        "    if it is new: add it to the heap",
        f"    {if_seen}",
        "no solution",
    )
    return Lesson(title, habit, pseudocode, partial(_narrate, key=key))


def _heap_solver(
    name: str, label: str, motto: str, priority: Priority, promise: Promise, lesson: Lesson
) -> Solver:
    body = partial(best_first, priority=priority)
    return Solver(name, label, motto, Frontier.HEAP, body, priority, promise, lesson)


_UPDATE = "else if g is lower: update it"

ASTAR = _heap_solver(
    "astar",
    "A*",
    "Manhattan estimate",
    add,
    Promise.LOWEST_COST,
    _lesson("A* search", "steering by its estimate", "f = g + h", "f ({g} + {h} = {f})", _UPDATE),
)
DIJKSTRA = _heap_solver(
    "dijkstra",
    "Dijkstra",
    "cheapest first",
    lambda g, h: g,
    Promise.LOWEST_COST,
    _lesson("Dijkstra's algorithm", "taking cheap cells first", "g", "g ({g})", _UPDATE),
)
GREEDY = _heap_solver(
    "greedy",
    "Greedy",
    "nearest first",
    lambda g, h: h,
    Promise.NOTHING,
    _lesson("Greedy best-first search", "making for the goal", "h", "h ({h})", "else: leave it"),
)
