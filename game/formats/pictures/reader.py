"""From a picture to tiles and ends. What fails its own checks is refused."""

from dataclasses import replace

import numpy as np

from ...maze import MazeError, check_size
from ..ambiguity import WhichMaze, WhichShade
from ..grid import NO_MAZE
from ..legends import Unmarked
from ..parsed import ParsedMaze, chosen_index
from ..reading import PictureFit
from .decoding import decode_picture
from .embedded import embedded_maze
from .ends import find_ends, lettered
from .exported import read_export
from .freeform import read_freeform
from .lattice import fit_lattice
from .locating import likely_boxes, separate_mazes
from .margins import without_margin
from .rectangular import read_rectangular
from .regions import Box, label, whole
from .shades import Shades
from .tiled import Border, TiledPicture, border_of
from .view import view_of
from .wall_shade import Choice, is_surely_wall, likelier_reading, likelier_without_tiles


def read_picture(data: bytes, light: bool | None, index: int | None) -> ParsedMaze:
    """`light` says whether the walls are the lighter shade, and `index` which of several mazes to
    read. Either is None if the user has not said."""
    if saved := embedded_maze(data):
        return saved
    image = decode_picture(data)
    if copy := read_export(image, data):
        return copy
    view = view_of(image)
    box, count = _chosen_maze(view.choices, index)
    tiled, is_sure = _read_tiles([shades.part(box) for shades in view.choices], light)
    check_size(1, *tiled.solid.shape)
    is_light = tiled.shades.is_light
    rows, cols = view.places(tiled.row_edges + box[0].start, tiled.col_edges + box[1].start)
    how = f"{'light' if is_light else 'dark'} is wall, {tiled.how}"
    if tiled.border is Border.OPEN and not tiled.is_coarse and view.hides_edge(rows, cols):
        how += " (the window's edge doesn't show, so blank rows may be lost or gained)"
    tiles = (~tiled.solid).astype(np.uint8)[None]
    parsed = ParsedMaze(tiles, how, unmarked=Unmarked.NOWHERE, count=count)
    parsed.picture = PictureFit(data, rows, cols, view.turn, is_light)
    if not is_sure:
        raise WhichShade(tiles, parsed.picture)
    ink, edges = tiled.shades, (tiled.row_edges, tiled.col_edges)
    if view.ruled:  # its letters are smaller than the pixel that stands for their cell
        grey = np.asarray(view.image.convert("L"))
        ink, edges = replace(ink, grey=~grey if is_light else grey), (rows, cols)
    find_ends(parsed, tiled, [] if tiled.is_coarse else lettered(ink.walls(), *edges, ~tiled.solid))
    return parsed


def _chosen_maze(choices: list[Shades], index: int | None) -> tuple[Box, int]:
    """The part of the picture to read, and how many mazes the picture holds."""

    def found(boxes: list[Box]) -> tuple[int, int]:  # with the wrong shade, outer walls are missed
        return len(boxes), sum(choices[0].grey[box].size for box in boxes)

    masks = (shades.walls(threshold) for shades in choices for threshold in (0.4, 0.75))
    boxes = max((separate_mazes(walls) for walls in masks), key=found)
    if len(boxes) < 2 or (len(boxes) == 2 and _are_halves(choices, *boxes)):
        return whole(choices[0].grey), 1
    if index is None:
        raise WhichMaze(
            f"there are {len(boxes)} mazes",
            "pick one, counting along each row from the top left, as in --index 1",
            len(boxes),
        )
    return boxes[chosen_index([1] * len(boxes), index, sure=True)], len(boxes)


def _are_halves(choices: list[Shades], first: Box, second: Box) -> bool:
    """Whether these are one maze after all, which a straight way from gap to gap cuts in two."""
    rows, cols = (
        slice(min(a.start, b.start), max(a.stop, b.stop))
        for a, b in zip(first, second, strict=True)
    )
    for shades in choices:
        lattice = fit_lattice(walls := shades.part((rows, cols)).walls()[1:-1, 1:-1])
        if lattice and border_of(solid := lattice.tiles(walls))[0] is Border.TWO_GAPS:
            return bool(label(~solid).max() == 1)
    return False


def _read_tiles(choices: list[Shades], light: bool | None) -> Choice:
    choices = [
        shades.measured_in(likely_boxes(shades.walls(0.7))[0])  # a toolbar may be darker than walls
        for shades in choices
    ]
    tiled, is_sure = _best_reading(choices, light)
    if tiled and tiled.is_steady:
        return without_margin(tiled), is_sure
    cause = f"{NO_MAZE} that can be made out"
    if tiled:
        rows, cols = tiled.solid.shape
        cause = f"the picture has about {rows} × {cols} tiles, but some walls are too faint to tell"
    if light is not None and (other := _best_reading(choices, None)[0]) and other.is_steady:
        shade = "light" if other.shades.is_light else "dark"
        raise MazeError(f"{cause}; it opens with --legend wall={shade}")
    raise MazeError(f"{cause}; crop it to the maze, or use a larger or sharper copy")


def _best_reading(choices: list[Shades], is_light: bool | None) -> tuple[TiledPicture | None, bool]:
    if is_light is not None:
        return read_rectangular(choices[is_light]) or read_freeform(choices[is_light]), True
    dark = read_rectangular(choices[0])
    if dark and is_surely_wall(dark):
        return dark, True
    light = read_rectangular(choices[1])
    if not (choice := likelier_reading(dark, light, choices[0])):
        return read_freeform(likelier_without_tiles(choices)), True
    is_fenced = light and light.is_steady and light.border >= Border.CLOSED
    return (light, False) if is_fenced and not choice[0].is_steady else choice
