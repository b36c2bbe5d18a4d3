"""A maze in its world: in that world's art, and with the landscape showing round its outer wall."""

from ..maze import Mask, Maze, Tile, count_beside
from .board import Board
from .theme import Theme, TileArt
from .worlds import WorldStyle

_MOST_CELLS = 6000  # in a larger maze there is no landscape to see, and no time to look for it


def outer_floor(maze: Maze) -> Mask | None:
    """The floor that lies outside a maze's outer wall: open to the edge, and of use to nobody."""
    if maze.size > _MOST_CELLS or maze.stairs_everywhere:
        return None
    is_open = maze.tiles != Tile.WALL.value
    outside: Mask = is_open.copy()
    outside[:, 1:-1, 1:-1] = False
    while (gained := (count_beside(outside) > 0) & is_open & ~outside).any():
        outside |= gained
    used = maze.tiles > Tile.FLOOR.value
    used.put([maze.start, *maze.goals], True)
    outside[(outside & used).any(axis=(1, 2))] = False
    return outside


class ThemedBoard(Board):
    def __init__(self, maze: Maze, style: WorldStyle) -> None:
        super().__init__(maze, outside=outer_floor(maze))
        self.style = style

    def art_in(self, theme: Theme) -> TileArt:
        return self.style.art(theme)
