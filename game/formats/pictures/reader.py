"""From a picture to tiles and ends. What fails its own checks is refused."""

import math
from dataclasses import dataclass, field, replace

import numpy as np
from PIL import Image

from ...maze import Cell, Mask, MazeError, check_size
from ...text import plural
from ..ambiguity import WhichShade
from ..grid import NO_MAZE
from ..legends import Unmarked
from ..parsed import ParsedMaze, border, two_gaps
from ..reading import PictureFit
from .decoding import decode_picture
from .embedded import embedded_maze
from .freeform import coarse_grid
from .lattice import Lattice, fit_lattice
from .outline import likely_boxes, slant, within_fence
from .regions import Box, Numbers, bounds, nearest, thickness
from .shades import HUES, RED, Shades, grey_and_hues, with_dark_walls

# How well a reading's border makes sense, from the worst to the best.
_OPEN, _ROUND_A_RING, _CLOSED, _TWO_GAPS = range(4)


@dataclass
class TiledPicture:
    """One way to read a picture."""

    solid: Mask
    row_edges: Numbers
    col_edges: Numbers
    how: str
    gaps: list[Cell] = field(default_factory=list)
    fence: int = _OPEN
    is_steady: bool = True
    """Whether a lighter or darker threshold gives the same tiles."""
    is_coarse: bool = False


def read_picture(data: bytes, light: bool | None, index: int | None = None) -> ParsedMaze:
    """`light` says whether the walls are the lighter shade. It is None if the user has not said."""
    if saved := embedded_maze(data):
        return saved
    choices = _both_ways(decode_picture(data), light)
    turn = slant(next(iter(choices.values())).walls())
    level = {way: shades.turned(turn) for way, shades in choices.items() if turn}
    if found := _on_a_lattice(level):
        choices = level
    else:
        found, turn = _on_a_lattice(choices) or _without_a_lattice(choices), 0.0
    is_light, is_sure = _likelier_shade(found, choices)
    tiled = found[is_light]
    rows, cols = tiled.solid.shape
    check_size(1, rows, cols)
    if not tiled.is_steady:
        raise MazeError(
            f"the picture has about {rows} × {cols} tiles, but some walls are too faint to be "
            "sure of; use a larger or sharper copy"
        )
    how = f"{'light' if is_light else 'dark'} is wall, {tiled.how}"
    parsed = ParsedMaze((~tiled.solid).astype(np.uint8)[None], how, unmarked=Unmarked.NOWHERE)
    parsed.picture = PictureFit(data, tiled.row_edges, tiled.col_edges, turn, is_light)
    if not is_sure:
        raise WhichShade(parsed.tiles, parsed.picture)
    _find_ends(parsed, tiled, choices[is_light])
    return parsed


def _both_ways(image: Image.Image, light: bool | None) -> dict[bool, Shades]:
    """The picture by whether its walls are light."""
    grey, hues = grey_and_hues(image)
    ways = (False, True) if light is None else (light,)
    choices = {way: with_dark_walls(grey, hues, way) for way in ways}
    choices = {way: s for way, s in choices.items() if s.floor > s.wall and s.walls().any()}
    if not choices:
        raise MazeError(f"{NO_MAZE}: the picture is all one shade")
    return choices


def _on_a_lattice(choices: dict[bool, Shades]) -> dict[bool, TiledPicture]:
    found = {}
    for light, shades in choices.items():
        if tiled := _best_lattice(shades):
            found[light] = tiled
            if tiled.fence == _TWO_GAPS and shades.hues is None:
                break
    return found


def _best_lattice(shades: Shades) -> TiledPicture | None:
    """The maze in the first part of the picture that has a proper fence, or else in the whole."""
    walls = shades.walls()
    exact = _pixel_for_pixel(shades, walls)
    if exact and exact.fence == _TWO_GAPS and two_gaps((~exact.solid).view(np.uint8)[None]):
        return exact
    wall, passage = thickness(walls), thickness(~walls)
    if exact and max(wall, passage) < 2 * np.diff(exact.row_edges)[0]:
        return exact
    best = None
    whole = slice(0, walls.shape[0]), slice(0, walls.shape[1])
    main, *wider = likely_boxes(walls, passage)
    fence = within_fence(walls, main)
    is_slight = np.count_nonzero(walls[fence]) > 0.95 * np.count_nonzero(walls[main])
    boxes = [*([fence, main] if is_slight else [main, fence]), *wider, bounds(walls), whole]
    for at, box in enumerate(boxes):
        lattice = None if box in boxes[:at] else fit_lattice(walls[box])
        if lattice is None:
            continue
        tiled = _tiled(shades, lattice, box)
        if box == fence != main and tiled.fence < (_CLOSED if is_slight else _TWO_GAPS):
            continue  # what was cut off may be part of an open maze
        if tiled.fence >= _CLOSED:
            return tiled
        if best is None or best.fence == _OPEN:
            best = tiled
    if best or exact is None:
        return best
    is_fenced = exact.fence != _OPEN and wall < 3 * passage and not shades.is_inverted
    return exact if is_fenced or max(walls.shape) <= 64 or np.diff(exact.row_edges)[0] > 1 else None


