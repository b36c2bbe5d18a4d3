"""The gaps in a maze's border, and the other cells to offer where it marks no ends."""

import numpy as np
from numpy.typing import NDArray

from ..maze import Cell, Mask, Tile, Tiles, locate
from .pictures.regions import label, largest

MOST_LABELLED = 1 << 20  # cells in which to look for the pieces of the floor

_NEAR = 20_000  # open cells on either side, in reading order


def border(shape: tuple[int, ...]) -> NDArray[np.intp]:
    """The cells around the edge of the first layer, in reading order."""
    _, rows, cols = shape
    if min(rows, cols) <= 2:
        return np.arange(rows * cols)
    sides = np.arange(1, rows - 1)[:, None] * cols + [0, cols - 1]
    return np.concatenate([np.arange(cols), sides.ravel(), np.arange(cols) + (rows - 1) * cols])


def two_gaps(tiles: Tiles) -> list[Cell]:
    """The gaps in the border, if there are exactly two, each one cell wide."""
    gaps = open_border(tiles)
    if len(gaps) != 2:
        return []
    (row, col), (other_row, other_col) = (divmod(gap, tiles.shape[2]) for gap in gaps)
    return gaps if abs(row - other_row) + abs(col - other_col) > 1 else []


def open_border(tiles: Tiles) -> list[Cell]:
    edge = border(tiles.shape)
    cells: list[Cell] = edge[tiles.take(edge) != Tile.WALL.value].tolist()
    return cells if len(tiles) == 1 else []


def nearest_open(tiles: Tiles, cell: Cell) -> Cell:
    cells = np.flatnonzero(tiles)
    cells = cells[max(0, int(np.searchsorted(cells, cell)) - _NEAR) :][: 2 * _NEAR]
    places = np.transpose(np.unravel_index(cells, tiles.shape))
    away = abs(places - np.unravel_index(cell, tiles.shape)).sum(axis=1)
    return int(cells[away.argmin()]) if len(cells) else cell


def likely_ends(
    tiles: Tiles, start: Cell | None, goals: list[Cell]
) -> tuple[Cell | None, Cell | None]:
    """With those that are missing: open corners, gaps, or else the first and last open cell."""
    if start is not None and goals:
        return start, goals[0]
    known, gaps = goals if start is None else [start], open_border(tiles)
    is_closed = len(tiles) == 1 and not gaps
    inset = (tiles.shape[2] + 1) * is_closed  # the corners inside its wall
    if not known and tiles.item(inset) and tiles.item(-1 - inset):
        return inset, tiles.size - 1 - inset
    is_open = _joined_to(tiles, known[:1], gaps)
    is_open[known] = False
    if not is_open.any():
        return start, goals[0] if goals else None
    gaps = [gap for gap in gaps if is_open[gap]]
    first, last = int(is_open.argmax()), is_open.size - 1 - int(is_open[::-1].argmax())
    if goals:
        return _apart(tiles, goals[0], [*gaps[:1], *gaps[-1:], first, last]), goals[0]
    if start is None:
        start = gaps[0] if gaps and (len(gaps) > 1 or 2 * gaps[0] < tiles.size) else first
    return start, _apart(tiles, start, [*gaps[-1:], *gaps[:1], last, first])


def _joined_to(tiles: Tiles, end: list[Cell], gaps: list[Cell]) -> Mask:
    """The floor that the end reaches, or the largest piece. All of it, if gaps settle the ends."""
    is_open: Mask = tiles != Tile.WALL.value
    has_both = len({*gaps, *end}) == 2 if end else two_gaps(tiles)
    if len(tiles) == 1 and tiles.size <= MOST_LABELLED and not has_both:
        pieces = label(is_open[0])
        joined = pieces == pieces.item(end[0]) if end else largest(is_open[0])
        is_open = joined if joined.sum() > 1 else is_open
    return is_open.reshape(-1)


def _apart(tiles: Tiles, end: Cell, cells: list[Cell]) -> Cell:
    """The first of the cells that is not right by the end."""

    def distance(cell: Cell) -> int:
        return int(abs(np.subtract(locate(cell, tiles.shape), locate(end, tiles.shape))).sum())

    return max(cells, key=lambda cell: min(distance(cell), 3))
