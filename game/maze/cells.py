"""The ways to say where a cell is. They need only the shape of the tiles."""

import numpy as np
from numpy.typing import NDArray

Cell = int
"""A cell's number: (layer * rows + row) * cols + col. Algorithms use these, for speed."""

Cells = NDArray[np.signedinteger]

Position = tuple[int, ...]
"""A cell as people write it: (row, col), or (layer, row, col) in a maze of several layers."""


def locate(cell: Cell, shape: tuple[int, ...]) -> tuple[int, int, int]:
    """A cell's layer, row and column, however many layers there are."""
    line, col = divmod(cell, shape[2])
    return *divmod(line, shape[1]), col


def position_of(cell: Cell, shape: tuple[int, ...]) -> Position:
    return locate(cell, shape) if shape[0] > 1 else locate(cell, shape)[1:]


def label_of(cell: Cell, shape: tuple[int, ...]) -> str:
    """The position as text, such as `(3,13)`."""
    return f"({','.join(map(str, position_of(cell, shape)))})"


def floor_name(layer: int) -> str:
    return f"Floor {layer}" if layer else "Ground"
