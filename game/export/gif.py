"""A GIF written a frame at a time, so that its size is known as it grows."""

from collections.abc import Iterable, Sequence

import numpy as np
from PIL import GifImagePlugin, Image

from ..draw.theme import Color, Theme, mix
from ..machine import CHORE, Work

_CLEAR = 255  # the index that lets the frame before show through
_KEEP = 1  # GIF's code for leaving a frame in place under the next


def palette_for(theme: Theme, agents: Iterable[Color]) -> list[Color]:
    """The blends that a race is drawn in. Colours picked frame by frame would flicker."""
    art, panel = theme.art, theme.panel
    blends = [
        (panel, theme.text, 14),
        (panel, theme.muted, 6),
        (theme.raised, theme.text, 6),
        (art.floor, art.wall, 14),
        (panel, theme.gold, 5),
        (panel, theme.route, 5),
        (art.floor, theme.good, 6),
        (art.floor, theme.stairs, 6),
        (art.floor, art.mud, 6),
        (panel, theme.bad, 2),
    ]
    colors = [theme.background, theme.line, art.wall_side, mix(art.floor, art.wall, art.checker)]
    colors += [color for blend in blends for color in _ramp(*blend)]
    hues = set(agents)
    each = (_CLEAR - len(colors)) // len(hues)
    for hue in sorted(hues):
        colors += _ramp(art.floor, hue, each - 5) + _ramp(hue, theme.text, 5)[1:4]
        colors += _ramp(art.wall, hue, 5)[1:3]
    return colors[:_CLEAR]


def _ramp(first: Color, last: Color, count: int) -> list[Color]:
    return [mix(first, last, share) for share in np.linspace(0, 1, count)]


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
