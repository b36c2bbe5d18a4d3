"""Where in a picture the maze is, or each of several, and how far the picture is turned."""

import numpy as np

from ...maze import Mask, count_beside
from .regions import (
    Box,
    bounds,
    extents,
    grown,
    label,
    largest,
    outside_of,
    pooled,
    runs,
    thickness,
    whole,
)

_MOST_TURN = 6  # degrees
_MOST_PARTS = 2000  # more are specks
_MOST_TRIES = 80  # parts, as the main one of a maze


class WallParts:
    """The connected parts of the walls, the most maze-like first. A group of them is a mask."""

    def __init__(self, walls: Mask) -> None:
        step = max(1, min(thickness(~walls) // 5, 3), max(walls.shape) // 1000)
        small = pooled(walls, step)
        labels = label(small, diagonal=True)
        rows, first, end = runs(small)
        owners, (low, high) = labels[rows, first] - 1, extents(labels)
        heights, widths = (high - low).T
        crossed = np.bincount(owners) / heights
        filled = np.bincount(owners, end - first) / (heights * widths)
        # A maze has many more corners and crossings than a frame, and unlike a toolbar or a
        # background it is hollow.
        hollow = np.minimum(1, 2.05 - 2 * filled)
        likeness = _corner_counts(labels) * crossed * np.sqrt(heights * widths) * hollow**2
        order = np.argsort(-likeness)[:_MOST_PARTS]
        self._walls, self._low, self._high = walls, low[order] * step, high[order] * step
        self.spans = (self._high - self._low).max(axis=1)
        self.crossed = crossed[order]
        """How often a row of pixels meets each. For a frame that is 2."""

    def likely_boxes(self) -> list[Box]:
        """Round the main group, and then round each of the next two things that enclose it."""
        part, boxes, passage = 0, [], thickness(~self._walls[self.core_box()])
        for _ in range(3):
            group = self.group(part, 3 * passage // 2)
            boxes.append(self.box(group))
            enclosing = np.flatnonzero(self.enclosing(group))
            if not len(enclosing):
                break
            part = enclosing[self.spans[enclosing].argmin()]
        return boxes

    def core_box(self) -> Box:
        """Round the most maze-like part, and only what overlaps it."""
        return self.box(self.group(0, 0))

    def group(self, part: int, reach: int) -> Mask:
        """The part with all that overlaps its box, or is large and within `reach` of it, and so on.
        What encloses them, as a frame does, is left out."""
        group: Mask = np.arange(len(self._low)) == part
        for _ in range(8):
            low, high = self._extent(group)
            margin = np.where(2 * self.spans >= (high - low).max(), reach, 0)[:, None]
            is_near = ((self._low < high + margin) & (self._high > low - margin)).all(axis=1)
            if not (added := is_near & ~self.enclosing(group) & ~group).any():
                break
            group |= added
        return group

    def enclosing(self, group: Mask) -> Mask:
        low, high = self._extent(group)
        return np.asarray(((self._low < low) & (self._high > high)).all(axis=1))

    def box(self, group: Mask) -> Box:
        (top, left), (bottom, right) = (corner.tolist() for corner in self._extent(group))
        rows, cols = bounds(self._walls[top:bottom, left:right])
        return np.s_[top + rows.start : top + rows.stop, left + cols.start : left + cols.stop]

    def _extent(self, group: Mask) -> tuple[np.ndarray, np.ndarray]:
        return self._low[group].min(axis=0), self._high[group].max(axis=0)


def _corner_counts(labels: np.ndarray) -> np.ndarray:
    """For each region. A corner is a square of four pixels, one or three of which are in it."""
    squares = [labels[1:, 1:], labels[:-1, 1:], labels[1:, :-1], labels[:-1, :-1]]
    is_corner = np.logical_xor.reduce([square > 0 for square in squares])
    owners = np.max([square[is_corner] for square in squares], axis=0)
    return np.bincount(owners, minlength=labels.max() + 1)[1:] + 1


def likely_boxes(walls: Mask) -> list[Box]:
    return WallParts(walls).likely_boxes() if walls.any() else [whole(walls)]


def separate_mazes(walls: Mask) -> list[Box]:
    """A box round each maze in reading order, if there are several."""
    if not walls.any():
        return []
    parts = WallParts(walls)
    boxes: list[Box] = []
    for part in np.flatnonzero(parts.spans[:_MOST_TRIES] > max(8, parts.spans[0] / 12)):
        group = parts.group(int(part), 0)
        is_island = (parts.crossed[parts.enclosing(group)] > 4.5).any()  # within a larger maze
        if not is_island and (box := parts.box(group)) not in boxes:
            boxes.append(box)
    mazes: list[Box] = []
    boxes.sort(key=lambda box: walls[box].size)
    for box, covered in zip(boxes, np.cumsum([walls[box].size for box in boxes]), strict=True):
        if covered > 3 * walls.size:  # so much overlap is noise, and slow
            break
        inner = [maze for maze in mazes if _overlap(maze, box)]
        stands_apart = not all(_overlap(box, other) for other in boxes)
        if stands_apart and len(inner) < 2 and _is_like_a_maze(walls[box]):
            mazes = [maze for maze in mazes if maze not in inner] + [box]
    largest = max((walls[box].size for box in mazes), default=0)
    mazes = [box for box in mazes if walls[box].size > largest / 60]  # not an icon or a letter
    for box in reversed(boxes):  # a dark route can make a maze's solution look like no maze
        is_apart = not any(_overlap(box, maze) for maze in mazes)
        if is_apart and any(_is_like_a_copy(walls[box], walls[maze]) for maze in mazes):
            mazes.append(box)
    return [_widened(box) for box in _in_reading_order(mazes)]


def _is_like_a_maze(walls: Mask) -> bool:
    """Whether it has many walls, one main floor, and few ways in. A word or a table has not."""
    passage = thickness(~walls)
    if _crossed(walls) < 3 or not 0 < 2 * passage < min(walls.shape):
        return False
    step = max(1, passage // 8)
    walls, passage = pooled(walls, step), passage // step
    inside = ~outside_of(walls, passage)
    at_edge = inside & (count_beside(inside) < 4)
    is_enclosed = grown(walls, passage // 5)[at_edge].mean() > 0.8  # which allows for a zigzag
    floor = inside & ~walls
    has_main_floor = largest(floor).sum() > max(0.55 * floor.sum(), 0.15 * inside.sum())
    return bool(is_enclosed and has_main_floor)


def _is_like_a_copy(walls: Mask, maze: Mask) -> bool:
    """Whether it has the maze's proportions, at a fair size, and at least a third as many walls."""
    down, across = np.divide(walls.shape, maze.shape)
    is_similar = 0.9 < down / across < 1.1 and down > 0.2
    return bool(is_similar and _crossed(walls) >= max(3, _crossed(maze) / 3))


def _crossed(walls: Mask) -> float:
    """How many walls the usual row of pixels meets, or the usual column if that is fewer."""
    return float(min(np.median(np.bincount(runs(lines)[0])) for lines in (walls, walls.T)))


def _overlap(one: Box, other: Box) -> bool:
    return all(a.start < b.stop and b.start < a.stop for a, b in zip(one, other, strict=True))


def _in_reading_order(boxes: list[Box]) -> list[Box]:
    """A row is the box that ends highest, and all that begin above its end."""
    if not boxes:
        return []
    end = min(box[0].stop for box in boxes)
    row = sorted((box for box in boxes if box[0].start < end), key=lambda box: box[1].start)
    return row + _in_reading_order([box for box in boxes if box not in row])


def _widened(box: Box) -> Box:
    """With a pixel of margin, which shows what shade the page is."""
    rows, cols = (slice(max(0, side.start - 1), side.stop + 1) for side in box)
    return rows, cols


def without_overhang(walls: Mask, box: Box) -> Box:
    """The box less what sticks out past the outermost long walls, such as an arrow at a gap."""
    rows, cols = bounds(np.outer(*(walls[box].mean(axis=axis) > 0.6 for axis in (1, 0))))
    top, left = box[0].start, box[1].start
    inner = np.s_[top + rows.start : top + rows.stop, left + cols.start : left + cols.stop]
    return inner if np.divide(walls[inner].shape, walls[box].shape).min() > 0.5 else box


def is_skewed(walls: Mask) -> bool:
    """Whether the walls in any third stray from level or upright by over an eighth of a passage."""
    thirds = (third for turned in (walls, walls.T) for third in np.array_split(turned, 3))
    stray = max(np.radians(abs(slant(third))) * third.shape[1] for third in thirds)
    return bool(stray > thickness(~walls) / 8)


def slant(walls: Mask) -> float:
    """The degrees by which to turn a scan so that its walls lie level, or 0 if they do."""
    if max(walls.shape) < 100:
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
