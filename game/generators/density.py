"""Density: bringing the share of wall inside the border to what was asked for."""

from collections import deque
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from ..machine import Work
from ..maze import Cell, Tiles
from .phase import Script, WorkingData
from .stairs import set_flight
from .work_grid import CHANGED, FLOOR, WALL, WorkGrid

TOLERANCE = 0.02

DENSITY = Script(
    "Setting the density",
    WorkingData.DEAD_ENDS,
    {
        "pick": "too dense: pick walls at random,",
        "knock": "  and knock them out",
        "tree": "too open: flood from the start,",
        "dig": "  shorten the route if need be,",
        "fill": "  and fill in dead ends at random",
    },
)
# Each round tries these in turn: the fewest open sides that a wall must have to go, and whether it
# may be a corner, which leaves two walls that touch only at a point.
_PASSES = ((2, False), (2, False), (2, False), (2, True), (1, True))


def set_density(grid: WorkGrid, density: float) -> Work[None]:
    inside = grid.inner_size
    wanted = inside - round(density * inside)
    open_tiles = yield from grid.count(grid.is_open)
    if open_tiles < wanted:
        yield from _knock_out(grid, wanted - open_tiles)
    elif open_tiles > wanted:
        yield from _fill_in(grid, open_tiles - wanted, open_tiles)
    open_tiles = yield from grid.count(grid.is_open)
    reached = 1 - open_tiles / inside
    if open_tiles != wanted:
        grid.note = f"density {density:g} can't be reached: at {reached:.3f} only a route is left"
    elif abs(reached - density) > TOLERANCE:
        grid.note = f"density {density:g} can't be reached at this size: {reached:.3f} is nearest"


def _knock_out(grid: WorkGrid, count: int) -> Work[None]:
    """Remove that many walls. Each lies beside an open tile, so the maze stays in one piece."""
    tiles = grid.tiles.data
    # Walls between wings are the last resort, since a gap in one lets a route skip stairs.
    across_wings = False
    while count:
        before = count
        for fewest, corners in _PASSES:
            walls = yield from grid.find(partial(grid.exposed, fewest))
            for wall in grid.rng.deal(walls):
                grid.current, grid.line = wall, "pick"
                if not tiles[wall] and (corners or not _is_corner(tiles, wall, grid.cols)):
                    for _ in _knock(grid, wall, across_wings):
                        count -= 1
                        if not count:
                            return
                yield None
        across_wings |= count == before


def _is_corner(tiles: memoryview, wall: Cell, cols: int) -> bool:
    north, south = not tiles[wall - cols], not tiles[wall + cols]
    return north != south and (not tiles[wall - 1]) != (not tiles[wall + 1])


def _knock(grid: WorkGrid, wall: Cell, across_wings: bool) -> Iterator[Cell]:
    """Remove a wall, and then any lone pillar that this leaves. Yields each."""
    tiles, wings, cols = grid.tiles.data, grid.wings.data, grid.cols
    walls = [wall]
    for cell in walls:
        around = {wings[cell - cols], wings[cell + 1], wings[cell + cols], wings[cell - 1]}
        if len(around - {0}) > 1 and not across_wings:
            continue
        tiles[cell], wings[cell] = FLOOR, max(around)
        grid.marks[cell], grid.line = CHANGED, "knock"
        yield cell
        walls += [
            post
            for post in (cell - cols, cell + 1, cell + cols, cell - 1)
            if not tiles[post] and _is_pillar(grid, tiles, post)
        ]


def _is_pillar(grid: WorkGrid, tiles: memoryview, wall: Cell) -> bool:
    """The look east and west comes first: it rules out the last row, which has no south."""
    return bool(
        tiles[wall - 1] and tiles[wall + 1] and tiles[wall - grid.cols] and tiles[wall + grid.cols]
    )


class Tree(NamedTuple):
    """The shortest ways from the start to every open tile. Filling in a leaf cuts nothing off."""

    came_from: memoryview
    children: Tiles


