"""A*'s estimate on a level with pieces: the best tour of what is left, by the walls alone."""

from collections.abc import Callable, Collection, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ...machine import BATCH, CHORE, Work, batches
from ...maze import COSTS, MAX_GEMS, Cell, Direction, Maze, Referee, Situation, Tile
from ..algorithms.a_star import a_star
from ..algorithms.bfs import breadth_first
from ..algorithms.frontiers import PriorityQueue
from ..algorithms.tables import INFINITY, NOWHERE, Steps, Table, new_table
from .flood import backwards
from .graph import Graph
from .grid import GridGraph

Distance = Callable[[Cell], int]


def tour_estimate(
    referee: Referee, first: Situation
) -> Work[tuple[Callable[[Situation], int], bool]]:
    """The estimate, and whether walls put something out of reach.

    Each rule that it leaves out could only make a win dearer, so it never overestimates. Of more
    than twelve targets it takes the twelve that lie farthest apart.
    """
    maze, bits = referee.maze, {cell: 1 << bit for bit, cell in enumerate(referee.targets)}
    stops = _spread_out(maze, first.cell, referee.targets_left(first))
    floods = []
    for ends in [maze.goals, *([stop] for stop in stops)]:
        floods.append((yield from _distances_to(maze, ends, first.cell, stops)))
    (to_goal, *to_stop), in_reach = zip(*floods, strict=True)
    rest = (yield from _best_tours(stops, to_stop, to_goal)).data
    can_slide = maze.has(Tile.ICE)  # and so pick up several things in one move

    @lru_cache(maxsize=1 << MAX_GEMS)
    def ways_on(targets: int) -> list[tuple[Distance, int]]:
        """For each stop that could come next: the way there, and the best tour from it."""
        left = [number for number, stop in enumerate(stops) if targets & bits[stop]]
        subset = sum(1 << number for number in left)
        return [(to_stop[n], rest[subset ^ 1 << n, n]) for n in left] or [(to_goal, 0)]

    def estimate(now: Situation) -> int:
        tour = min([distance(now.cell) + after for distance, after in ways_on(now.left)])
        return tour if can_slide else max(tour, now.left.bit_count())

    return estimate, not all(in_reach)


def _spread_out(maze: Maze, start: Cell, targets: list[Cell]) -> list[Cell]:
    chosen: list[Cell] = []
    gaps = {cell: maze.moves_apart(cell, start) for cell in targets}
    while gaps and len(chosen) < MAX_GEMS:
        chosen.append(farthest := max(gaps, key=gaps.__getitem__))
        del gaps[farthest]
        gaps = {cell: min(gap, maze.moves_apart(cell, farthest)) for cell, gap in gaps.items()}
    return chosen


def _best_tours(
    stops: list[Cell], to_stop: Sequence[Distance], to_goal: Distance
) -> Work[NDArray[np.int64]]:
    """Held and Karp's table: for each subset of the stops, and each stop to set out from, the
    least cost of visiting that subset and then a goal."""
    count = len(stops)
    numbers, subsets = np.arange(count), np.arange(1 << count)
    best = np.full((len(subsets), count), INFINITY * count, np.int64)
    best[0] = [to_goal(stop) for stop in stops]
    legs = np.array([[distance(stop) for stop in stops] for distance in to_stop])
    for size in range(1, count):
        sized = subsets[np.bitwise_count(subsets) == size]
        # With a first stop that is not in the subset, this looks up a larger one: still infinite.
        after_first = best[sized[:, None] ^ 1 << numbers, numbers]
        best[sized] = (after_first[:, :, None] + legs).min(axis=1)
        yield CHORE
    return best


def _back_from(maze: Maze, ends: Collection[Cell]) -> Graph:
    """Ice and holes cost nothing to enter, since a move may pass over them and end elsewhere."""
    costs = [0 if tile in (Tile.ICE, Tile.HOLE) else COSTS[tile] for tile in Tile]
    tiles, beside, hole = maze.tiles.reshape(-1).data, GridGraph(maze).neighbors, Tile.HOLE.value

    def by_step_or_fall(cell: Cell) -> list[Cell]:
        above = cell + maze.offsets[Direction.UP]
        falls = [above] if above < maze.size and tiles[above] == hole else []
        return [near for near in beside(cell) if tiles[near] != hole] + falls

    before = by_step_or_fall if maze.has(Tile.HOLE) else beside
    return backwards(ends, maze.size, before, lambda _, cell: costs[tiles[cell]])


def _distances_to(
    maze: Maze, ends: Collection[Cell], start: Cell, stops: list[Cell]
) -> Work[tuple[Distance, bool]]:
    """The cost from any cell to the nearest end, and whether the start has a way there. It is
    exact as far out as the start and the stops lie, and never too high beyond."""
    came_from = yield from new_table(maze.size + 1, NOWHERE)
    costs = yield from new_table(maze.size + 1, INFINITY)
    reach, wanted = 0, {start, *stops}
    if maze.has_costs or maze.has(Tile.ICE, Tile.HOLE) or len(ends) > 1:
        steps = a_star(_back_from(maze, ends), came_from, costs, PriorityQueue())
    else:
        steps = _counting_moves(GridGraph(maze, start=min(ends), goals=()), came_from, costs)
    for batch in batches(steps, BATCH):
        reach = costs[batch[-1] or 0]
        wanted.difference_update(batch)
        yield CHORE
        if not wanted:
            break
    return (lambda cell: min(costs[cell], reach)), start not in wanted


def _counting_moves(graph: GridGraph, came_from: Table, costs: Table) -> Steps:
    """Where every move costs 1, BFS finds the same costs as A* in a third of the time."""
    costs[graph.start] = -1  # it comes from itself
    for cell in breadth_first(graph, came_from):
        assert cell is not None
        costs[cell] = costs[came_from[cell]] + 1
        yield cell
    return None
