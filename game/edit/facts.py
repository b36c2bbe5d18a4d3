"""What can be counted in a maze: its dead ends, junctions and loops."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..machine import CHORE, Work
from ..maze import Cell, Maze


class Facts(NamedTuple):
    dead_ends: int
    """Cells with one way out, other than the start and the goals."""
    junctions: int
    """Cells with three ways out or more."""
    loops: int
    """The links that would have to be cut to leave at most one route between any two cells."""
    cut_off: int
    """Open cells that can't be reached from the start."""
    stranded: NDArray[np.bool_]
    """For each cell, whether it is one of those."""


def count_facts(maze: Maze) -> Work[Facts]:
    yield from maze.prepare()
    ways = np.zeros(7, int)  # how many cells have no way out, one way, and so on
    unseen = bytearray()
    for tiles, exits in zip(maze.tiles, np.reshape(maze.exits, maze.tiles.shape), strict=True):
        ways += np.bincount(np.bitwise_count(exits[tiles > 0]), minlength=len(ways))
        unseen += (tiles > 0).tobytes()
        yield CHORE
    moves = maze.moves()
    reached = yield from _flood(maze, moves, maze.start, unseen)
    stranded = np.frombuffer(unseen, bool).copy()
    regions, seed = 1, 0
    while (seed := unseen.find(1, seed)) >= 0:
        yield from _flood(maze, moves, seed, unseen)
        regions += 1
    cells, links = int(ways.sum()), int(ways @ np.arange(len(ways))) // 2
    ends = sum(maze.exits[cell].bit_count() == 1 for cell in {maze.start, *maze.goals})
    # With no loop, a region has one link fewer than it has cells.
    loops = links - (cells - regions)
    return Facts(int(ways[1]) - ends, int(ways[3:].sum()), loops, cells - reached, stranded)


def _flood(maze: Maze, moves: Sequence[Sequence[int]], seed: Cell, unseen: bytearray) -> Work[int]:
    """Cross off all that can be reached from the seed. Returns how many cells that is."""
    exits, stack, count = maze.exits, [seed], 0
    unseen[seed] = 0
    while stack:
        cell = stack.pop()
        count += 1
        for offset in moves[exits[cell]]:
            if unseen[cell + offset]:
                unseen[cell + offset] = 0
                stack.append(cell + offset)
        yield None
    return count
