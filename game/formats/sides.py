"""Places that are given in words, such as `top right`, `the south side` or a sheet's `C1`."""

import re

import numpy as np

from ..maze import Cell, Tiles
from .gaps import nearest_open, open_border

_WORDS = ("top|upper|north|first row", "bottom|lower|south|last row", "left|west", "right|east")
SIDE = re.compile(rf"\b(?:(?:{'|'.join(_WORDS)}|cent[er]+|middle)(?:most)?[ -]?)+\b")
_IN_SHEET = re.compile(r"\W*+(?:cell )?([a-z])([1-9][0-9]{0,3})\W*+")


def cell_on_side(tiles: Tiles, words: str) -> Cell | None:
    """The open cell that fits the words best: an opening of the border, unless in the middle."""
    named, in_sheet = " ".join(SIDE.findall(words)), _IN_SHEET.fullmatch(words)
    layers, rows, cols = tiles.shape
    if in_sheet and layers == 1:
        row, col = int(in_sheet[2]) - 1, ord(in_sheet[1]) - ord("a")
        return nearest_open(tiles, row * cols + col) if row < rows and col < cols else None
    if not named or layers > 1:
        return None
    top, bottom, left, right = (bool(re.search(side, named)) for side in _WORDS)
    row, col = (rows - 1) * (1 + bottom - top) // 2, (cols - 1) * (1 + right - left) // 2
    gaps = np.array(open_border(tiles))
    if not len(gaps) or (top == bottom and left == right):
        return nearest_open(tiles, row * cols + col)
    down, across = abs(gaps // cols - row), abs(gaps % cols - col)
    from_side = down * (top != bottom) + across * (left != right)
    return int(gaps[np.lexsort((down + across, from_side))[0]])
