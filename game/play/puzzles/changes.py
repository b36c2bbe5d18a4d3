"""The first board of a puzzle, and the small random changes that are tried on it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from ...generators import Generation, Recipe
from ...generators.rng import Rng
from ...machine import CHORE, Work, run_out
from ...maze import Cell, Colour, ColouredPiece, PieceKind
from .board import DOWN, FLOOR, HOLE, ICE, OPENERS, UP, WALL, PuzzleBoard
from .kinds import Ingredients, WallPattern
from .layout import BoardLayout

T = TypeVar("T")
BoardChange = Callable[[PuzzleBoard], PuzzleBoard | None]
"""It returns None if what it drew can't be done."""

_KEY_COLOURS, _SWITCH_COLOURS = (Colour.RED, Colour.BLUE), (Colour.GREEN, Colour.YELLOW)
_MOST_BARRIERS, _MOST_HOLES, _MOST_PATCHES = 5, 3, 3
_MOST_FLIGHTS = 3  # of stairs, from each floor
_FIRST_LOOPS = 0.9
_FIRST_TILES_A_ROCK = 7
_FIRST_PLACES_A_GAP = 2  # in a bare hall
_DRAWS = 6  # for a change, before another is chosen


class BoardChanger:
    def __init__(self, has: Ingredients, rng: Rng) -> None:
        self.layout = BoardLayout(has)
        self._has, self._rng, self._is_rink = has, rng, has.pattern is WallPattern.RINK
        self._route: Sequence[Cell] = ()
        barriers, floors = bool(has.doors or has.gates), has.layers > 1
        weights: dict[BoardChange, int] = {
            self._toggle_wall: 5,
            self._shift_wall: 20 if has.is_bare_hall else 4,
            self._move_start: 3,
            self._move_goal: 2,
            self._move_hunter: 2 if has.hunter else 0,
            self._move_piece: 3 if barriers else 0,
            self._add_barrier: 2 if barriers else 0,
            self._drop_barrier: 1 if barriers else 0,
            self._toggle_patch: 1 if self._is_rink else 0,
            self._move_hole: 3 if floors else 0,
            self._move_stairs: 2 if floors else 0,
        }
        self._changes = [change for change, weight in weights.items() for _ in range(weight)]

    def first_board(self) -> Work[PuzzleBoard]:
        """It may break a rule, or be impossible to win."""
        self._route = ()
        board = yield from (self._first_rink() if self._is_rink else self._first_rooms())
        rooms = [cell for cell in self.layout.rooms if board.tiles[cell] != WALL]
        start, goal = self._pick(rooms), self._pick(rooms)
        board = replace(board.with_tiles({start: FLOOR, goal: FLOOR}), start=start, goal=goal)
        for _ in range(4 * (self._has.layers - 1)):
            board = self._add_stairs(board) or board
        if self._has.hunter:
            board = self._move_hunter(board) or board
        for _ in range(2 * (self._has.doors + self._has.gates)):
            board = self._add_barrier(board) or board
        return board

    def changed(self, board: PuzzleBoard, route: Sequence[Cell]) -> PuzzleBoard:
        """Walls and doors change most often on the route that wins, where they matter most."""
        self._route, flaws = route, self.layout.flaws(board)
        while True:
            change = self._pick(self._changes)
            for _ in range(_DRAWS):
                after = change(board)
                if after and after != board and self.layout.flaws(after) <= flaws:
                    return after

    def toggled(self, board: PuzzleBoard, *cells: Cell) -> PuzzleBoard | None:
        """With walls opened and free cells walled up. None if that can't be done."""
        for cell in cells:
            is_wall = board.tiles[cell] == WALL
            if cell not in self.layout.wall_places or not (is_wall or board.is_free(cell)):
                return None
            board = board.with_tiles({cell: self.layout.open_tile if is_wall else WALL})
        return board

    def _pick(self, choices: Sequence[T]) -> T:
        return choices[self._rng.roll() % len(choices)]

    def _one_in(self, number: int) -> bool:
        return self._rng.roll() % number == 0

    def _near(self, cell: Cell) -> Cell:
        """Up to two rows and columns away. It may be off the board."""
        steps = range(-2, 3)
        return cell + self._pick(steps) * self._has.cols + self._pick(steps)

    def _solid(self) -> PuzzleBoard:
        layers, rows, cols = self.layout.shape
        return PuzzleBoard(self.layout.shape, bytes(layers * rows * cols), 0, 0)

    def _first_rink(self) -> Work[PuzzleBoard]:
        board = self._solid().with_tiles(dict.fromkeys(self.layout.inner, ICE))
        for _ in range(len(self.layout.inner) // _FIRST_TILES_A_ROCK):
            if (after := self._toggle_wall(board)) and not self.layout.flaws(after):
                board = after
            yield CHORE
        return board

    def _first_rooms(self) -> Work[PuzzleBoard]:
        board, layout = self._solid(), self.layout
        for layer in range(self._has.layers):
            recipe = Recipe(layout.rows, layout.cols, 1, "kruskal", _FIRST_LOOPS)
            made = yield from run_out(Generation(replace(recipe, seed=self._rng.roll())))
            rows, cols = made.maze.tiles[0].nonzero()
            cells = layer * board.area + rows * self._has.cols + cols
            board = board.with_tiles(dict.fromkeys(cells.tolist(), FLOOR))
        if self._has.is_bare_hall:
            board = yield from self._with_gaps(board)
        return board

    def _with_gaps(self, board: PuzzleBoard) -> Work[PuzzleBoard]:
        """Walls that are broken into short lengths make more traps for a hunter."""
        for _ in range(len(self.layout.wall_places) // _FIRST_PLACES_A_GAP):
            after = board.with_tiles({self._wall_place(): FLOOR})
            if after != board and not self.layout.flaws(after):
                board = after
            yield CHORE
        return board

    def _wall_place(self) -> Cell:
        on_route = self._route and not self._is_rink and self._one_in(2)
        return self._pick(self._route if on_route else self.layout.doorways + self.layout.posts)

    def _toggle_wall(self, board: PuzzleBoard) -> PuzzleBoard | None:
        return self.toggled(board, self._wall_place())

    def _shift_wall(self, board: PuzzleBoard) -> PuzzleBoard | None:
        cell = self._wall_place()
        other = self._near(cell)
        if other in self.layout.wall_places and board.tiles[cell] != board.tiles[other] == WALL:
            return self.toggled(board, cell, other)
        return None

    def _moved_patch(self, board: PuzzleBoard, old: Cell | None, new: Cell | None) -> PuzzleBoard:
        """On a rink, whatever can't stand on ice takes its patch of floor along."""
        if not self._is_rink:
            return board
        changes = {old: ICE, new: FLOOR}
        return board.with_tiles({cell: tile for cell, tile in changes.items() if cell is not None})

    def _toggle_patch(self, board: PuzzleBoard) -> PuzzleBoard | None:
        patches = [cell for cell in board.cells_of(FLOOR) if board.is_free(cell)]
        cell = self._pick(patches if len(patches) >= _MOST_PATCHES else self.layout.inner)
        if not board.is_free(cell):
            return None
        return board.with_tiles({cell: FLOOR if board.tiles[cell] == ICE else ICE})

    def _move_start(self, board: PuzzleBoard) -> PuzzleBoard | None:
        cell = self._near(board.start) if self._one_in(3) else self._pick(self.layout.inner)
        if not board.is_free(cell):
            return None
        return replace(self._moved_patch(board, board.start, cell), start=cell)

    def _move_goal(self, board: PuzzleBoard) -> PuzzleBoard | None:
        cell = self._pick(self.layout.rooms)
        if cell in self._route or not board.is_free(cell):
            return None
        return replace(self._moved_patch(board, board.goal, cell), goal=cell)

    def _move_hunter(self, board: PuzzleBoard) -> PuzzleBoard | None:
        """At times the start too, since it is how the two stand that counts."""
        if self._one_in(2):
            board = self._move_start(board) or board
        cell = self._pick(self.layout.inner)
        return replace(board, hunter=cell) if board.is_free(cell) else None

    def _placed(self, board: PuzzleBoard, kind: PieceKind, colour: Colour) -> PuzzleBoard | None:
        cell = self._pick(self.layout.rooms) if kind in OPENERS else self._wall_place()
        if not board.is_free(cell) or not (kind in OPENERS or cell in self.layout.doorways):
            return None
        if kind is not PieceKind.KEY:
            board = self._moved_patch(board, None, cell)
        return replace(board, coloured=(*board.coloured, ColouredPiece(kind, colour, cell)))

    def _move_piece(self, board: PuzzleBoard) -> PuzzleBoard | None:
        if not board.coloured:
            return None
        piece = self._pick(board.coloured)
        rest = tuple(other for other in board.coloured if other != piece)
        board = replace(self._moved_patch(board, piece.cell, None), coloured=rest)
        return self._placed(board, piece.kind, piece.colour)

    def _add_barrier(self, board: PuzzleBoard) -> PuzzleBoard | None:
        """A door or a gate, with its key or switch if the board lacks that."""
        if len(board.barriers) >= _MOST_BARRIERS:
            return None
        if self._has.doors:
            opener, kind, colour = PieceKind.KEY, PieceKind.DOOR, self._pick(_KEY_COLOURS)
        else:
            kind = self._pick((PieceKind.GATE, PieceKind.OPEN_GATE))
            opener, colour = PieceKind.SWITCH, self._pick(_SWITCH_COLOURS)
        has_opener = any(piece.colour is colour for piece in board.coloured)
        ready = board if has_opener else self._placed(board, opener, colour)
        return ready and self._placed(ready, kind, colour)

    def _drop_barrier(self, board: PuzzleBoard) -> PuzzleBoard | None:
        if len(board.barriers) <= self._has.doors + self._has.gates:
            return None
        piece = self._pick(board.barriers)
        return self._moved_patch(board.without(piece), piece.cell, None)

    def _move_hole(self, board: PuzzleBoard) -> PuzzleBoard | None:
        """Move a hole, or add one."""
        holes, cell = board.cells_of(HOLE), self._pick(self.layout.rooms)
        if holes and (len(holes) >= _MOST_HOLES or self._one_in(2)):
            hole = self._pick(holes)
            board = board.with_tiles({hole: self.layout.open_tile})
            if board.is_free(hole - board.area):
                board = self._moved_patch(board, hole - board.area, None)
        if not (board.is_free(cell) and board.is_free(cell - board.area)):
            return None
        return board.with_tiles({cell: HOLE, cell - board.area: FLOOR})

    def _add_stairs(self, board: PuzzleBoard) -> PuzzleBoard | None:
        foot = self._pick(self.layout.rooms)
        head, layer = foot + board.area, foot // board.area
        flights = board.tiles.count(UP, layer * board.area, (layer + 1) * board.area)
        if flights < _MOST_FLIGHTS and board.is_free(foot) and board.is_free(head):
            return board.with_tiles({foot: UP, head: DOWN})
        return None

    def _move_stairs(self, board: PuzzleBoard) -> PuzzleBoard | None:
        """Take a flight away, build one, or both."""
        if (feet := board.cells_of(UP)) and not self._one_in(3):
            foot, ground = self._pick(feet), self.layout.open_tile
            board = board.with_tiles({foot: ground, foot + board.area: ground})
        return self._add_stairs(board) or board
