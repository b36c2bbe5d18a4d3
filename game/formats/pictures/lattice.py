"""Fitting rows and columns of tiles to a rectangular maze: square blocks, or lines round rooms."""

from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import NDArray

from ...maze import Mask, count_beside
from .cuts import AxisCuts, ways_to_cut
from .regions import Box, Numbers, bounds, grown, whole

WallShares = NDArray[np.floating]

_MOST_TRIES = 8


@dataclass(frozen=True)
class Lattice:
    rows: AxisCuts
    cols: AxisCuts

    @property
    def has_rooms(self) -> bool:
        return self.rows.is_line is not None

    @property
    def posts(self) -> Mask:
        return self._on_lines(2)

    def tiles(self, walls: Mask) -> Mask:
        """Which tiles are wall. A post that touches a wall is one. A room with a door is not."""
        posts = self.posts
        solid = self._shares(walls) > np.where(posts, 0.2, 0.5)  # a lone post is a mere dot
        solid &= ~self._on_lines(0) | (count_beside(~solid) == 0)
        return solid | (posts & (count_beside(solid & ~posts) > 0))

    def fits(self, walls: Mask, flaws: int = 0) -> bool:
        """Whether few pixels disagree, and floor tiles side by side are joined in the picture.
        So many sides of rooms may be `flaws`, which are neither wall nor door."""
        solid = self.tiles(walls)
        unclear = abs(self._shares(walls) - 0.5) < 0.25
        if solid.all() or not solid.any():
            return False
        ways = [(walls, solid, self.rows, self.cols), (walls.T, solid.T, self.cols, self.rows)]
        blocked = np.concatenate([_blocked_steps(*way) for way in ways])
        if self.has_rooms:
            marked = int(unclear[self._on_lines(0)].sum())  # such as by S and E
            is_clear = marked <= max(2, solid.size / 100)
            has_doors = len(blocked) > 0.75 * np.count_nonzero(self._on_lines(0) & ~solid)
            found = unclear[self._on_lines(1)].sum() + blocked.sum()
            return bool(is_clear and has_doors and found <= flaws)
        cracked = np.concatenate([_blocked_steps(~w, ~s, *axes) for w, s, *axes in ways])
        # Where a grid is drawn over the blocks, it crosses every step.
        is_joined = all(not steps.any() or steps.mean() > 0.9 for steps in (blocked, cracked))
        return is_joined and bool(unclear.mean() <= 0.01)

    def within_outer_wall(self, solid: Mask) -> Box:
        """Less the rooms beyond it, which are a page in the walls' own shade."""
        axes = self.rows, self.cols
        are_even = all(np.ptp(np.diff(it.edges)[::2]) < it.spacing / 6 for it in axes)
        if not self.has_rooms or (are_even and self.posts[0, 0] and self.posts[-1, -1]):
            return whole(solid)
        return bounds(grown(self._on_lines(0) & ~solid, 1))

    def _shares(self, walls: Mask) -> WallShares:
        """How much of each tile is wall. On a line, that is how much of its length is blocked."""
        shares = core_shares(walls, self.rows, self.cols)
        if self.has_rooms:
            level = core_shares(walls, self.rows, self.cols, by_length=True)
            upright = core_shares(walls.T, self.cols, self.rows, by_length=True).T
            shares[self.rows.is_line] = level[self.rows.is_line]
            shares[:, self.cols.is_line] = upright[:, self.cols.is_line]
        return shares

    def _on_lines(self, lines: int) -> Mask:
        """The tiles that lie on so many lines: 0 for rooms, 1 for their sides, and 2 for posts."""
        if self.rows.is_line is None or self.cols.is_line is None:
            return np.zeros((len(self.rows.edges) - 1, len(self.cols.edges) - 1), bool)
        return np.asarray(np.add.outer(self.rows.is_line * 1, self.cols.is_line) == lines)


def _sums(values: np.ndarray, low: Numbers, high: Numbers) -> Numbers:
    """The sum of the rows from each `low` up to its `high`."""
    values = np.ascontiguousarray(values) if 16 * len(low) > len(values) else values  # for speed
    return np.array(
        [values[a:b].sum(axis=0, dtype=np.int32) for a, b in zip(low, high, strict=True)]
    )


def core_shares(walls: Mask, rows: AxisCuts, cols: AxisCuts, by_length: bool = False) -> WallShares:
    """The share of each tile's core that is wall, or else of its columns that have any."""
    (top, bottom), (left, right) = rows.cores(), cols.cores()
    sums = _sums(walls, top, bottom)
    by_column = sums > 0 if by_length else sums
    areas = np.outer(1 if by_length else bottom - top, right - left)
    shares: WallShares = _sums(by_column.T, left, right).T / np.maximum(areas, 1)
    return shares


def _blocked_steps(walls: Mask, solid: Mask, rows: AxisCuts, cols: AxisCuts) -> Mask:
    """For each floor tile above another: whether no straight line of floor joins their middles."""
    middles = (rows.edges[:-1] + rows.edges[1:]) // 2
    clear = _sums(walls, middles[:-1], middles[1:] + 1) == 0
    joined = _sums(clear.T, cols.edges[:-1], cols.edges[1:]).T > 0
    return np.asarray(~joined[~solid[:-1] & ~solid[1:]])


def fit_lattice(walls: Mask, flaws: int = 0) -> Lattice | None:
    """The coarsest lattice that passes its checks."""
    if min(walls.shape) < 3:
        return None
    pairs = [
        (rows, cols)
        for rows, cols in product(ways_to_cut(walls), ways_to_cut(walls.T))
        if (rows.is_line is None) == (cols.is_line is None)
        and 0.6 < rows.spacing / cols.spacing < 1.7
    ]

    def rank(pair: tuple[AxisCuts, AxisCuts]) -> tuple[bool, int]:
        narrow, wide = sorted(cuts.spacing for cuts in pair)
        return wide > 1.04 * narrow, len(pair[0].edges) * len(pair[1].edges)

    lattices = (Lattice(*pair) for pair in sorted(pairs, key=rank)[:_MOST_TRIES])
    return next((lattice for lattice in lattices if lattice.fits(walls, flaws)), None)
