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
from .ends import find_ends, has_marked_corner, spots_in
from .freeform import read_freeform
from .lattice import fit_lattice
from .letters import lettered
from .locating import likely_boxes, separate_mazes
from .margins import without_margin
from .rectangular import read_rectangular
from .regions import Box, label, largest, thickness, touches_edge, whole
from .shades import Shades
from .tiled import Border, TiledPicture, border_of
from .view import view_of


def read_picture(data: bytes, light: bool | None, index: int | None) -> ParsedMaze:
    """`light` says whether the walls are the lighter shade, and `index` which of several mazes to
    read. Either is None if the user has not said."""
    if saved := embedded_maze(data):
        return saved
    view = view_of(decode_picture(data))
    box, count = _chosen_maze(view.choices, index)
    tiled, is_sure = _read_tiles([shades.part(box) for shades in view.choices], light)
    check_size(1, *tiled.solid.shape)
    is_light = tiled.shades.is_light
    how = f"{'light' if is_light else 'dark'} is wall, {tiled.how}"
    tiles = (~tiled.solid).astype(np.uint8)[None]
    parsed = ParsedMaze(tiles, how, unmarked=Unmarked.NOWHERE, count=count)
    rows, cols = view.places(tiled.row_edges + box[0].start, tiled.col_edges + box[1].start)
    parsed.picture = PictureFit(data, rows, cols, view.turn, is_light)
    if not is_sure:
        raise WhichShade(tiles, parsed.picture)
    if view.ruled:  # its letters are smaller than the pixel that stands for their cell
        grey = np.asarray(view.image.convert("L"))
        ink = replace(tiled.shades, grey=~grey if is_light else grey).walls()
        tiled.inked = lettered(ink, rows, cols, ~tiled.solid)
    find_ends(parsed, tiled)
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


def _read_tiles(choices: list[Shades], light: bool | None) -> tuple[TiledPicture, bool]:
    """The best reading, and whether it is sure which shade is wall."""
    choices = [
        shades.measured_in(likely_boxes(shades.walls(0.7))[0])  # a toolbar may be darker than walls
        for shades in choices
    ]
    tiled, is_sure = _best_reading([one for one in choices if light in (None, one.is_light)])
    if tiled and tiled.is_steady:
        return without_margin(tiled), is_sure
    if tiled and light is None and not tiled.shades.is_light:
        other = read_rectangular(choices[-1])
        if other and other.is_steady and other.border >= Border.CLOSED:
            return other, False
    cause = f"{NO_MAZE} that can be made out"
    if tiled:
        rows, cols = tiled.solid.shape
        cause = f"the picture has about {rows} × {cols} tiles, but some walls are too faint to tell"
    if light is not None and (other := _best_reading(choices)[0]) and other.is_steady:
        shade = "light" if other.shades.is_light else "dark"
        raise MazeError(f"{cause}; it opens with --legend wall={shade}")
    raise MazeError(f"{cause}; crop it to the maze, or use a larger or sharper copy")


def _best_reading(choices: list[Shades]) -> tuple[TiledPicture | None, bool]:
    first = read_rectangular(choices[0])
    if first and (len(choices) == 1 or (first.border is Border.TWO_GAPS and _is_plausible(first))):
        return first, True
    if readings := [tiled for tiled in (first, *map(read_rectangular, choices[1:])) if tiled]:
        return _likelier_shade(readings, choices[0])
    return read_freeform(_likelier_without_tiles(choices)), True


def _is_plausible(tiled: TiledPicture) -> bool:
    """Whether a way joins its gaps, if it has two, and no mark is in a corner of its wall."""
    return len(set(label(~tiled.solid).take(tiled.gaps))) < 2 and not has_marked_corner(tiled)


def _likelier_without_tiles(choices: list[Shades]) -> Shades:
    """The thinner shade is the wall, unless the other is not much thicker and has the margin."""
    widths = [thickness(shades.walls()) for shades in choices]
    for shades, width in zip(choices, widths, strict=True):
        if width < 2.5 * min(widths) and shades.walls()[[0, -1]].mean() < 0.1:
            return shades
    return choices[widths.index(min(widths))]


def _likelier_shade(readings: list[TiledPicture], dark_walls: Shades) -> tuple[TiledPicture, bool]:
    """The reading to take, and whether that is sure. Walls are dark but for good cause."""
    dark, light = readings[0], readings[-1]
    if not light.shades.is_light:
        return replace(dark, is_steady=dark.is_steady and not _may_be_inside_out(dark)), True
    if dark is not light and dark.border is Border.TWO_GAPS:  # but not plausible
        is_rival = light.border >= (Border.FRAME if has_marked_corner(dark) else Border.TWO_GAPS)
        return (light, False) if is_rival and _is_plausible(light) else (dark, True)
    walls = light.shades.part(light.box).walls()
    ratio = thickness(walls) / max(1, thickness(~walls))
    # Marks are floor either way, so wide ones would make any shade look thin.
    is_rarer = walls.sum() < dark_walls.part(light.box).walls().sum()
    is_thin, is_thick = ratio < 0.7 and is_rarer, ratio > 1.4
    if dark is light:
        if light.border is Border.OPEN and not is_rarer:
            return replace(light, is_steady=False), True
        return light, is_thin or light.border is Border.TWO_GAPS
    is_tiny = min(light.solid.shape) < (5 if light.shades.hues is None else 7)
    is_field = light.solid.mean() > 0.75  # whose few dark blocks can look like gaps
    if is_tiny or is_field or (dark.border > Border.OPEN and has_marked_corner(light)):
        return dark, True
    if dark.border is light.border is Border.OPEN and dark.solid.mean() > 0.6:
        return light, False  # with no outer wall to go by, the commoner shade is likely floor
    otherwise = (light, False) if _may_be_inside_out(dark) else (dark, True)
    if is_thick:
        return otherwise
    if light.border is Border.TWO_GAPS or (is_thin and light.border >= dark.border):
        return light, True
    # A light maze on a dark margin can also be read as a dark maze with a thick outer wall.
    has_rooms = light.border is Border.CLOSED and not light.solid[1::2, 1::2].any()
    if has_rooms and (dark.border < Border.CLOSED or dark.solid.size > light.solid.size):
        return light, dark.border is Border.OPEN
    return otherwise


def _may_be_inside_out(tiled: TiledPicture) -> bool:
    """Whether floor runs all round one wide piece of wall, as a fence does round its passages."""
    if tiled.border is not Border.OPEN:
        return False
    walls = tiled.shades.walls()
    if touches_edge(walls) and border_of(~tiled.solid)[0] is Border.OPEN:
        return False
    solid = tiled.solid.copy()
    solid.put(list(spots_in(tiled).values()), True)  # a mark would cut a passage in two
    is_one_piece = largest(label(solid)).sum() > 0.9 * solid.sum()
    return bool(is_one_piece and walls[tiled.box].mean() > 0.2)
