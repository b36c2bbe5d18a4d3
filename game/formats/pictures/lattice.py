"""Fitting rows and columns of tiles to a rectangular maze: square blocks, or lines round rooms."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...maze import Mask, count_beside
from .regions import Numbers

Shares = NDArray[np.floating]

_LEAST_REGULARITY = 0.5  # of 1, where all edges are exactly a whole number of spacings apart
_MOST_TRIES = 8


class AxisCuts(NamedTuple):
    """How one axis is cut into tiles."""

    edges: Numbers
    spacing: float
    is_line: Mask | None = None
    """Which of the tiles are the lines between rooms. None for blocks."""

    def cores(self) -> tuple[Numbers, Numbers]:
        """Where each tile begins and ends, less its blurred rim. A line may stray a little."""
        low, high = self.edges[:-1], self.edges[1:]
        rim = (high - low + 1) // 4
        if self.is_line is not None:
            rim = np.where(self.is_line & (high - low < 5), -int(self.spacing > 7), rim)
        return np.maximum(low + rim, 0), np.minimum(high - rim, self.edges[-1])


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

    def inked(self, walls: Mask) -> Mask:
        """The rooms or blocks that have some of the walls' shade in their middle."""
        inked = _core_shares(walls, self.rows, self.cols) > 0.1
        return inked & self._on_lines(0) if self.has_rooms else inked

    def fits(self, walls: Mask) -> bool:
        """Whether few pixels disagree, and floor tiles side by side are joined in the picture."""
        solid = self.tiles(walls)
        unclear = abs(self._shares(walls) - 0.5) < 0.25
        if solid.all() or not solid.any():
            return False
        ways = [(walls, solid, self.rows, self.cols), (walls.T, solid.T, self.cols, self.rows)]
        blocked = np.concatenate([_blocked_steps(*way) for way in ways])
        if self.has_rooms:
            marked = int(unclear[self._on_lines(0)].sum())  # such as by S and E
            is_clear = marked <= max(2, solid.size / 100) and not unclear[self._on_lines(1)].any()
            return is_clear and not blocked.any() and len(blocked) > solid.size / 4
        cracked = np.concatenate([_blocked_steps(~w, ~s, *axes) for w, s, *axes in ways])
        # Where a grid is drawn over the blocks, it crosses every step.
        is_joined = all(not steps.any() or steps.mean() > 0.9 for steps in (blocked, cracked))
        return is_joined and bool(unclear.mean() <= 0.01)

    def _shares(self, walls: Mask) -> Shares:
        """How much of each tile is wall. On a line, that is how much of its length is blocked."""
        shares = _core_shares(walls, self.rows, self.cols)
        if self.has_rooms:
            level = _core_shares(walls, self.rows, self.cols, by_length=True)
            upright = _core_shares(walls.T, self.cols, self.rows, by_length=True).T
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
    return np.array(
        [values[a:b].sum(axis=0, dtype=np.int32) for a, b in zip(low, high, strict=True)]
    )


def _core_shares(walls: Mask, rows: AxisCuts, cols: AxisCuts, by_length: bool = False) -> Shares:
    """The share of each tile's core that is wall, or else of its columns that have any."""
    (top, bottom), (left, right) = rows.cores(), cols.cores()
    sums = _sums(walls, top, bottom)
    by_column = sums > 0 if by_length else sums
    areas = np.outer(1 if by_length else bottom - top, right - left)
    shares: Shares = _sums(by_column.T, left, right).T / np.maximum(areas, 1)
    return shares


def _blocked_steps(walls: Mask, solid: Mask, rows: AxisCuts, cols: AxisCuts) -> Mask:
    """For each floor tile above another: whether no straight line of floor joins their middles."""
    middles = (rows.edges[:-1] + rows.edges[1:]) // 2
    clear = _sums(walls, middles[:-1], middles[1:] + 1) == 0
    joined = _sums(clear.T, cols.edges[:-1], cols.edges[1:]).T > 0
    cut: Mask = ~joined[~solid[:-1] & ~solid[1:]]
    return cut


def fit_lattice(walls: Mask) -> Lattice | None:
    """The coarsest lattice that passes its checks."""
    if min(walls.shape) < 3:
        return None
    pairs = [
        (rows, cols)
        for rows, cols in product(_ways_to_cut(walls), _ways_to_cut(walls.T))
        if (rows.is_line is None) == (cols.is_line is None)
        and 0.6 < rows.spacing / cols.spacing < 1.7
    ]

    def rank(pair: tuple[AxisCuts, AxisCuts]) -> tuple[bool, int]:
        narrow, wide = sorted(cuts.spacing for cuts in pair)
        return wide > 1.04 * narrow, len(pair[0].edges) * len(pair[1].edges)

    lattices = (Lattice(*pair) for pair in sorted(pairs, key=rank)[:_MOST_TRIES])
    return next((lattice for lattice in lattices if lattice.fits(walls)), None)


