"""Edits of the ground: wall, floor, mud and stairs."""

import numpy as np

from ..maze import Cell, Cells, Maze, MazeError, Tile
from .pieces import Piece, pieces_on
from .reshaping import add_floor
from .revising import revised
from .stairs import flights_of, lay


def paint(maze: Maze, cells: Cells, tile: Tile) -> Maze:
    """Paint goes round the pieces that can't stand on it. Stairs take their partners along."""
    spared = {Tile.WALL: list(pieces_on(maze)), Tile.MUD: [maze.start, *maze.goals]}
    cells = cells[~np.isin(cells, spared.get(tile, []))]
    before = maze.tiles.take(cells)
    if (before == tile.value).all():
        return maze
    tiles = maze.tiles.copy()
    tiles.put(cells, tile)
    shafts = cells[before >= Tile.STAIRS_UP.value] % (maze.rows * maze.cols)
    columns = tiles.reshape(maze.layers, -1)[:, shafts]
    lay(columns, flights_of(columns))
    tiles.reshape(maze.layers, -1)[:, shafts] = columns
    return revised(maze, tiles)


def toggle_stairs(maze: Maze, cell: Cell, way: int) -> Maze:
    """Build or remove the flight up (1) or down (-1). Going up from the top adds a floor."""
    layer, row, col = maze.locate(cell)
    if maze.stairs_everywhere:
        raise MazeError("This maze has stairs everywhere. Switch that off to place your own.")
    if layer + way < 0:
        raise MazeError("There is no floor below the ground.")
    if layer + way == maze.layers:
        maze = add_floor(maze, layer)
    for end in (cell, cell + way * maze.rows * maze.cols):
        if end == maze.start or end in maze.goals:
            piece = Piece.START if end == maze.start else Piece.GOAL
            raise MazeError(f"Stairs can't go there: the {piece} is at {maze.label(end)}.")
    tiles = maze.tiles.copy()
    shaft = tiles[:, row, col]
    flights = flights_of(shaft)
    flights[min(layer, layer + way)] ^= True
    lay(shaft, flights)
    return revised(maze, tiles)


def set_stairs_everywhere(maze: Maze, everywhere: bool) -> Maze:
    tiles = maze.tiles.copy()
    lay(tiles, np.zeros(tiles.shape, bool))
    return revised(maze, tiles, everywhere=everywhere)
