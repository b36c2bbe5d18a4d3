"""A picture's main colours, and the even grid of squares on which their edges lie."""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops

from ...maze import Mask
from .cuts import Counts, edge_counts, spacings
from .regions import Box, Numbers
from .shades import Pixels

Colour = tuple[int, ...]
Samples = NDArray[np.int16]

SAMPLES = 10  # across a square, and down it
_LEAST_SIDE = 7  # pixels, of a square
_OTHER = 30  # of 255, between two main colours


class Squares(NamedTuple):
    rows: Counts
    """Where each row of squares begins, in pixels, and then where the last one ends."""
    cols: Counts
    filled: float = 1
    """The share of a square's side from where the mask begins to where it ends."""

    @property
    def side(self) -> float:
        return float(self.cols[1] - self.cols[0])

    def end_at(self, size: tuple[int, ...]) -> bool:
        """Whether the outermost ones end where a picture of this width and height does."""
        ends = np.subtract([self.cols[0], self.cols[-1], self.rows[-1]], [0, *size])
        return bool(abs(ends).max() < max(2.5, self.side / 8))

    def part(self, box: Box) -> "Squares":
        rows, cols = (np.s_[side.start : side.stop + 1] for side in box)
        return Squares(self.rows[rows], self.cols[cols], self.filled)

    def edges(self, zoom: int) -> tuple[Numbers, Numbers]:
        """On whole pixels, of a picture that is so many times larger."""
        rows, cols = (np.rint(e * zoom).astype(np.intp).clip(0) for e in (self.rows, self.cols))
        return rows, cols

    def samples(self, image: Image.Image) -> Samples:
        """By row and column of squares, and then by row and column within one."""
        height, width = len(self.rows) - 1, len(self.cols) - 1
        box = np.array([self.cols[0], self.rows[0], self.cols[-1], self.rows[-1]])
        rim = int(max(0, *-box[:2], *(box[2:] - image.size)) + 1)  # by which squares stick out
        pixels = np.atleast_3d(np.asarray(image))
        wide = Image.fromarray(np.pad(pixels, ((rim, rim), (rim, rim), (0, 0)), "edge").squeeze())
        size = width * SAMPLES, height * SAMPLES
        small = wide.resize(size, Image.Resampling.BOX, tuple(box + rim))
        samples = np.asarray(small, np.int16).reshape(height, SAMPLES, width, SAMPLES, -1)
        return samples.swapaxes(1, 2)


def square_grids(mask: Mask, least_filled: float) -> Iterator[Squares]:
    """The coarsest first. Each has the mask in the middle of its squares."""
    for side, places in spacings(*edge_counts(mask), *edge_counts(mask.T), of_best=0.8):
        begins, ends = np.array(places[::2]), np.array(places[1::2])
        filled = ((ends - begins) / side - least_filled) % 1 + least_filled
        firsts = (begins + filled * side / 2) % side
        rows, cols = (
            np.arange(first, size + side, side) - side / 2
            for first, size in zip(firsts, mask.shape, strict=True)
        )
        if side >= _LEAST_SIDE and min(len(rows), len(cols)) > 4:
            yield Squares(rows, cols, float(filled.mean()))


def main_colours(image: Image.Image) -> list[Colour]:
    """The three commonest at most, which may be those of the page, the floor and the walls."""
    some = image.resize((120, 120), Image.Resampling.NEAREST).convert("RGB")
    rest, colours = np.asarray(some, int).reshape(-1, 3), list[Colour]()
    while len(rest) and len(colours) < 3:
        bins = rest // 16 @ [256, 16, 1]
        colour = np.median(rest[bins == np.bincount(bins).argmax()], axis=0).astype(int)
        is_other = abs(rest - colour).max(axis=1) > _OTHER
        if np.count_nonzero(~is_other) < some.width * some.height / 100:
            break
        rest = rest[is_other]
        colours.append(tuple(colour.tolist()))
    return colours


def unlike(image: Image.Image, other: Image.Image | Colour) -> Pixels:
    """By how much each pixel differs from that picture or colour, in red, green or blue."""
    if isinstance(other, tuple):
        other = Image.new("RGB", image.size, other)
    return np.asarray(reduce(ImageChops.lighter, ImageChops.difference(image, other).split()))
