"""Disjoint sets of cells, also known as union-find."""

import numpy as np
from numpy.typing import NDArray

from ..maze import Cell, Cells


class Sets:
    """Every cell starts in a set of its own. A set is a tree, and is named by its root."""

    def __init__(self, size: int, count: int) -> None:
        self.count = count
        """How many sets the rooms make."""
        self._parents = np.zeros(size, np.int32)  # zero at a root: cell 0 is border, so it is free
        self._ranks = np.zeros(size, np.uint8)
        self._parent, self._rank = self._parents.data, self._ranks.data

    def find(self, cell: Cell) -> Cell:
        parent, root = self._parent, cell
        while above := parent[root]:
            root = above
        if root != cell:
            parent[cell] = root  # a short cut for the next time
        return root

    def join(self, room: Cell, other: Cell) -> bool:
        """Unite the sets of two rooms and the door between them, unless they are one already."""
        root, lesser = self.find(room), self.find(other)
        if root == lesser:
            return False
        rank = self._rank
        if rank[root] < rank[lesser]:  # the lower tree goes under the higher, so both stay shallow
            root, lesser = lesser, root
        elif rank[root] == rank[lesser]:
            rank[root] += 1
        self._parent[lesser] = self._parent[(room + other) // 2] = root
        self.count -= 1
        return True

    def alone(self, cells: Cells) -> NDArray[np.bool_]:
        """Which of the cells are still in a set of their own."""
        return ~(self._parents[cells] | self._ranks[cells]).astype(np.bool_)

    def roots(self, cells: Cells) -> Cells:
        """`find`, for many cells at once."""
        while (above := self._parents[cells]).any():
            cells = np.where(above, above, cells)
        return cells
