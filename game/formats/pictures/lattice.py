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

_LEAST_RHYTHM = 0.5  # of 1, where every edge falls exactly on the beat
_MOST_TRIES = 8


class AxisCuts(NamedTuple):
    """How one axis is cut into tiles."""

    edges: Numbers
    pitch: float
    is_line: Mask | None = None
    """Which of the tiles are the lines between rooms. None for blocks."""

    def cores(self) -> tuple[Numbers, Numbers]:
        """Where each tile begins and ends, less its blurred rim. A line may stray a little."""
        low, high = self.edges[:-1], self.edges[1:]
        rim = (high - low + 1) // 4
        if self.is_line is not None:
            rim = np.where(self.is_line & (high - low < 5), -int(self.pitch > 7), rim)
        return np.maximum(low + rim, 0), np.minimum(high - rim, self.edges[-1])


@dataclass(frozen=True)
class Lattice:
    rows: AxisCuts
    cols: AxisCuts

    def shares(self, walls: Mask) -> Shares:
        """How much of each tile is wall. On a line, that is how much of its length is blocked."""
        shares = _shares(walls, self.rows, self.cols, across=False)
        if self.rows.is_line is not None and self.cols.is_line is not None:
            shares[self.rows.is_line] = _shares(walls, self.rows, self.cols)[self.rows.is_line]
            upright = _shares(walls.T, self.cols, self.rows).T
            shares[:, self.cols.is_line] = upright[:, self.cols.is_line]
        return shares

    def posts(self) -> Mask:
        if self.rows.is_line is None or self.cols.is_line is None:
            return np.zeros((len(self.rows.edges) - 1, len(self.cols.edges) - 1), bool)
        return np.outer(self.rows.is_line, self.cols.is_line)

    def tiles(self, walls: Mask) -> Mask:
        """Which tiles are wall. A post that touches a wall is one."""
        solid, posts = self.shares(walls) > 0.5, self.posts()
        return solid | (posts & (count_beside(solid & ~posts) > 0))

    def fits(self, walls: Mask) -> bool:
        """Whether few pixels disagree, and floor tiles side by side are joined in the picture."""
        shares, solid = self.shares(walls), self.tiles(walls)
        unclear = (abs(shares - 0.5) < 0.25) & ~self.posts()
        if solid.all() or not solid.any() or unclear.mean() > 0.01:
            return False
        ways = [(walls, solid, self.rows, self.cols), (walls.T, solid.T, self.cols, self.rows)]
        cut = np.concatenate([_cut_joints(*way) for way in ways])
        if self.rows.is_line is not None:
            return (
                not cut.any() and not unclear[self.rows.is_line].any() and len(cut) > solid.size / 4
            )
        cracked = np.concatenate([_cut_joints(~w, ~s, *rulings) for w, s, *rulings in ways])
        # All the joints are cut where a grid is drawn over the blocks.
        return all(not joints.any() or joints.mean() > 0.9 for joints in (cut, cracked))


def _sums(values: np.ndarray, low: Numbers, high: Numbers) -> Numbers:
    """The sum of the rows from each `low` up to its `high`."""
    return np.array(
        [values[a:b].sum(axis=0, dtype=np.int32) for a, b in zip(low, high, strict=True)]
    )


def _shares(walls: Mask, rows: AxisCuts, cols: AxisCuts, across: bool = True) -> Shares:
    """The share of each tile's core that is wall, or with `across` of its columns that have any."""
    (top, bottom), (left, right) = rows.cores(), cols.cores()
    sums = _sums(walls, top, bottom)
    by_column = sums > 0 if across else sums
    areas = np.outer(1 if across else bottom - top, right - left)
    shares: Shares = _sums(by_column.T, left, right).T / np.maximum(areas, 1)
    return shares


def _cut_joints(walls: Mask, solid: Mask, rows: AxisCuts, cols: AxisCuts) -> Mask:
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
        for rows, cols in product(_rulings(walls), _rulings(walls.T))
        if (rows.is_line is None) == (cols.is_line is None) and 0.5 < rows.pitch / cols.pitch < 2
    ]

    def rank(pair: tuple[AxisCuts, AxisCuts]) -> tuple[bool, int]:
        narrow, wide = sorted(ruling.pitch for ruling in pair)
        return wide > 1.04 * narrow, len(pair[0].edges) * len(pair[1].edges)

    lattices = (Lattice(*pair) for pair in sorted(pairs, key=rank)[:_MOST_TRIES])
    return next((lattice for lattice in lattices if lattice.fits(walls)), None)


