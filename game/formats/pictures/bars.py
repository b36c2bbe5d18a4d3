"""Writing along a side of a picture, on plain ground: a title bar, a status line or a caption."""

import numpy as np

from .edges import BORDER, FAINT, LONG, STRONG, Cuts, Edges
from .regions import extents, label, long_runs, runs
from .shades import Pixels

_OUTLINE = 10  # pixels


def find_bars(edges: Edges) -> Cuts:
    """Those at the top and the bottom, or else those at the left and the right."""
    if any(cuts := _top_and_bottom(edges)):
        return cuts
    left, right, top, bottom = _top_and_bottom(edges.turned())
    return Cuts(top, bottom, left, right)


def _top_and_bottom(edges: Edges) -> Cuts:
    """An outline that runs past a bar as well as the maze is no wall, and goes with the bar."""
    top, bottom = _bar(edges.part(np.s_[1:, :])), _bar(edges.part(np.s_[::-1, :]))
    if not (top or bottom):
        return Cuts()
    bar = edges.upright[:top] if top else edges.upright[-bottom:]
    left, right = _outline_width(bar.T[1:]), _outline_width(bar.T[::-1])
    top = top or min(_outline_width(edges.level[1:]), max(left, right))
    bottom = bottom or min(_outline_width(edges.level[::-1]), max(left, right))
    return Cuts(top, bottom, left, right)


def _outline_width(contrasts: Pixels) -> int:
    is_edge = (contrasts[:_OUTLINE] > STRONG).mean(axis=1) > 0.7
    return int(np.flatnonzero(is_edge).max(initial=-1)) + 1


def _bar(edges: Edges) -> int:
    """How many rows at the top it takes, which is 0 if there is none.

    It ends at the next edge, or else as far below its writing as it begins above it.
    """
    height, width = edges.grey.shape
    corner = min(max(12, width // 40), LONG)  # which may be round
    is_busy = edges.upright[: height // 3, corner:-corner].max(axis=1) > STRONG
    is_busy[: BORDER - 1] = False
    _, firsts, ends = runs(long_runs(is_busy[None], 6))
    first, end = (int(firsts[0]), int(ends[0])) if len(firsts) else (0, 0)
    if end in (0, len(is_busy)):
        return 0
    if first < BORDER or is_busy[end : end + BORDER].any():  # no room round the writing
        ground = int(np.median(edges.grey[first:end]))
        if (abs(edges.grey[end::5, ::5].astype(int) - ground) <= FAINT).mean() > 0.05:
            return 0  # on the maze's own ground, it may be a row of cells
    if not _is_writing(edges.part(np.s_[first:end, BORDER:-BORDER])):
        return 0
    is_across = (edges.level[end - 2 : end + 2] > STRONG).mean(axis=1) > 0.5
    if is_across.any():  # buttons that touch the maze
        return end - 1 + int(is_across.argmax())
    below = edges.part(np.s_[end + 2 : end + 3 + first * 3 // 2, corner:-corner])
    has_edge = ((np.maximum(below.level, below.upright) > STRONG) | below.straight()).any(axis=1)
    return 1 + end + (2 + int(has_edge.argmax()) if has_edge.any() else first)


def _is_writing(edges: Edges) -> bool:
    """Unlike blocks and a spot, it has several shapes whose outline changes from row to row."""
    is_edge = np.maximum(edges.level, edges.upright) > FAINT
    if is_edge.mean() > 0.5 and is_edge.any(axis=0).mean() > 0.8:  # a texture leaves no ground
        return False
    level = edges.level > STRONG
    shapes = label(level | (edges.upright > STRONG), diagonal=True)
    sizes, (low, high) = np.bincount(shapes.ravel())[1:], extents(shapes)
    heights, widths = (high - low).T
    changing = np.concatenate([np.unique(row) for row in shapes * level])
    is_letter = np.bincount(changing, minlength=len(sizes) + 1)[1:] > np.maximum(3, heights / 3)
    letters = np.maximum(1, widths // heights)[is_letter].sum()  # blur runs them together
    others = np.count_nonzero(sizes[~is_letter] > 10)
    return bool(letters > 1 and letters + others > 3 and sizes[is_letter].sum() > 0.3 * sizes.sum())
