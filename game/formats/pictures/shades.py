"""Which pixels are wall, and which are coloured marks."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from ...maze import Mask, count_beside
from .regions import Box, grown, long_runs, thickness

Pixels = NDArray[np.uint8]

# From the likeliest start to the likeliest goal.
GREEN, BLUE, ORANGE, TURQUOISE, YELLOW, PURPLE, RED = HUES = range(1, 8)
# The angle at which each begins, from Cb to Cr.
_HUE_ANGLES = {20: PURPLE, 85: RED, 131: ORANGE, 158: YELLOW, 188: GREEN, 270: TURQUOISE, 297: BLUE}
_TINTS = np.add.outer(np.r_[-128:128], np.r_[-128:128] * 1j).astype(np.complex64)  # by Cb and Cr
_SAME_HUE = 16  # degrees, by which compression changes a colour
_EDGE = 100  # of 255: the contrast at which a line of pixels surely crosses an edge
PLAIN = 12  # of 255, by which compression changes an even shade
THIN = 5  # pixels, across a wall that a mark's colour can hide
_SPREAD = 2  # pixels, by which JPEG spreads a colour
_VIVID = 30  # of about 128, by which a mark's colour differs from those of the maze


@dataclass(frozen=True)
class Shades:
    """A picture in which, whichever way it was drawn, the walls are dark."""

    grey: Pixels
    hues: Pixels | None
    """For each pixel of a mark one of HUES, and else 0. Marks count as floor in `grey`."""
    wall: int
    """The usual grey of a wall."""
    floor: int
    is_light: bool
    """Whether the walls are the lighter shade in the file."""
    is_ruled: bool = False
    """Whether each pixel stands for a cell of a ruled picture."""

    def walls(self, threshold: float = 0.5) -> Mask:
        """The pixels that are less than this share of the way from wall to floor."""
        return self.grey <= int(self.wall + threshold * (self.floor - self.wall))

    def is_crisp(self, within: float) -> bool:
        """Whether nearly every pixel is wall or floor, within this share of the way between."""
        some = self.grey[:: len(self.grey) // 300 + 1].astype(np.int16)
        off_shade = np.minimum(abs(some - self.wall), abs(some - self.floor))
        return bool((off_shade > within * (self.floor - self.wall)).mean() <= 0.002)

    def part(self, box: Box) -> "Shades":
        hues = None if self.hues is None else self.hues[box]
        return replace(self, grey=self.grey[box], hues=hues)

    def measured_in(self, box: Box) -> "Shades":
        """With the greys of wall and floor that this part has, if it has two."""
        (wall,), (floor,) = _two_colours(self.grey[box])
        return replace(self, wall=wall, floor=floor) if floor - wall > 2 * PLAIN else self

    def turned(self, degrees: float) -> "Shades":
        smooth = Image.Resampling.BICUBIC
        grey = Image.fromarray(self.grey).rotate(degrees, smooth, fillcolor=self.floor)
        hues = None if self.hues is None else np.asarray(Image.fromarray(self.hues).rotate(degrees))
        return replace(self, grey=np.asarray(grey), hues=hues)


def is_grainy(image: Image.Image) -> bool:
    """Whether it is all noise: no part of it is plain, or has a dark shade and a light one."""
    some = np.asarray(image.resize((480, 480), Image.Resampling.NEAREST).convert("L"))
    parts = some.reshape(16, 30, 16, 30).swapaxes(1, 2).reshape(256, -1)
    low, high = np.quantile(parts, [0.02, 0.98], axis=1, keepdims=True)
    is_between = abs(parts - (low + high) / 2) < (high - low) / 5
    return bool((high - low).min() > 3 * PLAIN and is_between.mean(axis=1).min() > 0.25)


def both_shades(image: Image.Image, *, is_ruled: bool = False) -> list[Shades]:
    """The picture with dark walls and with light ones, or neither if it is all one shade."""
    grey = _evenly_lit(image.convert("L"))
    tints = () if image.mode == "L" else tuple(map(np.asarray, image.convert("YCbCr").split()[1:]))
    pixels = np.dstack([grey, *tints])
    colours = (is_ruled and _two_greys(pixels)) or _two_colours(pixels)
    (dark, *_), (light, *_) = colours
    if dark == light:
        dark, light = int(grey.min()), int(grey.max())  # the lines may have missed a lone wall
    if dark == light:
        return []
    choices = [Shades(grey, None, dark, light, False, is_ruled)]
    choices.append(Shades(~grey, None, 255 - light, 255 - dark, True, is_ruled))
    if not tints:
        return choices
    places = np.flatnonzero(_vivid_table(colours)[tints])
    if not len(places):
        return choices
    hues, vividness = np.zeros_like(grey), np.zeros_like(grey)
    cb, cr = (tint.take(places) for tint in tints)
    hues.put(places, _hues(cb, cr))
    vividness.put(places, abs(_TINTS)[cb, cr])
    for rows in vividness, vividness.T:  # at the picture's edge, no floor beyond dilutes a colour
        rows[[0, -1]] -= rows[[0, -1]] // 4
    return [_without_marks(shades, hues, vividness) for shades in choices]


def _two_colours(pixels: Pixels) -> list[list[int]]:
    """The usual darkest pixel of a short line across the picture, and the usual lightest.

    Lines that cross an edge count most. So the maze decides, and not a large plain background.
    The pixels are greys, or colours whose first channel is the grey.
    """
    rim = min(pixels.shape[:2]) // 100  # which may be left over from a window's frame
    pixels, pairs = np.atleast_3d(pixels[rim : -rim or None, rim : -rim or None]), []
    height, width, channels = pixels.shape
    for rows in (pixels, pixels.swapaxes(0, 1)):
        length = min(rows.shape[1], max(9, min(height, width) // 40))
        # Each line begins on the last one's end, or the edges of blocks could all fall between two.
        firsts = np.arange(0, rows.shape[1] - length + 1, max(1, length - 1))
        some = rows[:: len(rows) // 150 + 1, np.add.outer(firsts, np.arange(length))]
        lines = some.reshape(-1, length, channels)
        darkest_and_lightest = lines[..., :1].argsort(axis=1, kind="stable")[:, [0, -1]]
        pairs.append(np.take_along_axis(lines, darkest_and_lightest, axis=1))
    samples = np.concatenate(pairs)
    contrasts = np.ptp(samples, axis=1).max(axis=1)  # navy differs from black mainly in colour
    weights = np.clip(contrasts / _EDGE, 1e-4, 1) ** 4
    medians = np.quantile(samples, 0.5, axis=0, weights=weights, method="inverted_cdf")
    return [list(map(int, colour)) for colour in medians]


def _two_greys(cells: Pixels) -> list[list[int]]:
    """A dark and a light grey, if cells have each. Coloured ones are then marks, however many."""
    greys = cells[(abs(cells[..., 1:].astype(int) - 128) < 6).all(axis=2)]
    if len(greys) < 5:  # as many as two ends and a few pieces
        return []
    *darks, light = np.quantile(greys, [0.04, 0, 1], axis=0, method="nearest").tolist()
    light = np.median(greys[greys[:, 0] > light[0] - _EDGE], axis=0).astype(int).tolist()
    return next(([dark, light] for dark in darks if light[0] - dark[0] > _EDGE), [])


def _vivid_table(own_colours: list[list[int]]) -> Mask:
    """By a pixel's Cb and Cr, which are its colour less its brightness: whether it is a mark.

    Grey is none, and nor are the maze's own two colours, or any blend of these three.
    """
    dark, light = (_TINTS[colour[1], colour[2]] for colour in own_colours)
    # A thin line is paler than the places where two meet, and JPEG mixes the colours at an edge.
    shares = np.linspace(-0.25, 1.25, 7)
    blends = {a * dark + b * light for a in shares for b in shares if 0 <= a + b <= 1.25}
    return np.asarray(np.all([abs(_TINTS - blend) > _VIVID for blend in blends], axis=0))


def _hues(cb: Pixels, cr: Pixels) -> Pixels:
    """Each pixel goes with the commonest colour near its own, so that no mark has two hues."""
    angles = (np.angle(_TINTS, deg=True) % 360).astype(np.int16)[cb, cr]
    counts, commonest = np.bincount(angles, minlength=360), np.arange(360)
    near = np.add.outer(commonest, np.arange(-_SAME_HUE, _SAME_HUE + 1)) % 360
    commonest = near[commonest, counts[near].argmax(axis=1)]
    sectors = np.digitize(commonest[commonest], list(_HUE_ANGLES)) - 1
    return np.asarray(np.take(list(_HUE_ANGLES.values()), sectors)[angles], np.uint8)


def _without_marks(shades: Shades, hues: Pixels, vividness: Pixels) -> Shades:
    """Marks become floor. JPEG spreads their colour over walls nearby, but not their brightness.
    It mixes marks that touch, even to grey, so a pixel is compared with all the marks near it."""
    grey, reach = shades.grey.copy(), 0 if shades.is_ruled else _SPREAD
    nearby = grown(1 << hues, reach) & 0xFE  # a bit for each hue
    is_between = (np.bitwise_count(nearby) > 1) & ~grown(nearby == 0, reach)
    is_mark = (hues > 0) | (is_between & (grey != shades.wall))
    least, full = np.full(256, 255, np.uint8), np.zeros(256, np.uint8)  # by those bits
    for hue in HUES:
        places, has_hue = np.flatnonzero(hues == hue), (np.arange(256) & (1 << hue)) > 0
        if len(some := places[:: len(places) // 5000 + 1]):
            mark = float(np.quantile(grey.take(some), 0.3))
            limit = min(mark - 20, (shades.wall + mark) / 2)
            if shades.is_ruled:  # cells of one hue may have several colours
                limit = min(limit, shades.wall + 30)
            least[has_hue] = least[has_hue].clip(None, max(0, int(limit)))
            full[has_hue] = full[has_hue].clip(int(np.quantile(vividness.take(some), 0.95)))
    is_spread, bits = ~is_mark, nearby[is_mark]
    is_spread[is_mark] = vividness[is_mark] < 0.55 * full[bits]
    is_mark[is_mark] = grey[is_mark] >= least[bits]
    is_rim = (count_beside(is_mark) > 0) & ~shades.walls()  # a pale blend of mark and floor
    grey[is_cleared := is_mark | is_rim] = shades.floor
    # These could be the mark's own edge, so they become pale wall, which may shut nothing off.
    is_wall = is_cleared & is_spread & _on_thin_lines(shades, shades.walls(0.6) & ~is_mark)
    grey[is_wall] = shades.wall + 0.58 * (shades.floor - shades.wall)
    return replace(shades, grey=grey, hues=hues * (is_mark & ~is_wall))


def _on_thin_lines(shades: Shades, walls: Mask) -> Mask:
    """The pixels in a row or column of thin walls that are about as dark as those walls."""
    found = np.zeros_like(walls)
    if not shades.is_ruled and thickness(walls) <= THIN:
        for grey, some, marked in (shades.grey, walls, found), (shades.grey.T, walls.T, found.T):
            counts = (lines := long_runs(some, THIN + 2)).sum(axis=1)
            usual = np.where(counts > 7, (grey * lines).sum(axis=1) // np.maximum(counts, 1), 255)
            is_darkest = usual <= np.minimum(np.roll(usual, 1), np.roll(usual, -1)) + PLAIN
            rows = (counts > 7) & is_darkest
            marked[rows] |= grey[rows] <= usual[rows, None] + 2 * PLAIN
    return found


def _evenly_lit(grey: Image.Image) -> Pixels:
    """A photograph's shadows divided out, if that parts its two shades better."""
    pixels, before = np.asarray(grey), _separation(grey)
    is_flat = sum(sorted(grey.histogram())[-4:]) > pixels.size / 2  # as a screenshot is
    if before > 0.9 or is_flat or min(grey.size) < 100:
        return pixels
    shrink = max(min(grey.size) // 100, max(grey.size) // 1000)
    small = grey.reduce(shrink).filter(ImageFilter.MaxFilter(9))
    paper = small.filter(ImageFilter.BoxBlur(4)).resize(grey.size, Image.Resampling.BILINEAR)
    scale = np.float32(240) / np.maximum(np.asarray(paper), 40)
    even: Pixels = np.minimum(pixels * scale, 255).astype(np.uint8)
    return even if _separation(Image.fromarray(even)) > before + 0.02 else pixels


def _separation(grey: Image.Image) -> float:
    """How cleanly the best threshold parts the greys in two, from 0 to 1, by Otsu's method."""
    greys, shares = np.arange(256), np.array(grey.histogram()) / (grey.width * grey.height)
    darker, total = shares.cumsum(), (shares * greys).cumsum()
    between = (total[-1] * darker - total) ** 2 / np.maximum(darker * (1 - darker), 1e-12)
    return float(between.max() / max((shares * (greys - total[-1]) ** 2).sum(), 1e-12))
