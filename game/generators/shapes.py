"""The outlines that a maze can fill, each as a mask of rooms.

Only addition, multiplication and division are used, which round alike on every machine.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ..maze import Mask, MazeError
from ..text import listed, printable
from .lettering import least_rooms, lettered, spelled

TEXT = "text:"
FINEST = 256
"""A mask has at most this many cells a side. In a larger maze each stands for several rooms."""

_FEWEST_ROOMS = 3  # for the start, the goal and stairs
_Axis = NDArray[np.float64]


@dataclass(frozen=True)
class Silhouette:
    """The shape in a user's picture."""

    rows: int
    cols: int
    pixels: bytes = field(repr=False)
    """1 inside the shape and 0 outside, row by row."""

    def __str__(self) -> str:
        return "picture"


Outline = str | Silhouette
"""A key of `SHAPES`, `text:WORD` or a picture. The empty string is the whole rectangle."""


def _heart(x: _Axis, y: _Axis) -> Mask:
    """Two discs, and the triangle of their tangents."""
    across, down = abs(x) - 0.47, y + 0.45
    lobes = across * across + down * down <= 0.3
    return lobes | (y > -0.3) & (abs(x) * 1.2 + y <= 1.03) & (abs(x) <= 0.88)


def _star(x: _Axis, y: _Axis) -> Mask:
    """The right half's corners, and the even-odd rule. It is stout, to leave room in its arms."""
    corners = [(0, -1.08), (0.33, -0.39), (1.08, -0.28), (0.54, 0.25), (0.68, 1.04), (0, 0.66)]
    inside = np.zeros((y.size, x.size), np.bool_)
    for (x1, y1), (x2, y2) in pairwise(corners):
        inside ^= ((y < y1) != (y < y2)) & (abs(x) < x1 + (y - y1) * (x2 - x1) / (y2 - y1))
    return inside


SHAPES: dict[str, Callable[[_Axis, _Axis], Mask]] = {
    "circle": lambda x, y: x * x + y * y <= 1,
    "heart": _heart,
    "star": _star,
    "diamond": lambda x, y: abs(x) + abs(y) <= 1.001,
}
"""Whether a point is inside. Both axes run from -1 to 1, and y runs down."""


def is_named(outline: str) -> bool:
    """Whether it is one of ours, as opposed to a picture's path."""
    return outline.lower() in ("", *SHAPES) or outline.lower().startswith(TEXT)


def tidied(outline: Outline) -> Outline:
    """The one spelling of an outline."""
    if isinstance(outline, Silhouette):
        return outline
    if not is_named(outline):
        choices = listed([*SHAPES, f"{TEXT}WORD"])
        raise MazeError(f"{printable(outline[:40])!r} is no outline: there are {choices}")
    is_text = outline.lower().startswith(TEXT)
    return TEXT + spelled(outline[len(TEXT) :]) if is_text else outline.lower()


def word_of(outline: Outline) -> str:
    """Nothing, if the outline is no text."""
    return outline[len(TEXT) :] if isinstance(outline, str) and outline.startswith(TEXT) else ""


def least_size(outline: Outline) -> tuple[int, int]:
    """The rows and columns of tiles that a word needs. Any other outline has no such size."""
    if word := word_of(outline):
        rows, cols = least_rooms(word)
        return 2 * rows + 1, 2 * cols + 1
    return 0, 0


def check_fits(outline: Outline, rows: int, cols: int) -> None:
    """Refuse a size, in tiles, at which the outline is lost."""
    least_rows, least_cols = least_size(outline)
    if rows < least_rows or cols < least_cols:
        raise MazeError(
            f"{rows} × {cols} is too small for the outline {outline}: "
            f"it needs at least {least_rows} × {least_cols}"
        )
    if drawn(outline, (rows - 1) // 2, (cols - 1) // 2)[0].sum() < _FEWEST_ROOMS:
        raise MazeError(f"{rows} × {cols} is too small for the outline {outline}")


@lru_cache(maxsize=4)
def drawn(outline: Outline, rows: int, cols: int) -> tuple[Mask, int]:
    """The outline, as large as fits in so many rooms, and the rooms a side that a cell stands for.

    It keeps its proportions, and its parts may lie apart.
    """
    # The room that it could not use is left out first, or a long strip would make it coarse.
    if word := word_of(outline):
        rows, cols = min(rows, 2 * cols // len(word)), min(cols, (rows + 1) * len(word))
    else:
        tall, wide = (outline.rows, outline.cols) if isinstance(outline, Silhouette) else (1, 1)
        rows, cols = min(rows, -(-cols * tall // wide)), min(cols, -(-rows * wide // tall))
    scale = -(-max(rows, cols) // FINEST)
    rows, cols = max(1, rows // scale), max(1, cols // scale)
    if isinstance(outline, Silhouette):
        return _resampled(outline, rows, cols), scale
    if word:
        return lettered(word, rows, cols), scale
    axis = np.arange(1 - rows, rows, 2) / rows
    return SHAPES[outline](axis[None, :], axis[:, None]), scale


def _resampled(picture: Silhouette, rows: int, cols: int) -> Mask:
    """A cell is inside if a good part of it is, so that thin limbs survive."""
    pixels = np.frombuffer(picture.pixels, np.uint8).reshape(picture.rows, picture.cols)
    fine = pixels[np.arange(1, 8 * rows, 2) * picture.rows // (8 * rows)]
    fine = fine[:, np.arange(1, 8 * cols, 2) * picture.cols // (8 * cols)]
    return np.asarray(fine.reshape(rows, 4, cols, 4).sum(axis=(1, 3), dtype=np.uint8) >= 6)
