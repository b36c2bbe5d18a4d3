"""How much of a grid's border some symbols take up."""

import numpy as np

from ..gaps import border
from ..grid import SymbolGrid


def border_share(grid: SymbolGrid, symbols: str) -> float:
    codes = [code for code, symbol in enumerate(grid.symbols) if symbol in symbols]
    return float(np.isin(grid.codes.take(border(grid.codes.shape)), codes).mean())


def is_outer_wall(grid: SymbolGrid, symbols: str) -> bool:
    return border_share(grid, symbols) > 0.8


def surrounds(grid: SymbolGrid, symbol: str) -> bool:
    """Whether the border is this symbol but for at most two cells."""
    edge = grid.codes.take(border(grid.codes.shape))
    return bool(np.count_nonzero(edge != grid.symbols.index(symbol)) <= 2)
