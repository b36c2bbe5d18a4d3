"""One way to read a picture as tiles, and how much sense its outer wall makes."""

from dataclasses import dataclass, field
from enum import IntEnum, auto

import numpy as np

from ...maze import Cell, Mask
from .regions import Box, Numbers
from .shades import Shades


class Border(IntEnum):
    """From the least like a maze's to the most."""

    OPEN = auto()
    FRAME = auto()
    """Closed, but with a clear way all round inside it. It may be no part of the maze."""
    CLOSED = auto()
    TWO_GAPS = auto()


@dataclass
class TiledPicture:
    shades: Shades
    solid: Mask
    row_edges: Numbers
    """The pixel at which each row of tiles begins, and then where the last one ends."""
    col_edges: Numbers
    how: str
    """Such as `16 pixels a room`."""
    border: Border = Border.OPEN
    gaps: list[Cell] = field(default_factory=list)
    """The middle of each opening in a border that is otherwise closed."""
    is_steady: bool = True
    """Whether a lighter or darker threshold gives the same tiles."""
    is_coarse: bool = False

    @property
    def box(self) -> Box:
        rows, cols = self.row_edges, self.col_edges
        return np.s_[rows[0] : rows[-1], cols[0] : cols[-1]]

    def middles(self, pixels: np.ndarray) -> np.ndarray:
        """Of these pixels of its box, the one in the middle of each tile."""
        rows, cols = ((e[:-1] + e[1:]) // 2 - e[0] for e in (self.row_edges, self.col_edges))
        return np.asarray(pixels.take(rows, 0, mode="clip").take(cols, 1, mode="clip"))

    def part(self, box: Box) -> "TiledPicture":
        """With only these rows and columns of tiles."""
        rows, cols = (
            edges[side.start : side.stop + 1]
            for edges, side in zip((self.row_edges, self.col_edges), box, strict=True)
        )
        solid = self.solid[box]
        return TiledPicture(self.shades, solid, rows, cols, self.how, *border_of(solid))


def border_of(solid: Mask) -> tuple[Border, list[Cell]]:
    """What kind of border these tiles have, and its gaps."""
    rows, cols = solid.shape
    cells = np.arange(solid.size).reshape(solid.shape)
    around = _clockwise(cells)
    if min(rows, cols) < 3 or solid.take(around).mean() < 0.7:
        return Border.OPEN, []
    around = np.roll(around, -int(solid.take(around).argmax()))  # so that no gap wraps round
    places = np.flatnonzero(~solid.take(around))
    starts = np.flatnonzero(np.diff(places, prepend=-2) > 1)
    gaps = np.split(around[places], starts)[1:]
    corners = cells[:: rows - 1, :: cols - 1]
    if len(gaps) > 2:  # a missing corner is then no way in
        gaps = [gap for gap in gaps if not np.isin(gap, corners).any()]
        if len(gaps) != 2:
            return Border.OPEN, []
    # Nor is one that is merely rounded off.
    gaps = [gap for gap in gaps if len(gap) == 2 or gap[len(gap) // 2] not in corners]
    if any(len(gap) > max(3, min(rows, cols) // 4) for gap in gaps):
        return Border.OPEN, []
    middles = sorted(int(gap[len(gap) // 2]) for gap in gaps)
    if len(gaps) == 2:
        return Border.TWO_GAPS, middles
    is_frame = np.count_nonzero(_clockwise(solid[1:-1, 1:-1])) <= 2
    return Border.FRAME if is_frame else Border.CLOSED, middles


def _clockwise(grid: np.ndarray) -> np.ndarray:
    """The values round its edge, from the top left."""
    return np.concatenate([np.rot90(grid, turns)[0, :-1] for turns in range(4)])
