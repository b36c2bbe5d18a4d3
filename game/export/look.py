"""How an exported maze looks: as in the window, or in black on white for a printer."""

from dataclasses import replace

import numpy as np

from ..draw.theme import LIGHT, Theme, TileArt, rgb
from ..maze import Mask, Maze, Tile, read_pieces
from .shape import MAX_SVG_CELLS

_BLACK, _WHITE, _GREY, _PALE = rgb(0x000000), rgb(0xFFFFFF), rgb(0x808080), rgb(0xD0D0D0)


def print_theme(maze: Maze) -> Theme:
    """Thin walls save ink. But they would seem to leave a gap where two touch only at a corner, or
    where one meets the maze's edge, so such a maze gets whole tiles. Among pieces or with
    diagonal moves every cell counts, so there the walls are thicker and the floor is chequered."""
    # The tiles of a larger maze are too small for thin walls anyway.
    thin = maze.size <= MAX_SVG_CELLS and is_walled(maze) and not _has_corner_joins(maze)
    thickness, rounding = (0.24, 0.12) if thin else (1, 0)
    checker = 0.0
    if read_pieces(maze).describe(maze) or maze.diagonal:
        thickness, checker = max(thickness, 0.58), 0.08
    art = TileArt(_BLACK, _WHITE, _WHITE, _PALE, thickness, rounding, checker=checker)
    return replace(
        LIGHT,
        name="print",
        background=_WHITE,
        panel=_WHITE,
        line=_BLACK,
        text=_BLACK,
        muted=_BLACK,
        route=_GREY,
        good=_BLACK,
        stairs=_BLACK,
        art=replace(art, ice_sprite="tiles/ice-lines"),  # a pale tint is lost in a photocopy
    )


def beyond_outline(maze: Maze) -> Mask:
    """The wall round a shaped maze that no floor touches, which a printer can leave blank."""
    if "outline" not in maze.header:
        return np.zeros(maze.tiles.shape, np.bool_)
    walls = np.pad(maze.tiles == Tile.WALL.value, ((0, 0), (1, 1), (1, 1)), constant_values=True)
    walls = walls[:, :-2] & walls[:, 1:-1] & walls[:, 2:]
    return np.asarray(walls[:, :, :-2] & walls[:, :, 1:-1] & walls[:, :, 2:])


def is_walled(maze: Maze) -> bool:
    """Whether its border is all wall, but for as many gaps as it has ends."""
    gaps = np.count_nonzero(maze.tiles[:, [0, -1]]) + np.count_nonzero(maze.tiles[:, :, [0, -1]])
    return int(gaps) <= 1 + len(maze.goals)


def _has_corner_joins(maze: Maze) -> bool:
    walls = maze.tiles == Tile.WALL.value
    changes_down, changes_across = np.diff(walls, axis=1), np.diff(walls, axis=2)
    return bool((changes_down[..., :-1] & changes_down[..., 1:] & changes_across[:, :-1]).any())
