"""Blank mazes, and the edits that change a maze's size or its floors."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from enum import StrEnum

import numpy as np

from ..maze import Cell, Maze, MazeError, Tile, Tiles, check_size, is_stairs
from .revising import carry_rules, flights_of, lay, revised, rules_of

MAX_SIDE = 501
MIN_SIDE = 5
"""Of a blank or resized maze. A smaller one from a file can still be edited."""


class Blank(StrEnum):
    ROOM = "Open room"
    SOLID = "Solid wall"
    CELLS = "Grid of cells"


def fits(maze: Maze) -> bool:
    return max(maze.rows, maze.cols) <= MAX_SIDE


def check_sides(rows: int, cols: int, least: int = 1) -> None:
    if max(rows, cols) > MAX_SIDE:
        limit = f"{MAX_SIDE} × {MAX_SIDE}"
        raise MazeError(f"The editor takes mazes up to {limit}, not {rows:,} × {cols:,}.")
    if min(rows, cols) < least:
        raise MazeError(f"A maze needs at least {least} rows and {least} columns here.")


def blank(rows: int, cols: int, kind: Blank = Blank.ROOM) -> Maze:
    """One floor inside a border, with the start at the top left and the goal opposite."""
    check_sides(rows, cols, MIN_SIDE)
    tiles = np.full((1, rows, cols), Tile.WALL, np.uint8)
    step = 2 if kind is Blank.CELLS else 1
    if kind is not Blank.SOLID:
        tiles[0, 1:-1:step, 1:-1:step] = Tile.FLOOR
    start, goal = cols + 1, range(1, rows - 1, step)[-1] * cols + range(1, cols - 1, step)[-1]
    tiles.put([start, goal], Tile.FLOOR)
    return Maze(tiles, start, [goal])


def resize(maze: Maze, rows: int, cols: int) -> Maze:
    """Grow or cut at the bottom and the right. A border moves along, and new ground is floor."""
    if (rows, cols) == (maze.rows, maze.cols):
        return maze
    check_sides(rows, cols, min(MIN_SIDE, maze.rows, maze.cols))
    tiles = np.stack([_with_rows(_with_rows(floor, rows).T, cols).T for floor in maze.tiles])
    tiles = np.ascontiguousarray(tiles)
    lay(tiles, flights_of(tiles))
    return _moved_to(maze, tiles, range(maze.layers))


def _with_rows(floor: Tiles, rows: int) -> Tiles:
    if rows == len(floor):
        return floor
    bottom, left, right = (_is_border(edge) for edge in (floor[-1], floor[:, 0], floor[:, -1]))
    result = np.full((rows, floor.shape[1]), Tile.FLOOR, np.uint8)
    result[:, 0] = Tile.WALL if left else Tile.FLOOR
    result[:, -1] = Tile.WALL if right else Tile.FLOOR
    # An old border with a gap in it stays where it is, so that the gap still leads somewhere.
    kept = min(rows, len(floor) - (not floor[-1].any()))
    result[:kept] = floor[:kept]
    if bottom:
        result[-1] = Tile.WALL
    return result


def _is_border(edge: Tiles) -> bool:
    """Wall, but perhaps for a way in and a way out."""
    return bool(np.count_nonzero(edge) <= min(2, len(edge) // 3))


def add_floor(maze: Maze, layer: int) -> Maze:
    """An empty floor above this one. Stairs that led past it lead through it."""
    check_size(maze.layers + 1, maze.rows, maze.cols)
    tiles = np.insert(maze.tiles, layer + 1, Tile.WALL, axis=0)
    tiles[layer + 1, 1:-1, 1:-1] = Tile.FLOOR
    flights = flights_of(maze.tiles)
    lay(tiles, np.insert(flights, layer + 1, flights[layer], axis=0))
    return _moved_to(maze, tiles, [old + (old > layer) for old in range(maze.layers)])


def remove_floor(maze: Maze, layer: int) -> Maze:
    """Stairs that led through it stay, and those that ended on it go. So do holes that
    would be left on the ground floor."""
    if maze.layers == 1:
        raise MazeError("A maze needs at least one floor.")
    tiles = np.delete(maze.tiles, layer, axis=0)
    flights = flights_of(maze.tiles)
    flights[layer - 1] &= flights[layer]
    lay(tiles, np.delete(flights, layer, axis=0))
    tiles[0][tiles[0] == Tile.HOLE.value] = Tile.FLOOR
    return _moved_to(maze, tiles, [old - (old > layer) for old in range(maze.layers)], layer)


def _moved_to(maze: Maze, tiles: Tiles, floors: Sequence[int], removed: int | None = None) -> Maze:
    """The pieces on new tiles. `floors` has the new number of each floor. Pieces that are cut off
    or `removed` with their floor are dropped, but the start and the last goal move close by."""
    layers, rows, cols = tiles.shape

    def kept(*cells: Cell) -> list[Cell]:
        places = (place for place in map(maze.locate, cells) if place[0] != removed)
        inside = [(floors[z] * rows + y) * cols + x for z, y, x in places if y < rows and x < cols]
        return [cell for cell in inside if tiles.item(cell) != Tile.WALL]

    def rescued(cell: Cell, taken: Collection[Cell]) -> list[Cell]:
        layer, row, col = maze.locate(cell)
        return [_closest_floor(tiles, min(floors[layer], layers - 1), row, col, taken)]

    rules = rules_of(maze)
    gems, goals = kept(*rules.gems), kept(*maze.goals)
    hunters = kept(rules.hunter.start) if rules.hunter else []
    coloured = [piece._replace(cell=cell) for piece in rules.coloured for cell in kept(piece.cell)]
    taken = [*gems, *hunters, *(piece.cell for piece in coloured)]
    (start,) = kept(maze.start) or rescued(maze.start, [*goals, *taken])
    goals = goals or rescued(max(maze.goals), [start, *taken])
    hunter = replace(rules.hunter, start=hunters[0]) if rules.hunter and hunters else None
    rules = replace(rules, gems=tuple(gems), hunter=hunter, coloured=tuple(coloured))
    return carry_rules(maze, revised(maze, tiles, start, goals), rules)


def _closest_floor(tiles: Tiles, layer: int, row: int, col: int, taken: Collection[Cell]) -> Cell:
    """A free cell of plain floor on that layer. If it has none, one is made."""
    floor = tiles[layer]
    rows, cols = floor.shape
    row, col = min(row, rows - 2), min(col, cols - 2)  # inside the border, if one has to be made
    distance = np.add.outer(abs(np.arange(rows) - row), abs(np.arange(cols) - col)).astype(float)
    distance[floor != Tile.FLOOR.value] += rows + cols
    distance[is_stairs(floor)] = np.inf
    distance.put([cell % floor.size for cell in taken if cell // floor.size == layer], np.inf)
    if np.isinf(distance.min()):
        raise MazeError("That would leave no room for the start and the goal.")
    cell = layer * int(floor.size) + int(distance.argmin())
    tiles.put(cell, Tile.FLOOR)
    return cell
