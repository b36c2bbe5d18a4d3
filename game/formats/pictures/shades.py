"""Which pixels are wall, and which are coloured marks."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageFilter

from ...maze import Mask

Pixels = NDArray[np.uint8]

GREEN, BLUE, YELLOW, RED = HUES = range(1, 5)  # from the likeliest start to the likeliest goal
_VIVID = 70  # of 255, between a colour's strongest and weakest channel
_BLEED = 35  # by which a mark's pixel may be nearer to the walls' shade than the rest of its hue


@dataclass(frozen=True)
class Shades:
    """A picture in which, whichever way it was drawn, the walls are dark."""

    grey: Pixels
    hues: Pixels | None
    """For each pixel, one of HUES or else 0. Marks count as floor in `grey`."""
    wall: float
    """The usual grey of a wall."""
    floor: float
    is_inverted: bool

    def turned(self, degrees: float) -> "Shades":
        smooth = Image.Resampling.BICUBIC
        grey = Image.fromarray(self.grey).rotate(degrees, smooth, fillcolor=round(self.floor))
        hues = None if self.hues is None else np.asarray(Image.fromarray(self.hues).rotate(degrees))
        return replace(self, grey=np.asarray(grey), hues=hues)

    def walls(self, share: float = 0.5) -> Mask:
        """The pixels that are less than this share of the way from wall to floor."""
        return self.grey <= int(self.wall + share * (self.floor - self.wall))


def grey_and_hues(image: Image.Image) -> tuple[Pixels, Pixels | None]:
    grey = _evenly_lit(image.convert("L"))
    if image.mode == "L":
        return grey, None
    red, green, blue = image.split()
    strongest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    weakest = ImageChops.darker(ImageChops.darker(red, green), blue)
    vivid = np.asarray(ImageChops.subtract(strongest, weakest)) > _VIVID
    if not vivid.any():
        return grey, None
    coloured = Image.fromarray(np.asarray(image)[vivid][None])
    angles = np.asarray(coloured.convert("HSV"))[0, :, 0]  # 255 is the whole circle
    by_angle = np.repeat(np.array([RED, YELLOW, GREEN, BLUE, RED], np.uint8), [15, 35, 70, 80, 56])
    hues = np.zeros(grey.shape, np.uint8)
    hues[vivid] = by_angle[angles]
    return grey, hues


def with_dark_walls(grey: Pixels, hues: Pixels | None, light: bool) -> Shades:
    """Colour is floor, unless it is all that the walls could be, or has bled over one."""
    grey = 255 - grey if light else grey
    wall, floor, _ = two_shades(_histogram(grey))
    if hues is None:
        return Shades(grey, None, wall, floor, light)
    grey, hues = grey.copy(), hues.copy()
    neutral = _histogram(grey, hues == 0)
    neutral_walls = neutral[: int((wall + floor) / 2) + 1].sum()
    for hue in HUES:
        where = hues == hue
        greys = grey[where]
        if not len(greys):
            continue
        if np.count_nonzero(greys <= (wall + floor) / 2) > 8 * neutral_walls:
            hues[where] = 0
        else:
            hues[where] = np.where(greys >= np.median(greys) - _BLEED, hue, 0)
    plain = two_shades(_histogram(grey, hues == 0))
    if plain[1] - plain[0] > (floor - wall) / 2:
        wall, floor, _ = plain
    grey[hues > 0] = round(floor)
    return Shades(grey, hues, wall, floor, light)


def _histogram(grey: Pixels, where: Mask | None = None) -> NDArray[np.float64]:
    mask = None if where is None else Image.fromarray(where.view(np.uint8))
    return np.array(Image.fromarray(grey).histogram(mask), float)


def two_shades(histogram: NDArray[np.float64]) -> tuple[float, float, float]:
    """By Otsu's method: the dark shade, the light one, and how cleanly they part, from 0 to 1."""
    if np.count_nonzero(histogram) < 2:
        return 0, 0, 1
    greys, shares = np.arange(256), histogram / histogram.sum()
    darker, total = shares.cumsum(), (shares * greys).cumsum()
    dark = total / np.maximum(darker, 1e-12)
    light = (total[-1] - total) / np.maximum(1 - darker, 1e-12)
    between = darker * (1 - darker) * (light - dark) ** 2
    best = int(between.argmax())
    return dark[best], light[best], between[best] / (shares * (greys - total[-1]) ** 2).sum()


def _evenly_lit(grey: Image.Image) -> Pixels:
    """A photograph's shadows divided out, if that parts its two shades better."""
    pixels = np.asarray(grey)
    parting = two_shades(_histogram(pixels))[2]
    if parting > 0.9 or min(grey.size) < 100:
        return pixels
    small = grey.reduce(max(1, min(grey.size) // 100)).filter(ImageFilter.MaxFilter(9))
    paper = small.filter(ImageFilter.BoxBlur(4)).resize(grey.size, Image.Resampling.BILINEAR)
    scale = np.float32(240) / np.maximum(np.asarray(paper), 40)
    even: Pixels = np.minimum(pixels * scale, 255).astype(np.uint8)
    return even if two_shades(_histogram(even))[2] > parting + 0.02 else pixels