def _ways_to_cut(walls: Mask) -> list[AxisCuts]:
    """The ways to cut the rows, going by how many walls begin and end at each row of pixels."""
    size = len(walls)
    some = walls[:, :: walls.shape[1] // 1000 + 1]
    begins, ends = (
        np.pad(edge.sum(axis=1), 1).astype(float)
        for edge in (some[1:] & ~some[:-1], some[:-1] & ~some[1:])
    )
    if not begins.any() or not ends.any():
        return []
    ways = []
    for spacing, begin, end in islice(_spacings(begins, ends), 5):
        thick = (end - begin) % spacing
        if spacing >= 3 and 0.4 < thick < 0.76 * spacing:
            firsts = _evenly_spaced(begins, spacing, begin)
            ways.append(_lines(firsts, _evenly_spaced(ends, spacing, begin + thick), spacing, size))
        if min(thick, spacing - thick) < max(1, 0.22 * spacing):
            middle = begin + (thick if thick < spacing / 2 else thick - spacing) / 2
            inner = _evenly_spaced(begins + ends, spacing, middle)
            inner = inner[(inner > 0.6 * spacing) & (inner < size - 0.6 * spacing)]
            ways.append(AxisCuts(np.unique([0, *inner, size]), spacing))
    return [cuts for cuts in ways if _explains(cuts, begins + ends)]


def _spacings(begins: Shares, ends: Shares) -> Iterator[tuple[float, float, float]]:
    """Each spacing at which both recur, the longest first, with where each of them first falls."""
    length = 1 << (16 * len(begins)).bit_length()
    spectra = [np.fft.rfft(edges, length) / edges.sum() for edges in (begins, ends)]
    strength = np.append(np.minimum(*map(abs, spectra)), 0)
    inner = strength[1:-1]
    peaks = np.flatnonzero(
        (inner > _LEAST_REGULARITY) & (inner >= strength[:-2]) & (inner > strength[2:])
    )
    if inner.min() > 0.95:  # one wall alone fits any spacing
        sizes = [(len(begins) - 1) / count for count in range(2, 9)]
        peaks = np.array([round(length / size) - 1 for size in sizes if size >= 2], int)
    for peak in (peaks + 1).tolist():
        spacing = length / peak
        begin, end = (-np.angle(s[peak]) / (2 * np.pi) * spacing % spacing for s in spectra)
        if spacing < 0.7 * len(begins):
            yield spacing, begin, end


def _evenly_spaced(edges: Shares, spacing: float, first: float) -> Numbers:
    """A place every `spacing`, from before the picture to past it, each moved to edges nearby."""
    due = first + spacing * np.arange(-2, len(edges) / spacing + 1)
    places = np.arange(len(edges))
    nearest = np.rint((places - due[0]) / spacing).astype(int)
    offsets = places - due[nearest]
    weights = edges * (abs(offsets) <= spacing / 5) * (edges > edges.max() / 50)
    total, moved = (np.bincount(nearest, w, len(due)) for w in (weights, weights * offsets))
    return np.rint(due + moved / np.maximum(total, 1e-9)).astype(np.intp)


def _lines(begins: Numbers, ends: Numbers, spacing: float, size: int) -> AxisCuts:
    """Lines from each begin to its end. What is left of a room at the edge goes to the line."""
    edges = np.stack([begins, np.maximum(ends, begins + 1)], axis=1).ravel()
    room = float(np.median(edges[2::2] - edges[1:-1:2]))
    is_begin = np.arange(len(edges)) % 2 == 0
    after, before = np.where(is_begin, 0.6 * room, 0), np.where(is_begin, 0, 0.6 * room)
    inside = np.flatnonzero((edges > after) & (edges < size - before))
    cuts = np.array([0, *edges[inside], size])
    first = inside[0] if len(inside) else 0
    return AxisCuts(cuts, spacing, (np.arange(len(cuts) - 1) + first) % 2 == 1)


def _explains(cuts: AxisCuts, edges: Shares) -> bool:
    """Whether nearly all of the picture's edges lie on the cuts, and most of the cuts are used."""
    if len(cuts.edges) < 4 or (np.diff(cuts.edges) < 1).any():
        return False
    edges = np.maximum(edges - np.quantile(edges, 0.25), 0)  # a scan's walls are ragged all along
    reach = int(max(cuts.spacing / 9, cuts.spacing > 4))
    near = np.add.outer(cuts.edges, np.arange(-reach, reach + 1)).clip(0, len(edges) - 1)
    used = edges[near[1:-1]].sum(axis=1) > edges.max() / 25
    return bool(edges[np.unique(near)].sum() > 0.8 * edges.sum() and used.mean() > 0.6)
