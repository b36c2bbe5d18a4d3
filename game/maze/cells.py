"""The ways to say where a cell is. They need only the shape of the tiles."""

import numpy as np
from numpy.typing import NDArray

from .limits import MazeError, size_text

Cell = int
"""A cell's number: (layer * rows + row) * cols + col. Algorithms use these, for speed."""

Cells = NDArray[np.signedinteger]

Position = tuple[int, ...]
"""A cell as people write it: (row, col), or (layer, row, col) in a maze of several layers."""


def cell_at(position: Position, shape: tuple[int, ...]) -> Cell:
    """The cell at (row, col) or (layer, row, col). Any other position is a MazeError."""
    (layers, rows, cols), written = shape, ",".join(map(str, position))
    is_whole = all(isinstance(part, int | np.integer) for part in position)
    if not is_whole or (len(position) != 3 and (len(position) != 2 or layers > 1)):
        form = "LAYER,ROW,COL" if layers > 1 else "ROW,COL"
        raise MazeError(f"{written} is no position in this maze: give {form}")
    layer, row, col = (0, *position)[-3:]
    if not (0 <= layer < layers and 0 <= row < rows and 0 <= col < cols):
        raise MazeError(f"{written} is outside the maze, which is {size_text(layers, rows, cols)}")
    return (layer * rows + row) * cols + col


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