def _rulings(walls: Mask) -> list[AxisCuts]:
    """The ways to cut the rows, going by the rhythm in which walls begin and end down them."""
    size = len(walls)
    some = walls[:, :: walls.shape[1] // 1000 + 1]
    begins, ends = (
        np.pad(edge.sum(axis=1), 1).astype(float)
        for edge in (some[1:] & ~some[:-1], some[:-1] & ~some[1:])
    )
    if not begins.any() or not ends.any():
        return []
    rulings = []
    for pitch, begin, end in islice(_rhythms(begins, ends), 5):
        thick = (end - begin) % pitch
        if pitch >= 3 and 0.4 < thick < 0.76 * pitch:
            firsts = _beats(begins, pitch, begin)
            rulings.append(_lines(firsts, _beats(ends, pitch, begin + thick), pitch, size))
        if min(thick, pitch - thick) < max(1, 0.22 * pitch):
            middle = begin + (thick if thick < pitch / 2 else thick - pitch) / 2
            inner = _beats(begins + ends, pitch, middle)
            inner = inner[(inner > 0.6 * pitch) & (inner < size - 0.6 * pitch)]
            rulings.append(AxisCuts(np.unique([0, *inner, size]), pitch))
    return [ruling for ruling in rulings if _explains(ruling, begins + ends)]


def _rhythms(begins: Shares, ends: Shares) -> Iterator[tuple[float, float, float]]:
    """Each pitch at which both recur, the longest first, with where each of them first falls."""
    length = 1 << (16 * len(begins)).bit_length()
    spectra = [np.fft.rfft(edges, length) / edges.sum() for edges in (begins, ends)]
    strength = np.append(np.minimum(*map(abs, spectra)), 0)
    inner = strength[1:-1]
    peaks = np.flatnonzero(
        (inner > _LEAST_RHYTHM) & (inner >= strength[:-2]) & (inner > strength[2:])
    )
    if inner.min() > 0.95:  # one wall alone has every rhythm
        sizes = [(len(begins) - 1) / count for count in range(2, 9)]
        peaks = np.array([round(length / size) - 1 for size in sizes if size >= 2], int)
    for peak in (peaks + 1).tolist():
        pitch = length / peak
        begin, end = (-np.angle(s[peak]) / (2 * np.pi) * pitch % pitch for s in spectra)
        if pitch < 0.7 * len(begins):
            yield pitch, begin, end


def _beats(edges: Shares, pitch: float, first: float) -> Numbers:
    """A place every `pitch`, from before the picture to past it, each moved to edges nearby."""
    due = first + pitch * np.arange(-2, len(edges) / pitch + 1)
    places = np.arange(len(edges))
    nearest = np.rint((places - due[0]) / pitch).astype(int)
    offsets = places - due[nearest]
    weights = edges * (abs(offsets) <= pitch / 5) * (edges > edges.max() / 50)
    total, moved = (np.bincount(nearest, w, len(due)) for w in (weights, weights * offsets))
    return np.rint(due + moved / np.maximum(total, 1e-9)).astype(np.intp)


def _lines(begins: Numbers, ends: Numbers, pitch: float, size: int) -> AxisCuts:
    """Lines from each begin to its end. What is left of a room at the edge goes to the line."""
    edges = np.stack([begins, np.maximum(ends, begins + 1)], axis=1).ravel()
    room = float(np.median(edges[2::2] - edges[1:-1:2]))
    is_begin = np.arange(len(edges)) % 2 == 0
    after, before = np.where(is_begin, 0.6 * room, 0), np.where(is_begin, 0, 0.6 * room)
    inside = np.flatnonzero((edges > after) & (edges < size - before))
    cuts = np.array([0, *edges[inside], size])
    first = inside[0] if len(inside) else 0
    return AxisCuts(cuts, pitch, (np.arange(len(cuts) - 1) + first) % 2 == 1)


def _explains(ruling: AxisCuts, edges: Shares) -> bool:
    """Whether nearly all of the picture's edges lie on the ruling's, and most of those are used."""
    if len(ruling.edges) < 4 or (np.diff(ruling.edges) < 1).any():
        return False
    edges = np.maximum(edges - np.quantile(edges, 0.25), 0)  # a scan's walls are ragged all along
    reach = int(max(ruling.pitch / 9, ruling.pitch > 4))
    near = np.add.outer(ruling.edges, np.arange(-reach, reach + 1)).clip(0, len(edges) - 1)
    used = edges[near[1:-1]].sum(axis=1) > edges.max() / 25
    return bool(edges[np.unique(near)].sum() > 0.8 * edges.sum() and used.mean() > 0.6)
