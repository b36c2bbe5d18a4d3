"""Cutting off what a screenshot or a plot shows round the maze: the desktop, the axes and bars.

This goes by `edges` alone. So it can come before the colours of wall and floor are judged, which a
title bar or a wallpaper would mislead.
"""

from collections.abc import Iterator

import numpy as np
from PIL import Image

from ...maze import Mask
from .bars import find_bars
from .edges import BORDER, FAINT, LONG, STRONG, Cuts, Edges
from .regions import Box, bounds, extents, grown, label, long_runs
from .shades import Pixels

_MOST_STEPS = 6

# In pixels, of a picture that is reduced to less than the first of them:
_MOST_SIDE, _LEAST_SIDE = 1600, 100
_TICK = 10  # a mark on an axis
_THIN = 6  # a line

Lines = tuple[Mask, Mask]
"""Straight edges: the level ones, and the upright ones."""


def drawing_area(image: Image.Image) -> Box:
    """What is left when frames and bars have been cut off in turn."""
    shrink = 1 + max(image.size) // _MOST_SIDE
    edges = Edges.of(image.reduce(shrink))
    edges = edges.less(total := _outside_title_bar(edges))
    for _ in range(_MOST_STEPS):
        if min(edges.grey.shape) < _LEAST_SIDE:
            break
        if not any(cuts := _outside_frame(edges)) and not any(cuts := find_bars(edges)):
            break
        edges, total = edges.less(cuts), total.plus(cuts)
    (top, _, left, _), (height, width) = total, edges.grey.shape
    rows = np.s_[shrink * top : min(shrink * (top + height), image.height)]
    return rows, np.s_[shrink * left : min(shrink * (left + width), image.width)]


