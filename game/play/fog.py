"""What the player has seen: a lantern's circle round every cell entered."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from ..maze import Cell, Cells, Maze


class Fog:
    """Beacons (the goals and gems) shine through it, on any floor that the player has been on."""

    def __init__(self, maze: Maze, radius: int, beacons: Iterable[Cell]) -> None:
        self.maze = maze
        self.radius = radius
        self.seen_at: Cells = np.zeros(maze.tiles.shape, np.int32)
        """By layer, row and column: 0 if unseen, or 1 + the moves made when it was first seen."""
        rows, cols = np.ogrid[-radius : radius + 1, -radius : radius + 1]
        self._circle = rows**2 + cols**2 <= radius * (radius + 1)  # within radius + 1/2
        by_floor = defaultdict(list)
        for beacon in beacons:
            by_floor[maze.locate(beacon)[0]].append(beacon)
        self._beacons = {layer: np.array(cells) for layer, cells in by_floor.items()}

    def has_seen(self, cell: Cell) -> bool:
        return bool(self.seen_at.item(cell))

    def look(self, cell: Cell, moves: int) -> None:
        self._replace(cell, 0, moves + 1)

    def forget(self, cell: Cell, moves: int) -> None:
        """Take back a `look`."""
        self._replace(cell, moves + 1, 0)

    def _replace(self, cell: Cell, old: int, new: int) -> None:
        patch, circle = self._around(cell)
        patch[circle & (patch == old)] = new
        beacons = self._beacons.get(self.maze.locate(cell)[0])
        if beacons is not None:
            self.seen_at.put(beacons[self.seen_at.take(beacons) == old], new)

    def _around(self, cell: Cell) -> tuple[Cells, NDArray[np.bool_]]:
        """The square round a cell, cut to the maze, and the part of the circle that lies on it."""
        layer, row, col = self.maze.locate(cell)
        top, left = max(0, row - self.radius), max(0, col - self.radius)
        patch = self.seen_at[layer, top : row + self.radius + 1, left : col + self.radius + 1]
        circle = self._circle[top - row + self.radius :, left - col + self.radius :]
        return patch, circle[: patch.shape[0], : patch.shape[1]]