def _fill_in(grid: WorkGrid, count: int, open_tiles: int) -> Work[None]:
    """Fill in that many of the open tiles, or as many as can go."""
    spared = open_tiles - count
    tree = yield from _grow_tree(grid)
    length = yield from _route_length(grid, tree)
    may_cut = grid.outline is None  # a straight way could leave the outline
    if may_cut and length > max(spared, _distance(grid, grid.start) + 1):
        # The route alone has more tiles than may stay. Leave a third of them for side branches.
        count += yield from _dig_short_cut(grid, tree, length, 2 * spared // 3)
        yield from grid.wipe(grid.marks)
        tree = yield from _grow_tree(grid)
    yield from _prune(grid, tree, count)


def _grow_tree(grid: WorkGrid) -> Work[Tree]:
    maze = yield from grid.as_maze()
    exits, moves, marks = maze.exits, maze.moves(), grid.marks.data
    tree = Tree(np.zeros(maze.size, np.int32).data, np.zeros(maze.size, np.uint8))
    came_from, children = tree.came_from, tree.children.data
    queue = deque([grid.start])
    marks[grid.start] = CHANGED
    children[grid.goal] = 1  # so that it is never a leaf, and the route stays
    grid.line = "tree"
    while queue:
        grid.current = cell = queue.popleft()
        for move in moves[exits[cell]]:
            if not marks[beside := cell + move]:
                marks[beside], came_from[beside] = CHANGED, cell
                children[cell] += 1
                queue.append(beside)
        yield None
    return tree


def _route_length(grid: WorkGrid, tree: Tree) -> Work[int]:
    """In tiles."""
    cell, length = grid.goal, 1
    while cell != grid.start:
        grid.current = cell = tree.came_from[cell]
        length += 1
        yield None
    return length


def _to_go(grid: WorkGrid, cell: Cell) -> tuple[int, int, int]:
    """Layers, rows and columns from a cell to the goal, which lies past every other open cell."""
    layers, rest = divmod(grid.goal - cell, grid.area)
    return layers, *divmod(rest, grid.cols)


def _distance(grid: WorkGrid, cell: Cell) -> int:
    return sum(_to_go(grid, cell))


def _dig_short_cut(grid: WorkGrid, tree: Tree, length: int, wanted: int) -> Work[int]:
    """Dig straight to the goal from as late on the route as will do. Returns the tiles dug."""
    grid.line = "dig"
    cell, tiles, roll = grid.goal, grid.tiles.data, grid.rng.roll
    while cell != grid.start and (
        length + _distance(grid, cell) > wanted or sum(_to_go(grid, cell)[1:]) < 2
    ):
        grid.current = cell = tree.came_from[cell]
        length -= 1
        yield None
    dug, side = 0, 0
    while cell != grid.goal:
        layers, rows, cols = _to_go(grid, cell)
        if layers and side:  # only after a first move, since neither end can hold stairs
            side = grid.area
        elif side in (0, grid.area) or not (rows and cols) or roll() % 3 == 0:
            side = grid.cols if roll() % (rows + cols) < rows else 1
        grid.current = cell = cell + side
        dug += not tiles[cell]
        tiles[cell] = tiles[cell] or FLOOR
        if side == grid.area:
            set_flight(grid, cell - side, True)
        yield None
    return dug


def _prune(grid: WorkGrid, tree: Tree, count: int) -> Work[None]:
    tiles, roll, cols = grid.tiles.data, grid.rng.roll, grid.cols
    came_from, children = tree.came_from, tree.children.data
    found = yield from grid.find(lambda span: grid.is_open(span) & (tree.children[span] == 0))
    leaves, left = found.data, len(found)
    grid.waiting, grid.line = lambda: leaves[:left], "fill"
    while count and left:
        pick = roll() % left
        grid.current = leaf = leaves[pick]
        walls = (tiles[leaf - cols], tiles[leaf + 1], tiles[leaf + cols], tiles[leaf - 1]).count(0)
        if walls >= 2 or roll() % 16 == 0:  # nooks go first, which keeps a cave's walls smooth
            if tiles[leaf] != FLOOR:
                _remove_stairs(grid, leaf)
            tiles[leaf] = WALL
            count -= 1
            leaves[pick] = parent = came_from[leaf]
            children[parent] -= 1
            if children[parent]:
                left -= 1
                leaves[pick] = leaves[left]
        yield None


def _remove_stairs(grid: WorkGrid, cell: Cell) -> None:
    for foot in (cell, cell - grid.area):
        head = foot + grid.area
        if foot > 0 and head < len(grid.cells) and grid.tiles[foot] and grid.tiles[head]:
            set_flight(grid, foot, False)
