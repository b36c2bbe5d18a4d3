"""The maze itself: tiles, positions and routes. Everything else is built on this package."""

from .cells import Cell, Cells, Position, floor_name, label_of, locate
from .direction import DEFAULT_ORDER, Direction, Order, parse_order
from .limits import MAX_CELLS, MAX_LAYERS, MazeError, check_size, size_text
from .maze import Maze, Moves
from .route import Route, Turns
from .tiles import MUD_COST, Mask, Tile, Tiles, count_beside, leads_down, leads_up

__all__ = [
    "DEFAULT_ORDER",
    "MAX_CELLS",
    "MAX_LAYERS",
    "MUD_COST",
    "Cell",
    "Cells",
    "Direction",
    "Mask",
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
    "count_beside",
    "floor_name",
    "label_of",
    "leads_down",
    "leads_up",
    "locate",
    "parse_order",
    "size_text",
]
