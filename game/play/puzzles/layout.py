"""Where walls and pieces may stand. A board looks designed because no change may break these.

On a lattice, rooms lie at odd rows and columns with posts between them, and only the doorways open
and close. In a hall the posts may go too, which leaves room to dodge. On a rink a rock may lie
anywhere. Nowhere do two walls touch only at a corner, or four make a block or shut a tile in.
Off the ice, a door or a gate stands between two walls.
"""

from collections.abc import Iterator

import numpy as np

from ...maze import Cell, locate
from .board import FLOOR, ICE, WALL, PuzzleBoard
from .kinds import Ingredients, WallPattern

_TILES_A_ROCK = 5  # on a rink, at least


class BoardLayout:
    def __init__(self, has: Ingredients) -> None:
        self.pattern, self.shape = has.pattern, (has.layers, has.rows, has.cols)
        is_rink = has.pattern is WallPattern.RINK
        self.open_tile = ICE if is_rink else FLOOR
        self.rows, self.cols = (
            side if is_rink or side % 2 else side - 1 for side in self.shape[1:]
        )
        """Of the part that is used. Rooms need odd sides, so an even one gets a thicker border."""
        odd = {}  # how many of the row and the column are
        for cell in range(has.layers * has.rows * has.cols):
            _, row, col = locate(cell, self.shape)
            if 0 < row < self.rows - 1 and 0 < col < self.cols - 1:
                odd[cell] = row % 2 + col % 2
        self.inner = list(odd)
        self.rooms = [cell for cell in odd if is_rink or odd[cell] == 2]
        self.doorways = [cell for cell in odd if is_rink or odd[cell] == 1]
        self.posts = [cell for cell in odd if odd[cell] == 0 and has.pattern is WallPattern.HALL]
        self.wall_places = dict.fromkeys(self.doorways + self.posts)
        """The cells that may change between wall and open."""

    def flaws(self, board: PuzzleBoard) -> int:
        """How many times it breaks the rules. Only taking an idle piece away adds to that."""
        tiles = np.frombuffer(board.tiles, np.uint8).reshape(self.shape)
        wall = tiles[:, : self.rows, : self.cols] == WALL
        inside = wall[:, 1:-1, 1:-1]
        a, b, c, d = wall[:, :-1, :-1], wall[:, :-1, 1:], wall[:, 1:, :-1], wall[:, 1:, 1:]
        bad_squares = (a == d) & (b == c) & (a | b)  # with walls on one diagonal, or on both
        shut_in = wall[:, :-2, 1:-1] & wall[:, 2:, 1:-1] & wall[:, 1:-1, :-2] & wall[:, 1:-1, 2:]
        count = int(np.count_nonzero(bad_squares) + np.count_nonzero(shut_in & ~inside))
        if self.pattern is WallPattern.RINK:
            return count + max(0, int(inside.sum()) - len(self.inner) // _TILES_A_ROCK)
        return count + sum(not self._is_framed(board, piece.cell) for piece in board.barriers)

    def _is_framed(self, board: PuzzleBoard, cell: Cell) -> bool:
        tiles, steps = board.tiles, (1, self.shape[2])
        return any(tiles[cell - step] == tiles[cell + step] == WALL for step in steps)

    def ragged_places(self, board: PuzzleBoard) -> Iterator[Cell]:
        """Rocks in clumps, a hall's walls that stop short of a post, and posts on their own."""
        is_rink, cols = self.pattern is WallPattern.RINK, self.shape[2]
        for cell in self.inner if is_rink else self.posts:
            beside = [cell + step for step in (-cols, 1, cols, -1)]
            walls = [at for at in beside if at in self.wall_places and board.tiles[at] == WALL]
            if is_rink and walls and board.tiles[cell] == WALL:
                yield cell
            elif not is_rink and bool(walls) != (board.tiles[cell] == WALL):
                yield from (cell, *walls)
