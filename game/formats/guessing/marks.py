"""Whether `*` and `@` are walls, or the marks of a printed route and of a solver on it."""

import numpy as np
from numpy.typing import NDArray

from ...maze import Mask, count_beside
from ..grid import SymbolGrid
from ..legends import GOALS, STARTS
from ..printing import CURRENT, MARK, TERRAIN
from .outer_wall import surrounds

_GROUND = "".join(TERRAIN)  # a route crosses it and leaves no star


def is_wall_of_ats(grid: SymbolGrid) -> bool:
    """One `@` is where a solver stands. More of them, or one on `-` floor, are walls."""
    if MARK in grid.symbols and surrounds(grid, MARK) and grid.counts[MARK] > grid.counts[CURRENT]:
        return False
    return grid.counts[CURRENT] > 1 or "-" in grid.symbols


def is_wall_of_stars(grid: SymbolGrid, *, diagonal: bool) -> bool:
    """With no other wall, stars are walls unless they could be a route over an open floor."""
    if CURRENT in grid.symbols and "." in grid.symbols and grid.among(STARTS):
        return False  # a solver among the cells that it has seen
    beside = _count_next_to(grid.mask(grid.among(MARK + _GROUND + GOALS)), diagonal) > 0
    ends = (grid.mask(grid.among(kind)) for kind in (STARTS, GOALS))
    if has_stubs(grid, MARK, diagonal=diagonal) or not all((beside & end).any() for end in ends):
        return True
    return min(grid.codes.shape[1:]) > 2 and surrounds(grid, MARK)


def has_stubs(grid: SymbolGrid, symbol: str, *, diagonal: bool = False) -> bool:
    """Whether a line of this symbol stops short, as walls do and a route doesn't."""
    joined = _count_next_to(grid.mask(symbol + grid.among(STARTS + GOALS + _GROUND)), diagonal)
    return bool((grid.mask(symbol) & (joined < 2)).any())


def _count_next_to(mask: Mask, diagonal: bool) -> NDArray[np.uint8]:
    """For each cell, how many cells of the mask are one move away."""
    counts = count_beside(mask)
    counts[1:] += mask[:-1]
    counts[:-1] += mask[1:]
    if diagonal:
        wide = np.pad(mask, [(0, 0), (1, 1), (1, 1)]).view(np.uint8)
        counts += wide[:, :-2, :-2] + wide[:, :-2, 2:] + wide[:, 2:, :-2] + wide[:, 2:, 2:]
    return counts
