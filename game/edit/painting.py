"""Edits of the ground: wall, floor, mud, ice, digit costs, holes and stairs."""

import numpy as np

from ..maze import Cell, Cells, Maze, MazeError, Tile, is_stairs
from .pieces import all_pieces, may_stand_on
from .reshaping import add_floor
from .revising import flights_of, lay, revised


def paint(maze: Maze, cells: Cells, tile: Tile) -> Maze:
    """Paint goes round the pieces that can't stand on it. Stairs take their partners along."""
    if tile is Tile.HOLE and (cells < maze.rows * maze.cols).any():
        remedy = "Go up a floor (PgUp)" if maze.layers > 1 else "Add a floor (Ctrl+F)"
        raise MazeError(f"A hole needs a floor below it. {remedy}, and dig there.")
    spared = [cell for cell, piece in all_pieces(maze) if not may_stand_on(piece, tile)]
    cells = cells[~np.isin(cells, spared)]
    before = maze.tiles.take(cells)
    if (before == tile.value).all():
        return maze
    tiles = maze.tiles.copy()
    tiles.put(cells, tile)
    shafts = cells[is_stairs(before)] % (maze.rows * maze.cols)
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
    ends = (cell, cell + way * maze.rows * maze.cols)
    for at, piece in all_pieces(maze):
        if at in ends and not may_stand_on(piece, Tile.STAIRS_UP):
            raise MazeError(f"Stairs can't go there: the {piece} is at {maze.label(at)}.")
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
