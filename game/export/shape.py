"""How a maze's layers are arranged on a picture, and how large a picture may be."""

import math

from ..maze import MazeError

MAX_SIDE = 16_384  # tiles along one side, the gaps between layers aside
MAX_SVG_CELLS = 1024 * 1024  # each wall is a shape, and a viewer has to hold them all


def layers_across(layers: int, rows: int, cols: int) -> int:
    """Up to three make one row. More wrap, to a shape like that of a page on its side."""
    if layers <= 3:
        return layers
    wanted = max(2, math.ceil(math.sqrt(1.4 * layers * rows / cols)))
    return math.ceil(layers / math.ceil(layers / wanted))


def longer_side(layers: int, rows: int, cols: int) -> int:
    """In tiles."""
    across = layers_across(layers, rows, cols)
    return max(across * cols, math.ceil(layers / across) * rows)


def check_picture(kind: str, layers: int, rows: int, cols: int) -> None:
    """Refuse a maze that is too large for that kind of picture. Call it before any long work."""
    if longer_side(layers, rows, cols) > MAX_SIDE:
        raise MazeError(f"the picture would be past the limit of {MAX_SIDE:,} tiles a side")
    if kind == "svg" and layers * rows * cols > MAX_SVG_CELLS:
        raise MazeError(f"the maze is past an SVG's limit of {MAX_SVG_CELLS:,} cells: choose PNG")
