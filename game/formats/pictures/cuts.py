"""Cutting one axis of a picture into tiles, at the even spacing at which its walls recur."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...maze import Mask
from .regions import Numbers

Counts = NDArray[np.floating]

_LEAST_REGULARITY = 0.5  # of 1, where all edges are exactly a whole number of spacings apart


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


def ways_to_cut(walls: Mask) -> list[AxisCuts]:
    """The ways to cut the rows, going by how many walls begin and end at each row of pixels."""
    size, (begins, ends) = len(walls), edge_counts(walls)
    if not begins.any() or not ends.any():
        return []
    ways = []
    for spacing, (begin, end) in islice(spacings(begins, ends), 5):
        thick = (end - begin) % spacing
        # Walls that end part of a spacing after they begin are lines, and else they are blocks.
        if spacing >= 3 and 0.4 < thick < 0.76 * spacing:
            firsts = _evenly_spaced(begins, spacing, begin)
            ways.append(_lines(firsts, _evenly_spaced(ends, spacing, begin + thick), spacing, size))
        if min(thick, spacing - thick) < max(1, 0.22 * spacing):
            middle = begin + (thick if thick < spacing / 2 else thick - spacing) / 2
            inner = _evenly_spaced(begins + ends, spacing, middle)
            inner = inner[(inner > 0.6 * spacing) & (inner < size - 0.6 * spacing)]
            ways.append(AxisCuts(np.unique([0, *inner, size]), spacing))
    return [cuts for cuts in ways if _explains(cuts, begins + ends)]


def edge_counts(walls: Mask) -> list[Counts]:
    """How many walls begin at each row of pixels, and how many end there."""
    some = walls[:, :: walls.shape[1] // 1000 + 1]
    edges = some[1:] & ~some[:-1], some[:-1] & ~some[1:]
    return [np.pad(edge.sum(axis=1), 1).astype(float) for edge in edges]


def spacings(*counts: Counts, of_best: float = 0) -> Iterator[tuple[float, list[float]]]:
    """Each spacing at which all recur, the longest first, with where each of them first falls.

    A Fourier transform says for every spacing how much of a count recurs at it, and where.
    That has to be at least `of_best` of the most for any spacing.
    """
    longest = max(map(len, counts))
    length = 1 << (16 * longest).bit_length()
    spectra = [np.fft.rfft(edges, length) / max(1, edges.sum()) for edges in counts]
    strength = np.append(np.abs(spectra).min(axis=0), 0)
    inner = strength[1:-1]
    least = max(_LEAST_REGULARITY, of_best * strength[3 * length // longest :].max(initial=0))
    peaks = np.flatnonzero((inner > least) & (inner >= strength[:-2]) & (inner > strength[2:]))
    if inner.min() > 0.95:  # one wall alone fits any spacing
        sizes = [(longest - 1) / count for count in range(2, 9)]
        peaks = np.array([round(length / size) - 1 for size in sizes if size >= 2], int)
    for peak in (peaks + 1).tolist():
        spacing = length / peak
        if spacing < 0.7 * longest:
            yield spacing, [-np.angle(s[peak]) / (2 * np.pi) * spacing % spacing for s in spectra]


def _evenly_spaced(edges: Counts, spacing: float, first: float) -> Numbers:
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


def _explains(cuts: AxisCuts, edges: Counts) -> bool:
    """Whether nearly all of the picture's edges lie on the cuts, and most of the cuts are used."""
    if len(cuts.edges) < 4 or (np.diff(cuts.edges) < 1).any():
        return False
    edges = np.maximum(edges - np.quantile(edges, 0.25), 0)  # a scan's walls are ragged all along
    reach = int(max(cuts.spacing / 9, cuts.spacing > 4))
    near = np.add.outer(cuts.edges, np.arange(-reach, reach + 1)).clip(0, len(edges) - 1)
    used = edges[near[1:-1]].sum(axis=1) > edges.max() / 25
    return bool(edges[np.unique(near)].sum() > 0.8 * edges.sum() and used.mean() > 0.6)
