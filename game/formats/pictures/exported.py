"""A copy of a picture that Mazerace drew, which has lost its `embedded` maze.

Its walls are narrower than their tiles, its start is a dot in a ring, and its goal is a flag.
"""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice, permutations, product

import numpy as np
from PIL import Image

from ...maze import Cell, Mask, count_beside
from ...text import plural
from ..parsed import ParsedMaze
from ..reading import PictureFit
from .cuts import Counts
from .locating import likely_boxes, separate_mazes, without_overhang
from .regions import grown
from .squares import SAMPLES, Squares, main_colours, square_grids, unlike

Symbol = Callable[[Counts, Counts], Counts]

_MOST_SIDE = 1500  # pixels; a larger picture is reduced
_INK = 20  # of 255, by which a frame differs from the floor, and the page doesn't
_DARK_FLOOR, _LIGHT_FLOOR, _WALL = 45, 220, 170  # of 255: limits that every look keeps to
_ROUTE = 0.2  # of a tile, from its middle to the side of a route
_SIZES = 1, 1.15, 1.35, 1.6, 2  # of a symbol, which outgrows a small tile
_MOST_ERROR = 0.05
_MIDDLE = np.s_[SAMPLES // 2 - 1 : SAMPLES // 2 + 1]


def read_export(image: Image.Image, data: bytes) -> ParsedMaze | None:
    """None unless it shows both symbols, walls and floor, perhaps a route, and nothing else."""
    shrink = 1 + max(image.size) // _MOST_SIDE
    for floor, wall in permutations(main_colours(image), 2):
        if not (max(floor) < _DARK_FLOOR or min(floor) > _LIGHT_FLOOR) or max(wall) > _WALL:
            continue
        small = image.reduce(shrink).convert("RGB")
        ink = unlike(small, floor)
        walls = unlike(small, wall) < 0.35 * abs(np.subtract(wall, floor)).max()  # no grey route
        frames = [ink > _INK]
        if max(floor) < _DARK_FLOOR:  # a dark frame is faint, and the page is as much darker
            frames.append(np.asarray(small)[..., 2] > floor[2] + _INK // 2)
        for squares in (grid for frame in frames for grid in _grids(walls, frame)):
            if parsed := _read_tiles(squares, walls, ink):
                if sum(len(walls[box]) > 2 * squares.side for box in separate_mazes(walls)) > 1:
                    return None
                parsed.picture = PictureFit(data, *squares.edges(shrink), 0, sum(wall) > sum(floor))
                return parsed
    return None


def _grids(walls: Mask, ink: Mask) -> Iterator[Squares]:
    """Within an outer wall, or the frame that stands for one."""
    for box in (without_overhang(ink, box) for box in likely_boxes(ink)):
        if min(np.rot90(ink[box], turns)[:4].any(axis=0).mean() for turns in range(4)) < 0.6:
            continue
        for squares in islice(square_grids(walls[box], least_filled=0.1), 3):
            yield Squares(squares.rows + box[0].start, squares.cols + box[1].start)
            counts = np.divide(walls[box].shape, squares.side)
            if abs(counts - counts.round()).max() < 0.2:  # a frame is more exact than a few walls
                sides = zip(box, counts.round().astype(int), strict=True)
                rows, cols = (np.linspace(it.start, it.stop, count + 1) for it, count in sides)
                yield Squares(rows, cols)


def _read_tiles(squares: Squares, wall_mask: Mask, distance: np.ndarray) -> ParsedMaze | None:
    ink = squares.samples(Image.fromarray(distance))[..., 0].astype(np.float32)
    ink /= max(1, ink.max())
    if (goal := _find(_flag, ink)) is None or (start := _find(_ringed_dot, ink)) is None:
        return None
    walls = squares.samples(Image.fromarray(wall_mask).convert("L"))[..., 0] > 127
    is_end = np.zeros(ink.shape[:2], bool)
    is_end.put([start, goal], True)
    solid = (walls[..., _MIDDLE, _MIDDLE].mean(axis=(2, 3)) >= 0.5) & ~is_end
    if (solid & (((ink > 0.25) & ~walls).mean(axis=(2, 3)) > 0.4)).any():  # mud with dark specks
        return None
    at = divmod(start, ink.shape[1])
    if not _stands_in_a_ring(ink[at], walls[at]) or not _is_plain(ink, solid, is_end):
        return None
    how = f"as Mazerace draws it, {plural(round(squares.side), 'pixel')} a tile"
    return ParsedMaze((~solid).astype(np.uint8)[None], how, start, [goal])


def _ringed_dot(x: Counts, y: Counts) -> Counts:
    """How much ink it has, so many tiles from its middle."""
    radius = np.hypot(x, y)
    return np.where(radius < 0.2, 1, 0.45 * (abs(radius - 0.32) < 0.03))


def _flag(x: Counts, y: Counts) -> Counts:
    is_pole = (abs(x + 0.18) < 0.04) & (abs(y + 0.02) < 0.45)
    is_cloth = (abs(x - 0.1) < 0.28) & (abs(y + 0.2 - x / 6) < 0.2)
    return np.where(is_pole | is_cloth, 1, 0.4 * (np.hypot((x + 0.16) / 3, y - 0.41) < 0.065))


@cache
def _forms(symbol: Symbol) -> tuple[Counts, Counts]:
    """The samples of each way that it may look, and their weights, which are 0 on a route."""
    fine, forms = (np.arange(4 * SAMPLES) + 0.5) / (4 * SAMPLES) - 0.5, []
    for size, drop in product(_SIZES, (0, 0.07)):  # a wall's top may be above its tile's middle
        x, y = np.meshgrid(fine, fine - drop)
        ink = symbol(x / size, y / size)
        for along, across in (x, y), (-x, y), (y, x), (-y, x):
            forms.append([ink, (ink == 1) | (abs(across) > _ROUTE) | (along < -_ROUTE)])
    coarse = np.reshape(forms, (-1, 2, SAMPLES, 4, SAMPLES, 4)).mean(axis=(3, 5))
    shapes, clear = coarse.reshape(len(forms), 2, -1).astype(np.float32).transpose(1, 2, 0)
    return shapes, (clear > 0.8) / (clear > 0.8).sum(axis=0, dtype=np.float32)


def _find(symbol: Symbol, ink: Counts) -> Cell | None:
    """The one tile that shows it, by the mean square of the differences."""
    tiles, (shapes, weights) = ink.reshape(-1, SAMPLES**2), _forms(symbol)
    errors = tiles**2 @ weights - 2 * tiles @ (shapes * weights) + (shapes**2 * weights).sum(axis=0)
    least = errors.min(axis=1)
    best, second = np.partition(least, 1)[:2]
    return int(least.argmin()) if best < _MOST_ERROR and second > 1.3 * best else None


def _stands_in_a_ring(ink: Counts, walls: Mask) -> bool:
    """The end of a wall is much like a dot, but has an arm on one side and no ring."""
    like_dot = walls & (ink > 0.85 * ink[_MIDDLE, _MIDDLE].mean())
    has_arm = any(np.rot90(like_dot, turns)[:3, _MIDDLE].all(axis=0).any() for turns in range(4))
    return not has_arm and all(np.rot90(ink, turns)[1:4, 1:4].max() > 0.08 for turns in range(4))


def _is_plain(ink: Counts, solid: Mask, is_end: Mask) -> bool:
    """Whether it has walls, which join their neighbours, and bare floor but for one route."""
    is_inked = (ink[..., _MIDDLE, _MIDDLE].mean(axis=(2, 3)) > 0.25) | is_end
    is_tinted = ink[..., 1::7, 1::7].min(axis=(2, 3)) > 0.1  # in its corners, as by mud
    is_piece = is_inked & (count_beside(is_inked & ~solid) < 2)
    is_bare = ~solid & ~is_inked & ~grown(is_end, 1)
    ways = (ink, solid, is_bare), (ink.transpose(1, 0, 3, 2), solid.T, is_bare.T)
    for tiles, walls, bare in ways:
        is_joined = tiles[:-1, :, -1, _MIDDLE].max(axis=2) > 0.25
        if np.where(is_joined, bare[:-1] & bare[1:], walls[:-1] & walls[1:]).any():
            return False
    return bool(solid.any()) and not (~solid & ~is_end & (is_tinted | is_piece)).any()
