"""A picture that is ruled into cells all over, as a spreadsheet is."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from PIL import Image

from ...maze import Mask
from .edges import FAINT
from .regions import Numbers, grown, runs
from .shades import Pixels

_ALIKE, VIVID = 30, 80  # of 255: between two samples of one ground, and between a spot's R, G, B
_REACH = 3  # pixels from the middle of a line to the ground beside it, in a small picture
_LEAST_CELL = 7  # pixels
_SAMPLES = 9  # across a cell, and down it
_MOST_CELLS = 100_000


class Ruled(NamedTuple):
    cells: Image.Image
    """A pixel for each: its usual colour, or that of a coloured spot on it."""
    row_edges: Numbers
    """The pixel at which each row of cells begins, and then where the last one ends."""
    col_edges: Numbers


def find_ruling(image: Image.Image) -> Ruled | None:
    """None unless the cells are plain, and some of them are filled."""
    grey = np.asarray(image.convert("L"))
    rows, cols = _cell_edges(grey), _cell_edges(grey.T)
    if rows is None or cols is None or len(rows) * len(cols) > _MOST_CELLS:
        return None
    pixels = np.asarray(image.convert("RGB"))
    samples = pixels[_middles(rows)[:, None, :, None], _middles(cols)[None, :, None, :]]
    samples = samples.reshape(len(rows) - 1, len(cols) - 1, -1, 3).astype(np.int16)
    usual = np.median(samples, axis=2, keepdims=True)
    is_like = (abs(samples - usual).max(axis=3) < _ALIKE).reshape(-1, _SAMPLES, _SAMPLES)
    is_plain = is_like.mean(axis=(1, 2)) > 0.65
    is_filled = min(is_like[:, [0, -1]].mean(), is_like[:, :, [0, -1]].mean()) > 0.95
    is_other = abs(usual.min(axis=3) - np.median(usual.min(axis=3))) >= 2 * _ALIKE
    if is_plain.mean() < 0.9 or not is_filled or is_other.sum() <= 2:  # two may be the ends
        return None
    tints = np.ptp(samples, axis=3, keepdims=True)
    vivid = np.take_along_axis(samples, tints.argmax(axis=2, keepdims=True), axis=2)
    least = np.maximum(np.ptp(usual, axis=3, keepdims=True) + _ALIKE, VIVID)
    colours = np.where(tints.max(axis=2, keepdims=True) > least, vivid, usual)
    return Ruled(Image.fromarray(colours[:, :, 0].astype(np.uint8)), rows, cols)


def _middles(edges: Numbers) -> Numbers:
    """For each cell, some pixels across it that keep clear of the lines."""
    rim = np.minimum(np.diff(edges) * 0.4, np.diff(edges) / 10 + _REACH)
    return np.linspace(edges[:-1] + rim, edges[1:] - rim, _SAMPLES, axis=1).astype(np.intp)


def _cell_edges(grey: Pixels) -> Numbers | None:
    lines = _lines(grey)
    if len(lines) < 3 or (spacing := np.quantile(np.diff(lines), 0.3)) < _LEAST_CELL:
        return None
    edges = [0]
    for low, high in pairwise([0, *lines, len(grey)]):  # walls may hide a line
        count = int((high - low) / spacing + 0.4)
        edges += np.linspace(low, high, count + 1)[1:].round().astype(int).tolist()
    return np.array(edges) if 2 * len(lines) >= len(edges) - 2 else None


def _lines(grey: Pixels) -> list[int]:
    """The rows at which a thin, even line cuts all the floor. A maze's walls have doors."""
    reach = _REACH + len(grey) // 700
    some = grey[:, 2 * reach : -2 * reach : grey.shape[1] // 500 + 1].astype(np.int16)
    above, here, below = some[: -2 * reach], some[reach:-reach], some[2 * reach :]
    depth = abs(here - above) * (abs(above - below) <= FAINT)
    grounds = np.bincount(above[depth > FAINT], minlength=256)
    is_line = np.zeros(len(here), bool)
    for _ in range(3):  # a search colours the cells that it has seen
        ground, near = int(grounds.argmax()), 2 * FAINT
        is_line |= _cuts_evenly(depth, (abs(above - ground) < near) & (abs(below - ground) < near))
        grounds[max(0, ground - near) : ground + near] = 0
    _, first, end = runs(grown(is_line[None], 1))  # compression can double a line
    return list(reach + (first + end) // 2)


def _cuts_evenly(depth: Numbers, on_ground: Mask) -> Mask:
    """The rows at which most of this ground has a line, if such lines are mostly even."""
    counts, is_cut = on_ground.sum(axis=1), on_ground & (depth > FAINT)
    is_line = (is_cut.sum(axis=1) > 0.7 * counts) & (counts > depth.shape[1] / 20)
    usual = ((depth * on_ground).sum(axis=1) / np.maximum(counts, 1))[:, None]
    evenness = (is_cut & (abs(depth - usual) < FAINT + usual / 3)).sum(axis=1)[is_line]
    return np.asarray(is_line & (len(evenness) > 0 and np.median(evenness / counts[is_line]) > 0.9))
