"""Where in a picture the maze is, and how far it is turned."""

import numpy as np

from ...maze import Mask
from .regions import Box, bounds, label, pooled, runs

_MOST_TURN = 6  # degrees


def likely_boxes(walls: Mask, passage: int) -> list[Box]:
    """Round the main group of walls, and then round that and each thing that encloses it."""
    step = max(1, min(passage // 4, 3), max(walls.shape) // 1500)
    small = pooled(walls, step)
    labels = label(small, diagonal=True)
    rows, first, end = runs(small)
    owners = labels[rows, first] - 1
    low, high = np.full((labels.max(), 2), small.size), np.zeros((labels.max(), 2), int)
    np.minimum.at(low, owners, np.stack([rows, first], axis=1))
    np.maximum.at(high, owners, np.stack([rows + 1, end], axis=1))
    # A maze has many more ends and corners for its size than a frame, and unlike a toolbar or
    # a background it is hollow.
    corners = small[1:, 1:] ^ small[:-1, 1:] ^ small[1:, :-1] ^ small[:-1, :-1]
    at_corner = np.maximum(
        np.maximum(labels[1:, 1:], labels[:-1, 1:]), np.maximum(labels[1:, :-1], labels[:-1, :-1])
    )
    detail = np.bincount(at_corner[corners], minlength=len(low) + 1)[1:] + 1
    spans = (high - low).max(axis=1)
    areas = (high - low).prod(axis=1)
    hollow = np.minimum(1, 2.05 - 2 * np.bincount(owners, end - first) / areas)
    group = np.arange(len(low)) == (detail * np.sqrt(areas) * hollow**2).argmax()
    boxes: list[Box] = []
    for _ in range(3):
        for _ in range(8):
            top, bottom = low[group].min(axis=0), high[group].max(axis=0)
            encloses = (low < top).all(axis=1) & (high > bottom).all(axis=1)
            reach = np.where(2 * spans >= (bottom - top).max(), 3 * passage // (2 * step), 0)
            near = (low < bottom + reach[:, None]) & (high > top - reach[:, None])
            group |= near.all(axis=1) & ~encloses
        boxes.append(_tightened(walls, top * step, bottom * step))
        if not encloses.any():
            break
        group[np.where(encloses, spans, small.size).argmin()] = True
    return boxes


def _tightened(walls: Mask, top: np.ndarray, bottom: np.ndarray) -> Box:
    rows, cols = bounds(walls[top[0] : bottom[0], top[1] : bottom[1]])
    y, x = top.tolist()
    return slice(y + rows.start, y + rows.stop), slice(x + cols.start, x + cols.stop)


def within_fence(walls: Mask, box: Box) -> Box:
    """The box less what sticks out past the outermost long strokes, such as an arrow at a gap."""
    sides = []
    for side, axis in zip(box, (1, 0), strict=True):
        strokes = np.flatnonzero(walls[box].mean(axis=axis) > 0.6).tolist()
        if len(strokes) < 2 or 2 * (strokes[-1] - strokes[0]) < side.stop - side.start:
            return box
        sides.append(slice(side.start + strokes[0], side.start + strokes[-1] + 1))
    return sides[0], sides[1]


def slant(walls: Mask) -> float:
    """The degrees by which to turn a scan so that its walls lie level, or 0 if they do."""
    if min(walls.shape) < 100:
        return 0
    step = walls.shape[1] // 300 + 1
    ys, xs = np.nonzero(walls[1:, ::step] & ~walls[:-1, ::step])
    ys, xs = ys[:: len(ys) // 20_000 + 1], xs[:: len(xs) // 20_000 + 1] * step
    if not len(ys):
        return 0

    def sharpness(degrees: float) -> float:
        heights = ys - xs * np.tan(np.radians(degrees))
        return float((np.bincount((heights - heights.min()).astype(int)) ** 2.0).sum())

    rough = max(np.arange(-_MOST_TURN, _MOST_TURN + 0.1, 0.2), key=sharpness)
    best = float(max(rough + np.arange(-0.2, 0.2, 0.02), key=sharpness))
    return best if sharpness(best) > 1.2 * sharpness(0) else 0
