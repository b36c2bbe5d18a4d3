"""The start and the goal in a picture: two coloured spots, or else two gaps, or letters."""

import numpy as np

from ...maze import Cell, Mask
from ..legends import Unmarked
from ..parsed import ParsedMaze
from .cuts import AxisCuts
from .lattice import core_shares
from .regions import Numbers, bounds, grown, label, nearest, thickness, touches_edge
from .shades import BLUE, GREEN, HUES, ORANGE, RED, TURQUOISE
from .tiled import TiledPicture

_FEW_SPOTS = 8
_LEAST_TILE = 6  # pixels, to hold a letter
_SEARCH_PAIR = ORANGE, TURQUOISE  # of a much copied A* program, whose other colours are its search
_USUAL_PAIRS = _SEARCH_PAIR, (GREEN, RED), (BLUE, RED), (TURQUOISE, RED), (GREEN, BLUE)
_LETTERS = "", ", but a letter may mark an end", ", but two letters, as S and E, may mark the ends"


def find_ends(parsed: ParsedMaze, tiled: TiledPicture, inked: list[Cell]) -> None:
    """Fill them in. Of those that can't be seen, fill in what to ask and what to offer."""
    spots = spots_in(tiled)
    pair = next((pair for pair in _USUAL_PAIRS if set(pair) <= set(spots)), tuple(spots))
    marks = [spots[hue] for hue in pair]
    rows, cols = tiled.solid.shape
    cause = f"the picture, of {rows} × {cols} tiles, shows"
    if len(set(marks)) == len(marks) == 2 and (len(spots) == 2 or len(tiled.gaps) != 2):
        if doubt := _doubt_marks(tiled, spots, pair):
            parsed.start_doubt = parsed.goal_doubt = f"{cause} {doubt}"
            parsed.likely_start, parsed.likely_goal = marks
        else:
            parsed.start, parsed.goals, parsed.where = marks[0], marks[1:], " (the coloured marks)"
        return
    if len(tiled.gaps) == 2:
        parsed.gaps = inked if sorted(inked) == tiled.gaps else tiled.gaps
        parsed.unmarked = Unmarked.GAPS
        return
    goal = spots.get(GREEN if [*spots] == [GREEN] and inked else RED)  # as Mazerace's flag is
    marks = sorted(dict.fromkeys([*marks, *inked]), key=lambda cell: cell == goal)
    letters = _LETTERS[len(inked)]
    if len(tiled.gaps) == 1:
        parsed.start, parsed.goal_doubt = tiled.gaps[0], f"{cause} one way in and no goal{letters}"
        middle = nearest(~tiled.solid, rows // 2, cols // 2) if tiled.is_coarse else None
        parsed.likely_goal = next((cell for cell in marks if cell != parsed.start), middle)
        return
    cause += f" neither two gaps nor two coloured marks{letters}"
    parsed.start_doubt = parsed.goal_doubt = cause
    if len(marks) == 1:  # the other end is offered in the opposite corner
        row, col = divmod(marks[0], cols)
        opposite = nearest(~tiled.solid, rows * (2 * row < rows), cols * (2 * col < cols))
        marks = [opposite, *marks] if RED in spots else [*marks, opposite]
    if marks := marks or tiled.gaps:
        parsed.likely_start, parsed.likely_goal = marks[0], marks[-1]


def _doubt_marks(tiled: TiledPicture, spots: dict[int, Cell], pair: tuple[int, ...]) -> str:
    """Why the spots of these two hues can't simply be taken as the ends, if there is a reason."""
    if _may_be_shut_by_mistake(tiled, [spots[hue] for hue in pair]):
        return "no way between its coloured marks, but is too blurred to be sure of that"
    if {GREEN, BLUE, TURQUOISE, RED}.isdisjoint(pair):
        return "two marks, whose colours don't say which is the start"
    others = [hue for hue in HUES if hue not in pair]
    has_more = any(hue in spots for hue in others) or (
        pair != _SEARCH_PAIR and any(_has_several_spots(tiled, hue) for hue in others)
    )
    return "more than two coloured marks" if has_more else ""


def _has_several_spots(tiled: TiledPicture, hue: int) -> bool:
    parts = label(_marked(tiled, hue))
    if not 1 < parts.max() <= _FEW_SPOTS:  # a route is one part, and a dotted one is many
        return False
    widths = _widths(tiled)
    return sum(bool(_spot(parts == n + 1, *widths)) for n in range(parts.max())) > 1


def _widths(tiled: TiledPicture) -> tuple[int, int]:
    """Of a passage and of a tile, in pixels. A passage is one tile, unless those are fine."""
    tile = int(np.diff(tiled.col_edges).max())
    if tiled.is_coarse or (tile < 4 and not tiled.shades.is_ruled):
        return max(thickness(~tiled.shades.part(tiled.box).walls()), tile), tile
    return tile, tile


def _may_be_shut_by_mistake(tiled: TiledPicture, ends: list[Cell]) -> bool:
    """Whether the tiles part them, but the pixels that are plainly wall don't.

    The blurred rim of a mark can look like a wall, and a coarse grid can shut a narrow way.
    """
    narrow, wide = np.quantile(np.diff(tiled.col_edges), [0.25, 0.75])
    has_blocks = 2 * narrow > wide and not tiled.is_coarse  # too thick for either
    if has_blocks or len(set(label(~tiled.solid).take(ends))) == 1:
        return False
    floors = label(~tiled.shades.part(tiled.box).walls(0.3))
    first, second = tiled.middles(floors).take(ends)
    return bool(first == second)


def spots_in(tiled: TiledPicture) -> dict[int, Cell]:
    """For each hue that makes one small spot in the maze, the floor tile under it."""
    if tiled.shades.hues is None:
        return {}
    rows, cols = tiled.row_edges, tiled.col_edges
    passage, tile = _widths(tiled)
    spots, hues = {}, tiled.middles(tiled.shades.hues[tiled.box])
    for hue in HUES:
        where = _marked(tiled, hue)
        if not where.any():
            continue
        if not (middle := _spot(where, passage, tile)):
            thick = ~grown(~where, passage // 5)  # which leaves out a route of the same hue
            middle = _spot(thick, passage // 2, tile // 2)
        if middle:
            row = int(np.searchsorted(rows, rows[0] + middle[0], "right")) - 1
            col = int(np.searchsorted(cols, cols[0] + middle[1], "right")) - 1
            # Half of a spot in a gap lies outside, so the middle of the rest is off the gap.
            covered = [gap for gap in tiled.gaps if hues.flat[gap] == hue]
            spots[hue] = covered[0] if covered else nearest(~tiled.solid, row, col)
    return spots


def _marked(tiled: TiledPicture, hue: int) -> Mask:
    """The pixels of that hue, less slivers at the edge, such as wallpaper behind a round corner."""
    assert tiled.shades.hues is not None
    where: Mask = tiled.shades.hues[tiled.box] == hue
    if not touches_edge(where):
        return where
    parts = label(where, diagonal=True)
    at_edge = np.union1d(parts[[0, -1]], parts[:, [0, -1]])
    return where & ~np.isin(parts, np.setdiff1d(at_edge, tiled.middles(parts)))


def _spot(where: Mask, size: int, tile: int) -> list[float]:
    """The middle of these pixels if they are one spot of about that size, and else nothing."""
    if not max(1, min(tile / 4, 5) ** 2) <= np.count_nonzero(where) <= (4 * size) ** 2:
        return []
    low, middle, high = np.quantile(np.argwhere(where), [0.03, 0.5, 0.97], axis=0)
    short, long = sorted(high - low + 1)
    is_compact = long <= min(3 * short, 3 * size + 1) and where.sum() > short * long / 4
    return list(middle) if is_compact else []


def has_marked_corner(tiled: TiledPicture) -> bool:
    """Nobody puts an end into a corner of the outer wall, so that would be no wall."""
    hues = tiled.shades.hues
    return hues is not None and bool(tiled.middles(hues[tiled.box])[[0, -1]][:, [0, -1]].any())


def lettered(ink: Mask, rows: Numbers, cols: Numbers, floor: Mask) -> list[Cell]:
    """The two rooms that have ink in their middle, the likelier start first, or else one or none.

    `rows` and `cols` are the edges of the tiles, in the pixels of `ink`.
    """
    narrow, wide = sorted(int(np.diff(edges).max()) for edges in (rows, cols))
    if narrow < _LEAST_TILE:
        return []
    shares = core_shares(ink, AxisCuts(rows, narrow), AxisCuts(cols, narrow))
    is_room = floor & np.outer(*(2 * np.diff(edges) > narrow for edges in (rows, cols)))
    cells: list[Cell] = np.flatnonzero(is_room & (shares > 0.06 * narrow / wide)).tolist()

    def has_stem(cell: Cell) -> bool:
        """E, F and B have a straight stroke down their left side, and S and A have not."""
        row, col = divmod(cell, is_room.shape[1])
        rim = narrow // 8 + 1
        room = ink[rows[row] + rim : rows[row + 1] - rim, cols[col] + rim : cols[col + 1] - rim]
        letter = room[bounds(room)]
        return bool(room.any() and letter[:, : 1 + letter.shape[1] // 4].mean(axis=0).max() > 0.9)

    return sorted(cells, key=has_stem) if len(cells) <= 2 else []
