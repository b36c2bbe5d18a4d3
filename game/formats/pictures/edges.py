"""The edges between a picture's colours, whatever those are."""

from operator import add
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageChops

from ...maze import Mask
from .regions import Box, long_runs
from .shades import Pixels
from .squares import unlike

FAINT, STRONG = 7, 40  # of 255 in any one colour: the edge of a pale bar, and that of a letter
LONG = 24  # pixels; a straight edge of this length is no part of a letter
BORDER = 4  # pixels; a window's own outline
_PIECE = 6  # pixels; a gap in an edge is shorter, and what is on either side of it no shorter


class Cuts(NamedTuple):
    """How many pixels to cut off each side."""

    top: int = 0
    bottom: int = 0
    left: int = 0
    right: int = 0

    def plus(self, more: "Cuts") -> "Cuts":
        return Cuts(*map(add, self, more))

    def box(self, shape: tuple[int, ...]) -> Box:
        return np.s_[self.top : shape[0] - self.bottom, self.left : shape[1] - self.right]


class Edges(NamedTuple):
    grey: Pixels
    level: Pixels
    """How much each pixel differs from the one above it."""
    upright: Pixels
    """The same for the one to its left."""

    @classmethod
    def of(cls, image: Image.Image) -> "Edges":
        level, upright = (unlike(image, ImageChops.offset(image, *by)) for by in ((0, 1), (1, 0)))
        return cls(np.asarray(image.convert("L")), level, upright)

    def part(self, box: Box) -> "Edges":
        return Edges(self.grey[box], self.level[box], self.upright[box])

    def less(self, cuts: Cuts) -> "Edges":
        return self.part(cuts.box(self.grey.shape))

    def turned(self) -> "Edges":
        """With its rows as columns."""
        return Edges(self.grey.T, self.upright.T, self.level.T)

    def straight(self) -> Mask:
        """The level edges that go on for long, though other lines may cross them."""
        pieces = long_runs((self.level > FAINT) & (self.level // 2 > self.upright), _PIECE)
        gaps = long_runs(~np.pad(pieces, ((0, 0), (_PIECE, _PIECE))), _PIECE)
        return long_runs(~gaps[:, _PIECE:-_PIECE], 3 * LONG // 2)
