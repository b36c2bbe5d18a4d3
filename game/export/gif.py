"""A GIF written a frame at a time, so that its size is known as it grows."""

from collections.abc import Iterable, Sequence

import numpy as np
from PIL import GifImagePlugin, Image

from ..draw.theme import Color, Theme, rgb
from ..machine import CHORE, Work

_CLEAR = 255  # the index that lets the frame before show through
_KEEP = 1  # GIF's code for leaving a frame in place under the next
_FLAT_COLORS = 90  # the commonest, which are kept exactly
_MOST_SAMPLES = 8000  # from which a palette is chosen


def palette_for(
    theme: Theme, agents: Iterable[Color], samples: Sequence[Image.Image]
) -> Work[list[Color]]:
    """The theme's and the racers' own colours, and those that best stand for the pictures."""
    colors = [theme.background, theme.panel, theme.raised, theme.text, theme.muted, theme.gold]
    colors += [theme.route, theme.good, *agents]
    pixels = np.concatenate([np.asarray(picture)[::3, ::3].reshape(-1, 3) for picture in samples])
    yield CHORE
    codes, counts = np.unique(pixels.astype(np.uint32) @ [1 << 16, 1 << 8, 1], return_counts=True)
    yield CHORE
    flat = codes[counts.argsort(kind="stable")[-_FLAT_COLORS:]]
    colors = list(dict.fromkeys([*colors, *map(rgb, flat.tolist())]))
    codes = codes[:: 1 + len(codes) // _MOST_SAMPLES]  # each colour once, so small marks count too
    strip = Image.fromarray((codes[None, :, None] >> [16, 8, 0]).astype(np.uint8))
    found = strip.quantize(_CLEAR - len(colors), Image.Quantize.MAXCOVERAGE).getpalette() or []
    return [*colors, *zip(found[::3], found[1::3], found[2::3], strict=True)][:_CLEAR]


class Gif:
    """Each frame stores only the pixels that differ from the one before. It loops for ever."""

    def __init__(self, size: tuple[int, int], colors: Sequence[Color]) -> None:
        self._palette = Image.new("P", size)
        self._palette.putpalette([part for color in colors for part in color])
        header = Image.new("P", size)
        header.putpalette(bytes(self._palette.getpalette() or []).ljust(3 * 256, b"\0"))
        self._data = bytearray().join(GifImagePlugin.getheader(header, info={"loop": 0})[0])
        self._shown = np.full(size[::-1], _CLEAR, np.uint8)

    def __len__(self) -> int:
        return len(self._data)

    def add(self, picture: Image.Image, milliseconds: int) -> Work[None]:
        pixels = np.asarray(picture.quantize(palette=self._palette, dither=Image.Dither.NONE))
        yield CHORE
        changed = pixels != self._shown
        left, top, right, bottom = Image.fromarray(changed).getbbox() or (0, 0, 1, 1)
        box = np.s_[top:bottom, left:right]
        patch = Image.fromarray(np.where(changed[box], pixels[box], np.uint8(_CLEAR)))
        self._shown = pixels
        yield CHORE
        timing = {"duration": milliseconds, "transparency": _CLEAR, "disposal": _KEEP}
        self._data += b"".join(GifImagePlugin.getdata(patch, (left, top), **timing))
        yield CHORE

    def contents(self) -> bytes:
        return bytes(self._data + b";")
