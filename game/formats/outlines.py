"""From what `--outline` says to an outline. Only here can it name a file: a code never does."""

import os
from pathlib import Path

from ..generators.shapes import SHAPES, TEXT, Outline, Silhouette, is_named
from ..maze import MazeError
from ..text import printable
from .loading import fetch


def find_outline(name: str | os.PathLike[str]) -> Outline:
    if isinstance(name, str) and is_named(name):
        return name
    if not os.path.isfile(name):  # noqa: PTH113 (Path's raises on a name that is too long)
        choices = f"{', '.join(SHAPES)}, {TEXT}WORD, or the path of a picture"
        raise MazeError(printable(f"{name} is no outline and no file: choose {choices}"))
    from .pictures.silhouette import read_silhouette  # only now, since it loads Pillow

    try:
        mask = read_silhouette(fetch(str(Path(name).absolute()))[0])
    except OSError as error:
        raise MazeError(printable(f"{name}: it can't be read: {error.strerror}")) from None
    except MazeError as error:
        is_other = "nor a picture" in str(error)
        cause = "an outline has to be a PNG, JPEG, GIF, BMP or WebP picture" if is_other else error
        raise MazeError(printable(f"{name}: {cause}")) from None
    return Silhouette(len(mask), mask.shape[1], mask.tobytes())
