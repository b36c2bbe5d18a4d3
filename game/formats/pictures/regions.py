"""Measuring a mask of pixels: its runs, and its connected regions."""

import numpy as np
from numpy.typing import NDArray

from ...maze import Mask

Numbers = NDArray[np.intp]
Box = tuple[slice, slice]


def runs(mask: Mask) -> tuple[Numbers, Numbers, Numbers]:
    """For each stretch of true pixels along a row: its row, its first column and its end."""
    wide = np.pad(mask, ((0, 0), (1, 1)))
    changes = np.flatnonzero(wide[:, 1:] != wide[:, :-1])
    rows, cols = np.divmod(changes, mask.shape[1] + 1)
    return rows[::2], cols[::2], cols[1::2]


def long_runs(mask: Mask, length: int) -> Mask:
    """Those of its runs that have at least that length."""
    _, first, end = runs(mask)
    kept = np.zeros(mask.shape, bool)
    kept[mask] = np.repeat(end - first >= length, end - first)
    return kept


def thickness(mask: Mask) -> int:
    """How wide the true parts usually are. Those that reach the edge may be a margin."""
    lengths = []
    for turned in (mask, mask.T):
        _, first, end = runs(turned[:: len(turned) // 300 + 1])
        inner = (first > 0) & (end < turned.shape[1])
        lengths.append((end - first)[inner if inner.any() else ...])
    ordered = np.sort(np.concatenate(lengths))
    covered = np.sqrt(ordered).cumsum()  # neither many specks nor a few long runs decide
    return int(ordered[np.searchsorted(covered, covered[-1] / 3)]) if len(ordered) else 0


def label(mask: Mask, diagonal: bool = False) -> NDArray[np.int32]:
    """For each pixel the number of its region, from 1, or 0 where the mask is false."""
    rows, first, end = runs(mask)
    width = mask.shape[1] + 2
    starts, ends = rows * width + first, rows * width + end
    # Each run touches a range of the runs in the next row.
    low = np.searchsorted(ends, starts + width - diagonal, "right")
    counts = np.maximum(np.searchsorted(starts, ends + width + diagonal) - low, 0)
    upper = np.repeat(np.arange(len(rows)), counts)
    lower = np.arange(counts.sum()) - np.repeat(counts.cumsum() - counts - low, counts)
    root = np.arange(len(rows))
    while (apart := root[upper] != root[lower]).any():
        upper, lower = upper[apart], lower[apart]
        root[np.maximum(root[upper], root[lower])] = np.minimum(root[upper], root[lower])
        while (root != (higher := root[root])).any():
            root = higher
    labels = np.zeros(mask.shape, np.int32)
    labels[mask] = np.repeat(np.unique(root, return_inverse=True)[1] + 1, end - first)
    return labels


def extents(labels: NDArray[np.int32]) -> tuple[Numbers, Numbers]:
    """For each region that `label` has numbered: its first row and column, and their ends."""
    rows, first, end = runs(labels > 0)
    owners, count = labels[rows, first] - 1, int(labels.max())
    low, high = np.full((count, 2), labels.size), np.zeros((count, 2), np.intp)
    np.minimum.at(low, owners, np.stack([rows, first], axis=1))
    np.maximum.at(high, owners, np.stack([rows + 1, end], axis=1))
    return low, high


def largest(mask: Mask) -> Mask:
    """The largest of its regions."""
    labels = label(mask)
    return np.asarray(labels == np.bincount(labels.ravel(), minlength=2)[1:].argmax() + 1)


def pooled(mask: Mask, step: int) -> Mask:
    """A pixel for each square of `step` pixels, true if any of them is."""
    for _ in range(2):
        rows = mask[::step].copy("K")
        for more in (mask[first::step] for first in range(1, step)):
            rows[: len(more)] |= more
        mask = rows.T
    return mask


def grown(mask: np.ndarray, by: int) -> np.ndarray:
    """The mask with so many pixels added on every side. Each bit of a number is its own mask."""
    mask = mask.copy("K")
    for lines in mask, mask.T:
        for step in np.diff(np.minimum(2 ** np.arange(by.bit_length() + 1) - 1, by)):  # 1, 2, 4...
            lines[step:] |= lines[:-step]
            lines[:-step] |= lines[step:]
    return mask


def outside_of(walls: Mask, passage: int) -> Mask:
    """All that can be reached from beyond the picture by something wider than a passage."""
    rim = passage + 2
    beyond = label(~grown(np.pad(walls, rim), passage)) == 1
    return grown(beyond, passage)[rim:-rim, rim:-rim]


def touches_edge(mask: Mask) -> bool:
    return bool(mask[[0, -1]].any() or mask[:, [0, -1]].any())


def whole(pixels: np.ndarray) -> Box:
    return np.s_[0 : pixels.shape[0], 0 : pixels.shape[1]]


def bounds(mask: Mask) -> Box:
    """The smallest box round the true pixels, or round all if none is."""
    rows, cols = (np.flatnonzero(mask.any(axis=axis)).tolist() for axis in (1, 0))
    return np.s_[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1] if rows else whole(mask)


def nearest(mask: Mask, row: int, col: int) -> int:
    """The number, in reading order, of the true pixel that is nearest to this one."""
    cells = np.flatnonzero(mask)
    rows, cols = np.divmod(cells, mask.shape[1])
    return int(cells[np.hypot(rows - row, cols - col).argmin()])
