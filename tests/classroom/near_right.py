"""Families of solvers that are nearly right, and the search for mazes that break them all.

`python -m tests.classroom.near_right` prints the pictures that marking/trial_pictures.py holds.
A maze is a square text with a wall all round, to be crossed from corner to corner.
"""

import heapq
import math
import random
from itertools import count, permutations
from typing import NamedTuple

COSTS = {".": 1, "S": 1, "E": 1, "~": 4}
ORDERS = ["".join(order) for order in permutations("NESW")]


class AStar(NamedTuple):
    ties: str = "fifo"
    order: str = "NESW"
    weight: float = 1
    distance: str = "manhattan"
    lowers: bool = True
    reopens: bool = False

    def cost(self, maze):
        """Of the route that it finds, or None."""
        side, start, goal = math.isqrt(len(maze)), maze.index("S"), maze.index("E")
        steps = [{"N": -side, "E": 1, "S": side, "W": -1}[letter] for letter in self.order]
        heap, known, closed, clock = [(0, 0, start, 0)], {start: 0}, set(), count()
        while heap:
            *_, cell, g = heapq.heappop(heap)
            if cell == goal:
                return g
            if g > known[cell]:
                continue
            closed.add(cell)
            for near in (cell + step for step in steps if maze[cell + step] != "#"):
                new = g + COSTS[maze[near]]
                may_lower = self.lowers and (self.reopens or near not in closed)
                if near not in known or (may_lower and new < known[near]):
                    known[near], time = new, next(clock)
                    down, across = abs(goal // side - near // side), abs(goal % side - near % side)
                    h = down + across if self.distance == "manhattan" else down**2 + across**2
                    tie = {"fifo": time, "lifo": -time, "low-h": (h, time), "low-g": new, "cell": 0}
                    heapq.heappush(heap, (new + self.weight * h, tie[self.ties], near, new))
        return None


def with_every_tie_rule(orders=("NESW", "WSEN"), ties=("cell", "low-g"), **faults):
    by_time = [AStar(t, order, **faults) for t in ("fifo", "lifo", "low-h") for order in orders]
    return by_time + [AStar(t, **faults) for t in ties]


FAMILIES = {
    # Without mud, an A* that breaks ties by the lower g never needs to lower one. Nor does one
    # that breaks them by the cell, until the maze is turned round.
    "never lowers g": with_every_tie_rule(ORDERS, ties=[], lowers=False),
    "overestimates": [
        solver
        for weight in (1.2, 1.25, 1.5, 2, 3, 10)
        for reopens in (False, True)
        for solver in with_every_tie_rule(weight=weight, reopens=reopens)
    ],
    "squares the distance": [
        solver
        for reopens in (False, True)
        for solver in with_every_tie_rule(distance="squared", reopens=reopens)
    ],
    "never lowers g, in mud": with_every_tie_rule(ORDERS, lowers=False),
}


def broken_by(maze, solvers):
    best = AStar(weight=0).cost(maze)
    return [solver for solver in solvers if solver.cost(maze) != best] if best else []


def random_maze(rng, side, symbols):
    inner = range(1, side - 1)
    cells = [
        rng.choice(symbols) if row in inner and col in inner else "#"
        for row in range(side)
        for col in range(side)
    ]
    cells[side + 1], cells[-side - 2] = "S", "E"
    return "".join(cells)


def plainest(rng, maze, solvers):
    """Wall up every cell that isn't needed, which also leaves few routes."""
    for cell in rng.sample(range(len(maze)), len(maze)) * 2:
        for symbol in "#." if maze[cell] == "~" else "#" if maze[cell] == "." else "":
            other = maze[:cell] + symbol + maze[cell + 1 :]
            best = AStar(weight=0).cost(other)
            if best and all(solver.cost(other) != best for solver in solvers):
                maze = other
                break
    return maze


def search(rng, solvers, side, symbols):
    """Take the best of some mazes that break the first solver left, until none is left."""
    while solvers:
        mazes = (random_maze(rng, side, symbols) for _ in count())
        breaking = (maze for maze in mazes if broken_by(maze, solvers[:1]))
        found = [(broken_by(maze := next(breaking), solvers), maze) for _ in range(4)]
        broken, maze = max(found, key=lambda each: len(each[0]))
        solvers = [solver for solver in solvers if solver not in broken]
        yield plainest(rng, maze, broken)


if __name__ == "__main__":
    for (name, family), side in zip(FAMILIES.items(), (11, 20, 8, 8), strict=True):
        symbols = "#....~" if "mud" in name else "###......."
        for maze in search(random.Random(name), family, side, symbols):
            print(
                name, "/".join(maze[at : at + side] for at in range(0, side**2, side)), flush=True
            )
