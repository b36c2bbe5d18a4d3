"""Where walls and pieces may stand. A board looks designed because no change may break these.

On a lattice, rooms lie at odd rows and columns with posts between them, and only the doorways open
and close. In a hall the posts may go too, which leaves room to dodge. On a rink a rock may lie
anywhere. Nowhere do two walls touch only at a corner, or four make a block.
"""

from collections.abc import Iterator

from ...maze import Cell, locate
from .board import FLOOR, ICE, WALL, PuzzleBoard
from .kinds import Ground, Ingredients

_TILES_A_ROCK = 5  # on a rink, at least


class BoardLayout:
    def __init__(self, has: Ingredients) -> None:
        self.ground, self.shape = has.ground, (has.layers, has.rows, has.cols)
        is_rink = has.ground is Ground.RINK
        self.open_tile = ICE if is_rink else FLOOR
        self.rows, self.cols = (side if is_rink or side % 2 else side - 1 for side in self.shape[1:])
        """Of the part that is used. Rooms need odd sides, so an even one gets a thicker border."""
        self._steps = 1, has.cols
        odd = {}  # how many of the row and the column are
        for cell in range(has.layers * has.rows * has.cols):
            _, row, col = locate(cell, self.shape)
            if 0 < row < self.rows - 1 and 0 < col < self.cols - 1:
                odd[cell] = row % 2 + col % 2
        self.inner = list(odd)
        self.rooms = [cell for cell in odd if is_rink or odd[cell] == 2]
        self.doorways = [cell for cell in odd if is_rink or odd[cell] == 1]
        self.posts = [cell for cell in odd if odd[cell] == 0 and has.ground is Ground.HALL]
        self.wall_places = dict.fromkeys(self.doorways + self.posts)
        """The cells that may change between wall and open."""

    def is_tidy(self, board: PuzzleBoard, changed: Cell) -> bool:
        """Whether a board that was tidy still is, now that this cell has opened or closed."""
        cols = self.shape[2]
        for corner in (changed, changed - 1, changed - cols, changed - cols - 1):
            a, b, c, d = (board.tiles[corner + step] == WALL for step in (0, 1, cols, cols + 1))
            if (a and d and b == c) or (b and c and a == d):
                return False
        rocks = board.tiles.count(WALL) - (len(board.tiles) - len(self.inner))
        return self.ground is not Ground.RINK or rocks * _TILES_A_ROCK <= len(self.inner)

    def has_frames(self, board: PuzzleBoard) -> bool:
        """Whether each door and gate stands between two walls. On a rink it needn't."""
        return self.ground is Ground.RINK or all(
            any(board.tiles[at - step] == board.tiles[at + step] == WALL for step in self._steps)
            for _, _, at in board.barriers
        )

    def ragged_places(self, board: PuzzleBoard) -> Iterator[Cell]:
        """Rocks in clumps, a hall's walls that stop short of a post, and posts on their own."""
        is_rink, cols = self.ground is Ground.RINK, self.shape[2]
        for cell in self.inner if is_rink else self.posts:
            beside = [cell + step for step in (-cols, 1, cols, -1)]
            walls = [at for at in beside if at in self.wall_places and board.tiles[at] == WALL]
            if is_rink and walls and board.tiles[cell] == WALL:
                yield cell
            elif not is_rink and bool(walls) != (board.tiles[cell] == WALL):
                yield from (cell, *walls)
