"""The shape in a picture, for a maze to fill."""

import numpy as np
from PIL import Image

from ...maze import Mask, MazeError
from .decoding import decode_picture
from .regions import bounds, label

_WORKING_SIDE = 512  # pixels
_CONTRAST = 48  # of 255, in any one colour: less than this is background
_SPECK = 200  # a part that is so many times smaller than the largest is dirt
_LINES = 0.35  # ink that covers less than this share of what it encloses is a line drawing


def read_silhouette(data: bytes) -> Mask:
    """Whatever differs from the colour round the picture's edge. A line drawing is filled in."""
    image = decode_picture(data)
    image.thumbnail((_WORKING_SIDE, _WORKING_SIDE), Image.Resampling.BOX)
    pixels = np.asarray(image.convert("RGB"), np.int16)
    corners = pixels[[0, 0, -1, -1], [0, -1, 0, -1]]
    # A shape that is cut out closely may touch every side, but seldom the corners.
    background = corners[abs(corners[:, None] - corners).sum(axis=(1, 2)).argmin()]
    ink = abs(pixels - background).max(axis=2) >= _CONTRAST
    if not ink.any():
        raise MazeError("the picture shows no shape: use a dark one on a plain, light ground")
    filled = label(np.pad(~ink, 1, constant_values=True))[1:-1, 1:-1] != 1
    shape = filled if ink.sum() < _LINES * filled.sum() else ink
    parts = label(shape, diagonal=True)
    sizes = np.bincount(parts[shape])
    shape = shape & (sizes[parts] * _SPECK >= sizes.max())
    return np.asarray(shape[bounds(shape)])
