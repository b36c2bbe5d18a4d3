"""Pictures of mazes: dark is wall, and a tile is a whole number of pixels."""

import io
import math
import warnings

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ..maze import MAX_CELLS, Mask, MazeError, Tiles, check_size
from ..text import plural
from .grid import NO_MAZE
from .parsed import ParsedMaze, two_gaps

MAX_PIXELS = 4 * MAX_CELLS  # the largest maze at two pixels a tile
_FORMATS = ("PNG", "GIF", "BMP", "JPEG", "PPM", "WEBP")
_STRIP = 1 << 20  # pixels converted at a time
_VIVID = 100  # of 255, between a colour's strongest and weakest channel

Edges = NDArray[np.intp]


def read_picture(data: bytes) -> ParsedMaze:
    image = _open(data)
    try:
        light = _light_pixels(image)
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        check_size(1, image.height, image.width)
        raise MazeError(f"the picture is damaged: {error}") from None
    finally:
        image.close()
    if light.all() or not light.any():
        check_size(1, *light.shape)
        raise MazeError(f"{NO_MAZE}: the picture is all one shade")
    scale = math.gcd(*light.shape, *map(int, np.concatenate(_edges(light))))
    plain = light[::scale, ::scale]
    check_size(1, *plain.shape)
    parsed = ParsedMaze(_tiles(plain), f"dark is wall, {plural(scale, 'pixel')} a tile")
    return parsed if two_gaps(parsed.tiles) else _as_printed(light) or parsed


def _open(data: bytes) -> Image.Image:
    """The picture with only its header read."""
    too_large = MazeError(
        f"the picture is past the limit of {MAX_CELLS:,} cells, or {MAX_PIXELS:,} pixels"
    )
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Pillow's own limit is higher than ours
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise MazeError(f"{NO_MAZE}: it is neither text nor a picture that opens") from None
    if image.width * image.height > MAX_PIXELS:
        raise too_large
    return image


def _light_pixels(image: Image.Image) -> Mask:
    """Where the floor is. Transparent is light, and so is a coloured mark among black walls."""
    if image.mode in ("1", "L", "I", "I;16", "F") and not image.has_transparency_data:
        grey = np.asarray(image)
        return grey if grey.dtype == bool else grey > (float(grey.min()) + float(grey.max())) / 2
    grey = np.empty((image.height, image.width), np.uint8)
    vivid = np.zeros(grey.shape, bool)
    step = _STRIP // image.width + 1
    for top in range(0, image.height, step):
        strip = image.crop((0, top, image.width, min(top + step, image.height))).convert("RGBA")
        strip = Image.alpha_composite(Image.new("RGBA", strip.size, "white"), strip)
        grey[top : top + step] = np.asarray(strip.convert("L"))
        red, green, blue, _ = map(np.asarray, strip.split())
        strongest = np.maximum(np.maximum(red, green), blue)
        vivid[top : top + step] = strongest - np.minimum(np.minimum(red, green), blue) > _VIVID
    light: Mask = grey > (int(grey.min()) + int(grey.max())) // 2
    marks = vivid & ~light
    return light | marks if 2 * np.count_nonzero(marks) < np.count_nonzero(~light) else light


def _edges(light: Mask) -> tuple[Edges, Edges]:
    """The rows, and the columns, that differ from the one before."""
    rows = (light[1:] != light[:-1]).any(axis=1)
    cols = (light[:, 1:] != light[:, :-1]).any(axis=0)
    return np.flatnonzero(rows) + 1, np.flatnonzero(cols) + 1


def _as_printed(light: Mask) -> ParsedMaze | None:
    """The maze in a picture with a margin or with thin walls, if that makes two gaps appear."""
    rows, cols = (np.flatnonzero(~light.all(axis=axis)) for axis in (1, 0))
    light = light[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1]
    edges = np.unique(np.concatenate([*_edges(light), light.shape]))
    if len(edges) < 2:
        return None
    wall, pitch = int(edges[0]), int(edges[1])
    if np.isin(edges % pitch, (0, wall)).all() and all(n % pitch == wall for n in light.shape):
        firsts = [np.union1d(range(0, n, pitch), range(wall, n, pitch)) for n in light.shape]
        tiles = _tiles(light[np.ix_(*firsts)])
    else:
        wall = math.gcd(*map(int, edges))
        tiles = _tiles(light[::wall, ::wall])
    return (
        ParsedMaze(tiles, f"dark is wall, {plural(wall, 'pixel')} thick")
        if two_gaps(tiles)
        else None
    )


def _tiles(light: Mask) -> Tiles:
    return light.astype(np.uint8)[None]  # Tile.WALL is 0 and Tile.FLOOR is 1
