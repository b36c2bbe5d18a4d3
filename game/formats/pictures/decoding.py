"""From a file's bytes to a picture in grey or RGB, the right way up."""

import io
import warnings

import numpy as np
from PIL import Image, ImageOps

from ...maze import MAX_CELLS, MazeError
from ..grid import NO_MAZE

MAX_PIXELS = 4 * MAX_CELLS  # the largest maze at two pixels a tile
_TOO_LARGE = f"the picture is past the limit of {MAX_CELLS:,} cells, or {MAX_PIXELS:,} pixels"
_FORMATS = ("PNG", "GIF", "BMP", "JPEG", "PPM", "WEBP", "TIFF")
_FAULTS = (OSError, ValueError, SyntaxError, EOFError)


def decode_picture(data: bytes) -> Image.Image:
    with warnings.catch_warnings(action="ignore"):  # Pillow's own limit is higher than ours
        image = _open(data)
        try:
            image.load()
            ImageOps.exif_transpose(image, in_place=True)
            return _on_white(_in_eight_bits(image))
        except _FAULTS as error:
            raise MazeError(f"the picture is damaged: {error}; save or download it again") from None


def _open(data: bytes) -> Image.Image:
    """The picture with only its header read."""
    try:
        image = Image.open(io.BytesIO(data), formats=_FORMATS)
    except Image.DecompressionBombError:
        raise MazeError(_TOO_LARGE) from None
    except _FAULTS:
        raise MazeError(
            f"{NO_MAZE}: it is neither UTF-8 text nor a picture that opens; "
            "save text as UTF-8, and a picture as PNG"
        ) from None
    if image.width * image.height > MAX_PIXELS:
        raise MazeError(_TOO_LARGE)
    return image


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """Pillow would cut deeper greys off at 255, rather than scale them."""
    if not image.mode.startswith(("I", "F")):
        return image
    deep = np.nan_to_num(np.asarray(image, np.float32))
    is_masked = "transparency" in image.info
    low, high = (0, 65535) if is_masked else (float(deep.min()), float(deep.max()))
    grey = Image.fromarray(((deep - low) * (255 / (high - low or 1))).astype(np.uint8))
    if is_masked:
        grey.putalpha(Image.fromarray(deep != image.info["transparency"]).convert("L"))
    return grey


def _on_white(image: Image.Image) -> Image.Image:
    """What is transparent becomes white, unless the walls are: then it becomes black."""
    if not image.has_transparency_data:
        mode = "L" if image.mode in ("1", "L") else "RGB"
        return image if image.mode == mode else image.convert(mode)
    image = image.convert("RGBA")
    for colour in ("white", "black"):
        flat = Image.new("RGB", image.size, colour)
        flat.paste(image, mask=image)
        if np.asarray(flat.convert("L")).min() < 200:
            break
    return flat
