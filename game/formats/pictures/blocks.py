"""Square blocks of two kinds, whatever is drawn on each: a sprite, a texture or a plot's grid."""

from collections.abc import Iterator
from itertools import islice

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image, ImageFilter

from ...maze import Mask, count_beside
from .regions import Box, bounds, largest, touches_edge
from .ruled import Ruled
from .squares import SAMPLES, Colour, Samples, Squares, main_colours, square_grids, unlike

_MOST_SIDE = 1200  # pixels; a larger picture is reduced
_LINES = 3, 6  # pixels; the widths of line that are overlooked, in turn
_FEW_MARKS = 8
_GREY = 0.3, 0.59, 0.11  # the shares of red, green and blue

# Of 255, in any one colour:
_PLAIN = 22  # by which grain and compression change an even colour
_SAME = 8  # by which two blocks of one plain colour differ
_VIVID = 60  # between a mark's red, green and blue


def find_blocks(image: Image.Image, has_title: bool) -> Ruled | None:
    """One of the two kinds has to be plain, since its edges show where the blocks are."""
    shrink = 1 + max(image.size) // _MOST_SIDE
    image = image.reduce(shrink).convert("RGB")
    for colour, mask, squares in _grids(image):
        blocks = Blocks(squares.samples(image), colour)
        if not (blocks.plain.any() and blocks.other.any()):
            continue
        fills_picture = squares.end_at(image.size)
        box = blocks.extent(is_on_page=has_title and not fills_picture)
        if blocks.has_marks_beside(box) or _lacks_a_halved_rim(squares, box):
            continue
        squares = squares.part(box)
        blocks.crop(box)
        is_fit = blocks.show_their_size(fills_picture) and blocks.match(squares, mask)
        if is_fit and (cells := blocks.cells()):
            return Ruled(cells, *squares.edges(shrink))
    return None


def _lacks_a_halved_rim(squares: Squares, box: Box) -> bool:
    """A plot's grid line can pass for its axes. Half of the outer wall is then cut off."""
    return all(
        edges[0] < -0.35 * squares.side and side == np.s_[1 : len(edges) - 2]
        for edges, side in zip((squares.rows, squares.cols), box, strict=True)
    )


def _grids(image: Image.Image) -> Iterator[tuple[Colour, Mask, Squares]]:
    """Each with the colour that it was fitted to, and where that is but for thin lines."""
    for colour in main_colours(image):
        is_plain = Image.fromarray(unlike(image, colour) < _PLAIN).convert("L")
        for line in _LINES:
            mask = np.asarray(is_plain.filter(ImageFilter.BoxBlur(line))) > 120
            for squares in islice(square_grids(mask, least_filled=0.4), 3):
                if abs(squares.filled - 1) < 0.25 and squares.side >= 3 * line:
                    yield colour, mask, squares


