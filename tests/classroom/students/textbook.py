"""Solvers as textbooks have them. A test adds a line such as `solve = early_goal_test`."""

import heapq
from collections import deque
from itertools import count
from math import inf


def early_goal_test(maze, take=deque.popleft):
    frontier, reached = deque([[maze.start]]), {maze.start}
    while frontier:
        path = take(frontier)
        for cell in maze.neighbors(path[-1]):
            if cell in maze.goals:
                return [*path, cell]
            if cell not in reached:
                reached.add(cell)
                frontier.append([*path, cell])
    raise Exception("no solution")


def marks_on_push(maze):
    return early_goal_test(maze, deque.pop)


def marks_on_pop(maze):
    fringe, closed = [[maze.start]], set()
    while fringe:
        path = fringe.pop()
        if path[-1] in maze.goals:
            return path
        if path[-1] not in closed:
            closed.add(path[-1])
            fringe += [[*path, cell] for cell in maze.neighbors(path[-1])]
    return None


def deepening(maze, ends=True, limits=None):
    for limit in limits or count():
        frontier, was_cut = [[maze.start]], False
        while frontier:
            path = frontier.pop()
            if path[-1] in maze.goals:
                return path
            if len(path) > limit:
                was_cut = True
            elif path[-1] not in path[:-1]:
                frontier += [[*path, cell] for cell in maze.neighbors(path[-1])]
        if ends and not was_cut:
            break
    return None


def a_star(maze, tie=lambda g, time: time, weight=1, lowers=True, minds_cost=True):
    (row, col), clock = maze.goal, count()
    heap, best = [(0, 0, 0, [maze.start])], {maze.start: 0}
    while heap:
        _, _, g, path = heapq.heappop(heap)
        if path[-1] == maze.goal:
            return path
        for cell in maze.neighbors(path[-1]) if g == best[path[-1]] else ():
            new = g + (maze.cost(cell) if minds_cost else 1)
            if cell not in best or (lowers and new < best[cell]):
                best[cell], h = new, abs(cell[0] - row) + abs(cell[1] - col)
                heapq.heappush(heap, (new + weight * h, tie(new, next(clock)), new, [*path, cell]))
    return None


def ida_star(maze, minds_cost=True, minds_goal=True, forgets=True):
    """Without `forgets`, a cell stays marked for the whole round."""
    (row, col), seen = maze.goal, set()

    def search(path, g):
        f = g + minds_goal * (abs(path[-1][0] - row) + abs(path[-1][1] - col))
        if f > bound or path[-1] == maze.goal:
            return f if f > bound else path
        seen.add(path[-1])
        lowest = inf
        for cell in reversed(maze.neighbors(path[-1])):
            if cell not in (path if forgets else seen):
                found = search([*path, cell], g + (maze.cost(cell) if minds_cost else 1))
                if isinstance(found, list):
                    return found
                lowest = min(lowest, found)
        return lowest

    bound = 0
    while not isinstance(bound, list) and bound < inf:
        seen.clear()
        bound = search([maze.start], 0)
    return bound if isinstance(bound, list) else None


def from_both_ends(maze):
    """The side with the smaller ring goes next."""
    near, far = {maze.start: [maze.start]}, {maze.goal: [maze.goal]}
    seen = {maze.start, maze.goal}
    while near and far:
        near, far = sorted((near, far), key=len)
        ring = {}
        for path in near.values():
            for cell in reversed(maze.neighbors(path[-1])):
                if cell in far:
                    route = path + far[cell][::-1]
                    return route if route[0] == maze.start else route[::-1]
                if cell not in seen:
                    seen.add(cell)
                    ring[cell] = [*path, cell]
        near = ring
    return None
