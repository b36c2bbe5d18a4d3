"""Each sheet's rules, followed to the letter as a student would, give its key."""

import math
from dataclasses import replace
from itertools import count

import pytest

from game.classroom.worksheets.exercises import traced
from game.classroom.worksheets.rules import rules_of
from game.generators import Recipe, generate
from game.maze import DEFAULT_ORDER, MazeError, Tile, overridden, parse_order
from game.search import SOLVERS, solver_called

WAYS = {"N": (0, -1, 0), "E": (0, 0, 1), "S": (0, 1, 0), "W": (0, 0, -1)}
WAYS |= {a + b: (0, WAYS[a][1], WAYS[b][2]) for a in "NS" for b in "EW"}
WAYS |= {"U": (1, 0, 0), "D": (-1, 0, 0)}


def moved(cell, way):
    return tuple(a + b for a, b in zip(cell, way, strict=True))


class Student:
    """It sees the tiles and the printed rules, and none of the product's searching."""

    def __init__(self, maze, rules):
        self.tiles, self.rules = maze.tiles, dict(rules)
        self.start, self.goal = maze.locate(maze.start), maze.locate(min(maze.goals))
        order = self.rules["Moves"].partition("in the order ")[2].partition(".")[0]
        self.ways = [WAYS[way] for way in (order or "N, E, S, W, U, D").split(", ")]
        weight = self.rules["Steps"].partition("f = g + ")[2].split(" ")
        self.weight = float(weight[0]) if weight[1:2] == ["×"] else 1

    def can_go(self, cell, way):
        if way[0]:
            stairs = Tile.STAIRS_UP if way[0] > 0 else Tile.STAIRS_DOWN
            return self.tiles[cell] in (stairs, Tile.STAIRS_BOTH)
        return all(self.tiles[moved(cell, w)] for w in (way, (0, way[1], 0), (0, 0, way[2])))

    def beside(self, cell):
        ways = [way for way in self.ways if self.can_go(cell, way)]
        cells = [(moved(cell, way), math.hypot(*way)) for way in ways]
        return {to: length * (4 if self.tiles[to] == Tile.MUD else 1) for to, length in cells}

    def h(self, cell):
        formula = self.rules.get("Estimate", "h = 0 on")[4:].split(", the")[0].split(" on")[0]
        for written, python in {"×": "*", "√": "sqrt", "²": "**2", "0.414": "(2**0.5-1)"}.items():
            formula = formula.replace(written, python)
        apart = (abs(a - b) for a, b in zip(cell, self.goal, strict=True))
        return eval(formula, dict(zip("LRC", apart, strict=True), sqrt=math.sqrt))

    def bfs(self, filled=()):
        queue = [self.start]
        for cell in queue:
            yield cell
            queue += [to for to in self.beside(cell) if to not in queue and to not in filled]

    def dfs(self):
        stack, pushed = [self.start], {self.start}
        while True:
            yield stack[-1]
            new = [to for to in self.beside(stack[-1]) if to not in pushed][:1]
            stack = stack + new if new else stack[:-1]
            pushed.update(new)

    def best_first(self, neighbours=None, greedy=False):
        ties, clock = self.rules["Ties"], count()
        frontier, g, parents = {self.start: 0}, {self.start: 0}, {self.start: self.start}

        def rank(cell):
            h = self.h(cell)
            tie = round(h, 6) if "the lower h" in ties else 0
            age = -frontier[cell] if "added last" in ties else frontier[cell]
            return round(h if greedy else g[cell] + self.weight * h, 6), tie, age

        while True:
            del frontier[cell := min(frontier, key=rank)]
            yield cell
            around = neighbours(cell, parents[cell]) if neighbours else self.beside(cell)
            for to, cost in around.items():
                if to not in g or (not greedy and g[cell] + cost < g[to] - 1e-6):
                    g[to], parents[to], frontier[to] = g[cell] + cost, cell, next(clock)

    def corridors(self, cell, _):
        ends = {}
        for here, cost in self.beside(cell).items():
            behind = cell
            while len(on := self.beside(here)) == 2 and here not in (self.start, self.goal):
                behind, here = here, next(to for to in on if to != behind)
                cost += on[here]
            if cost < ends.get(here, math.inf):
                ends.pop(here, None)
                ends[here] = cost
        return ends

    def turns(self, cell, way):
        """The sides of a straight way on which the cell before had wall."""
        sides, before = [(0, way[2], way[1]), (0, -way[2], -way[1])], [-step for step in way]
        return [side for side in sides if not self.tiles[moved(moved(cell, before), side)]]

    def jump(self, cell, way):
        while self.can_go(cell, way):
            cell = moved(cell, way)
            if way[1] and way[2]:
                ends = self.jump(cell, (0, way[1], 0)) or self.jump(cell, (0, 0, way[2]))
            else:
                ends = any(self.tiles[moved(cell, side)] for side in self.turns(cell, way))
            if ends or cell == self.goal:
                return cell
        return None

    def jumps(self, cell, parent):
        way = tuple((a > b) - (a < b) for a, b in zip(cell, parent, strict=True))
        if way[1] and way[2]:
            ways = [way, (0, way[1], 0), (0, 0, way[2])]
        elif any(way):
            ways = [way, *(w for s in self.turns(cell, way) for w in (s, moved(s, way)))]
        else:
            ways = self.ways
        ends = (self.jump(cell, way) for way in self.ways if way in ways)
        return {to: math.dist(cell, to) for to in ends if to}

    def deepening(self, by_moves):
        def explore(path, g):
            yield path[-1]
            for to, cost in self.beside(path[-1]).items():
                f = len(path) if by_moves else round(g + cost + self.weight * self.h(to), 6)
                if to not in path and f <= bound:
                    yield from explore([*path, to], g + cost)
                    yield path[-1]
                elif to not in path:
                    above.append(f)

        bound = round(self.weight * self.h(self.start), 6)
        while True:
            above = []
            yield from explore([self.start], 0)
            bound = bound + 1 if by_moves else min(above)

    def bidirectional(self):
        queue, sides, taken = [self.start, self.goal], {self.start: 0, self.goal: 1}, set()
        for cell in queue:
            yield cell
            if any(to in taken and sides[to] != sides[cell] for to in self.beside(cell)):
                return
            taken.add(cell)
            queue += (new := [to for to in self.beside(cell) if to not in sides])
            sides |= dict.fromkeys(new, sides[cell])

    def dead_end_filling(self):
        filled = set()
        for cell in zip(*(axis.tolist() for axis in self.tiles.nonzero()), strict=True):
            if len(self.beside(cell)) != 1:
                continue
            while cell not in (*filled, self.start, self.goal):
                if len(left := self.beside(cell).keys() - filled) != 1:
                    break
                filled.add(cell)
                yield cell
                cell = left.pop()
        yield from self.bfs(filled)

    def wall_follower(self):
        listed = self.rules["Steps"].partition("the first of ")[2].partition(" that")[0]
        headings, cell = [WAYS[way] for way in listed.split(", ")], self.start
        while all(self.can_go(cell, way) for way in headings):
            yield (cell := moved(cell, headings[0]))
        behind = next(way for way in headings if not self.can_go(cell, way))
        while True:
            round_ = (self.ways * 2)[self.ways.index(behind) + 1 :]
            way = next(way for way in round_ if self.can_go(cell, way))
            behind = tuple(-step for step in way)
            yield (cell := moved(cell, way))

    def trace(self, family):
        if family == "bidirectional":
            return list(self.bidirectional())
        steps = {
            "bfs": self.bfs(),
            "dfs": self.dfs(),
            "recursive": self.dfs(),
            "greedy": self.best_first(greedy=True),
            "junctions": self.best_first(self.corridors),
            "jps": self.best_first(self.jumps),
            "iddfs": self.deepening(by_moves=True),
            "idastar": self.deepening(by_moves=False),
            "dead-end-filling": self.dead_end_filling(),
            "wall-follower": self.wall_follower(),
        }.get(family, self.best_first())
        return [*iter(steps.__next__, self.goal), self.goal]