class Blocks:
    """Those of the `plain` colour, the `other` kind that they mostly touch, and any more."""

    def __init__(self, samples: Samples, colour: Colour) -> None:
        self._samples, self._usual = samples, _median(samples)
        corners = _median(samples[:, :, [1, 2, -3, -2]][:, :, :, [1, -2]])  # which a spot spares
        is_near = abs(self._usual - colour).max(axis=2) < _PLAIN
        self.plain = self._like(is_near & (count_beside(~is_near) > 0), self._usual, corners)
        beside = ~is_near & ~self.plain & (count_beside(self.plain) > 0)
        beside &= _filled(beside, bounds(self.plain))  # beyond that may be a page
        means = samples.mean(axis=(2, 3))  # the median of a texture in two colours may be either
        self.other = self._like(beside, self._usual, corners, means) & ~self.plain
        self.other |= self._like(beside, self._usual) & ~is_near  # even if its corners are plain
        self.plain &= ~self.other

    def _like(self, some: Mask, *looks: np.ndarray) -> Mask:
        """The blocks that are like most of these, in any of these looks."""
        if not some.any():
            return some
        least = _SAME + np.median(self._samples[some][:, 2:-2, 2:-2].std(axis=(1, 2))) / 4
        aways = (abs(look - np.median(look[some], axis=0)).max(axis=2) for look in looks)
        alike = [a <= min(least + 5 * np.median(a[some]), 2 * _PLAIN) for a in aways]
        return np.asarray(np.any(alike, axis=0))

    def _by_shade(self) -> list[Mask]:
        """The darker kind, and the lighter."""
        return sorted((self.plain, self.other), key=lambda it: self._usual[it].mean(axis=0) @ _GREY)

    def crop(self, box: Box) -> None:
        self._samples, self._usual = self._samples[box], self._usual[box]
        self.plain, self.other = self.plain[box], self.other[box]

    def extent(self, is_on_page: bool) -> Box:
        """Less what is of neither kind, such as a panel, and what lacks the lines of its kind.
        On a page, blank rows and columns of the lighter kind are left out too."""
        known, (dark, light) = largest(self.plain | self.other), self._by_shade()
        for kind in dark, light:
            for turn, (is_odd, is_bare) in zip((0, 1), self._steps(kind), strict=True):
                known.swapaxes(0, turn)[:, (is_odd & is_bare).mean(axis=0) > 0.4] = False
        box = bounds(known)
        kept = (known | (np.ptp(self._usual, axis=2) > _VIVID))[box]
        known[box] = np.outer(*(kept.mean(axis=axis) > 0.6 for axis in (1, 0)))
        is_blank = light & (np.ptp(self._samples, axis=(2, 3)).max(axis=2) < 2 * _PLAIN)
        is_on_page &= bool((known & is_blank)[:, [0, -1]].any())
        is_in_pieces = largest(dark).sum() < 0.9 * dark.sum()
        if is_on_page and is_in_pieces and is_blank.sum() > light.sum() / 4:
            known &= ~light | self._marks()[1]
        return bounds(known)

    def has_marks_beside(self, box: Box) -> bool:
        """Coloured blocks just outside may be floor that a search has seen. A page is all round."""
        inside = _filled(self.plain, box)
        is_vivid = np.ptp(self._usual[~inside & (count_beside(inside) > 0)], axis=1) > _VIVID
        return bool(is_vivid.any() and (touches_edge(inside) or not is_vivid.all()))

    def show_their_size(self, fills_picture: bool) -> bool:
        """Not if their rows come in like groups, or in the two heights of walls and of rooms.
        And a few edges fit many sizes, unless those of the picture fit too."""
        for one, other in (self.plain, self.other), (self.plain.T, self.other.T):
            changes = (one[1:] & other[:-1] | one[:-1] & other[1:]).any(axis=1)
            heights = np.diff(np.flatnonzero(changes))
            is_room = (heights[2:] == heights[:-2]) & (heights[2:] != heights[1:-1])
            if len(one) < 5 or np.gcd.reduce(heights) != 1 or is_room.sum() > 1 + len(is_room) / 2:
                return False
            if not fills_picture and np.count_nonzero(heights == 1) < 4:
                return False
        return True

    def match(self, squares: Squares, mask: Mask) -> bool:
        """Whether the mask fills the plain blocks and no others, and has few edges beyond them."""
        inner = squares.samples(Image.fromarray(mask).convert("L"))[:, :, 1:-1, 1:-1]
        shares = (inner > 127).mean(axis=(2, 3, 4))
        grain = min(0.2, 3 * np.quantile(shares[self.other], 0.7))
        wrong = (shares[self.plain] < 0.8).sum() + (shares[self.other] > 0.2 + grain).sum()
        edges = mask[1:, 1:] != mask[:-1, :-1]
        held = edges[tuple(np.s_[max(0, at[0] - 3) : at[-1] + 2] for at in squares.edges(1))]
        most = min(3 + shares.size // 200, self.plain.sum() // 4)  # which allows for marks
        return bool(wrong <= most and held.sum() > 0.85 * edges.sum())

    def cells(self) -> Image.Image | None:
        """Black and white for the kinds, and marks in colour. None if there is anything else."""
        (cells, is_mark), is_neither = self._marks(), ~self.plain & ~self.other
        tints = (np.ptp(np.median(self._usual[kind], axis=0)) for kind in (self.plain, self.other))
        has_three_colours = is_neither.sum() > _FEW_MARKS and max(tints) > _VIVID
        if has_three_colours or (is_neither & ~is_mark).any():
            return None
        for kind, grey in zip(self._by_shade(), (0, 255), strict=True):
            cells[bare := kind & ~is_mark] = grey
            grain = np.quantile(self._samples[kind][:, 2:-2, 2:-2].std(axis=(1, 2)), 0.1)
            odd = sum(is_odd.sum() for is_odd, _ in self._steps(bare))
            if odd > bare.sum() / 30 and (kind is self.plain or grain < 2):  # thin walls
                return None
        return Image.fromarray(cells.astype(np.uint8))

    def _marks(self) -> tuple[Samples, Mask]:
        """The colour in each block that is least like its kind's, and whether that is a mark."""
        middles = self._samples[:, :, 2:-2, 2:-2].reshape(*self.plain.shape, -1, 3)
        grounds = (np.median(self._usual[kind], axis=0) for kind in (self.other, self.plain))
        away = np.ptp(middles - np.where(self.other[..., None, None], *grounds), axis=3)
        at = *np.indices(self.plain.shape), away.argsort(axis=2)[..., -2]  # the last may be a speck
        colours, tints = middles[at], away[at]
        is_mark = np.ptp(colours, axis=2) > _VIVID
        nearby = sliding_window_view(np.pad(tints, 1), (3, 3)).max(axis=(2, 3))
        for kind in self.plain, self.other:  # JPEG spreads a mark's colour to the blocks beside it
            least = np.maximum(_VIVID + 1.5 * np.quantile(tints[kind], 0.75), nearby / 1.5)
            is_mark &= ~kind | (tints > least)
        return colours, is_mark

    def _steps(self, kind: Mask) -> Iterator[tuple[Mask, Mask]]:
        """For the steps down from one such block to another, and then those across: whether each
        looks unlike the others in its row, and whether it crosses no line."""
        greys = self._samples.sum(axis=4) // 3
        for blocks, some in (greys, kind), (greys.transpose(1, 0, 3, 2), kind.T):
            lines, half = np.sort(blocks[..., 2:-2])[..., 3], SAMPLES // 2
            steps = np.concatenate([lines[:-1, :, half:], lines[1:, :, :half]], axis=2)
            pairs, away = some[:-1] & some[1:], np.zeros(steps.shape)
            for row in np.flatnonzero(pairs.any(axis=1)):
                own = steps[row, pairs[row]]
                away[row, pairs[row]] = abs(own - np.median(own, axis=0))
            grain = min(_SAME, np.quantile(away[pairs], 0.6)) if pairs.any() else 0
            yield away.max(axis=2) > 1.5 * _SAME + 6 * grain, np.ptp(steps, axis=2) < _SAME


def _median(samples: Samples) -> Samples:
    """The usual colour of each block."""
    flat = np.sort(samples.reshape(*samples.shape[:2], -1, 3), axis=2)
    return flat[:, :, flat.shape[2] // 2]


def _filled(like: Mask, box: Box) -> Mask:
    mask = np.zeros_like(like)
    mask[box] = True
    return mask
