"""The same jobs done with other packages: `python benchmarks/peers.py JOB ARGUMENT...`.

Each imports only what it needs, since the whole process is timed.
"""

import json
import sys
import time
from pathlib import Path
from typing import Any


def _read(path: str) -> tuple[list[str], tuple[int, int], tuple[int, int]]:
    rows = [line for line in Path(path).read_text(encoding="utf-8").split("\n") if line[:1] == "#"]
    start, goal = (
        next((r, row.index(end)) for r, row in enumerate(rows) if end in row) for end in "SE"
    )
    return rows, start, goal


def pathfinding(path: str, solver: str) -> dict[str, Any]:
    from pathfinding.core.grid import Grid
    from pathfinding.finder.a_star import AStarFinder
    from pathfinding.finder.breadth_first import BreadthFirstFinder

    rows, start, goal = _read(path)
    grid = Grid(matrix=[[int(tile != "#") for tile in row] for row in rows])
    finder = AStarFinder() if solver == "astar" else BreadthFirstFinder()
    route, _ = finder.find_path(grid.node(*start[::-1]), grid.node(*goal[::-1]), grid)
    return {"moves": len(route) - 1}


def pathfinding_diagonal(path: str, start: str, goal: str) -> dict[str, Any]:
    """On one of Moving AI's maps, between two places written as ROW,COL."""
    from pathfinding.core.diagonal_movement import DiagonalMovement
    from pathfinding.core.grid import Grid
    from pathfinding.finder.a_star import AStarFinder

    rows = Path(path).read_text(encoding="utf-8").splitlines()[4:]
    grid = Grid(matrix=[[int(tile == ".") for tile in row] for row in rows])
    ends = [grid.node(*map(int, end.split(",")[::-1])) for end in (start, goal)]
    finder = AStarFinder(diagonal_movement=DiagonalMovement.only_when_no_obstacle)
    route, _ = finder.find_path(*ends, grid)
    return {"cost": route[-1].g}


def networkx(path: str, solver: str) -> dict[str, Any]:
    import networkx as nx

    rows, start, goal = _read(path)
    graph = nx.Graph(
        ((r, c), (r + dr, c + dc))
        for r, row in enumerate(rows)
        for c, tile in enumerate(row)
        if tile != "#"
        for dr, dc in ((0, 1), (1, 0))
        if rows[r + dr][c + dc] != "#"
    )
    if solver == "bfs":
        return {"moves": len(nx.shortest_path(graph, start, goal)) - 1}
    route = nx.astar_path(graph, start, goal, lambda a, b: abs(a[0] - b[0]) + abs(a[1] - b[1]))
    return {"moves": len(route) - 1}


def tcod(path: str, solver: str) -> dict[str, Any]:
    import numpy as np
    from tcod.path import Pathfinder, SimpleGraph, dijkstra2d, hillclimb2d, maxarray

    rows, start, goal = _read(path)
    tiles = np.frombuffer("".join(rows).encode(), np.uint8).reshape(len(rows), -1)
    cost = (tiles != ord("#")).astype(np.int8)
    if solver == "bfs":
        distance = maxarray(cost.shape, np.int32)
        distance[start] = 0
        dijkstra2d(distance, cost, 1, None, out=distance)
        return {"moves": len(hillclimb2d(distance, goal, True, False)) - 1}
    finder = Pathfinder(SimpleGraph(cost=cost, cardinal=1, diagonal=0))
    finder.add_root(start)
    return {"moves": len(finder.path_to(goal)) - 1}


def mazelib(side: str, seed: str) -> dict[str, Any]:
    from mazelib import Maze
    from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator

    maze = Maze(int(seed))
    maze.generator = BacktrackingGenerator(int(side) // 2, int(side) // 2)
    began = time.process_time()
    maze.generate()
    return {"seconds": time.process_time() - began}


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))