def _pixel_for_pixel(shades: Shades, walls: Mask) -> TiledPicture | None:
    """A clean picture at a whole number of pixels a tile, less any margin round a fence."""
    some = shades.grey[:: len(walls) // 300 + 1].astype(np.int16)
    off = np.minimum(abs(some - round(shades.wall)), abs(some - round(shades.floor)))
    if (off > (shades.floor - shades.wall) / 5).mean() > 0.002:
        return None
    for box in (bounds(walls), (slice(0, walls.shape[0]), slice(0, walls.shape[1]))):
        part = walls[box]
        changes = [np.flatnonzero((m[1:] != m[:-1]).any(axis=1)) + 1 for m in (part, part.T)]
        step = math.gcd(*part.shape, *np.concatenate(changes).tolist())
        edges = (np.arange(side.start, side.stop + 1, step) for side in box)
        tiled = _judged(part[::step, ::step], *edges, how=f"{plural(step, 'pixel')} a tile")
        if tiled.fence:
            break
    return tiled


def _tiled(shades: Shades, lattice: Lattice, box: Box) -> TiledPicture:
    darker, usual, lighter, lightest = (
        lattice.tiles(replace(shades, grey=shades.grey[box]).walls(share))
        for share in (0.4, 0.5, 0.62, 0.75)
    )
    # A thin line comes out pale. So it counts if it shows at two thresholds, and not at just one.
    if np.array_equal(lighter, lightest):
        solid, is_steady = lighter, (usual != lighter).mean() < 0.1
    else:
        is_same = np.array_equal(darker, usual) and np.array_equal(usual, lighter)
        solid, is_steady = usual, is_same and (lighter != lightest).mean() > 0.05
    what = "tile" if lattice.rows.is_line is None else "room"
    how = f"{plural(round(lattice.cols.pitch), 'pixel')} a {what}"
    rows, cols = lattice.rows.edges + box[0].start, lattice.cols.edges + box[1].start
    return replace(_judged(solid, rows, cols, how=how), is_steady=bool(is_steady))


def _judged(solid: Mask, *edges: Numbers, how: str) -> TiledPicture:
    """The reading, with the gaps in its border and how much sense that border makes."""
    tiled = TiledPicture(solid, edges[0], edges[1], how)
    rows, cols = solid.shape
    if min(rows, cols) < 3:
        return tiled
    down, across = np.arange(rows - 1) * cols, np.arange(cols - 1)
    last = solid.size - 1
    clockwise = np.concatenate([across, down + cols - 1, last - across, last - cols + 1 - down])
    is_wall = solid.take(clockwise)
    if is_wall.mean() < 0.7:
        return tiled
    clockwise = np.roll(clockwise, -int(is_wall.argmax()))
    places = np.flatnonzero(~solid.take(clockwise))
    gaps = np.split(places, np.flatnonzero(np.diff(places) > 1) + 1) if len(places) else []
    if len(gaps) > 2:  # a missing corner is then no way in
        corners = (0, cols - 1, last - cols + 1, last)
        gaps = [gap for gap in gaps if not np.isin(clockwise[gap], corners).any()]
        if len(gaps) != 2:
            return tiled
    if max(map(len, gaps), default=0) > max(3, min(rows, cols) // 4):
        return tiled
    tiled.gaps = sorted(int(clockwise[gap[len(gap) // 2]]) for gap in gaps)
    inner = solid[1:-1, 1:-1]
    is_ring = np.count_nonzero(inner.take(border((1, *inner.shape)))) <= 2
    tiled.fence = _TWO_GAPS if len(gaps) == 2 else _ROUND_A_RING if is_ring else _CLOSED
    return tiled


def _without_a_lattice(choices: dict[bool, Shades]) -> dict[bool, TiledPicture]:
    """A coarse grid, with the thinner shade for walls."""
    light = min(choices, key=lambda way: thickness(choices[way].walls()))
    walls, fainter = choices[light].walls(0.6), choices[light].walls(0.7)
    passage = thickness(~walls)
    box, *wider = likely_boxes(walls, passage)
    for outer in wider:  # the rings of a round maze lie close together, unlike a frame
        if all(a.start - b.start < 3 * passage for a, b in zip(box, outer, strict=True)):
            box = outer
    grid, again = coarse_grid(walls[box], passage), coarse_grid(fainter[box], passage)
    if grid is None or again is None or len(grid.gaps) != len(again.gaps):
        raise MazeError(
            f"{NO_MAZE} that can be made out; crop the picture to the maze, or use a sharper copy"
        )
    rows, cols = (
        side.start + grid.step * np.arange(count + 1)
        for side, count in zip(box, grid.solid.shape, strict=True)
    )
    how = f"on a coarse grid of {plural(grid.step, 'pixel')} a tile"
    return {light: TiledPicture(grid.solid, rows, cols, how, grid.gaps, is_coarse=True)}


def _likelier_shade(
    found: dict[bool, TiledPicture], choices: dict[bool, Shades]
) -> tuple[bool, bool]:
    """Whether the walls are light, and whether that is sure. They are dark but for good cause."""
    if len(choices) == 1 or True not in found or found[True].is_coarse:
        return next(iter(found)), True
    light, dark = found[True], found.get(False)
    walls = choices[True].walls()
    ratio = thickness(walls) / max(1, thickness(~walls))
    if dark is None:
        return True, ratio < 0.7 or light.fence == _TWO_GAPS
    is_tiny = min(light.solid.shape) < (5 if choices[True].hues is None else 7)
    if ratio > 1.4 or dark.fence == _TWO_GAPS or is_tiny:
        return False, True
    if ratio < 0.7 and light.fence >= dark.fence:
        return True, True
    has_rooms = light.fence == _CLOSED and not light.solid[1::2, 1::2].any()
    is_margin = dark.fence < _CLOSED or dark.solid.size > light.solid.size
    if light.fence == _TWO_GAPS or (has_rooms and is_margin):
        return True, light.fence == _TWO_GAPS or dark.fence == _OPEN
    return False, True


def _find_ends(parsed: ParsedMaze, tiled: TiledPicture, shades: Shades) -> None:
    """Two coloured spots, or else two gaps. What can't be seen is left to be asked."""
    spots = _spots(tiled, shades)
    ends = list(spots.values())
    if len(set(ends)) == len(ends) == 2:
        parsed.start, parsed.goals, parsed.where = ends[0], ends[1:], " (the coloured marks)"
        return
    if len(tiled.gaps) == 2:
        parsed.gaps = tiled.gaps
        parsed.unmarked = Unmarked.GAPS
        return
    rows, cols = tiled.solid.shape
    cause = f"the picture, of {rows} × {cols} tiles, shows"
    if len(tiled.gaps) == 1:
        parsed.start, parsed.goal_doubt = tiled.gaps[0], f"{cause} one way in and no goal"
        middle = nearest(~tiled.solid, rows // 2, cols // 2) if tiled.is_coarse else None
        parsed.likely_goal = next(iter(ends), middle)
    else:
        parsed.start_doubt = parsed.goal_doubt = f"{cause} neither two gaps nor two coloured marks"
        parsed.likely_start = next((spots[hue] for hue in spots if hue != RED), None)
        parsed.likely_goal = spots.get(RED)


def _spots(tiled: TiledPicture, shades: Shades) -> dict[int, Cell]:
    """For each hue that makes one small spot in the maze, the floor tile under it."""
    if shades.hues is None:
        return {}
    rows, cols = tiled.row_edges, tiled.col_edges
    hues = shades.hues[rows[0] : rows[-1], cols[0] : cols[-1]]
    passage = max(thickness(~shades.walls()), int(np.diff(cols).max()))
    spots = {}
    for hue in HUES:
        where = hues == hue
        if not max(1, (passage / 6) ** 2) <= np.count_nonzero(where) <= (4 * passage) ** 2:
            continue
        low, middle, high = np.quantile(np.argwhere(where), [0.03, 0.5, 0.97], axis=0)
        if (high - low).max() <= 3 * passage:
            row = int(np.searchsorted(rows, rows[0] + middle[0], "right")) - 1
            col = int(np.searchsorted(cols, cols[0] + middle[1], "right")) - 1
            spots[hue] = nearest(~tiled.solid, row, col)
    return spots
