"""The first board of a puzzle, and the small random changes that are tried on it.

Boards look designed because no change can make them untidy. Outside an ice rink the walls keep to
the lattice of rooms and doors, and doors and gates stand in doorways. On a rink no two rocks touch
only at a corner.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from ...generators import Generation, Recipe
from ...generators.rng import Rng
from ...machine import Work, run_out
from ...maze import Cell, Colour, ColouredPiece, PieceKind, locate
from .board import DOWN, FLOOR, HOLE, ICE, OPENERS, UP, WALL, PuzzleBoard
from .kinds import Ingredients

T = TypeVar("T")
Change = Callable[[PuzzleBoard], PuzzleBoard | None]
"""It returns None if what it drew can't be done."""

_KEY_COLOURS, _SWITCH_COLOURS = (Colour.RED, Colour.BLUE), (Colour.GREEN, Colour.YELLOW)
_MOST_BARRIERS, _MOST_HOLES, _MOST_FLIGHTS = 5, 3, 3  # the last two on each floor
_ROCKS, _MOST_ROCKS = 7, 5  # one tile of a rink in so many, at first
_LOOPS = 0.9


class BoardChanger:
    def __init__(self, ingredients: Ingredients, dice: Rng) -> None:
        shape = layers, rows, cols = ingredients.layers, ingredients.rows, ingredients.cols
        self._has, self._shape, self._dice = ingredients, shape, dice
        places = {cell: locate(cell, shape) for cell in range(layers * rows * cols)}
        inner = [
            c for c, (_, row, col) in places.items() if 0 < row < rows - 1 and 0 < col < cols - 1
        ]
        odd = {cell: places[cell][1] % 2 + places[cell][2] % 2 for cell in inner}
        self._inner = inner
        self._rooms = inner if ingredients.ice else [cell for cell in inner if odd[cell] == 2]
        self._doorways = inner if ingredients.ice else [cell for cell in inner if odd[cell] == 1]
        if not ingredients.ice:  # at an even size, the last row or column stays wall
            rooms = set(self._rooms)
            self._doorways = [
                cell
                for cell in self._doorways
                if {cell - 1, cell + 1} <= rooms or {cell - cols, cell + cols} <= rooms
            ]
        self._changes: list[Change] = []
        self._changes += [self._toggle_wall] * 6 + [self._move_end] * 2
        if ingredients.hunter:
            self._changes += [self._move_hunter] * 2
        if ingredients.doors or ingredients.gates:
            self._changes += [self._move_piece] * 3 + [self._add_barrier] * 2 + [self._drop_barrier]
        if ingredients.ice:
            self._changes += [self._toggle_ice]
        if ingredients.gems:
            self._changes += [self._move_gem] * 2
        if layers > 1:
            self._changes += [self._toggle_hole] * 2 + [self._move_stairs] * 2

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self._dice.roll() % len(choices)]

    def first_board(self) -> Work[PuzzleBoard]:
        """It may break a rule, or be impossible to win."""
        layers, rows, cols = self._shape
        board = PuzzleBoard(self._shape, bytes(layers * rows * cols), 0, 0)
        if self._has.ice:
            board = board.with_tiles(dict.fromkeys(self._inner, ICE))
            for _ in range(len(self._inner) // _ROCKS):
                board = self._toggle_wall(board) or board
        else:
            for layer in range(layers):
                odd_rows, odd_cols = rows - (1 - rows % 2), cols - (1 - cols % 2)
                recipe = Recipe(odd_rows, odd_cols, 1, "kruskal", _LOOPS, seed=self._dice.roll())
                opened = (yield from run_out(Generation(recipe))).maze.tiles[0].nonzero()
                cells = layer * board.area + opened[0] * cols + opened[1]
                board = board.with_tiles(dict.fromkeys(cells.tolist(), FLOOR))
        start, goal = self.pick(self._rooms), self.pick(self._rooms)
        board = replace(board.with_tiles({start: FLOOR, goal: FLOOR}), start=start, goal=goal)
        for _ in range(4 * (layers - 1)):
            board = self._add_stairs(board) or board
        for _ in range(self._has.gems):
            board = self._move_gem(board) or board
        if self._has.hunter:
            board = self._move_hunter(board) or board
        if self._has.doors or self._has.gates:
            for _ in range(3):
                board = self._add_barrier(board) or board
        return board

    def changed(self, board: PuzzleBoard) -> PuzzleBoard:
        while (after := self.pick(self._changes)(board)) in (None, board):
            pass
        return after

    def _is_free(self, board: PuzzleBoard, cell: Cell) -> bool:
        """Whether it is plain floor or ice, with nothing on it."""
        taken = (board.start, board.goal, board.hunter, *(piece.cell for piece in board.coloured))
        return board.tiles[cell] in (FLOOR, ICE) and cell not in taken + board.gems

    def _vacated(self, board: PuzzleBoard, old: Cell | None, new: Cell | None) -> PuzzleBoard:
        """On a rink, an end or a barrier takes its patch of floor along."""
        if not self._has.ice:
            return board
        changes = {old: ICE, new: FLOOR}
        return board.with_tiles({cell: tile for cell, tile in changes.items() if cell is not None})

    def _toggle_wall(self, board: PuzzleBoard) -> PuzzleBoard | None:
        cell = self.pick(self._doorways)
        if board.tiles[cell] == WALL:
            board = board.with_tiles({cell: ICE if self._has.ice else FLOOR})
        elif self._is_free(board, cell):
            board = board.with_tiles({cell: WALL})
        if not self._has.ice:
            return board
        rocks = board.tiles.count(WALL) - (len(board.tiles) - len(self._inner))
        is_tidy = rocks * _MOST_ROCKS <= len(self._inner) and not _is_pinched(board, cell)
        return board if is_tidy else None

    def _toggle_ice(self, board: PuzzleBoard) -> PuzzleBoard | None:
        cell = self.pick(self._inner)
        patches = board.tiles.count(FLOOR) - len(board.coloured) - 2
        if patches > 2:
            cell = self.pick(board.cells_of(FLOOR))
        if not self._is_free(board, cell):
            return None
        return board.with_tiles({cell: FLOOR if board.tiles[cell] == ICE else ICE})

    def _move_end(self, board: PuzzleBoard) -> PuzzleBoard | None:
        if not self._is_free(board, cell := self.pick(self._rooms)):
            return None
        if self.pick((True, False)):
            return replace(self._vacated(board, board.start, cell), start=cell)
        return replace(self._vacated(board, board.goal, cell), goal=cell)

    def _move_hunter(self, board: PuzzleBoard) -> PuzzleBoard | None:
        cell = self.pick(self._rooms)
        return replace(board, hunter=cell) if self._is_free(board, cell) else None

    def _move_gem(self, board: PuzzleBoard) -> PuzzleBoard | None:
        """Or add one, if the board has too few."""
        cell, gems = self.pick(self._rooms), list(board.gems)
        if len(gems) == self._has.gems:
            gems.remove(self.pick(gems))
        return replace(board, gems=(*gems, cell)) if self._is_free(board, cell) else None

    def _placed(self, board: PuzzleBoard, kind: PieceKind, colour: Colour) -> PuzzleBoard | None:
        cell = self.pick(self._rooms if kind in OPENERS else self._doorways)
        if not self._is_free(board, cell):
            return None
        if kind is not PieceKind.KEY:
            board = self._vacated(board, None, cell)
        return replace(board, coloured=(*board.coloured, ColouredPiece(kind, colour, cell)))

    def _move_piece(self, board: PuzzleBoard) -> PuzzleBoard | None:
        if not board.coloured:
            return None
        piece = self.pick(board.coloured)
        rest = tuple(other for other in board.coloured if other != piece)
        board = replace(self._vacated(board, piece.cell, None), coloured=rest)
        return self._placed(board, piece.kind, piece.colour)

    def _add_barrier(self, board: PuzzleBoard) -> PuzzleBoard | None:
        """A door or a gate, with its key or switch if the board lacks that."""
        if sum(piece.kind not in OPENERS for piece in board.coloured) >= _MOST_BARRIERS:
            return None
        if self._has.doors:
            opener, kind, colour = PieceKind.KEY, PieceKind.DOOR, self.pick(_KEY_COLOURS)
        else:
            kind = self.pick((PieceKind.GATE, PieceKind.OPEN_GATE))
            opener, colour = PieceKind.SWITCH, self.pick(_SWITCH_COLOURS)
        has_opener = any(piece.colour is colour for piece in board.coloured)
        ready = board if has_opener else self._placed(board, opener, colour)
        return ready and self._placed(ready, kind, colour)

    def _drop_barrier(self, board: PuzzleBoard) -> PuzzleBoard | None:
        barriers = [piece for piece in board.coloured if piece.kind not in OPENERS]
        if len(barriers) < 2:
            return None
        piece = self.pick(barriers)
        return self._vacated(board.without(piece), piece.cell, None)

    def _toggle_hole(self, board: PuzzleBoard) -> PuzzleBoard | None:
        holes, cell = board.cells_of(HOLE), self.pick(self._rooms)
        if holes and (len(holes) >= _MOST_HOLES or self.pick((True, False))):
            board = board.with_tiles({self.pick(holes): FLOOR})
        if cell >= board.area and self._is_free(board, cell):
            return board.with_tiles({cell: HOLE})
        return board

    def _add_stairs(self, board: PuzzleBoard) -> PuzzleBoard | None:
        foot = self.pick(self._rooms)
        head, layer = foot + board.area, foot // board.area
        flights = board.tiles.count(UP, layer * board.area, (layer + 1) * board.area)
        if head >= len(board.tiles) or flights >= _MOST_FLIGHTS:
            return None
        is_clear = self._is_free(board, foot) and self._is_free(board, head)
        return board.with_tiles({foot: UP, head: DOWN}) if is_clear else None

    def _move_stairs(self, board: PuzzleBoard) -> PuzzleBoard | None:
        """Take a flight away, build one, or both."""
        if (feet := board.cells_of(UP)) and self._dice.roll() % 3:
            foot = self.pick(feet)
            board = board.with_tiles({foot: FLOOR, foot + board.area: FLOOR})
        return self._add_stairs(board) or board


def _is_pinched(board: PuzzleBoard, cell: Cell) -> bool:
    """Whether any square of four tiles round the cell has two walls that touch only at a corner."""
    cols = board.shape[2]
    for corner in (cell, cell - 1, cell - cols, cell - cols - 1):
        a, b, c, d = (board.tiles[corner + step] == WALL for step in (0, 1, cols, cols + 1))
        if a == d and b == c and a != b:
            return True
    return False