OPTIONS = [
    *("astar:weight=0", "astar:weight=2.5", "astar:ties=fifo", "astar:ties=lifo"),
    *(f"astar:heuristic={name}" for name in ("manhattan", "octile", "euclidean", "chebyshev")),
    *("astar:heuristic=zero", "greedy:ties=lifo", "dijkstra:ties=lifo", "idastar:weight=2"),
]
KINDS = [
    (Recipe(9, 9, loops=0.5, mud=0.3), False),
    (Recipe(7, 7, 2, ends="random"), False),
    (Recipe(7, 8, generator="scatter", density=0.2, ends="random"), False),
    (Recipe(8, 9, generator="scatter", density=0.25), True),
    (Recipe(6, 7, 2, generator="scatter", density=0.25, mud=0.3), True),
]


@pytest.mark.parametrize("name", [*SOLVERS, *OPTIONS])
def test_following_the_printed_rules_gives_the_key(name):
    solver, compared = solver_called(name), 0
    for seed in range(40):
        recipe, diagonal = KINDS[seed % len(KINDS)]
        maze = overridden(generate(replace(recipe, seed=seed)), diagonal=diagonal)
        order = parse_order("WSNE") if seed % 2 else DEFAULT_ORDER
        try:
            key = traced(solver, order, 0, seed, maze).order
        except MazeError:
            continue
        by_hand = Student(maze, rules_of(solver, maze, order)).trace(solver.family)
        assert [cell[-len(key[0]) :] for cell in by_hand] == list(key), seed
        compared += 1
    assert compared >= 8
