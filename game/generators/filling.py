"""A higher density: filling in, from the tips of the dead ends, until only a route is left."""

from collections import deque
from typing import NamedTuple

import numpy as np

from ..machine import Work
from ..maze import Cell, Tiles
from .stairs import set_flight
from .work_grid import CHANGED, FLOOR, WALL, WorkGrid


class Tree(NamedTuple):
    """The shortest ways from the start to every open tile. Filling in a leaf cuts nothing off."""

    came_from: memoryview
    children: Tiles


def fill_in(site: WorkGrid, count: int, open_tiles: int) -> Work[None]:
    """Fill in that many of the open tiles, or as many as can go."""
    spared = open_tiles - count
    tree = yield from _grow_tree(site)
    length = yield from _route_length(site, tree)
    may_cut = site.outline is None  # a straight way could leave the outline
    if may_cut and length > max(spared, _distance(site, site.start) + 1):
        # The route alone has more tiles than may stay. Leave a third of them for side branches.
        count += yield from _dig_short_cut(site, tree, length, 2 * spared // 3)
        yield from site.wipe(site.marks)
        tree = yield from _grow_tree(site)
    yield from _prune(site, tree, count)


def _grow_tree(site: WorkGrid) -> Work[Tree]:
    maze = yield from site.as_maze()
    exits, moves, marks = maze.exits, maze.moves(), site.marks.data
    tree = Tree(np.zeros(maze.size, np.int32).data, np.zeros(maze.size, np.uint8))
    came_from, children = tree.came_from, tree.children.data
    queue = deque([site.start])
    marks[site.start] = CHANGED
    children[site.goal] = 1  # so that it is never a leaf, and the route stays
    site.line = "tree"
    while queue:
        site.current = cell = queue.popleft()
        for move in moves[exits[cell]]:
            if not marks[beside := cell + move]:
                marks[beside], came_from[beside] = CHANGED, cell
                children[cell] += 1
                queue.append(beside)
        yield None
    return tree


def _route_length(site: WorkGrid, tree: Tree) -> Work[int]:
    """In tiles."""
    cell, length = site.goal, 1
    while cell != site.start:
        site.current = cell = tree.came_from[cell]
        length += 1
        yield None
    return length


def _to_go(site: WorkGrid, cell: Cell) -> tuple[int, int, int]:
    """Layers, rows and columns from a cell to the goal, which lies past every other open cell."""
    layers, rest = divmod(site.goal - cell, site.area)
    return layers, *divmod(rest, site.cols)


def _distance(site: WorkGrid, cell: Cell) -> int:
    return sum(_to_go(site, cell))


def _dig_short_cut(site: WorkGrid, tree: Tree, length: int, wanted: int) -> Work[int]:
    """Dig straight to the goal from as late on the route as will do. Returns the tiles dug."""
    site.line = "dig"
    cell, tiles, roll = site.goal, site.tiles.data, site.dice.roll
    while cell != site.start and (
        length + _distance(site, cell) > wanted or sum(_to_go(site, cell)[1:]) < 2
    ):
        site.current = cell = tree.came_from[cell]
        length -= 1
        yield None
    dug, side = 0, 0
    while cell != site.goal:
        layers, rows, cols = _to_go(site, cell)
        if layers and side:  # only after a first move, since neither end can hold stairs
            side = site.area
        elif side in (0, site.area) or not (rows and cols) or roll() % 3 == 0:
            side = site.cols if roll() % (rows + cols) < rows else 1
        site.current = cell = cell + side
        dug += not tiles[cell]
        tiles[cell] = tiles[cell] or FLOOR
        if side == site.area:
            set_flight(site, cell - side, True)
        yield None
    return dug


def _prune(site: WorkGrid, tree: Tree, count: int) -> Work[None]:
    tiles, roll, cols = site.tiles.data, site.dice.roll, site.cols
    came_from, children = tree.came_from, tree.children.data
    found = yield from site.find(lambda span: site.is_open(span) & (tree.children[span] == 0))
    leaves, left = found.data, len(found)
    site.waiting, site.line = lambda: leaves[:left], "fill"
    while count and left:
        pick = roll() % left
        site.current = leaf = leaves[pick]
        walls = (tiles[leaf - cols], tiles[leaf + 1], tiles[leaf + cols], tiles[leaf - 1]).count(0)
        if walls >= 2 or roll() % 16 == 0:  # nooks go first, which keeps a cave's walls smooth
            if tiles[leaf] != FLOOR:
                _remove_stairs(site, leaf)
            tiles[leaf] = WALL
            count -= 1
            leaves[pick] = parent = came_from[leaf]
            children[parent] -= 1
            if children[parent]:
                left -= 1
                leaves[pick] = leaves[left]
        yield None


def _remove_stairs(site: WorkGrid, cell: Cell) -> None:
    for foot in (cell, cell - site.area):
        head = foot + site.area
        if foot > 0 and head < len(site.cells) and site.tiles[foot] and site.tiles[head]:
            set_flight(site, foot, False)
