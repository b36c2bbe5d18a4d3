"""The maze itself: tiles, pieces, routes and what a move does. All else is built on this."""

from .cells import Cell, Cells, Position, cell_at, floor_name, label_of, locate
from .direction import DEFAULT_ORDER, Direction, Order, parse_order
from .hunter import Breed, Hunter
from .limits import MAX_CELLS, MAX_LAYERS, MazeError, check_size, size_text
from .maze import Maze
from .moves import Move
from .pieces import MAX_GEMS, Pieces, overridden, read_pieces, without_pieces
from .route import Route, Turns
from .rule_lines import RANGES
from .tiles import COSTS, Mask, Tile, Tiles, count_beside, leads_down, leads_up
from .turn import Outcome, Referee, Situation, Turn
