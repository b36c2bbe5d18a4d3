"""The maze itself: tiles, pieces, routes and what a move does. All else is built on this."""

from .cells import Cell, Cells, Position, cell_at, floor_name, label_of, locate
from .direction import DEFAULT_ORDER, Diagonal, Direction, Move, Order, Way, delta_of, parse_order
from .hunter import Breed, Hunter
from .limits import MAX_CELLS, MAX_LAYERS, MazeError, check_size, size_text
from .maze import Maze
from .pieces import (
    MAX_GEMS,
    Colour,
    ColouredPiece,
    PieceKind,
    Pieces,
    overridden,
    read_pieces,
    without_pieces,
)
from .route import Route, Turns
from .rule_lines import RANGES
from .tiles import (
    COSTS,
    DIGIT_TILES,
    Mask,
    Tile,
    Tiles,
    bad_holes,
    count_beside,
    is_stairs,
    leads_down,
    leads_up,
)
from .turn import Outcome, Referee, Situation, Turn
