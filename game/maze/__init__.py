"""The maze itself: tiles, positions and routes. Everything else is built on this package."""

from game.maze.direction import DEFAULT_ORDER, Direction, Order, parse_order
from game.maze.limits import MAX_CELLS, MAX_LAYERS, MazeError, check_size
from game.maze.maze import (
    MUD_COST,
    Cell,
    Cells,
    Maze,
    Moves,
    Position,
    Tile,
    Tiles,
    floor_name,
    locate,
)
from game.maze.route import Route, Turns

__all__ = [
    "DEFAULT_ORDER",
    "MAX_CELLS",
    "MAX_LAYERS",
    "MUD_COST",
    "Cell",
    "Cells",
    "Direction",
    "Maze",
    "MazeError",
    "Moves",
    "Order",
    "Position",
    "Route",
    "Tile",
    "Tiles",
    "Turns",
    "check_size",
    "floor_name",
    "locate",
    "parse_order",
]
