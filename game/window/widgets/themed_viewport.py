"""A viewport on a maze in its world's art."""

from ...draw.themed_board import ThemedBoard
from ...draw.worlds import WorldStyle
from ...maze import Maze
from .viewport import BoardViewport


class ThemedViewport(BoardViewport):
    def __init__(self, maze: Maze, style: WorldStyle) -> None:
        super().__init__(maze)
        self.board = ThemedBoard(maze, style)
        self.camera = self.board.camera