def _outside_title_bar(edges: Edges) -> Cuts:
    """On a plain page a window needs no outline. Its title bar shows how wide it is."""
    away = abs(edges.grey.astype(np.int16) - edges.grey[0, 0])
    (height, width), ink = away.shape, away > FAINT
    top = int(long_runs(ink[: 1 + height // 2], _LEAST_SIDE).any(axis=1).argmax())
    shades = np.median(away[top : top + LONG], axis=0)
    is_bar = shades > max(FAINT, np.quantile(shades, 0.75) / 2)
    cuts = Cuts(top, 0, int(is_bar.argmax()), int(is_bar[::-1].argmax()))
    near = ink[max(0, top - _THIN) :, max(0, cuts.left - _THIN) : width - cuts.right + _THIN]
    is_alone = np.count_nonzero(near) > 0.99 * np.count_nonzero(ink)  # not even with a shadow
    has_room = top > BORDER and min(height - top, is_bar.sum()) >= _LEAST_SIDE
    if not (is_alone and has_room) or not (bar := find_bars(edges.less(cuts)).top):
        return Cuts()
    shown = away[(cuts := cuts.plus(Cuts(bar))).box(away.shape)]
    is_shown = shown > FAINT
    # An outer wall in the page's shade doesn't show, but is as thick below as at the sides.
    left, right = (int((is_shown.mean(axis=0) > 0.4)[::way].argmax()) for way in (1, -1))
    wall = left if abs(left - right) <= BORDER else 0
    full, drawn = map(np.flatnonzero, (is_shown.mean(axis=1) > 0.4, shown.max(axis=1) > STRONG))
    return cuts._replace(bottom=max(0, len(shown) - 1 - int(max([0, *full + wall, *drawn]))))


def _outside_frame(edges: Edges) -> Cuts:
    """What lies round a window or a plot's axes. The inside of a maze's outer wall is neither."""
    if not (lines := _main_figure(edges)):
        return Cuts()
    level, upright = lines
    rows, cols = bounds(level | upright)
    cuts = Cuts(*_sides(level[:, cols], upright), *_sides(upright[rows].T, level.T))
    if not (cuts.left or cuts.right) or min(edges.less(cuts).grey.shape) < _LEAST_SIDE // 2:
        return Cuts()
    if any(window := _outside_window(edges, cuts, rows.start)):
        return window
    if any(axes := _outside_axes(edges, lines, cuts)):
        return axes
    # A pale title bar may have no edge at its top.
    return _outside_window(edges, cuts._replace(top=0), max(rows.start, cuts.top))


def _outside_window(edges: Edges, cuts: Cuts, top: int) -> Cuts:
    """It has a title bar, which reaches down to `top` at least, and ends at its two sides."""
    bars = find_bars(edges.less(cuts))
    end = cuts.top + bars.top
    if not bars.top or end < top - BORDER:
        return Cuts()
    in_bar = edges.upright[max(0, end - LONG) : end] > FAINT
    sides = [cuts.left] * bool(cuts.left) + [in_bar.shape[1] - cuts.right] * bool(cuts.right)
    is_window = all(in_bar[:, side - 2 : side + 3].any(axis=1).mean() > 0.3 for side in sides)
    return cuts.plus(bars) if is_window else Cuts()


def _outside_axes(edges: Edges, lines: Lines, cuts: Cuts) -> Cuts:
    """They are a closed rectangle, which is drawn as a line or has labels beside it."""
    if min(cuts) <= BORDER:
        return Cuts()
    rows, cols = cuts._replace(bottom=cuts.bottom - 1, right=cuts.right - 1).box(edges.grey.shape)
    beside = edges.level[rows, BORDER : cols.start - 1], edges.level[rows, cols.stop + 1 : -BORDER]
    if any(np.count_nonzero(part > FAINT) > part.size / 3 for part in beside):  # a textured wall
        return Cuts()
    has_labels = any((part > STRONG).any() for part in beside)
    is_closed = _has_whole_sides(edges, rows, cols) and _has_whole_sides(edges.turned(), cols, rows)
    is_drawn = _stands_out(*np.split(edges.grey[rows.start - 2 :][: _THIN + 3, cols], [1, -1]))
    if not is_closed or not (has_labels or is_drawn.any(axis=0).mean() > 0.3):
        return Cuts()
    if _sides_met(edges.less(cuts).grey) > has_labels:  # the line may be the maze's outer wall
        return cuts
    level, upright = lines[0][rows, cols], lines[1][rows, cols].T
    sides = (along[::way][:_THIN].mean(axis=1) for along in (level, upright) for way in (1, -1))
    return cuts.plus(Cuts(*(1 + int(np.flatnonzero(side > 0.3).max(initial=0)) for side in sides)))


def _has_whole_sides(edges: Edges, rows: slice, cols: slice) -> bool:
    """Whether only ticks break the edges along the top and the bottom of this box."""
    for at, out in (rows.start, -1), (rows.stop - 1, 1):
        is_edge = edges.level[[at, at - out], cols].max(axis=0) > FAINT
        if (is_edge | (edges.upright[at + 2 * out, cols] > STRONG)).mean() < 0.93:
            return False
    return True


def _main_figure(edges: Edges) -> Lines | None:
    """The largest that straight edges make, unless another may be a second maze."""
    level, upright = edges.straight(), edges.turned().straight().T
    lines = np.pad((level | upright)[2:-2, 2:-2], 2)
    if not lines.any():
        return None
    parts = label(grown(lines, 7))  # across a window's round corners
    low, high = extents(parts)
    spans = high - low
    main = int(spans.prod(axis=1).argmax())
    is_apart = ((low > high[main]) | (high < low[main])).any(axis=1)
    if spans[main].min() < _LEAST_SIDE or (6 * spans[is_apart] > spans[main]).all(axis=1).any():
        return None
    own = lines & (parts == main + 1)
    return level & own, upright & own


def _sides(along: Mask, across: Mask) -> Iterator[int]:
    """How far in the top and the bottom side are, or 0 where other edges go on past a side."""
    for way in 1, -1:
        at = int((along[::way].mean(axis=1) > 0.5).argmax())
        past = across[::way][: max(3, at - _TICK)]
        is_side = at > 2 and not past[2].any() and past.sum() <= 5 * LONG
        yield at + (way < 0) if is_side else 0


def _sides_met(grey: Pixels) -> int:
    """How many sides thin lines run up to, as those of a maze do to its outer wall."""
    rows = (side[at, _THIN:-_THIN] for side in (grey, grey.T) for at in (_THIN + 1, -_THIN - 2))
    lines = (_stands_out(row[: -2 * _THIN], row[_THIN:-_THIN], row[2 * _THIN :]) for row in rows)
    return sum(bool(line.any()) for line in lines)


def _stands_out(before: Pixels, here: Pixels, after: Pixels) -> Mask:
    """Where it is much darker than both, or much lighter."""
    low, high, grey = np.minimum(before, after), np.maximum(before, after), here.astype(int)
    return np.asarray((grey < low.astype(int) - STRONG) | (grey - STRONG > high))
